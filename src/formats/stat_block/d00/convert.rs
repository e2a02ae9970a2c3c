//! From the parts of a d00Lite stat block to a unit.

use super::attacks::read_attack;
use super::length;
use super::parts::{Part, SUBHEADINGS};
use super::skills::{opens_list, read_skill, with_spell_traits};
use super::stats::{Label, Stat};
use crate::campaign::{MOST_WEAPONS, UnitField, Weapon, WrittenFor};
use crate::formats::review::{Entry, Given};
use crate::formats::stat_block::TOO_MANY_ATTACKS;
use crate::formats::stat_block::lines::{has_digit, quoted, words};
use crate::notation::{Length, Named, is_among, read_name};
use crate::rules::Sizes;

const FRONTIER_SPACE: &str = "By our ruling, FrontierSpace’s Agility is DEX and its Intelligence is \
    LOG. Coordination and Perception are in the notes.";
const MOST_REMARKS: usize = 30;

/// The unit, or why there is none.
pub fn convert(parts: &[Part]) -> Result<Entry, String> {
    if has_5e_abilities(parts) {
        return Err("It has 5e’s abilities, but no Armor Class and Hit Points were found.".into());
    }
    let mut converter = Converter::default();
    converter.entry.unit.written_for = Some(WrittenFor::Character);
    for (place, part) in parts.iter().enumerate() {
        match part {
            Part::Words(words) if place == 0 => converter.take_title(words)?,
            Part::Score { name, number, source } if place == 0 => {
                converter.take_title(name)?;
                converter.take_score(number.as_deref(), source);
            }
            _ => converter.take(part),
        }
    }
    Ok(converter.finish())
}

/// A 5e block whose layout was not understood has `STR 24` too, which is not d00Lite's 24.
fn has_5e_abilities(parts: &[Part]) -> bool {
    let has =
        |label| parts.iter().any(|part| words(part.source()).any(|word| is_among(word, label)));
    has("con") && has("wis") && has("cha")
}

#[derive(Default)]
struct Converter {
    entry: Entry,
    notes: Vec<String>,
    length_beside_name: Option<Length>,
    /// The fields that have had a label, whether or not its value could be read.
    labeled: Vec<UnitField>,
    /// The last part stood under a heading for skills or spells.
    is_in_list: bool,
    /// Each with its text. They follow the attacks, as far as there is room.
    skills: Vec<(Weapon, String)>,
}

impl Converter {
    fn take_title(&mut self, title: &str) -> Result<(), String> {
        // `Dragon, Red` is all name, and `Dragon, 40 ft` is not.
        let ends: &[char] = if has_digit(title) { &[',', '('] } else { &['('] };
        let (name, aside) = title.split_at(title.find(ends).unwrap_or(title.len()));
        self.entry.unit.name =
            read_name(name).map_err(|error| format!("Its name was not read. {error}"))?;
        let aside = aside.trim_start_matches([',', ' ']);
        self.length_beside_name = length::beside_name(aside);
        if !aside.is_empty() {
            self.notes.push(aside.into());
        }
        Ok(())
    }

    fn take(&mut self, part: &Part) {
        let source = part.source();
        let opens_list = opens_list(source);
        let has_other_heading =
            source.split_once(':').is_some_and(|(label, _)| is_among(label, SUBHEADINGS));
        let goes_on = source.contains('%') && !has_other_heading;
        self.is_in_list = opens_list || (self.is_in_list && goes_on);
        if matches!(part, Part::Score { .. } | Part::Words(_))
            && let Some(skill) = read_skill(source, self.is_in_list)
        {
            return self.skills.push((skill, source.into()));
        }
        match part {
            Part::Stat(stat) => self.take_stat(stat),
            Part::Attack { weapon, source } => self.take_attack(weapon, source),
            Part::Score { name, number, source }
                if name.is_empty() && self.entry.unit.score.is_none() =>
            {
                self.take_score(number.as_deref(), source);
            }
            Part::UnreadableAttack(source) => {
                self.leave_in_notes(source, "An attack needs one percentage and plain dice.");
            }
            Part::Words(words) if is_among(words, SUBHEADINGS) => {}
            Part::Words(words)
                if read_attack(words).is_some_and(|weapon| weapon.note.is_empty()) =>
            {
                self.leave_in_notes(words, "An attack needs a percentage.");
            }
            Part::Words(source) | Part::Score { source, .. } => self.notes.push(source.clone()),
        }
    }

    fn take_stat(&mut self, Stat { label, number, source }: &Stat) {
        if label.is_frontier_space() {
            self.remark(FRONTIER_SPACE.into());
        }
        let Some(field) = label.field() else { return self.notes.push(source.clone()) };
        if self.labeled.contains(&field) {
            let reason = "It repeats a label. Leave a blank line between creatures.";
            return self.leave_in_notes(source, reason);
        }
        self.labeled.push(field);
        let Some(number) = number else {
            return self.leave_in_notes(source, "It is not one plain number.");
        };
        let has_aside = source.ends_with(')');
        if !self.entry.give(field, number, source) || has_aside {
            self.notes.push(source.clone());
        }
        self.entry.originals.push((field, source.clone()));
    }

    fn take_score(&mut self, number: Option<&str>, source: &str) {
        let Some(number) = number else {
            return self.leave_in_notes(source, "It is not one whole percentage.");
        };
        if !self.entry.give(UnitField::Score, number, source) {
            self.notes.push(source.into());
        }
        self.entry.originals.push((UnitField::Score, format!("{number}%")));
    }

    fn take_attack(&mut self, weapon: &Weapon, source: &str) {
        if self.entry.unit.weapons.len() == MOST_WEAPONS {
            self.remark(TOO_MANY_ATTACKS.into());
            return self.notes.push(source.into());
        }
        if weapon.note.contains('%') {
            self.remark(format!(
                "{} has a second percentage, which is only a note.",
                quoted(source)
            ));
        }
        self.add_weapon(with_spell_traits(Weapon { str_included: true, ..weapon.clone() }), source);
    }

    fn add_weapon(&mut self, weapon: Weapon, source: &str) {
        self.entry.unit.weapons.push(weapon);
        self.entry.weapons = Given::Damage;
        self.entry.original_weapons.push(source.into());
    }

    fn leave_in_notes(&mut self, source: &str, reason: &str) {
        self.remark(format!("{} is in the notes. {reason}", quoted(source)));
        self.notes.push(source.into());
    }

    fn remark(&mut self, remark: String) {
        if self.entry.remarks.len() < MOST_REMARKS && !self.entry.remarks.contains(&remark) {
            self.entry.remarks.push(remark);
        }
    }

    /// Such as `BP: varies`, or a row of labels with too few numbers under it.
    fn remark_on_labels_without_values(&mut self) {
        for label in Label::ALL {
            let is_unset = label.field().is_some_and(|field| !self.labeled.contains(&field));
            let mentions = |note: &&String| words(note).any(|word| word == label.spelled());
            if is_unset && let Some(note) = self.notes.iter().find(mentions) {
                let label = label.spelled();
                self.remark(format!(
                    "No {label} was read from {}, which is in the notes.",
                    quoted(note)
                ));
            }
        }
    }

    fn finish(mut self) -> Entry {
        for (skill, source) in std::mem::take(&mut self.skills) {
            if self.entry.unit.weapons.len() < MOST_WEAPONS {
                self.add_weapon(skill, &source);
            } else {
                self.leave_in_notes(&source, "A unit has room for 20 actions.");
            }
        }
        self.remark_on_labels_without_values();
        let mut entry = self.entry;
        let mut length = self.length_beside_name;
        if length.is_none()
            && let Some(found) = length::in_notes(&self.notes)
        {
            length = Some(found.length);
            if let Some(note) = found.guessed_from {
                entry.remarks.push(format!("Its length is taken from {}", quoted(note)));
            }
        }
        entry.unit.sizes = length.unwrap_or_else(Sizes::human_length).into();
        if length.is_some() {
            entry.given.push(UnitField::Length);
        }
        if !self.notes.is_empty() {
            entry.give_notes(&self.notes);
        }
        entry
    }
}
