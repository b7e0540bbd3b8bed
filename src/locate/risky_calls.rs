//! Keeping edited copies from touching files and starting processes that the original does not.
//!
//! An edit may switch a dead branch on, such as `if (LOCAL) remove(path)`. A sandbox stops that, but most of our users'
//! systems have none. So each risky call is frozen: no edit may change it or write another. And each that the original
//! never makes is trapped in every copy that we run: the copy ends before it is made.

use std::io;
use std::ops::Range;
use std::path::Path;

use super::edit::{Edit, lies_within, words_in};
use super::exam::Exam;
use super::phrasebook::{self, Declares, Phrasebook};
use crate::generate::Case;
use crate::runner::{self, Confinement, Program, StartError, TestBed};
use crate::syntax::{Field, Kind, Node, Syntax};
use crate::testset::FileNames;

/// Telling whether a call is made takes a compile. Beyond so many, calls are trapped without asking.
const MOST_PROBES: usize = 6;

/// These touch only the file that their first argument names.
const OPENERS: [&str; 5] = ["fopen", "freopen", "open", "ofstream", "fstream"];

/// Whether a risky call is made is tried on one in this many of the small cases.
const PROBE_STRIDE: usize = 6;

/// Java and Pascal have no traps. These words of theirs reach outside a run's folder, whatever they are given.
const REACHING_WORDS: [&str; 12] = [
    "runtime",
    "processbuilder",
    "files",
    "delete",
    "renameto",
    "erase",
    "rename",
    "exec",
    "executeprocess",
    "fpsystem",
    "deletefile",
    "chdir",
];

/// These do so if they are given a path.
const OPENING_WORDS: [&str; 6] = [
    "file",
    "fileoutputstream",
    "filewriter",
    "printwriter",
    "printstream",
    "assign",
];

/// Why no copy of a program can be run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Obstacle {
    /// A changed copy might harm the user's files, and this system could not stop it.
    NoSandbox,
    /// It writes outside its own folder, and cannot go on when that is refused.
    CrashesInTheSandbox,
}

/// The source with the calls trapped that it never makes.
pub(crate) fn text_that_is_safe_to_change(
    bed: TestBed<'_>,
    exam: &Exam<'_>,
    failing: &[Case],
) -> io::Result<Result<String, Obstacle>> {
    let program = bed.program;
    let Some(source) = &program.source else {
        return Ok(Ok(String::new()));
    };
    if program.crashes_only_when_confined()? {
        return Ok(Err(Obstacle::CrashesInTheSandbox));
    }
    let has_no_sandbox = runner::confinement() == Confinement::Absent;
    let phrases = runner::family_of(&source.path).and_then(phrasebook::of);
    let parsed =
        phrases.and_then(|phrases| Some((phrases, Syntax::parse(&source.text, phrases.grammar)?)));
    let Some((phrases, syntax)) = parsed else {
        if has_no_sandbox && may_reach_out(&source.text) {
            return Ok(Err(Obstacle::NoSandbox));
        }
        return Ok(Ok(source.text.clone()));
    };
    let calls = RiskyCalls::in_source(&syntax, phrases, &source.home);
    if calls.has_hidden_risk && has_no_sandbox {
        return Ok(Err(Obstacle::NoSandbox));
    }
    let copier = Copier::new(program, &calls, phrases, exam, failing)?;
    Ok(Ok(copier.with_traps(&source.text)))
}

fn may_reach_out(text: &str) -> bool {
    let text = text.to_lowercase();
    let has_any = |words: &[&str]| words_in(&text).any(|word| words.contains(&word));
    let mut strings = text
        .lines()
        .flat_map(|line| line.split(['"', '\'']).skip(1).step_by(2));
    let is_a_path = |string: &str| {
        string.replace("\\n", "").contains(['/', '\\', ':']) || string.contains("..")
    };
    has_any(&REACHING_WORDS) || has_any(&OPENING_WORDS) && strings.any(is_a_path)
}

#[derive(Default)]
pub(super) struct RiskyCalls {
    /// The text of each. Its bytes differ from one edited copy to the next, and its text does not.
    frozen: Vec<String>,
    /// Those that may reach outside the run's own folder.
    reaching_out: Vec<String>,
    /// Whether there is a risk that no trap covers, as in a macro or in a header of the user's own.
    pub has_hidden_risk: bool,
}

impl RiskyCalls {
    /// `home` is the source's folder.
    pub fn in_source(syntax: &Syntax<'_>, phrases: &Phrasebook, home: &Path) -> Self {
        let mut calls = Self::default();
        let mut covered_to = 0;
        for node in syntax.nodes() {
            if node.start() < covered_to {
                continue;
            }
            let is_risky = |text| words_in(text).any(|word| phrases.risky_words.contains(&word));
            match node.kind() {
                Kind::Call
                    if node
                        .field(Field::Function)
                        .is_some_and(|function| is_risky(function.text())) =>
                {
                    calls.add(node, is_risky);
                    covered_to = node.end();
                }
                Kind::Declaration
                    if node
                        .field(Field::Type)
                        .is_some_and(|class| is_risky(class.text())) =>
                {
                    // A stream's declaration is no expression, so it cannot be trapped.
                    calls.has_hidden_risk |= !opens_only_its_own_file(node);
                    calls.frozen.push(node.text().into());
                    covered_to = node.end();
                }
                Kind::Import => {
                    calls.has_hidden_risk |= brings_in_unseen_code(node.text(), home)
                        || node.text().contains(" as ") && is_risky(node.text());
                    covered_to = node.end();
                }
                Kind::ImportFrom => {
                    calls.has_hidden_risk |= brings_in_unseen_code(node.text(), home)
                }
                Kind::MacroBody => calls.has_hidden_risk |= is_risky(node.text()),
                // Where a function is a value like any other, it can be called under another name.
                Kind::Name if phrases.declares == Declares::ByAssignment => {
                    calls.has_hidden_risk |= is_risky(node.text())
                }
                _ => {}
            }
        }
        calls
    }

    fn add<'t>(&mut self, call: Node<'t>, is_risky: impl Fn(&'t str) -> bool) {
        let text = call.text().to_owned();
        if self.frozen.contains(&text) {
            return;
        }
        let risky_names = call.below().filter(|inner| {
            matches!(inner.kind(), Kind::Name | Kind::MemberName) && is_risky(inner.text())
        });
        if risky_names.count() > 1 || !opens_only_its_own_file(call) {
            self.reaching_out.push(text.clone());
        }
        self.frozen.push(text);
    }

    /// Whether an edit leaves the risky calls as they are. It may move one whole, or take it out.
    pub fn allows(&self, edit: &Edit, text: &str, phrases: &Phrasebook) -> bool {
        let places = |call: &String| -> Vec<Range<usize>> {
            text.match_indices(call)
                .map(|(start, _)| start..start + call.len())
                .collect()
        };
        let frozen_places: Vec<Range<usize>> = self.frozen.iter().flat_map(places).collect();
        let cuts_into = |bytes: &Range<usize>, call: &Range<usize>| {
            bytes.start < call.end && call.start < bytes.end && !lies_within(call, bytes)
        };
        let changes_a_call = edit.replacements.iter().any(|part| {
            frozen_places
                .iter()
                .any(|call| cuts_into(&part.bytes, call))
        });
        let writes_a_call = edit
            .new_names(text)
            .any(|name| phrases.risky_words.contains(&name) && !is_moved(edit, &self.frozen));
        !changes_a_call && !writes_a_call
    }
}

fn is_moved(edit: &Edit, frozen: &[String]) -> bool {
    edit.replacements
        .iter()
        .any(|part| frozen.iter().any(|call| part.new.contains(call)))
}

/// As `freopen("city.in", "r", stdin)` and `open(0)` do. Each run has a folder of its own.
fn opens_only_its_own_file(node: Node<'_>) -> bool {
    let first_word = words_in(node.text()).find(|&word| word != "std");
    let first_argument = node
        .below()
        .find(|inner| inner.is(Kind::Arguments))
        .and_then(|list| list.parts().into_iter().next());
    let is_own_file = |argument: Node<'_>| match argument.kind() {
        Kind::Number => true,
        Kind::Text => {
            argument.text().starts_with(['"', '\''])
                && FileNames::is_bare(argument.text().trim_matches(['"', '\'']))
        }
        _ => false,
    };
    first_word.is_some_and(|word| OPENERS.contains(&word))
        && first_argument.is_some_and(is_own_file)
}

/// Whether an `#include` or an `import` names a file or a package that lies beside the source.
fn brings_in_unseen_code(import: &str, home: &Path) -> bool {
    if import.starts_with('#') {
        let header = import.split('"').nth(1);
        return header.is_some_and(|name| home.join(name).is_file());
    }
    let is_a_module = |name: &str| home.join(format!("{name}.py")).is_file();
    let is_a_package = |name: &str| home.join(name).is_dir();
    words_in(import).any(|name| is_a_module(name) || is_a_package(name))
}

/// `text` with `new` for each `call`, but not where that is only the end of a longer name, as in `my_remove(p)`.
fn replace_call(text: &str, call: &str, new: &str) -> String {
    let is_in_a_name = |c: char| c.is_alphanumeric() || c == '_';
    let mut replaced = String::new();
    let mut copied_to = 0;
    for (start, _) in text.match_indices(call) {
        let goes_on_a_name =
            text[..start].ends_with(is_in_a_name) && call.starts_with(is_in_a_name);
        if !goes_on_a_name {
            replaced += &text[copied_to..start];
            replaced += new;
            copied_to = start + call.len();
        }
    }
    replaced + &text[copied_to..]
}

/// Builds the search's copies, each with the traps. What no trap covers is for `text_that_is_safe_to_change` to refuse.
pub(super) struct Copier<'a> {
    pub original: &'a Program,
    /// Each call that the original never makes, with its trapped form.
    pub traps: Vec<(String, String)>,
}

impl<'a> Copier<'a> {
    /// A call is made if trapping it changes what the original does on a `failing` case, or on one of a few others.
    pub fn new(
        original: &'a Program,
        calls: &RiskyCalls,
        phrases: &Phrasebook,
        exam: &Exam<'_>,
        failing: &[Case],
    ) -> io::Result<Self> {
        let mut traps = Vec::new();
        for (number, call) in calls.reaching_out.iter().enumerate() {
            let trap = (call.clone(), (phrases.trapped)(call));
            let probe = Self {
                original,
                traps: vec![trap.clone()],
            };
            let cases = Vec::from_iter(exam.small().iter().step_by(PROBE_STRIDE).chain(failing));
            if number >= MOST_PROBES || !probe.changes_an_outcome(original.source_text(), &cases)? {
                traps.push(trap);
            }
        }
        Ok(Self { original, traps })
    }

    fn changes_an_outcome(&self, text: &str, cases: &[&Case]) -> io::Result<bool> {
        let Some(copy) = self.build(text)? else {
            return Ok(false);
        };
        for case in cases {
            let outcome = self.original.run(&case.grid)?.outcome;
            if !outcome.is_exhausted()
                && copy.run(&case.grid)?.outcome.verdict(case.answer)
                    != outcome.verdict(case.answer)
            {
                return Ok(true);
            }
        }
        Ok(false)
    }

    pub fn with_traps(&self, text: &str) -> String {
        let mut text = text.to_owned();
        for (call, trapped) in &self.traps {
            text = replace_call(&text, call, trapped);
        }
        text
    }

    /// A copy with this text, built in the ordinary way. `None` if it does not compile.
    pub fn build(&self, text: &str) -> io::Result<Option<Program>> {
        match self.original.edited(&self.with_traps(text)) {
            Ok(copy) => Ok(Some(copy)),
            Err(StartError::Compile(_)) => Ok(None),
            Err(other) => Err(io::Error::other(other)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::phrasebook::{C_FAMILY, PYTHON};
    use super::super::rules;
    use super::*;

    fn calls_in(text: &str, phrases: &Phrasebook) -> RiskyCalls {
        RiskyCalls::in_source(
            &Syntax::parse(text, phrases.grammar).unwrap(),
            phrases,
            Path::new(env!("CARGO_MANIFEST_DIR")),
        )
    }

    #[test]
    fn only_calls_that_can_leave_the_folder_need_a_trap() {
        let calls = calls_in(
            r#"void f() { freopen("a.in", "r", stdin); if (L) std::remove(p); fopen("../b", "w"); ofstream o("a.out"); }"#,
            &C_FAMILY,
        );
        assert_eq!(
            calls.reaching_out,
            ["std::remove(p)", r#"fopen("../b", "w")"#]
        );
        assert!(!calls.has_hidden_risk);
        let calls = calls_in(
            "import os, sys\nd = open(0).read()\nif L: os.remove(os.path.join(p))",
            &PYTHON,
        );
        assert_eq!(calls.reaching_out, ["os.remove(os.path.join(p))"]);
        assert!(!calls.has_hidden_risk);
    }

    #[test]
    fn what_cannot_be_trapped_is_noticed() {
        for text in [
            "#define CLEAN system(\"del x\")\n",
            "void f() { ofstream o(p); }",
            "#include \"Cargo.toml\"\n",
        ] {
            assert!(calls_in(text, &C_FAMILY).has_hidden_risk, "{text}");
        }
        let of_a_package = "from scripts.blind import main";
        for text in [
            "from os import remove",
            "import os as o",
            "w = open",
            of_a_package,
        ] {
            assert!(calls_in(text, &PYTHON).has_hidden_risk, "{text}");
        }
    }

    #[test]
    fn a_trap_leaves_a_longer_name_alone() {
        let text = "my_remove(p); L?0:remove(p);";
        assert_eq!(replace_call(text, "remove(p)", "T"), "my_remove(p); L?0:T;");
    }

    #[test]
    fn no_allowed_edit_changes_a_risky_call() {
        let text = "a, b = g()\nif a < 1:\n  os.rename(a, b)\n  h(b)";
        let syntax = Syntax::parse(text, PYTHON.grammar).unwrap();
        let calls = calls_in(text, &PYTHON);
        let (allowed, refused): (Vec<_>, Vec<_>) = rules::edits(&syntax, &PYTHON)
            .into_iter()
            .partition(|edit| calls.allows(edit, text, &PYTHON));
        assert!(allowed.len() > 10 && refused.len() > 3);
        for edit in allowed {
            assert!(
                !edit
                    .applied(text)
                    .replace("os.rename(a, b)", "")
                    .contains("rename"),
                "{edit:?}"
            );
        }
    }
}
