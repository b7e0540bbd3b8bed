//! Files that appear whole or not at all, and scratch folders that do not outlive an interrupt.

mod batch;
mod error;
mod new_files;
mod package;
mod read;
mod scratch;
mod staging;
mod tests_folder;

pub(crate) use batch::write_batch;
pub(crate) use error::{Action, DiskError};
pub(crate) use new_files::{numbered_names, save_as_new};
pub(crate) use package::Destination;
pub(crate) use read::{ends_with, read_file, read_limited};
pub(crate) use scratch::{Scratch, remove_all_scratch};
pub(crate) use staging::{Staging, ensure_free, write_file};
pub(crate) use tests_folder::{places_of_answers, read_tests, variant_of_file};
