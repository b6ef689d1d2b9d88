//! A build as a line of text, to share.

use std::fmt;
use std::str::FromStr;

use thiserror::Error;

use super::tree::NODES;
use super::{BALANCE, Branch, Build};

const MARK: &str = "CZ";
const VERSION: u32 = 1;
const LETTERS: [char; 3] = ['S', 'M', 'A'];
/// Far past what any marsh can pay for, and low enough for the cost to be counted.
const HIGHEST_RANK: u32 = 50;
const LONGEST_LINE: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum BuildError {
    #[error("a build is one line that starts with CZ1, such as CZ1-S7.2-M4.0-A3.0-C1")]
    NotABuild,
    #[error("this build is of version {0}, and only version 1 can be read")]
    Version(u32),
    #[error("the part that starts with {0} is missing or out of place")]
    Missing(char),
    #[error("the part that starts with {0} is not written as in CZ1-S7.2-M4.0-A3.0-C1")]
    Unreadable(char),
    #[error("something follows the Convergence tier")]
    Trailing,
    #[error("branch {0} has more than 7 nodes")]
    TooManyNodes(char),
    #[error("branch {0} has a rank but not its capstone")]
    RankBeforeCapstone(char),
    #[error("no marsh could pay for the rank of branch {0}")]
    RankTooHigh(char),
    #[error("Convergence has 5 tiers")]
    NoSuchTier,
    #[error("the branches are not grown enough for Convergence {0}")]
    TierOutOfReach(&'static str),
}

impl fmt::Display for Build {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{MARK}{VERSION}")?;
        for (letter, branch) in LETTERS.into_iter().zip(Branch::ALL) {
            write!(f, "-{letter}{}.{}", self.nodes(branch), self.rank(branch))?;
        }
        write!(f, "-C{}", self.convergence)
    }
}

impl FromStr for Build {
    type Err = BuildError;

    /// Case, spaces and the dashes that a chat puts in are ignored.
    fn from_str(typed: &str) -> Result<Self, BuildError> {
        if typed.len() > LONGEST_LINE {
            return Err(BuildError::NotABuild);
        }
        let is_blank = |c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}');
        let line = typed.replace(is_blank, "").to_ascii_uppercase();
        let mut parts = line.split(|c| matches!(c, '-' | '\u{2010}'..='\u{2014}'));
        match parts.next().and_then(|part| number(part.strip_prefix(MARK)?)) {
            Some(VERSION) => {}
            Some(other) => return Err(BuildError::Version(other)),
            None => return Err(BuildError::NotABuild),
        }
        let mut part = |letter| {
            let rest = parts.next().and_then(|part| part.strip_prefix(letter));
            rest.ok_or(BuildError::Missing(letter))
        };
        let mut build = Self::default();
        for (level, letter) in build.levels.iter_mut().zip(LETTERS) {
            let pair = part(letter)?.split_once('.');
            let pair = pair.and_then(|(nodes, rank)| number(nodes).zip(number(rank)));
            *level = match pair.ok_or(BuildError::Unreadable(letter))? {
                (nodes, _) if nodes > NODES => return Err(BuildError::TooManyNodes(letter)),
                (..NODES, 1..) => return Err(BuildError::RankBeforeCapstone(letter)),
                (nodes, rank) => nodes.saturating_add(rank),
            };
        }
        build.convergence = number(part('C')?).ok_or(BuildError::Unreadable('C'))? as usize;
        if parts.next().is_some() {
            return Err(BuildError::Trailing);
        }
        build.check().map(|()| build)
    }
}

fn number(digits: &str) -> Option<u32> {
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| digits.parse().unwrap_or(u32::MAX))
}

impl Build {
    /// Whether a player could own it.
    pub(super) fn check(&self) -> Result<(), BuildError> {
        if let Some(branch) = Branch::ALL.into_iter().find(|&it| self.rank(it) > HIGHEST_RANK) {
            return Err(BuildError::RankTooHigh(LETTERS[branch as usize]));
        }
        if self.convergence > BALANCE.tiers.len() {
            return Err(BuildError::NoSuchTier);
        }
        let out_of_reach = self.tiers().iter().find(|tier| !self.allows(tier));
        out_of_reach.map_or(Ok(()), |tier| Err(BuildError::TierOutOfReach(tier.id)))
    }
}
