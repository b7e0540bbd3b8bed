//! Ctrl-C, and the other signals that end a program.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

use super::console;
use super::failure::Status;
use crate::{disk, runner};

static INTERRUPTED: AtomicBool = AtomicBool::new(false);
static LAST_WORDS: OnceLock<Box<dyn Fn() -> String + Send + Sync>> = OnceLock::new();

/// Sets what an interrupt says about the work done so far.
pub(super) fn set_last_words(words: impl Fn() -> String + Send + Sync + 'static) {
    let _ = LAST_WORDS.set(Box::new(words));
}

/// From now on an interrupt ends the running solvers and removes what is half written.
pub(super) fn arm() {
    let clean_up = || clean_up_and_exit(LAST_WORDS.get().map(|words| words()));
    // It fails only if a handler is set already.
    runner::keeping_ignored_signals(|| drop(ctrlc::set_handler(clean_up)));
}

pub(super) fn clean_up_and_exit(last_words: Option<String>) {
    INTERRUPTED.store(true, Ordering::SeqCst);
    runner::end_all_trees();
    disk::remove_all_scratch();
    if let Some(words) = last_words {
        console::tell(words);
    }
    std::process::exit(Status::Interrupted as i32);
}

/// Keeps the errors that the clean-up causes from being reported before it exits.
pub(super) fn wait_if_interrupted() {
    while INTERRUPTED.load(Ordering::SeqCst) {
        std::thread::park();
    }
}
