//! Parsing a source into a flat list of nodes, in which a parent or a sibling is found in one step.

use std::ops::Range;

use tree_sitter::{Parser, TreeCursor};

use super::grammar::Grammar;
use super::kind::{FIELDS, Field, Kind};

/// A solution of this puzzle has a few kilobytes. A longer source would give more edits than can be tried.
const MOST_BYTES: usize = 200_000;

pub(crate) struct Syntax<'a> {
    pub text: &'a str,
    pub grammar: &'a Grammar,
    /// In the order of the text, so that all that lies below a node comes right after it.
    pub(super) records: Vec<Record>,
}

pub(super) struct Record {
    pub kind: Kind,
    pub field: Option<Field>,
    pub range: Range<usize>,
    pub has_error: bool,
    pub parent: Option<usize>,
    pub children: Vec<usize>,
    /// The place of the last node below it, or its own if there is none.
    pub last_below: usize,
}

impl<'a> Syntax<'a> {
    /// `None` if the text is too long.
    pub fn parse(text: &'a str, grammar: &'a Grammar) -> Option<Self> {
        if text.len() > MOST_BYTES {
            return None;
        }
        let mut parser = Parser::new();
        parser.set_language(&(grammar.parser)()).ok()?;
        let mut records = flatten(parser.parse(text, None)?.walk(), grammar);
        let first_word = records.iter().find(|record| record.kind == Kind::Token);
        let first_word = first_word.map_or(String::new(), |record| {
            text[record.range.clone()].to_lowercase()
        });
        if let Some(heading) = grammar
            .optional_heading
            .filter(|heading| heading.split(' ').next() != Some(&first_word))
        {
            records = flatten(
                parser.parse(format!("{heading}{text}"), None)?.walk(),
                grammar,
            );
            // The heading's own nodes become empty.
            for Record { range, .. } in &mut records {
                *range = range.start.saturating_sub(heading.len())
                    ..range.end.saturating_sub(heading.len());
            }
        }
        Some(Self {
            text,
            grammar,
            records,
        })
    }

    /// The line of a byte, counted from 1.
    pub fn line_of(&self, byte: usize) -> usize {
        1 + self.text[..byte].matches('\n').count()
    }
}

/// This is a loop and no recursion, as a user's expression may be nested to any depth.
fn flatten(mut cursor: TreeCursor<'_>, grammar: &Grammar) -> Vec<Record> {
    let mut records: Vec<Record> = Vec::new();
    let mut parent = None;
    loop {
        let place = records.len();
        records.push(record_at(&cursor, grammar, parent, place));
        if let Some(parent) = parent {
            records[parent].children.push(place);
        }
        if cursor.goto_first_child() {
            parent = Some(place);
            continue;
        }
        while !cursor.goto_next_sibling() {
            let Some(finished) = parent else {
                return records;
            };
            records[finished].last_below = place;
            parent = records[finished].parent;
            cursor.goto_parent();
        }
    }
}

fn record_at(
    cursor: &TreeCursor<'_>,
    grammar: &Grammar,
    parent: Option<usize>,
    place: usize,
) -> Record {
    let node = cursor.node();
    let field = cursor.field_name().and_then(|name| look_up(&FIELDS, name));
    let kind = if !node.is_named() {
        Kind::Token
    } else if field == Some(Field::Attribute) {
        Kind::MemberName
    } else {
        look_up(grammar.kinds, node.kind()).unwrap_or(kind_of_unlisted(node.kind()))
    };
    Record {
        kind,
        field,
        range: node.byte_range(),
        has_error: node.has_error(),
        parent,
        children: Vec::new(),
        last_below: place,
    }
}

/// Pascal's grammar gives names to its keywords and operators, such as `kBegin` and `kAdd`.
fn kind_of_unlisted(name: &str) -> Kind {
    match name.as_bytes() {
        [b'k', b'A'..=b'Z', ..] => Kind::Token,
        _ => Kind::Other,
    }
}

fn look_up<T: Copy>(table: &[(&str, T)], name: &str) -> Option<T> {
    table
        .iter()
        .find(|(known, _)| *known == name)
        .map(|&(_, value)| value)
}
