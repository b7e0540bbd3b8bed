use std::path::PathBuf;

use super::args;
use super::console::{self, BOLD};
use super::failure::{self, Failure, Status};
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
}

pub(super) fn run(args: &Args) -> Result<Status, Failure> {
    let grid = args::read_grid(&args.file)?;
    if let Some(path) = &args.svg {
        failure::clean_up_on_interrupt();
        disk::write_file(path, svg::draw(&grid).as_bytes(), args.force)?;
        return Ok(Status::Done);
    }
    let window = console::width()
        .map_or(Window { width: usize::MAX, height: usize::MAX }, |width| Window { width, height: 100 });
    let picture = terminal::draw(&grid, window);
    let (answer, reached) = (bfs::answer(&grid), bfs::distances(&grid).iter().flatten().count());
    let mut text = format!("{picture}{}, answer {BOLD}{answer}{BOLD:#}", grid.shape_text());
    if answer == Answer::Never {
        text += &format!("; the walker reaches {reached} of {} cells", grid.cells());
    }
    text.extend(terminal::spell_route(&grid).map(|route| format!("\n{route}")));
    console::print(text)?;
    if picture.contains('…') {
        console::note("the middle is left out to fit the window; --svg shows all, and so does a pipe");
    }
    Ok(Status::Done)
}
