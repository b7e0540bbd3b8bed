use std::path::PathBuf;

use super::args::DialectArgs;
use super::console::{self, BOLD};
use super::failure::{Failure, Status};
use super::interrupt;
use crate::messages::say;
use crate::render::terminal::{self, Window};
use crate::render::{page, svg};
use crate::solve::bfs;
use crate::{Answer, disk};

const EXAMPLES: &str = "\
An arrow after a value shows how the best route leaves that cell. The exit is marked * if it is reached, else x.

Examples:
  devilcity show failures/mark-by-cell.in
  devilcity show failures/mark-by-cell.in --distances --html grid.html
  devilcity gen --answer 3000 | devilcity show --svg grid.svg";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// The grid; `-` is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Write a picture that shades each cell by its distance from the start
    #[arg(long, value_name = "OUT")]
    svg: Option<PathBuf>,
    /// Write a page that steps through the route and the search's levels
    #[arg(long, value_name = "OUT")]
    html: Option<PathBuf>,
    /// Print the fewest jumps to each cell
    #[arg(long)]
    distances: bool,
    /// Replace a file that is already there
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    dialect: DialectArgs,
}

pub(super) fn run(args: &Args) -> Result<Status, Failure> {
    let (grid, dialect) = args.dialect.read_grid(&args.file)?;
    let title = say!(
        "show-answer",
        shape = grid.shape_text(),
        answer = dialect.word(bfs::answer(&grid))
    );
    let files = [
        (&args.svg, svg::draw as fn(&_, &_) -> _),
        (&args.html, page::draw),
    ];
    files
        .iter()
        .filter_map(|(path, _)| path.as_ref())
        .try_for_each(|path| disk::ensure_free(path, args.force))?;
    for (path, draw) in files
        .iter()
        .filter_map(|(path, draw)| Some((path.as_ref()?, draw)))
    {
        interrupt::arm();
        disk::write_file(path, draw(&grid, title.as_str()).as_bytes(), args.force)?;
    }
    if args.distances {
        console::print_bytes(terminal::distances(&grid).as_bytes())?;
        console::note(say!("show-distances"));
    }
    if args.distances || args.svg.is_some() || args.html.is_some() {
        return Ok(Status::Done);
    }
    let window = console::width().map_or(
        Window {
            width: usize::MAX,
            height: usize::MAX,
        },
        |width| Window { width, height: 100 },
    );
    let picture = terminal::draw(&grid, window);
    let (answer, reached) = (
        bfs::answer(&grid),
        bfs::distances(&grid).iter().flatten().count(),
    );
    let mut text = picture.text
        + &say!(
            "show-answer",
            shape = grid.shape_text(),
            answer = console::styled(BOLD, dialect.word(answer))
        );
    if answer == Answer::Never {
        text = say!("show-reached", text, reached, cells = grid.cells());
    }
    text.extend(
        terminal::spell_route(&grid).map(|steps| format!("\n{}", say!("route-spelled", steps))),
    );
    console::print(text)?;
    if picture.is_cropped {
        console::note(say!("show-cropped"));
    }
    Ok(Status::Done)
}
