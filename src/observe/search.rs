//! A program's own search on one grid: the cells that it expands, and the jumps that it takes from each.

use std::ops::Range;

use super::owners::Owners;
use super::trace::Time;
use crate::{Cell, Direction, Grid};

/// A cell as a program may compute one, so it can lie outside the grid. Both are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Point {
    pub row: i64,
    pub col: i64,
}

impl From<Cell> for Point {
    fn from(cell: Cell) -> Self {
        Self {
            row: cell.row as i64,
            col: cell.col as i64,
        }
    }
}

impl Point {
    pub const START: Self = Self { row: 0, col: 0 };

    /// `None` if it lies outside.
    pub fn cell_in(self, grid: &Grid) -> Option<Cell> {
        let cell = Cell {
            row: self.row.try_into().ok()?,
            col: self.col.try_into().ok()?,
        };
        grid.get(cell).map(|_| cell)
    }

    pub fn value_in(self, grid: &Grid) -> Option<i64> {
        self.cell_in(grid).map(|cell| grid.at(cell).into())
    }

    pub fn is_exit_of(self, grid: &Grid) -> bool {
        self == grid.exit().into()
    }

    /// Whether it is the exit, or lies past it in the last row or the last column or both.
    pub fn reaches_exit_of(self, grid: &Grid) -> bool {
        let exit = Self::from(grid.exit());
        self.row >= exit.row && self.col >= exit.col
    }
}

/// A jump, legal or not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Step {
    pub from: Point,
    pub to: Point,
}

impl Step {
    /// The legal jump this way, if there is one.
    pub fn legal(grid: &Grid, from: Point, direction: Direction) -> Option<Self> {
        let to = grid.landing(from.cell_in(grid)?, direction)?.into();
        Some(Self { from, to })
    }

    /// The jumps of the one best route that reports show.
    pub(super) fn on_the_shown_route(grid: &Grid) -> Vec<Self> {
        let Some(route) = crate::solve::bfs::route(grid) else {
            return Vec::new();
        };
        let mut at = Point::START;
        let jump = |&direction: &Direction| {
            let step = Self::legal(grid, at, direction)?;
            at = step.to;
            Some(step)
        };
        route.jumps().iter().map_while(jump).collect()
    }

    /// `None` unless it goes along a row, a column or a diagonal.
    pub fn direction(self) -> Option<Direction> {
        let down = self.to.row - self.from.row;
        let right = self.to.col - self.from.col;
        let is_straight = down == 0 || right == 0 || down.abs() == right.abs();
        let signs = (down.signum() as isize, right.signum() as isize);
        Direction::ALL
            .into_iter()
            .find(|direction| is_straight && direction.step() == signs)
    }

    /// Whether it goes straight, and as far as its cell says.
    pub fn is_real(self, grid: &Grid) -> bool {
        self.direction().is_some() && self.has_its_cells_length(grid)
    }

    pub fn length(self) -> i64 {
        (self.to.row - self.from.row)
            .abs()
            .max((self.to.col - self.from.col).abs())
    }

    pub fn has_its_cells_length(self, grid: &Grid) -> bool {
        self.from.value_in(grid) == Some(self.length())
    }
}

/// A rule that a jump breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Breach {
    Outside,
    NotStraight,
    WrongLength,
    SameDirection,
}

impl Breach {
    fn of(step: Step, last_direction: Option<Direction>, grid: &Grid) -> Option<Self> {
        if step.to.cell_in(grid).is_none() {
            Some(Self::Outside)
        } else if step.direction().is_none() {
            Some(Self::NotStraight)
        } else if !step.has_its_cells_length(grid) {
            Some(Self::WrongLength)
        } else {
            (step.direction() == last_direction).then_some(Self::SameDirection)
        }
    }
}

pub(super) type VisitId = usize;
pub(super) type TakeId = usize;

/// One turn of the search's loop, or one call of its recursive function.
#[derive(Clone, Debug)]
pub(super) struct Visit {
    /// `None` if it ends before it reads a cell, as at the exit or at a state that is skipped.
    pub cell: Option<Point>,
    /// With the calls that it makes.
    pub span: Range<Time>,
    /// In a recursion, the visit that made this call.
    pub caller: Option<VisitId>,
    pub entry: Option<TakeId>,
    /// The jumps from the start, if its entries lead back there.
    pub depth: Option<u32>,
}

/// A jump that is queued, called or counted as an arrival.
#[derive(Clone, Debug)]
pub(super) struct Take {
    pub visit: VisitId,
    pub step: Step,
    pub time: Time,
    /// The place of its role in the list of those that take jumps.
    pub role: usize,
    /// Whether the program takes it for a jump onto the exit, which it need not be.
    pub is_an_arrival: bool,
    /// The visit that expands its landing.
    pub follower: Option<VisitId>,
}

#[derive(Default)]
pub(super) struct Search {
    pub visits: Vec<Visit>,
    /// In the order of time, but for first jumps that were made before the search began.
    pub takes: Vec<Take>,
    pub owners: Owners,
}

impl Search {
    /// The jumps from the start to this take's landing.
    pub fn depth_of(&self, take: &Take) -> Option<u32> {
        Some(self.visits[take.visit].depth? + 1)
    }

    pub fn entry_of(&self, visit: VisitId) -> Option<&Take> {
        Some(&self.takes[self.visits[visit].entry?])
    }

    pub fn entry_direction(&self, visit: VisitId) -> Option<Direction> {
        self.entry_of(visit)?.step.direction()
    }

    /// From the start, with this take last.
    pub fn route_to<'s>(&'s self, take: &'s Take) -> Vec<&'s Take> {
        let mut route = Vec::from_iter(std::iter::successors(Some(take), |later| {
            self.entry_of(later.visit)
        }));
        route.reverse();
        route
    }

    pub fn arrivals(&self) -> impl DoubleEndedIterator<Item = &Take> {
        self.takes.iter().filter(|take| take.is_an_arrival)
    }

    /// The first jump on the route to this take that breaks a rule.
    pub fn first_breach<'s>(&'s self, take: &'s Take, grid: &Grid) -> Option<(&'s Take, Breach)> {
        let breach = |jump: &'s Take| {
            Some((
                jump,
                Breach::of(jump.step, self.entry_direction(jump.visit), grid)?,
            ))
        };
        self.route_to(take).into_iter().find_map(breach)
    }

    /// The times of a visit's own events.
    pub fn own_times(&self, visit: VisitId) -> impl DoubleEndedIterator<Item = Time> {
        self.visits[visit]
            .span
            .clone()
            .filter(move |&time| self.owners.at(time) == Some(visit))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shown_route_leads_from_the_start_to_the_exit() {
        let grid = Grid::sample();
        let steps = Step::on_the_shown_route(&grid);
        assert_eq!((steps.len(), steps[0].from), (4, Point::START));
        assert!(steps.windows(2).all(|two| two[0].to == two[1].from));
        assert!(steps[3].to.is_exit_of(&grid));
    }

    #[test]
    fn each_rule_is_told_from_the_others() {
        let grid = Grid::from_values(3, 3, vec![1; 9]);
        let breach = |row, col, last| {
            let step = Step {
                from: Point::START,
                to: Point { row, col },
            };
            Breach::of(step, last, &grid)
        };
        assert_eq!(breach(0, 1, Some(Direction::Down)), None);
        assert_eq!(
            breach(0, 1, Some(Direction::Right)),
            Some(Breach::SameDirection)
        );
        assert_eq!(breach(2, 2, None), Some(Breach::WrongLength));
        assert_eq!(breach(1, 2, None), Some(Breach::NotStraight));
        assert_eq!(breach(-1, 0, None), Some(Breach::Outside));
    }
}
