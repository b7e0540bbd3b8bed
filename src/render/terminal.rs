//! The grid as text. An arrow after a value shows how the route leaves that cell, so colour only adds to it.

use std::fmt::Write;

use anstyle::{AnsiColor, Style};

use crate::solve::bfs;
use crate::{Cell, Direction, Grid};

const ON_ROUTE: Style = AnsiColor::Yellow.on_default().bold();
const FAINT: Style = Style::new().dimmed();

/// Longer routes are not written out.
const SPELLED_JUMPS: usize = 40;

/// The room for a picture, in characters.
#[derive(Clone, Copy)]
pub(crate) struct Window {
    pub width: usize,
    pub height: usize,
}

fn arrow(direction: Direction) -> char {
    ['↑', '↗', '→', '↘', '↓', '↙', '←', '↖'][direction as usize]
}

/// The lines to show of a side: all, or both ends with a gap between, so that the start and the exit stay in view.
fn shown(side: usize, room: usize) -> Vec<Option<usize>> {
    let room = room.max(3);
    if side <= room {
        return (0..side).map(Some).collect();
    }
    (0..room / 2)
        .map(Some)
        .chain([None])
        .chain((side - (room - 1) / 2..side).map(Some))
        .collect()
}

pub(crate) struct Picture {
    /// With ANSI colours.
    pub text: String,
    pub is_cropped: bool,
}

pub(crate) fn draw(grid: &Grid, window: Window) -> Picture {
    let jumps = super::best_jumps(grid);
    let distances = bfs::distances(grid);
    let mut marks = std::collections::HashMap::<Cell, String>::new();
    for &(cell, direction) in jumps.iter().flatten() {
        marks.entry(cell).or_default().push(arrow(direction));
    }
    marks.insert(grid.exit(), if jumps.is_some() { "*" } else { "x" }.into());

    let digits = grid.largest_value().to_string().len();
    let mark_width = marks
        .values()
        .map(|marks| marks.chars().count())
        .max()
        .unwrap_or(1);
    let label_width = grid.rows().to_string().len();
    let value_width = digits.max(grid.cols().to_string().len());
    let cols = shown(
        grid.cols(),
        window.width.saturating_sub(label_width + 1) / (value_width + mark_width + 1),
    );
    let number = |line: Option<usize>| line.map_or("…".into(), |line| (line + 1).to_string());

    let header: String = cols
        .iter()
        .map(|&col| format!(" {:>value_width$}{:mark_width$}", number(col), ""))
        .collect();
    let mut picture = format!(
        "{FAINT}{:label_width$} {}{FAINT:#}\n",
        "",
        header.trim_end()
    );
    for row in shown(grid.rows(), window.height) {
        let _ = write!(picture, "{FAINT}{:>label_width$}│{FAINT:#}", number(row));
        let mut padding = 0;
        for &col in &cols {
            let cell = row.zip(col).map(|(row, col)| Cell { row, col });
            let value = cell.map_or("…".into(), |cell| grid.at(cell).to_string());
            let (style, mark) =
                match cell.map(|cell| (marks.get(&cell), distances[grid.index(cell)])) {
                    Some((Some(mark), _)) => (ON_ROUTE, mark.as_str()),
                    Some((None, Some(_))) => (Style::new(), ""),
                    _ => (FAINT, ""),
                };
            let _ = write!(
                picture,
                "{:padding$} {style}{value:>value_width$}{mark}{style:#}",
                ""
            );
            padding = mark_width - mark.chars().count();
        }
        picture.push('\n');
    }
    Picture {
        text: picture,
        is_cropped: cols.contains(&None) || grid.rows() > window.height.max(3),
    }
}

/// A short best route in one line, as `(row,column)` and arrows.
pub(crate) fn spell_route(grid: &Grid) -> Option<String> {
    let jumps =
        super::best_jumps(grid).filter(|jumps| (1..=SPELLED_JUMPS).contains(&jumps.len()))?;
    let place = |cell: Cell| format!("({},{})", cell.row + 1, cell.col + 1);
    let steps: String = jumps
        .iter()
        .map(|&(cell, direction)| format!("{} {} ", place(cell), arrow(direction)))
        .collect();
    Some(format!("{steps}{}", place(grid.exit())))
}

/// The fewest jumps to each cell, laid out as the grid is.
pub(crate) fn distances(grid: &Grid) -> String {
    let words: Vec<String> = bfs::distances(grid)
        .into_iter()
        .map(|jumps| jumps.map_or("-".into(), |jumps| jumps.to_string()))
        .collect();
    let width = words.iter().map(String::len).max().unwrap_or(0);
    let line = |row: &[String]| {
        row.iter()
            .map(|word| format!("{word:>width$}"))
            .collect::<Vec<_>>()
            .join(" ")
            + "\n"
    };
    words.chunks(grid.cols()).map(line).collect()
}
