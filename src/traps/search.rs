//! One breadth-first search, as contestants write it, that takes any mix of mistakes.

use std::borrow::Cow;

use super::mistake::{DirectionOrder, Marks, Mistake};
use crate::{Answer, Direction, Grid};

/// The direction of the start, which has none.
const NO_WAY: u8 = 8;

const DIAGONALS: u8 = 0b1010_1010;

pub(super) struct SearchEnd {
    pub answer: Answer,
    /// How many states were queued.
    pub states: u32,
}

/// The mistakes that change the search itself. Sets of directions are masks.
#[derive(Default, PartialEq)]
struct Rules {
    column_bound: u8,
    row_bound: u8,
    missing: u8,
    lost: u8,
    loses_exit: bool,
    start_bans: u8,
    wraps_rows: bool,
    overshoots: bool,
    short_jumps: bool,
    repeats_allowed: bool,
    no_going_back: bool,
    counts_states: bool,
    marks: Marks,
}

fn bit(direction: Direction) -> u8 {
    1 << direction as u8
}

impl Rules {
    fn new(mistakes: &[Mistake]) -> Self {
        let mut rules = Self::default();
        for &mistake in mistakes {
            match mistake {
                Mistake::ColumnBound(direction) => rules.column_bound |= bit(direction),
                Mistake::RowBound(direction) => rules.row_bound |= bit(direction),
                Mistake::Missing(direction) => rules.missing |= bit(direction),
                Mistake::NoDiagonals => rules.missing |= DIAGONALS,
                Mistake::Lost(side) => rules.lost |= bit(side),
                Mistake::LostWithExit(side) => {
                    rules.lost |= bit(side);
                    rules.loses_exit = true;
                }
                Mistake::StartBans(direction) => rules.start_bans |= bit(direction),
                Mistake::WrapsRows => rules.wraps_rows = true,
                Mistake::Overshoots => rules.overshoots = true,
                Mistake::ShortJumps => rules.short_jumps = true,
                Mistake::RepeatsAllowed => rules.repeats_allowed = true,
                Mistake::NoGoingBack => rules.no_going_back = true,
                Mistake::Queue(_) => rules.counts_states = true,
                Mistake::Marks(marks) => rules.marks = marks,
                _ => {}
            }
        }
        rules
    }

    fn ways_after(&self, last: u8) -> u8 {
        if last == NO_WAY {
            return !self.missing & !self.start_bans;
        }
        let repeat = u8::from(!self.repeats_allowed) << last;
        let back = u8::from(self.no_going_back) << (last ^ 4);
        !(self.missing | repeat | back)
    }

    fn landing(
        &self,
        grid: &GridAsRead,
        from: &State,
        direction: Direction,
        length: isize,
    ) -> Option<(isize, isize)> {
        let GridAsRead { cols, rows, .. } = *grid;
        let (down, right) = direction.step();
        let (mut row, mut col) = (
            isize::from(from.row) + down * length,
            isize::from(from.col) + right * length,
        );
        if self.overshoots && row >= rows - 1 && col >= cols - 1 {
            return Some((rows - 1, cols - 1));
        }
        if self.wraps_rows {
            (row, col) = (row + col.div_euclid(cols), col.rem_euclid(cols));
        }
        let outside = !(0..rows).contains(&row) || !(0..cols).contains(&col);
        let miscompared = (self.column_bound & bit(direction) != 0 && col >= rows)
            || (self.row_bound & bit(direction) != 0 && row >= cols);
        let sides = [
            (Direction::Up, row == 0),
            (Direction::Left, col == 0),
            (Direction::Down, row == rows - 1),
            (Direction::Right, col == cols - 1),
        ];
        let lost = self.lost != 0
            && (self.loses_exit || (row, col) != (rows - 1, cols - 1))
            && sides
                .into_iter()
                .any(|(side, on_it)| on_it && self.lost & bit(side) != 0);
        (!outside && !miscompared && !lost).then_some((row, col))
    }
}

/// The grid as the program has read it. It may hold zeros.
struct GridAsRead<'a> {
    cols: isize,
    rows: isize,
    values: Cow<'a, [u8]>,
}

#[derive(Clone, Copy)]
struct State {
    row: i16,
    col: i16,
    way: u8,
    depth: u32,
    parent: u32,
    /// A further ancestor, so that any is found in a logarithmic number of steps.
    leap: u32,
}

pub(super) fn run(mistakes: &[Mistake], grid: &Grid, order: &DirectionOrder) -> SearchEnd {
    let (mut cols, mut rows, mut values) = (
        grid.cols() as isize,
        grid.rows() as isize,
        Cow::from(grid.values()),
    );
    let misread = mistakes
        .iter()
        .any(|mistake| matches!(mistake, Mistake::SwappedSides | Mistake::OneDigit));
    if mistakes.contains(&Mistake::SwappedSides) {
        (cols, rows) = (rows, cols);
    }
    if mistakes.contains(&Mistake::OneDigit) {
        let digits = |&value: &u8| {
            [value / 100, value / 10 % 10, value % 10]
                .into_iter()
                .skip(2 - value.ilog10() as usize)
        };
        values = grid
            .values()
            .iter()
            .flat_map(digits)
            .take(grid.cells())
            .collect();
    }
    let rules = Rules::new(mistakes);
    if grid.cells() == 1 || (rules == Rules::default() && !misread) {
        return SearchEnd {
            answer: crate::solve(grid),
            states: 1,
        };
    }
    search(&rules, &GridAsRead { cols, rows, values }, order)
}

fn search(rules: &Rules, grid: &GridAsRead, order: &DirectionOrder) -> SearchEnd {
    let cells = grid.values.len();
    let mut queue = vec![State {
        row: 0,
        col: 0,
        way: NO_WAY,
        depth: 0,
        parent: 0,
        leap: 0,
    }];
    let mut marks = vec![0_u16; cells];
    // The depths of each cell's first two entries, and the ways by which it has been left.
    let mut depths = vec![[u32::MAX; 2]; cells];
    let mut left = vec![0_u8; cells];
    depths[0][0] = 0;
    let mut head = 0;
    while let Some(&from) = queue.get(head) {
        let here = (isize::from(from.row) * grid.cols + isize::from(from.col)) as usize;
        let mut ways = rules.ways_after(from.way);
        if matches!(rules.marks, Marks::CellAndDirection | Marks::Distance) {
            // Leaving a cell the same way again would only meet marks.
            ways &= !left[here];
            left[here] |= ways;
        }
        let longest = isize::from(grid.values[here]);
        for &direction in order
            .iter()
            .filter(|&&direction| ways & bit(direction) != 0)
        {
            for length in if rules.short_jumps { 1 } else { longest }..longest + 1 {
                let Some((row, col)) = rules.landing(grid, &from, direction, length) else {
                    continue;
                };
                let (to, depth, way) = (
                    (row * grid.cols + col) as usize,
                    from.depth + 1,
                    direction as u8,
                );
                if to == cells - 1 {
                    return SearchEnd {
                        answer: Answer::Jumps(depth),
                        states: queue.len() as u32,
                    };
                }
                let mark = match rules.marks {
                    Marks::ParentDirection => 1 << from.way,
                    Marks::Count => 1 << (marks[to] & 1),
                    _ => 1 << way,
                };
                let on_route = |&depth: &u32| {
                    depth <= from.depth && {
                        let earlier = ancestor(&queue, from, depth);
                        (isize::from(earlier.row), isize::from(earlier.col)) == (row, col)
                    }
                };
                let barred = marks[to] & mark != 0
                    || match rules.marks {
                        Marks::CellAndDirection | Marks::ParentDirection | Marks::Count => false,
                        Marks::Cell => depths[to][0] != u32::MAX,
                        Marks::Distance => depths[to][0] < depth,
                        Marks::Route => {
                            depths[to].iter().any(on_route)
                                || (depths[to][1] < depth && marks[to].count_ones() > 2)
                        }
                    };
                if barred {
                    continue;
                }
                marks[to] |= mark;
                if let Some(free) = depths[to]
                    .iter_mut()
                    .find(|known| **known == depth || **known == u32::MAX)
                {
                    *free = depth;
                }
                let leap = if rules.marks == Marks::Route {
                    leap_from(&queue, head)
                } else {
                    0
                };
                queue.push(State {
                    row: row as i16,
                    col: col as i16,
                    way,
                    depth,
                    parent: head as u32,
                    leap,
                });
            }
        }
        head += 1;
    }
    SearchEnd {
        answer: Answer::Never,
        states: queue.len() as u32,
    }
}

/// The leap of a new child of `parent`: two equal leaps in a row merge into one (skew-binary jump pointers).
fn leap_from(queue: &[State], parent: usize) -> u32 {
    let once = queue[queue[parent].leap as usize];
    let twice = queue[once.leap as usize];
    if queue[parent].depth - once.depth == once.depth - twice.depth {
        once.leap
    } else {
        parent as u32
    }
}

fn ancestor(queue: &[State], mut state: State, depth: u32) -> State {
    while state.depth > depth {
        let far = queue[state.leap as usize];
        state = if far.depth >= depth {
            far
        } else {
            queue[state.parent as usize]
        };
    }
    state
}
