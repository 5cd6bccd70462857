//! Measures the server on loopback, beside a bare one that only commits a row and broadcasts.
//!
//! `cargo bench --bench server` runs everything; names after `--` choose among the parts.
//! `AGAINST` names another build of LetterLock to take the bare server's place in `room` and `rooms`.
#![allow(clippy::unwrap_used)]

mod bare;
mod class;
mod client;
mod footprint;
mod load;
mod practice;
mod process;

use std::path::PathBuf;
use std::time::Duration;

use load::{Crowd, Result};
use process::{Kind, Server};

/// Each comparison alternates between the two servers this many times, and takes the medians.
const ROUNDS: usize = 5;

const ONE_BIG_ROOM: Crowd =
    Crowd { rooms: 1, viewers: 500, commands: 200, every: Duration::from_millis(40) };
const MANY_ROOMS: Crowd =
    Crowd { rooms: 1000, viewers: 10, commands: 10, every: Duration::from_secs(1) };

fn main() {
    let names: Vec<String> =
        std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    rlimit::increase_nofile_limit(u64::MAX).unwrap();
    actix_web::rt::System::new().block_on(async {
        if let [role, folder, bytes] = &names[..]
            && role == "bare"
        {
            return bare::serve(folder.as_ref(), bytes.parse().unwrap()).await;
        }
        let wanted = |name: &str| names.is_empty() || names.iter().any(|given| given == name);
        if wanted("room") {
            compare("command to the last of 500 viewers", ONE_BIG_ROOM).await;
        }
        if wanted("rooms") {
            compare("1,000 rooms of 10 viewers", MANY_ROOMS).await;
        }
        class::compare(wanted).await;
        if wanted("practice") {
            practice::compare().await;
        }
        if wanted("memory") {
            footprint::memory().await;
            class::memory().await;
        }
        if wanted("start") {
            footprint::start().await;
        }
        if wanted("log") {
            footprint::long_log().await;
        }
        if wanted("bytes") {
            footprint::bytes().await;
        }
    });
}

async fn compare(title: &str, crowd: Crowd) {
    let other_build = std::env::var_os("AGAINST").map(PathBuf::from);
    let (mut ours, mut theirs) = (Vec::new(), Vec::new());
    for _ in 0..ROUNDS {
        let result = load::run(&Server::start(Kind::LetterLock).await, crowd).await;
        let bare = Kind::Bare { bytes: result.mean_bytes };
        let other = other_build.as_deref().map_or(bare, Kind::OtherBuild);
        theirs.push(load::run(&Server::start(other).await, crowd).await);
        ours.push(result);
    }
    println!("{title}, {} bytes an update:", ours[0].mean_bytes);
    let p99 =
        |results: &[Result]| percentile(results.iter().map(|result| result.p99).collect(), 50);
    let other = if other_build.is_some() { "the other build" } else { "bare" };
    for (name, results) in [("LetterLock", &ours), (other, &theirs)] {
        let p50 = percentile(results.iter().map(|result| result.p50).collect(), 50);
        let slowest = percentile(results.iter().map(|result| result.slowest).collect(), 50);
        let each: Vec<_> = results.iter().map(|result| format!("{:.1?}", result.p99)).collect();
        let dropped: usize = results.iter().map(|result| result.dropped).sum();
        println!(
            "  {name}: p50 {p50:.2?}, p99 {:.2?} (rounds: {}), slowest {slowest:.1?}, {dropped} dropped",
            p99(results),
            each.join(" ")
        );
    }
    println!("  p99 ratio {:.2}", p99(&ours).div_duration_f64(p99(&theirs)));
}

fn percentile(mut times: Vec<Duration>, percent: usize) -> Duration {
    times.sort();
    times[(times.len() * percent).div_ceil(100) - 1]
}
