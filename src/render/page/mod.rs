//! Pages that are one file each, and need no network. The templates escape all that goes into them.

mod class;
mod diagram;
mod handout;
mod listing;
mod mistakes;
mod player;

use maud::{DOCTYPE, Markup, PreEscaped, html};

pub(crate) use class::ClassPages;
pub(crate) use handout::handout;
pub(crate) use mistakes::Story;

use crate::Grid;
use crate::messages::{is_chinese, say};
use crate::puzzle::Dialect;
use crate::solve::bfs;
use player::Player;

const STYLE: &str = include_str!("style.css");
const SCRIPT: &str = concat!(
    include_str!("search.js"),
    include_str!("board.js"),
    include_str!("scenes.js"),
    include_str!("player.js")
);

/// One grid, with its best route and the levels of its search.
pub(crate) fn of_grid(grid: &Grid, dialect: &Dialect) -> String {
    let title = say!(
        "page-title",
        cols = grid.cols(),
        rows = grid.rows(),
        answer = dialect.word(bfs::answer(grid))
    );
    let body = html! {
        h1 { (title) }
        (Player::of_grid(grid).markup())
    };
    with_players(&title, &body)
}

fn with_players(title: &str, body: &Markup) -> String {
    let body = html! {
        (body)
        div #words hidden data-words=(player::words()) {}
        script { (PreEscaped(SCRIPT)) }
    };
    document(title, &body)
}

fn document(title: &str, body: &Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang=(if is_chinese() { "zh-CN" } else { "en" }) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) }
                style { (PreEscaped(STYLE)) }
            }
            body { (body) }
        }
    };
    page.into_string() + "\n"
}

/// One paragraph for each line. What a message puts between backticks is code.
fn paragraphs(text: &str) -> Markup {
    html! {
        @for line in text.lines() {
            p {
                @for (place, part) in line.split('`').enumerate() {
                    @if place % 2 == 1 { code { (part) } } @else { (part) }
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quoted_code_stays_text() {
        assert_eq!(
            paragraphs("`a<b` holds\n<i>").into_string(),
            "<p><code>a&lt;b</code> holds</p><p>&lt;i&gt;</p>"
        );
    }
}
