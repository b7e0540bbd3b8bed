//! The grid as an SVG: cells shaded by their distance from the start, unreachable ones crossed, and the best route.

use std::fmt::Write;

use crate::messages::say;
use crate::solve::bfs;
use crate::{Cell, Direction, Grid};

/// The picture's units for one cell.
const CELL: usize = 20;
const SHADES: usize = 32;

/// From near to far, and even in lightness, so that it also reads in grey.
const RAMP: [[usize; 3]; 5] = [
    [255, 250, 205],
    [178, 224, 180],
    [84, 184, 196],
    [44, 116, 178],
    [36, 46, 120],
];

/// Above these numbers of cells, values would be too small to read; above these jumps, arrows would hide the cells.
const MOST_LABELLED_CELLS: usize = 10_000;
const MOST_BOLD_JUMPS: usize = 40;

/// A longer route is marked with its count of jumps at about this many places.
const MILESTONES: usize = 24;

fn colour(shade: usize) -> String {
    let position = shade * (RAMP.len() - 1);
    let (stop, part) = ((position / (SHADES - 1)).min(RAMP.len() - 2), SHADES - 1);
    let rest = position - stop * part;
    let [r, g, b] =
        [0, 1, 2].map(|i| (RAMP[stop][i] * (part - rest) + RAMP[stop + 1][i] * rest) / part);
    format!("#{r:02x}{g:02x}{b:02x}")
}

pub(crate) fn draw(grid: &Grid, title: &str) -> String {
    let distances = bfs::distances(grid);
    let furthest = distances.iter().flatten().copied().max().unwrap_or(0);
    let shade = |distance: u32| {
        (u64::from(distance) * (SHADES as u64 - 1) / u64::from(furthest.max(1))) as usize
    };
    let shades: Vec<Option<usize>> = distances
        .iter()
        .map(|distance| distance.map(shade))
        .collect();

    // The legend is laid out in its own units, which grow with the grid.
    let (width, height) = (grid.cols() * CELL, grid.rows() * CELL);
    let zoom = (width.max(height) as f64 / 900.0).max(0.3);
    let (margin, full_width) = (12.0 * zoom, (width as f64).max(520.0 * zoom) + 24.0 * zoom);
    let full_height = height as f64 + 92.0 * zoom;
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{:.0}\" height=\"{:.0}\" viewBox=\"{:.1} {:.1} {full_width:.1} {full_height:.1}\" font-family=\"sans-serif\">\n\
         <defs><pattern id=\"unreached\" width=\"{CELL}\" height=\"{CELL}\" patternUnits=\"userSpaceOnUse\">\
         <path d=\"M0 0h20v20h-20z\" fill=\"#e4e4e4\"/><path d=\"M0 0l20 20M20 0l-20 20\" stroke=\"#b4b4b4\" stroke-width=\".8\"/></pattern>\
         <marker id=\"tip\" viewBox=\"0 0 4 4\" refX=\"3\" refY=\"2\" markerWidth=\"4\" markerHeight=\"4\" orient=\"auto\"><path d=\"M0 0l4 2l-4 2z\" fill=\"#e0301e\"/></marker></defs>\n\
         <rect x=\"{2:.1}\" y=\"{3:.1}\" width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n",
        full_width / zoom,
        full_height / zoom,
        -margin,
        -margin,
    );
    paint_cells(&mut svg, grid, &shades);
    let jumps = super::best_jumps(grid);
    draw_route(&mut svg, grid, jumps.as_deref().unwrap_or_default(), zoom);
    if grid.cells() <= MOST_LABELLED_CELLS {
        write_values(&mut svg, grid, &shades);
    }
    let long_route = jumps
        .as_deref()
        .filter(|jumps| jumps.len() > MOST_BOLD_JUMPS);
    if let Some(jumps) = long_route {
        draw_milestones(&mut svg, grid, jumps, zoom);
    }
    let _ = writeln!(
        svg,
        "<g transform=\"translate(0 {height}) scale({zoom:.3})\" font-size=\"13\" fill=\"#222\">"
    );
    let _ = writeln!(
        svg,
        "<text y=\"22\" font-weight=\"bold\">{}</text>",
        maud::html! { (title) }.into_string()
    );
    if long_route.is_some() {
        let _ = writeln!(svg, "<text y=\"68\">{}</text>", say!("picture-long-route"));
    }
    let (furthest, unreachable) = (
        say!("picture-furthest", furthest),
        say!("picture-unreachable"),
    );
    for shade in 0..SHADES {
        let _ = write!(
            svg,
            "<rect x=\"{}\" y=\"35\" width=\"4\" height=\"14\" fill=\"{}\"/>",
            14 + 3 * shade,
            colour(shade)
        );
    }
    let _ = writeln!(
        svg,
        "\n<text y=\"47\">0</text><text x=\"116\" y=\"47\">{furthest}</text>\
         <path transform=\"translate(310 35) scale(.7)\" d=\"M0 0h20v20h-20z\" fill=\"url(#unreached)\"/>\
         <text x=\"330\" y=\"47\">{unreachable}</text></g>\n</svg>"
    );
    svg
}

/// One path for each shade, with runs of like cells merged, keeps the file small.
fn paint_cells(svg: &mut String, grid: &Grid, shades: &[Option<usize>]) {
    let mut paths = vec![String::new(); SHADES + 1];
    for (row, line) in shades.chunks(grid.cols()).enumerate() {
        let mut left = 0;
        for run in line.chunk_by(PartialEq::eq) {
            let length = run.len() * CELL;
            let _ = write!(
                paths[run[0].unwrap_or(SHADES)],
                "M{left} {}h{length}v{CELL}h-{length}z",
                row * CELL
            );
            left += length;
        }
    }
    for (shade, path) in paths
        .iter()
        .enumerate()
        .filter(|(_, path)| !path.is_empty())
    {
        let fill = if shade == SHADES {
            "url(#unreached)".into()
        } else {
            colour(shade)
        };
        let _ = writeln!(
            svg,
            "<path shape-rendering=\"crispEdges\" fill=\"{fill}\" d=\"{path}\"/>"
        );
    }
    if grid.cells() <= 900 {
        let across =
            (1..grid.rows()).map(|row| format!("M0 {}h{}", row * CELL, grid.cols() * CELL));
        let down = (1..grid.cols()).map(|col| format!("M{} 0v{}", col * CELL, grid.rows() * CELL));
        let _ = writeln!(
            svg,
            "<path stroke=\"#fff\" stroke-width=\".5\" d=\"{}\"/>",
            across.chain(down).collect::<String>()
        );
    }
}

fn centre(cell: Cell) -> (isize, isize) {
    (
        (cell.col * CELL + CELL / 2) as isize,
        (cell.row * CELL + CELL / 2) as isize,
    )
}

fn draw_route(svg: &mut String, grid: &Grid, jumps: &[(Cell, Direction)], zoom: f64) {
    let thickness = (2.2 * zoom).max(1.0);
    let _ = writeln!(
        svg,
        "<g fill=\"none\" stroke=\"#e0301e\" stroke-width=\"{thickness:.1}\">"
    );
    if jumps.len() > MOST_BOLD_JUMPS {
        // Thousands of lines would hide each other, so each jump is only a small tip at the edge of its cell.
        let tip = |&(cell, direction): &(Cell, Direction)| {
            let ((x, y), (down, right)) = (centre(cell), direction.step());
            let reach = if down * right == 0 { 10 } else { 9 };
            format!(
                "M{} {}l{} {}l{} {}z",
                x + reach * right,
                y + reach * down,
                -4 * right - 2 * down,
                -4 * down + 2 * right,
                4 * down,
                -4 * right
            )
        };
        let _ = writeln!(
            svg,
            "<path fill=\"#e0301e\" stroke=\"none\" d=\"{}\"/>",
            jumps.iter().map(tip).collect::<String>()
        );
    } else {
        for &(cell, direction) in jumps {
            // Each arrow stops short of both values, and keeps to its right so that one going back does not hide it.
            let ((x, y), (down, right)) = (centre(cell), direction.step());
            let length = isize::from(grid.at(cell)) * CELL as isize - 10;
            let (x, y) = (x + 5 * right - down, y + 5 * down + right);
            let _ = writeln!(
                svg,
                "<path d=\"M{x} {y}l{} {}\" marker-end=\"url(#tip)\"/>",
                right * length,
                down * length
            );
        }
    }
    for (x, y) in [Cell::START, grid.exit()].map(centre) {
        let _ = writeln!(svg, "<circle cx=\"{x}\" cy=\"{y}\" r=\"8\"/>");
    }
    svg.push_str("</g>\n");
}

fn draw_milestones(svg: &mut String, grid: &Grid, jumps: &[(Cell, Direction)], zoom: f64) {
    let power = 10_usize.pow((jumps.len() / MILESTONES).max(1).ilog10());
    let step = [1, 2, 5, 10, 20]
        .map(|factor| factor * power)
        .into_iter()
        .find(|step| jumps.len() / step <= MILESTONES)
        .unwrap_or(power);
    let _ = write!(
        svg,
        "<g font-size=\"{:.0}\" font-weight=\"bold\" text-anchor=\"middle\" stroke=\"#fff\" stroke-width=\"{:.1}\" paint-order=\"stroke\">",
        14.0 * zoom,
        4.0 * zoom
    );
    for (count, &(cell, _)) in jumps.iter().enumerate().step_by(step).skip(1) {
        let (x, y) = centre(cell);
        // A number at the edge must not be cut off.
        let half_width = (14.0 * zoom) as isize;
        let inside = x
            .min((grid.cols() * CELL) as isize - half_width)
            .max(half_width);
        let _ = write!(
            svg,
            "<circle cx=\"{x}\" cy=\"{y}\" r=\"9\" fill=\"none\" stroke=\"#000\" stroke-width=\"{zoom:.1}\"/><text x=\"{inside}\" y=\"{}\">{count}</text>",
            y - 11
        );
    }
    svg.push_str("</g>\n");
}

fn write_values(svg: &mut String, grid: &Grid, shades: &[Option<usize>]) {
    for (fill, on_dark) in [("#222", false), ("#fff", true)] {
        let _ = write!(
            svg,
            "<g font-size=\"8\" text-anchor=\"middle\" fill=\"{fill}\">"
        );
        for index in (0..grid.cells())
            .filter(|&index| shades[index].is_some_and(|shade| shade > SHADES * 5 / 8) == on_dark)
        {
            let (x, y) = centre(grid.cell(index));
            let _ = write!(
                svg,
                "<text x=\"{x}\" y=\"{}\">{}</text>",
                y + 3,
                grid.values()[index]
            );
        }
        svg.push_str("</g>\n");
    }
}
