//! The logs that these tests play are the seeds of the saved-game fuzzer.

use std::path::Path;

use crate::game::Entry;

const LONGEST_SEED: usize = 60;

/// If `FUZZ_SEEDS` names a folder, saves the log's start there as its test's name, an event a line.
pub fn offer(log: &[Entry]) {
    let Some(folder) = std::env::var_os("FUZZ_SEEDS") else { return };
    let events: Vec<_> =
        log.iter().take(LONGEST_SEED).map(|entry| serde_json::to_string(entry).unwrap()).collect();
    let file = format!("{{\"format\":1,\"events\":[{}\n]}}", events.join("\n,"));
    let name = std::thread::current().name().unwrap().replace("::", "-");
    std::fs::write(Path::new(&folder).join(name), file).unwrap();
}
