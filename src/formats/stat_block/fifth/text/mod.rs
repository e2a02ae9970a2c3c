//! 5e stat blocks as lines of text, in the layouts of 2014 and 2024.

mod abilities;
mod ability_tokens;
mod blocks;
mod kind_line;
mod line_kinds;
mod unjoin;

pub use blocks::blocks;
pub use unjoin::unjoin;

use super::creature::{Creature, Detail, Feature, Section};
use crate::formats::stat_block::lines::{Line, words};
use crate::notation::is_among;
use abilities::AbilityTable;
use kind_line::is_kind;
use line_kinds::{detail, feature_start, section};

/// A name, then everything up to the next block.
pub struct Block<'a> {
    name: Option<&'a Line>,
    body: &'a [Line],
}

impl Block<'_> {
    pub fn line(&self) -> usize {
        self.name.or(self.body.first()).map_or(1, |line| line.number)
    }

    pub fn read(&self) -> Creature {
        let mut reader = BlockReader::default();
        if let Some(name) = self.name {
            reader.creature.name = name.text.clone();
        }
        for (place, line) in self.body.iter().enumerate() {
            if place == 0 && is_kind(line) {
                reader.creature.kind = line.text.clone();
            } else {
                reader.take(line, self.body.get(place + 1));
            }
        }
        let BlockReader { mut creature, table, .. } = reader;
        creature.abilities = table.scores();
        creature.details.entry(Detail::Saves).or_insert_with(|| table.trained_saves());
        if creature.abilities.contains(&None) && !table.source.is_empty() {
            creature.extras.insert(0, table.source.join(" "));
        }
        let mut all_words = self.body.iter().flat_map(|line| words(&line.text));
        creature.lists_abilities =
            !table.source.is_empty() || all_words.any(|word| is_among(word, "str dex"));
        creature
    }
}

#[derive(Default)]
struct BlockReader<'a> {
    creature: Creature,
    table: AbilityTable,
    section: Option<Section>,
    /// The detail that a broken line would continue.
    detail: Option<Detail>,
    /// The last line, if it was a feature's text.
    prose: Option<&'a Line>,
}

impl<'a> BlockReader<'a> {
    fn take(&mut self, line: &'a Line, next: Option<&Line>) {
        let feature = feature_start(line, self.prose.take(), next);
        // The head is everything above the first trait or action.
        let is_in_head = self.section.is_none() && self.creature.features.is_empty();
        if let Some(section) = section(&line.text) {
            self.section = Some(section);
        } else if is_in_head && self.table.take(&line.text, self.detail.is_some()) {
            self.detail = None;
        } else if let Some((detail, text)) = detail(&line.text)
            && is_in_head
            && !self.creature.details.contains_key(&detail)
        {
            self.creature.details.insert(detail, text.into());
            self.detail = Some(detail);
        } else if let Some((name, text)) = feature {
            self.add_feature(name, text);
            if !text.is_empty() {
                self.prose = Some(line);
            }
        } else if is_in_head {
            self.continue_head(line);
        } else {
            self.continue_feature(line);
            self.prose = Some(line);
        }
    }

    fn add_feature(&mut self, name: &str, text: &str) {
        let section = self.section.unwrap_or_default();
        self.creature.features.push(Feature { section, name: name.into(), text: text.into() });
    }

    fn continue_head(&mut self, line: &Line) {
        match self.detail.and_then(|detail| self.creature.details.get_mut(&detail)) {
            Some(text) if text.is_empty() || !line.starts_paragraph => append(text, line),
            _ => self.creature.extras.push(line.text.clone()),
        }
    }

    fn continue_feature(&mut self, line: &Line) {
        match self.creature.features.last_mut() {
            Some(last) if last.section == self.section.unwrap_or_default() => {
                append(&mut last.text, line)
            }
            _ => self.add_feature("", &line.text),
        }
    }
}

fn append(text: &mut String, line: &Line) {
    if !text.is_empty() {
        text.push(' ');
    }
    text.push_str(&line.text);
}
