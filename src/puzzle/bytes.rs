//! Grids as a fuzzer's bytes: a header of three, then one byte for each cell.

use arbitrary::{Arbitrary, Result, Unstructured};

use super::grid::Grid;

/// The longest side that each third byte allows. Small grids are the most frequent, as they run the fastest.
const SIDE_LIMITS: [u8; 4] = [100, 8, 20, 100];

/// The largest value for a shape: on small ones most jumps must fit, or nearly every grid would be `NEVER`.
fn value_limit(cols: usize, rows: usize, scale: u8) -> u8 {
    let fitting = if scale == 0 {
        usize::MAX
    } else {
        cols.max(rows).div_ceil(2) + 1
    };
    fitting.min(Grid::CONTEST_VALUE.into()) as u8
}

/// Any contest grid. Past the three-byte header one byte is one cell, and cells past the last byte hold 1.
impl<'a> Arbitrary<'a> for Grid {
    fn arbitrary(bytes: &mut Unstructured<'a>) -> Result<Self> {
        let grid = Self::from_fuzz_corner(
            bytes.peek_bytes(bytes.len()).unwrap_or_default(),
            usize::MAX,
            usize::MAX,
        );
        bytes.bytes(bytes.len().min(3 + grid.cells()))?;
        Ok(grid)
    }

    fn size_hint(_depth: usize) -> (usize, Option<usize>) {
        (0, Some(3 + Self::CONTEST_SIDE * Self::CONTEST_SIDE))
    }
}

impl Grid {
    /// The top-left corner of the grid that these bytes stand for.
    pub(crate) fn from_fuzz_corner(bytes: &[u8], most_cols: usize, most_rows: usize) -> Self {
        let byte = |place: usize| bytes.get(place).copied().unwrap_or(0);
        let scale = byte(2) % 4;
        let [cols, rows] =
            [0, 1].map(|place| usize::from(byte(place) % SIDE_LIMITS[usize::from(scale)]) + 1);
        let limit = value_limit(cols, rows, scale);
        Self::from_fn(cols.min(most_cols), rows.min(most_rows), |cell| {
            byte(3 + cell.row * cols + cell.col) % limit + 1
        })
    }

    /// The bytes from which `Arbitrary` makes this grid, or `None` outside the contest's limits.
    pub fn to_fuzz_bytes(&self) -> Option<Vec<u8>> {
        let fits = self.cols().max(self.rows()) <= Self::CONTEST_SIDE
            && self.largest_value() <= Self::CONTEST_VALUE;
        let header = [(self.cols() - 1) as u8, (self.rows() - 1) as u8, 0];
        fits.then(|| {
            header
                .into_iter()
                .chain(self.values().iter().map(|value| value - 1))
                .collect()
        })
    }
}

#[cfg(test)]
mod tests {
    use rand_chacha::ChaCha8Rng;
    use rand_chacha::rand_core::{Rng, SeedableRng};

    use super::*;

    fn decode(bytes: &[u8]) -> Grid {
        Grid::arbitrary(&mut Unstructured::new(bytes)).unwrap()
    }

    #[test]
    fn one_byte_is_one_cell_and_the_encoder_is_the_inverse() {
        let mut random = ChaCha8Rng::seed_from_u64(1);
        for _ in 0..40 {
            let mut bytes = vec![0; 10_003];
            random.fill_bytes(&mut bytes);
            let grid = decode(&bytes);
            assert_eq!(decode(&grid.to_fuzz_bytes().unwrap()), grid);
            let cell = grid.cells() / 2;
            bytes[3 + cell] ^= 1;
            let changed = decode(&bytes);
            let differing: Vec<usize> = (0..grid.cells())
                .filter(|&i| grid.values()[i] != changed.values()[i])
                .collect();
            assert_eq!(differing, [cell]);
        }
    }

    #[test]
    fn only_contest_grids_have_bytes() {
        let largest = Grid::new(100, 100, vec![13; 10_000])
            .unwrap()
            .to_fuzz_bytes();
        assert_eq!(
            <Grid as Arbitrary>::size_hint(0),
            (0, largest.map(|bytes| bytes.len()))
        );
        assert_eq!(Grid::new(1, 1, vec![14]).unwrap().to_fuzz_bytes(), None);
        assert_eq!(
            Grid::new(101, 1, vec![1; 101]).unwrap().to_fuzz_bytes(),
            None
        );
    }

    #[test]
    fn stored_bytes_keep_their_meaning() {
        assert_eq!(decode(&[]).to_string(), "1 1\n1\n");
        assert_eq!(
            decode(&[102, 1, 0, 12, 13, 255]).to_string(),
            "3 2\n13 1 9\n1 1 1\n"
        );
        assert_eq!(
            decode(&[12, 8, 5, 0, 1, 2, 3, 4]).to_string(),
            "5 1\n1 2 3 4 1\n"
        );
        assert_eq!(
            decode(&[23, 20, 2, 2, 3, 4, 5]).to_string(),
            "4 1\n3 1 2 3\n"
        );
    }
}
