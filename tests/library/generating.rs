use std::collections::HashSet;

use devilcity::Answer;
use devilcity::bugs::Bug;
use devilcity::generate::{Case, GenerateError, Generator, Goal, Request};
use devilcity::solve::bfs;
use rand_chacha::rand_core::SeedableRng;

use crate::{confirmed, lowest_answer, meets, shape};

fn cases(request: Request, count: u64) -> Vec<Case> {
    let generator = Generator::new(request, "many").unwrap();
    (1..=count)
        .map(|number| generator.case(number).unwrap())
        .collect()
}

#[test]
fn exact_answers_on_the_contests_shape() {
    meets(
        100,
        100,
        &shape(100, 100),
        (11..=20).chain((21..=7000).step_by(499)),
        1,
    );
}

#[test]
fn every_answer_up_to_a_fifth_of_the_cells_on_other_shapes() {
    for (cols, rows) in [
        (100, 1),
        (1, 100),
        (100, 2),
        (3, 100),
        (100, 10),
        (7, 7),
        (14, 14),
        (15, 15),
        (9, 31),
    ] {
        let request = shape(cols, rows);
        meets(
            cols,
            rows,
            &request,
            lowest_answer(&request)..=(cols * rows / 5) as u32,
            2,
        );
    }
}

#[test]
fn exact_answers_where_the_forecast_is_in_a_hurry() {
    for (cols, rows, values) in [(101, 101, 1..=13), (190, 110, 1..=13), (105, 130, 5..=9)] {
        let request = shape(cols, rows).values(values);
        let lowest = lowest_answer(&request);
        meets(
            cols,
            rows,
            &request,
            (lowest..lowest + 12).chain((100..2000).step_by(311)),
            2,
        );
    }
}

#[test]
fn narrowed_values_are_kept_to() {
    for values in [1..=3, 5..=9, 1..=2, 10..=13, 2..=200] {
        let request = shape(50, 40).values(values);
        meets(
            50,
            40,
            &request,
            (lowest_answer(&request)..150).step_by(9),
            3,
        );
    }
}

#[test]
fn tiny_shapes_have_exactly_the_known_answers() {
    let odd = |most: u32| (1..=most).step_by(2).collect::<Vec<u32>>();
    let known = [
        (1, 1, vec![0]),
        (2, 1, odd(1)),
        (3, 1, odd(1)),
        (2, 2, odd(1)),
        (5, 1, odd(3)),
        (1, 6, odd(5)),
        (8, 1, odd(9)),
        (3, 2, vec![2]),
        (4, 2, (2..=4).collect()),
        (5, 2, (2..=7).collect()),
        (2, 6, (2..=10).collect()),
        (3, 3, vec![1, 3, 4]),
        (4, 3, (2..=7).collect()),
    ];
    for (cols, rows, answers) in known {
        for answer in 0..=2 * (cols * rows) as u32 {
            match confirmed(&shape(cols, rows), Goal::exactly(answer), 4) {
                Ok(_) => assert!(answers.contains(&answer)),
                Err(error) => assert!(
                    matches!(error, GenerateError::Impossible(_)) && !answers.contains(&answer),
                    "{cols}×{rows} {answer}"
                ),
            }
        }
        assert_eq!(
            confirmed(&shape(cols, rows), Goal::Longest, 4)
                .unwrap()
                .answer
                .jumps()
                .as_ref(),
            answers.last()
        );
        assert_eq!(
            confirmed(&shape(cols, rows), Goal::Never, 4).is_ok(),
            cols * rows > 1
        );
    }
}

#[test]
fn refusals_state_their_proof() {
    let refusals = [
        (
            shape(100, 100),
            Goal::exactly(10),
            "a 100×100 grid with values 1..13 needs 11 or more jumps",
        ),
        (shape(100, 100), Goal::exactly(19_998), "above 19997"),
        (shape(100, 1), Goal::exactly(50), "every answer is odd"),
        (shape(9, 9), Goal::exactly(2), "on a square"),
        (
            shape(4, 4).values(5..=9),
            Goal::Reachable,
            "no jumps of the allowed lengths",
        ),
        (
            shape(100, 100).values(13..=13),
            Goal::Longest,
            "only one 100×100 grid with the value 13, and its answer is NEVER",
        ),
        (
            shape(3, 3),
            Goal::exactly(5),
            "can only have the answers 1, 3, 4, NEVER",
        ),
        (shape(1, 1), Goal::Never, "its answer is 0"),
        (
            Request::contest().cols(60..=100),
            Goal::exactly(3),
            "each shape of 60..100 columns and 1..100 rows is ruled out",
        ),
    ];
    for (request, goal, proof) in refusals {
        let error = confirmed(&request, goal, 5).unwrap_err();
        assert!(
            matches!(&error, GenerateError::Impossible(text) if text.contains(proof)),
            "{error}"
        );
    }
}

#[test]
fn a_miss_gives_the_nearest_answer() {
    let error = confirmed(&shape(20, 20).effort(0.01), Goal::exactly(700), 6).unwrap_err();
    assert!(
        matches!(
            error,
            GenerateError::NotFound {
                nearest: Some(Answer::Jumps(400..700)),
                ..
            }
        ),
        "{error}"
    );
}

#[test]
fn invalid_requests_are_refused_at_once() {
    let (low, high) = (3, 9);
    let full = Request::default;
    for request in [
        shape(2001, 1),
        shape(1, 0),
        full().values(0..=3),
        full().cols(high..=low),
        full().effort(f64::NAN),
        full().goal(Goal::Jumps(high as u32..=1)),
    ] {
        assert!(matches!(
            Generator::new(request, ""),
            Err(GenerateError::Invalid(_))
        ));
    }
}

#[test]
fn ranges_of_shapes_pick_one_that_can_meet_the_answer() {
    for answer in [0, 1, 2, 3, 9000] {
        assert!(
            confirmed(&Request::contest(), Goal::exactly(answer), 7).is_ok(),
            "{answer}"
        );
    }
}

#[test]
fn a_range_of_answers_is_spread() {
    for request in [shape(60, 60), Request::contest()] {
        let mut quarters = [0; 4];
        for case in cases(request.goal(Goal::Jumps(0..=1999)), 60) {
            quarters[case.answer.jumps().unwrap() as usize / 500] += 1;
        }
        assert!(quarters.iter().all(|&count| count >= 7), "{quarters:?}");
    }
}

#[test]
fn a_range_above_the_cell_count_is_spread_over_ranges_of_shapes_too() {
    let request = shape(10, 10)
        .cols(9..=10)
        .goal(Goal::Jumps(100..=115))
        .effort(0.1);
    let answers: HashSet<Answer> = cases(request, 10)
        .into_iter()
        .map(|case| case.answer)
        .collect();
    assert!(answers.len() >= 5, "{answers:?}");
}

#[test]
fn never_grids_are_mostly_in_reach_and_often_hinge_on_the_direction_rule() {
    let rule = Bug::named("no-direction-rule").unwrap();
    for (cols, rows) in [(100, 100), (100, 1), (2, 100), (6, 5)] {
        let cases = cases(shape(cols, rows).goal(Goal::Never), 30);
        assert!(
            cases
                .iter()
                .all(|case| 2 * bfs::distances(&case.grid).iter().flatten().count() > cols * rows)
        );
        assert!(
            cases
                .iter()
                .filter(|case| rule.is_caught_by(&case.grid))
                .count()
                >= 15,
            "{cols}×{rows}"
        );
    }
}

#[test]
fn seeds_give_different_routes() {
    for answer in [11, 40, 1000] {
        let route = |seed| {
            bfs::route(
                &confirmed(&shape(100, 100), Goal::exactly(answer), seed)
                    .unwrap()
                    .grid,
            )
            .unwrap()
        };
        let cells = |seed| {
            route(seed)
                .replay(
                    &confirmed(&shape(100, 100), Goal::exactly(answer), seed)
                        .unwrap()
                        .grid,
                )
                .unwrap()
        };
        assert_eq!((0..10).map(cells).collect::<HashSet<_>>().len(), 10);
    }
}

#[test]
fn a_callers_generator_can_draw_the_seed() {
    let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(1);
    let [first, second] = [(); 2].map(|()| {
        shape(9, 9)
            .goal(Goal::exactly(20))
            .sample(&mut rng)
            .unwrap()
    });
    assert!(first.answer == Answer::Jumps(20) && first.grid != second.grid);
}

#[test]
fn last_resorts_meet_what_the_methods_miss() {
    for (cols, rows, values, answer) in [(3, 11, 2..=5, 4), (1, 70, 1..=3, 69), (9, 2, 1..=4, 4)] {
        assert!(
            (1..=3).all(|seed| confirmed(
                &shape(cols, rows).values(values.clone()).effort(0.1),
                Goal::exactly(answer),
                seed
            )
            .is_ok()),
            "{cols}×{rows}"
        );
    }
    for request in [
        shape(37, 1).values(5..=6),
        Request::default()
            .cols(519..=1319)
            .rows(1..=6)
            .values(12..=13),
    ] {
        assert!(
            matches!(confirmed(&request, Goal::Reachable, 1), Err(GenerateError::Impossible(proof)) if proof.contains("no such walk"))
        );
    }
}
