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
use crate::{Answer, Grid, Route};

const EXAMPLES: &str = "\
Examples:
  devilcity solve 01.in
  devilcity gen --answer 50 | devilcity solve --algorithm both --route";

#[derive(Clone, Copy, clap::ValueEnum)]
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
    let (answer, route) = match args.algorithm {
        Algorithm::Bfs | Algorithm::Both => (
            bfs::answer(&grid),
            args.route.then(|| bfs::route(&grid)).flatten(),
        ),
        Algorithm::Dijkstra => {
            let route = dijkstra::route(&grid);
            (
                Answer::from(route.as_ref().map(|route| route.jumps().len() as u32)),
                route,
            )
        }
    };
    if matches!(args.algorithm, Algorithm::Both)
        && let Err(disagreement) = (Case {
            grid: grid.clone(),
            answer,
        })
        .cross_check()
    {
        return Err(Failure {
            status: Status::Fault,
            ..StressError::from(disagreement).into()
        });
    }
    let route = route.filter(|_| args.route);
    if args.json {
        let mut result =
            json!({ "cols": grid.cols(), "rows": grid.rows(), "answer": answer_json(answer) });
        if args.route {
            result["route"] = route_json(&grid, route.as_ref());
        }
        return console::print_json(&result).map(|()| Status::Done);
    }
    let mut text = dialect.word(answer) + "\n";
    if let Some(route) = route {
        for (cells, direction) in route.replay(&grid)?.windows(2).zip(route.jumps()) {
            let [from, to] = [cells[0], cells[1]]
                .map(|cell| say!("cell", row = cell.row + 1, col = cell.col + 1));
            text += &(say!(
                "route-jump",
                from,
                length = grid.at(cells[0]),
                way = direction_name(*direction),
                to
            ) + "\n");
        }
    }
    console::print_bytes(text.as_bytes()).map(|()| Status::Done)
}

/// The cells of a route, counted from 1, each but the last with the jump that leaves it; `null` for no route.
pub(super) fn route_json(grid: &Grid, route: Option<&Route>) -> Value {
    let Some((route, cells)) = route.and_then(|route| Some((route, route.replay(grid).ok()?)))
    else {
        return Value::Null;
    };
    let steps = cells.iter().enumerate().map(|(number, &cell)| {
        let direction = route.jumps().get(number).map(ToString::to_string);
        json!({ "row": cell.row + 1, "col": cell.col + 1, "value": grid.at(cell), "direction": direction })
    });
    steps.collect()
}
