//! Turns a grid into an entry for the corpus: `cargo run --example fuzz_bytes < grid.in > corpus/differential/name`.

use std::error::Error;
use std::io::{self, Read, Write};

fn main() -> Result<(), Box<dyn Error>> {
    let mut text = Vec::new();
    io::stdin().read_to_end(&mut text)?;
    let bytes = devilcity::Grid::parse(&text)?
        .to_fuzz_bytes()
        .ok_or("the grid is past the contest's limits")?;
    Ok(io::stdout().write_all(&bytes)?)
}
