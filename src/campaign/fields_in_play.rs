//! Which of a unit's fields each rule set plays by. A unit keeps the others for other campaigns.

use super::{Unit, UnitField};
use crate::rules::{Game, RuleSet};

impl UnitField {
    pub fn is_used_under(self, rules: RuleSet) -> bool {
        match self {
            Self::Name | Self::Length | Self::Figure | Self::Hero | Self::Notes | Self::Tags => {
                true
            }
            Self::Size | Self::Multiplier | Self::CovenantSize => self == size_field(rules),
            Self::StrMagnitude | Self::BpMagnitude | Self::Drive => rules.has_magnitudes(),
            Self::WrittenFor
            | Self::Strength
            | Self::Dex
            | Self::Log
            | Self::Wil
            | Self::Init
            | Self::Bp
            | Self::Score
            | Self::Level
            | Self::Focus
            | Self::Armor
            | Self::Mov
            | Self::Swarm => rules.game() == Game::D00Lite,
            Self::Build | Self::Discipline | Self::CovenantArmor | Self::Shield => {
                rules.game() == Game::Covenant
            }
        }
    }
}

fn size_field(rules: RuleSet) -> UnitField {
    match rules {
        RuleSet::Scale => UnitField::Size,
        RuleSet::Multiplier => UnitField::Multiplier,
        RuleSet::Covenant => UnitField::CovenantSize,
    }
}

impl Unit {
    /// Whether its health or its attacks are set for this game, and not left to the defaults.
    pub fn has_stats_for(&self, game: Game) -> bool {
        match game {
            Game::D00Lite => {
                self.strength.is_some() || self.bp.is_some() || !self.weapons.is_empty()
            }
            Game::Covenant => self.discipline.is_some() || !self.covenant_weapons.is_empty(),
        }
    }
}
