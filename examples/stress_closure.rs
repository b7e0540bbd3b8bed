//! Finds, shrinks and names the mistake in a Rust solver: `cargo run --release --example stress_closure`.

use devilcity::stress::{Stress, StressError};
use devilcity::{Answer, Grid};

/// Right, until the answer outgrows a byte.
fn my_solver(grid: &Grid) -> Answer {
    devilcity::solve(grid)
        .jumps()
        .map(|jumps| u32::from(jumps as u8))
        .into()
}

fn main() -> Result<(), StressError> {
    for fault in Stress::new("any seed").run(&my_solver)?.faults {
        println!("{fault}");
    }
    Ok(())
}
