//! The committed corpus and seeded random bytes, through the fuzz targets' own checks.

use std::fs;

use devilcity::bugs::Bug;
use devilcity::fuzz_checks as checks;
use devilcity::generate::{Generator, Request};
use devilcity::{Answer, Grid};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

fn corpus(target: &str) -> Vec<Vec<u8>> {
    let folder = fs::read_dir(format!("{}/corpus/{target}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let entries: Vec<Vec<u8>> = folder
        .map(|entry| fs::read(entry.unwrap().path()).unwrap())
        .collect();
    assert!(
        entries.len() >= 10,
        "the corpus of {target} is nearly empty"
    );
    entries
}

fn random_inputs(count: u64, length: usize) -> impl Iterator<Item = Vec<u8>> {
    (0..count).map(move |seed| {
        let mut bytes = vec![0; length];
        ChaCha8Rng::seed_from_u64(seed).fill_bytes(&mut bytes);
        bytes
    })
}

#[test]
fn every_target_passes_its_corpus_and_random_bytes() {
    type Check = fn(&[u8]);
    let targets: [(&str, Check, usize); 6] = [
        (
            "differential",
            |bytes| {
                drop(checks::differential(
                    &checks::decode(bytes),
                    &devilcity::solve,
                ))
            },
            10_003,
        ),
        ("invariants", checks::invariants, 10_003),
        ("parse", checks::parse, 12),
        ("generate", checks::generate, 200),
        ("shrink", checks::shrink, 500),
        ("testset", checks::testset, 600),
    ];
    for (target, check, length) in targets {
        corpus(target)
            .into_iter()
            .chain(random_inputs(400, length))
            .for_each(|bytes| check(&bytes));
    }
}

#[test]
fn the_corpus_catches_every_bug() {
    let grids: Vec<Grid> = corpus("differential")
        .iter()
        .map(|bytes| checks::decode(bytes))
        .collect();
    for bug in Bug::all() {
        assert!(
            grids.iter().any(|grid| bug.is_caught_by(grid)),
            "{}",
            bug.name()
        );
    }
}

#[test]
fn random_bytes_make_useful_grids() {
    for length in [64, 1024, 10_003] {
        let grids: Vec<Grid> = random_inputs(2000, length)
            .map(|bytes| checks::decode(&bytes))
            .collect();
        let reachable = grids
            .iter()
            .filter(|grid| devilcity::solve(grid) != Answer::Never)
            .count();
        let oblong = grids
            .iter()
            .filter(|grid| grid.cols() != grid.rows())
            .count();
        println!("{length} bytes: {reachable} of 2000 reach the exit, {oblong} are not square");
        assert!(3 * reachable >= grids.len() && 2 * oblong >= grids.len());
    }
}

#[test]
fn random_bytes_make_valid_requests() {
    for bytes in random_inputs(200, 32) {
        let request: Request = arbitrary::Unstructured::new(&bytes).arbitrary().unwrap();
        Generator::new(request, "").unwrap();
    }
}
