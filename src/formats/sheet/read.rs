//! From a sheet to a review, in which every row is a unit or is listed.

use std::collections::BTreeMap;

use super::headings::{familiar_headings, unit_in};
use super::layout::{Choices, ColumnRole, Layout, SheetColumn, Special};
use super::numbers::{NumberForm, Numbers, as_typed};
use super::row_reader::RowReader;
use super::rows::{Sheet, SheetRow, is_missing};
use super::weapon_columns::WeaponColumns;
use super::{SheetError, Skipped};
use crate::campaign::{MOST_UNITS, Unit, UnitField};
use crate::formats::review::{Format, Progress, Review};
use crate::notation::{Length, Problem};
use crate::rules::Game;

impl Sheet {
    pub fn review(&self, choices: &Choices, progress: Progress) -> Result<Review, SheetError> {
        let is_export = self.is_export();
        let columns = self.columns(choices);
        let headings: Vec<&str> = (0..columns.len()).map(|place| self.heading(place)).collect();
        let figures = self.cells(&columns, |_, role| role.is_numeric());
        let guessed = Numbers::guess(figures.clone(), self.has_semicolons && !is_export);
        let has = |role: ColumnRole| columns.iter().any(|column| column.role == role);
        let has_unit_column = has(ColumnRole::Special(Special::LengthUnit));
        let is_fifth_edition = columns.iter().any(|column| column.role.is_fifth_edition());
        let weapons = WeaponColumns::find(&columns, &headings);
        let is_unitless =
            |place: usize, role| role == ColumnRole::LENGTH && unit_in(headings[place]).is_none();
        let mut layout = Layout {
            tabs: self.tabs.clone(),
            tab: self.tab,
            columns: columns.clone(),
            has_bare_lengths: !has_unit_column && self.cells(&columns, is_unitless).any(is_bare),
            has_unclear_numbers: guessed == Numbers::Unclear
                && figures.clone().any(Numbers::depends_on_mark),
            has_repeats: false,
            has_unclear_damage: has(ColumnRole::Field(UnitField::Strength))
                && weapons.iter().any(|weapon| weapon.game == Game::D00Lite)
                && !(is_fifth_edition || is_export),
        };
        let mut review = Review::new(if is_export { Format::Export } else { Format::Spreadsheet });
        if !layout.has_bare_lengths || choices.unit.is_some() {
            let reader = RowReader {
                columns: &columns,
                units: headings.iter().map(|heading| unit_in(heading).or(choices.unit)).collect(),
                forms: self.number_forms(&columns, is_export),
                weapons,
                is_fifth_edition,
                usual_width: self.usual_width(),
                str_included: is_fifth_edition
                    || (layout.has_unclear_damage && choices.str_included),
                numbers: choices.decimal_mark.map_or(guessed, Numbers::Marked),
                is_export,
            };
            self.list_top(&mut review);
            layout.has_repeats =
                self.read_body(&reader, choices.keep_repeats, &mut review, progress)?;
        }
        Ok(Review { layout: Some(layout), ..review })
    }

    fn columns(&self, choices: &Choices) -> Vec<SheetColumn> {
        let roles = if choices.roles.len() == self.width() {
            choices.roles.clone()
        } else {
            self.guess_roles()
        };
        let short = |text: &str| text.chars().take(60).collect();
        let column = |(place, role)| SheetColumn {
            heading: match self.heading(place) {
                "" => format!("Column {}", place + 1),
                heading => short(heading),
            },
            example: short(self.glance(place).first().unwrap_or(&"")),
            role,
        };
        roles.into_iter().enumerate().map(column).collect()
    }

    fn number_forms(&self, columns: &[SheetColumn], is_export: bool) -> Vec<NumberForm> {
        let form = |(place, column): (usize, &SheetColumn)| {
            if is_export {
                return NumberForm::Plain;
            }
            NumberForm::of(column.role, &self.glance(place))
        };
        columns.iter().enumerate().map(form).collect()
    }

    /// The header's width, unless most rows go past it. A stray separator makes one row wider.
    fn usual_width(&self) -> usize {
        let Some(header) = self.header else { return self.width() };
        let headed = self.rows[header].width();
        let wider = self.body().iter().filter(|row| row.width() > headed).count();
        if wider > 1 && 2 * wider > self.body().len() { self.width() } else { headed }
    }

    /// As at the top of each printed page, or under headings that are merged across two rows.
    fn repeats_headings(&self, row: &SheetRow) -> bool {
        let repeated = (0..row.width()).filter(|place| {
            !is_missing(row.cell(*place)) && row.cell(*place) == self.heading(*place)
        });
        2 * repeated.count() > row.filled().count()
    }

    /// The cells of the columns whose place and role pass a test.
    fn cells(
        &self,
        columns: &[SheetColumn],
        test: impl Fn(usize, ColumnRole) -> bool,
    ) -> impl Iterator<Item = &str> + Clone {
        let places: Vec<usize> =
            (0..columns.len()).filter(|place| test(*place, columns[*place].role)).collect();
        places.into_iter().flat_map(|place| self.body().iter().map(move |row| row.cell(place)))
    }

    /// The rows above the body, unless they are plainly the headings.
    fn list_top(&self, review: &mut Review) {
        let Some(header) = self.header else { return };
        let listed = |row: &SheetRow, reason| {
            Skipped::new(row.line, row.filled().next().unwrap_or(""), reason)
        };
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
            if self.repeats_headings(row) {
                review.passed_over.push(listed("It repeats the headings.".into()));
                continue;
            }
            let entry = match reader.read(row) {
                Ok(entry) => entry,
                Err(reason) => {
                    review.skipped.push(listed(reason));
                    continue;
                }
            };
            let name = entry.unit.name.to_lowercase();
            let (line, place) = *firsts.entry(name).or_insert((row.line, review.entries.len()));
            // The rows of an export are told apart by their IDs.
            if let Some(first) = review.entries.get(place)
                && !reader.is_export
            {
                has_repeats = true;
                if !keep_repeats {
                    if stats(&first.unit) == stats(&entry.unit) {
                        review.passed_over.push(listed(format!("It repeats line {line}.")));
                    } else {
                        let reason = format!("It has the name of line {line}, with other stats.");
                        review.skipped.push(listed(reason));
                    }
                    continue;
                }
            }
            if review.entries.len() == MOST_UNITS {
                return Err(SheetError::TooManyUnits);
            }
            review.entries.push(entry);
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
