//! The house tables as cells of text, for their editors.

use super::{House, MOST_ROWS, Row};
use crate::notation::{Flag, InputError, Points, Problem, Whole, optional, read_name};
use crate::rules::Rule;
use crate::rules::conditions::Condition;

/// Conditions that the GM adds are numbered from here, clear of any that the app may add.
const FIRST_OWN_CONDITION: u32 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowTable {
    Subsizes,
    Drives,
    Parts,
    Conditions,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    Name,
    /// The one number in a row of the subsizes, the drives or the called shots.
    Number,
    OwnChecks,
    AttacksOn,
    Resists,
    TakesTurns,
}

impl RowTable {
    /// The table that a rule describes.
    pub fn of(rule: Rule) -> Option<Self> {
        [Self::Subsizes, Self::Drives, Self::Parts, Self::Conditions]
            .into_iter()
            .find(|table| table.rule() == rule)
    }

    pub fn rule(self) -> Rule {
        match self {
            Self::Subsizes => Rule::SubsizeTable,
            Self::Drives => Rule::Drives,
            Self::Parts => Rule::CalledShots,
            Self::Conditions => Rule::Conditions,
        }
    }

    pub fn columns(self) -> &'static [Column] {
        use Column::*;
        match self {
            Self::Subsizes | Self::Drives | Self::Parts => &[Name, Number],
            Self::Conditions => &[Name, OwnChecks, AttacksOn, Resists, TakesTurns],
        }
    }

    fn names(self, house: &House) -> Vec<&str> {
        match self {
            Self::Subsizes => house.subsizes.iter().map(|row| &*row.name).collect(),
            Self::Drives => house.drives.iter().map(|row| &*row.name).collect(),
            Self::Parts => house.parts.iter().map(|row| &*row.name).collect(),
            Self::Conditions => house.conditions.iter().map(|row| &*row.name).collect(),
        }
    }

    pub fn len(self, house: &House) -> usize {
        self.names(house).len()
    }

    /// The subsize table always has nine rows.
    pub fn is_fixed(self) -> bool {
        self == Self::Subsizes
    }

    /// Empty past the last row.
    pub fn get(self, house: &House, place: usize, column: Column) -> String {
        match (self, column) {
            _ if place >= self.len(house) => String::new(),
            (_, Column::Name) => self.names(house)[place].into(),
            (Self::Subsizes, _) => house.subsizes[place].mov.to_string(),
            (Self::Drives, _) => house.drives[place].value.to_string(),
            (Self::Parts, _) => house.parts[place].value.to_string(),
            (_, Column::AttacksOn) => house.conditions[place].attacks_on.to_string(),
            (_, Column::Resists) => Flag(house.conditions[place].resists).to_string(),
            (_, Column::TakesTurns) => Flag(house.conditions[place].takes_turns).to_string(),
            (Self::Conditions, _) => house.conditions[place].own_checks.to_string(),
        }
    }

    pub fn set(
        self,
        house: &mut House,
        place: usize,
        column: Column,
        text: &str,
    ) -> Result<(), InputError> {
        let is_on = || Ok::<_, InputError>(optional(text)? == Some(Flag(true)));
        let name = self.own_name(house, place, text);
        match (self, column) {
            _ if place >= self.len(house) => {}
            (Self::Subsizes, Column::Name) => house.subsizes[place].name = read_name(text)?,
            (Self::Subsizes, _) => house.subsizes[place].mov = text.parse()?,
            (Self::Drives, Column::Name) => house.drives[place].name = name?,
            (Self::Drives, _) => house.drives[place].value = text.parse()?,
            (Self::Parts, Column::Name) => house.parts[place].name = name?,
            (Self::Parts, _) => house.parts[place].value = text.parse()?,
            (_, Column::Name) => house.conditions[place].name = name?,
            (_, Column::AttacksOn) => house.conditions[place].attacks_on = text.parse()?,
            (_, Column::Resists) => house.conditions[place].resists = is_on()?,
            (_, Column::TakesTurns) => house.conditions[place].takes_turns = is_on()?,
            (Self::Conditions, _) => house.conditions[place].own_checks = text.parse()?,
        }
        Ok(())
    }

    /// Links and units name a row, so each needs a name of its own.
    fn own_name(self, house: &House, place: usize, text: &str) -> Result<String, InputError> {
        let (name, names) = (read_name(text)?, self.names(house));
        let is_taken = |other: usize| other != place && names[other].eq_ignore_ascii_case(&name);
        if name.is_empty() || (0..names.len()).any(is_taken) {
            let problem = Problem::not_allowed("Each row needs a name of its own");
            return Err(problem.suggest("another name"));
        }
        Ok(name)
    }

    pub fn has_room(self, house: &House) -> bool {
        !self.is_fixed() && self.len(house) < MOST_ROWS
    }

    /// Adds a row named `noun` and a number.
    pub fn add(self, house: &mut House, noun: &str) {
        let unused = |number| self.own_name(house, usize::MAX, &format!("{noun} {number}")).ok();
        let name = (1..).find_map(unused).unwrap_or_default();
        match self {
            Self::Drives => house.drives.push(Row { name, value: Points::whole(1) }),
            Self::Parts => house.parts.push(Row { name, value: Whole::clamped(1) }),
            Self::Conditions => {
                let is_free = |id: &u32| house.conditions.iter().all(|row| row.id != *id);
                let id = (FIRST_OWN_CONDITION..).find(is_free).unwrap_or_default();
                house.conditions.push(Condition::new(id, &name, 0, 0));
            }
            Self::Subsizes => {}
        }
    }

    pub fn remove(self, house: &mut House, place: usize) {
        match self {
            _ if place >= self.len(house) => {}
            Self::Drives => drop(house.drives.remove(place)),
            Self::Parts => drop(house.parts.remove(place)),
            Self::Conditions => drop(house.conditions.remove(place)),
            Self::Subsizes => {}
        }
    }
}
