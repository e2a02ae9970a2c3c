//! From a sheet to a review, in which every row is a unit or is listed.

use std::collections::BTreeMap;

use super::headings::{familiar_headings, unit_in};
use super::layout::{Choices, Column, Layout, Role, Special};
use super::numbers::{Numbers, as_typed};
use super::row_reader::{NO_LENGTH, RowReader};
use super::rows::{Row, Sheet, is_missing};
use super::weapons::WeaponColumns;
use super::{SheetError, Skipped, as_text};
use crate::campaign::{MOST_UNITS, Unit, UnitField};
use crate::formats::review::{Format, Progress, Review};
use crate::notation::{Length, LengthUnit, Problem};

impl Sheet {
    pub fn review(&self, choices: &Choices, progress: Progress) -> Result<Review, SheetError> {
        let is_export = self.is_export();
        let columns = self.columns(choices);
        let headings: Vec<&str> = (0..columns.len()).map(|place| self.heading(place)).collect();
        let figures = self.cells(&columns, |_, role| {
            role == Role::LENGTH
                || (role.sole_field().is_some()
                    && role != Role::NAME
                    && role != Role::Field(UnitField::Drive))
        });
        let guessed = Numbers::guess(figures.clone(), self.has_semicolons && !is_export);
        let has = |role: Role| columns.iter().any(|column| column.role == role);
        let has_unit_column = has(Role::Special(Special::LengthUnit));
        let is_converted = columns.iter().any(|column| column.role.converted().is_some());
        let weapons = WeaponColumns::find(&columns, &headings);
        let is_unitless =
            |place: usize, role| role == Role::LENGTH && unit_in(headings[place]).is_none();
        let mut layout = Layout {
            tabs: self.tabs.clone(),
            tab: self.tab,
            columns: columns.clone(),
            has_bare_lengths: !has_unit_column && self.cells(&columns, is_unitless).any(is_bare),
            has_unclear_numbers: guessed == Numbers::Unclear
                && figures.clone().any(Numbers::depends_on_mark),
            has_repeats: false,
            has_unclear_damage: has(Role::Field(UnitField::Strength))
                && weapons.iter().any(|it| !it.is_covenant)
                && !(is_converted || is_export),
        };
        let mut review = Review::new(if is_export { Format::Export } else { Format::Spreadsheet });
        if !layout.has_bare_lengths || choices.unit.is_some() {
            let reader = RowReader {
                columns: &columns,
                units: headings.iter().map(|heading| unit_in(heading).or(choices.unit)).collect(),
                weapons,
                str_included: is_converted || (layout.has_unclear_damage && choices.str_included),
                numbers: choices.decimal_mark.map_or(guessed, Numbers::Marked),
                is_export,
            };
            self.list_top(&mut review);
            layout.has_repeats =
                self.read_body(&reader, choices.keep_repeats, &mut review, progress)?;
        }
        Ok(Review { layout: Some(layout), ..review })
    }

    fn columns(&self, choices: &Choices) -> Vec<Column> {
        let roles = if choices.roles.len() == self.width() {
            choices.roles.clone()
        } else {
            self.guess_roles()
        };
        let short = |text: &str| text.chars().take(60).collect();
        let column = |(place, role)| Column {
            heading: match self.heading(place) {
                "" => format!("Column {}", place + 1),
                heading => short(heading),
            },
            example: short(self.glance(place).first().unwrap_or(&"")),
            role,
        };
        roles.into_iter().enumerate().map(column).collect()
    }

    /// The cells of the columns whose place and role pass a test.
    fn cells(
        &self,
        columns: &[Column],
        test: impl Fn(usize, Role) -> bool,
    ) -> impl Iterator<Item = &str> + Clone {
        let places: Vec<usize> =
            (0..columns.len()).filter(|place| test(*place, columns[*place].role)).collect();
        places.into_iter().flat_map(|place| self.body().iter().map(move |row| row.cell(place)))
    }

    /// The rows above the body, unless they are plainly the headings.
    fn list_top(&self, review: &mut Review) {
        let Some(header) = self.header else { return };
        let listed =
            |row: &Row, reason| Skipped::new(row.line, row.filled().next().unwrap_or(""), reason);
        let above = self.rows[..header].iter().map(|row| listed(row, "It is above the headings."));
        review.passed_over.extend(above);
        if familiar_headings(&self.rows[header]) == 0 {
            review.skipped.push(listed(&self.rows[header], "It was taken for the headings."));
        }
    }

    /// Whether any name repeats.
    fn read_body(
        &self,
        reader: &RowReader,
        keep_repeats: bool,
        review: &mut Review,
        progress: Progress,
    ) -> Result<bool, SheetError> {
        // For each name, its first line and its place among the entries.
        let mut firsts: BTreeMap<String, (usize, usize)> = BTreeMap::new();
        let mut has_repeats = false;
        for (done, row) in self.body().iter().enumerate() {
            progress(done, self.body().len());
            let listed = |reason: String| Skipped::new(row.line, reader.name(row), reason);
            let entry = match reader.read(row) {
                Ok(entry) => entry,
                Err(reason) => {
                    review.skipped.push(listed(reason));
                    continue;
                }
            };
            let name = entry.unit.name.to_lowercase();
            let (line, place) = *firsts.entry(name).or_insert((row.line, review.entries.len()));
            let first = review.entries.get(place).filter(|_| !reader.is_export);
            has_repeats |= first.is_some();
            match first.filter(|_| !keep_repeats) {
                None if review.entries.len() == MOST_UNITS => return Err(SheetError::TooManyUnits),
                None => review.entries.push(entry),
                Some(first) if stats(&first.unit) == stats(&entry.unit) => {
                    review.passed_over.push(listed(format!("It repeats line {line}.")));
                }
                Some(_) => review
                    .skipped
                    .push(listed(format!("It has the name of line {line}, with other stats."))),
            }
        }
        Ok(has_repeats)
    }
}

fn is_bare(cell: &str) -> bool {
    !is_missing(cell)
        && as_typed(cell).parse::<Length>().is_err_and(|error| *error.problem() == Problem::NoUnit)
}

fn stats(unit: &Unit) -> Unit {
    Unit { name: String::new(), notes: String::new(), tags: Vec::new(), ..unit.clone() }
}

/// The units of a CSV file that have a size, and the rows that gave none.
pub fn read_sizes(
    file: &[u8],
    unit: Option<LengthUnit>,
) -> Result<(Vec<Unit>, Vec<Skipped>), SheetError> {
    let sheet = Sheet::from_text(as_text(file)?)?;
    let mut roles = sheet.guess_roles();
    if !roles.iter().any(|role| matches!(role, &Role::LENGTH | Role::Field(UnitField::Size))) {
        let name = roles.iter().position(|role| *role == Role::NAME).unwrap_or(0);
        let rows = sheet.body().iter().map(|row| Skipped::new(row.line, row.cell(name), NO_LENGTH));
        return Ok((Vec::new(), rows.collect()));
    }
    // A caller who names a unit means the numbers under Size to be lengths.
    if unit.is_some() && !roles.contains(&Role::LENGTH) {
        let sizes = roles.iter_mut().filter(|role| **role == Role::Field(UnitField::Size));
        sizes.for_each(|role| *role = Role::LENGTH);
    }
    let review = sheet.review(&Choices { roles, unit, ..Choices::default() }, &mut |_, _| {})?;
    if unit.is_none() && review.layout.is_some_and(|layout| layout.has_bare_lengths) {
        return Err(SheetError::NoUnit);
    }
    Ok((review.entries.into_iter().map(|entry| entry.unit).collect(), review.skipped))
}
