//! The skills and spells of a d00Lite stat block. Only what the text says outright is taken, and a
//! condition never is, since its name would be a guess at a row of the house table.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::attacks::Scored;
use crate::campaign::{Weapon, WeaponField, WeaponKind};
use crate::formats::stat_block::lines::opening_word;
use crate::formats::stat_block::regex;
use crate::notation::is_among;

const LIST_HEADINGS: &str = "skills skill spells spell powers";
/// BareBones Fantasy's skills, which need no heading.
const KNOWN_SKILLS: &str = "cleric enchanter leader scholar scout spellcaster thief warrior";
const LONGEST_NAME: usize = 4;

static IGNORES_ARMOR: LazyLock<Regex> =
    LazyLock::new(|| regex(r"(?i)(?:^|[,;(] ?|and )ignor(?:es|ing) (?:armou?r|DR)(?:$|[,;.)])"));
static RESISTED: LazyLock<Regex> = LazyLock::new(|| {
    let ability = "(STR|DEX|LOG|WIL)";
    regex(&format!(
        r"(?i)\bresist(?:ed)?(?: with| by|:)? {ability}\b|\b{ability}(?: check)? (?:to resist|resists)(?:$|[,;.)])"
    ))
});

/// Whether the text is a heading such as `Skills`, or opens with one and a colon.
pub fn opens_list(text: &str) -> bool {
    is_among(text.split(':').next().unwrap_or(text).trim(), LIST_HEADINGS)
}

/// A name and one percentage, with a duration or an aside as its note. `is_listed` says that it stands
/// under a heading for skills or spells.
pub fn read_skill(text: &str, is_listed: bool) -> Option<Weapon> {
    let scored = Scored::new(text)?;
    let name = scored.name.rsplit(':').next()?.trim();
    let is_known = is_among(opening_word(name), KNOWN_SKILLS) && !scored.name.contains(':');
    let is_name = name.starts_with(char::is_alphabetic)
        && name.split(' ').count() <= LONGEST_NAME
        && !is_among(name, LIST_HEADINGS);
    // Other words after the percentage make it part of a sentence.
    let ends_there = scored.rest.trim_matches('.').is_empty() || scored.is_duration();
    let has_aside = scored.rest.starts_with('(') && !scored.rest.contains('%');
    let is_skill = is_name && (is_listed || is_known) && (ends_there || has_aside);
    if !is_skill {
        return None;
    }
    let mut skill = Weapon { kind: WeaponKind::Skill, ..Weapon::default() };
    WeaponField::Name.set(&mut skill, name).ok()?;
    WeaponField::Score.set(&mut skill, scored.score?).ok()?;
    WeaponField::Note.set(&mut skill, scored.rest.trim_matches([' ', '.', '(', ')'])).ok()?;
    Some(skill)
}

/// What an attack's name and note say of it: that it heals, ignores armor, or is resisted otherwise.
pub fn with_spell_traits(mut weapon: Weapon) -> Weapon {
    if is_among(opening_word(&weapon.name), "heal healing cure") {
        weapon.kind = WeaponKind::Healing;
    }
    weapon.ignores_armor = IGNORES_ARMOR.is_match(&weapon.note);
    if let Some(found) = RESISTED.captures(&weapon.note)
        && let Some(ability) = found.get(1).or(found.get(2))
    {
        weapon.resisted_with = ability.as_str().parse().unwrap_or_default();
    }
    weapon
}
