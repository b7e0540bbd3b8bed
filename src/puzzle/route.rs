use std::fmt;

use super::grid::{Cell, Grid};

/// One of the eight ways to jump.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs)]
pub enum Direction {
    Up,
    UpRight,
    Right,
    DownRight,
    Down,
    DownLeft,
    Left,
    UpLeft,
}

impl Direction {
    /// All eight, clockwise from `Up`.
    pub const ALL: [Self; 8] = [
        Self::Up,
        Self::UpRight,
        Self::Right,
        Self::DownRight,
        Self::Down,
        Self::DownLeft,
        Self::Left,
        Self::UpLeft,
    ];

    /// The change of row and of column for a jump of one cell.
    pub const fn step(self) -> (isize, isize) {
        [
            (-1, 0),
            (-1, 1),
            (0, 1),
            (1, 1),
            (1, 0),
            (1, -1),
            (0, -1),
            (-1, -1),
        ][self as usize]
    }

    pub(crate) const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 4) % 8]
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(
            [
                "up",
                "up-right",
                "right",
                "down-right",
                "down",
                "down-left",
                "left",
                "up-left",
            ][*self as usize],
        )
    }
}

impl Grid {
    /// Where a jump from `cell` lands, unless it leaves the grid.
    pub(crate) fn landing(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        let length = isize::from(self.at(cell));
        let (down, right) = direction.step();
        let row = cell.row.checked_add_signed(down * length)?;
        let col = cell.col.checked_add_signed(right * length)?;
        (row < self.rows() && col < self.cols()).then_some(Cell { row, col })
    }
}

/// The rule that a [`Route`] breaks. Jumps are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RouteError {
    /// This jump has the direction of the one before it.
    #[error("jump {0} repeats the direction of the jump before it")]
    Repeats(usize),
    /// This jump lands outside the grid.
    #[error("jump {0} leaves the grid")]
    Leaves(usize),
    /// The route ends here, which is not the exit.
    #[error("the route ends at {0}, not at the exit")]
    Misses(Cell),
}

/// The directions of a walk from the top-left cell.
///
/// ```
/// use devilcity::{Direction, Grid, Route, RouteError};
///
/// let grid: Grid = "3 1\n1 1 1\n".parse()?;
/// let route = Route::new(vec![Direction::Right, Direction::Right]);
/// assert_eq!(route.replay(&grid), Err(RouteError::Repeats(2)));
/// # Ok::<(), devilcity::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Route(Vec<Direction>);

impl Route {
    /// A route of these jumps; [`Route::replay`] checks it.
    pub fn new(jumps: Vec<Direction>) -> Self {
        Self(jumps)
    }

    /// The direction of each jump.
    pub fn jumps(&self) -> &[Direction] {
        &self.0
    }

    /// Walks the route under the rules, and returns the cells it stands on from the start to the exit.
    pub fn replay(&self, grid: &Grid) -> Result<Vec<Cell>, RouteError> {
        let mut here = Cell::START;
        let mut cells = vec![here];
        let mut last = None;
        for (number, &direction) in (1..).zip(&self.0) {
            if last.replace(direction) == Some(direction) {
                return Err(RouteError::Repeats(number));
            }
            here = grid
                .landing(here, direction)
                .ok_or(RouteError::Leaves(number))?;
            cells.push(here);
        }
        if here == grid.exit() {
            Ok(cells)
        } else {
            Err(RouteError::Misses(here))
        }
    }
}

/// A set of directions is a byte with one bit for each. This is the set of all eight, which is also what a search
/// still owes a cell that it has not entered.
pub(crate) const ALL_WAYS: u8 = 0xff;

#[cfg(test)]
mod tests {
    use super::Direction::*;
    use super::*;

    #[test]
    fn the_checker_names_the_broken_rule() {
        let grid = Grid::new(2, 2, vec![1; 4]).unwrap();
        let replay = |jumps: &[Direction]| Route::new(jumps.to_vec()).replay(&grid);
        assert_eq!(
            replay(&[Right, Left, DownRight]).map(|cells| cells.len()),
            Ok(4)
        );
        assert_eq!(replay(&[Up]), Err(RouteError::Leaves(1)));
        assert_eq!(replay(&[Right, DownRight]), Err(RouteError::Leaves(2)));
        assert_eq!(replay(&[Down, DownRight]), Err(RouteError::Leaves(2)));
        assert_eq!(
            replay(&[Down]),
            Err(RouteError::Misses(Cell { row: 1, col: 0 }))
        );
    }

    #[test]
    fn directions_have_names_and_opposites() {
        assert_eq!(DownLeft.to_string(), "down-left");
        for direction in Direction::ALL {
            let (down, right) = direction.step();
            assert_eq!(direction.opposite().step(), (-down, -right));
        }
    }
}
