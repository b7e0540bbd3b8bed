//! Hashes that pin `gen`'s grids. They may never change: users remake stored tests from their seeds.

use devilcity::bugs::Bug;
use devilcity::generate::{Case, GenerateError, Generator, Goal, Request};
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
        ("broad", shape(260, 200).goal(Goal::exactly(10_000))),
        ("row", shape(100, 1).goal(Goal::exactly(151))),
        ("enumerated", shape(4, 4).goal(Goal::exactly(11))),
        ("answer-range", shape(30, 20).goal(Goal::Jumps(0..=5000)).effort(0.05)),
        ("shape-ranges", Request::contest().goal(Goal::Jumps(1..=3000))),
        ("rare-shape", Request::contest().goal(Goal::exactly(0))),
        ("longest-tiny", shape(4, 3).goal(Goal::Longest)),
        ("longest", shape(24, 30).goal(Goal::Longest).effort(0.05)),
        ("longest-small", shape(5, 5).goal(Goal::Longest).effort(0.05)),
        ("longest-ranges", full().cols(8..=12).rows(8..=12).goal(Goal::Longest).effort(0.05)),
        ("just-past-tiny", shape(5, 4).goal(Goal::exactly(12))),
        ("dense-ranges", full().cols(1..=10).rows(1..=10).goal(Goal::Jumps(50..=100))),
        ("above-cells", full().cols(9..=10).rows(10..=10).goal(Goal::Jumps(100..=115)).effort(0.1)),
    ]
}

/// A grid, or nothing for a refusal, whose words may change.
fn text(case: Result<Case, GenerateError>) -> String {
    case.map(|case| case.grid.to_string()).unwrap_or_default()
}

/// Small requests of every kind, half of them traps. They reach the retries and fallbacks that a list would miss.
fn mixed(number: u64, jobs: usize) -> String {
    let bytes = Sha256::digest(number.to_le_bytes());
    let side = |at: usize| {
        let least = usize::from(bytes[at] % [6, 14, 40][usize::from(bytes[0] % 3)]) + 1;
        least..=least + usize::from(bytes[at + 1].saturating_sub(128) % 8)
    };
    let lowest = 1 + bytes[5].saturating_sub(192) % 4;
    let values = lowest..=lowest + if bytes[6] < 128 { 12 } else { 1 + bytes[6] % 20 };
    let jumps = (side(1).end() * side(3).end()) as u32 * u32::from(bytes[7]).pow(2) / 60_000 + 3;
    let goals = [Goal::Any, Goal::Reachable, Goal::Never, Goal::Longest, Goal::exactly(jumps)];
    let goal = goals.get(usize::from(bytes[8] % 7)).cloned().unwrap_or(Goal::Jumps(jumps..=2 * jumps));
    let request = Request::default().cols(side(1)).rows(side(3)).values(values).goal(goal).effort(0.005);
    match bytes[9] % 2 {
        0 => text(Generator::new(request, "mixed").unwrap().jobs(jobs).case(number)),
        _ => text(Bug::all()[usize::from(bytes[10]) % PINNED_BUGS].trap(&request, "mixed", number)),
    }
}

/// Bugs may be added to the end of the catalogue without moving the mixed requests.
const PINNED_BUGS: usize = 42;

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
    let trap = |name: &str, request: Request, first: u64| {
        let case = |number| Bug::named(name).unwrap().trap(&request, "1", first + number).unwrap().grid.to_string();
        line(&format!("{name}-from-{first}"), &case)
    };
    let others = [
        trap("no-direction-rule", Request::contest().goal(Goal::Reachable), 10),
        trap("small-queue", Request::contest(), 16),
        trap("byte-distances", Request::default().shape(800, 3).values(1..=2), 10),
        line("exact-seed-and-high-number", &|number| {
            text(Generator::new(Request::contest(), " 01\n").unwrap().case(number << 40))
        }),
    ];
    let mixes = (0..8).map(|group| {
        line(&format!("mixed-{group}"), &|third| (0..25).map(|i| mixed(group * 1000 + third * 100 + i, jobs)).collect())
    });
    plain.chain(traps).chain(others).chain(mixes).collect()
}

pub const PINNED: &str = include_str!("hashes.txt");
