//! The verdict on either kind of list.

use super::best_five::BestFive;
use super::booking::Mistake;
use super::verdict::Verdict;

#[derive(Clone, Debug, PartialEq)]
pub enum Judgement {
    Everyone(Verdict),
    BestFive(BestFive),
}

impl Judgement {
    pub fn passes(&self) -> bool {
        match self {
            Self::Everyone(verdict) => verdict.passes(),
            Self::BestFive(verdict) => verdict.passes(),
        }
    }

    /// What would explain a failure, the likeliest first.
    pub fn mistakes(&self) -> &[Mistake] {
        match self {
            Self::Everyone(verdict) => &verdict.mistakes,
            Self::BestFive(verdict) => &verdict.mistakes,
        }
    }
}
