//! Runs the real binary on a free port, and talks to it in the game's words.

pub mod buttons;
mod client;
mod night;
mod play;
mod server;
mod socket;

pub use client::{Client, Reply};
pub use night::Night;
pub use play::onward;
pub use server::{Server, letterlock};
pub use socket::Socket;

/// Waits for something that the server does in its own time.
pub fn eventually<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    for _ in 0..1500 {
        if let Some(found) = attempt() {
            return found;
        }
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    panic!("gave up waiting until {what}");
}
