//! The regularities that shortcuts test for, and that chance never gives.

use super::mutator::Mutator;
use crate::generate::Random;
use crate::{Cell, Grid};

#[derive(Clone, Copy, Debug)]
enum Pattern {
    /// Random values from the lowest to the highest, which may be the same.
    Fill {
        area: Area,
        lowest: u8,
        highest: u8,
    },
    Replace {
        old: u8,
        new: u8,
    },
    AtMost(u8),
    AtLeast(u8),
    MultiplesOf(u8),
    /// With a step of 2, these are the odd values.
    OneAboveMultiplesOf(u8),
    /// The top-left block, repeated.
    Tiles {
        height: usize,
        width: usize,
    },
    Symmetric(Mirror),
    /// This row is a copy of the one above it.
    RepeatedRow(usize),
    /// Every cell that is in line with this one, and near enough, jumps onto it. So it has all the entries that a cell can
    /// have, which overflows a list of them.
    JumpsOnto {
        target: Cell,
        longest: u8,
    },
}

#[derive(Clone, Copy, Debug)]
enum Area {
    /// The cells that are less than so far from the centre.
    Block {
        centre: Cell,
        height: usize,
        width: usize,
    },
    Row(usize),
    Column(usize),
    Diagonal,
    Border,
}

#[derive(Clone, Copy, Debug)]
enum Mirror {
    Diagonal,
    TopToBottom,
    LeftToRight,
    HalfTurn,
}

impl Mutator {
    pub(super) fn with_a_pattern(&mut self, grid: &Grid) -> Grid {
        // Programs treat the start and the exit apart, so a pattern is often built round one of them.
        let centres = [0, grid.cells() - 1, self.cell(grid), self.cell(grid)];
        let centre = self.pick(&centres);
        self.with_a_pattern_round(centre, grid)
    }

    pub(super) fn with_a_pattern_round(&mut self, centre: usize, grid: &Grid) -> Grid {
        let pattern = self.some_pattern(grid.cell(centre), grid);
        self.laid_over(pattern, grid)
    }

    /// `changed`, made as symmetric as `original` is. `None` if that has no symmetry.
    ///
    /// A grid may be kept because its symmetry leads the program into a shortcut, and nearly any change would spoil that.
    pub(super) fn with_symmetry_of(&mut self, original: &Grid, changed: &Grid) -> Option<Grid> {
        let mirror = Mirror::ALL
            .into_iter()
            .find(|mirror| mirror.fits(original))?;
        Some(self.laid_over(Pattern::Symmetric(mirror), changed))
    }

    fn laid_over(&mut self, pattern: Pattern, grid: &Grid) -> Grid {
        let frame = self.frame(grid);
        Grid::from_fn(grid.cols(), grid.rows(), |cell| {
            pattern
                .value_at(cell, grid, &mut self.random)
                .clamp(frame.lowest, frame.highest)
        })
    }

    fn some_pattern(&mut self, centre: Cell, grid: &Grid) -> Pattern {
        let height = self.of_any_magnitude(2 * grid.rows());
        let width = self.of_any_magnitude(2 * grid.cols());
        let block = Area::Block {
            centre,
            height,
            width,
        };
        let line = self.pick(&[
            Area::Row(centre.row),
            Area::Column(centre.col),
            Area::Diagonal,
            Area::Border,
        ]);
        let mirror = self.pick(&Mirror::ALL);
        let value = self.value(self.frame(grid));
        let other = self.value(self.frame(grid));
        let step = self.random.value(2, 4);
        self.pick_weighted(&[
            (
                4,
                Pattern::Fill {
                    area: block,
                    lowest: value,
                    highest: value,
                },
            ),
            (
                4,
                Pattern::Fill {
                    area: block,
                    lowest: value.min(other),
                    highest: value.max(other),
                },
            ),
            (
                4,
                Pattern::Fill {
                    area: line,
                    lowest: value,
                    highest: value,
                },
            ),
            (
                4,
                Pattern::Replace {
                    old: other,
                    new: value,
                },
            ),
            (4, Pattern::AtMost(value)),
            (4, Pattern::AtLeast(value)),
            (3, Pattern::MultiplesOf(step)),
            (1, Pattern::OneAboveMultiplesOf(step)),
            (4, Pattern::Tiles { height, width }),
            (4, Pattern::Symmetric(mirror)),
            (4, Pattern::RepeatedRow(centre.row)),
            (
                4,
                Pattern::JumpsOnto {
                    target: centre,
                    longest: self.frame(grid).highest,
                },
            ),
        ])
    }
}

impl Pattern {
    fn value_at(self, cell: Cell, grid: &Grid, random: &mut Random) -> u8 {
        let own = grid.at(cell);
        match self {
            Self::Fill {
                area,
                lowest,
                highest,
            } if area.contains(cell, grid) => random.value(lowest, highest),
            Self::Replace { old, new } if own == old => new,
            Self::RepeatedRow(row) if cell.row == row => grid.at(Cell {
                row: row.saturating_sub(1),
                ..cell
            }),
            Self::Fill { .. } | Self::Replace { .. } | Self::RepeatedRow(_) => own,
            Self::JumpsOnto { target, longest } => jump_between(cell, target)
                .filter(|&length| length <= longest)
                .unwrap_or(own),
            Self::AtMost(most) => own.min(most),
            Self::AtLeast(least) => own.max(least),
            Self::MultiplesOf(step) => round_down(own, step).max(step),
            Self::OneAboveMultiplesOf(step) => round_down(own, step).saturating_add(1),
            Self::Tiles { height, width } => grid.at(Cell {
                row: cell.row % height,
                col: cell.col % width,
            }),
            // Of a cell and its image, the earlier one gives the value to both.
            Self::Symmetric(mirror) => grid.get(mirror.image(cell, grid).min(cell)).unwrap_or(own),
        }
    }
}

/// The length of the jump from one cell to another, if there is one.
fn jump_between(from: Cell, to: Cell) -> Option<u8> {
    let down = from.row.abs_diff(to.row);
    let across = from.col.abs_diff(to.col);
    let is_in_line = down == across || down == 0 || across == 0;
    if from == to || !is_in_line {
        return None;
    }
    down.max(across).try_into().ok()
}

fn round_down(value: u8, step: u8) -> u8 {
    value - value % step
}

impl Area {
    fn contains(self, Cell { row, col }: Cell, grid: &Grid) -> bool {
        match self {
            Self::Block {
                centre,
                height,
                width,
            } => row.abs_diff(centre.row) < height && col.abs_diff(centre.col) < width,
            Self::Row(own) => row == own,
            Self::Column(own) => col == own,
            Self::Diagonal => row == col,
            Self::Border => {
                row == 0 || col == 0 || row == grid.rows() - 1 || col == grid.cols() - 1
            }
        }
    }
}

impl Mirror {
    const ALL: [Self; 4] = [
        Self::Diagonal,
        Self::TopToBottom,
        Self::LeftToRight,
        Self::HalfTurn,
    ];

    /// Whether each cell has the value of its image.
    fn fits(self, grid: &Grid) -> bool {
        let mut cells = (0..grid.cells()).map(|index| grid.cell(index));
        cells.all(|cell| grid.get(self.image(cell, grid)) == Some(grid.at(cell)))
    }
    /// It may lie outside a grid that is not square.
    fn image(self, Cell { row, col }: Cell, grid: &Grid) -> Cell {
        let opposite = Cell {
            row: grid.rows() - 1 - row,
            col: grid.cols() - 1 - col,
        };
        match self {
            Self::Diagonal => Cell { row: col, col: row },
            Self::TopToBottom => Cell { col, ..opposite },
            Self::LeftToRight => Cell { row, ..opposite },
            Self::HalfTurn => opposite,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_gets_the_symmetry_of_the_original_if_that_has_one() {
        let mut mutator = Mutator::within("cols=2,rows=2");
        let grid = |values: [u8; 4]| Grid::from_values(2, 2, values.into());
        let changed = grid([5, 6, 7, 8]);
        assert_eq!(
            mutator.with_symmetry_of(&grid([1, 2, 2, 3]), &changed),
            Some(grid([5, 6, 6, 8]))
        );
        assert_eq!(
            mutator.with_symmetry_of(&grid([1, 1, 2, 2]), &changed),
            Some(grid([5, 5, 7, 7]))
        );
        assert_eq!(
            mutator.with_symmetry_of(&grid([1, 2, 3, 4]), &changed),
            None
        );
    }

    #[test]
    fn each_pattern_gives_its_regularity() {
        let grid = Grid::from_values(3, 2, vec![1, 2, 3, 4, 5, 6]);
        let corner = Area::Block {
            centre: Cell { row: 0, col: 0 },
            height: 1,
            width: 2,
        };
        for (pattern, values) in [
            (
                Pattern::Fill {
                    area: corner,
                    lowest: 9,
                    highest: 9,
                },
                [9, 9, 3, 4, 5, 6],
            ),
            (
                Pattern::Fill {
                    area: Area::Diagonal,
                    lowest: 9,
                    highest: 9,
                },
                [9, 2, 3, 4, 9, 6],
            ),
            (Pattern::Replace { old: 2, new: 7 }, [1, 7, 3, 4, 5, 6]),
            (Pattern::AtMost(2), [1, 2, 2, 2, 2, 2]),
            (Pattern::AtLeast(5), [5, 5, 5, 5, 5, 6]),
            (Pattern::MultiplesOf(3), [3, 3, 3, 3, 3, 6]),
            (Pattern::OneAboveMultiplesOf(2), [1, 3, 3, 5, 5, 7]),
            (
                Pattern::Tiles {
                    height: 1,
                    width: 2,
                },
                [1, 2, 1, 1, 2, 1],
            ),
            (Pattern::Symmetric(Mirror::HalfTurn), [1, 2, 3, 3, 2, 1]),
            (Pattern::RepeatedRow(1), [1, 2, 3, 1, 2, 3]),
            (
                Pattern::JumpsOnto {
                    target: Cell { row: 1, col: 2 },
                    longest: 13,
                },
                [1, 1, 1, 2, 1, 6],
            ),
            (
                Pattern::JumpsOnto {
                    target: Cell { row: 1, col: 2 },
                    longest: 1,
                },
                [1, 1, 1, 4, 1, 6],
            ),
        ] {
            let changed = Grid::from_fn(3, 2, |cell| {
                pattern.value_at(cell, &grid, &mut Random::new("", "", 0))
            });
            assert_eq!(changed.values(), values, "{pattern:?}");
        }
    }
}
