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
    let statement = Printable::new(package, judge.file_stem(package), tongue);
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::{Bounds, Dialect};
    use crate::testset::{FORMATS, pack};

    #[test]
    fn every_format_and_variant_has_one_with_a_worked_example() {
        let package = Package {
            title: "tests",
            is_zip: false,
            tests: &[],
            samples: &[],
            subtasks: &[],
            bounds: &Bounds {
                cols: 6..=8,
                rows: 6..=8,
                values: 1..=13,
            },
            dialect: &Dialect {
                rows_first: true,
                never_word: "<i>`".into(),
            },
            seed: "",
            name: None,
            time_ms: 1500,
            memory_mb: 64,
            owner: None,
            license: None,
        };
        for judge in FORMATS {
            let page = handout(judge, &package);
            for part in [
                "first the number of rows",
                "<code>&lt;i&gt;`</code>",
                "6 ≤ N ≤ 8",
                "1.5 s",
                "It only shows the rules",
                "4 5\n3 3 6 7 11",
                "<svg",
            ] {
                assert!(page.contains(part), "{}: {part}", judge.name());
            }
            assert_eq!(page.contains("city.in"), judge.name() == "lemon");
        }
        let luogu = FORMATS
            .into_iter()
            .find(|judge| judge.name() == "luogu")
            .unwrap();
        assert!(
            pack(luogu, &package)
                .unwrap()
                .statement_beside
                .unwrap()
                .contains("题目描述")
        );
    }
}
