//! From rows to units, with a reason for each row that gives none.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::columns::as_typed;
use super::rows::{Row, Sheet};
use super::weapons::WeaponColumns;
use super::{Columns, SheetError};
use crate::campaign::{Campaign, MOST_UNITS, Unit, UnitField};
use crate::notation::read_name;
use crate::notation::{Length, LengthUnit, Named, Problem};

const MISSING: [&str; 13] =
    ["", "unknown", "n/a", "na", "#n/a", "nan", "null", "none", "?", "-", "–", "-99", "-999"];
const TOTALS: [&str; 4] = ["total", "totals", "subtotal", "grand total"];
const NO_LENGTH: &str = "It has no length.";

/// A row that gave no unit, or lost a cell.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Skipped {
    /// Its line in the file, counting from 1.
    pub line: usize,
    /// What its name cell holds.
    pub name: String,
    /// Why, in a sentence.
    pub reason: String,
}

#[derive(Clone, Debug)]
pub struct Import {
    pub units: Vec<Arc<Unit>>,
    pub skipped: Vec<Skipped>,
    /// Cells that were left out of units that were read.
    pub left_out: Vec<Skipped>,
    /// The rows that were read, repeats and units already saved included.
    pub read: usize,
    pub repeats: usize,
    pub already_saved: usize,
    columns: Columns,
    unit_column: Option<usize>,
    stats: Vec<(usize, UnitField)>,
    weapons: Vec<WeaponColumns>,
    /// Some lengths have a comma that can only be decimal.
    decimal_commas: bool,
    names: BTreeSet<String>,
    next_row: usize,
}

fn is_missing(cell: &str) -> bool {
    let cell = cell.strip_suffix(".0").or(cell.strip_suffix(",0")).unwrap_or(cell);
    MISSING.iter().any(|missing| missing.eq_ignore_ascii_case(cell))
}

/// How many digits follow `mark`, where it comes after a number that is not zero.
fn digits_after(cell: &str, mark: char) -> Option<usize> {
    let (before, after) = cell.split_once(mark)?;
    let digits = after.bytes().take_while(u8::is_ascii_digit).count();
    (before.contains(|c| ('1'..='9').contains(&c)) && digits > 0).then_some(digits)
}

impl Import {
    pub fn new(sheet: &Sheet, columns: Columns) -> Result<Self, SheetError> {
        let unit_column = sheet.unit_column();
        let lengths = || sheet.body().iter().take(2000).map(|row| row.cell(columns.length));
        let is_bare = |cell: &str| {
            as_typed(cell).parse::<Length>().is_err_and(|error| *error.problem() == Problem::NoUnit)
        };
        if columns.unit.is_none() && unit_column.is_none() && lengths().any(is_bare) {
            return Err(SheetError::NoUnit);
        }
        let stat = |column: usize| {
            let field = sheet.heading(column).parse().ok();
            let is_taken = [columns.name, columns.length].contains(&column);
            Some((
                column,
                field.filter(|field| {
                    !is_taken && ![UnitField::Name, UnitField::Length].contains(field)
                })?,
            ))
        };
        Ok(Self {
            units: Vec::new(),
            skipped: Vec::new(),
            left_out: Vec::new(),
            read: 0,
            repeats: 0,
            already_saved: 0,
            columns,
            unit_column,
            stats: (0..sheet.headings().len()).filter_map(stat).collect(),
            weapons: WeaponColumns::find(&sheet.headings()),
            decimal_commas: lengths()
                .any(|cell| digits_after(cell, ',').is_some_and(|digits| digits != 3)),
            names: BTreeSet::new(),
            next_row: 0,
        })
    }

    /// How many skipped rows simply had no length.
    pub fn without_length(&self) -> usize {
        self.skipped.iter().filter(|row| row.reason == NO_LENGTH).count()
    }

    /// False once there are no more.
    pub fn read_row(&mut self, sheet: &Sheet, campaign: &Campaign) -> Result<bool, SheetError> {
        let Some(row) = sheet.body().get(self.next_row) else { return Ok(false) };
        self.next_row += 1;
        let name = row.cell(self.columns.name);
        let note =
            |reason| Skipped { line: row.line, name: name.chars().take(60).collect(), reason };
        let mut faults = Vec::new();
        match self.unit_from(row, &mut faults) {
            Err(reason) => self.skipped.push(note(reason)),
            Ok(unit) => {
                self.read += 1;
                if self.columns.join_repeats && !self.names.insert(unit.name.to_lowercase()) {
                    self.repeats += 1;
                } else if campaign.has_twin(&unit) {
                    self.already_saved += 1;
                } else {
                    self.units.push(Arc::new(unit));
                    self.left_out.extend(faults.into_iter().map(note));
                }
            }
        }
        match self.units.len() + campaign.units().len() {
            ..=MOST_UNITS => Ok(true),
            _ => Err(SheetError::TooManyUnits),
        }
    }

    fn unit_from(&self, row: &Row, faults: &mut Vec<String>) -> Result<Unit, String> {
        let name = read_name(row.cell(self.columns.name)).map_err(|error| error.to_string())?;
        if name.is_empty() {
            return Err("It has no name.".into());
        }
        let is_ours = self.stats.iter().any(|(_, field)| *field == UnitField::WrittenFor);
        if !is_ours && TOTALS.iter().any(|total| total.eq_ignore_ascii_case(&name)) {
            return Err("It looks like a total. If it is a unit, rename it.".into());
        }
        let mut unit = Unit { name, ..Unit::default() };
        unit.sizes.length = self.length_from(row)?;
        for &(column, field) in &self.stats {
            let is_text = matches!(
                field,
                UnitField::Notes | UnitField::Drive | UnitField::Focus | UnitField::Score
            );
            if let Err(error) = field.set(
                &mut unit,
                if is_text || !is_missing(row.cell(column)) { row.raw(column) } else { "" },
            ) {
                faults.push(format!("{} was left out. {error}", field.spelled()));
            }
        }
        for columns in &self.weapons {
            if let Err(error) = columns.read(row, &mut unit) {
                faults.push(format!("A weapon was left out. {error}"));
            }
        }
        if unit.is_well_formed() { Ok(unit) } else { Err(NO_LENGTH.into()) }
    }

    fn length_from(&self, row: &Row) -> Result<Option<Length>, String> {
        let cell = row.cell(self.columns.length);
        if is_missing(cell) {
            return Ok(None);
        }
        let is_plain = (cell.contains(',') && cell.contains('.')) || cell.contains("E+");
        if self.decimal_commas
            && !is_plain
            && [',', '.'].iter().any(|mark| digits_after(cell, *mark) == Some(3))
        {
            let cell: String = cell.chars().take(30).collect();
            return Err(format!(
                "Other rows use decimal commas, so “{cell}” could be thousands or a fraction. Write it with no separator, or add a 0 at the end."
            ));
        }
        let own_unit = self.unit_column.and_then(|column| LengthUnit::from_word(row.cell(column)));
        Length::read(&as_typed(cell), own_unit.or(self.columns.unit))
            .map(Some)
            .map_err(|error| error.to_string())
    }
}
