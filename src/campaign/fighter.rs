//! A unit's place in the fight, and the unit as it stands there.

use serde::{Deserialize, Serialize};

use super::{Id, Unit, Weapon, is_default};
use crate::notation::words::grouped;
use crate::notation::{Points, Whole, named};
use crate::rules::covenant::Stance;
use crate::rules::d00::scale::{Scale, Size};
use crate::rules::{Reach, RuleSet, Sizes};

named! {
    #[derive(Default, PartialOrd, Ord)]
    pub enum Side {
        Party = "party" "Party",
        #[default]
        Foes = "foes" "Foes",
        Others = "others" "Others",
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fighter {
    pub unit: Id,
    pub side: Side,
    /// Tells copies of one unit apart.
    #[serde(default, skip_serializing_if = "is_default")]
    pub number: Option<Whole<1, 9999>>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub wounds: Points,
    #[serde(default, skip_serializing_if = "is_default")]
    pub discipline_lost: Points,
    /// Taken so far this round.
    #[serde(default, skip_serializing_if = "is_default")]
    pub actions: Whole<0, 98>,
    /// Replaces the unit's sizes while it is grown or shrunk.
    #[serde(default, skip_serializing_if = "is_default")]
    pub resized: Option<Sizes>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub stance: Stance,
    #[serde(default, skip_serializing_if = "is_default")]
    pub cover: Points,
}

impl Fighter {
    pub(super) fn lost(&mut self, rules: RuleSet) -> &mut Points {
        if rules == RuleSet::Covenant { &mut self.discipline_lost } else { &mut self.wounds }
    }
}

/// A saved unit, or one in the fight.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Who {
    Unit(Id),
    Fighter(Id),
}

impl Who {
    pub fn fighter(self) -> Option<Id> {
        if let Self::Fighter(id) = self { Some(id) } else { None }
    }
}

/// A unit with whatever the fight has done to it.
#[derive(Clone, Copy, Debug)]
pub struct Combatant<'a> {
    pub unit: &'a Unit,
    pub fighter: Option<&'a Fighter>,
}

impl<'a> Combatant<'a> {
    pub fn saved(unit: &'a Unit) -> Self {
        Self { unit, fighter: None }
    }

    pub fn name(self) -> String {
        match self.fighter.and_then(|fighter| fighter.number) {
            Some(number) => format!("{} {number}", self.unit.title()),
            None => self.unit.title(),
        }
    }

    pub fn sizes(self) -> Sizes {
        self.fighter.and_then(|fighter| fighter.resized).unwrap_or(self.unit.sizes)
    }

    pub fn scale(self) -> Scale {
        self.sizes().scale().map_or(Scale::Medium, Size::scale)
    }

    pub fn str_magnitude(self) -> Scale {
        self.unit.str_magnitude.unwrap_or_else(|| self.unit.home_scale(self.scale()))
    }

    pub fn bp_magnitude(self) -> Scale {
        self.unit.bp_magnitude.unwrap_or_else(|| match self.unit.stat_scale() {
            super::WrittenFor::Character => Scale::Medium,
            super::WrittenFor::Own => self.str_magnitude(),
        })
    }

    pub fn magnitude_of(self, weapon: &Weapon) -> Scale {
        weapon.magnitude.unwrap_or_else(|| match weapon.reach {
            Reach::Melee => self.str_magnitude(),
            Reach::Ranged => self.unit.home_scale(self.scale()),
        })
    }

    /// BP or Discipline when unhurt.
    pub fn full(self, rules: RuleSet) -> Points {
        match rules {
            RuleSet::Covenant => Points::whole(self.unit.discipline().get().into()),
            _ => self.unit.body_points(),
        }
    }

    /// BP or Discipline left, exactly.
    pub fn left(self, rules: RuleSet) -> Points {
        self.full(rules) - self.fighter.map_or(Points::ZERO, |fighter| *fighter.clone().lost(rules))
    }

    /// What `left` reads as: a lone half point has not cost a BP yet, and is pending.
    pub fn reads_as(self, left: Points, rules: RuleSet) -> (Points, bool) {
        let wounds = self.full(rules) - left;
        let pending =
            rules == RuleSet::Scale && left > Points::ZERO && wounds.thousandths % 1000 == 500;
        (if pending { left + Points::HALF } else { left }, pending)
    }

    /// `22 BP, ½ pending`, or `down`.
    pub fn describe(self, left: Points, rules: RuleSet) -> String {
        match self.reads_as(left, rules) {
            (Points::ZERO, _) => "down".into(),
            (left, pending) => {
                format!(
                    "{} {}{}",
                    grouped(&left),
                    rules.pool(),
                    if pending { ", ½ pending" } else { "" }
                )
            }
        }
    }
}
