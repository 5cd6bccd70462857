//! A GTP conversation. `genmove` is left out, since its search would take all the time.
#![no_main]

#[path = "../../../src/bot/mod.rs"]
mod bot;
#[path = "../../../src/game/mod.rs"]
mod game;
#[path = "../../../src/cli/gtp.rs"]
mod gtp;
#[path = "../../../src/judge/mod.rs"]
mod judge;

type Outcome = Result<(), Box<dyn std::error::Error>>;

libfuzzer_sys::fuzz_target!(|script: &[u8]| {
    let mut letters = String::from_utf8_lossy(script).to_ascii_lowercase();
    letters.retain(|character| character.is_ascii_alphabetic());
    if letters.contains("genmove") {
        return;
    }
    let mut output = Vec::new();
    gtp::serve(script, &mut output).expect("memory can be read and written");
    let output = String::from_utf8(output).expect("replies are text");
    let replies: Vec<_> = output.split_terminator("\n\n").collect();
    assert!(replies.iter().all(|reply| reply.starts_with(['=', '?'])), "{output:?}");
    assert!(replies.len() <= script.split(|&byte| byte == b'\n').count(), "{output:?}");
});
