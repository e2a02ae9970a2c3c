//! What one column's heading suggests, and whether its cells bear that out.

use std::collections::BTreeSet;

use super::headings::{is_other_measure, number_in, role_of, squeezed, unit_in};
use super::layout::{ColumnRole, Special};
use super::numbers::{as_typed, is_length, split_aside};
use super::weapon_traits;
use crate::campaign::{Unit, UnitField, Weapon};
use crate::notation::{Dice, Length, LengthUnit, SizeWord, is_among, read_number};

pub(super) struct ColumnGuess<'a> {
    pub heading: &'a str,
    /// Its first values.
    pub cells: Vec<&'a str>,
    pub role: Option<ColumnRole>,
}

impl ColumnGuess<'_> {
    pub fn count(&self, test: impl Fn(&str) -> bool) -> usize {
        self.cells.iter().filter(|cell| test(cell)).count()
    }

    pub fn mostly(&self, test: impl Fn(&str) -> bool) -> bool {
        2 * self.count(test) > self.cells.len()
    }

    /// Whether any cell passes, or there are none to fail.
    fn allows(&self, test: impl Fn(&str) -> bool) -> bool {
        self.cells.is_empty() || self.count(test) > 0
    }

    pub fn distinct_names(&self) -> usize {
        let names = self.cells.iter().filter(|cell| cell.len() <= 60 && !is_length(cell));
        names.collect::<BTreeSet<_>>().len()
    }

    pub fn states_its_unit(&self) -> bool {
        unit_in(self.heading).is_some() || self.mostly(has_unit)
    }

    pub fn by_heading(&self, is_fifth_edition: bool) -> Option<ColumnRole> {
        let special = match role_of(self.heading)? {
            ColumnRole::NAME | ColumnRole::LENGTH => return None,
            ColumnRole::Field(UnitField::Score) => return Some(self.as_attack(is_fifth_edition)),
            ColumnRole::Field(field) => return Some(self.as_field(field, is_fifth_edition)),
            ColumnRole::Special(special) => special,
        };
        let is_borne_out = match special {
            Special::LengthUnit => self.count(|cell| LengthUnit::from_word(cell).is_some()) > 0,
            Special::Traits => {
                self.allows(|cell| weapon_traits::read(cell, &mut Weapon::default()).is_ok())
            }
            _ => true,
        };
        if !is_borne_out {
            None
        } else if special == Special::WeaponScore && is_fifth_edition && self.is_on_a_d20() {
            Some(ColumnRole::Special(Special::WeaponBonus))
        } else {
            Some(ColumnRole::Special(special))
        }
    }

    /// A column headed `Attack` may hold damage, weapons, scores, or only how many attacks.
    fn as_attack(&self, is_fifth_edition: bool) -> ColumnRole {
        let heading = squeezed(self.heading);
        let is_wordy = |cell: &str| split_aside(cell).0.contains(char::is_alphabetic);
        if self.mostly(has_dice) {
            return ColumnRole::Special(Special::Damage);
        }
        if is_among(&heading, "attack attacks atk att") && self.mostly(is_wordy) {
            return ColumnRole::Special(Special::Weapon);
        }
        let is_bonus = is_fifth_edition && self.is_on_a_d20();
        let is_small = |cell: &&str| cell.parse::<i8>().is_ok_and(|number| number < 10);
        let are_small = !self.cells.is_empty() && self.cells.iter().all(is_small);
        let may_be_small = heading.contains("score") || (is_bonus && heading != "attacks");
        let has_numbers = self.allows(|cell| cell.contains(|mark: char| mark.is_ascii_digit()));
        if !has_numbers || (are_small && !may_be_small) {
            return ColumnRole::NOTES;
        }
        let is_of_a_weapon = number_in(self.heading).is_some();
        match (is_bonus, is_of_a_weapon) {
            (true, true) => ColumnRole::Special(Special::WeaponBonus),
            (true, false) => ColumnRole::Special(Special::AttackBonus),
            (false, true) => ColumnRole::Special(Special::WeaponScore),
            (false, false) => ColumnRole::Field(UnitField::Score),
        }
    }

    fn as_field(&self, field: UnitField, is_fifth_edition: bool) -> ColumnRole {
        if is_other_measure(self.heading) {
            return ColumnRole::NOTES;
        }
        if is_fifth_edition {
            let ability = match field {
                UnitField::Strength => Some(Special::Strength),
                UnitField::Dex => Some(Special::Dexterity),
                UnitField::Log => Some(Special::Intelligence),
                UnitField::Wil => Some(Special::Wisdom),
                UnitField::Mov | UnitField::Level | UnitField::Init => return ColumnRole::NOTES,
                _ => None,
            };
            if let Some(ability) = ability
                && self.is_on_a_d20()
            {
                return ColumnRole::Special(ability);
            }
        }
        // A number that does not fit is still meant for this field, and the review should say so.
        let is_meant = |cell: &str| {
            matches!(field, UnitField::Strength | UnitField::Dex | UnitField::Bp)
                || cell.starts_with(|mark: char| mark.is_numeric() || mark == '#')
                || field.set(&mut Unit::default(), &as_typed(split_aside(cell).0)).is_ok()
        };
        if self.allows(is_meant) { ColumnRole::Field(field) } else { ColumnRole::NOTES }
    }

    /// Whether its numbers are 5e's, rather than percentages.
    fn is_on_a_d20(&self) -> bool {
        let number = |cell: &str| read_number(split_aside(cell).0).ok();
        let small = self.count(|cell| number(cell).is_some_and(|number| number <= 30.into()));
        let large = self.count(|cell| {
            cell.ends_with('%') || number(cell).is_some_and(|number| number > 30.into())
        });
        small >= large
    }
}

pub(super) fn has_unit(cell: &str) -> bool {
    cell.parse::<Length>().is_ok() || cell.parse::<SizeWord>().is_ok()
}

pub(super) fn has_dice(cell: &str) -> bool {
    cell.parse::<Dice>().is_ok_and(|dice| !dice.terms().is_empty())
}
