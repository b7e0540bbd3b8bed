//! A program that uses every public item of the releases 3e55d69 and 8fe3496, and must go on compiling. It is only added to.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::time::Duration;

use devilcity::bugs::Bug;
use devilcity::generate::{Case, GenerateError, Generator, Goal, Request};
use devilcity::solve::{bfs, dijkstra};
use devilcity::stress::{Fault, Outcome, Report, Stress, StressError, Subject, Verdict};
use devilcity::{Answer, Cell, Direction, Grid, GridError, ParseError, Route, RouteError};

macro_rules! implement {
    ($bounds:tt: $($type:ty),*) => { $(implement!(@one $bounds $type);)* };
    (@one [$($bound:tt)*] $type:ty) => { const _: () = { const fn check<T: $($bound)*>() {} check::<$type>() }; };
}

implement!([Copy + Ord + Hash + Display]: Answer, Cell, Direction);
implement!([Copy + Eq + Hash + Display]: Verdict);
implement!([Clone + Eq + Hash]: Grid, Route, Case);
implement!([Clone + Eq + Display]: Goal, Outcome);
implement!([Clone + Eq + Error]: GridError, ParseError, RouteError, GenerateError);
implement!([Clone + Eq + Default]: Request);
implement!([Clone]: Fault, Report, Stress);
implement!([Display]: Grid, Fault);
implement!([Eq + Hash + Subject]: Bug);
implement!([Error + From<GenerateError> + From<std::io::Error> + Send + Sync]: StressError);
implement!([Debug + Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe]:
    Answer, Cell, Direction, Grid, GridError, ParseError, Route, RouteError, Case, GenerateError, Generator, Goal, Request,
    Bug, Fault, Outcome, Report, Stress, Verdict);
#[cfg(feature = "arbitrary")]
implement!([for<'a> arbitrary::Arbitrary<'a>]: Grid, Request, Goal);

#[test]
fn grids_routes_and_solvers() -> Result<(), Box<dyn Error>> {
    let grid: Grid = Grid::new(2, 1, vec![1_u8, 1])?;
    assert_eq!(
        [
            Grid::parse(b"2 1 1 1")?,
            Grid::validate(b"2 1\n1 1\n")?,
            "1 2 1 1".parse::<Grid>()?.transposed()
        ],
        [(); 3].map(|()| grid.clone())
    );
    assert_eq!(
        (
            grid.cols(),
            grid.rows(),
            grid.values(),
            grid.get(grid.exit())
        ),
        (2_usize, 1_usize, &[1_u8, 1][..], Some(1_u8))
    );
    assert_eq!(
        (Grid::MAX_SIDE, Grid::CONTEST_SIDE, Grid::CONTEST_VALUE),
        (2000_usize, 100_usize, 13_u8)
    );
    #[cfg(feature = "arbitrary")]
    assert_eq!(grid.to_fuzz_bytes(), Some(vec![1, 0, 0, 0, 0]));
    assert!(matches!(Grid::new(0, 1, vec![]), Err(GridError::Side(0))));
    assert!(matches!(
        Grid::new(1, 1, vec![]),
        Err(GridError::Count {
            cells: 1,
            values: 0,
            ..
        })
    ));
    assert!(matches!(
        Grid::new(1, 1, vec![0]),
        Err(GridError::Zero(Cell { row: 0, col: 0 }))
    ));
    assert_eq!(
        Grid::parse(b"\n x").map_err(|error| (error.line(), error.column())),
        Err((2_usize, 2_usize))
    );

    use Direction::{Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};
    assert_eq!(
        (Direction::ALL, Up.step()),
        (
            [Up, UpRight, Right, DownRight, Down, DownLeft, Left, UpLeft],
            (-1_isize, 0_isize)
        )
    );
    let route = Route::new(vec![Right]);
    assert_eq!(
        (route.jumps(), route.replay(&grid)?.len()),
        (&[Right][..], 2)
    );
    assert!(matches!(
        Route::new(vec![Up]).replay(&grid),
        Err(RouteError::Repeats(_) | RouteError::Leaves(1) | RouteError::Misses(_))
    ));
    assert_eq!(
        [
            devilcity::solve(&grid),
            devilcity::solve::solve(&grid),
            bfs::answer(&grid),
            dijkstra::answer(&grid)
        ],
        [Answer::Jumps(1_u32); 4]
    );
    assert_eq!(
        (bfs::route(&grid), dijkstra::route(&grid)),
        (Some(route.clone()), Some(route))
    );
    assert_eq!(
        (bfs::distances(&grid), Answer::from(None).jumps()),
        (vec![Some(0_u32), Some(1)], Answer::Never.jumps())
    );
    assert_eq!(
        devilcity::shrink::shrink(&grid, |_: &Grid| true).map(|grid| grid.cols()),
        Some(1)
    );
    Ok(())
}

#[test]
fn generating_and_stressing() -> Result<(), Box<dyn Error>> {
    let request = Request::contest()
        .shape(5, 5)
        .cols(4..=5)
        .rows(4..=5)
        .values(1..=3)
        .goal(Goal::exactly(5))
        .effort(0.5);
    let Case { grid, answer, .. } = Generator::new(request.clone(), "seed")?
        .jobs(1)
        .case(1_u64)?;
    assert!(
        request.admits(&grid)
            && [
                Goal::Any,
                Goal::Reachable,
                Goal::Longest,
                Goal::Jumps(5..=6)
            ]
            .iter()
            .all(|goal| goal.accepts(answer))
    );
    let refused = Request::default()
        .shape(1, 1)
        .goal(Goal::Never)
        .sample(&mut <rand_chacha::ChaCha8Rng as rand::SeedableRng>::seed_from_u64(1));
    assert!(matches!(
        refused,
        Err(GenerateError::Invalid(_)
            | GenerateError::Impossible(_)
            | GenerateError::NotFound {
                nearest: Some(_),
                ..
            })
    ));

    let bug: &'static Bug = Bug::named("counts-cells").ok_or("no such bug")?;
    let texts: [&'static str; 2] = [bug.name(), bug.explanation()];
    assert!(
        Bug::all().contains(bug)
            && texts[1].ends_with('.')
            && bug.is_caught_by(&bug.trap(&request, "seed", 1_u64)?.grid)
    );
    let stress = Stress::new("seed")
        .limits(request)
        .count(3_u64)
        .time(Duration::from_secs(600))
        .jobs(1);
    assert!(
        matches!(stress.run(&devilcity::solve)?, Report { faults, cases: 3, .. } if faults.is_empty())
    );
    let fault = stress.shrink(bug, &grid)?.ok_or("no fault")?;
    let Fault {
        grid: small,
        expected,
        outcome,
        other_outcome: None,
        bug: Some(_),
        ..
    } = &fault
    else {
        panic!("{fault}")
    };
    assert_eq!(
        (fault.verdict(), outcome.verdict(*expected), bug.run(small)?),
        (Verdict::WrongAnswer, Verdict::WrongAnswer, outcome.clone())
    );
    let outcomes = [
        Outcome::Answer(answer),
        Outcome::Malformed(String::new()),
        Outcome::TimeLimit(String::new()),
        Outcome::MemoryLimit,
        Outcome::Crash(String::new()),
        Outcome::OutputLimit,
    ];
    let verdicts = [
        Verdict::Accepted,
        Verdict::WrongAnswer,
        Verdict::TimeLimit,
        Verdict::MemoryLimit,
        Verdict::RuntimeError,
        Verdict::OutputLimit,
    ];
    assert_eq!(outcomes.map(|outcome| outcome.verdict(answer)), verdicts);
    let invalid = stress.limits(Request::default().shape(0, 0)).run(bug);
    assert!(matches!(
        invalid,
        Err(StressError::Limits(_) | StressError::Subject(_) | StressError::SolversDisagree(_))
    ));
    Ok(())
}

implement!([Clone + Eq + Error + Send + Sync]: devilcity::ParseAnswerError);

#[test]
fn answers_parse_as_in_8fe3496() {
    let parsed: Result<Answer, devilcity::ParseAnswerError> = "NEVER\n".parse();
    assert_eq!(parsed, Ok(Answer::Never));
    assert_eq!("12".parse(), Ok(Answer::Jumps(12)));
    assert!("never".parse::<Answer>().is_err());
}
