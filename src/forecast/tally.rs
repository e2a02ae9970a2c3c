//! What was counted over many fights, and the verdict that it comes to.

use serde::{Deserialize, Serialize};

use crate::notation::named;

named! {
    /// How a fight is likely to go for the party.
    #[derive(PartialOrd, Ord)]
    pub enum Verdict {
        /// It wins 90% or more, and someone falls less than 20% of the time.
        Easy = "easy" "Easy",
        /// It wins 90% or more.
        Fair = "fair" "Fair",
        /// It wins 60% or more.
        Hard = "hard" "Hard",
        /// It wins 10% or more.
        Deadly = "deadly" "Deadly",
        /// It wins less.
        Hopeless = "hopeless" "Hopeless",
        /// More than half of the fights are undecided. This comes before the others.
        Stalemate = "stalemate" "Stalemate",
    }
}

impl Verdict {
    /// The least chance to win that is Easy or Fair.
    pub(super) const SAFE_WIN: f64 = 0.9;
    /// From this chance that someone falls, a safe win is Fair and no longer Easy.
    pub(super) const RARE_FALL: f64 = 0.2;
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    pub fights: u32,
    pub wins: u32,
    pub undecided: u32,
    /// The fights in which at least one of the party fell.
    pub with_a_fall: u32,
    pub rounds: u32,
    /// Each of the party that stood at the start, and the fights in which it fell.
    pub falls: Vec<(usize, u32)>,
}

impl Tally {
    /// A count of fights as a share of them all.
    pub fn share(&self, count: u32) -> f64 {
        f64::from(count) / f64::from(self.fights.max(1))
    }

    pub fn win(&self) -> f64 {
        self.share(self.wins)
    }

    pub fn loss(&self) -> f64 {
        self.share(self.fights - self.wins - self.undecided)
    }

    pub fn fall(&self) -> f64 {
        self.share(self.with_a_fall)
    }

    pub fn mean_rounds(&self) -> f64 {
        self.share(self.rounds)
    }

    /// How far out any chance may be, nineteen times in twenty.
    pub fn margin(&self) -> f64 {
        0.98 / f64::from(self.fights.max(1)).sqrt()
    }

    pub fn verdict(&self) -> Verdict {
        let win = self.win();
        if self.share(self.undecided) > 0.5 {
            Verdict::Stalemate
        } else if win >= Verdict::SAFE_WIN && self.fall() < Verdict::RARE_FALL {
            Verdict::Easy
        } else if win >= Verdict::SAFE_WIN {
            Verdict::Fair
        } else if win >= 0.6 {
            Verdict::Hard
        } else if win >= 0.1 {
            Verdict::Deadly
        } else {
            Verdict::Hopeless
        }
    }
}
