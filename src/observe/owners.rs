//! For each event of a run, the innermost visit that it lies in.

use super::search::VisitId;
use super::trace::Time;

const NO_VISIT: u32 = u32::MAX;

/// The runs of an endless program have millions of events in all, so each gets only four bytes.
#[derive(Default)]
pub(super) struct Owners(Vec<u32>);

impl Owners {
    /// So many events, and none in a visit.
    pub fn none(events: usize) -> Self {
        Self(vec![NO_VISIT; events])
    }

    pub fn set(&mut self, time: Time, visit: VisitId) {
        self.0[time] = visit as u32;
    }

    pub fn at(&self, time: Time) -> Option<VisitId> {
        let visit = self.0[time];
        (visit != NO_VISIT).then_some(visit as VisitId)
    }

    /// The time just after the last event.
    pub fn end(&self) -> Time {
        self.0.len()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_event_has_no_owner_until_it_is_given_one() {
        let mut owners = Owners::none(2);
        owners.set(1, 0);
        assert_eq!([owners.at(0), owners.at(1)], [None, Some(0)]);
        assert_eq!(owners.end(), 2);
    }
}
