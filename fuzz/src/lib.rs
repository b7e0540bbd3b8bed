//! What the fuzz targets share.

pub mod feedback;
pub mod mutator;
// The checks live with the tests, which replay the corpus through them.
#[path = "../../tests/corpus/oracles.rs"]
pub mod oracles;
mod thinning;
