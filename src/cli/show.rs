use std::path::{Path, PathBuf};

use super::args::DialectArgs;
use super::console::{self, BOLD};
use super::failure::{Failure, Status};
use super::interrupt;
use crate::messages::say;
use crate::puzzle::Dialect;
use crate::render::terminal::{self, Window};
use crate::render::{page, svg};
use crate::solve::bfs;
use crate::{Answer, Grid, disk};

/// A terminal scrolls, so only a very tall grid is cropped.
const TERMINAL_ROWS: usize = 100;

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
    /// Write a picture that shades each cell by its distance from the start; `-` is standard output
    #[arg(long, value_name = "OUT")]
    svg: Option<PathBuf>,
    /// Write a page that steps through the route and the search's levels; `-` is standard output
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
    write_pictures(args, &grid, &dialect)?;
    if args.distances {
        console::print_bytes(terminal::distances(&grid).as_bytes())?;
        console::note(say!("show-distances"));
    } else if args.svg.is_none() && args.html.is_none() {
        print_picture(&grid, &dialect)?;
    }
    Ok(Status::Done)
}

fn write_pictures(args: &Args, grid: &Grid, dialect: &Dialect) -> Result<(), Failure> {
    for path in args
        .svg
        .iter()
        .chain(&args.html)
        .filter(|path| !is_standard_output(path))
    {
        disk::ensure_free(path, args.force)?;
        interrupt::arm();
    }
    let title = say!(
        "show-answer",
        shape = grid.shape_text(),
        answer = dialect.word(bfs::answer(grid))
    );
    if let Some(path) = &args.svg {
        write_picture(path, &svg::draw(grid, &title), args.force)?;
    }
    if let Some(path) = &args.html {
        write_picture(path, &page::of_grid(grid, dialect), args.force)?;
    }
    Ok(())
}

fn is_standard_output(path: &Path) -> bool {
    path == Path::new("-")
}

fn write_picture(path: &Path, picture: &str, force: bool) -> Result<(), Failure> {
    if is_standard_output(path) {
        return console::print_bytes(picture.as_bytes());
    }
    Ok(disk::write_file(path, picture.as_bytes(), force)?)
}

fn print_picture(grid: &Grid, dialect: &Dialect) -> Result<(), Failure> {
    let window = match console::width() {
        Some(width) => Window {
            width,
            height: TERMINAL_ROWS,
        },
        None => Window {
            width: usize::MAX,
            height: usize::MAX,
        },
    };
    let picture = terminal::draw(grid, window);
    let answer = bfs::answer(grid);
    let caption = say!(
        "show-answer",
        shape = grid.shape_text(),
        answer = console::styled(BOLD, dialect.word(answer))
    );
    let mut text = picture.text + &caption;
    if answer == Answer::Never {
        let reached = bfs::distances(grid).iter().flatten().count();
        text = say!("show-reached", text, reached, cells = grid.cells());
    }
    if let Some(steps) = terminal::spell_route(grid) {
        text = format!("{text}\n{}", say!("route-spelled", steps));
    }
    console::print(text)?;
    if picture.is_cropped {
        console::note(say!("show-cropped"));
    }
    Ok(())
}
