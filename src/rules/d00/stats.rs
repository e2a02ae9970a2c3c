//! The stats that d00Lite derives from STR, DEX and skill.

use super::scale::str_roll;
use crate::notation::{Whole, named};
use crate::rules::Stat;
use crate::rules::unit::Unit;

/// What DEX, LOG or WIL is taken to be until it is set.
const AVERAGE: Stat = Stat::clamped(50);
/// DEX or LOG this high adds a die to initiative.
const QUICK: i32 = 65;

named! {
    #[derive(Default)]
    pub enum Ability {
        Str = "str" "STR",
        #[default]
        Dex = "dex" "DEX",
        Log = "log" "LOG",
        Wil = "wil" "WIL",
    }
}

impl Ability {
    /// The unit's own, or else an average one.
    pub fn of(self, unit: &Unit) -> i32 {
        let average_str = || {
            let roll = str_roll(unit.size()).0;
            ((roll.min() + roll.max()) / 2) as i32
        };
        match self {
            Self::Str => unit.strength.map_or_else(average_str, Stat::get),
            Self::Dex => unit.dex.unwrap_or(AVERAGE).get(),
            Self::Log => unit.log.unwrap_or(AVERAGE).get(),
            Self::Wil => unit.wil.unwrap_or(AVERAGE).get(),
        }
    }
}

named! {
    /// What an action's target checks to resist it.
    #[derive(Default)]
    pub enum ResistedWith {
        #[default]
        Dex = "dex" "DEX",
        Str = "str" "STR",
        Log = "log" "LOG",
        Wil = "wil" "WIL",
        Nothing = "none" "Nothing",
    }
}

impl ResistedWith {
    /// `None` where it cannot be resisted.
    pub fn ability(self) -> Option<Ability> {
        match self {
            Self::Dex => Some(Ability::Dex),
            Self::Str => Some(Ability::Str),
            Self::Log => Some(Ability::Log),
            Self::Wil => Some(Ability::Wil),
            Self::Nothing => None,
        }
    }
}

/// INIT: how many dice a unit rolls for initiative, keeping the best.
pub fn initiative_dice(unit: &Unit) -> i32 {
    let bonus = |ability: Ability| i32::from(ability.of(unit) >= QUICK);
    unit.init.map_or(1 + bonus(Ability::Dex) + bonus(Ability::Log), Whole::get)
}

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
}

pub fn body_points(strength: i128) -> i128 {
    (strength + 1) / 2
}

/// What STR adds to melee damage. `everyone_rounds_down` is the second reading of its house rule.
pub fn str_bonus(strength: Stat, is_hero: bool, everyone_rounds_down: bool) -> i128 {
    let rounds_up = is_hero && !everyone_rounds_down;
    let excess = (strength.get() - 55).max(0);
    i128::from(if rounds_up { excess + 4 } else { excess } / 5)
}
