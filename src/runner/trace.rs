//! What `hooks.c` reports of one run.

use std::io::{self, Read};

/// As in `hooks.c`.
const MOST_SITES: u64 = 8192;
const SITE_WORDS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SiteKind {
    Block,
    Comparison,
    /// The right operand is a constant.
    WithConstant,
    Index,
    Undefined,
}

/// One place in the program.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Site {
    pub place: u32,
    pub kind: SiteKind,
    pub hits: u64,
    /// Of the left operand less the right one, or of an index.
    pub least: i64,
    pub most: i64,
    /// The operands that were nearest to each other, and the last ones.
    pub near: [i64; 2],
    pub last: [i64; 2],
}

/// Where a run may end early, because nothing after that is wanted.
#[derive(Clone, Copy, Default)]
pub(crate) struct Stop {
    pub place: u32,
    pub hits: u32,
}

pub(super) fn read_sites(mut reader: impl Read) -> io::Result<Vec<Site>> {
    let mut count = [0; 8];
    reader.read_exact(&mut count)?;
    // A wild pointer in the solver can write anything here.
    let count = Some(u64::from_ne_bytes(count))
        .filter(|&count| count < MOST_SITES)
        .ok_or(io::ErrorKind::InvalidData)?;
    let mut words = vec![[0; 8]; (count as usize + 1) * SITE_WORDS];
    reader.read_exact(words.as_flattened_mut())?;
    let site = |words: &[[u8; 8]; SITE_WORDS]| {
        use SiteKind::*;
        let [head, hits, least, most, near_left, near_right, left, right] =
            words.map(i64::from_ne_bytes);
        let kind =
            *[Block, Comparison, WithConstant, Index, Undefined].get((head >> 32) as usize)?;
        Some(Site {
            place: head as u32,
            kind,
            hits: hits as u64,
            least,
            most,
            near: [near_left, near_right],
            last: [left, right],
        })
    };
    Ok(words.as_chunks().0.iter().filter_map(site).collect())
}
