use crate::bugs::{Bug, trap};
use crate::generate::{Case, Effort, GenerateError, Generator, Goal, Request, range_text};

/// The seed of the commands that are advised to a user. They make its first case.
pub(crate) const ADVISED_SEED: &str = "1";

/// All that `gen` needs besides a seed and a case's number.
#[derive(Clone, Debug)]
pub(crate) struct Recipe {
    pub request: Request,
    pub trap: Option<&'static Bug>,
}

impl From<Request> for Recipe {
    fn from(request: Request) -> Self {
        Self { request, trap: None }
    }
}

impl Recipe {
    /// A trap within `limits` that works with the advised seed, unless a short search finds none.
    pub fn advised_trap(bug: &'static Bug, limits: &Request) -> Option<Self> {
        if *limits == Request::contest() {
            return Some(Self { request: limits.clone(), trap: Some(bug) });
        }
        // Failing takes seconds, and only a grid of one or two rows gives more than eight jumps for five cells.
        let most = (limits.largest_frame().cells() * 8 / 5) as u32;
        if trap::needed_answers(bug.quirk()).is_some_and(|answers| *answers.start() > most.max(400)) {
            return None;
        }
        let recipe = Self { request: limits.clone().effort(0.2), trap: Some(bug) };
        recipe.case(ADVISED_SEED, 1).is_ok().then_some(recipe)
    }

    pub fn case(&self, seed: &str, number: u64) -> Result<Case, GenerateError> {
        match self.trap {
            Some(bug) => bug.trap(&self.request, seed, number),
            None => Generator::new(self.request.clone(), seed)?.case(number),
        }
    }

    /// The words of the command that makes this case.
    pub fn command(&self, seed: &str, number: u64) -> Vec<String> {
        let Request { cols, rows, values, goal, effort } = &self.request;
        let usual = if self.trap.is_some() { Request::contest() } else { Request::default() };
        let flags = [
            ("--cols", (*cols != usual.cols).then(|| range_text(cols))),
            ("--rows", (*rows != usual.rows).then(|| range_text(rows))),
            ("--values", (*values != usual.values).then(|| range_text(values))),
            ("--answer", (*goal != Goal::Any).then(|| goal.to_string())),
            ("--trap", self.trap.map(|bug| bug.name().into())),
            ("--effort", (*effort != Effort::DEFAULT).then(|| (f64::from(effort.0) / 1000.0).to_string())),
            ("--seed", Some(seed.into())),
            ("--first", (number != 1).then(|| number.to_string())),
        ];
        let flags = flags.into_iter().filter_map(|(flag, value)| Some([flag.into(), value?]));
        ["devilcity".into(), "gen".into()].into_iter().chain(flags.flatten()).collect()
    }
}
