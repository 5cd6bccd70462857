//! Whatever goes wrong, no acknowledged command is lost, and a refusal says why.

mod clients;
#[cfg(target_os = "linux")]
mod clock;
mod damage;
#[cfg(target_os = "linux")]
mod space;
mod stops;
mod writes;
