//! A copy of a source that logs its probes. Each language's calls are in its file in `recorders/`.

use std::ops::Range;

use super::probes::{CodeStands, Probe, ProbeId, ProbeKind};
use crate::runner::Family;
use crate::syntax::{self, Field, Grammar, Kind, Node, Syntax};

/// How a language spells its probes. Each pair goes before and after a piece of the source, with the probe's number
/// for `#`.
pub(super) struct Spelling {
    pub family: Family,
    pub grammar: &'static Grammar,
    pub code_stands: CodeStands,
    value: [&'static str; 2],
    literal: [&'static str; 2],
    decision: [&'static str; 2],
    mark: [&'static str; 2],
    frame: [&'static str; 2],
}

// An expression's probe starts a line of its own, so that a compiler's complaint tells which probe it is about.
static SPELLINGS: [Spelling; 4] = [
    Spelling {
        family: Family::C,
        grammar: &syntax::C_FAMILY,
        code_stands: CodeStands::InBlocks,
        value: ["\ndevilcity::value(#,", ")"],
        literal: ["\ndevilcity::literal(#,", ")"],
        decision: ["\ndevilcity::decision(#,(", ")?true:false)"],
        mark: ["{devilcity::mark(#);", "}"],
        frame: ["{devilcity::Frame devilcity_frame(#);", "}"],
    },
    Spelling {
        family: Family::Python,
        grammar: &syntax::PYTHON,
        code_stands: CodeStands::Anywhere,
        value: [" devilcity_value(#,", ")"],
        literal: [" devilcity_literal(#,", ")"],
        decision: [" devilcity_decision(#,", ")"],
        mark: ["devilcity_mark(#)", ""],
        frame: ["@devilcity_frame(#)", ""],
    },
    Spelling {
        family: Family::Java,
        grammar: &syntax::JAVA,
        code_stands: CodeStands::InBlocks,
        value: ["\ndevilcity.value(#,", ")"],
        literal: ["\ndevilcity.literal(#,", ")"],
        decision: ["\ndevilcity.decision(#,", ")"],
        mark: ["{devilcity.mark(#);", "}"],
        frame: ["{devilcity.mark(#);try", "finally{devilcity.leave(#);}}"],
    },
    Spelling {
        family: Family::Pascal,
        grammar: &syntax::PASCAL,
        code_stands: CodeStands::InBlocks,
        // A value that is no number is complained of where it ends.
        value: ["\ndevilcity_value(#,", "\n)"],
        literal: ["\ndevilcity_literal(#,", ")"],
        decision: ["\ndevilcity_decision(#,", ")"],
        mark: [" begin devilcity_mark(#);", " end "],
        frame: [
            "begin devilcity_mark(#);try ",
            " finally devilcity_leave(#) end end",
        ],
    },
];

pub(super) fn spelling_of(family: Family) -> Option<&'static Spelling> {
    SPELLINGS.iter().find(|spelling| spelling.family == family)
}

/// `None` for a language whose programs cannot be watched.
pub(crate) fn grammar_of(family: Family) -> Option<&'static Grammar> {
    Some(spelling_of(family)?.grammar)
}

pub(super) struct Rewritten {
    pub text: String,
    /// The lines of the new text that each probe spans, counted from 1.
    pub lines: Vec<(ProbeId, Range<usize>)>,
}

/// Text that goes in at a byte of the source.
struct Insertion {
    byte: usize,
    text: String,
    /// `None` for the recorder itself.
    probe: Option<ProbeId>,
    side: Side,
}

/// At one byte, what is open is closed before anything new is opened.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Side {
    Closing,
    Opening,
}

impl Spelling {
    /// `chosen` has an outer probe before those within it.
    pub fn rewrite(&self, syntax: &Syntax<'_>, chosen: &[(ProbeId, Probe<'_>)]) -> Rewritten {
        let mut openings = Vec::from_iter(self.recorder(syntax));
        let mut closings = Vec::new();
        for &(id, probe) in chosen {
            let Some((bytes, [before, after])) = self.wrapping(probe) else {
                continue;
            };
            let insertion = |byte, text: String, side| Insertion {
                byte,
                text: text.replace('#', &id.to_string()),
                probe: Some(id),
                side,
            };
            openings.push(insertion(bytes.start, before, Side::Opening));
            closings.push(insertion(bytes.end, after, Side::Closing));
        }
        let mut insertions: Vec<Insertion> = openings
            .into_iter()
            .chain(closings.into_iter().rev())
            .collect();
        insertions.sort_by_key(|insertion| (insertion.byte, insertion.side));
        let mut rewritten = inserted(syntax.text, &insertions);
        if self.family == Family::Java {
            // Many runs share one process.
            rewritten.text = rewritten.text.replace("System.exit(", "devilcity.exit(");
        }
        rewritten
    }

    /// Python's recorder is a program of its own, which runs the copy.
    fn recorder(&self, syntax: &Syntax<'_>) -> Option<Insertion> {
        let (byte, text) = match self.family {
            Family::C => (0, include_str!("recorders/recorder.hpp")),
            Family::Java => (syntax.text.len(), include_str!("recorders/recorder.java")),
            Family::Pascal => (
                end_of_pascals_heading(syntax),
                include_str!("recorders/recorder.pas"),
            ),
            Family::Python | Family::Rust => return None,
        };
        Some(Insertion {
            byte,
            text: format!("\n{text}"),
            probe: None,
            side: Side::Opening,
        })
    }

    fn wrapping(&self, probe: Probe<'_>) -> Option<(Range<usize>, [String; 2])> {
        let node = probe.node;
        let (piece, pair) = match probe.kind {
            ProbeKind::Value => (node, self.value),
            ProbeKind::Literal => (node, self.literal),
            ProbeKind::Decision => (node, self.decision),
            ProbeKind::Statement => (node, self.mark),
            ProbeKind::Turn => (node.field(Field::Body)?, self.mark),
            ProbeKind::Frame if self.family == Family::Python => (node, self.frame),
            ProbeKind::Frame => (node.field(Field::Body)?, self.frame),
        };
        let [mut before, after] = pair.map(str::to_owned);
        let mut bytes = piece.range();
        let is_expression = probe.holds_a_value() || probe.kind == ProbeKind::Decision;
        match self.family {
            Family::Python if is_expression && !follows_a_word(piece) => {
                before = before.trim_start().into()
            }
            Family::Python if !is_expression => before += &separator_in_python(piece),
            // An `else` may follow, and a `;` must not come before that.
            Family::Pascal => bytes.end = bytes.start + piece.text().trim_end_matches(';').len(),
            _ => {}
        }
        (!bytes.is_empty()).then_some((bytes, [before, after]))
    }
}

/// As in `return(x)`, where the probe's name would run into the word.
fn follows_a_word(node: Node<'_>) -> bool {
    node.text_before().ends_with(char::is_alphanumeric)
}

/// What parts a new statement from the one that it is put before.
fn separator_in_python(statement: Node<'_>) -> String {
    let indent = statement.text_before();
    if indent.trim().is_empty() {
        format!("\n{indent}")
    } else {
        "; ".into()
    }
}

/// The byte after `program x; uses y;`, either of which may be missing.
fn end_of_pascals_heading(syntax: &Syntax<'_>) -> usize {
    let is_written = |node: &Node<'_>| !node.text().is_empty();
    let Some(last_name) = syntax.nodes_of(Kind::ModuleName).filter(is_written).last() else {
        let first_word = syntax.nodes_of(Kind::Token).find(is_written);
        return first_word.map_or(0, Node::start);
    };
    let rest = &syntax.text[last_name.end()..];
    last_name.end() + rest.find(';').map_or(0, |semicolon| semicolon + 1)
}

fn inserted(source: &str, insertions: &[Insertion]) -> Rewritten {
    let mut text = String::new();
    let mut lines: Vec<(ProbeId, Range<usize>)> = Vec::new();
    let mut line = 1;
    let mut done = 0;
    for insertion in insertions {
        for piece in [&source[done..insertion.byte], &insertion.text] {
            text += piece;
            line += piece.matches('\n').count();
        }
        done = insertion.byte;
        match (insertion.probe, insertion.side) {
            (Some(id), Side::Opening) => lines.push((id, line..line + 1)),
            (Some(id), Side::Closing) => {
                if let Some((_, span)) = lines.iter_mut().rfind(|(opened, _)| *opened == id) {
                    span.end = line + 1;
                }
            }
            (None, _) => {}
        }
    }
    text += &source[done..];
    Rewritten { text, lines }
}

#[cfg(test)]
mod tests {
    use super::super::probes::probes;
    use super::*;

    fn rewritten(text: &str, family: Family) -> String {
        let spelling = spelling_of(family).unwrap();
        let syntax = Syntax::parse(text, spelling.grammar).unwrap();
        let chosen = Vec::from_iter(
            probes(&syntax, spelling.code_stands)
                .into_iter()
                .enumerate(),
        );
        spelling
            .rewrite(&syntax, &chosen)
            .text
            .replace("devilcity_", "")
    }

    #[test]
    fn pythons_probes_keep_the_indents() {
        assert_eq!(
            rewritten("while q:\n  if a<1: break\n", Family::Python),
            "while decision(1,q):\n  mark(0)\n  if decision(2,value(3,a)<literal(4,1)): mark(5); break\n"
        );
    }

    #[test]
    fn pascals_recorder_follows_the_heading_and_no_semicolon_comes_before_else() {
        let text = rewritten(
            "program p; uses math; begin if t then f else g; end.",
            Family::Pascal,
        );
        assert!(text.starts_with("program p; uses math;\n{"));
        assert!(
            text.ends_with("then  begin mark(1);f end  else  begin mark(2);g end ; end."),
            "{text}"
        );
    }
}
