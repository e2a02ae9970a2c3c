//! A weapon's parts as text, which is how the editor and imports both see them.

use super::Weapon;
use crate::notation::{
    Damage, Flag, InputError, Problem, named, optional, read_name, read_score, read_stat,
    read_weapon_damage, text_of,
};

const LONGEST_NOTE: usize = 240;

named! {
    pub enum WeaponField {
        Name = "name" "Name",
        Damage = "damage" "Damage",
        Reach = "reach" "Reach",
        Score = "score" "Own score",
        Uses = "uses" "Uses",
        Magnitude = "magnitude" "Magnitude",
        Area = "area" "Covers an area",
        Sized = "sized" "Sized to its wielder",
        StrIncluded = "str-included" "STR included",
        Note = "note" "Note",
        Kind = "kind" "What it does",
        NeedsNoRoll = "no-roll" "Needs no roll",
        ResistedWith = "resisted-with" "Resisted with",
        IgnoresArmor = "ignores-armor" "Ignores armor",
        Gives = "gives" "Gives",
        Turns = "turns" "It lasts",
    }
}

impl WeaponField {
    pub fn get(self, weapon: &Weapon) -> String {
        let flag = |is_set: bool| u8::from(is_set).to_string();
        match self {
            Self::Name => weapon.name.clone(),
            Self::Damage => weapon.dice.to_string(),
            Self::Reach => weapon.reach.to_string(),
            Self::Score => text_of(weapon.score),
            Self::Uses => text_of(weapon.uses),
            Self::Magnitude => text_of(weapon.magnitude),
            Self::Area => flag(weapon.area),
            Self::Sized => text_of(weapon.sized.map(flag)),
            Self::StrIncluded => flag(weapon.str_included),
            Self::Note => weapon.note.clone(),
            Self::Kind => weapon.kind.to_string(),
            Self::NeedsNoRoll => flag(weapon.needs_no_roll),
            Self::ResistedWith => weapon.resisted_with.to_string(),
            Self::IgnoresArmor => flag(weapon.ignores_armor),
            Self::Gives => weapon.gives.clone(),
            Self::Turns => text_of(weapon.turns),
        }
    }

    pub(crate) fn copy(self, from: &Weapon, to: &mut Weapon) {
        match self {
            Self::Name => to.name.clone_from(&from.name),
            Self::Damage => to.dice.clone_from(&from.dice),
            Self::Reach => to.reach = from.reach,
            Self::Score => to.score = from.score,
            Self::Uses => to.uses = from.uses,
            Self::Magnitude => to.magnitude = from.magnitude,
            Self::Area => to.area = from.area,
            Self::Sized => to.sized = from.sized,
            Self::StrIncluded => to.str_included = from.str_included,
            Self::Note => to.note.clone_from(&from.note),
            Self::Kind => to.kind = from.kind,
            Self::NeedsNoRoll => to.needs_no_roll = from.needs_no_roll,
            Self::ResistedWith => to.resisted_with = from.resisted_with,
            Self::IgnoresArmor => to.ignores_armor = from.ignores_armor,
            Self::Gives => to.gives.clone_from(&from.gives),
            Self::Turns => to.turns = from.turns,
        }
    }

    /// Words typed with the dice become the weapon's note.
    pub fn set(self, weapon: &mut Weapon, text: &str) -> Result<(), InputError> {
        let flag = || Ok(optional(text)?.map(|Flag(is_set)| is_set));
        match self {
            Self::Name => weapon.name = read_name(text)?,
            Self::Damage => {
                let Damage { dice, words } = read_weapon_damage(text)?;
                if !words.is_empty() {
                    Self::Note.set(weapon, &words)?;
                }
                weapon.dice = dice;
            }
            Self::Reach => weapon.reach = text.parse()?,
            Self::Score => weapon.score = read_score(text)?,
            Self::Uses => weapon.uses = read_stat(text)?,
            Self::Magnitude => weapon.magnitude = optional(text)?,
            Self::Area => weapon.area = flag()? == Some(true),
            Self::Sized => weapon.sized = flag()?,
            Self::StrIncluded => weapon.str_included = flag()? == Some(true),
            Self::Note if text.trim().chars().nth(LONGEST_NOTE).is_some() => {
                return Err(Problem::limit("240 characters").suggest("the unit’s notes"));
            }
            Self::Note => weapon.note = text.split_whitespace().collect::<Vec<_>>().join(" "),
            Self::Kind => weapon.kind = text.parse()?,
            Self::NeedsNoRoll => weapon.needs_no_roll = flag()? == Some(true),
            Self::ResistedWith => weapon.resisted_with = text.parse()?,
            Self::IgnoresArmor => weapon.ignores_armor = flag()? == Some(true),
            Self::Gives => weapon.gives = read_name(text)?,
            Self::Turns => weapon.turns = read_stat(text)?,
        }
        Ok(())
    }
}
