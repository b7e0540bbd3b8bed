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

#[test]
fn a_dash_is_standard_output_and_every_page_gives_its_reason() {
    let desk = Desk::new();
    for (grid, reason) in [
        ("1 1\n1\n", "the start is the exit"),
        ("3 1\n1 1 1\n", "only ever entered by a jump right"),
        ("2 1\n2 1\n", "leaves the grid"),
    ] {
        desk.write("a.in", grid);
        desk.run("show a.in --html -").exits(0).says(reason);
    }
    assert_eq!(desk.list("."), ["a.in", "sample.in"]);
}

/// Helpers for the scripts that use a page.
const PROBE: &str = "
    const all = (selector) => [...document.querySelectorAll(selector)];
    const press = (name) => all(`[data-does=${name}], [data-mode=${name}]`)[0].click();
    const key = (key, target = document.body) => target.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
    const texts = (selector) => all(selector).map((element) => element.textContent).join('|');
    const wait = (time) => new Promise((done) => setTimeout(done, time));";

/// What the body of a function returns on the page, in a frame of this width.
fn browse(desk: &Desk, page: &str, width: u32, script: &str) -> String {
    let probe = format!(
        "<script>{PROBE} (async () => {{ {script} }})().catch(String).then((result) => parent.postMessage(String(result), '*'))</script>"
    );
    desk.write("used.html", desk.read(page) + &probe);
    desk.write("frame.html", format!(
        "<meta charset=utf-8><title></title><script>onmessage = (event) => document.title = event.data</script>\
         <iframe src=used.html width={width} height=800></iframe>"
    ));
    let mut browser = desk.command("chromium");
    browser.args("--headless --disable-gpu --no-first-run --disable-background-networking --disable-component-update".split(' '));
    browser.args("--user-data-dir=profile --virtual-time-budget=600000 --dump-dom".split(' '));
    // Chromium refuses to run as root with its sandbox.
    let is_root = finish(desk.command("id").arg("-u"), "").out.trim() == "0";
    let dom = finish(
        browser
            .args(is_root.then_some("--no-sandbox"))
            .arg(desk.path("frame.html")),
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
fn a_grids_page_works_by_buttons_and_by_keys() {
    let desk = Desk::new();
    desk.run("show sample.in --html a.html").exits(0);
    let shown = |script: &str| browse(&desk, "a.html", 1280, script);
    assert!(shown("return texts('.status')").ends_with("(4,5). The exit is reached."));
    assert_eq!(
        shown("press('route'); press('next'); return texts('.status')"),
        "Jump 1 of 4: (1,1) → (4,4)."
    );
    assert_eq!(
        shown("press('levels'); key('ArrowRight'); return texts('.status')"),
        "Level 1. Cells entered from a new direction: 3."
    );
    assert_eq!(
        shown(
            "press('route'); for (const way of ['Down', 'Right']) key('Arrow' + way, all('canvas')[0]); press('next'); return texts('.cell')"
        ),
        "Row 2, column 2: it holds 2"
    );
    assert_eq!(
        shown(
            "press('play'); const playing = texts('[data-does=play]'); await wait(9000); return [playing, texts('[data-does=play]')]"
        ),
        "Pause,Play from start"
    );
}

#[test]
#[ignore = "needs Chromium"]
fn a_grid_of_any_size_is_drawn_and_fits_a_phone() {
    let desk = Desk::new();
    for side in [
        "--cols 8 --rows 6",
        "--answer 9000",
        "--cols 150 --rows 150",
        "--cols 1000 --rows 1 --answer never",
    ] {
        desk.run(&format!("gen --seed 1 {side} --out a.in --force"))
            .exits(0);
        desk.run("show a.in --html a.html --force").exits(0);
        let script = "
            const [canvas] = all('canvas');
            const colours = new Set(new Uint32Array(canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.buffer));
            const buttons = all('button').filter((button) => button.offsetHeight > 0);
            return [document.documentElement.scrollWidth <= innerWidth, colours.size > 4, buttons.every((button) => button.offsetHeight >= 44)];";
        assert_eq!(
            browse(&desk, "a.html", 390, script),
            "true,true,true",
            "{side}"
        );
    }
}

#[test]
#[ignore = "needs g++ and Chromium"]
fn a_faults_page_plays_the_programs_search_up_to_the_departure() {
    let desk = Desk::new();
    desk.write("sol.cpp", crate::solver_text("pupils/marks-cells.cpp"));
    let fault = &desk.faults("", "sol.cpp")[0];
    let shown = |script: &str| browse(&desk, fault["page"].as_str().unwrap(), 1280, script);

    let to = &fault["departure"]["to"];
    let end = shown(
        "press('play'); const start = texts('.own .status'); await wait(60000); return start + texts('.own .status')",
    );
    assert!(
        end.starts_with("At the start, (1,1).Here it goes wrong")
            && end.ends_with(&format!("({},{}).", to["row"], to["col"])),
        "{end}"
    );
    assert_eq!(
        shown(
            "return all('.marked th').map((number) => number.textContent).includes('LINE')"
                .replace("LINE", &fault["line"].to_string())
                .as_str()
        ),
        "true"
    );
    assert_eq!(
        shown("return all('.edit').map((edit) => edit.open)"),
        "false"
    );
}
