//! What one run of the logging copy has left.

use std::ops::Range;

use super::probes::ProbeId;

/// The recorders log this for what is no whole number of 32 bits.
pub(super) const NO_NUMBER: i32 = i32::MIN;

/// A function's probe logs this when it is left, and 0 when it is entered.
pub(super) const LEFT: i32 = 1;

/// An event's place in its trace.
pub(super) type Time = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Event {
    probe: u32,
    pub value: i32,
}

impl Event {
    pub fn probe(self) -> ProbeId {
        self.probe as ProbeId
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum End {
    /// Without the white space around it.
    Printed(String),
    Crashed,
    /// It used up its events, or its time.
    Endless,
}

pub(super) struct Trace {
    pub events: Vec<Event>,
    pub end: End,
    /// For each probe, when it fired.
    times: Vec<Vec<u32>>,
}

impl Trace {
    /// `bytes` are pairs of a probe and a value. They end at the first that names none of the source's `probes`.
    pub fn read(bytes: &[u8], end: End, probes: usize) -> Self {
        let (numbers, _) = bytes.as_chunks::<4>();
        let (pairs, _) = numbers.as_chunks::<2>();
        let event = |&[probe, value]: &[[u8; 4]; 2]| Event {
            probe: u32::from_le_bytes(probe),
            value: i32::from_le_bytes(value),
        };
        let events: Vec<Event> = pairs
            .iter()
            .map(event)
            .take_while(|event| event.probe() < probes)
            .collect();
        let mut times = vec![Vec::new(); probes];
        for (time, event) in events.iter().enumerate() {
            times[event.probe()].push(time as u32);
        }
        Self { events, end, times }
    }

    pub fn printed(&self) -> Option<&str> {
        match &self.end {
            End::Printed(text) => Some(text),
            End::Crashed | End::Endless => None,
        }
    }

    pub fn printed_number(&self) -> Option<i32> {
        self.printed()?.parse().ok()
    }

    pub fn count(&self, probe: ProbeId) -> usize {
        self.times[probe].len()
    }

    pub fn times(&self, probe: ProbeId) -> impl DoubleEndedIterator<Item = Time> + Clone {
        self.times[probe].iter().map(|&time| time as Time)
    }

    pub fn values(&self, probe: ProbeId) -> impl DoubleEndedIterator<Item = i32> + Clone {
        self.times(probe).map(|time| self.events[time].value)
    }

    /// How often the probe has fired before this time.
    pub fn occurrence(&self, probe: ProbeId, time: Time) -> usize {
        self.times[probe].partition_point(|&earlier| (earlier as Time) < time)
    }

    /// What the probe logged last, up to this time.
    pub fn latest(&self, probe: ProbeId, time: Time) -> Option<i32> {
        let last = self.occurrence(probe, time + 1).checked_sub(1)?;
        Some(self.events[self.times[probe][last] as Time].value)
    }

    pub fn nth(&self, probe: ProbeId, occurrence: usize) -> Option<i32> {
        let &time = self.times[probe].get(occurrence)?;
        Some(self.events[time as Time].value)
    }

    pub fn first_within(&self, probe: ProbeId, span: &Range<Time>) -> Option<i32> {
        let &next = self.times[probe].get(self.occurrence(probe, span.start))?;
        span.contains(&(next as Time))
            .then(|| self.events[next as Time].value)
    }
}

#[cfg(test)]
impl Trace {
    pub fn of(events: &[(i32, i32)], probes: usize) -> Self {
        let numbers = events.iter().flat_map(|&(probe, value)| [probe, value]);
        Self::read(
            &Vec::from_iter(numbers.flat_map(i32::to_le_bytes)),
            End::Crashed,
            probes,
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_trace_ends_where_it_is_damaged() {
        let trace = Trace::of(&[(0, 5), (1, 6), (0, 7), (9, 0), (0, 8)], 2);
        assert_eq!(Vec::from_iter(trace.values(0)), [5, 7]);
        assert_eq!(
            (
                trace.latest(0, 1),
                trace.first_within(0, &(1..3)),
                trace.latest(1, 0)
            ),
            (Some(5), Some(7), None)
        );
    }
}
