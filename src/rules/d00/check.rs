//! Rolling d00 against a score.

use crate::notation::Whole;
use crate::rules::{House, Switch};

/// What d00 shows.
pub type Roll = Whole<0, 99>;
/// Which action of its turn a unit is taking.
pub type Action = Whole<1, 99>;

pub(super) fn action_penalty(action: Action) -> i128 {
    -20 * i128::from(action.get() - 1)
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Check {
    pub score: i128,
    /// The highest roll that succeeds, once sure hits and misses are counted.
    pub highest: i32,
}

impl Check {
    pub fn new(score: i128, house: &House) -> Self {
        let (always, at_most) = if house.is_switched(Switch::Sure) { (5, 94) } else { (0, 98) };
        Self { score, highest: score.clamp(always, at_most) as i32 }
    }

    pub fn chance(self) -> f64 {
        f64::from(self.highest + 1) / 100.0
    }

    /// The chance to succeed on doubles.
    pub fn critical_chance(self) -> f64 {
        f64::from(self.highest / 11 + 1) / 100.0
    }

    pub fn succeeds(self, roll: Roll) -> bool {
        roll.get() <= self.highest
    }

    pub fn is_critical(self, roll: Roll) -> bool {
        self.succeeds(roll) && roll.get() % 11 == 0
    }

    /// Whether nothing but the sure rolls can succeed.
    pub fn is_hopeless(self) -> bool {
        self.score < self.highest.into() || self.highest == 0
    }

    /// `00`, or `00 to 30`.
    pub fn rolls(self) -> String {
        match self.highest {
            0 => "00".into(),
            highest => format!("00 to {highest:02}"),
        }
    }
}
