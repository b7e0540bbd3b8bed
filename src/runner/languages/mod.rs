//! From a source file to the command that runs it. Each language has one file.

mod c_family;
mod c_habits;
mod compiler;
mod java;
mod language;
mod neighbours;
mod pascal;
mod plain_name;
mod python;
mod rust;
mod source;

use std::path::Path;

pub(super) use compiler::Compiler;
pub(crate) use language::Family;
pub(super) use language::{BuildJob, Built, Language, binary_in};
pub(crate) use source::SourceFile;

pub(super) const ALL: [&dyn Language; 6] = [
    &c_family::CPP,
    &c_family::C,
    &python::Python,
    &java::Java,
    &pascal::Pascal,
    &rust::Rust,
];

pub(super) fn of(path: &Path) -> Option<&'static dyn Language> {
    let has_ending = |ending: &&str| crate::disk::ends_with(path, ending);
    ALL.into_iter()
        .find(|language| language.endings().iter().any(has_ending))
}

pub(crate) fn family_of(path: &Path) -> Option<Family> {
    of(path).map(Language::family)
}

pub(crate) fn is_source(path: &Path) -> bool {
    of(path).is_some() && !path.is_dir()
}
