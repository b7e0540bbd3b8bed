//! The state that the passes share.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use crate::Grid;

/// The one definition of "smaller". The fields count in this order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Size<'a> {
    cells: usize,
    rows: usize,
    sum: u64,
    values: &'a [u8],
}

pub(crate) fn size(grid: &Grid) -> Size<'_> {
    let values = grid.values();
    Size {
        cells: grid.cells(),
        rows: grid.rows(),
        sum: values.iter().copied().map(u64::from).sum(),
        values,
    }
}

/// A pass proposes grids, and `best` only ever gets smaller.
pub(crate) struct Shrinker<'a> {
    pub best: Grid,
    has_property: &'a mut dyn FnMut(&Grid) -> bool,
    pub must_stop: &'a (dyn Fn() -> bool + Sync),
    tried: HashSet<u64>,
}

impl<'a> Shrinker<'a> {
    pub fn new(grid: Grid, has_property: &'a mut dyn FnMut(&Grid) -> bool) -> Self {
        Self {
            best: grid,
            has_property,
            must_stop: &|| false,
            tried: HashSet::new(),
        }
    }

    pub fn is_over(&self) -> bool {
        (self.must_stop)()
    }

    /// Keeps a grid if it is smaller and has the property, and tells whether it did.
    pub fn propose(&mut self, grid: Grid) -> bool {
        let is_kept = !self.is_over()
            && size(&grid) < size(&self.best)
            && self
                .tried
                .insert(BuildHasherDefault::<DefaultHasher>::new().hash_one(&grid))
            && (self.has_property)(&grid);
        if is_kept {
            self.best = grid;
        }
        is_kept
    }
}
