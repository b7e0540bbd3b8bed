//! A small grid and its best route as a still picture, for paper and for a projector.

use maud::{Markup, html};

use crate::render::best_jumps;
use crate::{Cell, Grid};

/// A larger grid would be too small to read.
pub(super) const MOST_CELLS: usize = 150;
/// Lengths are in pixels.
const SIDE: f64 = 48.0;
/// The room around the grid, which holds the numbers of the rows and columns.
const MARGIN: f64 = 30.0;
/// How far an arrow's ends and its middle keep from the values.
const CLEARANCE: f64 = 13.0;
const BEND: f64 = 24.0;
/// A diagonal passes between two rows of values.
const DIAGONAL_BEND: f64 = 19.0;

pub(super) fn draw(grid: &Grid) -> Markup {
    let width = grid.cols() as f64 * SIDE + 2.0 * MARGIN;
    let height = grid.rows() as f64 * SIDE + 2.0 * MARGIN;
    let cells = || (0..grid.cells()).map(|index| grid.cell(index));
    let jumps = best_jumps(grid).unwrap_or_default();
    let landings = jumps
        .iter()
        .skip(1)
        .map(|&(cell, _)| cell)
        .chain([grid.exit()]);
    html! {
        svg.diagram width=(width) viewBox=(format!("0 0 {width} {height}")) role="img" {
            @for col in 0..grid.cols() {
                text.ruler x=(middle(col)) y=(MARGIN / 2.0) { (col + 1) }
            }
            @for row in 0..grid.rows() {
                text.ruler x=(MARGIN / 2.0) y=(middle(row)) { (row + 1) }
            }
            @for cell in cells() {
                rect.start[cell == Cell::START].exit[cell == grid.exit()]
                    x=(middle(cell.col) - SIDE / 2.0) y=(middle(cell.row) - SIDE / 2.0) width=(SIDE) height=(SIDE) {}
            }
            @for (number, (&(from, _), to)) in (1..).zip(jumps.iter().zip(landings)) {
                (arrow(from, to, number))
            }
            @for cell in cells() {
                text.value x=(middle(cell.col)) y=(middle(cell.row)) { (grid.at(cell)) }
            }
        }
    }
}

fn middle(line: usize) -> f64 {
    MARGIN + (line as f64 + 0.5) * SIDE
}

/// It is drawn along the x axis and turned. It bends to its left, so that one that goes back does not lie on it.
fn arrow(from: Cell, to: Cell, number: usize) -> Markup {
    let (x, y) = (middle(from.col), middle(from.row));
    let (right, down) = (middle(to.col) - x, middle(to.row) - y);
    let length = right.hypot(down);
    let degrees = down.atan2(right).to_degrees();

    let is_diagonal = from.row != to.row && from.col != to.col;
    let bend = if is_diagonal { DIAGONAL_BEND } else { BEND };
    // Along a diagonal, the values on it and beside it take turns, and the number goes between two of them.
    let number_at = if is_diagonal {
        length / 2.0 - SIDE * std::f64::consts::SQRT_2 / 4.0
    } else {
        length / 2.0
    };
    let (start, end) = (CLEARANCE / 2.0, length - CLEARANCE / 2.0);
    let (first_pull, second_pull) = (start + CLEARANCE, end - CLEARANCE);
    let curve = format!(
        "M{start} -{CLEARANCE}C{first_pull} -{bend} {second_pull:.1} -{bend} {end:.1} -{CLEARANCE}"
    );
    let apex = (CLEARANCE + 3.0 * bend) / 4.0;
    html! {
        g transform=(format!("translate({x} {y}) rotate({degrees:.0})")) {
            path.jump d=(curve) {}
            path.tip d=(format!("M{end:.1} -{CLEARANCE}m2 2l-10 -3l6 -7z")) {}
            g transform=(format!("translate({number_at:.1} -{apex}) rotate({:.0})", -degrees)) {
                circle.count r="7" {}
                text.count { (number) }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_cell_and_each_jump_is_drawn() {
        let picture = draw(&Grid::sample()).into_string();
        assert_eq!(picture.matches("<rect").count(), 20);
        assert_eq!(picture.matches("class=\"jump\"").count(), 4);
    }
}
