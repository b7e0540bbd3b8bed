//! A source's syntax tree, in words that are the same for every language.
//!
//! tree-sitter names its nodes by strings, which differ between grammars, and in which a typo simply never matches.
//! So each language is a table from those strings to one enum, and a test holds the tables against the grammars.

mod expression;
mod grammar;
mod kind;
mod node;
mod replacement;
mod tree;

pub(crate) use grammar::{C_FAMILY, Grammar, JAVA, PASCAL, PYTHON};
pub(crate) use kind::{Field, Kind};
pub(crate) use node::Node;
pub(crate) use replacement::Replacement;
pub(crate) use tree::Syntax;
