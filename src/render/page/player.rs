//! The boards on which a search is played, with their controls and their legend. `player.js` brings them to life.

use maud::{Markup, html};
use serde_json::{Value, json};

use crate::messages::say;
use crate::observe::{Finding, PlayedJump};
use crate::solve::{DeadEnd, bfs};
use crate::{Answer, Grid};

pub(super) struct Player<'a> {
    grid: &'a Grid,
    /// With one, the program's own search is played beside the right one.
    finding: Option<&'a Finding>,
}

impl<'a> Player<'a> {
    pub fn of_grid(grid: &'a Grid) -> Self {
        Self {
            grid,
            finding: None,
        }
    }

    /// `None` if no jump of the program's search was seen.
    pub fn of_finding(finding: &'a Finding) -> Option<Self> {
        let playback = &finding.playback;
        let has_a_jump = !playback.jumps.is_empty() || playback.departure.is_some();
        has_a_jump.then_some(Self {
            grid: &finding.grid,
            finding: Some(finding),
        })
    }

    pub fn markup(&self) -> Markup {
        html! {
            p.reason { (reason_for_the_answer(self.grid)) }
            div.player data-player=(self.data()) {
                (self.controls())
                div.boards {
                    @if self.finding.is_some() {
                        (board("own", &say!("page-own-search")))
                        (board("right", &say!("page-right-search")))
                    } @else {
                        (board("right", &say!("page-board")))
                        (chosen_cell())
                    }
                }
                (self.legend())
                @if self.finding.is_some() { (chosen_cell()) }
            }
            @if self.finding.is_some_and(|finding| finding.playback.is_cut) {
                p.hint { (say!("page-playback-cut")) }
            }
        }
    }

    fn data(&self) -> String {
        let route = bfs::route(self.grid);
        let directions = route
            .map(|route| Vec::from_iter(route.jumps().iter().map(|&direction| direction as u8)));
        let own = self.finding.map(|finding| {
            json!({
                "jumps": Value::from_iter(finding.playback.jumps.iter().map(jump_json)),
                "departure": finding.playback.departure.as_ref().map(jump_json),
                "isNeeded": finding.departure.is_about_a_needed_jump(),
            })
        });
        let data = json!({
            "cols": self.grid.cols(),
            "rows": self.grid.rows(),
            "values": self.grid.values(),
            "route": directions,
            "own": own,
        });
        data.to_string()
    }

    fn controls(&self) -> Markup {
        let has_two_modes = self.finding.is_none() && bfs::answer(self.grid) != Answer::Never;
        html! {
            div.controls {
                @if has_two_modes {
                    button data-mode="route" { (say!("page-route")) }
                    button data-mode="levels" { (say!("page-levels")) }
                }
                button data-does="back" { (say!("page-previous")) }
                button data-does="play" { (say!("page-play")) }
                button data-does="next" { (say!("page-next")) }
                button data-does="speed" {}
                button data-does="zoom" aria-pressed="false" { (say!("page-zoom")) }
                // A browser's Back would otherwise restore the slider, and not the picture.
                input type="range" min="0" autocomplete="off" aria-label=(say!("page-step"));
            }
        }
    }

    fn legend(&self) -> Markup {
        let departure = self
            .finding
            .filter(|finding| finding.playback.departure.is_some());
        html! {
            ul.legend {
                li { i.start {} (say!("legend-start")) }
                li { i.exit {} (say!("legend-exit")) }
                li { i.now {} (say!("legend-now")) }
                li { i.done {} (say!("legend-done")) }
                li { i.unreachable {} (say!("legend-unreachable")) }
                li { i.line {} (say!("legend-route")) }
                @match departure.map(|finding| finding.departure.is_about_a_needed_jump()) {
                    Some(true) => li { i.line.missed {} (say!("legend-missed")) },
                    Some(false) => li { i.line.wrong {} (say!("legend-wrong")) },
                    None => {},
                }
                li { (say!("legend-numbers")) }
            }
        }
    }
}

fn jump_json(jump: &PlayedJump) -> Value {
    let (from, to) = (jump.step.from, jump.step.to);
    json!({ "from": [from.row, from.col], "to": [to.row, to.col], "after": jump.after })
}

fn board(class: &str, caption: &str) -> Markup {
    html! {
        figure class=(class) {
            figcaption { (caption) }
            p.status role="status" {}
            canvas tabindex="0" role="img" aria-label=(say!("page-hint")) {}
        }
    }
}

fn chosen_cell() -> Markup {
    html! {
        aside {
            table.entries {}
            div {
                b.cell aria-live="polite" {}
                p { (say!("page-by-direction")) }
                p.hint { (say!("page-hint")) }
            }
        }
    }
}

fn reason_for_the_answer(grid: &Grid) -> String {
    if grid.cells() == 1 {
        return say!("page-one-cell");
    }
    match DeadEnd::of(grid) {
        Some(reason) => {
            let reached = bfs::distances(grid).iter().flatten().count();
            say!("page-never", reason, reached, cells = grid.cells())
        }
        None => say!("page-reachable", jumps = bfs::answer(grid)),
    }
}

/// The script's sentences. It fills in each `{name}`.
pub(super) fn words() -> String {
    let words = json!({
        "play": say!("page-play"),
        "pause": say!("page-pause"),
        "again": say!("page-again"),
        "speed": say!("page-speed", factor = "{factor}"),
        "cell": say!("page-cell", row = "{row}", col = "{col}", value = "{value}"),
        "start": say!("status-start"),
        "jump": say!("status-jump", step = "{step}", steps = "{steps}", jump = "{jump}"),
        "level": say!("status-level", level = "{level}", cells = "{cells}"),
        "arrived": say!("status-arrived"),
        "exhausted": say!("status-exhausted"),
        "ownJump": say!("status-own-jump", jump = "{jump}", depth = "{depth}"),
        "ownEnd": say!("status-own-end"),
        "missed": say!("status-missed", jump = "{jump}"),
        "wrong": say!("status-wrong", jump = "{jump}"),
        "best": say!("status-best", route = "{route}"),
    });
    words.to_string()
}
