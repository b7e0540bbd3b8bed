//! The statement, to be printed and handed out.

use maud::{PreEscaped, html};
use pulldown_cmark::{Options, Parser};

use super::{diagram, document};
use crate::messages::is_chinese;
use crate::testset::{Judge, Package, Printable, Tongue};

pub(crate) fn handout(judge: &dyn Judge, package: &Package<'_>) -> String {
    let tongue = if is_chinese() {
        Tongue::Chinese
    } else {
        Tongue::English
    };
    let statement = Printable::new(judge, package, tongue);
    // A setter's own words stand in it only as code, which the renderer escapes.
    let markdown = statement
        .markdown(&|grid| html! { figure { (diagram::draw(grid)) } }.into_string() + "\n\n");

    let mut body = String::new();
    pulldown_cmark::html::push_html(
        &mut body,
        Parser::new_ext(&markdown, Options::ENABLE_TABLES),
    );
    document(&statement.title(), &PreEscaped(body))
}
