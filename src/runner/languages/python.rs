use std::path::Path;

use super::language::{Built, Language, Source, compiler, flags};
use crate::runner::problems::{CompileError, StartError};
use crate::runner::settings::Settings;
use crate::runner::tool::{run_tool, words};

pub(super) struct Python;

impl Language for Python {
    fn endings(&self) -> &'static [&'static str] {
        &["py"]
    }

    fn build(
        &self,
        source: &Source,
        settings: &Settings,
        folder: &Path,
    ) -> Result<Built, StartError> {
        // Python honours a declared encoding itself. It reads no UTF-16, and the copy of that must declare no other.
        let declares_encoding = source
            .text
            .lines()
            .take(2)
            .any(|line| line.contains("coding"));
        let path = if declares_encoding && !source.is_utf16 {
            source.path.clone()
        } else {
            let mut plain = source.clone();
            plain.text = source
                .text
                .replacen("coding", "Coding", declares_encoding.into());
            plain.in_utf8(folder)?
        };
        let python = compiler(settings, if cfg!(windows) { "python" } else { "python3" });
        let printed =
            run_tool(&words![python, "-c", CHECK, path], folder).map_err(|error| match error {
                StartError::Compile(CompileError::Rejected { messages, .. }) => {
                    CompileError::Rejected {
                        line: Vec::new(),
                        messages,
                    }
                    .into()
                }
                other => other,
            })?;
        let interpreter = printed
            .lines()
            .last()
            .map(Path::new)
            .filter(|path| path.is_file())
            .unwrap_or(&python);
        let command = [words![interpreter, "-B"], flags(settings), words![path]].concat();
        Ok(Built {
            compile_line: Some(command.clone()),
            command,
            ..Built::default()
        })
    }
}

/// Checks the syntax, and prints the real interpreter, which may lie behind a version manager's slow wrapper.
const CHECK: &str = "import os,sys;sys.tracebacklimit=0;compile(open(sys.argv[1],'rb').read(),sys.argv[1],'exec');\
    sys.stdout.buffer.write(b'\\n'+os.fsencode(sys.executable))";
