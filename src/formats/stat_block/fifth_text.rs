//! 5e stat blocks as lines of text, in the layouts of 2014 and 2024.

use super::abilities::AbilityTable;
use super::creature::{Creature, Detail, Feature, Section};
use super::fifth_line::{detail, feature_start, is_kind, section};
use super::lines::Line;

/// A name, then everything up to the next block.
pub struct Block<'a> {
    pub name: Option<&'a Line>,
    pub body: &'a [Line],
}

impl Block<'_> {
    pub fn line(&self) -> usize {
        self.name.or(self.body.first()).map_or(1, |line| line.number)
    }

    pub fn read(&self) -> Creature {
        let mut reader = Reader::default();
        let kind = self.body.first().filter(|line| is_kind(line));
        let body = &self.body[usize::from(kind.is_some())..];
        for (place, line) in body.iter().enumerate() {
            reader.take(line, body.get(place + 1));
        }
        let Reader { mut creature, table, .. } = reader;
        creature.details.entry(Detail::Saves).or_insert_with(|| table.trained_saves());
        let [name, kind] = [self.name, kind].map(|line| line.map_or("", |line| &line.text).into());
        Creature { name, kind, abilities: table.scores, ..creature }
    }
}

#[derive(Default)]
struct Reader<'a> {
    creature: Creature,
    table: AbilityTable,
    section: Option<Section>,
    /// The detail that a broken line would continue.
    detail: Option<Detail>,
    /// The last line, if it was a feature's text.
    prose: Option<&'a Line>,
}

impl<'a> Reader<'a> {
    fn take(&mut self, line: &'a Line, next: Option<&Line>) {
        let feature = feature_start(line, self.prose.take(), next);
        let is_in_head = self.section.is_none() && self.creature.features.is_empty();
        let new_detail =
            || detail(&line.text).filter(|(detail, _)| !self.creature.details.contains_key(detail));
        if let Some(section) = section(line) {
            self.section = Some(section);
        } else if is_in_head && self.table.take(&line.text) {
            self.detail = None;
        } else if is_in_head && let Some((detail, text)) = new_detail() {
            self.detail = Some(add_details(&mut self.creature, detail, text));
        } else if let Some((name, text)) = feature {
            self.add_feature(name, text);
            self.prose = Some(line).filter(|_| !text.is_empty());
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
    text.extend([if text.is_empty() { "" } else { " " }, &line.text]);
}

/// Several figures may share a line, as in `AC 11 Initiative +2`. Gives the last of them.
fn add_details(creature: &mut Creature, first: Detail, text: &str) -> Detail {
    let is_figure = |detail: Detail| detail <= Detail::Speed || detail >= Detail::Challenge;
    let mut next = text.match_indices(' ').filter(|_| is_figure(first)).filter_map(|(at, _)| {
        let is_in_brackets = text[..at].rfind('(') > text[..at].rfind(')');
        detail(&text[at + 1..])
            .filter(|(next, _)| *next > first && is_figure(*next) && !is_in_brackets)
            .map(|next| (at, next))
    });
    let next = if text.len() < 300 { next.next() } else { None };
    let own = next.map_or(text, |(at, _)| text[..at].trim_end_matches([',', ';']));
    creature.details.insert(first, own.into());
    next.map_or(first, |(_, (detail, rest))| add_details(creature, detail, rest))
}
