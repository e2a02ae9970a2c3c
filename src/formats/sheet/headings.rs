//! The headings that GMs give their columns, and which row holds them.

use super::layout::{ColumnRole, Special};
use super::numbers::is_length;
use super::rows::{SheetRow, is_missing};
use crate::campaign::UnitField;
use crate::notation::{LengthUnit, is_among};

/// The likeliest first.
pub(super) const NAME_WORDS: &str =
    "name unit creature monster npc animal character vehicle ship species title";
pub(super) const LENGTH_WORDS: &str = "length height len long tall size diameter wingspan width";
/// Columns that only a 5e sheet has.
pub(super) const FIFTH_EDITION: &str = "ac armorclass armourclass cr challenge challengerating";

/// Each heading is written without its spaces and numbers.
const SYNONYMS: [(ColumnRole, &str); 26] = {
    use ColumnRole::{Field, Special as Other};
    [
        (Field(UnitField::Bp), "hp hitpoints maxhp hpmax health hits body maxbp"),
        (Field(UnitField::Armor), "dr damagereduction soak"),
        (Field(UnitField::Strength), "might brawn"),
        (Field(UnitField::Dex), "agility"),
        (Field(UnitField::Log), "int intelligence"),
        (Field(UnitField::Wil), "will wis wisdom"),
        (Field(UnitField::Mov), "move movement speed"),
        (Field(UnitField::Level), "level lvl"),
        (Field(UnitField::Score), "attack attacks atk att tohit hit attackbonus skill"),
        (Field(UnitField::Size), "scale"),
        (Field(UnitField::Hero), "pc"),
        (Field(UnitField::Tags), "tag type campaign category group faction"),
        (Field(UnitField::Notes), "note description comment comments"),
        (Other(Special::ArmorClass), "ac armorclass armourclass"),
        (Other(Special::Weapon), "weapon weapons weaponname attackname"),
        (
            Other(Special::Damage),
            "damage dmg dam dice damagedice weapondamage attackdamage weapondmg",
        ),
        (Other(Special::WeaponScore), "weaponscore weaponattack"),
        (Other(Special::Traits), "weapontraits reach range"),
        (Other(Special::WeaponNote), "weaponnote weaponnotes damagetype"),
        (Other(Special::CovenantWeapon), "covenantweapon"),
        (Other(Special::CovenantDamage), "covenantweapondamage covenantdamage"),
        (Other(Special::CovenantTraits), "covenantweapontraits"),
        (Other(Special::LengthUnit), "unit units lengthunit"),
        (Other(Special::Id), "tallorderid"),
        (Field(UnitField::Discipline), "disc"),
        (Field(UnitField::Shield), "shield"),
    ]
};

/// `Height (cm)`, `height_cm` and `heightCm` all give `height` and `cm`.
fn words(heading: &str) -> Vec<String> {
    let mut spaced = String::new();
    for character in heading.chars().take(200) {
        if character.is_uppercase() && spaced.ends_with(char::is_lowercase) {
            spaced.push(' ');
        }
        spaced.push(character);
    }
    let words = spaced.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    words.map(str::to_lowercase).collect()
}

/// Its letters, up to any bracket: `Hit Points (max)` gives `hitpoints`.
pub(super) fn squeezed(heading: &str) -> String {
    words(heading.split(['(', '[']).next().unwrap_or("")).concat()
}

/// The place among `known` of the first that the heading has as a word.
pub(super) fn rank(heading: &str, known: &str) -> Option<usize> {
    let words = words(heading);
    known.split(' ').position(|known| words.iter().any(|word| word == known))
}

/// The 2 of `Weapon 2 damage`.
pub(super) fn number_in(heading: &str) -> Option<usize> {
    heading.split(|c: char| !c.is_ascii_digit()).find_map(|digits| digits.parse().ok())
}

pub(super) fn unit_in(heading: &str) -> Option<LengthUnit> {
    words(heading).iter().rev().find_map(|word| LengthUnit::from_word(word))
}

/// Whether a heading such as `Speed (km/h)` or `STR (mod)` has a stat's name and is not that stat.
pub(super) fn is_other_measure(heading: &str) -> bool {
    let Some((_, bracketed)) = heading.split_once(['(', '[']) else { return false };
    unit_in(bracketed).is_some()
        || rank(bracketed, "mph kph kg lb lbs mod modifier bonus save").is_some()
}

/// What a heading suggests, before its cells are looked at.
pub(super) fn role_of(heading: &str) -> Option<ColumnRole> {
    let letters = squeezed(heading);
    let by_synonym = SYNONYMS.iter().find(|(_, synonyms)| is_among(&letters, synonyms));
    let as_exported = || words(heading).join(" ").parse().or_else(|_| heading.parse()).ok();
    let without_brackets = || letters.parse().ok();
    by_synonym
        .map(|(role, _)| *role)
        .or_else(|| as_exported().or_else(without_brackets).map(ColumnRole::Field))
}

fn is_familiar(heading: &str) -> bool {
    words(heading).len() <= 4
        && (role_of(heading).is_some()
            || rank(heading, NAME_WORDS).or(rank(heading, LENGTH_WORDS)).is_some())
}

pub(super) fn familiar_headings(row: &SheetRow) -> usize {
    row.filled().filter(|cell| is_familiar(cell)).count()
}

fn is_data(row: &SheetRow) -> bool {
    row.filled().count() > 1 && row.filled().any(is_length)
}

/// The first row near the top with two familiar headings.
pub(super) fn known_header(rows: &[SheetRow]) -> Option<usize> {
    // `DR 2` is a figure from a stat block, and no heading.
    let has_figure = |cell: &str| number_in(cell).is_some();
    rows.iter().take(20).position(|row| {
        !is_data(row)
            && row.filled().filter(|cell| is_familiar(cell) && !has_figure(cell)).count() > 1
    })
}

/// That, or else the fullest row of plain words above the first length.
pub(super) fn find_header(rows: &[SheetRow]) -> Option<usize> {
    let is_wordy = |row: &SheetRow| {
        let has_value = |cell: &str| is_missing(cell) || number_in(cell).is_some();
        row.filled().count() > 1 && (familiar_headings(row) > 0 || !row.filled().any(has_value))
    };
    known_header(rows).or_else(|| {
        let above = rows.iter().take(20).enumerate().take_while(|(_, row)| !is_data(row));
        let fullest = above.filter(|(_, row)| is_wordy(row)).min_by_key(|(_, row)| {
            std::cmp::Reverse((familiar_headings(row), row.filled().count()))
        });
        fullest.map(|(place, _)| place)
    })
}
