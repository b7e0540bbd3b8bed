//! `stress --watch`. Each run is a process of its own, so that a new save can end it at any point.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::{Duration, SystemTime};

use super::console::{self, BOLD, styled};
use super::failure::{Failure, Status};
use super::interrupt;
use crate::messages::say;
use crate::puzzle::text::printable_path;
use crate::runner::SourceFile;

/// It tells a run that it is to end as soon as its standard input is closed.
const WATCHED: &str = "DEVILCITY_WATCHED";
const POLL_PERIOD: Duration = Duration::from_millis(100);

/// When each file was last written, and its length. An editor may remove a file for a moment while it saves.
type Stamps = Vec<Option<(SystemTime, u64)>>;

/// Only an interrupt or an error ends it.
pub(super) fn run(source: &Path) -> Result<Status, Failure> {
    interrupt::arm();
    let mut files = files_of(SourceFile::read(source)?);
    loop {
        let before = stamps(&files);
        let mut run = start_run()?;
        let mut has_ended = false;
        while !is_saved_anew(&files, &before) {
            if !has_ended && run.try_wait()?.is_some() {
                has_ended = true;
                console::note(say!("watch-waiting", file = printable_path(source)));
            }
        }
        // This closes its standard input first.
        run.wait()?;
        console::tell(format_args!(
            "\n{}",
            styled(BOLD, say!("watch-saved", file = printable_path(source)))
        ));
        files = SourceFile::read(source).map_or(files, files_of);
    }
}

fn files_of(source: SourceFile) -> Vec<PathBuf> {
    let neighbours = source.neighbours();
    [vec![source.path], neighbours].concat()
}

fn stamps(files: &[PathBuf]) -> Stamps {
    let stamp = |path: &PathBuf| {
        let found = path.metadata().ok()?;
        Some((found.modified().ok()?, found.len()))
    };
    files.iter().map(stamp).collect()
}

/// It waits for one period, over which the files must stay as they are, so that none is read half written.
fn is_saved_anew(files: &[PathBuf], before: &Stamps) -> bool {
    let first_look = stamps(files);
    thread::sleep(POLL_PERIOD);
    let is_source_there = first_look[0].is_some();
    is_source_there && first_look != *before && stamps(files) == first_look
}

fn start_run() -> io::Result<Child> {
    let words: Vec<OsString> = std::env::args_os()
        .skip(1)
        .filter(|word| word != "--watch")
        .collect();
    Command::new(std::env::current_exe()?)
        .args(words)
        .env(WATCHED, "1")
        .stdin(Stdio::piped())
        .spawn()
}

/// In a run that a watcher has started, this sees to it that the run ends when it is no longer wanted.
pub(super) fn heed_the_watcher() {
    if std::env::var_os(WATCHED).is_some() {
        thread::spawn(|| {
            let _ = io::copy(&mut io::stdin(), &mut io::sink());
            interrupt::clean_up_and_exit(None);
        });
    }
}
