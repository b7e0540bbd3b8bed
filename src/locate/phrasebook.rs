//! How each language spells what the rules put in. A new language needs a table here, a grammar, and a sieve.

use crate::runner::Family;
use crate::syntax::{self, Grammar, Kind};

pub(super) struct Phrasebook {
    pub family: Family,
    pub grammar: &'static Grammar,
    pub sieve: SieveKind,
    pub declares: Declares,
    /// The nodes that end a variable's life.
    pub scopes: &'static [Kind],
    /// Each word of a group may be meant for any other. Those side by side are the usual slips.
    pub confused: &'static [&'static [&'static str]],
    /// Words that are seldom what an author meant. A queue can be mended at either end, and is filled at the back.
    pub unusual: &'static [&'static str],
    /// What a statement that prints starts with.
    pub printing: &'static [&'static str],

    pub not: &'static str,
    pub and: &'static str,
    pub or: &'static str,
    pub always: &'static str,
    pub never: &'static str,
    /// What follows a result to test that there is one, and that there is none.
    pub is_something: &'static str,
    pub is_nothing: &'static str,

    pub statement_end: &'static str,
    /// What takes a statement's place: among others, and where it is a whole body.
    pub no_statement: &'static str,
    pub empty_body: &'static str,
    pub exit: &'static str,
    /// Two statements in a row, where there is room for many.
    pub both: fn(first: &str, second: &str) -> String,
    /// Statements, where there is room for one.
    pub as_one: fn(statements: String) -> String,
    /// A test that skips the rest of a loop's round, and then a statement that has this indent.
    pub skip_if: fn(test: &str, statement: &str, indent: &str) -> String,
    pub emptied: fn(list: &str) -> String,

    /// The words by which a program can touch a file or start a process.
    pub risky_words: &'static [&'static str],
    /// A call that ends the program before it is made.
    pub trapped: fn(call: &str) -> String,
}

#[derive(Clone, Copy)]
pub(super) enum SieveKind {
    /// All edits are compiled into one program.
    Switch,
    PythonScript,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Declares {
    /// A variable can be seen from its declaration on.
    BeforeUse,
    /// Giving it a value makes it, and it can be seen in all of its scope.
    ByAssignment,
}

pub(super) fn of(family: Family) -> Option<&'static Phrasebook> {
    [&C_FAMILY, &PYTHON]
        .into_iter()
        .find(|phrases| phrases.family == family)
}

pub(super) static C_FAMILY: Phrasebook = Phrasebook {
    family: Family::C,
    grammar: &syntax::C_FAMILY,
    sieve: SieveKind::Switch,
    declares: Declares::BeforeUse,
    scopes: &[
        Kind::Block,
        Kind::For,
        Kind::ForEach,
        Kind::Function,
        Kind::Lambda,
        Kind::Template,
        Kind::File,
    ],
    confused: &[
        &["&&", "||"],
        &["++", "--"],
        &["&", "&&"],
        &["true", "false"],
        &["first", "second"],
        &["front", "back"],
        &["push_back", "push_front"],
        &["pop_back", "pop_front"],
    ],
    unusual: &["push_front"],
    printing: &[
        "print",
        "puts",
        "cout",
        "std::print",
        "std::puts",
        "std::cout",
    ],
    not: "!",
    and: "&&",
    or: "||",
    // `true` and `false` need a header in C.
    always: "1",
    never: "0",
    is_something: ">=0",
    is_nothing: "<0",
    statement_end: ";",
    no_statement: "",
    empty_body: "{}",
    exit: "exit(0);",
    both: |first, second| format!("{first} {second}"),
    as_one: |statements| format!("{{ {statements} }}"),
    skip_if: |test, statement, _| format!("if ({test}) continue; {statement}"),
    emptied: |list| format!("{list}.clear();"),
    risky_words: &[
        "fopen",
        "freopen",
        "fopen_s",
        "freopen_s",
        "open",
        "_open",
        "creat",
        "ofstream",
        "fstream",
        "filesystem",
        "remove",
        "rename",
        "unlink",
        "_unlink",
        "rmdir",
        "mkdir",
        "truncate",
        "chmod",
        "chdir",
        "system",
        "popen",
        "_popen",
        "fork",
        "execl",
        "execlp",
        "execv",
        "execvp",
        "syscall",
        "CreateFile",
        "CreateFileA",
        "DeleteFile",
        "DeleteFileA",
        "MoveFile",
        "CopyFile",
        "CreateProcess",
        "ShellExecute",
        "WinExec",
    ],
    trapped: |call| format!("(__builtin_trap(), {call})"),
};

pub(super) static PYTHON: Phrasebook = Phrasebook {
    family: Family::Python,
    grammar: &syntax::PYTHON,
    sieve: SieveKind::PythonScript,
    declares: Declares::ByAssignment,
    scopes: &[Kind::Function, Kind::File],
    confused: &[
        &["and", "or"],
        &["<<", ">>"],
        &["/", "//", "%"],
        &["True", "False"],
        &["pop", "popleft"],
        &["append", "appendleft"],
        &["any", "all"],
    ],
    unusual: &["appendleft"],
    printing: &["print", "sys.stdout"],
    not: "not ",
    and: "and",
    or: "or",
    always: "True",
    never: "False",
    is_something: " is not None",
    is_nothing: " is None",
    statement_end: "",
    no_statement: "pass",
    empty_body: "pass",
    exit: "exit()",
    both: |first, second| format!("{first}; {second}"),
    as_one: |statements| statements,
    skip_if: |test, statement, indent| format!("if {test}: continue\n{indent}{statement}"),
    emptied: |list| format!("{list} = []"),
    risky_words: &[
        "open",
        "FileIO",
        "os",
        "shutil",
        "pathlib",
        "Path",
        "tempfile",
        "subprocess",
        "multiprocessing",
        "logging",
        "shelve",
        "sqlite3",
        "ctypes",
        "importlib",
        "__import__",
        "exec",
        "eval",
    ],
    trapped: |call| format!("(__import__('os')._exit(1) or {call})"),
};
