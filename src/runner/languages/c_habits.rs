//! Habits in C and C++ that a judge may punish. They cost nothing here.

use crate::runner::problems::Note;
use crate::syntax::{C_FAMILY, Field, Kind, Node, Syntax};

/// Only C lets `main` return nothing.
pub(super) fn notes(text: &str, is_c: bool) -> Vec<Note> {
    let Some(syntax) = Syntax::parse(text, &C_FAMILY) else {
        return Vec::new();
    };
    let mut notes = Vec::new();
    if syntax.nodes().any(calls_pause) {
        notes.push(Note::CallsPause);
    }
    if is_c
        && syntax
            .nodes_of(Kind::Function)
            .filter(|&function| is_main(function))
            .any(returns_nothing)
    {
        notes.push(Note::MainReturnsNothing);
    }
    notes
}

fn calls_pause(node: Node<'_>) -> bool {
    if !matches!(node.kind(), Kind::Call | Kind::MacroBody) {
        return false;
    }
    let dense: String = node.text().split_whitespace().collect();
    dense.to_lowercase().contains("system(\"pause\")")
}

fn is_main(function: Node<'_>) -> bool {
    let name = function
        .field(Field::Declarator)
        .and_then(|declarator| declarator.field(Field::Declarator));
    name.is_some_and(|name| name.text() == "main")
}

fn returns_nothing(function: Node<'_>) -> bool {
    let is_void = function
        .field(Field::Type)
        .is_some_and(|result| result.text() == "void");
    is_void
        || function
            .below()
            .any(|inner| inner.is(Kind::Return) && inner.parts().is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_main_must_return_a_value() {
        let harmless =
            "void f(){return;} int main(){ {} return 0;} void g(){return;} // system(\"pause\")";
        assert_eq!(notes(harmless, true), []);
        assert_eq!(
            notes("int main(){ if(1){} return ; }", true),
            [Note::MainReturnsNothing]
        );
        assert_eq!(
            notes("void main(){ system ( \"PAUSE\" ); }", true),
            [Note::CallsPause, Note::MainReturnsNothing]
        );
    }
}
