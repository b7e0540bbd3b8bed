use std::fmt;

/// A place in a grid, counted from 0 at the top left. It is displayed counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// The row, from the top.
    pub row: usize,
    /// The column, from the left.
    pub col: usize,
}

impl Cell {
    pub(crate) const START: Self = Self { row: 0, col: 0 };
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {}", self.row + 1, self.col + 1)
    }
}

/// Why some values do not make a [`Grid`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GridError {
    /// A side is 0 or longer than [`Grid::MAX_SIDE`].
    #[error("a side of {0} is outside 1..{max}", max = Grid::MAX_SIDE)]
    Side(usize),
    /// There is not exactly one value for each cell.
    #[error("the grid has {cells} cells but {values} values")]
    #[non_exhaustive]
    Count {
        /// Columns times rows.
        cells: usize,
        /// How many values were given.
        values: usize,
    },
    /// A cell holds 0.
    #[error("the value at {0} is 0, and values start at 1")]
    Zero(Cell),
}

/// One input of the puzzle. `Display` writes the judge's format, and `FromStr` reads it.
///
/// ```
/// use devilcity::{Answer, Grid};
///
/// let grid = Grid::new(3, 1, vec![2, 9, 9])?;
/// assert_eq!(grid.to_string(), "3 1\n2 9 9\n");
/// assert_eq!(devilcity::solve(&grid), Answer::Jumps(1));
/// # Ok::<(), devilcity::GridError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Grid {
    cols: usize,
    rows: usize,
    values: Vec<u8>,
}

impl Grid {
    /// The longest side that devilcity handles.
    pub const MAX_SIDE: usize = 2000;
    /// The longest side in the contest.
    pub const CONTEST_SIDE: usize = 100;
    /// The largest value in the contest.
    pub const CONTEST_VALUE: u8 = 13;

    /// Makes a grid from its values, row after row.
    pub fn new(cols: usize, rows: usize, values: Vec<u8>) -> Result<Self, GridError> {
        if let Some(side) = [cols, rows]
            .into_iter()
            .find(|side| !(1..=Self::MAX_SIDE).contains(side))
        {
            return Err(GridError::Side(side));
        }
        if values.len() != cols * rows {
            return Err(GridError::Count {
                cells: cols * rows,
                values: values.len(),
            });
        }
        let grid = Self { cols, rows, values };
        match grid.values.iter().position(|&value| value == 0) {
            Some(index) => Err(GridError::Zero(grid.cell(index))),
            None => Ok(grid),
        }
    }

    /// For callers whose sides and values are valid by construction.
    pub(crate) fn from_values(cols: usize, rows: usize, values: Vec<u8>) -> Self {
        debug_assert!(values.len() == cols * rows && !values.is_empty() && !values.contains(&0));
        Self { cols, rows, values }
    }

    pub(crate) fn from_fn(cols: usize, rows: usize, mut value: impl FnMut(Cell) -> u8) -> Self {
        let mut values = Vec::with_capacity(cols * rows);
        for row in 0..rows {
            values.extend((0..cols).map(|col| value(Cell { row, col })));
        }
        Self::from_values(cols, rows, values)
    }

    /// The sample from the problem's statement, whose answer is 4.
    #[cfg(any(test, feature = "testset"))]
    pub(crate) fn sample() -> Self {
        Self {
            cols: 5,
            rows: 4,
            values: vec![3, 3, 6, 7, 11, 3, 2, 1, 1, 3, 3, 2, 2, 1, 1, 2, 1, 2, 2, 1],
        }
    }

    /// The number of columns: the first number of the header.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// The number of rows: the second number of the header.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// All values, row after row.
    pub fn values(&self) -> &[u8] {
        &self.values
    }

    /// The value of a cell, or `None` outside the grid.
    pub fn get(&self, cell: Cell) -> Option<u8> {
        (cell.row < self.rows && cell.col < self.cols).then(|| self.at(cell))
    }

    /// The bottom-right cell.
    pub fn exit(&self) -> Cell {
        Cell {
            row: self.rows - 1,
            col: self.cols - 1,
        }
    }

    /// The grid with rows and columns swapped, which has the same answer.
    #[must_use]
    pub fn transposed(&self) -> Self {
        Self::from_fn(self.rows, self.cols, |cell| {
            self.at(Cell {
                row: cell.col,
                col: cell.row,
            })
        })
    }

    pub(crate) fn cells(&self) -> usize {
        self.values.len()
    }

    pub(crate) fn index(&self, cell: Cell) -> usize {
        cell.row * self.cols + cell.col
    }

    pub(crate) fn cell(&self, index: usize) -> Cell {
        Cell {
            row: index / self.cols,
            col: index % self.cols,
        }
    }

    pub(crate) fn at(&self, cell: Cell) -> u8 {
        self.values[self.index(cell)]
    }

    pub(crate) fn set(&mut self, index: usize, value: u8) {
        debug_assert!(value > 0);
        self.values[index] = value;
    }

    pub(crate) fn largest_value(&self) -> u8 {
        self.values.iter().copied().fold(1, u8::max)
    }

    /// Such as `5×4`: columns, then rows.
    #[cfg(any(test, feature = "cli"))]
    pub(crate) fn shape_text(&self) -> String {
        format!("{}×{}", self.cols, self.rows)
    }

    /// The judge's format.
    pub(super) fn to_bytes_with(&self, rows_first: bool) -> Vec<u8> {
        let (first, second) = if rows_first {
            (self.rows, self.cols)
        } else {
            (self.cols, self.rows)
        };
        let mut text = format!("{first} {second}\n").into_bytes();
        let mut end = text.len();
        text.resize(end + 4 * self.cells(), 0);
        for row in self.values.chunks(self.cols) {
            for &value in row {
                // Four bytes are always copied, so no branch depends on the number of digits.
                let (digits, length) = SPELLINGS[usize::from(value)];
                text[end..end + 4].copy_from_slice(&digits);
                end += usize::from(length);
            }
            text[end - 1] = b'\n';
        }
        text.truncate(end);
        text
    }
}

/// Each value's digits and a space, with the length of the two.
const SPELLINGS: [([u8; 4], u8); 256] = {
    let mut table = [([b' '; 4], 0); 256];
    let mut value = 1;
    while value < 256 {
        let length = usize::ilog10(value) as usize + 1;
        let (mut rest, mut place) = (value, length);
        while place > 0 {
            place -= 1;
            table[value].0[place] = b'0' + (rest % 10) as u8;
            rest /= 10;
        }
        table[value].1 = length as u8 + 1;
        value += 1;
    }
    table
};

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&String::from_utf8_lossy(&self.to_bytes_with(false)))
    }
}

/// The judge's format, so that a failed assertion or a fuzzer's crash can be pasted into a file.
impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn new_names_what_is_wrong() {
        assert_eq!(Grid::new(0, 1, vec![]), Err(GridError::Side(0)));
        assert_eq!(
            Grid::new(1, usize::MAX, vec![]),
            Err(GridError::Side(usize::MAX))
        );
        assert_eq!(
            Grid::new(2, 3, vec![1]),
            Err(GridError::Count {
                cells: 6,
                values: 1
            })
        );
        let zero = Grid::new(3, 2, vec![1, 1, 1, 1, 1, 0]).unwrap_err();
        assert_eq!(
            zero.to_string(),
            "the value at row 2, column 3 is 0, and values start at 1"
        );
    }

    #[test]
    fn every_value_is_written_in_decimal() {
        let grid = Grid::new(255, 1, (1..=255).collect()).unwrap();
        let words: Vec<String> = (1..=255).map(|value: u8| value.to_string()).collect();
        assert_eq!(grid.to_string(), format!("255 1\n{}\n", words.join(" ")));
        assert_eq!(format!("{grid:?}"), grid.to_string());
        assert_eq!(grid.largest_value(), 255);
    }

    #[test]
    fn cells_are_addressed_by_row_and_column() {
        let mut grid = Grid::sample();
        assert_eq!(grid.shape_text(), "5×4");
        assert_eq!(grid.get(Cell { row: 0, col: 4 }), Some(11));
        assert_eq!(grid.get(Cell { row: 0, col: 5 }), None);
        assert_eq!(grid.get(Cell { row: 4, col: 0 }), None);
        assert_eq!(grid.transposed().get(Cell { row: 4, col: 0 }), Some(11));
        grid.set(5, 9);
        assert_eq!(grid.get(Cell { row: 1, col: 0 }), Some(9));
    }
}
