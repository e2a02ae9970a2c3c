//! Finding the campaign's units, and lengths, by name.

use std::borrow::Cow;
use std::sync::Arc;

use super::landmarks::landmarks;
use super::library::CREDIT;
use super::{Campaign, Figure, Id, Unit, split_count};
use crate::notation::Length;
use crate::search::{self, Match, Searchable};

impl Searchable for Unit {
    fn name(&self) -> Cow<'_, str> {
        if self.name.is_empty() { self.title().into() } else { self.name.as_str().into() }
    }

    fn tags(&self) -> &[String] {
        &self.tags
    }

    /// Not the figure that a size alone gives, or everything of a dragon's size would be one.
    fn figure(&self) -> Option<Figure> {
        self.figure.or_else(|| Figure::guess(&self.name))
    }

    fn notes(&self) -> &str {
        self.notes.strip_suffix(CREDIT).unwrap_or(&self.notes)
    }
}

/// What a picker offers for some text.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Found {
    /// Best first.
    pub units: Vec<Id>,
    /// Those that no unit has the name of, best first. They have a length, and no stats.
    pub landmarks: Vec<Unit>,
    /// The count that was typed with the name, as in `Goblin x6`.
    pub count: Option<usize>,
    /// The name that was typed, unless a unit has it already.
    pub unused_name: Option<String>,
}

impl Campaign {
    /// The saved units that match `text`, best first.
    pub fn search(&self, text: &str) -> impl Iterator<Item = (Id, &Arc<Unit>)> {
        search::find(text, self.units(), |(_, unit)| unit.as_ref()).into_iter()
    }

    /// As [`Self::search`], over the library too. Of equally good matches, the saved come first.
    pub fn find(&self, text: &str) -> Vec<(Id, &Arc<Unit>)> {
        search::find(text, self.units().chain(self.library()), |(_, unit)| unit.as_ref())
    }

    /// As [`Self::find`], with the landmarks too, for text that may hold a count.
    pub fn find_to_pick(&self, text: &str) -> Found {
        let (name, count) = split_count(text, |whole| self.has_name_holding(whole));
        let mut found = Found { count, ..Found::default() };
        if name.is_empty() {
            found.units = self.units().chain(self.library()).map(|(id, _)| id).collect();
            return found;
        }
        let landmarks = landmarks();
        for (_, (id, unit)) in self.matches_with(&landmarks, name) {
            match id {
                Some(id) => found.units.push(id),
                None if self.library().any(|(_, other)| other.name == unit.name) => {}
                None => found.landmarks.push(unit.clone()),
            }
        }
        let lowercase = name.to_lowercase();
        let mut matches = found.units.iter().filter_map(|id| self.unit(*id));
        if !matches.any(|unit| unit.title().to_lowercase() == lowercase) {
            found.unused_name = Some(name.into());
        }
        found
    }

    /// All of the GM's own units are, and all of the library's but its carried gear.
    pub fn is_offered_as_fighter(&self, id: Id) -> bool {
        self.is_saved(id) || !self.unit(id).is_some_and(|unit| unit.is_carried_gear())
    }

    /// The name and length of the unit or landmark that `name` most likely means.
    pub fn length_of(&self, name: &str) -> Option<(String, Length)> {
        let landmarks = landmarks();
        let (how, (_, unit)) = self.matches_with(&landmarks, name).into_iter().next()?;
        if matches!(how, Match::InsideName | Match::Notes) {
            return None;
        }
        Some((unit.title(), unit.sizes.length()))
    }

    /// A landmark has no id.
    fn matches_with<'a>(
        &'a self,
        landmarks: &'a [Unit],
        text: &str,
    ) -> Vec<(Match, (Option<Id>, &'a Unit))> {
        let units = self.units().chain(self.library());
        let units = units.map(|(id, unit)| (Some(id), unit.as_ref()));
        let landmarks = landmarks.iter().map(|unit| (None, unit));
        search::matches(text, units.chain(landmarks), |(_, unit)| *unit)
    }

    fn has_name_holding(&self, text: &str) -> bool {
        let text = text.to_lowercase();
        let mut units = self.units().chain(self.library());
        units.any(|(_, unit)| unit.name.to_lowercase().contains(&text))
    }
}
