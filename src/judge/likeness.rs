//! Sources that are the same but for their comments, their spacing and their names.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::contestant::Contestant;
use crate::observe;
use crate::runner::{self, SourceFile};
use crate::syntax::{C_FAMILY, Kind, Node, Syntax};

/// Programs that only print `NEVER`, or are an editor's empty template, are alike with nothing to remark on.
const LEAST_WORDS: usize = 80;

#[derive(PartialEq, Eq, Hash)]
enum Word {
    /// Names are numbered in the order of their first appearance.
    Name(usize),
    Literal(String),
    /// Python's blocks have no braces.
    BlockEnd,
}

/// The names in each group of two or more.
pub(crate) fn alike_sources(contestants: &[Contestant]) -> Vec<Vec<&str>> {
    let mut first_places: HashMap<Vec<Word>, usize> = HashMap::new();
    let mut groups: BTreeMap<usize, Vec<&str>> = BTreeMap::new();
    for (place, contestant) in contestants.iter().enumerate() {
        if let Some(words) = contestant.source().and_then(skeleton) {
            let first = *first_places.entry(words).or_insert(place);
            groups.entry(first).or_default().push(&contestant.name);
        }
    }
    groups
        .into_values()
        .filter(|group| group.len() > 1)
        .collect()
}

fn skeleton(source: &SourceFile) -> Option<Vec<Word>> {
    // Rust has no grammar here, and C's finds its words and comments well enough.
    let grammar = observe::grammar_of(runner::family_of(&source.path)?).unwrap_or(&C_FAMILY);
    let syntax = Syntax::parse(&source.text, grammar)?;
    let names: HashSet<&str> = syntax
        .nodes()
        .filter(|&node| is_a_name(node))
        .map(Node::text)
        .collect();

    let mut numbers: HashMap<&str, usize> = HashMap::new();
    let mut words = Vec::new();
    for leaf in syntax
        .nodes()
        .filter(|&node| is_a_leaf(node) && !node.is(Kind::Comment))
    {
        // The text of a macro is one leaf.
        for piece in pieces(leaf.text()) {
            let count = numbers.len();
            words.push(if names.contains(piece) {
                Word::Name(*numbers.entry(piece).or_insert(count))
            } else {
                Word::Literal(piece.into())
            });
        }
        let ends_here = |outer: &Node<'_>| outer.is(Kind::Block) && last_leaf(*outer) == leaf;
        words.extend(leaf.ancestors().filter(ends_here).map(|_| Word::BlockEnd));
    }
    (words.len() >= LEAST_WORDS).then_some(words)
}

fn is_a_leaf(node: Node<'_>) -> bool {
    // The first is the node itself.
    node.below().nth(1).is_none()
}

fn last_leaf(node: Node<'_>) -> Node<'_> {
    std::iter::successors(Some(node), |outer| outer.children().next_back())
        .last()
        .unwrap_or(node)
}

/// The names of types are among the leaves that no table lists.
fn is_a_name(node: Node<'_>) -> bool {
    let may_be_one = matches!(node.kind(), Kind::Name | Kind::MemberName | Kind::Other)
        && !node.is_in(Kind::Text);
    may_be_one
        && is_a_leaf(node)
        && node
            .text()
            .starts_with(|c: char| c.is_alphabetic() || c == '_')
}

/// Whole words, and each sign alone.
fn pieces(text: &str) -> impl Iterator<Item = &str> {
    let is_a_sign = |c: char| !c.is_alphanumeric() && c != '_';
    let word_and_sign =
        move |part| str::split_at(part, str::trim_end_matches(part, is_a_sign).len());
    text.split_inclusive(is_a_sign)
        .map(word_and_sign)
        .flat_map(<[&str; 2]>::from)
        .filter(|piece| !piece.trim().is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn are_alike(name: &str, first: &str, second: &str) -> bool {
        let desk = tempfile::tempdir().unwrap();
        let of = |text| {
            skeleton(&SourceFile::create(desk.path().join(name), text, desk.path()).unwrap())
        };
        of(first).is_some() && of(first) == of(second)
    }

    #[test]
    fn comments_spacing_and_names_make_no_difference_and_code_does() {
        let source = "#define F(k) for(int k=0;k<n;k++)\nstruct P{int x;};int n;\nint f(P p){F(k)n+=p.x*2;return n;}\n".repeat(3);
        let disguised = "// mine\n#define REP(j) for (int j = 0; j < m; j++)\nstruct Node { int row; };\nint m; /* size */\n\
            int go(Node a) {\n  REP(j) m += a.row * 2;\n  return m;\n}\n".repeat(3);
        assert!(are_alike("a.cpp", &source, &disguised));
        assert!(!are_alike("a.cpp", &source, &source.replace("*2", "*3")));
        assert!(!are_alike("a.cpp", "int main(){}", "int main(){}"));
    }

    #[test]
    fn in_python_the_blocks_count_and_their_depth_in_spaces_does_not() {
        let source = "for a in b:\n  if a:\n    c += 1\n  d += 1\n".repeat(8);
        assert!(are_alike(
            "a.py",
            &source,
            &source.replace("  ", "\t").replace("c +=", "total +=")
        ));
        assert!(!are_alike("a.py", &source, &source.replace("  d", "    d")));
    }
}
