//! How far each state is from the exit, which tells whether it lies on a best route.

use std::collections::VecDeque;

use super::search::{Point, Step};
use crate::{Direction, Grid};

pub(super) struct BestRoutes<'a> {
    grid: &'a Grid,
    /// For each cell and each direction, the fewest jumps to the exit that start with that jump.
    by_first_jump: Vec<[Option<u32>; 8]>,
}

impl<'a> BestRoutes<'a> {
    /// Only jumps in the `allowed` directions are made.
    pub fn new(grid: &'a Grid, allowed: &[Direction]) -> Self {
        let mut jumps_into = vec![Vec::new(); grid.cells()];
        for from in 0..grid.cells() {
            for &direction in allowed {
                if let Some(to) = grid.landing(grid.cell(from), direction) {
                    jumps_into[grid.index(to)].push((from, direction));
                }
            }
        }
        let mut by_first_jump = vec![[None; 8]; grid.cells()];
        let mut queue = VecDeque::from([(grid.index(grid.exit()), None, 0)]);
        while let Some((cell, next_direction, left)) = queue.pop_front() {
            for &(from, direction) in &jumps_into[cell] {
                let known = &mut by_first_jump[from][direction as usize];
                if next_direction != Some(direction) && known.is_none() {
                    *known = Some(left + 1);
                    queue.push_back((from, Some(direction), left + 1));
                }
            }
        }
        Self {
            grid,
            by_first_jump,
        }
    }

    /// The jumps from this state that reach the exit in exactly `left` jumps, themselves included.
    pub fn next_jumps(&self, from: Point, entry: Option<Direction>, left: u32) -> Vec<Step> {
        let Some(cell) = from.cell_in(self.grid) else {
            return Vec::new();
        };
        let by_direction = self.by_first_jump[self.grid.index(cell)];
        let is_best = |&direction: &Direction| {
            entry != Some(direction) && by_direction[direction as usize] == Some(left)
        };
        let directions = Direction::ALL.into_iter().filter(is_best);
        directions
            .filter_map(|direction| Step::legal(self.grid, from, direction))
            .collect()
    }

    /// `None` if there is no route.
    pub fn answer(&self) -> Option<u32> {
        if self.grid.cells() == 1 {
            return Some(0);
        }
        self.by_first_jump[0].into_iter().flatten().min()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_next_jumps_lead_to_the_exit_in_the_fewest() {
        let grid = Grid::sample();
        let routes = BestRoutes::new(&grid, &Direction::ALL);
        assert_eq!(routes.answer(), crate::solve(&grid).jumps());
        let (mut at, mut entry) = (Point::START, None);
        for left in (1..=routes.answer().unwrap()).rev() {
            let jump = routes.next_jumps(at, entry, left)[0];
            (at, entry) = (jump.to, jump.direction());
        }
        assert!(at.is_exit_of(&grid));
        assert_eq!(BestRoutes::new(&grid, &[Direction::Up]).answer(), None);
    }
}
