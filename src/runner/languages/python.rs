use std::path::Path;

use super::language::{BuildJob, Built, Family, Language};
use crate::runner::problems::{CompileError, StartError};
use crate::runner::tool::words;

/// How each kind of file is read: by the encoding that it declares, or as our own copy in UTF-8.
const READ_AS_SAVED: &str = "__import__('tokenize').open(sys.argv[1]).read()";
const READ_OUR_COPY: &str = "open(sys.argv[1],encoding='utf-8').read()";

/// Run as a file, a copy would be held to the encoding that the original declares, and miss the modules beside that.
/// This takes the original's folder, and the copy.
const RUN_OUR_COPY: &str = "import sys;del sys.argv[0];sys.path[0]=sys.argv.pop(0);p=sys.argv[0];\
    exec(compile(open(p,encoding='utf-8').read(),p,'exec'),{'__name__':'__main__','__file__':p})";

pub(super) struct Python;

impl Language for Python {
    fn family(&self) -> Family {
        Family::Python
    }

    fn endings(&self) -> &'static [&'static str] {
        &["py"]
    }

    fn empty_program(&self) -> &'static str {
        "pass\n"
    }

    fn build(&self, job: &BuildJob<'_>) -> Result<Built, StartError> {
        if job.source.is_at_home() {
            match check(job, &job.source.path, READ_AS_SAVED) {
                // Python reads neither UTF-16 nor an undeclared GBK.
                Err(StartError::Compile(_)) => {}
                result => return result,
            }
        }
        let copy = job.source.in_utf8(job.folder())?;
        let built = check(job, &copy.path, READ_OUR_COPY)?;
        let command = [
            built.interpreter.clone(),
            words!["-c", RUN_OUR_COPY, copy.home, copy.path],
        ]
        .concat();
        Ok(Built { command, ..built })
    }
}

/// Checks a file's syntax, and finds the real interpreter, which may lie behind a version manager's slow wrapper.
fn check(job: &BuildJob<'_>, path: &Path, reading: &str) -> Result<Built, StartError> {
    // Modules in the current folder must not stand in for the library's.
    let script = format!(
        "import os,sys;sys.path[:]=[p for p in sys.path if p];sys.tracebacklimit=0;compile({reading},sys.argv[1],'exec');\
         sys.stdout.buffer.write(b'\\n'+os.fsencode(sys.executable))"
    );
    let python = job.compiler(if cfg!(windows) { "python" } else { "python3" });
    let printed = match job.tools.run(&words![python, "-c", script, path]) {
        // Our own command line would mean nothing to the author.
        Err(StartError::Compile(CompileError::Rejected { messages, .. })) => {
            return Err(CompileError::Rejected {
                line: Vec::new(),
                messages,
            }
            .into());
        }
        result => result?,
    };
    let real_python = printed
        .lines()
        .last()
        .map(Path::new)
        .filter(|path| path.is_file());
    let interpreter = [
        words![real_python.unwrap_or(&python), "-B"],
        job.users_flags(),
    ]
    .concat();
    let command = [interpreter.clone(), words![path]].concat();
    Ok(Built {
        compile_line: Some(command.clone()),
        interpreter,
        ..Built::ready(command)
    })
}
