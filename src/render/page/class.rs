//! A page for each contestant, and the coach's index. A contestant's page is made from that contestant alone.

use std::collections::HashSet;

use maud::{Markup, html};

use super::mistakes::Story;
use super::{diagram, document, listing, paragraphs, with_players};
use crate::explain::{ExplainedFault, MistakeKind};
use crate::judge::{self, Absence, Contestant, Loss, PreparedTests};
use crate::messages::{Got, causes_of_loss, compile_messages, listed, say};
use crate::puzzle::Dialect;
use crate::runner::Note;
use crate::stress::Verdict;

const INDEX: &str = "index";

pub(crate) struct ClassPages<'a> {
    /// In the order of the ranking.
    pub contestants: &'a [Contestant],
    pub tests: &'a PreparedTests,
    pub dialect: &'a Dialect,
}

impl ClassPages<'_> {
    /// The index's file, and then each contestant's. Names that a disk would not tell apart get a number.
    pub fn file_names<'n>(names: impl Iterator<Item = &'n str>) -> Vec<String> {
        let names = Vec::from_iter([INDEX].into_iter().chain(names));
        // The ranking's order must not decide who gets the number.
        let mut order = Vec::from_iter(0..names.len());
        order[1..].sort_by_key(|&place| names[place]);

        let mut taken = HashSet::new();
        let mut files = vec![String::new(); names.len()];
        for place in order {
            let name = names[place];
            let numbered = (2_u32..).map(|number| format!("{name} ({number})"));
            let is_nobodys = |choice: &String| {
                names
                    .iter()
                    .all(|other| other.to_lowercase() != choice.to_lowercase())
            };
            let mut choices = [name.into()].into_iter().chain(numbered.filter(is_nobodys));
            files[place] = choices
                .find(|choice: &String| taken.insert(choice.to_lowercase()))
                .unwrap_or_default()
                + ".html";
        }
        files
    }

    /// Each with the name of its file.
    pub fn all(&self) -> Vec<(String, String)> {
        let files = Self::file_names(
            self.contestants
                .iter()
                .map(|contestant| contestant.name.as_str()),
        );
        let own_pages = self
            .contestants
            .iter()
            .map(|contestant| self.own_page(contestant));
        files
            .iter()
            .cloned()
            .zip([self.index(&files[1..])].into_iter().chain(own_pages))
            .collect()
    }

    fn score(&self, contestant: &Contestant) -> String {
        match contestant.loss() {
            Some(Loss::NotMarked) => say!("feedback-not-marked"),
            _ => format!("{} / {}", contestant.score(), self.tests.full_score()),
        }
    }

    fn own_page(&self, contestant: &Contestant) -> String {
        let title = say!(
            "about",
            subject = contestant.name,
            message = self.score(contestant)
        );
        let source = contestant.source().map_or("", |source| &source.text);
        let body = html! {
            h1 { (title) }
            (self.results(contestant))
            (remarks(contestant))
            @match (&contestant.explanation, contestant.loss()) {
                (Some(explanation), _) => {
                    (Story { explanation, dialect: self.dialect, source }.markup())
                    @if !explanation.is_wholly_mended() { p.hint { (say!("feedback-may-be-more")) } }
                },
                (None, None) => p.passed { (say!("feedback-all-passed")) },
                (None, Some(_)) => {
                    (unexplained_loss(contestant))
                    @if !source.is_empty() { h2 { (say!("page-source")) } (listing::whole(source, &[])) }
                },
            }
        };
        with_players(&title, &body)
    }

    fn results(&self, contestant: &Contestant) -> Markup {
        let Some(card) = &contestant.card else {
            return html! {};
        };
        html! {
            ol.results {
                @for (number, marked) in (1..).zip(&card.tests) {
                    li class=(if marked.verdict == Verdict::Accepted { "passed" } else { "failed" }) {
                        small { (number) } (marked.verdict)
                    }
                }
            }
            p.hint { (say!("feedback-verdicts")) }
            @for (number, score) in (1_usize..).zip(&card.group_scores[..self.tests.subtask_count()]) {
                span.subtask { (say!("about", subject = say!("head-subtask-number", number), message = score)) }
            }
        }
    }

    /// `files` are the contestants' own.
    fn index(&self, files: &[String]) -> String {
        let link = |contestant: &Contestant| {
            let place = self
                .contestants
                .iter()
                .position(|other| std::ptr::eq(other, contestant));
            html! { a href=(as_address(&files[place.unwrap_or(0)])) { (contestant.name) } }
        };
        let title = say!("feedback-index");
        let alike = judge::alike_sources(self.contestants);
        let body = html! {
            h1 { (title) }
            p.hint { (say!("feedback-for-the-coach")) }
            (self.ranking(&link))
            @if !alike.is_empty() {
                h2 { (say!("feedback-alike")) }
                p { (say!("class-alike")) }
                ul { @for group in &alike { li { (listed(group)) } } }
            }
            @for (loss, members) in judge::commonest_losses(self.contestants) {
                section {
                    h2 { (say!("feedback-mistake", title = loss_title(loss), count = members.len())) }
                    p { @for member in &members { span.member { (link(member)) } " " } }
                    @if let Loss::Bug(bug) = loss { p { (bug.sentence()) } }
                    @if let Some(example) = smallest_example(loss, &members) { (self.example(example)) }
                }
            }
        };
        document(&title, &body)
    }

    fn ranking(&self, link: &dyn Fn(&Contestant) -> Markup) -> Markup {
        let (references, pupils): (Vec<_>, Vec<_>) = self
            .contestants
            .iter()
            .partition(|contestant| contestant.is_reference);
        html! {
            div.scrolling {
                table {
                    tr { th { (say!("head-rank")) } th { (say!("head-name")) } th { (say!("head-score")) } th { (say!("head-cause")) } }
                    @for contestant in pupils {
                        tr {
                            td { @if let Some(rank) = contestant.rank(self.contestants) { (rank) } }
                            td { (link(contestant)) }
                            td.score { (self.score(contestant)) }
                            td { (causes_of_loss(contestant, loss_title).unwrap_or_default()) }
                        }
                    }
                }
            }
            @for reference in references {
                p { (say!("class-reference", name = reference.name, score = self.score(reference))) }
            }
        }
    }

    fn example(&self, explained: &ExplainedFault) -> Markup {
        let fault = &explained.fault;
        let grid = &fault.grid;
        html! {
            @if grid.cells() <= diagram::MOST_CELLS {
                div.outputs {
                    figure { (diagram::draw(grid)) }
                    div { b { (say!("page-input", cols = grid.cols(), rows = grid.rows())) } pre { (self.dialect.input_text(grid)) } }
                    div.expected { b { (say!("page-right-answer")) } pre { (self.dialect.word(fault.expected)) } }
                    div.got { b { (say!("feedback-wrong-output")) } pre { (Got::in_fault(fault).text(self.dialect)) } }
                }
            } @else {
                p { (say!("feedback-large-grid", cols = grid.cols(), rows = grid.rows())) }
                // Its own grid is too large to show, but what the search repeats can be seen on a small one.
                @if let Some(finding) = explained.finding.as_ref().filter(|finding| finding.grid.cells() <= diagram::MOST_CELLS) {
                    p { (say!("page-smaller-grid")) }
                    figure { (diagram::draw(&finding.grid)) }
                }
            }
        }
    }
}

fn loss_title(loss: Loss) -> String {
    match loss {
        Loss::Bug(bug) => MistakeKind::Bug(bug).to_string(),
        other => other.to_string(),
    }
}

fn smallest_example<'a>(loss: Loss, members: &[&'a Contestant]) -> Option<&'a ExplainedFault> {
    let mistakes = members.iter().flat_map(|member| member.mistakes());
    mistakes
        .filter(|mistake| Loss::from(mistake.kind()) == loss)
        .min_by_key(|mistake| mistake.fault.grid.cells())
}

/// What the contestant should know, whatever their score.
fn remarks(contestant: &Contestant) -> Markup {
    let notes = contestant
        .program
        .iter()
        .flat_map(|program| program.notes());
    let is_for_the_pupil =
        |note: &&Note| !matches!(note, Note::OtherFiles { .. } | Note::UsesFiles(_));
    let mut remarks = Vec::from_iter(notes.filter(is_for_the_pupil).map(ToString::to_string));
    remarks.extend(contestant.misplaced.as_ref().map(ToString::to_string));
    // The path that was refused may hold another contestant's name.
    remarks.extend(contestant.refusal().map(|_| say!("feedback-refused")));
    html! { @if !remarks.is_empty() { div.account { (paragraphs(&remarks.join("\n"))) } } }
}

fn unexplained_loss(contestant: &Contestant) -> Markup {
    let words = match (&contestant.program, contestant.note_on_other_files()) {
        (Err(Absence::DoesNotCompile(error)), _) => {
            return html! { pre { (compile_messages(error)) } };
        }
        (Err(absence), _) => absence.to_string(),
        (Ok(_), Some(note)) => note.to_string(),
        (Ok(_), None) => listed(contestant.losses()),
    };
    html! { div.account { (paragraphs(&words)) } }
}

/// A name may hold `#`, `?`, `%` or `:`, which mean something in an address.
fn as_address(file: &str) -> String {
    percent_encoding::utf8_percent_encode(file, IN_ADDRESS).to_string()
}

const IN_ADDRESS: &percent_encoding::AsciiSet = &percent_encoding::NON_ALPHANUMERIC
    .remove(b'.')
    .remove(b'-')
    .remove(b'_');

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_page_takes_the_file_of_another() {
        let files = ClassPages::file_names(["li", "Index", "Li", "王"].into_iter());
        assert_eq!(
            files,
            [
                "index.html",
                "li (2).html",
                "Index (2).html",
                "Li.html",
                "王.html"
            ]
        );
        assert_eq!(
            ClassPages::file_names(["Li", "li", "li (2)"].into_iter())[2..],
            ["li (3).html", "li (2).html"]
        );
        assert_eq!(as_address("a:b #1.html"), "a%3Ab%20%231.html");
    }
}
