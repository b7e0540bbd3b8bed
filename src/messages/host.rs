use std::io::{self, ErrorKind};

use super::catalog::{say, sentence};
use crate::disk::{Action, DiskError};
use crate::judge::{JudgeError, RawDifference, Spelling, TestsNote};
use crate::puzzle::text::{printable, printable_path, quoted};
use crate::runner::{CompileError, MachineFault, Note, Pitfall, Refusal, StartError};
use crate::stress::{Ending, Exit};
use crate::testset::FileNames;

/// Of a compiler's errors.
const SHOWN_LINES: usize = 40;

const MEGABYTE: u64 = 1 << 20;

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
    Self::NoPython { program, cause } => say!("no-python", program = program.display(), cause),
    Self::CannotStart { program, cause } => say!(
        "cannot-start",
        program = program.display(),
        cause = io_cause(cause)
    ),
    Self::NoSuchScript(words) => say!("no-such-script", words),
    Self::Compile(error) => compile_messages(error),
    Self::Machine(cause) => say!("machine-fault", cause),
});

/// All that the compiler said, as far as it fits a screen.
pub(crate) fn compile_messages(error: &CompileError) -> String {
    let CompileError::Rejected { messages, .. } = error else {
        return say!("does-not-compile", cause = error);
    };
    let heading = say!("does-not-compile", cause = "");
    let mut lines = vec![heading.trim_end()];
    lines.extend(messages.lines().take(SHOWN_LINES));
    let pitfall = Pitfall::in_messages(messages).map(|pitfall| pitfall.to_string());
    lines.extend(pitfall.as_deref());
    lines.join("\n")
}

sentence!(Pitfall, |pitfall| match pitfall {
    Self::FullWidth => say!("pitfall-full-width"),
    Self::TakenName(name) => say!("pitfall-taken-name", name),
    Self::WindowsHeader(header) => say!("pitfall-windows-header", header),
    Self::HugeArray => say!("pitfall-huge-array"),
});

sentence!(MachineFault, |fault| match fault {
    Self::NoRoom { folder, cause } => say!(
        "cannot-write-in",
        path = folder.display(),
        cause = io_cause(cause)
    ),
    Self::Filled {
        writer,
        bytes,
        fault,
    } => say!(
        "machine-filled",
        fault,
        writer = printable_path(writer),
        megabytes = bytes / MEGABYTE
    ),
    Self::Refused(cause) => io_cause(cause),
    Self::ToolKilled(program) => say!("machine-tool-killed", program = program.display()),
    Self::CannotBuild(cause) => say!("machine-cannot-build", cause),
    Self::CannotRun {
        ending,
        is_sanitized: true,
    } => say!("machine-cannot-sanitize", ending),
    Self::CannotRun { ending, .. } => say!("machine-cannot-run", ending),
});

sentence!(Refusal, |refusal| match refusal {
    Self::Reading(path) => say!("refused-reading", path = printable_path(path)),
    Self::Changing(path) => say!("refused-changing", path = printable_path(path)),
});

sentence!(CompileError, |error| match error {
    Self::Rejected { .. } => error.first_error().unwrap_or_default().to_owned(),
    Self::TooSlow => say!("compile-too-slow"),
    Self::TooLarge => say!("compile-too-large"),
    Self::OptimizePragma => say!("compile-pragma"),
    Self::NoMainMethod => say!("compile-no-main"),
    Self::NoClassMain => say!("compile-no-class-main"),
    Self::NoProgram => say!("compile-no-program"),
});

sentence!(FileNames, |names| {
    let reads = names.input.as_deref().map_or_else(
        || say!("reads-the-stream"),
        |file| say!("reads-a-file", file = printable(file)),
    );
    let writes = names.output.as_deref().map_or_else(
        || say!("writes-the-stream"),
        |file| say!("writes-a-file", file = printable(file)),
    );
    say!("reads-and-writes", reads, writes)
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
    Self::SanitizersSkipped => say!("note-sanitizers-skipped"),
    Self::Refused(refusal) => refusal.to_string(),
});

sentence!(Ending, |ending| match ending {
    Self::Printed(printed) if printed.trim_ascii().is_empty() => say!("no-output"),
    Self::Printed(printed) => {
        let line = printed
            .strip_suffix(b"\r\n")
            .or(printed.strip_suffix(b"\n"));
        quoted(line.unwrap_or(printed))
    }
    Self::NoOutputFile => say!("no-output-file"),
    Self::Crash {
        exit,
        telling_lines,
    } => [&[exit.to_string()], &telling_lines[..]]
        .concat()
        .join("; "),
    Self::OverTime(limit) => say!("over-time", seconds = limit.as_secs_f64()),
    Self::Idle { asleep, cpu } => say!(
        "idle",
        wall = format!("{:.1}", asleep.as_secs_f64()),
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

sentence!(TestsNote, |note| match note {
    Self::NoAnswerFile { test, right } => say!("judge-no-answer", test = printable(test), right),
    Self::WrongAnswerFile { test, right } =>
        say!("judge-wrong-answer", test = printable(test), right),
    Self::Remark(remark) => remark.to_string(),
});

sentence!(RawDifference, |difference| {
    let RawDifference {
        spelling,
        raw,
        strict,
    } = difference;
    let because_of = |spelling: String| say!("raw-difference", spelling, raw, strict);
    match spelling {
        Spelling::Encoding => say!("raw-encoding", raw, strict),
        Spelling::CrLf => because_of(say!("spelling-crlf")),
        Spelling::NoFinalNewline => because_of(say!("spelling-no-newline")),
        Spelling::Other => because_of(say!("spelling-other")),
    }
});
