//! A unit's own actions in each game. Spells, healing and skills are kept as kinds of weapon, in one
//! list, so that they share its order, its uses and its place in every format.

use serde::{Deserialize, Serialize};

use crate::notation::{Dice, Whole, is_default, named};
use crate::rules::conditions::Turns;
use crate::rules::covenant::ONE_HANDED;
use crate::rules::d00::ResistedWith;
use crate::rules::d00::scale::Scale;
use crate::rules::{Modifier, Reach, Stat};

/// How many times a weapon can be used before it must be restored.
pub type Uses = Whole<1, 999>;

pub const MOST_WEAPONS: usize = 20;

named! {
    /// What an action does. Any but a skill may give a condition too.
    #[derive(Default)]
    pub enum WeaponKind {
        #[default]
        Damage = "damage" "Deals damage",
        Condition = "condition" "Gives a condition",
        Healing = "healing" "Heals",
        Skill = "skill" "Is a skill",
    }
}

impl WeaponKind {
    /// Whether it has to hit its target, who may resist.
    pub fn is_attack(self) -> bool {
        matches!(self, Self::Damage | Self::Condition)
    }

    /// Whether its dice, or its number in Covenant, count for anything.
    pub fn has_amount(self) -> bool {
        matches!(self, Self::Damage | Self::Healing)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weapon {
    pub name: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub kind: WeaponKind,
    /// Its damage, or its healing.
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
    #[serde(default, skip_serializing_if = "is_default")]
    pub needs_no_roll: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub resisted_with: ResistedWith,
    #[serde(default, skip_serializing_if = "is_default")]
    pub ignores_armor: bool,
    /// The name of a condition that it gives. House tables differ, so it is found by name.
    #[serde(default, skip_serializing_if = "is_default")]
    pub gives: String,
    /// How long that lasts. Unset, it lasts until removed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub turns: Option<Turns>,
}

impl Default for Weapon {
    fn default() -> Self {
        Self {
            name: "Strike".into(),
            kind: WeaponKind::Damage,
            dice: Dice::tens(1, 0),
            reach: Reach::Melee,
            magnitude: None,
            area: false,
            sized: None,
            str_included: false,
            score: None,
            uses: None,
            note: String::new(),
            needs_no_roll: false,
            resisted_with: ResistedWith::Dex,
            ignores_armor: false,
            gives: String::new(),
            turns: None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CovenantWeapon {
    pub name: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub kind: WeaponKind,
    /// Or its healing.
    pub damage: Stat,
    #[serde(default, skip_serializing_if = "is_default")]
    pub reach: Reach,
    #[serde(default, skip_serializing_if = "is_default")]
    pub uses: Option<Uses>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub ignores_armor: bool,
    /// The name of a condition that it gives. House tables differ, so it is found by name.
    #[serde(default, skip_serializing_if = "is_default")]
    pub gives: String,
    /// How long that lasts. Unset, it lasts until removed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub turns: Option<Turns>,
}

impl Default for CovenantWeapon {
    fn default() -> Self {
        Self { damage: Stat::clamped(ONE_HANDED), ..Weapon::default().into() }
    }
}

/// As a weapon of flat damage, so that one set of fields serves both games.
impl From<CovenantWeapon> for Weapon {
    fn from(weapon: CovenantWeapon) -> Self {
        let CovenantWeapon { name, kind, damage, reach, uses, ignores_armor, gives, turns } =
            weapon;
        let dice = Dice::flat(damage.get().into());
        Self { name, kind, dice, reach, uses, ignores_armor, gives, turns, ..Self::default() }
    }
}

/// Drops what Covenant has no use for.
impl From<Weapon> for CovenantWeapon {
    fn from(weapon: Weapon) -> Self {
        let Weapon { name, kind, dice, reach, uses, ignores_armor, gives, turns, .. } = weapon;
        let damage = Stat::clamped(dice.max() as i32);
        Self { name, kind, damage, reach, uses, ignores_armor, gives, turns }
    }
}
