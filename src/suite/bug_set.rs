use std::ops::{BitAnd, BitOr, Sub};

use crate::bugs::{Bug, OTHER_FORMS};
use crate::traps::TRAPS;

/// Bugs by their places in the catalogue, or their other forms by their places in the list of those.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct BugSet(u128);

const _: () = {
    let (mut forms, mut bug) = (0, 0);
    while bug < OTHER_FORMS.len() {
        forms += OTHER_FORMS[bug].1.len();
        bug += 1;
    }
    assert!(TRAPS.len() <= u128::BITS as usize && forms <= u128::BITS as usize);
};

impl BugSet {
    pub fn from_flags(flags: impl Iterator<Item = bool>) -> Self {
        Self(
            flags
                .enumerate()
                .fold(0, |bits, (place, flag)| bits | u128::from(flag) << place),
        )
    }

    pub fn of(is_member: impl Fn(&Bug) -> bool) -> Self {
        Self::from_flags(Bug::all().iter().map(is_member))
    }

    pub fn all() -> Self {
        Self::of(|_| true)
    }

    pub fn count(self) -> i64 {
        self.0.count_ones().into()
    }

    pub fn bugs(self) -> impl Iterator<Item = &'static Bug> {
        Bug::all()
            .iter()
            .enumerate()
            .filter(move |(place, _)| self.0 >> place & 1 == 1)
            .map(|(_, bug)| bug)
    }
}

impl BitOr for BugSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for BugSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for BugSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
