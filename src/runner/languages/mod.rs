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

const ALL: [&dyn Language; 6] = [
    &c_family::C,
    &c_family::CPP,
    &rust::Rust,
    &python::Python,
    &java::Java,
    &pascal::Pascal,
];

pub(super) fn of(path: &Path) -> Option<&'static dyn Language> {
    ALL.into_iter().find(|language| {
        language
            .endings()
            .iter()
            .any(|ending| crate::disk::ends_with(path, ending))
    })
}

/// Languages that take the same flags share a number: C and C++, and then each of the others.
pub(crate) fn flag_family(path: &Path) -> Option<usize> {
    let language = of(path)?;
    ALL.into_iter()
        .position(|other| other.endings() == language.endings())
        .map(|place| place.max(1))
}

pub(crate) fn is_source(path: &Path) -> bool {
    of(path).is_some() && !path.is_dir()
}
