//! How far the generator reaches at the default effort. These take minutes, so only `.ci/full` runs them.

use devilcity::generate::{GenerateError, Goal};

use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::{confirmed, lowest_answer, meets, shape, stored};

/// About `count` answers from `low` to `high`, both included.
fn spread(low: u32, high: u32, count: u32) -> impl Iterator<Item = u32> {
    (low..high)
        .step_by(((high - low) / count).max(1) as usize)
        .chain([high])
}

#[test]
#[ignore = "slow"]
fn sweep_every_answer_to_7000_on_three_seeds() {
    (1..=3).for_each(|seed| meets(100, 100, &shape(100, 100), spread(11, 7000, 200), seed));
}

#[test]
#[ignore = "slow"]
fn sweep_longest_beats_the_stored_records_and_nine_tenths_of_it_is_met_exactly() {
    // Shapes with no stored record must reach one jump for each cell.
    let records = stored("long")
        .into_iter()
        .map(|(_, grid, answer)| (grid.cols(), grid.rows(), answer.parse().unwrap()));
    for (cols, rows, record) in records.chain([
        (7, 6, 7 * 6),
        (37, 61, 37 * 61),
        (20, 3, 20 * 3),
        (33, 1, 33),
    ]) {
        let longest = confirmed(&shape(cols, rows), Goal::Longest, 1)
            .unwrap()
            .answer
            .jumps()
            .unwrap();
        assert!(
            longest >= record && (cols * rows < 10_000 || longest >= 10_000),
            "{cols}×{rows}: {longest}"
        );
        for (cols, rows) in [(cols, rows), (rows, cols)] {
            let request = shape(cols, rows);
            meets(
                cols,
                rows,
                &request,
                spread(lowest_answer(&request), longest * 9 / 10, 60),
                1,
            );
        }
    }
}

#[test]
#[ignore = "slow"]
fn sweep_tiny_shapes_are_settled_completely() {
    let shapes = (1..=14).flat_map(|cols| (1..=14 / cols).map(move |rows| (cols, rows)));
    for (cols, rows) in shapes.chain([(5, 3), (3, 5), (4, 4)]) {
        let settled = |answer| match confirmed(&shape(cols, rows), Goal::exactly(answer), 1) {
            Err(GenerateError::Impossible(_)) => false,
            other => other
                .map(|_| true)
                .unwrap_or_else(|error| panic!("{cols}×{rows} {answer}: {error}")),
        };
        let possible: Vec<u32> = (0..=2 * (cols * rows) as u32)
            .filter(|&answer| settled(answer))
            .collect();
        match (cols.max(rows), cols.min(rows)) {
            (12, 1) => assert!(possible.into_iter().eq((1..=17).step_by(2))),
            (5, 3) => assert!(possible.into_iter().eq(2..=11)),
            (4, 4) => assert!(possible.into_iter().eq([1].into_iter().chain(3..=11))),
            _ => {}
        }
    }
}

#[test]
#[ignore = "slow"]
fn sweep_large_variants() {
    meets(1000, 1000, &shape(1000, 1000), [100_000].into_iter(), 1);
    meets(
        2000,
        700,
        &shape(2000, 700).values(1..=255),
        [50, 20_000].into_iter(),
        1,
    );
    meets(2000, 1, &shape(2000, 1), [3001].into_iter(), 1);
}

#[test]
#[ignore = "slow"]
fn sweep_the_answers_of_uniform_grids_are_met() {
    let mut random = rand_chacha::ChaCha8Rng::seed_from_u64(1);
    let mut up_to = |most: usize| 1 + random.next_u32() as usize % most;
    let mut missed = Vec::new();
    for number in 0..10_000 {
        let [cols, rows] = [(); 2]
            .map(|()| [1, 3, 12, 12, 40, 100][up_to(6) - 1])
            .map(&mut up_to);
        let (lowest, spread) = (
            if up_to(2) == 1 { 1 } else { up_to(6) as u8 },
            [2, 4, 13][up_to(3) - 1],
        );
        let request = shape(cols, rows).values(lowest..=lowest + up_to(spread) as u8 - 1);
        let answer = confirmed(&request, Goal::Any, number).unwrap().answer;
        missed.extend(
            confirmed(
                &request,
                answer.jumps().map_or(Goal::Never, Goal::exactly),
                "other",
            )
            .err()
            .map(|error| format!("{request:?} {answer}: {error}")),
        );
    }
    println!("{} of 10,000 were missed: {missed:#?}", missed.len());
    assert!(missed.len() <= 10 && missed.iter().all(|miss| !miss.contains("exists")));
}

#[test]
#[ignore = "slow"]
fn sweep_the_answers_of_large_uniform_grids_are_met() {
    for (side, highest, answer) in [
        (1000, 2, 713),
        (1500, 13, 193),
        (2000, 13, 258),
        (300, 3, 3000),
    ] {
        meets(
            side,
            side,
            &shape(side, side).values(1..=highest),
            [answer].into_iter(),
            1,
        );
    }
}

#[test]
#[ignore = "slow"]
fn sweep_a_seed_whose_first_search_stalls_still_reaches_the_longest_answers() {
    confirmed(&shape(100, 100), Goal::exactly(12_101), "kept").unwrap();
}
