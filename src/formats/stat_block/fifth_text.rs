//! 5e stat blocks as lines of text, in the layouts of 2014 and 2024.

use super::abilities::AbilityTable;
use super::creature::{Creature, Detail, Feature, Section};
use super::lines::{Line, after_label};
use crate::notation::{Named, SizeWord, is_among};

/// How far a block's size may stand above its Armor Class, and that above its hit points.
const NEAR: usize = 5;
const SMALL_WORDS: &str = "a an and at by for from in into of on or the to with";

/// A name, then everything up to the next block.
pub struct Block<'a> {
    name: Option<&'a Line>,
    body: &'a [Line],
}

/// The label that a line starts with, and the rest of it.
fn detail(text: &str) -> Option<(Detail, &str)> {
    let british = after_label(text, "Armour Class").map(|rest| (Detail::ArmorClass, rest));
    british.or_else(|| {
        Detail::ALL.iter().find_map(|detail| {
            let rest =
                after_label(text, detail.spelled()).or_else(|| after_label(text, detail.key()))?;
            // Some PDFs lose the space after a label, but `Crush` does not start with `CR`.
            let is_joined = text[..text.len() - rest.len()].ends_with(char::is_alphabetic);
            let is_figure = !rest.starts_with(|c: char| c.is_alphabetic() || c == '.');
            let takes_words =
                (Detail::Saves..=Detail::Languages).contains(detail) && !rest.starts_with('.');
            (is_figure || (takes_words && !(is_joined && *detail == Detail::Gear)))
                .then_some((*detail, rest))
        })
    })
}

fn is_labeled(line: &Line, wanted: Detail) -> bool {
    let could_be = line.text.starts_with(['A', 'a', 'H', 'h']);
    could_be
        && detail(&line.text).is_some_and(|(detail, rest)| {
            detail == wanted && (rest.is_empty() || rest.starts_with(|c: char| c.is_ascii_digit()))
        })
}

fn is_kind(line: &Line) -> bool {
    line.text.len() < 160 && !line.is_heading && SizeWord::opening(&line.text).is_some()
}

fn section(line: &Line) -> Option<Section> {
    let is_titled = |section: &&Section| {
        after_label(&line.text, section.spelled())
            .is_some_and(|rest| rest.is_empty() || rest.starts_with('('))
    };
    Section::ALL.iter().find(is_titled).copied()
}

/// Where the block that has its Armor Class or hit points at `at` has its first line after the name.
fn body_start(lines: &[Line], at: usize, floor: usize) -> Option<usize> {
    let kind = (at.saturating_sub(NEAR).max(floor)..at)
        .rev()
        .find(|place| *place > 0 && is_kind(&lines[*place]));
    let has_hit_points =
        || lines[at..].iter().take(NEAR).any(|line| is_labeled(line, Detail::HitPoints));
    if is_labeled(&lines[at], Detail::ArmorClass) {
        let nameless_kind =
            (at == 1 && is_kind(&lines[0])).then_some(0).filter(|_| lines[0].text.contains(','));
        kind.or(nameless_kind).or(has_hit_points().then_some(at))
    } else {
        kind.filter(|_| is_labeled(&lines[at], Detail::HitPoints))
    }
}

/// The blocks, and the first line of each stretch of text that belongs to none.
pub fn blocks(lines: &[Line]) -> (Vec<Block<'_>>, Vec<&Line>) {
    let (mut starts, mut at) = (Vec::new(), 0);
    let mut floor = 0;
    while at < lines.len() {
        if let Some(start) = body_start(lines, at, floor) {
            starts.push(start);
            floor = at + 2;
            // The rest of this block's own figures start no other.
            at += lines[at + 1..]
                .iter()
                .take(NEAR)
                .take_while(|line| !is_kind(line))
                .take_while(|line| {
                    !is_labeled(line, Detail::ArmorClass)
                        || is_labeled(&lines[at], Detail::HitPoints)
                })
                .count();
        }
        at += 1;
    }
    let before_name = |start: &usize| start.saturating_sub(1);
    let first = starts.first().map_or(lines.len(), before_name);
    let (mut blocks, mut loose) =
        (Vec::new(), Vec::from_iter(lines[..first].iter().find(|line| !line.is_heading)));
    for (place, start) in starts.iter().enumerate() {
        let rest =
            &lines[*start..starts.get(place + 1).map_or(lines.len(), before_name).max(*start + 1)];
        let is_foreign = |line: &Line| {
            line.is_heading
                && section(line).is_none()
                && !line.text.contains(|c: char| c.is_ascii_digit())
        };
        let has_features = rest.iter().position(|line| section(line).is_some()).unwrap_or(0);
        let end = (has_features.max(1)..rest.len())
            .find(|place| is_foreign(&rest[*place]))
            .unwrap_or(rest.len());
        loose.extend(rest[end..].iter().find(|line| !line.is_heading));
        let body = without_stray_titles(&rest[..end]);
        blocks.push(Block { name: start.checked_sub(1).map(|name| &lines[name]), body });
    }
    (blocks, loose)
}

/// Plain text has the headings of groups of monsters between its blocks.
fn without_stray_titles(mut body: &[Line]) -> &[Line] {
    while let [.., before, last] = body {
        let is_apart = last.starts_paragraph && before.ends_sentence();
        if !is_apart
            || last.ends_sentence()
            || last.text.contains([':', '.'])
            || !is_title(&last.text)
            || detail(&last.text).is_some()
        {
            break;
        }
        body = &body[..body.len() - 1];
    }
    body
}

fn unbracketed(text: &str) -> &str {
    text.split('(').next().unwrap_or(text).trim()
}

fn is_title(text: &str) -> bool {
    let is_capital = |word: &str| word.starts_with(char::is_uppercase);
    let words: Vec<&str> = unbracketed(text).split(' ').collect();
    is_capital(text)
        && words.len() <= 7
        && words.iter().all(|word| is_capital(word) || is_among(word, SMALL_WORDS))
}

fn is_attack(text: &str) -> bool {
    let rest = after_label(text, "Melee").or_else(|| after_label(text, "Ranged"));
    rest.is_some_and(|rest| {
        ["or", "Weapon", "Spell", "Attack"].iter().any(|next| after_label(rest, next).is_some())
    })
}

/// The name and text of the feature that a line starts, if it starts one.
fn feature_start<'a>(
    line: &'a Line,
    before: Option<&Line>,
    after: Option<&Line>,
) -> Option<(&'a str, &'a str)> {
    let mut depth = 0;
    let end = line.text.find(|c| {
        depth += i32::from(c == '(') - i32::from(c == ')');
        depth == 0 && matches!(c, '.' | ':' | '!')
    });
    let (name, rest) = line.text.split_at(end.unwrap_or(line.text.len()));
    let text = rest.get(1..).unwrap_or("").trim_start();
    let is_short = name.starts_with(char::is_uppercase)
        && unbracketed(name).split(' ').count() <= 5
        && !is_attack(name);
    let opens_attack =
        is_attack(if text.is_empty() { after.map_or("", |line| &line.text) } else { text });
    let is_fresh = line.starts_paragraph || before.is_none_or(Line::ends_sentence);
    let is_named = rest.starts_with(['.', '!'])
        && is_title(name)
        && (is_fresh || !text.is_empty() && name.contains([' ', '(']));
    (is_named || (is_short && opens_attack)).then_some((name.trim(), text))
}

impl Block<'_> {
    pub fn line(&self) -> usize {
        self.name.or(self.body.first()).map_or(1, |line| line.number)
    }

    pub fn read(&self) -> Creature {
        let name = self.name.map_or("", |line| &line.text);
        let mut creature = Creature { name: name.into(), ..Creature::default() };
        let mut table = AbilityTable::default();
        let (mut current, mut open_detail, mut before) = (None, None, None);
        for (place, line) in self.body.iter().enumerate() {
            let is_in_head = current.is_none() && creature.features.is_empty();
            let feature = feature_start(line, before.take(), self.body.get(place + 1));
            if place == 0 && is_kind(line) {
                creature.kind = line.text.clone();
            } else if let Some(section) = section(line) {
                current = Some(section);
            } else if is_in_head && table.take(&line.text) {
                open_detail = None;
            } else if let Some((detail, text)) = detail(&line.text).filter(|(detail, text)| {
                is_in_head
                    && !creature.details.contains_key(detail)
                    && feature.is_none_or(|_| text.is_empty() || *detail != Detail::Gear)
            }) {
                open_detail = Some(add_details(&mut creature, detail, text));
            } else if let Some((name, text)) = feature {
                creature.features.push(Feature {
                    section: current.unwrap_or_default(),
                    name: name.into(),
                    text: text.into(),
                });
                before = Some(line).filter(|_| !text.is_empty());
            } else {
                let section = current.unwrap_or_default();
                let open =
                    match creature.features.last_mut().filter(|feature| feature.section == section)
                    {
                        Some(feature) => Some(&mut feature.text),
                        None if !is_in_head => None,
                        None => open_detail
                            .and_then(|detail| creature.details.get_mut(&detail))
                            .filter(|text| !line.starts_paragraph || text.is_empty()),
                    };
                match open {
                    Some(text) => text.extend([if text.is_empty() { "" } else { " " }, &line.text]),
                    None if is_in_head => creature.extras.push(line.text.clone()),
                    None => creature.features.push(Feature {
                        section,
                        name: String::new(),
                        text: line.text.clone(),
                    }),
                }
                before = Some(line).filter(|_| !is_in_head);
            }
        }
        creature.details.entry(Detail::Saves).or_insert_with(|| table.trained_saves());
        Creature { abilities: table.scores, ..creature }
    }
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
