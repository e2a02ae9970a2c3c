//! From one row to a unit. A cell that cannot be used is remarked on and kept in the notes.

use super::export::ID_PREFIX;
use super::layout::{Column, Role, Special};
use super::numbers::{Numbers, leading_figure, percentage};
use super::rows::{Row, is_missing};
use super::weapons::WeaponColumns;
use crate::campaign::{Figure, MOST_WEAPONS, UnitField, WrittenFor};
use crate::formats::review::{Entry, Given, SIZE_FIELDS};
use crate::formats::stat_block::ruling;
use crate::notation::{Length, LengthUnit, SizeWord, Whole, is_among, read_name};
use crate::rules::Sizes;

pub(super) const NO_LENGTH: &str = "It has no length.";

pub(super) struct RowReader<'a> {
    pub columns: &'a [Column],
    /// For each column, the unit of its bare lengths.
    pub units: Vec<Option<LengthUnit>>,
    pub weapons: Vec<WeaponColumns>,
    /// Whether all damage counts the STR bonus already.
    pub str_included: bool,
    pub numbers: Numbers,
    pub is_export: bool,
}

impl RowReader<'_> {
    fn places(&self, role: Role) -> impl Iterator<Item = usize> {
        (0..self.columns.len()).filter(move |place| self.columns[*place].role == role)
    }

    fn has(&self, role: Role) -> bool {
        self.places(role).next().is_some()
    }

    fn first<'a>(&self, row: &'a Row, role: Role) -> &'a str {
        self.places(role).next().map_or("", |place| row.cell(place))
    }

    pub fn name<'a>(&self, row: &'a Row) -> &'a str {
        self.first(row, Role::NAME)
    }

    fn labeled(&self, row: &Row, place: usize) -> String {
        format!("{}: {}", self.columns[place].heading, row.cell(place))
    }

    /// The unit, or why there is none.
    pub fn read(&self, row: &Row) -> Result<Entry, String> {
        let mut entry = Entry { given: vec![UnitField::Name], ..Entry::default() };
        entry.unit.name = read_name(self.name(row)).map_err(|error| error.to_string())?;
        if entry.unit.name.is_empty() {
            return Err("It has no name.".into());
        }
        let last_word =
            entry.unit.name.strip_prefix("Grand ").or(entry.unit.name.strip_prefix("grand "));
        if !self.is_export
            && is_among(last_word.unwrap_or(&entry.unit.name), "total totals subtotal")
        {
            return Err("It looks like a total. If it is a unit, rename it.".into());
        }
        let id = self.first(row, Role::Special(Special::Id)).to_ascii_lowercase();
        entry.id = id.strip_prefix(ID_PREFIX).and_then(|id| id.parse().ok());

        let mut kept = Vec::new();
        self.read_lengths(row, &mut entry, &mut kept)?;
        for place in 0..self.columns.len() {
            if !self.read_stat(row, place, &mut entry) {
                kept.push(self.labeled(row, place));
            }
        }
        self.read_weapons(row, &mut entry, &mut kept);
        self.read_words(row, &mut entry, kept);
        if !self.is_export && entry.unit.figure.or(Figure::guess(&entry.unit.name)).is_none() {
            entry.unit.figure = entry.unit.tags.iter().find_map(|tag| Figure::guess(tag));
        }

        if entry.unit.sizes.known_length().is_none() {
            if SIZE_FIELDS.iter().any(|field| self.has(Role::Field(*field))) {
                return Err(NO_LENGTH.into());
            }
            entry.unit.sizes.length = Some(Sizes::human_length());
        }
        entry.given.extend(self.has(Role::LENGTH).then_some(UnitField::Length));
        Ok(entry)
    }

    /// The longest measure is the unit's length, and the others are kept.
    fn read_lengths(
        &self,
        row: &Row,
        entry: &mut Entry,
        kept: &mut Vec<String>,
    ) -> Result<(), String> {
        let own_unit = LengthUnit::from_word(self.first(row, Role::Special(Special::LengthUnit)));
        let (mut measures, mut faults) = (Vec::new(), Vec::new());
        for place in self.places(Role::LENGTH).filter(|place| !is_missing(row.cell(*place))) {
            let cell = row.cell(place);
            let by_word =
                SizeWord::opening(cell).filter(|_| !cell.contains(|c: char| c.is_ascii_digit()));
            let length = by_word.map(|word| Ok(word.length())).unwrap_or_else(|| {
                let unit = own_unit.or(self.units[place]);
                Length::read(&self.numbers.plain(cell)?, unit).map_err(|error| error.to_string())
            });
            match length {
                Ok(length) => measures.push((place, length, by_word)),
                Err(fault) => faults.push((place, fault)),
            }
        }
        measures.sort_by_key(|(_, length, _)| length.exact());
        let Some((place, longest, by_word)) = measures.pop() else {
            return faults.into_iter().next().map_or(Ok(()), |(_, fault)| Err(fault));
        };
        entry.unit.sizes.length = Some(longest);
        entry.originals.extend(by_word.map(|_| (UnitField::Length, row.cell(place).into())));
        kept.extend(measures.iter().map(|(place, ..)| self.labeled(row, *place)));
        for (place, fault) in faults {
            entry.remarks.push(format!("{} was not read. {fault}", self.columns[place].heading));
            kept.push(self.labeled(row, place));
        }
        Ok(())
    }

    /// False if the cell says more than the unit could take.
    fn read_stat(&self, row: &Row, place: usize, entry: &mut Entry) -> bool {
        let (Column { heading, role, .. }, cell) = (&self.columns[place], row.cell(place));
        let Some(field) = role.sole_field().filter(|field| *field != UnitField::Name) else {
            return true;
        };
        if matches!(field, UnitField::Drive | UnitField::Focus)
            && field.set(&mut entry.unit, cell).is_ok()
        {
            return entry.give(field, cell, heading);
        }
        let is_score = field == UnitField::Score && cell.starts_with("-9");
        if is_missing(cell) && !is_score {
            return entry.give(field, "", heading);
        }
        let (figure, is_all) = leading_figure(cell);
        match self.numbers.plain(figure).and_then(|figure| self.convert(row, *role, figure)) {
            Ok(text) => {
                if role.converted().is_some() {
                    entry.originals.push((field, self.labeled(row, place)));
                    entry.unit.written_for = Some(WrittenFor::Character);
                }
                entry.give(field, &text, heading) && is_all
            }
            Err(fault) => {
                entry.remarks.push(format!("{heading} was not read. {fault}"));
                false
            }
        }
    }

    /// A 5e figure as d00Lite's, and any other as it is.
    fn convert(&self, row: &Row, role: Role, figure: String) -> Result<String, String> {
        let number =
            |text: &str| text.parse().map(Whole::<-99, 99>::get).map_err(|error| error.to_string());
        let converted = match role {
            Role::Field(UnitField::Score | UnitField::Shield) => return Ok(percentage(figure)),
            Role::Field(_) => return Ok(figure),
            Role::Special(Special::ArmorClass) => {
                let dexterity =
                    leading_figure(self.first(row, Role::Special(Special::Dexterity))).0;
                ruling::armor(number(&figure)?, number(dexterity).ok())
            }
            Role::Special(Special::AttackBonus) => ruling::score(number(&figure)?),
            Role::Special(_) => ruling::ability(number(&figure)?),
        };
        Ok(converted.to_string())
    }

    fn read_weapons(&self, row: &Row, entry: &mut Entry, kept: &mut Vec<String>) {
        let mut is_whole = true;
        for columns in &self.weapons {
            let given =
                if columns.is_covenant { &mut entry.covenant_weapons } else { &mut entry.weapons };
            *given = if columns.traits.is_some() { Given::Everything } else { Given::Damage };
            let (Some(text), unit) = (columns.text(row), &mut entry.unit) else { continue };
            let outcome = match columns.is_covenant {
                true => columns.read_covenant(row).map(|weapon| unit.covenant_weapons.push(weapon)),
                false => columns.read(row).map(|weapons| unit.weapons.extend(weapons)),
            };
            if let Err(error) = outcome {
                let shown: String = text.chars().take(40).collect();
                entry.remarks.push(format!("The weapon “{shown}” was not read. {error}"));
                kept.push(format!("Weapon: {text}"));
                is_whole = false;
            }
        }
        // A slip in one cell must not take a weapon from a saved unit.
        if !is_whole {
            (entry.weapons, entry.covenant_weapons) = (Given::Nothing, Given::Nothing);
        }
        entry.unit.weapons.iter_mut().for_each(|weapon| weapon.str_included |= self.str_included);
        if entry.unit.weapons.len().max(entry.unit.covenant_weapons.len()) > MOST_WEAPONS {
            entry.remarks.push("Only its first 20 weapons were kept.".into());
            entry.unit.weapons.truncate(MOST_WEAPONS);
            entry.unit.covenant_weapons.truncate(MOST_WEAPONS);
        }
    }

    /// Tags and notes, each of which may have several columns.
    fn read_words(&self, row: &Row, entry: &mut Entry, mut kept: Vec<String>) {
        let tags: Vec<&str> =
            self.places(Role::Field(UnitField::Tags)).map(|place| row.cell(place)).collect();
        let text = tags
            .iter()
            .filter(|tag| self.is_export || !is_missing(tag))
            .copied()
            .collect::<Vec<_>>()
            .join(", ");
        if !tags.is_empty() && !entry.give(UnitField::Tags, &text, "Tags") {
            kept.push(format!("Tags: {text}"));
        }
        let note = |place: usize| match is_among(&self.columns[place].heading, "notes note") {
            true => row.raw(place).to_string(),
            false => self.labeled(row, place),
        };
        let filled = self.places(Role::NOTES).filter(|place| !row.cell(*place).is_empty());
        let mut lines: Vec<String> = filled.map(note).collect();
        // Only in an export does an empty cell mean that the notes were removed.
        let has_notes = !lines.is_empty() || (self.is_export && self.has(Role::NOTES));
        // An export's notes change only where they were edited.
        lines.extend(kept.into_iter().filter(|_| !self.is_export));
        if has_notes { entry.give_notes(&lines) } else { entry.keep_leftovers(&lines) }
    }
}
