//! Weapons, spells and skills to start from.

use super::{CovenantWeapon, Weapon, WeaponKind};
use crate::notation::Dice;
use crate::rules::Reach::{Melee, Ranged};
use crate::rules::conditions::Turns;
use crate::rules::d00::ResistedWith;
use crate::rules::{Modifier, Stat};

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
        entangle(),
        Weapon { kind: WeaponKind::Healing, ..weapon("Heal", 2, 0, Melee) },
        Weapon {
            kind: WeaponKind::Skill,
            score: Some(Modifier::clamped(50)),
            ..weapon("Skill", 1, 0, Melee)
        },
    ]
}

fn entangle() -> Weapon {
    Weapon {
        name: "Entangle".into(),
        kind: WeaponKind::Condition,
        reach: Ranged,
        resisted_with: ResistedWith::Str,
        gives: "Grabbed".into(),
        turns: Some(Turns::clamped(2)),
        ..Weapon::default()
    }
}

/// The base game's three classes of weapon, close and ranged, and a healing of our own.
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
        ..CovenantWeapon::default()
    };
    let heal = CovenantWeapon { kind: WeaponKind::Healing, ..weapon(("Heal", 20, Melee)) };
    presets.into_iter().map(weapon).chain([heal]).collect()
}
