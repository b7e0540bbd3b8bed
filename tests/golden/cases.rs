//! Hashes that pin `gen`'s grids. They may never change: users remake stored tests from their seeds.

use devilcity::bugs::Bug;
use devilcity::generate::{Generator, Goal, Request};
use sha2::{Digest, Sha256};

/// One request for each method and each way of choosing among them.
fn requests() -> Vec<(&'static str, Request)> {
    let full = Request::default;
    let shape = |cols, rows| full().shape(cols, rows);
    vec![
        ("uniform", full()),
        ("uniform-ranges", Request::contest().values(3..=255)),
        ("reachable", full().goal(Goal::Reachable)),
        ("reachable-row", shape(100, 1).goal(Goal::Reachable)),
        ("never", full().goal(Goal::Never)),
        ("never-thin", shape(1, 600).goal(Goal::Never)),
        ("lowest", full().goal(Goal::exactly(11))),
        ("stalled", full().goal(Goal::exactly(1000))),
        ("beam", full().goal(Goal::exactly(7000))),
        ("narrow-values", shape(60, 40).values(5..=9).goal(Goal::exactly(900))),
        ("wide-values", shape(300, 200).values(1..=255).goal(Goal::exactly(5000))),
        ("row", shape(100, 1).goal(Goal::exactly(151))),
        ("enumerated", shape(4, 4).goal(Goal::exactly(11))),
        ("answer-range", shape(30, 20).goal(Goal::Jumps(0..=5000)).effort(0.05)),
        ("shape-ranges", Request::contest().goal(Goal::Jumps(1..=3000))),
        ("rare-shape", Request::contest().goal(Goal::exactly(0))),
        ("longest-tiny", shape(4, 3).goal(Goal::Longest)),
        ("longest", shape(24, 30).goal(Goal::Longest).effort(0.05)),
    ]
}

/// Lines of a name and the hash of its first three cases.
pub fn table(jobs: usize) -> String {
    let line = |name: &str, case: &dyn Fn(u64) -> String| {
        let hash = Sha256::digest((1..=3).map(case).collect::<String>());
        format!("{name} {}\n", hash[..8].iter().map(|byte| format!("{byte:02x}")).collect::<String>())
    };
    let plain = requests().into_iter().map(|(name, request)| {
        let generator = Generator::new(request, "golden 种子").unwrap().jobs(jobs);
        line(name, &|number| generator.case(number).unwrap().grid.to_string())
    });
    let traps = Bug::all()
        .iter()
        .map(|bug| line(bug.name(), &|number| bug.trap(&Request::contest(), "1", number).unwrap().grid.to_string()));
    plain.chain(traps).collect()
}

pub const PINNED: &str = include_str!("hashes.txt");
