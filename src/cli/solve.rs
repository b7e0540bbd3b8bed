use std::path::PathBuf;

use serde_json::{Value, json};

use super::args::DialectArgs;
use super::console;
use super::failure::{Failure, Status};
use crate::generate::Case;
use crate::messages::{direction_name, say};
use crate::solve::{bfs, dijkstra};
use crate::stress::StressError;
use crate::testset::answer_json;
use crate::{Answer, Cell, Grid, Route};

const EXAMPLES: &str = "\
Examples:
  devilcity solve 01.in
  devilcity gen --answer 50 | devilcity solve --algorithm both --route";

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Algorithm {
    Bfs,
    Dijkstra,
    Both,
}

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// The grid; `-` is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// The tuned search, the plain and independent one, or both, which must agree
    #[arg(long, default_value = "bfs", ignore_case = true)]
    algorithm: Algorithm,
    /// Also print a best route, one jump a line
    #[arg(long)]
    route: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    dialect: DialectArgs,
}

pub(super) fn run(args: &Args) -> Result<Status, Failure> {
    let (grid, dialect) = args.dialect.read_grid(&args.file)?;
    let route = match args.algorithm {
        Algorithm::Dijkstra => dijkstra::route(&grid),
        Algorithm::Bfs | Algorithm::Both if args.route => bfs::route(&grid),
        Algorithm::Bfs | Algorithm::Both => None,
    };
    let answer = match args.algorithm {
        Algorithm::Dijkstra => Answer::from(route.as_ref().map(|route| route.jumps().len() as u32)),
        Algorithm::Bfs | Algorithm::Both => bfs::answer(&grid),
    };
    if args.algorithm == Algorithm::Both {
        cross_check(&grid, answer)?;
    }
    if args.json {
        let mut result =
            json!({ "cols": grid.cols(), "rows": grid.rows(), "answer": answer_json(answer) });
        if args.route {
            result["route"] = route_json(&grid, route.as_ref());
        }
        console::print_json(&result)?;
    } else {
        let mut text = dialect.word(answer) + "\n";
        if args.route
            && let Some(route) = &route
        {
            text += &route_text(&grid, route)?;
        }
        console::print_bytes(text.as_bytes())?;
    }
    Ok(Status::Done)
}

fn cross_check(grid: &Grid, answer: Answer) -> Result<(), Failure> {
    let case = Case {
        grid: grid.clone(),
        answer,
    };
    case.cross_check().map_err(|disagreement| Failure {
        status: Status::Fault,
        message: StressError::from(disagreement).to_string(),
    })
}

/// One line for each jump.
fn route_text(grid: &Grid, route: &Route) -> Result<String, Failure> {
    let name = |cell: Cell| say!("cell", row = cell.row + 1, col = cell.col + 1);
    let mut text = String::new();
    for (cells, &direction) in route.replay(grid)?.windows(2).zip(route.jumps()) {
        text += &say!(
            "route-jump",
            from = name(cells[0]),
            length = grid.at(cells[0]),
            way = direction_name(direction),
            to = name(cells[1])
        );
        text += "\n";
    }
    Ok(text)
}

/// The cells of a route, counted from 1, each but the last with the jump that leaves it; `null` for no route.
pub(super) fn route_json(grid: &Grid, route: Option<&Route>) -> Value {
    let Some(route) = route else {
        return Value::Null;
    };
    let Ok(cells) = route.replay(grid) else {
        return Value::Null;
    };
    let steps = cells.iter().enumerate().map(|(number, &cell)| {
        let direction = route.jumps().get(number).map(ToString::to_string);
        json!({ "row": cell.row + 1, "col": cell.col + 1, "value": grid.at(cell), "direction": direction })
    });
    steps.collect()
}
