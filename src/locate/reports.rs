//! The lines that a sanitizer, a traceback or the compiler names.

use std::ffi::OsString;
use std::io;

use crate::Grid;
use crate::runner::{Ending, Program, Sanitized, SanitizerReport};
use crate::stress::{Fault, Outcome};

/// The warnings that mean a wrong result wherever the line is reached. Matters of style are left out.
const WARNINGS: [&str; 7] = [
    "return-type",
    "uninitialized",
    "aggressive-loop-optimizations",
    "empty-body",
    "overflow",
    "array-bounds",
    "div-by-zero",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Witness {
    Sanitizer,
    Traceback,
    Warning,
}

impl Witness {
    /// The word that JSON gives for it.
    pub fn name(self) -> &'static str {
        ["sanitizer", "traceback", "warning"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Meaning {
    OutsideAnArray,
    NoReturn,
    Overflow,
    Unset,
    DeepRecursion,
    EmptyContainer,
    DivisionByZero,
    StraySemicolon,
    BadReading,
}

/// The words by which each is known, in the order in which they are looked for.
const MEANINGS: [(Meaning, &[&str]); 9] = [
    (Meaning::DeepRecursion, &["RecursionError", "StackOverflow"]),
    (
        Meaning::EmptyContainer,
        &["empty()", "from an empty", "from empty", "NoSuchElement"],
    ),
    (
        Meaning::OutsideAnArray,
        &[
            "out of bounds",
            "buffer-overflow",
            "buffer-underflow",
            "IndexError",
            "OutOfBounds",
            "size()",
            "array-bounds",
            "aggressive-loop",
            "SEGV",
            "insufficient space",
        ],
    ),
    (Meaning::NoReturn, &["value-returning", "return-type"]),
    (Meaning::Overflow, &["overflow", "shift exponent"]),
    (
        Meaning::Unset,
        &["uninitialized", "UnboundLocal", "NameError"],
    ),
    (Meaning::DivisionByZero, &["by zero", "by-zero"]),
    (Meaning::StraySemicolon, &["empty-body"]),
    (
        Meaning::BadReading,
        &["EOFError", "to unpack", "invalid literal", "NumberFormat"],
    ),
];

/// A line, and what was said of it.
#[derive(Clone, Debug)]
pub(crate) struct Pointer {
    pub witness: Witness,
    /// Both are counted from 1.
    pub line: usize,
    pub column: Option<usize>,
    pub words: String,
    pub meaning: Option<Meaning>,
    /// Whether the same is reported of a grid that the program gets right.
    pub may_be_harmless: bool,
}

impl Pointer {
    fn new(witness: Witness, line: usize, column: Option<usize>, words: &str) -> Self {
        let meaning = MEANINGS
            .iter()
            .find(|(_, signs)| signs.iter().any(|sign| words.contains(sign)))
            .map(|&(meaning, _)| meaning);
        Self {
            witness,
            line,
            column,
            words: words.trim().into(),
            meaning,
            may_be_harmless: false,
        }
    }

    pub fn from_sanitizer(report: &SanitizerReport) -> Option<Self> {
        Some(Self::new(
            Witness::Sanitizer,
            report.line?,
            report.column,
            &report.words,
        ))
    }
}

/// For each fault, the best line that any of the three names.
pub(super) fn pointers(program: &Program, faults: &[Fault]) -> io::Result<Vec<Option<Pointer>>> {
    let Some(name) = program
        .source
        .as_ref()
        .and_then(|source| source.path.file_name())
        .map(|name| name.to_string_lossy())
    else {
        return Ok(vec![None; faults.len()]);
    };
    let (sanitized, warning) = std::thread::scope(|scope| {
        let warning = scope.spawn(|| warning(program, &name));
        (Sanitized::build(program), warning.join().ok().flatten())
    });
    let pointer = |fault: &Fault| {
        let Some(sanitized) = &sanitized else {
            let is_crash = matches!(fault.outcome, Outcome::Crash(_));
            let ending = is_crash
                .then(|| program.run(&fault.grid))
                .transpose()?
                .map(|run| run.ending);
            return Ok(if let Some(Ending::Crash { errors, .. }) = ending {
                traceback(&errors, &name)
            } else {
                warning.clone()
            });
        };
        let Some(mut pointer) = sanitized
            .report(&fault.grid)?
            .as_ref()
            .and_then(Pointer::from_sanitizer)
        else {
            return Ok(warning.clone());
        };
        let sample = Grid::sample();
        pointer.may_be_harmless = program.run(&sample)?.outcome
            == Outcome::Answer(crate::solve(&sample))
            && sanitized
                .report(&sample)?
                .is_some_and(|report| report.line == Some(pointer.line));
        // The sanitizer names a function's first line for its missing `return`, and the warning its last.
        Ok(warning
            .clone()
            .filter(|warning| {
                warning.meaning == Some(Meaning::NoReturn) && pointer.meaning == warning.meaning
            })
            .or(Some(pointer)))
    };
    faults.iter().map(pointer).collect()
}

fn leading_number(text: &str) -> Option<usize> {
    text.split(|c: char| !c.is_ascii_digit())
        .next()?
        .parse()
        .ok()
}

/// Python gives the innermost call last, and Java and Rust give it first.
fn traceback(errors: &str, name: &str) -> Option<Pointer> {
    let after = |mark: String| {
        errors
            .split(&mark)
            .skip(1)
            .filter_map(leading_number)
            .collect::<Vec<_>>()
    };
    // Java's source is compiled under its class's name, and its library's frames start with a module's.
    let in_java = || {
        errors
            .lines()
            .filter(|line| !line.contains('/'))
            .find_map(|line| leading_number(line.split_once(".java:")?.1))
    };
    let mut in_python = after(format!("{name}\", line "));
    // Where the stack runs out is chance. The call that recurs is the one that is listed most often.
    if errors.contains("RecursionError") {
        let all = in_python.clone();
        in_python.sort_by_key(|line| all.iter().filter(|&other| other == line).count());
    }
    let line = in_python
        .pop()
        .or_else(|| after(format!("{name}:")).first().copied())
        .or_else(in_java)?;
    let panic = errors
        .split("panicked at")
        .nth(1)
        .and_then(|rest| rest.lines().nth(1))
        .map(Into::into);
    Some(Pointer::new(
        Witness::Traceback,
        line,
        None,
        &panic.or(Ending::telling_lines(errors).into_iter().next())?,
    ))
}

fn warning(program: &Program, name: &str) -> Option<Pointer> {
    let compiler = program.compiler()?;
    let (copy, _) = program.with_text("").ok()?;
    let flags = ["-Wall", "-Wextra", "-S", "-o"]
        .map(OsString::from)
        .into_iter()
        .chain([copy.source.as_ref()?.path.with_extension("s").into()]);
    let printed = compiler
        .run(&compiler.source, &flags.collect::<Vec<_>>())
        .ok()?;
    // C lets a function end without a value that nobody uses, and `main` may in C++ too.
    let bears = |flag: &&&str| **flag != "return-type" || !name.to_lowercase().ends_with(".c");
    WARNINGS.iter().filter(bears).find_map(|flag| {
        let line = printed.lines().find(|line| {
            line.contains(&format!("[-W{flag}"))
                && !line.contains("main'")
                && !line.contains("main’")
        })?;
        let mut fields = line.split_once(&format!("{name}:"))?.1.splitn(4, ':');
        Some(Pointer::new(
            Witness::Warning,
            fields.next()?.parse().ok()?,
            fields.next()?.parse().ok(),
            fields.nth(1)?,
        ))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tracebacks_give_the_innermost_line_of_the_users_own_file() {
        let place =
            |errors, name| traceback(errors, name).map(|pointer| (pointer.line, pointer.meaning));
        let python = "Traceback:\n  File \"/a/s.py\", line 9, in <module>\n  File \"/a/s.py\", line 4, in f\n  File \"/lib/x.py\", line 70\nIndexError: x";
        assert_eq!(
            place(python, "s.py"),
            Some((4, Some(Meaning::OutsideAnArray)))
        );
        assert_eq!(
            place(
                "thread 'main' panicked at /a/s.rs:7:2:\nattempt to add with overflow\n",
                "s.rs"
            ),
            Some((7, Some(Meaning::Overflow)))
        );
        assert_eq!(place("Segmentation fault", "s.py"), None);
    }
}
