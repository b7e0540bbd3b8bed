//! The ways in which a program's numbers can spell a cell.

use super::probes::ProbeId;
use super::search::Point;
use super::trace::{NO_NUMBER, Time, Trace};
use crate::Grid;

/// Rows and columns are counted from one of these.
pub(super) const ORIGINS: [i64; 2] = [0, 1];

/// How far apart the rows of a flat array are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stride {
    ColumnsPlus(i64),
    Fixed(i64),
}

/// Where the start lies in a flat array.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Layout {
    stride: Stride,
    first_row: i64,
    first_col: i64,
    /// More than one where each direction of entry has an index of its own.
    places_for_a_cell: i64,
}

impl Layout {
    /// `numbers` are those of the source, any of which may be a stride.
    pub fn all(numbers: &[i64]) -> Vec<Self> {
        let by_columns = [0, 1, 2].map(Stride::ColumnsPlus);
        let wide_enough = numbers
            .iter()
            .filter(|&&number| number >= Grid::CONTEST_SIDE as i64);
        let strides = by_columns
            .into_iter()
            .chain(wide_enough.map(|&number| Stride::Fixed(number)));
        let from = |stride| {
            [(0, 0), (0, 1), (1, 1)].map(|(first_row, first_col)| Self {
                stride,
                first_row,
                first_col,
                places_for_a_cell: 1,
            })
        };
        strides.flat_map(from).collect()
    }

    /// The ways to number a graph's nodes in this layout: by cells, or by states.
    pub fn for_nodes(self) -> [Self; 4] {
        [1, 8, 9, 10].map(|places_for_a_cell| Self {
            places_for_a_cell,
            ..self
        })
    }

    fn point(self, index: i64, grid: &Grid) -> Point {
        let stride = match self.stride {
            Stride::ColumnsPlus(margin) => grid.cols() as i64 + margin,
            Stride::Fixed(stride) => stride,
        };
        let from_start =
            index.div_euclid(self.places_for_a_cell) - self.first_row * stride - self.first_col;
        Point {
            row: from_start.div_euclid(stride),
            col: from_start.rem_euclid(stride),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Place {
    Pair {
        row: ProbeId,
        col: ProbeId,
        origin: i64,
    },
    Flat {
        index: ProbeId,
        layout: Layout,
    },
}

impl Place {
    /// Both ways round, and from each origin.
    pub fn pairs(first: ProbeId, second: ProbeId) -> impl Iterator<Item = Self> {
        let orders = [(first, second), (second, first)].into_iter();
        orders.flat_map(|(row, col)| ORIGINS.map(|origin| Self::Pair { row, col, origin }))
    }

    /// The row's and the column's, which may be one.
    pub fn probes(self) -> [ProbeId; 2] {
        match self {
            Self::Pair { row, col, .. } => [row, col],
            Self::Flat { index, .. } => [index; 2],
        }
    }

    fn point(self, [first, second]: [i32; 2], grid: &Grid) -> Option<Point> {
        if first == NO_NUMBER || second == NO_NUMBER {
            return None;
        }
        Some(match self {
            Self::Pair { origin, .. } => Point {
                row: i64::from(first) - origin,
                col: i64::from(second) - origin,
            },
            Self::Flat { layout, .. } => layout.point(first.into(), grid),
        })
    }

    /// The cell that it spelled last, up to this time.
    pub fn latest(self, trace: &Trace, grid: &Grid, time: Time) -> Option<Point> {
        let [first, second] = self.probes().map(|probe| trace.latest(probe, time));
        self.point([first?, second?], grid)
    }

    /// Each cell that it spells, with the time at which that is complete. Its probes must fire in step.
    pub fn firings(self, trace: &Trace, grid: &Grid) -> Vec<(Time, Point)> {
        let [first, second] = self.probes();
        let firing = |(one, other): (Time, Time)| {
            let values = [one, other].map(|time| trace.events[time].value);
            Some((one.max(other), self.point(values, grid)?))
        };
        trace
            .times(first)
            .zip(trace.times(second))
            .filter_map(firing)
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_cell_is_read_from_each_spelling() {
        let grid = Grid::from_values(4, 4, vec![1; 16]);
        let trace = Trace::of(&[(1, 4), (0, 2), (2, 204)], 3);
        let cell = Point { row: 1, col: 3 };
        let pair = Place::Pair {
            row: 0,
            col: 1,
            origin: 1,
        };
        assert_eq!(pair.firings(&trace, &grid), [(1, cell)]);
        let flat = Layout::all(&[100])
            .into_iter()
            .map(|layout| Place::Flat { index: 2, layout });
        assert_eq!(
            flat.filter(|place| place.latest(&trace, &grid, 2) == Some(cell))
                .count(),
            1
        );
    }
}
