use std::path::PathBuf;

use super::args::DialectArgs;
use super::console::{self, BOLD};
use super::failure::{Failure, Status};
use super::interrupt;
use crate::messages::say;
use crate::render::svg;
use crate::render::terminal::{self, Window};
use crate::solve::bfs;
use crate::{Answer, disk};

const EXAMPLES: &str = "\
An arrow after a value shows how the best route leaves that cell. The exit is marked * if it is reached, else x.

Examples:
  devilcity show failures/mark-by-cell.in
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
    /// Replace a file that is already there
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    dialect: DialectArgs,
}

pub(super) fn run(args: &Args) -> Result<Status, Failure> {
    let (grid, dialect) = args.dialect.read_grid(&args.file)?;
    if let Some(path) = &args.svg {
        interrupt::arm();
        disk::write_file(path, svg::draw(&grid).as_bytes(), args.force)?;
        return Ok(Status::Done);
    }
    let window = console::width()
        .map_or(Window { width: usize::MAX, height: usize::MAX }, |width| Window { width, height: 100 });
    let picture = terminal::draw(&grid, window);
    let (answer, reached) = (bfs::answer(&grid), bfs::distances(&grid).iter().flatten().count());
    let mut text = picture.text
        + &say!("show-answer", shape = grid.shape_text(), answer = console::styled(BOLD, dialect.word(answer)));
    if answer == Answer::Never {
        text = say!("show-reached", text, reached, cells = grid.cells());
    }
    text.extend(terminal::spell_route(&grid).map(|steps| format!("\n{}", say!("route-spelled", steps))));
    console::print(text)?;
    if picture.is_cropped {
        console::note(say!("show-cropped"));
    }
    Ok(Status::Done)
}
