//! Guesses what each column is, from its heading and then from its cells.

use std::cmp::Reverse;

use super::attack_list;
use super::column_guess::{ColumnGuess, has_dice, has_unit};
use super::headings::{FIFTH_EDITION, LENGTH_WORDS, NAME_WORDS, rank, role_of, squeezed, unit_in};
use super::layout::{ColumnRole, Special};
use super::numbers::is_length;
use super::rows::Sheet;
use crate::campaign::UnitField;
use crate::notation::is_among;
use crate::rules::d00::scale::Size;

/// Words that head dice which are not damage.
const OTHER_DICE: &str = "hit hd hp appearing number encountered treasure gold loot";

impl Sheet {
    /// Whether the app wrote this sheet, even if columns have been deleted since.
    pub(super) fn is_export(&self) -> bool {
        let has =
            |role| (0..self.width()).any(|column| role_of(self.heading(column)) == Some(role));
        has(ColumnRole::Special(Special::Id))
            || (has(ColumnRole::Field(UnitField::WrittenFor))
                && has(ColumnRole::Field(UnitField::BpMagnitude)))
    }

    /// Whatever is not recognized goes to the notes.
    pub(super) fn guess_roles(&self) -> Vec<ColumnRole> {
        let headings: Vec<&str> = (0..self.width()).map(|column| self.heading(column)).collect();
        if self.is_export() {
            return without_doubles(headings.into_iter().map(role_of));
        }
        let is_fifth_edition =
            headings.iter().any(|heading| is_among(&squeezed(heading), FIFTH_EDITION));
        let mut columns = Vec::new();
        for (place, heading) in headings.into_iter().enumerate() {
            let mut column = ColumnGuess { heading, cells: self.glance(place), role: None };
            column.role = column.by_heading(is_fifth_edition);
            columns.push(column);
        }
        find_lengths(&mut columns);
        find_name(&mut columns);
        for column in columns.iter_mut().filter(|column| column.role.is_none()) {
            column.role = by_cells(column).map(ColumnRole::Special);
        }
        find_weapon_scores(&mut columns);
        without_doubles(columns.iter().map(|column| column.role))
    }
}

fn by_cells(column: &ColumnGuess) -> Option<Special> {
    let is_meant_as_dice =
        |cell: &str| has_dice(cell) || cell.starts_with(|mark: char| mark.is_ascii_digit());
    let holds_dice = column.count(has_dice) > 0 && column.mostly(is_meant_as_dice);
    if holds_dice && rank(column.heading, OTHER_DICE).is_none() {
        Some(Special::Damage)
    } else if !column.heading.is_empty() {
        None
    } else if column.mostly(|cell| attack_list::read(cell).is_some()) {
        Some(Special::Weapon)
    } else if column.cells.is_empty() {
        Some(Special::LeftOut)
    } else {
        None
    }
}

/// Where each column of damage has a column of scores, those are the weapons' own.
fn find_weapon_scores(columns: &mut [ColumnGuess]) {
    let damage = Some(ColumnRole::Special(Special::Damage));
    let weapons = columns.iter().filter(|column| column.role == damage).count();
    for (of_unit, of_weapon) in [
        (ColumnRole::Field(UnitField::Score), Special::WeaponScore),
        (ColumnRole::Special(Special::AttackBonus), Special::WeaponBonus),
    ] {
        let scores: Vec<&mut ColumnGuess> =
            columns.iter_mut().filter(|column| column.role == Some(of_unit)).collect();
        if weapons > 1 && scores.len() == weapons {
            for column in scores {
                column.role = Some(ColumnRole::Special(of_weapon));
            }
        }
    }
}

/// The first column for each field fills it.
fn without_doubles(guesses: impl Iterator<Item = Option<ColumnRole>>) -> Vec<ColumnRole> {
    let mut roles: Vec<ColumnRole> = Vec::new();
    for guess in guesses {
        let role = guess.unwrap_or(ColumnRole::NOTES);
        let field = role.sole_field();
        let is_taken = field.is_some() && roles.iter().any(|other| other.sole_field() == field);
        roles.push(if is_taken { ColumnRole::NOTES } else { role });
    }
    roles
}

fn find_lengths(columns: &mut [ColumnGuess]) {
    let has_stats = columns.iter().any(|column| {
        column.role.is_some_and(|role| {
            role.sole_field().is_some() || role == ColumnRole::Special(Special::Damage)
        })
    });
    let mut open: Vec<&mut ColumnGuess> =
        columns.iter_mut().filter(|column| column.role.is_none()).collect();
    for column in &mut open {
        let is_sizes = column.mostly(|cell| cell.parse::<Size>().is_ok());
        if has_stats && is_sizes && squeezed(column.heading) == "size" && !column.states_its_unit()
        {
            column.role = Some(ColumnRole::Field(UnitField::Size));
        }
    }
    let is_named_length =
        |column: &ColumnGuess| role_of(column.heading) == Some(ColumnRole::LENGTH);
    open.retain(|column| {
        column.role.is_none() && (column.count(is_length) > 0 || is_named_length(column))
    });
    // By heading, then by a unit in the heading, then by units in the cells.
    open.sort_by_key(|column| {
        let by_heading = rank(column.heading, LENGTH_WORDS).unwrap_or(usize::MAX);
        let by_cells = Reverse((column.count(has_unit), column.count(is_length)));
        (column.cells.is_empty(), by_heading, unit_in(column.heading).is_none(), by_cells)
    });
    let Some((first, others)) = open.split_first_mut() else { return };
    if has_stats && rank(first.heading, LENGTH_WORDS).is_none() && !first.states_its_unit() {
        return;
    }
    first.role = Some(ColumnRole::LENGTH);
    for other in others {
        let is_measure = rank(other.heading, "length height diameter wingspan width").is_some();
        if is_measure && (other.states_its_unit() || !first.states_its_unit()) {
            other.role = Some(ColumnRole::LENGTH);
        }
    }
}

fn find_name(columns: &mut [ColumnGuess]) {
    let open = columns.iter_mut().filter(|column| column.role.is_none());
    // A column headed Name has the names even if they repeat. Any other must tell rows apart best.
    let best = open.min_by_key(|column| {
        let by_heading = rank(column.heading, NAME_WORDS);
        let names = column.distinct_names();
        let is_unique = by_heading.is_some() && names == column.cells.len();
        let is_plain = names > 0 && (by_heading == Some(0) || is_unique);
        let by_heading = by_heading.unwrap_or(usize::MAX);
        (if is_plain { by_heading } else { usize::MAX }, Reverse(names), by_heading)
    });
    match best {
        Some(column)
            if column.distinct_names() > 0 || rank(column.heading, NAME_WORDS).is_some() =>
        {
            column.role = Some(ColumnRole::NAME);
        }
        _ => {
            let tags = Some(ColumnRole::Field(UnitField::Tags));
            if let Some(column) = columns.iter_mut().find(|column| column.role == tags) {
                column.role = Some(ColumnRole::NAME);
            }
        }
    }
}
