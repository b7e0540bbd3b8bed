//! What a search may use. None of it changes the grid that a finished search gives.

use std::sync::{Arc, Mutex, OnceLock};

use super::board::Board;
use super::distances::FreeDistances;
use super::frame::Frame;
use crate::parallel;

#[derive(Clone, Copy)]
pub(crate) struct Context<'a> {
    pub(super) jobs: usize,
    pub(super) cache: Option<&'a DistanceCache>,
    /// Long searches ask this often, and give up once it is true.
    pub(super) must_stop: &'a (dyn Fn() -> bool + Sync),
}

impl<'a> Context<'a> {
    /// One thread, and no deadline.
    pub const ALONE: Self = Self {
        jobs: 1,
        cache: None,
        must_stop: &|| false,
    };

    #[cfg(feature = "cli")]
    pub fn with_jobs(jobs: usize) -> Self {
        Self {
            jobs,
            ..Self::ALONE
        }
    }

    pub fn until(must_stop: &'a (dyn Fn() -> bool + Sync)) -> Self {
        Self {
            must_stop,
            ..Self::ALONE
        }
    }

    pub fn must_stop(self) -> bool {
        (self.must_stop)()
    }

    pub(super) fn distances(self, frame: Frame) -> Arc<FreeDistances> {
        self.cache.unwrap_or(&DistanceCache::default()).get(frame)
    }
}

/// The free distances of the last frame, which a batch of one shape needs for every case.
#[derive(Default)]
pub(super) struct DistanceCache(Mutex<Option<(Frame, Shared)>>);

/// Threads that need the same frame wait for one of them to work it out.
type Shared = Arc<OnceLock<Arc<FreeDistances>>>;

impl DistanceCache {
    pub fn get(&self, frame: Frame) -> Arc<FreeDistances> {
        let shared = {
            let mut last = parallel::lock(&self.0);
            last.take_if(|(cached, _)| *cached != frame);
            Arc::clone(&last.get_or_insert_with(|| (frame, Shared::default())).1)
        };
        Arc::clone(shared.get_or_init(|| Arc::new(FreeDistances::new(&Board::new(frame)))))
    }
}
