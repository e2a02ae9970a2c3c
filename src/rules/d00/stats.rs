//! The stats that d00Lite derives from STR, DEX and skill.

use crate::notation::{Named, Whole, named};
use crate::rules::{House, Stat, Switch};

named! {
    #[derive(Default)]
    pub enum Focus {
        #[default]
        Primary = "primary" "Primary",
        Secondary = "secondary" "Secondary",
        Neither = "none" "Neither",
    }
}

pub type Level = Whole<0, 99>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Skill {
    pub dex: Stat,
    pub level: Level,
    pub focus: Focus,
}

impl Skill {
    pub fn score(self) -> i32 {
        let focus = match self.focus {
            Focus::Primary => 20,
            Focus::Secondary => 10,
            Focus::Neither => 0,
        };
        (self.dex.get() + 1) / 2 + 10 * self.level.get() + focus
    }

    /// `level 4, primary`
    pub fn training(self) -> String {
        match self.focus {
            Focus::Neither => format!("level {}", self.level),
            focus => format!("level {}, {}", self.level, focus.key()),
        }
    }
}

pub fn body_points(strength: i128) -> i128 {
    (strength + 1) / 2
}

/// What STR adds to melee damage.
pub fn str_bonus(strength: Stat, hero: bool, house: &House) -> i128 {
    let rounds_up = hero && !house.is_switched(Switch::Bonus);
    let excess = (strength.get() - 55).max(0);
    i128::from(if rounds_up { excess + 4 } else { excess } / 5)
}
