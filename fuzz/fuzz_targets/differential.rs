//! The BFS against Dijkstra.
//!
//! `DEVILCITY_BUG=NAME` swaps a bug of the catalogue in for the BFS, to show that the target can fail.
//! `DEVILCITY_PLAIN=1` leaves the search to libFuzzer's own mutations and coverage, to show what ours add.
#![no_main]

mod feedback;

use std::env;
use std::sync::LazyLock;

use devilcity::bugs::Bug;
use devilcity::fuzz_checks;
use libfuzzer_sys::{fuzz_mutator, fuzz_target, fuzzer_mutate};

static BUG: LazyLock<Option<&Bug>> = LazyLock::new(|| {
    env::var("DEVILCITY_BUG")
        .ok()
        .map(|name| Bug::named(&name).expect("a name from `devilcity bugs`"))
});
static PLAIN: LazyLock<bool> = LazyLock::new(|| env::var_os("DEVILCITY_PLAIN").is_some());

fuzz_target!(|bytes: &[u8]| {
    let grid = fuzz_checks::decode(bytes);
    let route = match *BUG {
        Some(bug) => fuzz_checks::differential(&grid, bug),
        None => fuzz_checks::differential(&grid, &devilcity::solve),
    };
    if !*PLAIN {
        feedback::record(&grid, &route);
    }
});

fuzz_mutator!(
    |bytes: &mut [u8], size: usize, max_size: usize, seed: u32| {
        let mutated = if *PLAIN {
            None
        } else {
            fuzz_checks::mutate(bytes, size, max_size, seed)
        };
        mutated.unwrap_or_else(|| fuzzer_mutate(bytes, size, max_size))
    }
);
