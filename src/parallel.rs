//! Work spread over threads, with results in the order of their inputs.

use std::collections::VecDeque;
use std::convert::Infallible;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;

/// Maps `items` on up to `jobs` threads. One job starts no thread, so it also runs on WebAssembly.
pub(crate) fn map<T: Sync, R: Send>(
    jobs: usize,
    items: &[T],
    work: impl Fn(&T) -> R + Sync,
) -> Vec<R> {
    let mut results = Vec::with_capacity(items.len());
    let Ok(()) = stream(
        jobs.min(items.len()),
        usize::MAX,
        items.iter(),
        work,
        |result| {
            results.push(result);
            Ok::<(), Infallible>(())
        },
    );
    results
}

struct Stream<Items, R, Take, E> {
    items: Items,
    /// A place for each result from the first that is not taken yet.
    pending: VecDeque<Option<R>>,
    taken: u64,
    take: Take,
    error: Option<E>,
    abandoned: bool,
}

impl<Items, R, Take, E> Stream<Items, R, Take, E> {
    fn goes_on(&self) -> bool {
        self.error.is_none() && !self.abandoned
    }
}

/// Runs `work` on up to `jobs` threads and hands the results to `take` in order, until that fails. At most `window`
/// items are begun and not yet taken, which bounds the memory.
pub(crate) fn stream<T, R: Send, E: Send>(
    jobs: usize,
    window: usize,
    items: impl Iterator<Item = T> + Send,
    work: impl Fn(T) -> R + Sync,
    take: impl FnMut(R) -> Result<(), E> + Send,
) -> Result<(), E> {
    let stream = Mutex::new(Stream {
        items,
        pending: VecDeque::new(),
        taken: 0,
        take,
        error: None,
        abandoned: false,
    });
    let room = Condvar::new();
    on_threads(jobs, || {
        let mut state = lock(&stream);
        loop {
            state = room
                .wait_while(state, |state| {
                    state.pending.len() >= window && state.goes_on()
                })
                .unwrap_or_else(PoisonError::into_inner);
            let Some(item) = state.goes_on().then(|| state.items.next()).flatten() else {
                return;
            };
            let number = state.taken + state.pending.len() as u64;
            state.pending.push_back(None);
            drop(state);
            let result = catch_unwind(AssertUnwindSafe(|| work(item))).unwrap_or_else(|panic| {
                // The others would wait for this result for ever.
                lock(&stream).abandoned = true;
                room.notify_all();
                resume_unwind(panic)
            });
            state = lock(&stream);
            let (place, was_full) = (
                (number - state.taken) as usize,
                state.pending.len() >= window,
            );
            state.pending[place] = Some(result);
            while state.goes_on()
                && let Some(Some(result)) = state.pending.pop_front_if(|result| result.is_some())
            {
                state.taken += 1;
                state.error = (state.take)(result).err();
            }
            if was_full {
                room.notify_all();
            }
        }
    });
    stream
        .into_inner()
        .unwrap_or_else(PoisonError::into_inner)
        .error
        .map_or(Ok(()), Err)
}

/// Runs `work` on `jobs` threads at once, this one among them.
pub(crate) fn on_threads(jobs: usize, work: impl Fn() + Sync) {
    if jobs <= 1 {
        return work();
    }
    thread::scope(|scope| {
        for _ in 1..jobs {
            // If the system refuses a thread, the others do its share.
            let _ = thread::Builder::new().spawn_scoped(scope, &work);
        }
        work();
    });
}

/// Runs the first on this thread, and the second beside it.
#[cfg(feature = "cli")]
pub(crate) fn join<A, B: Send>(
    first: impl FnOnce() -> A,
    second: impl FnOnce() -> B + Send,
) -> (A, B) {
    thread::scope(|scope| {
        let second = scope.spawn(second);
        let first = first();
        (
            first,
            second.join().unwrap_or_else(|panic| resume_unwind(panic)),
        )
    })
}

/// Locks without caring for poison: a panic in another thread is reported when that thread is joined.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering};

    use super::*;

    #[test]
    fn a_stream_keeps_its_order_and_its_window_and_stops_at_an_error() {
        let (begun, mut taken) = (AtomicUsize::new(0), 0);
        let work = |number: usize| {
            begun.fetch_add(1, Ordering::SeqCst);
            thread::sleep(std::time::Duration::from_micros(
                if number.is_multiple_of(7) { 900 } else { 0 },
            ));
            number
        };
        let result = stream(4, 3, 0.., work, |number| {
            taken += 1;
            let is_sound = number + 1 == taken && begun.load(Ordering::SeqCst) <= number + 3;
            if is_sound && number < 100 {
                Ok(())
            } else {
                Err(number)
            }
        });
        assert_eq!((result, taken), (Err(100), 101));
    }

    #[test]
    #[should_panic]
    fn a_panic_in_the_work_ends_the_stream() {
        let _ = stream(
            2,
            2,
            0..,
            |number: usize| assert_ne!(number, 5),
            Ok::<(), ()>,
        );
    }
}
