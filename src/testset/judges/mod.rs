//! The judges. Each has one file, which writes its packages and reads them as its own code does.

mod hydro;
mod judge;
mod kattis;
mod lemon;
mod luogu;
mod plain;
mod polygon;
mod syzoj;
mod uoj;
mod yaml;

pub use judge::{Judge, Unpacked};
pub use kattis::{LICENSES, license};

/// Those that `suite` writes for.
pub const FORMATS: [&dyn Judge; 7] = [
    &plain::Plain,
    &luogu::Luogu,
    &hydro::Hydro,
    &uoj::Uoj,
    &syzoj::Syzoj,
    &kattis::Kattis,
    &lemon::Lemon,
];

/// A judge's own configuration counts before a manifest, since the setter may have edited it.
pub(super) const READERS: [&dyn Judge; 8] = [
    &luogu::Luogu,
    &hydro::Hydro,
    &uoj::Uoj,
    &syzoj::Syzoj,
    &lemon::Lemon,
    &polygon::Polygon,
    &kattis::Kattis,
    &plain::Plain,
];

/// A problem has one of these at most, so two of a name mean several problems.
pub(super) const CONFIG_NAMES: [&str; 7] = [
    "config.yml",
    "config.yaml",
    "config.ini",
    "problem.conf",
    "data.yml",
    "problem.xml",
    "problem.yaml",
];
