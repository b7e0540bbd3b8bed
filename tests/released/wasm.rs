//! The pinned seeds as a WebAssembly module, where `usize` has 32 bits. `scripts/platforms.sh` runs it.
#![allow(unsafe_code, reason = "an exported name counts as unsafe")]

mod seeds;

/// How many requests give another grid here.
#[unsafe(no_mangle)]
pub extern "C" fn moved_seeds() -> usize {
    seeds::moved(1).len()
}
