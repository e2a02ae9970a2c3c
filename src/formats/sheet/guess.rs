//! Guesses what each column is, from its heading and then from its cells.

use std::collections::BTreeSet;

use super::headings::{
    FIFTH_EDITION, LENGTH_WORDS, NAME_WORDS, number_in, rank, role_of, squeezed, unit_in,
};
use super::layout::{Role, Special};
use super::numbers::{as_typed, is_length, leading_figure};
use super::rows::Sheet;
use super::weapons::read_traits;
use crate::campaign::{Unit, UnitField, Weapon};
use crate::formats::stat_block::read_attack;
use crate::notation::{Dice, Length, LengthUnit, SizeWord, is_among, read_number};
use crate::rules::d00::scale::Size;

struct Guess<'a> {
    heading: &'a str,
    cells: Vec<&'a str>,
    role: Option<Role>,
}

impl Guess<'_> {
    fn count(&self, test: impl Fn(&str) -> bool) -> usize {
        self.cells.iter().filter(|cell| test(cell)).count()
    }

    fn mostly(&self, test: impl Fn(&str) -> bool) -> bool {
        2 * self.count(test) > self.cells.len()
    }

    /// Whether any cell passes, or there are none to fail.
    fn allows(&self, test: impl Fn(&str) -> bool) -> bool {
        self.cells.is_empty() || self.count(test) > 0
    }

    fn distinct_names(&self) -> usize {
        let names = self.cells.iter().filter(|cell| cell.len() <= 60 && !is_length(cell));
        names.collect::<BTreeSet<_>>().len()
    }

    fn states_its_unit(&self) -> bool {
        unit_in(self.heading).is_some() || self.mostly(has_unit)
    }

    /// What the heading suggests, if the cells bear it out.
    fn by_heading(&self, is_fifth_edition: bool) -> Option<Role> {
        use {Special as S, UnitField as F};
        let figure = |cell: &str| read_number(leading_figure(cell).0).ok();
        let is_small =
            self.cells.iter().all(|cell| figure(cell).is_none_or(|figure| figure <= 30.into()));
        let is_converted =
            is_fifth_edition && is_small && self.allows(|cell| figure(cell).is_some());
        let special = match role_of(self.heading)? {
            Role::NAME | Role::LENGTH => return None,
            Role::Field(F::Score) if self.mostly(|cell| figure(cell).is_none()) => {
                if self.mostly(has_dice) { S::Damage } else { S::Weapon }
            }
            Role::Field(F::Score) if is_converted => S::AttackBonus,
            Role::Field(F::Score) if number_in(self.heading).is_some() => S::WeaponScore,
            Role::Field(F::Strength) if is_converted => S::Strength,
            Role::Field(F::Dex) if is_converted => S::Dexterity,
            Role::Field(F::Log) if is_converted => S::Intelligence,
            Role::Field(F::Wil) if is_converted => S::Wisdom,
            Role::Field(F::Mov | F::Level | F::Init) if is_fifth_edition => {
                return Some(Role::NOTES);
            }
            Role::Field(field) => {
                let fits = |cell: &str| {
                    field.set(&mut Unit::default(), &as_typed(leading_figure(cell).0)).is_ok()
                };
                return Some(if self.allows(fits) { Role::Field(field) } else { Role::NOTES });
            }
            Role::Special(S::LengthUnit)
                if self.count(|cell| LengthUnit::from_word(cell).is_some()) == 0 =>
            {
                return None;
            }
            Role::Special(S::Traits)
                if !self.allows(|cell| read_traits(cell, &mut Weapon::default()).is_ok()) =>
            {
                return None;
            }
            Role::Special(special) => special,
        };
        Some(Role::Special(special))
    }
}

fn has_unit(cell: &str) -> bool {
    cell.parse::<Length>().is_ok() || cell.parse::<SizeWord>().is_ok()
}

fn has_dice(cell: &str) -> bool {
    cell.parse::<Dice>().is_ok_and(|dice| !dice.terms().is_empty())
}

impl Sheet {
    /// Whether the app wrote this sheet.
    pub(super) fn is_export(&self) -> bool {
        let has = |field| {
            (0..self.width())
                .any(|column| role_of(self.heading(column)) == Some(Role::Field(field)))
        };
        has(UnitField::WrittenFor) && has(UnitField::BpMagnitude)
    }

    /// Whatever is not recognized goes to the notes.
    pub(super) fn guess_roles(&self) -> Vec<Role> {
        let headings = || (0..self.width()).map(|column| self.heading(column));
        if self.is_export() {
            return without_doubles(headings().map(role_of));
        }
        let is_fifth_edition =
            headings().any(|heading| is_among(&squeezed(heading), FIFTH_EDITION));
        let guess = |(column, heading)| {
            let guess = Guess { heading, cells: self.glance(column), role: None };
            Guess { role: guess.by_heading(is_fifth_edition), ..guess }
        };
        let mut columns: Vec<Guess> = headings().enumerate().map(guess).collect();
        find_lengths(&mut columns);
        find_name(&mut columns);
        for column in columns.iter_mut().filter(|column| column.role.is_none()) {
            if column.mostly(has_dice) && rank(column.heading, "hit hd hp").is_none() {
                column.role = Some(Role::Special(Special::Damage));
            } else if column.heading.is_empty() && column.mostly(|cell| read_attack(cell).is_some())
            {
                column.role = Some(Role::Special(Special::Weapon));
            } else if column.heading.is_empty() && column.cells.is_empty() {
                column.role = Some(Role::Special(Special::LeftOut));
            }
        }
        without_doubles(columns.iter().map(|column| column.role))
    }
}

/// The first column for each field fills it.
fn without_doubles(guesses: impl Iterator<Item = Option<Role>>) -> Vec<Role> {
    let mut roles: Vec<Role> = Vec::new();
    for guess in guesses {
        let is_taken = |field| roles.iter().any(|role| role.sole_field() == Some(field));
        roles.push(
            guess.filter(|role| !role.sole_field().is_some_and(is_taken)).unwrap_or(Role::NOTES),
        );
    }
    roles
}

fn find_lengths(columns: &mut [Guess]) {
    let has_stats = columns.iter().any(|column| {
        column.role.is_some_and(|role| {
            role.sole_field().is_some() || role == Role::Special(Special::Damage)
        })
    });
    let mut open: Vec<&mut Guess> =
        columns.iter_mut().filter(|column| column.role.is_none()).collect();
    for column in &mut open {
        let is_sizes = column.mostly(|cell| cell.parse::<Size>().is_ok());
        if has_stats && is_sizes && squeezed(column.heading) == "size" && !column.states_its_unit()
        {
            column.role = Some(Role::Field(UnitField::Size));
        }
    }
    let is_named_length = |column: &Guess| role_of(column.heading) == Some(Role::LENGTH);
    open.retain(|column| {
        column.role.is_none() && (column.count(is_length) > 0 || is_named_length(column))
    });
    // By heading, then by a unit in the heading, then by units in the cells.
    open.sort_by_key(|column| {
        let by_heading = rank(column.heading, LENGTH_WORDS).unwrap_or(usize::MAX);
        let by_cells = std::cmp::Reverse((column.count(has_unit), column.count(is_length)));
        (column.cells.is_empty(), by_heading, unit_in(column.heading).is_none(), by_cells)
    });
    let Some((first, others)) = open.split_first_mut() else { return };
    if has_stats && rank(first.heading, LENGTH_WORDS).is_none() && !first.states_its_unit() {
        return;
    }
    first.role = Some(Role::LENGTH);
    for other in others {
        let is_measure = rank(other.heading, "length height diameter wingspan width").is_some();
        if is_measure && (other.states_its_unit() || !first.states_its_unit()) {
            other.role = Some(Role::LENGTH);
        }
    }
}

fn find_name(columns: &mut [Guess]) {
    let open = columns.iter_mut().filter(|column| column.role.is_none());
    // A column headed Name has the names even if they repeat. Any other must tell rows apart best.
    let best = open.min_by_key(|column| {
        let (by_heading, names) = (rank(column.heading, NAME_WORDS), column.distinct_names());
        let is_unique = by_heading.is_some() && names == column.cells.len();
        let is_plain = names > 0 && (by_heading == Some(0) || is_unique);
        let by_heading = by_heading.unwrap_or(usize::MAX);
        (if is_plain { by_heading } else { usize::MAX }, std::cmp::Reverse(names), by_heading)
    });
    match best {
        Some(column)
            if column.distinct_names() > 0 || rank(column.heading, NAME_WORDS).is_some() =>
        {
            column.role = Some(Role::NAME);
        }
        _ => {
            let tags =
                columns.iter_mut().find(|column| column.role == Some(Role::Field(UnitField::Tags)));
            tags.into_iter().for_each(|column| column.role = Some(Role::NAME));
        }
    }
}
