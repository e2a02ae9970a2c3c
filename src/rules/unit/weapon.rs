//! What a unit attacks with, in each game.

use serde::{Deserialize, Serialize};

use crate::notation::{Dice, Whole, is_default};
use crate::rules::covenant::ONE_HANDED;
use crate::rules::d00::scale::Scale;
use crate::rules::{Modifier, Reach, Stat};

/// How many times a weapon can be used before it must be restored.
pub type Uses = Whole<1, 999>;

pub const MOST_WEAPONS: usize = 20;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weapon {
    pub name: String,
    pub dice: Dice,
    #[serde(default, skip_serializing_if = "is_default")]
    pub reach: Reach,
    #[serde(default, skip_serializing_if = "is_default")]
    pub magnitude: Option<Scale>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub area: bool,
    /// Unless set, a weapon is sized to a wielder whose stats are on its own scale.
    #[serde(default, skip_serializing_if = "is_default")]
    pub sized: Option<bool>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub str_included: bool,
    /// Replaces its unit's attack score.
    #[serde(default, skip_serializing_if = "is_default")]
    pub score: Option<Modifier>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub uses: Option<Uses>,
    /// Its kind of damage, or an effect.
    #[serde(default, skip_serializing_if = "is_default")]
    pub note: String,
}

impl Default for Weapon {
    fn default() -> Self {
        Self {
            name: "Strike".into(),
            dice: Dice::tens(1, 0),
            reach: Reach::Melee,
            magnitude: None,
            area: false,
            sized: None,
            str_included: false,
            score: None,
            uses: None,
            note: String::new(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CovenantWeapon {
    pub name: String,
    pub damage: Stat,
    #[serde(default, skip_serializing_if = "is_default")]
    pub reach: Reach,
    #[serde(default, skip_serializing_if = "is_default")]
    pub uses: Option<Uses>,
}

impl Default for CovenantWeapon {
    fn default() -> Self {
        let damage = Stat::clamped(ONE_HANDED);
        Self { name: "Strike".into(), damage, reach: Reach::Melee, uses: None }
    }
}
