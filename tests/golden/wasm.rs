//! The golden hashes as a WebAssembly module, where `usize` has 32 bits. `scripts/platforms.sh` runs it.
#![allow(unsafe_code, reason = "an exported name counts as unsafe")]

mod cases;

/// How many lines match the pinned ones, or -1 if any does not.
#[unsafe(no_mangle)]
pub extern "C" fn matching_hashes() -> i32 {
    if cases::table(1) == cases::PINNED { cases::PINNED.lines().count() as i32 } else { -1 }
}
