//! One job's private folder and streams, and the watch over a run in it.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use super::capture::Capture;
use super::platform::{Launch, Starter, Tree, Usage};
use super::{Program, Run};
use crate::Answer;
use crate::puzzle::text;
use crate::stress::Outcome;

/// How often a running program is measured. It can pass a limit by what it does in this time.
const TICK: Duration = Duration::from_millis(5);

const OUTPUT_LIMIT: u64 = 1 << 20;

/// Standard error is emptied whenever it has grown past this.
const ERRORS_KEPT: u64 = 4 << 20;

const OUT_OF_MEMORY: [&str; 5] =
    ["bad_alloc", "OutOfMemoryError", "MemoryError", "memory allocation of", "heap out of memory"];

/// How interpreters say that the script they were given is not there.
const NO_SUCH_SCRIPT: [&str; 3] = ["can't open file", "Cannot find module", "Could not find or load main class"];

pub(super) struct Booth {
    folder: PathBuf,
    input: Capture,
    output: Capture,
    errors: Capture,
    starter: Starter,
}

impl Booth {
    pub fn new(program: &Program, folder: PathBuf) -> io::Result<Self> {
        fs::create_dir(&folder)?;
        let (input, output, errors) = (Capture::new(&folder)?, Capture::new(&folder)?, Capture::new(&folder)?);
        let starter = Starter::new(Launch {
            words: &program.command,
            streams: [input.for_child()?, output.for_child()?, errors.for_child()?],
            folder: program.runs_in_booth.then_some(&folder),
            // Contest programs never free their memory.
            variable: program.sanitized.then_some(("ASAN_OPTIONS", "detect_leaks=0")),
        })?;
        Ok(Self { folder, input, output, errors, starter })
    }

    pub fn run(&mut self, program: &Program, input: &[u8]) -> io::Result<Run> {
        let streams_served = program.file_io.as_ref().is_none_or(|files| files.guessed);
        self.input.reset(if streams_served { input } else { &[] })?;
        self.output.clear()?;
        self.errors.clear()?;
        let output_file = program.file_io.as_ref().map(|files| self.folder.join(&files.output));
        if let Some((files, output_file)) = program.file_io.as_ref().zip(output_file.as_ref()) {
            let _ = fs::remove_file(output_file);
            fs::write(self.folder.join(&files.input), input)?;
        }

        let mut tree = Tree::start(&mut self.starter)?;
        let stopped = self.watch(&mut tree, program, output_file.as_ref());
        let (usage, failure) = tree.finish()?;
        let outcome = match (stopped?.or_else(|| program.exceeded(usage)), failure) {
            (Some(outcome), _) => outcome,
            (None, Some(failure)) => self.crash(program, failure)?,
            (None, None) => match output_file.map(File::open) {
                Some(Ok(file)) => {
                    let mut printed = Vec::new();
                    file.take(OUTPUT_LIMIT + 1).read_to_end(&mut printed)?;
                    read_answer(&printed)
                }
                Some(Err(_)) if !streams_served => Outcome::Malformed("no output file".into()),
                _ => read_answer(&self.output.head(OUTPUT_LIMIT + 1)?),
            },
        };
        Ok(Run { outcome, usage })
    }

    /// Waits for the program to exit, or gives the limit that it passed.
    fn watch(&self, tree: &mut Tree, program: &Program, output_file: Option<&PathBuf>) -> io::Result<Option<Outcome>> {
        let start = Instant::now();
        // Generous, so that a busy machine fails no program that is within its CPU time.
        let wall_limit = 2 * program.time + Duration::from_secs(1);
        while !tree.wait(TICK) {
            let usage = tree.usage(program.time);
            let written = output_file.and_then(|file| file.metadata().ok()).map_or(0, |file| file.len());
            if written.max(self.output.size()?) > OUTPUT_LIMIT {
                return Ok(Some(Outcome::OutputLimit));
            }
            if let Some(outcome) = program.exceeded(usage) {
                return Ok(Some(outcome));
            }
            // A program that still gets the processor is only being crowded, and has longer.
            let patience = if usage.cpu * 20 > start.elapsed() { 5 } else { 1 };
            if start.elapsed() > wall_limit * patience {
                let (wall, cpu) = (start.elapsed().as_secs_f64(), usage.cpu.as_secs_f64());
                let text =
                    format!("still waiting after {wall:.1} s on the wall clock, with {cpu:.2} s of CPU time used");
                return Ok(Some(Outcome::TimeLimit(text)));
            }
            if self.errors.size()? > ERRORS_KEPT {
                self.errors.clear()?;
            }
        }
        Ok(None)
    }

    fn crash(&self, program: &Program, failure: String) -> io::Result<Outcome> {
        let errors = self.errors.tail(16_000)?;
        let errors = String::from_utf8_lossy(&errors);
        if OUT_OF_MEMORY.iter().any(|sign| errors.contains(sign)) {
            return Ok(Outcome::MemoryLimit);
        }
        let lines: Vec<&str> = errors.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
        let shown = |line: &str| text::printable(&line.chars().take(300).collect::<String>());
        let with = |signs: &[&str]| lines.iter().copied().find(|line| signs.iter().any(|sign| line.contains(sign)));
        let names_argument =
            |line: &&str| program.command[1..].iter().any(|word| line.contains(&*word.to_string_lossy()));
        if let Some(line) = with(&NO_SUCH_SCRIPT).filter(names_argument) {
            return Err(io::Error::other(shown(line)));
        }
        let cause =
            with(&["SUMMARY:", "runtime error", "Exception in", "panicked at", "Assertion"]).or(lines.last().copied());
        let python_place = lines.iter().copied().rfind(|line| line.starts_with("File \""));
        let place = python_place
            .or_else(|| lines.iter().copied().find(|line| line.starts_with("at ") && !line.starts_with("at java.")));
        let details = cause.into_iter().chain(place.filter(|&place| Some(place) != cause)).map(shown);
        Ok(Outcome::Crash([failure].into_iter().chain(details).collect::<Vec<_>>().join("; ")))
    }
}

fn read_answer(printed: &[u8]) -> Outcome {
    match str::from_utf8(printed).ok().and_then(Answer::from_output) {
        _ if printed.len() as u64 > OUTPUT_LIMIT => Outcome::OutputLimit,
        Some(answer) => Outcome::Answer(answer),
        None if printed.trim_ascii().is_empty() => Outcome::Malformed("no output".into()),
        None => Outcome::Malformed(text::quoted(printed.trim_ascii())),
    }
}

impl Program {
    fn exceeded(&self, usage: Usage) -> Option<Outcome> {
        if usage.memory > self.memory {
            return Some(Outcome::MemoryLimit);
        }
        (usage.cpu > self.time).then(|| Outcome::TimeLimit(format!("over {} s of CPU time", self.time.as_secs_f64())))
    }
}
