//! Sharing the work among the strategies for making grids.

use super::signals::SignalKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Strategy {
    /// The stored grids, `stress`'s plan, and the program's constants as answers.
    Plan,
    /// New grids, on the traced build.
    Fresh,
    /// New grids, on the ordinary build. That gives no signals, but on a large grid it is several times as fast.
    FreshUntraced,
    /// Changes of the grids that are kept for this kind of signal.
    Change(SignalKind),
    /// A climb from a random grid toward one of the program's decisions.
    Climb,
}

/// Each strategy with its share of the work.
const SHARES: [(Strategy, u64); 7] = [
    (Strategy::Plan, 2),
    (Strategy::Fresh, 3),
    (Strategy::FreshUntraced, 4),
    (Strategy::Change(SignalKind::Feature), 4),
    (Strategy::Change(SignalKind::Load), 2),
    (Strategy::Change(SignalKind::Target), 5),
    (Strategy::Climb, 2),
];

#[derive(Default)]
pub(super) struct Schedule {
    /// The work that each has had, in the order of the shares.
    spent: [u64; SHARES.len()],
}

impl Schedule {
    /// The strategy that is furthest behind its share.
    pub fn next(&self) -> Strategy {
        let behind = SHARES
            .iter()
            .zip(self.spent)
            .min_by_key(|&(&(_, share), spent)| spent / share);
        behind.map_or(Strategy::Plan, |(&(strategy, _), _)| strategy)
    }

    pub fn spend(&mut self, strategy: Strategy, work: u64) {
        if let Some(index) = SHARES.iter().position(|&(listed, _)| listed == strategy) {
            self.spent[index] += work;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn work_is_shared_however_costly_a_strategys_turns_are() {
        let mut schedule = Schedule::default();
        for _ in 0..20_000 {
            let strategy = schedule.next();
            schedule.spend(
                strategy,
                if strategy == Strategy::Plan {
                    1000
                } else {
                    100
                },
            );
        }
        let [plan, .., climb] = schedule.spent;
        assert!(
            plan.abs_diff(climb) <= 1000 && plan > 100_000,
            "{:?}",
            schedule.spent
        );
    }
}
