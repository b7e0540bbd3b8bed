//! The source of one C++ program that holds many edits, each behind a switch.
//!
//! Each slot becomes a choice among its edited texts, and a number that the program reads at its start says which edit
//! is on. Each text has a line to itself, so that one which does not compile can be told by its line and left out.

use std::collections::HashSet;

use super::edit::{Edit, lies_within};
use super::slots::{Form, Slot};

/// The program reads the number of its edit from this file.
pub(super) const SWITCH_FILE: &str = "devilcity.edit";

/// It needs C++, where a global's first value may depend on the switch. So C is compiled as that too.
const PROLOGUE: &str = "#include <stdio.h>\n#include <stdlib.h>\n\
    static int devilcity_read() { int n = -1; FILE *f = fopen(\"devilcity.edit\", \"r\"); if (f) { fscanf(f, \"%d\", &n); fclose(f); } return n; }\n\
    static const int EDIT_ = devilcity_read();\n";

#[derive(Default)]
pub(super) struct SwitchText {
    pub text: String,
    /// For each line, the numbers of the edits that an error there may be due to.
    pub suspects: Vec<Vec<usize>>,
}

/// One slot, and the edits that change it.
struct Choices<'a> {
    original: &'a str,
    form: Form,
    /// Each edit's number, in order, with the text that it puts there.
    texts: Vec<(usize, String)>,
}

impl SwitchText {
    /// An edit's number is its place in `edits`.
    pub fn new(source: &str, slots: &[Slot], edits: &[Edit], left_out: &HashSet<usize>) -> Self {
        let mut switch = Self::default();
        switch.push(PROLOGUE, &[]);
        let mut done = 0;
        for slot in slots {
            let changes_it = |edit: &Edit| {
                edit.replacements
                    .iter()
                    .any(|part| lies_within(&part.bytes, &slot.bytes))
            };
            let own = edits
                .iter()
                .enumerate()
                .filter(|(number, edit)| !left_out.contains(number) && changes_it(edit));
            let texts: Vec<_> = own
                .map(|(number, edit)| (number, edit.applied_within(source, slot.bytes.clone())))
                .collect();
            if texts.is_empty() {
                continue;
            }
            switch.push_code_before_a_slot(&source[done..slot.bytes.start]);
            let choices = Choices {
                original: &source[slot.bytes.clone()],
                form: slot.form,
                texts,
            };
            match slot.form {
                Form::Statement => switch.push_statements(&choices),
                _ => switch.push_expressions(&choices),
            }
            done = slot.bytes.end;
        }
        switch.push(&source[done..], &[]);
        switch
    }

    fn push(&mut self, text: &str, suspects: &[usize]) {
        self.text += text;
        self.suspects
            .extend(text.matches('\n').map(|_| suspects.to_vec()));
    }

    /// A value that depends on the switch is no constant expression, so its declaration must not say that it is.
    fn push_code_before_a_slot(&mut self, code: &str) {
        let (finished, last_declaration) = code.split_at(code.rfind(';').map_or(0, |end| end + 1));
        self.push(finished, &[]);
        self.push(&last_declaration.replace("constexpr", "const"), &[]);
    }

    fn push_statements(&mut self, choices: &Choices<'_>) {
        self.push(&format!("{{if({}){{\n", choices.test_for_any()), &[]);
        for (number, text) in &choices.texts {
            self.push(&format!("if(EDIT_=={number}){{{text}}}\n"), &[*number]);
        }
        self.push(&format!("}}else {}\n}}", choices.original), &[]);
    }

    fn push_expressions(&mut self, choices: &Choices<'_>) {
        let all: Vec<usize> = choices.texts.iter().map(|&(number, _)| number).collect();
        let line_end = choices.line_end();
        self.push(&format!("(({})?({line_end}", choices.test_for_any()), &all);
        self.push_by_halves(choices, &choices.texts);
        self.push(
            &format!("):{}({})){line_end}", choices.cast(), choices.original),
            &all,
        );
    }

    /// GCC takes seconds and gigabytes for one long chain of `?:`, so this writes a balanced tree of them.
    fn push_by_halves(&mut self, choices: &Choices<'_>, texts: &[(usize, String)]) {
        if let [(number, text)] = texts {
            return self.push(&(choices.typed(text) + choices.line_end()), &[*number]);
        }
        let (lower, upper) = texts.split_at(texts.len() / 2);
        self.text += &format!("EDIT_<{}?(", upper[0].0);
        self.push_by_halves(choices, lower);
        self.text += "):(";
        self.push_by_halves(choices, upper);
        self.text += ")";
    }
}

impl Choices<'_> {
    /// Whether the edit that is on is one of these. One look at a table keeps them out of all other edits' way.
    fn test_for_any(&self) -> String {
        let first = self.texts[0].0;
        let last = self.texts[self.texts.len() - 1].0;
        let mut table = vec!['0'; last - first + 1];
        for (number, _) in &self.texts {
            table[number - first] = '1';
        }
        let table = String::from_iter(table);
        format!("EDIT_>={first}&&EDIT_<={last}&&\"{table}\"[EDIT_-{first}]=='1'")
    }

    fn line_end(&self) -> &'static str {
        if self.form == Form::Macro {
            " \\\n"
        } else {
            "\n"
        }
    }

    /// What gives all the texts one type.
    fn cast(&self) -> &'static str {
        match self.form {
            Form::Condition => "!!",
            Form::Effect => "(void)",
            Form::Statement | Form::Value | Form::Macro => "",
        }
    }

    /// A value of the wrong type must be refused on its own line, and not where it meets the next text.
    fn typed(&self, text: &str) -> String {
        match self.form {
            Form::Value => format!("(1?({text}):*(__typeof__({})*)0)", self.original),
            _ => format!("{}({text})", self.cast()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::syntax::Replacement;

    #[test]
    fn each_edit_has_a_line_of_its_own_unless_it_is_left_out() {
        let slot = Slot {
            bytes: 4..5,
            form: Form::Condition,
        };
        let edits = ["one", "two", "three"].map(|new| Edit {
            replacements: vec![Replacement {
                bytes: 4..5,
                new: new.into(),
            }],
            ..Edit::NOTHING
        });
        let switch = SwitchText::new("if (x) g();", &[slot], &edits, &HashSet::from([1]));
        let suspects_of = |word| {
            switch
                .text
                .lines()
                .position(|line| line.contains(word))
                .map(|line| switch.suspects[line].clone())
        };
        assert_eq!(
            ["(one)", "(two)", "(three)"].map(suspects_of),
            [Some(vec![0]), None, Some(vec![2])]
        );
    }
}
