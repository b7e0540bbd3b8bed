//! All the edits of a C or C++ source in one program, each behind a switch.
//!
//! A compile takes a second, and a run a thousandth of that. So each *host* becomes a choice between its edited forms,
//! and a number that the program reads at its start says which edit is on. Each form has a line to itself, so that
//! one that does not compile can be told by its line and left out.

use std::collections::HashSet;
use std::io;
use std::time::{Duration, Instant};

use tree_sitter::Node;

use super::edit::Edit;
use super::hosts::{Form, Host, hosts};
use super::sieve::Sieve;
use super::syntax::Syntax;
use crate::generate::Case;
use crate::parallel;
use crate::runner::{CompileError, Limits, Program, StartError};
use crate::stress::Outcome;

const SWITCH_FILE: &str = "devilcity.edit";

/// C is compiled as C++, where a global's first value may depend on the switch.
const PROLOGUE: &str = "#include <stdio.h>\n#include <stdlib.h>\n\
    static int devilcity_read() { int n = -1; FILE *f = fopen(\"devilcity.edit\", \"r\"); if (f) { fscanf(f, \"%d\", &n); fclose(f); } return n; }\n\
    static const int EDIT_ = devilcity_read();\n";
const FLAGS: [&str; 6] = [
    "-O0",
    "-w",
    "-fpermissive",
    "-Wno-narrowing",
    "-fno-threadsafe-statics",
    "-Dregister=",
];

/// Every error is wanted, and at the line that uses a macro rather than at the one that defines it.
const GCC_FLAGS: [&str; 2] = ["-fno-diagnostics-show-caret", "-ftrack-macro-expansion=0"];
const CLANG_FLAGS: [&str; 2] = ["-fno-caret-diagnostics", "-ferror-limit=0"];

/// How often it is compiled again without the forms that were refused, and after how many rounds their like go too.
const ROUNDS: usize = 8;
const PATIENT_ROUNDS: usize = 2;

/// Many edits make an endless loop, so an edit gets little time: this much, and this much more for each cell.
const BASE_TIME: Duration = Duration::from_millis(30);
const CELL_TIME: Duration = Duration::from_micros(60);

pub(super) struct Switch {
    program: Program,
    left_out: HashSet<usize>,
    deadline: Instant,
    jobs: usize,
}

/// The switched source, and for each of its lines the edits that are to blame for an error there.
#[derive(Default)]
struct Text {
    text: String,
    blame: Vec<Vec<usize>>,
}

impl Text {
    /// The choice among these edits, by halves. GCC takes seconds and gigabytes for one long chain of `?:`.
    fn choose(&mut self, edits: &[usize], form: &dyn Fn(usize) -> String) {
        let (lower, upper) = edits.split_at(edits.len() / 2);
        if lower.is_empty() {
            return self.push(&form(upper[0]), upper);
        }
        self.text += &format!("EDIT_<{}?(", upper[0]);
        self.choose(lower, form);
        self.text += "):(";
        self.choose(upper, form);
        self.text += ")";
    }

    fn push(&mut self, text: &str, edits: &[usize]) {
        self.text += text;
        self.blame
            .extend(text.matches('\n').map(|_| edits.to_vec()));
    }
}

/// Whether an edit can be switched. One that changes nothing can.
pub(super) fn is_hosted(hosts: &[Host], edit: &Edit) -> bool {
    edit.parts.iter().all(|(part, _)| {
        hosts
            .iter()
            .any(|host| host.range.start <= part.start && part.end <= host.range.end)
    })
}

impl Switch {
    pub fn build(
        original: &Program,
        syntax: &Syntax<'_>,
        edits: &[Edit],
        deadline: Instant,
        jobs: usize,
    ) -> Option<Self> {
        let hosts = hosts(syntax);
        let mut left_out: HashSet<usize> = (0..edits.len())
            .filter(|&number| !is_hosted(&hosts, &edits[number]))
            .collect();
        let name = format!(
            "{}:",
            original
                .source
                .as_ref()?
                .path
                .file_name()?
                .to_string_lossy()
        );
        let is_clang = original.compiler()?.is_clang();
        let mut flags = [&FLAGS[..], if is_clang { &CLANG_FLAGS } else { &GCC_FLAGS }].concat();
        flags.extend((!syntax.text.contains("try")).then_some("-fno-exceptions"));
        for round in 0..ROUNDS {
            let Text { text, blame } = switched(syntax.text, &hosts, edits, &left_out);
            let messages = match original.compiled_with(&text, &flags) {
                Ok(program) => {
                    return Some(Self {
                        program: program?,
                        left_out,
                        deadline,
                        jobs,
                    });
                }
                Err(StartError::Compile(CompileError::Rejected { messages, .. })) => messages,
                Err(_) => return None,
            };
            let lines = lines_at_fault(
                messages.split(&name).skip(1),
                &declared_after_a_value(syntax),
            );
            let refused = refused(
                lines
                    .into_iter()
                    .filter_map(|line| blame.get(line.checked_sub(1)?)),
            );
            if refused.is_empty() || Instant::now() > deadline {
                break;
            }
            if round >= PATIENT_ROUNDS {
                left_out.extend(with_the_same_names(syntax.text, edits, &refused));
            }
            left_out.extend(refused);
        }
        None
    }
}

/// Such as `y` in `int x = 1, y = 2;`.
fn declared_after_a_value<'a>(syntax: &Syntax<'a>) -> Vec<&'a str> {
    let is_later = |node: &Node<'_>| {
        node.prev_named_sibling()
            .is_some_and(|before| before.kind() == "init_declarator")
    };
    let name =
        |node: Node<'_>| syntax.of_node(node.child_by_field_name("declarator").unwrap_or(node));
    syntax
        .nodes()
        .into_iter()
        .filter(is_later)
        .map(name)
        .collect()
}

/// The lines of a compiler's messages, each of which starts with its number. After an error in one value GCC skips the
/// rest of the declaration, and then complains of every sound line that uses a skipped name. So those count only when
/// no other line does.
fn lines_at_fault<'a>(
    messages: impl Iterator<Item = &'a str>,
    skipped_names: &[&str],
) -> HashSet<usize> {
    let (mut all, mut doubtful) = (HashSet::new(), HashSet::new());
    for message in messages.filter_map(|rest| rest.lines().next()) {
        let Some(line) = message
            .split(':')
            .next()
            .and_then(|number| number.parse().ok())
        else {
            continue;
        };
        all.insert(line);
        if message
            .split(['‘', '’', '\''])
            .nth(1)
            .is_some_and(|quoted| skipped_names.contains(&quoted))
        {
            doubtful.insert(line);
        }
    }
    if doubtful == all {
        all
    } else {
        &all - &doubtful
    }
}

/// The edits to leave out, given those to blame for each error. One error often causes others, in lines that are sound,
/// so a line that a whole host shares counts only when no single edit is to blame.
fn refused<'a>(blamed: impl Iterator<Item = &'a Vec<usize>>) -> Vec<usize> {
    let (single, shared): (Vec<_>, Vec<_>) = blamed.partition(|edits| edits.len() == 1);
    (if single.is_empty() { shared } else { single })
        .into_iter()
        .flatten()
        .copied()
        .collect()
}

/// The edits that bring in a name which a refused one does. GCC reports an unknown name only once in each function, so
/// leaving those out one by one would take too many rounds.
fn with_the_same_names(source: &str, edits: &[Edit], refused: &[usize]) -> Vec<usize> {
    let suspects: HashSet<&str> = refused
        .iter()
        .flat_map(|&number| edits[number].new_names(source))
        .collect();
    (0..edits.len())
        .filter(|&number| {
            edits[number]
                .new_names(source)
                .any(|name| suspects.contains(name))
        })
        .collect()
}

fn switched(source: &str, hosts: &[Host], edits: &[Edit], left_out: &HashSet<usize>) -> Text {
    let (mut result, mut done) = (Text::default(), 0);
    result.push(PROLOGUE, &[]);
    for Host { range, form } in hosts {
        let is_here = |&number: &usize| {
            !left_out.contains(&number)
                && edits[number]
                    .parts
                    .iter()
                    .any(|(part, _)| range.start <= part.start && part.end <= range.end)
        };
        let own: Vec<usize> = (0..edits.len()).filter(is_here).collect();
        if own.is_empty() {
            continue;
        }
        // A value that depends on the switch is no constant expression.
        let before = &source[done..range.start];
        let declaration = before.rfind(';').map_or(0, |end| end + 1);
        result.push(&before[..declaration], &[]);
        result.push(&before[declaration..].replace("constexpr", "const"), &[]);
        let (end, cast) = (
            if *form == Form::Macro { " \\\n" } else { "\n" },
            ["", "!!", "(void)", "", ""][*form as usize],
        );
        // One test of a table keeps the long chain out of the way of all the other edits.
        let (first, last) = (own[0], own[own.len() - 1]);
        let table: String = (first..=last)
            .map(|number| {
                if own.binary_search(&number).is_ok() {
                    '1'
                } else {
                    '0'
                }
            })
            .collect();
        let is_on = format!("EDIT_>={first}&&EDIT_<={last}&&\"{table}\"[EDIT_-{first}]=='1'");
        let original = &source[range.clone()];
        let edited = |number: usize| edits[number].applied_within(source, range.clone());
        if *form == Form::Statement {
            result.push(&format!("{{if({is_on}){{\n"), &[]);
            own.iter().for_each(|&number| {
                result.push(
                    &format!("if(EDIT_=={number}){{{}}}\n", edited(number)),
                    &[number],
                )
            });
            result.push(&format!("}}else {original}\n}}"), &[]);
        } else {
            result.push(&format!("(({is_on})?({end}"), &own);
            // A value of the wrong type must be refused in its own line, not where it meets the next form.
            let typed = |value: String| match form {
                Form::Value => format!("(1?({value}):*(__typeof__({original})*)0)"),
                _ => format!("{cast}({value})"),
            };
            result.choose(&own, &|number| typed(edited(number)) + end);
            result.push(&format!("):{cast}({original})){end}"), &own);
        }
        done = range.end;
    }
    result.push(&source[done..], &[]);
    result
}

impl Sieve for Switch {
    fn passing(&self, edits: &[usize], cases: &[&Case]) -> io::Result<Vec<usize>> {
        let passes = |&number: &usize| {
            for case in cases {
                let limits = Limits {
                    time: BASE_TIME + CELL_TIME * case.grid.cells() as u32,
                    ..self.program.settings.limits
                };
                if self.left_out.contains(&number)
                    || Instant::now() > self.deadline
                    || self.program.run_beside(
                        &case.grid,
                        (SWITCH_FILE, &number.to_string()),
                        limits,
                    )? != Outcome::Answer(case.answer)
                {
                    return Ok(None);
                }
            }
            Ok(Some(number))
        };
        parallel::map(self.jobs, edits, passes)
            .into_iter()
            .filter_map(Result::transpose)
            .collect()
    }
}
