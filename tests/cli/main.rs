//! The command line, run as users run it. Tests that need a compiler other than Rust's are ignored by default.

#[cfg(unix)]
mod budgets;
mod catalogue;
mod classroom;
mod coaching;
mod computer;
#[cfg(target_os = "linux")]
mod confinement;
mod fuzzing;
mod generating;
mod harmless;
mod locating;
#[cfg(target_os = "linux")]
mod machine;
mod manual;
mod next_run;
mod others_packages;
mod packages;
mod pictures;
mod released;
mod runner;
mod sources;
mod test_sets;
mod truth;
mod watching;

use std::ffi::OsStr;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::LazyLock;

const SAMPLE: &str = "5 4\n3 3 6 7 11\n3 2 1 1 3\n3 2 2 1 1\n2 1 2 2 1\n";

fn project_file(path: &str) -> String {
    format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))
}

/// `DEVILCITY_HABITS` names a build of it, for platforms that are tested without a compiler.
static HABITS: LazyLock<String> = LazyLock::new(|| {
    std::env::var("DEVILCITY_HABITS").unwrap_or_else(|_| {
        let program = format!(
            "{}/habits{}",
            env!("CARGO_TARGET_TMPDIR"),
            std::env::consts::EXE_SUFFIX
        );
        // Test runners that start a process for each test build it at the same time.
        let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let built = folder.path().join("habits.exe").display().to_string();
        assert!(
            Command::new("rustc")
                .args([
                    "--edition=2024",
                    "-O",
                    &project_file("tests/solvers/habits.rs"),
                    "-o",
                    &built
                ])
                .status()
                .unwrap()
                .success()
        );
        std::fs::rename(built, &program).unwrap();
        program
    })
});

/// `devilcity` itself, as a right solution.
const SOLVE: [&str; 2] = [env!("CARGO_BIN_EXE_devilcity"), "solve"];

const RIGHT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/solvers/right/sol.cpp");

/// The names and paths of the programs in a folder under `tests/solvers`.
fn programs(folder: &str) -> Vec<(String, String)> {
    let paths = fs::read_dir(project_file(&format!("tests/solvers/{folder}")))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let mut programs: Vec<_> = paths
        .map(|path| {
            (
                path.file_stem().unwrap().to_str().unwrap().into(),
                path.to_str().unwrap().into(),
            )
        })
        .collect();
    programs.sort();
    programs
}

/// The source of a program under `tests/solvers`.
fn solver_text(path: &str) -> String {
    // Some are in GBK, as pupils save them.
    String::from_utf8(fs::read(solver_path(path)).unwrap())
        .unwrap_or_else(|error| encoding_rs::GBK.decode(error.as_bytes()).0.into())
}

fn solver_path(path: &str) -> String {
    project_file(&format!("tests/solvers/{path}"))
}

/// The right C++ solution, with the first of each text replaced.
fn with_slips(slips: &[(&str, &str)]) -> String {
    let mut text = solver_text("right/sol.cpp");
    for (old, new) in slips {
        assert!(text.contains(old), "{old}");
        text = text.replacen(old, new, 1);
    }
    text
}

/// An empty folder to run commands in.
struct Desk(tempfile::TempDir);

#[derive(Debug)]
struct Ran {
    code: i32,
    out: String,
    err: String,
}

impl Ran {
    #[track_caller]
    fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, code, "{}{}", self.out, self.err);
        self
    }

    /// Asserts that one of the two streams holds `text`.
    #[track_caller]
    fn says(self, text: &str) -> Self {
        assert!(
            self.out.contains(text) || self.err.contains(text),
            "{text:?} is not in\n{}{}",
            self.out,
            self.err
        );
        self
    }

    #[track_caller]
    fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("{self:?}"))
    }
}

impl Desk {
    fn new() -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        desk.write("sample.in", SAMPLE);
        desk
    }

    fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    fn copy_from(&self, folder: &str) {
        for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
            fs::copy(entry.path(), self.path(entry.file_name())).unwrap();
        }
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let mut names: Vec<String> = fs::read_dir(self.path(folder))
            .unwrap()
            .map(|entry| entry.unwrap().file_name().into_string().unwrap())
            .collect();
        names.sort();
        names
    }

    fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command
            .current_dir(self.0.path())
            .env("LC_ALL", "C")
            .env_remove("COLUMNS");
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command
    }

    /// `devilcity` with the words of `line`, and then `more` words that may hold spaces.
    fn devilcity(&self, line: &str, more: &[&str]) -> Command {
        let mut command = self.command(env!("CARGO_BIN_EXE_devilcity"));
        command.args(line.split_whitespace()).args(more);
        command
    }

    fn run(&self, line: &str) -> Ran {
        self.run_with(line, &[])
    }

    fn run_with(&self, line: &str, more: &[&str]) -> Ran {
        finish(&mut self.devilcity(line, more), "")
    }

    /// The faults that `stress` finds in a source, which it must leave as it is.
    #[track_caller]
    fn faults(&self, flags: &str, source: &str) -> Vec<serde_json::Value> {
        let before = fs::read(self.path(source)).unwrap();
        let report = self
            .run_with(&format!("stress --seed 1 --json {flags}"), &[source])
            .exits(1)
            .json();
        assert_eq!(fs::read(self.path(source)).unwrap(), before);
        report["faults"].as_array().unwrap().clone()
    }

    /// Writes the folder `tests`, with this many small tests.
    fn write_tests(&self, count: usize) {
        self.run(&format!(
            "gen --seed 1 --cols 3..6 --rows 3..6 --values 1..2 --count {count} --out tests"
        ))
        .exits(0);
    }

    /// Runs a line in `bash`, where `devilcity` is the binary under test.
    #[cfg(unix)]
    fn shell(&self, line: &str) -> Ran {
        let folder = Path::new(env!("CARGO_BIN_EXE_devilcity"))
            .parent()
            .unwrap()
            .display();
        finish(
            self.command("bash").args(["-c", line]).env(
                "PATH",
                format!("{folder}:{}", std::env::var("PATH").unwrap()),
            ),
            "",
        )
    }
}

fn finish(command: &mut Command, input: &str) -> Ran {
    let mut child = command.spawn().unwrap();
    child
        .stdin
        .take()
        .unwrap()
        .write_all(input.as_bytes())
        .unwrap();
    collect(child)
}

fn collect(child: Child) -> Ran {
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran {
        code: output.status.code().unwrap_or(-1),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

/// Polls until `condition` holds.
fn wait_until(mut condition: impl FnMut() -> bool) {
    assert!((0..3000).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(10));
        condition()
    }));
}

/// Starts a child that heeds Ctrl-C. Tests run in the background have it ignored, and the child would keep that.
#[cfg(unix)]
#[allow(unsafe_code)]
fn spawn_interruptible(command: &mut Command) -> Child {
    use std::os::unix::process::CommandExt;

    // SAFETY: `signal` may be called between `fork` and `exec`.
    unsafe {
        command.pre_exec(|| {
            libc::signal(libc::SIGINT, libc::SIG_DFL);
            Ok(())
        });
    }
    command.spawn().unwrap()
}

/// Sends Ctrl-C's signal to a child.
#[cfg(unix)]
fn interrupt(child: Child) -> Ran {
    assert!(
        Command::new("sh")
            .args(["-c", &format!("kill -INT {}", child.id())])
            .status()
            .unwrap()
            .success()
    );
    collect(child)
}
