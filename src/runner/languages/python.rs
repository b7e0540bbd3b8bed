use std::path::Path;

use super::language::{BuildJob, Built, Family, Language};
use crate::runner::problems::{CompileError, Note, StartError};
use crate::runner::tool::words;
use crate::runner::toolchain;

/// How each kind of file is read: by the encoding that it declares, or as our own copy in UTF-8.
const READ_AS_SAVED: &str = "__import__('tokenize').open(sys.argv[1]).read()";
const READ_OUR_COPY: &str = "open(sys.argv[1],encoding='utf-8').read()";

/// Run as a file, a copy would be held to the encoding that the original declares, and miss the modules beside that.
/// This takes the original's folder, and the copy.
const RUN_OUR_COPY: &str = "import sys;del sys.argv[0];sys.path[0]=sys.argv.pop(0);p=sys.argv[0];\
    exec(compile(open(p,encoding='utf-8').read(),p,'exec'),{'__name__':'__main__','__file__':p})";

/// On Windows the prompt of `pause` would be taken for the program's output.
const WITHOUT_PAUSE: &str = "import os;os.system=lambda command:0;";

pub(super) struct Python;

impl Language for Python {
    fn family(&self) -> Family {
        Family::Python
    }

    fn endings(&self) -> &'static [&'static str] {
        &["py"]
    }

    fn tool(&self) -> &'static str {
        "python3"
    }

    fn empty_program(&self) -> &'static str {
        "pass\n"
    }

    fn build(&self, job: &BuildJob<'_>) -> Result<Built, StartError> {
        let pauses = calls_pause(&job.source.text);
        if job.source.is_at_home() && !pauses {
            match check(job, &job.source.path, READ_AS_SAVED) {
                // Python reads neither UTF-16 nor an undeclared GBK.
                Err(StartError::Compile(_)) => {}
                result => return result,
            }
        }
        let copy = job.source.in_utf8(job.folder())?;
        let mut built = check(job, &copy.path, READ_OUR_COPY)?;
        let script = if pauses {
            format!("{WITHOUT_PAUSE}{RUN_OUR_COPY}")
        } else {
            RUN_OUR_COPY.into()
        };
        built.command = [
            built.interpreter.clone(),
            words!["-c", script, copy.home, copy.path],
        ]
        .concat();
        built.notes.extend(pauses.then_some(Note::CallsPause));
        Ok(built)
    }
}

fn calls_pause(text: &str) -> bool {
    let code = text
        .lines()
        .map(|line| line.split('#').next().unwrap_or_default());
    code.map(|line| line.to_lowercase().replace('\'', "\"").replace(' ', ""))
        .any(|line| line.contains("system(\"pause\")"))
}

/// Checks a file's syntax.
fn check(job: &BuildJob<'_>, path: &Path, reading: &str) -> Result<Built, StartError> {
    // Modules in the current folder must not stand in for the library's.
    let script = format!(
        "import sys;sys.path[:]=[p for p in sys.path if p];sys.tracebacklimit=0;compile({reading},sys.argv[1],'exec')"
    );
    let python = toolchain::interpreter(job.settings.compiler.as_deref(), &job.tools)?;
    match job.tools.run(&words![python, "-c", script, path]) {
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

    let interpreter = [words![python, "-B"], job.users_flags()].concat();
    let command = [interpreter.clone(), words![path]].concat();
    Ok(Built {
        compile_line: Some(command.clone()),
        interpreter,
        ..Built::ready(command)
    })
}
