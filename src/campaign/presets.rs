//! Weapons to start from.

use super::{CovenantWeapon, Weapon};
use crate::notation::Dice;
use crate::rules::Reach::{Melee, Ranged};
use crate::rules::Stat;

/// Tall Order's own figures, as the books' weapon lists could not be obtained.
pub fn weapon_presets() -> Vec<Weapon> {
    let weapon = |name: &str, dice, flat, reach| Weapon {
        name: name.into(),
        dice: Dice::tens(dice, flat),
        reach,
        ..Weapon::default()
    };
    vec![
        weapon("Dagger", 1, 0, Melee),
        weapon("Club", 1, 2, Melee),
        weapon("Spear", 2, 0, Melee),
        weapon("Sword", 2, 0, Melee),
        weapon("Great axe", 3, 0, Melee),
        weapon("Bite", 2, 0, Melee),
        weapon("Claws", 1, 2, Melee),
        weapon("Bow", 2, 0, Ranged),
        weapon("Crossbow", 2, 1, Ranged),
        weapon("Pistol", 2, 2, Ranged),
        weapon("Rifle", 3, 2, Ranged),
        weapon("Spell", 3, 0, Ranged),
        Weapon { area: true, ..weapon("Breath", 3, 0, Ranged) },
        Weapon { area: true, ..weapon("Grenade", 4, 0, Ranged) },
    ]
}

/// The base game's three classes of weapon, close and ranged.
pub fn covenant_presets() -> Vec<CovenantWeapon> {
    let presets = [
        ("One-handed weapon", 30, Melee),
        ("Two-handed weapon", 40, Melee),
        ("Heavy weapon", 50, Melee),
        ("One-handed gun", 30, Ranged),
        ("Two-handed gun", 40, Ranged),
        ("Heavy gun", 50, Ranged),
    ];
    let weapon = |(name, damage, reach): (&str, _, _)| CovenantWeapon {
        name: name.into(),
        damage: Stat::clamped(damage),
        reach,
        uses: None,
    };
    presets.map(weapon).into()
}
