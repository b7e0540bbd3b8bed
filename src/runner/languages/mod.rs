//! From a source file to the command that runs it. Each language has one file.

mod c_family;
mod compiler;
mod java;
mod language;
mod pascal;
mod python;
mod rust;

use std::path::Path;

pub(crate) use compiler::Compiler;
pub(crate) use language::{Built, Language, Source, binary_in};

const ALL: [&dyn Language; 6] =
    [&c_family::C, &c_family::CPP, &rust::Rust, &python::Python, &java::Java, &pascal::Pascal];

pub(super) fn of(path: &Path) -> Option<&'static dyn Language> {
    ALL.into_iter().find(|language| language.endings().iter().any(|ending| crate::disk::ends_with(path, ending)))
}

pub(crate) fn is_source(path: &Path) -> bool {
    of(path).is_some() && !path.is_dir()
}
