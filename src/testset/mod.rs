//! Test sets as setters keep them, and the judges' packages. All of it works in memory.

mod archive;
mod config;
mod files;
mod judges;
mod manifest;
mod pack;
mod package;
mod pairing;
mod printable;
mod problems;
mod set;
mod statement;
mod subtask;

pub use archive::{unzip, zip};
pub use config::{Config, FileNames, JudgesFactors, StatedLimits};
pub use files::{Contents, Files};
pub use judges::{FORMATS, Judge, LICENSES, license};
#[cfg(feature = "cli")]
pub(crate) use manifest::sha256;
pub use manifest::{Manifest, ManifestCase, Variant, answer_json};
pub use pack::{Packed, check, pack, remarks};
pub use package::{Package, PackageTest};
pub use printable::Printable;
pub use problems::{ConfigCause, PackError, ReadError, Remark};
pub use set::{Test, TestSet};
pub use statement::Tongue;
pub use subtask::{Subtask, SubtaskError, parse_goal};
