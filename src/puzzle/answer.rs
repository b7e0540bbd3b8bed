use std::fmt;

/// The fewest jumps to the exit. `Never` sorts after every number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Answer {
    /// The exit is this many jumps away.
    Jumps(u32),
    /// No route reaches the exit.
    Never,
}

impl Answer {
    /// The number of jumps, unless the answer is `NEVER`.
    pub fn jumps(self) -> Option<u32> {
        match self {
            Self::Jumps(jumps) => Some(jumps),
            Self::Never => None,
        }
    }
}

impl From<Option<u32>> for Answer {
    fn from(jumps: Option<u32>) -> Self {
        jumps.map_or(Self::Never, Self::Jumps)
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Jumps(jumps) => jumps.fmt(f),
            Self::Never => f.pad("NEVER"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn never_has_no_jumps() {
        assert_eq!(Answer::Jumps(7).jumps(), Some(7));
        assert_eq!(Answer::Never.jumps(), None);
    }
}
