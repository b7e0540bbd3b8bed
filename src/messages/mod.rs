//! The one place where causes become sentences.
//!
//! The layers below report causes as types. Their `Display` is implemented here, one file for each layer, from the
//! words in `en.ftl` and `zh.ftl`.

mod catalog;
#[cfg(feature = "cli")]
mod class;
#[cfg(feature = "cli")]
mod explain;
mod generate;
#[cfg(feature = "cli")]
mod got;
#[cfg(feature = "cli")]
mod host;
#[cfg(feature = "cli")]
mod locate;
#[cfg(feature = "cli")]
mod observe;
mod puzzle;
#[cfg(feature = "cli")]
mod stress;
#[cfg(feature = "cli")]
mod suite;
#[cfg(test)]
mod tests;
#[cfg(feature = "testset")]
mod testset;

pub(crate) use catalog::{say, text};
#[cfg(feature = "cli")]
pub(crate) use {
    catalog::{chinese_help, is_chinese, use_chinese},
    class::causes_of_loss,
    explain::{bug_label, edits_on_lines, first_few, listed, proof_of_edits},
    got::Got,
    host::{compile_messages, io_cause},
    locate::reason_for_more_room,
    puzzle::direction_name,
    stress::diagnosis,
};
