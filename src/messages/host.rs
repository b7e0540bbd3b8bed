use std::io::{self, ErrorKind};

use super::catalog::{say, sentence};
use crate::disk::{Action, DiskError};
use crate::judge::{Absence, JudgeError, Loss, PaperNote, RawDifference, Spelling};
use crate::puzzle::text::{printable, quoted};
use crate::runner::{CompileError, Ending, Exit, Note, StartError};
use crate::testset::FileNames;

/// Of a compiler's errors.
const SHOWN_LINES: usize = 40;

impl std::error::Error for DiskError {}
impl std::error::Error for StartError {}
impl std::error::Error for JudgeError {}

/// The common failures in our words, and the rest in the system's.
pub(crate) fn io_cause(error: &io::Error) -> String {
    match error.kind() {
        ErrorKind::NotFound => say!("io-not-found"),
        ErrorKind::PermissionDenied => say!("io-denied"),
        ErrorKind::IsADirectory => say!("io-folder"),
        ErrorKind::NotADirectory => say!("io-not-folder"),
        ErrorKind::FileTooLarge if error.raw_os_error().is_none() => say!("file-too-large"),
        _ => error.to_string(),
    }
}

sentence!(DiskError, |error| match error {
    Self::Io {
        action: Action::Read,
        path,
        cause,
    } => say!(
        "cannot-read",
        path = path.display(),
        cause = io_cause(cause)
    ),
    Self::Io {
        action: Action::Write,
        path,
        cause,
    } => say!(
        "cannot-write",
        path = path.display(),
        cause = io_cause(cause)
    ),
    Self::Io {
        action: Action::WriteIn,
        path,
        cause,
    } => say!(
        "cannot-write-in",
        path = path.display(),
        cause = io_cause(cause)
    ),
    Self::Exists(path) => say!("already-there", path = path.display()),
    Self::Tests { path, cause } => say!("cannot-read-tests", path = path.display(), cause),
});

sentence!(StartError, |error| match error {
    Self::Disk(error) => error.to_string(),
    Self::CannotStart { program, cause } if cause.kind() == ErrorKind::NotFound =>
        say!("no-such-program", program = program.display()),
    Self::CannotStart { program, cause } => say!(
        "cannot-start",
        program = program.display(),
        cause = io_cause(cause)
    ),
    Self::NoSuchScript(words) => say!("no-such-script", words),
    Self::Compile(CompileError::Rejected { messages, .. }) =>
        messages.lines().take(SHOWN_LINES).fold(
            say!("does-not-compile", cause = "").trim_end().into(),
            |text, line| format!("{text}\n{line}")
        ),
    Self::Compile(cause) => say!("does-not-compile", cause),
});

sentence!(CompileError, |error| match error {
    Self::Rejected { .. } => error.first_error().unwrap_or_default().to_owned(),
    Self::TooSlow => say!("compile-too-slow"),
    Self::OptimizePragma => say!("compile-pragma"),
    Self::NoMainMethod => say!("compile-no-main"),
    Self::NoClassMain => say!("compile-no-class-main"),
});

sentence!(FileNames, |names| {
    let input = names
        .input
        .as_deref()
        .map_or_else(|| say!("standard-input"), printable);
    let output = names
        .output
        .as_deref()
        .map_or_else(|| say!("standard-output"), printable);
    say!("reads-and-writes", input, output)
});

sentence!(Note, |note| match note {
    Self::UsesFiles(used) => say!("note-uses-files", used),
    Self::OtherFiles { used, served } => say!("note-other-files", used, served),
    Self::WritesLog(file) => say!("note-log", file = printable(file)),
    Self::CallsPause => say!("note-pause"),
    Self::MainReturnsNothing => say!("note-void-main"),
    Self::NeedsStandard(flag) => say!("note-standard", flag),
    Self::FailsOnLuogu(cause) => say!("note-luogu-ce", cause),
    Self::LooseSpaces => say!("note-loose-spaces"),
    Self::CannotSanitize => say!("note-cannot-sanitize"),
    Self::NoAddressSanitizer => say!("note-no-asan"),
});

sentence!(Ending, |ending| match ending {
    Self::Printed(printed) if printed.trim_ascii().is_empty() => say!("no-output"),
    Self::Printed(printed) => quoted(
        printed
            .strip_suffix(b"\n")
            .map_or(printed, |line| line.strip_suffix(b"\r").unwrap_or(line))
    ),
    Self::NoOutputFile => say!("no-output-file"),
    Self::Crash { exit, errors } => [vec![exit.to_string()], Ending::telling_lines(errors)]
        .concat()
        .join("; "),
    Self::OverTime(limit) => say!("over-time", seconds = limit.as_secs_f64()),
    Self::Idle { wall, cpu } => say!(
        "idle",
        wall = format!("{:.1}", wall.as_secs_f64()),
        cpu = format!("{:.2}", cpu.as_secs_f64())
    ),
    Self::OverMemory => say!("over-memory"),
    Self::OverOutput => say!("over-output"),
});

sentence!(Exit, |exit| match exit {
    Self::Code(code) => say!("exit-code", code),
    Self::Signal(signal) => say!("exit-signal", signal),
    Self::Exception(code) => say!("exit-exception", code = format!("{code:#x}")),
    Self::BadAccess(name) => say!("exit-bad-access", name),
    Self::DivisionByZero(name) => say!("exit-division", name),
    Self::IllegalInstruction(name) => say!("exit-illegal", name),
    Self::Abort => "SIGABRT".into(),
    Self::StackOverflow => say!("exit-stack"),
});

sentence!(JudgeError, |error| match error {
    Self::Config(error) => error.to_string(),
    Self::BadInput { test, cause } => say!("about", subject = test, message = cause),
    Self::Stress(error) => error.to_string(),
});

sentence!(PaperNote, |note| match note {
    Self::NoAnswerFile { test, right } => say!("judge-no-answer", test = printable(test), right),
    Self::WrongAnswerFile { test, right } =>
        say!("judge-wrong-answer", test = printable(test), right),
    Self::Remark(remark) => remark.to_string(),
});

sentence!(RawDifference, |RawDifference {
                              spelling,
                              raw,
                              strict,
                          }| {
    let because_of = |spelling: String| say!("raw-difference", spelling, raw, strict);
    match spelling {
        Spelling::Encoding => say!("raw-encoding", raw, strict),
        Spelling::CrLf => because_of(say!("spelling-crlf")),
        Spelling::NoFinalNewline => because_of(say!("spelling-no-newline")),
        Spelling::Other => because_of(say!("spelling-other")),
    }
});

sentence!(Absence, |absence| match absence {
    Self::NoSource => say!("loss-no-source"),
    Self::SeveralSources(paths) => {
        let names: Vec<String> = paths
            .iter()
            .map(|path| printable(&path.display().to_string()))
            .collect();
        say!(
            "about",
            subject = say!("loss-several"),
            message = names.join(", ")
        )
    }
    Self::Start(StartError::Compile(error)) =>
        say!("about", subject = say!("loss-compile"), message = error),
    Self::Start(error) => say!("about", subject = say!("loss-not-marked"), message = error),
});

sentence!(Loss, |loss| match loss {
    Self::NoSource => say!("loss-no-source"),
    Self::SeveralSources => say!("loss-several"),
    Self::DoesNotCompile => say!("loss-compile"),
    Self::NotMarked => say!("loss-not-marked"),
    Self::OtherFiles => say!("loss-files"),
    Self::Bug(bug) => say!("about", subject = bug.name(), message = bug.sentence()),
    Self::Unknown(crate::stress::Verdict::TimeLimit) => say!("loss-slow"),
    Self::Unknown(verdict) => say!("loss-unknown", verdict),
});
