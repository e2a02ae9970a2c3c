//! A unit's stats as text, which is how the editor and spreadsheets both see them.

use std::fmt::Display;

use super::{Unit, Weapon, WeaponField};
use crate::notation::{
    Flag, InputError, Length, Named, Problem, SizeWord, named, optional, read_name, read_score,
    read_stat, read_unit_length, text_of,
};

pub(crate) const LONGEST_NOTES: usize = 10_000;
pub(crate) const MOST_TAGS: usize = 20;
const LONGEST_TAG: usize = 40;

named! {
    /// Stored fingerprints know a field by its place in this list, so a new one goes at the end.
    pub enum UnitField {
        Name = "name" "Name",
        Length = "length" "Length",
        Size = "scale-size" "Size scale",
        Multiplier = "multiplier" "Multiplier",
        CovenantSize = "covenant-size" "Covenant size",
        Build = "build" "Build",
        Figure = "figure" "Figure",
        WrittenFor = "written-for" "Written for",
        Strength = "strength" "STR",
        Dex = "dexterity" "DEX",
        Bp = "body points" "BP",
        Score = "score" "Attack score",
        Level = "skill-level" "Skill level",
        Focus = "focus" "Skill is",
        Armor = "armour" "Armor",
        Hero = "hero" "Hero",
        Mov = "mov" "MOV",
        Drive = "drive" "Drive",
        StrMagnitude = "str-magnitude" "STR magnitude",
        BpMagnitude = "bp-magnitude" "BP magnitude",
        Discipline = "discipline" "Discipline",
        CovenantArmor = "covenant-armor" "Covenant armor",
        Notes = "notes" "Notes",
        Log = "logic" "LOG",
        Wil = "willpower" "WIL",
        Init = "initiative" "INIT",
        Swarm = "swarm" "Swarm",
        Shield = "shield" "Covenant shield",
        Tags = "tags" "Tags",
    }
}

impl UnitField {
    /// Empty where the field is at its default.
    pub fn get(self, unit: &Unit) -> String {
        match self {
            Self::Name => unit.name.clone(),
            Self::Length => text_of(unit.sizes.length),
            Self::Size => text_of(unit.sizes.scale),
            Self::Multiplier => text_of(unit.sizes.multiplier),
            Self::CovenantSize => text_of(unit.sizes.covenant),
            Self::Build => text_of(unit.sizes.build),
            Self::Figure => text_of(unit.figure),
            Self::WrittenFor => text_of(unit.written_for),
            Self::Strength => text_of(unit.strength),
            Self::Dex => text_of(unit.dex),
            Self::Bp => text_of(unit.bp),
            Self::Score => text_of(unit.score),
            Self::Level => text_of(unit.level),
            Self::Focus => unit.focus.to_string(),
            Self::Armor => unless_default(unit.armor),
            Self::Hero => yes_or_empty(unit.hero),
            Self::Mov => text_of(unit.mov),
            Self::Drive => unit.drive.clone(),
            Self::StrMagnitude => text_of(unit.str_magnitude),
            Self::BpMagnitude => text_of(unit.bp_magnitude),
            Self::Discipline => text_of(unit.discipline),
            Self::CovenantArmor => unless_default(unit.covenant_armor),
            Self::Notes => unit.notes.clone(),
            Self::Log => text_of(unit.log),
            Self::Wil => text_of(unit.wil),
            Self::Init => text_of(unit.init),
            Self::Swarm => yes_or_empty(unit.swarm),
            Self::Shield => unless_default(unit.shield),
            Self::Tags => unit.tags.join(", "),
        }
    }

    pub(crate) fn copy(self, from: &Unit, to: &mut Unit) {
        match self {
            Self::Name => to.name.clone_from(&from.name),
            Self::Length => to.sizes.length = from.sizes.length,
            Self::Size => to.sizes.scale = from.sizes.scale,
            Self::Multiplier => to.sizes.multiplier = from.sizes.multiplier,
            Self::CovenantSize => to.sizes.covenant = from.sizes.covenant,
            Self::Build => to.sizes.build = from.sizes.build,
            Self::Figure => to.figure = from.figure,
            Self::WrittenFor => to.written_for = from.written_for,
            Self::Strength => to.strength = from.strength,
            Self::Dex => to.dex = from.dex,
            Self::Bp => to.bp = from.bp,
            Self::Score => to.score = from.score,
            Self::Level => to.level = from.level,
            Self::Focus => to.focus = from.focus,
            Self::Armor => to.armor = from.armor,
            Self::Hero => to.hero = from.hero,
            Self::Mov => to.mov = from.mov,
            Self::Drive => to.drive.clone_from(&from.drive),
            Self::StrMagnitude => to.str_magnitude = from.str_magnitude,
            Self::BpMagnitude => to.bp_magnitude = from.bp_magnitude,
            Self::Discipline => to.discipline = from.discipline,
            Self::CovenantArmor => to.covenant_armor = from.covenant_armor,
            Self::Notes => to.notes.clone_from(&from.notes),
            Self::Log => to.log = from.log,
            Self::Wil => to.wil = from.wil,
            Self::Init => to.init = from.init,
            Self::Swarm => to.swarm = from.swarm,
            Self::Shield => to.shield = from.shield,
            Self::Tags => to.tags.clone_from(&from.tags),
        }
    }

    /// Leaves the unit as it was if the text is refused.
    pub fn set(self, unit: &mut Unit, text: &str) -> Result<(), InputError> {
        let sizes = unit.sizes;
        match self {
            Self::Name => unit.name = read_name(text)?,
            Self::Length => unit.sizes.length = read_length(text)?,
            Self::Size => unit.sizes.scale = optional(text)?,
            Self::Multiplier => unit.sizes.multiplier = optional(text)?,
            Self::CovenantSize => unit.sizes.covenant = read_stat(text)?,
            Self::Build => unit.sizes.build = optional(text)?,
            Self::Figure => unit.figure = optional(text)?,
            Self::WrittenFor => unit.written_for = optional(text)?,
            Self::Strength => unit.strength = read_score(text)?,
            Self::Dex => unit.dex = read_score(text)?,
            Self::Bp => unit.bp = read_stat(text)?,
            Self::Score => unit.score = read_score(text)?,
            Self::Level => unit.level = read_stat(text)?,
            Self::Focus => unit.focus = optional(text)?.unwrap_or_default(),
            Self::Armor => unit.armor = read_stat(text)?.unwrap_or_default(),
            Self::Hero => unit.hero = optional(text)? == Some(Flag(true)),
            Self::Mov => unit.mov = read_stat(text)?,
            Self::Drive => unit.drive = read_name(text)?,
            Self::StrMagnitude => unit.str_magnitude = optional(text)?,
            Self::BpMagnitude => unit.bp_magnitude = optional(text)?,
            Self::Discipline => unit.discipline = read_score(text)?,
            Self::CovenantArmor => unit.covenant_armor = read_stat(text)?.unwrap_or_default(),
            Self::Notes if text.chars().nth(LONGEST_NOTES).is_some() => {
                return Err(Problem::limit("10,000 characters").suggest("shorter notes"));
            }
            Self::Notes => unit.notes = text.into(),
            Self::Log => unit.log = read_score(text)?,
            Self::Wil => unit.wil = read_score(text)?,
            Self::Init => unit.init = read_stat(text)?,
            Self::Swarm => unit.swarm = optional(text)? == Some(Flag(true)),
            Self::Shield => unit.shield = read_score(text)?.unwrap_or_default(),
            Self::Tags => unit.tags = read_tags(text)?,
        }
        if sizes.known_length().is_some() && unit.sizes.known_length().is_none() {
            unit.sizes = sizes;
            return Err(Problem::not_allowed("A unit needs a length or a size").suggest("5'10\""));
        }
        Ok(())
    }
}

fn unless_default<T: Default + PartialEq + Display>(value: T) -> String {
    if value == T::default() { String::new() } else { value.to_string() }
}

fn yes_or_empty(is_set: bool) -> String {
    if is_set { "yes".into() } else { String::new() }
}

fn read_length(text: &str) -> Result<Option<Length>, InputError> {
    if text.trim().is_empty() {
        return Ok(None);
    }
    match text.parse::<SizeWord>() {
        Ok(word) => Ok(Some(word.length())),
        Err(_) => read_unit_length(text, None).map(Some),
    }
}

/// Tags between commas or semicolons, each kept once whatever its letter case.
pub fn read_tags(text: &str) -> Result<Vec<String>, InputError> {
    let mut tags: Vec<String> = Vec::new();
    for tag in text.split([',', ';']).map(str::trim).filter(|tag| !tag.is_empty()) {
        if tag.chars().nth(LONGEST_TAG).is_some() {
            return Err(Problem::limit("40 characters a tag").suggest("commas between tags"));
        }
        let tag = read_name(tag)?;
        if !tags.iter().any(|kept| kept.to_lowercase() == tag.to_lowercase()) {
            tags.push(tag);
        }
        if tags.len() > MOST_TAGS {
            return Err(Problem::limit("20 tags").suggest("fewer tags"));
        }
    }
    Ok(tags)
}

impl Unit {
    /// Whether all of it could have been typed. A link can hold anything.
    pub fn is_within_limits(&self) -> bool {
        let mut copy = self.clone();
        let fits = |field: WeaponField, text: &str| field.set(&mut Weapon::default(), text).is_ok();
        let weapon_fits = |weapon: &Weapon| {
            let texts = [WeaponField::Name, WeaponField::Note, WeaponField::Gives];
            texts.into_iter().all(|field| fits(field, &field.get(weapon)))
        };
        UnitField::ALL.iter().all(|field| field.set(&mut copy, &field.get(self)).is_ok())
            && self.weapons.iter().all(weapon_fits)
            && self.covenant_weapons.iter().all(|weapon| weapon_fits(&weapon.clone().into()))
    }
}
