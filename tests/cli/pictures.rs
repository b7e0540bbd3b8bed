//! What `show` draws.

use crate::{Desk, finish};

#[test]
fn distances_are_laid_out_as_the_grid_is() {
    let desk = Desk::new();
    desk.write("a.in", "4 2\n3 9 9 1\n9 9 9 2\n");
    assert_eq!(
        desk.run("show a.in --distances").exits(0).out,
        "0 - 2 1\n- 3 2 2\n"
    );
}

#[test]
fn a_setters_word_stays_text_in_a_page_and_a_picture() {
    let desk = Desk::new();
    desk.write("never.in", "2 1\n2 1\n");
    desk.run("show never.in --never-word <b>@DATA@& --html a.html --svg a.svg")
        .exits(0);
    assert!(
        ["a.html", "a.svg"]
            .iter()
            .all(|file| desk.read(file).contains("answer &lt;b&gt;@DATA@&amp;"))
    );
    assert!(!desk.read("a.html").contains("http"));
}

/// What the page shows after `script` has used it.
fn browse(desk: &Desk, grid: &str, script: &str) -> String {
    desk.run(&format!("show {grid} --html page.html --force"))
        .exits(0);
    let probe = format!(
        "<script>{script}; document.title = '[' + ['status', 'entries'].map(id => element(id).textContent).join('|') + ']'</script>"
    );
    desk.write("used.html", desk.read("page.html") + &probe);
    let mut browser = desk.command("chromium");
    browser.args("--headless --disable-gpu --no-first-run --disable-background-networking --disable-component-update --user-data-dir=profile --dump-dom".split(' '));
    // Chromium refuses to run as root with its sandbox.
    let is_root = finish(desk.command("id").arg("-u"), "").out.trim() == "0";
    let dom = finish(
        browser
            .args(is_root.then_some("--no-sandbox"))
            .arg(desk.path("used.html")),
        "",
    )
    .out;
    dom.split_once("<title>")
        .unwrap()
        .1
        .split_once("</title>")
        .unwrap()
        .0
        .into()
}

#[test]
#[ignore = "needs Chromium"]
fn the_page_steps_through_the_route_and_the_levels_in_a_browser() {
    let desk = Desk::new();
    let shown = browse(&desk, "sample.in", "element('next').click()");
    assert!(
        shown.starts_with("[Jump 1 / 4 · (1, 1) ↘ (4, 4)|") && shown.contains("↘ 1"),
        "{shown}"
    );
    assert!(
        browse(&desk, "sample.in", "mode.value = 'levels'; move(1)")
            .contains("cells entered in this level: 3|")
    );
    desk.run("gen --answer 9000 --seed 1 --out long.in")
        .exits(0);
    let shown = browse(&desk, "long.in", "move(9000)");
    assert!(
        shown.starts_with("[Jump 9000 / 9000") && shown.contains("(100, 100)|"),
        "{shown}"
    );
}
