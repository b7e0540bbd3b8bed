//! What `hooks.c` reports of one run.

use std::io::{self, Read};

use zerocopy::{FromBytes, FromZeros, Immutable, IntoBytes};

/// As in `hooks.c`.
const MOST_SITES: u64 = 8192;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SiteKind {
    Block,
    Comparison,
    /// A comparison whose right operand is a constant.
    WithConstant,
    Index,
    /// Undefined behaviour has happened there.
    Undefined,
}

/// In the order of their numbers in `hooks.c`.
const KINDS: [SiteKind; 5] = [
    SiteKind::Block,
    SiteKind::Comparison,
    SiteKind::WithConstant,
    SiteKind::Index,
    SiteKind::Undefined,
];

/// What one place in the program did during a run.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Site {
    pub place: u32,
    pub kind: SiteKind,
    pub hits: u64,
    /// The extremes of the left operand less the right one, or of an index.
    pub least: i64,
    pub most: i64,
    /// The pair of operands that were nearest to each other.
    pub nearest: [i64; 2],
    pub last: [i64; 2],
}

impl Site {
    pub fn new(place: u32, kind: SiteKind) -> Self {
        Self {
            place,
            kind,
            hits: 0,
            least: i64::MAX,
            most: i64::MIN,
            nearest: [i64::MAX, 0],
            last: [0, 0],
        }
    }

    /// As `compare` in `hooks.c`, for operands of 32 bits.
    pub fn add_visit(&mut self, operands: [i64; 2]) {
        let gap = operands[0] - operands[1];
        self.hits += 1;
        self.least = self.least.min(gap);
        self.most = self.most.max(gap);
        if gap.abs() < self.smallest_gap() {
            self.nearest = operands;
        }
        self.last = operands;
    }

    pub fn is_comparison(&self) -> bool {
        matches!(self.kind, SiteKind::Comparison | SiteKind::WithConstant)
    }

    /// How far the comparison stayed from coming out equal.
    pub fn smallest_gap(&self) -> i64 {
        self.nearest[0]
            .saturating_sub(self.nearest[1])
            .saturating_abs()
    }
}

/// A site as `hooks.c` lays it out.
#[derive(Clone, FromBytes, IntoBytes, Immutable)]
#[repr(C)]
struct RawSite {
    place: u32,
    kind: u32,
    hits: u64,
    least: i64,
    most: i64,
    nearest: [i64; 2],
    last: [i64; 2],
}

/// Ends a run once a comparison has been made so often, because nothing after that is wanted.
#[derive(Clone, Copy, IntoBytes, Immutable)]
#[repr(C)]
pub(crate) struct EarlyStop {
    pub place: u32,
    hits: u32,
}

impl EarlyStop {
    /// No comparison has been made no times.
    #[cfg(target_os = "linux")]
    pub(super) const NEVER: Self = Self { place: 0, hits: 0 };

    pub fn at_first_visit(place: u32) -> Self {
        Self { place, hits: 1 }
    }
}

pub(super) fn read_sites(mut reader: impl Read) -> io::Result<Vec<Site>> {
    let mut count = 0_u64;
    reader.read_exact(count.as_mut_bytes())?;
    // A wild pointer in the solver can write anything here.
    if count >= MOST_SITES {
        return Err(io::ErrorKind::InvalidData.into());
    }
    // The site of the stack comes first, and is not counted.
    let mut raw_sites = vec![RawSite::new_zeroed(); count as usize + 1];
    reader.read_exact(raw_sites.as_mut_bytes())?;
    let site = |RawSite {
                    place,
                    kind,
                    hits,
                    least,
                    most,
                    nearest,
                    last,
                }| {
        Some(Site {
            place,
            kind: *KINDS.get(kind as usize)?,
            hits,
            least,
            most,
            nearest,
            last,
        })
    };
    Ok(raw_sites.into_iter().filter_map(site).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_report_is_read_and_a_damaged_one_is_refused() {
        let comparison = RawSite {
            place: 7,
            kind: 2,
            nearest: [3, 10],
            ..RawSite::new_zeroed()
        };
        let damaged = RawSite {
            kind: 99,
            ..RawSite::new_zeroed()
        };
        let report = [1_u64.as_bytes(), damaged.as_bytes(), comparison.as_bytes()].concat();
        let [site] = read_sites(&report[..]).unwrap()[..] else {
            panic!()
        };
        assert_eq!(
            (site.place, site.kind, site.smallest_gap()),
            (7, SiteKind::WithConstant, 7)
        );
        assert!(read_sites(u64::MAX.as_bytes()).is_err());
    }
}
