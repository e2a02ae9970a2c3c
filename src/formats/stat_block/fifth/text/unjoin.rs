//! PDF readers and chats run a 5e stat block's lines together. This puts the breaks back.

use super::ability_tokens::{is_table_row, opens_table};
use super::kind_line::{kind_start, opens_with_kind};
use super::line_kinds::{Opening, detail, is_attack, is_stat_line, is_title, opening_section};
use crate::formats::stat_block::fifth::creature::Detail;
use crate::formats::stat_block::lines::{
    Line, closing_word, ends_sentence, first_chars, has_digit, starts_with_digit,
};
use crate::notation::is_among;

/// How many characters are looked at on either side of a possible break.
const SIGHT: usize = 300;

pub fn unjoin(lines: &[Line]) -> Vec<Line> {
    let mut pieces: Vec<Line> = Vec::new();
    for line in lines {
        for piece in split(line) {
            if is_stat_line(&piece.text) {
                part_name_from_kind(&mut pieces);
            }
            pieces.push(piece);
        }
    }
    pieces
}

fn split(line: &Line) -> Vec<Line> {
    let mut starts = vec![0];
    let mut start = 0;
    let mut depth: usize = 0;
    let bytes = line.text.as_bytes();
    for (at, byte) in bytes.iter().enumerate() {
        match byte {
            b'(' => depth += 1,
            b')' => depth = depth.saturating_sub(1),
            // Most letters are inside a word.
            b'a'..=b'z' if at > 0 && bytes[at - 1].is_ascii_alphabetic() => {}
            b'a'..=b'z' | b'A'..=b'Z' if depth == 0 => {
                let (before, rest) = (&line.text[start..at], &line.text[at..]);
                if starts_word(before, rest) && starts_line(before.trim_end(), rest) {
                    starts.push(at);
                    start = at;
                }
            }
            _ => {}
        }
    }
    cut(line, &starts)
}

/// The pieces of a line, given where each starts.
fn cut(line: &Line, starts: &[usize]) -> Vec<Line> {
    let mut pieces = Vec::new();
    for (place, start) in starts.iter().enumerate() {
        let text = match starts.get(place + 1) {
            Some(end) => line.text[*start..*end].trim_end_matches([' ', ',', ';']),
            None => &line.text[*start..],
        };
        pieces.push(Line {
            number: line.number,
            text: text.into(),
            is_heading: line.is_heading && place == 0,
            starts_paragraph: line.starts_paragraph || place > 0,
        });
    }
    pieces
}

/// Cuts the last line in two, if it is like `Gate Veteran Medium humanoid, lawful good`.
fn part_name_from_kind(lines: &mut Vec<Line>) {
    let Some(last) = lines.last() else { return };
    // `Ancient Huge Dragon` is all name.
    if is_stat_line(&last.text) || (is_title(&last.text) && !last.text.contains(',')) {
        return;
    }
    if let Some(start @ 1..) = kind_start(&last.text) {
        let pieces = cut(last, &[0, start]);
        lines.pop();
        lines.extend(pieces);
    }
}

/// The space may be lost too, as in `ActionsMultiattack`.
fn starts_word(before: &str, rest: &str) -> bool {
    match rest.as_bytes() {
        _ if before.is_empty() => false,
        [b'A'..=b'Z', b'a'..=b'z', ..] => true,
        [b'A'..=b'Z', ..] => !before.ends_with(char::is_uppercase),
        [b'a'..=b'z', ..] => !before.ends_with(char::is_alphabetic),
        _ => false,
    }
}

/// Whether `rest` belongs on a new line, when `before` is the line so far.
fn starts_line(before: &str, rest: &str) -> bool {
    // Nearly all words are in lower case in the middle of a sentence, and are not labels.
    if !rest.starts_with(char::is_uppercase) && !rest.starts_with(['a', 'c', 'h', 'i', 'p', 's']) {
        return false;
    }
    let rest = first_chars(rest, SIGHT);
    let is_short = before.len() <= SIGHT;
    if is_short && (starts_detail(before, rest) || starts_table(before, rest)) {
        return true;
    }
    if !rest.starts_with(char::is_uppercase) {
        return false;
    }
    if is_short && matches!(opening_section(before), Some((_, ""))) {
        return true;
    }
    let follows_stats = is_short && is_stat_line(before);
    if let Some((_, after)) = opening_section(rest)
        && (after.is_empty() || after.starts_with(|c: char| c.is_uppercase() || c == '('))
    {
        return follows_stats || ends_sentence(before);
    }
    let opening = Opening::new(rest);
    if ends_sentence(before) {
        // A stop this early may be that of `Dr.`.
        return starts_feature(&opening) || (before.len() > 20 && starts_creature(rest));
    }
    let follows_value = follows_stats && !before.ends_with(char::is_alphabetic);
    let lost_its_stop = before.ends_with("damage") && is_attack(opening.text);
    (follows_value || lost_its_stop) && starts_feature(&opening)
}

fn starts_detail(before: &str, rest: &str) -> bool {
    let Some((label, value)) = detail(rest) else { return false };
    let last_label = detail(before).map(|(label, _)| label);
    if last_label == Some(label) {
        return false;
    }
    let is_capital = rest.starts_with(char::is_uppercase);
    if !label.is_numeric() {
        let is_end_of_label = is_among(closing_word(before), "damage condition");
        let follows_kind = opens_with_kind(before) && before.contains(',');
        return is_capital && !is_end_of_label && (is_stat_line(before) || follows_kind);
    }
    let has_number = value.trim_start_matches(['+', '-']).starts_with(char::is_numeric);
    match last_label {
        Some(last_label) => has_number && (is_capital || last_label.is_numeric()),
        None if is_table_row(before) => has_number,
        None if label.is_vital() => starts_with_digit(value) && is_top_line(before),
        None => has_number && is_capital && kind_start(before).is_some(),
    }
}

fn starts_table(before: &str, rest: &str) -> bool {
    if !opens_table(rest) || is_table_row(before) {
        return false;
    }
    match detail(before) {
        Some((Detail::Saves, _)) => rest.starts_with("STR") && before.contains(['+', '-']),
        Some(_) => true,
        None => is_top_line(before),
    }
}

/// A name, a kind or both.
fn is_top_line(text: &str) -> bool {
    !text.contains(':')
        && !ends_sentence(text)
        && (is_title(text) || opens_with_kind(text) || kind_start(text).is_some())
}

fn starts_feature(opening: &Opening) -> bool {
    let is_name = match opening.name.split_once('(') {
        // As in `Marsh gas (Recharge 5-6)`.
        Some((name, aside)) => !has_digit(name) && aside.ends_with(')') && !aside.contains('('),
        None if is_attack(opening.text) => !has_digit(opening.name),
        None => is_title(opening.name) && !opening.name.ends_with("Saving Throw"),
    };
    is_name && opening.mark == Some('.') && !opening.text.is_empty() && opening.could_be_name()
}

/// A name and a kind, with Armor Class after them.
fn starts_creature(rest: &str) -> bool {
    let Some(end) = rest.find("Armor Class").or_else(|| rest.find("AC ")) else { return false };
    !rest[..end].contains('.') && matches!(kind_start(&rest[..end]), Some(1..))
}
