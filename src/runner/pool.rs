//! The workspaces that are not in use.
//!
//! Making one costs more than a small run, so they are kept. Each holds nine open files, so all programs share one
//! short list: a list for each would run a large class out of files.

use std::collections::VecDeque;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};

use super::workspace::Workspace;
use crate::parallel::lock;

const MOST_IDLE: usize = 24;

/// Each with the number of its owner, the longest unused first.
static IDLE: Mutex<VecDeque<(u64, Workspace)>> = Mutex::new(VecDeque::new());

/// One program's share of the list.
pub(super) struct Pool {
    owner: u64,
}

impl Pool {
    pub fn new() -> Self {
        static OWNERS: AtomicU64 = AtomicU64::new(0);
        Self {
            owner: OWNERS.fetch_add(1, Ordering::Relaxed),
        }
    }

    pub fn take(&self) -> Option<Workspace> {
        let mut idle = lock(&IDLE);
        let place = idle.iter().rposition(|(owner, _)| *owner == self.owner)?;
        idle.remove(place).map(|(_, workspace)| workspace)
    }

    pub fn give_back(&self, workspace: Workspace) {
        let mut idle = lock(&IDLE);
        idle.push_back((self.owner, workspace));
        if idle.len() > MOST_IDLE {
            let oldest = idle.pop_front();
            // Removing its folder takes a while, and need not hold up the other jobs.
            drop(idle);
            drop(oldest);
        }
    }
}

impl Drop for Pool {
    fn drop(&mut self) {
        lock(&IDLE).retain(|(owner, _)| *owner != self.owner);
    }
}
