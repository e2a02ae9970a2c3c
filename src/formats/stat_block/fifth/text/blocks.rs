//! Finds where each 5e stat block starts and ends in a longer text.

use super::Block;
use super::ability_tokens::is_table_row;
use super::kind_line::is_kind;
use super::line_kinds::{detail, is_attack, is_stat_line, is_title, section};
use crate::formats::stat_block::fifth::creature::Detail;
use crate::formats::stat_block::lines::{Line, ends_sentence, starts_with_digit};

/// The head of a block is its kind and its stats. It may have this many lines,
const LONGEST_HEAD: usize = 50;
/// and this many that are neither, such as the second half of a broken line.
const MOST_STRAY_LINES: usize = 5;

/// The blocks, and the first line of each stretch of text that belongs to none.
pub fn blocks(lines: &[Line]) -> (Vec<Block<'_>>, Vec<&Line>) {
    let starts = starts(lines);
    let top_of = |block: usize| match starts.get(block) {
        Some(start) => name_above(lines, *start).unwrap_or(*start),
        None => lines.len(),
    };
    let is_prose = |line: &&Line| !line.is_heading;
    let mut blocks = Vec::new();
    let mut loose = Vec::from_iter(lines[..top_of(0)].iter().find(is_prose));
    for (block, &start) in starts.iter().enumerate() {
        let name = name_above(lines, start);
        if let Some(name) = name {
            loose.extend(lines[name + 1..start].first());
        }
        let rest = &lines[start..top_of(block + 1).max(start + 1)];
        let (body, after) = rest.split_at(own_lines(rest));
        loose.extend(after.iter().find(is_prose));
        blocks
            .push(Block { name: name.map(|name| &lines[name]), body: without_stray_titles(body) });
    }
    (blocks, loose)
}

/// Whether the line gives Armor Class or hit points.
fn vital(line: &Line) -> Option<Detail> {
    let (detail, value) = detail(&line.text)?;
    (detail.is_vital() && (value.is_empty() || starts_with_digit(value))).then_some(detail)
}

/// For each block, the place of its first line after the name.
fn starts(lines: &[Line]) -> Vec<usize> {
    let mut starts = Vec::new();
    // No new block starts above this place.
    let mut floor = 0;
    // Armor Class or hit points, while the last block has shown only that one.
    let mut lone_vital = None;
    for (place, line) in lines.iter().enumerate() {
        let Some(vital) = vital(line) else { continue };
        let above = within_head(lines, (floor..place).rev());
        // At the very top, `Large Marge` is a name and `Large giant, evil` is not.
        let is_its_kind =
            |at: &&usize| is_kind(&lines[**at]) && (**at > 0 || lines[0].text.contains(','));
        let reaches_last_block = above.len() == place - floor;
        if let Some(kind) = above.iter().find(is_its_kind) {
            starts.push(*kind);
            lone_vital = Some(vital);
        } else if reaches_last_block && lone_vital.is_some_and(|lone| lone != vital) {
            lone_vital = None;
        } else if let Some(start) = start_without_kind(lines, floor, place) {
            starts.push(start);
            lone_vital = Some(vital);
        } else {
            continue;
        }
        floor = place + 1;
    }
    starts
}

/// As many of the places as could be in one head.
fn within_head(lines: &[Line], places: impl Iterator<Item = usize>) -> Vec<usize> {
    let mut within = Vec::new();
    let mut strays = 0;
    for place in places.take(LONGEST_HEAD) {
        within.push(place);
        strays += usize::from(!is_stat_line(&lines[place].text));
        if strays == MOST_STRAY_LINES {
            break;
        }
    }
    within
}

/// Where the block starts that has a vital line at `place`, if there is such a block.
fn start_without_kind(lines: &[Line], floor: usize, place: usize) -> Option<usize> {
    let next_vital = lines[place + 1..].iter().take(LONGEST_HEAD).find_map(vital)?;
    if Some(next_vital) == vital(&lines[place]) {
        return None;
    }
    let below = within_head(lines, place + 1..lines.len());
    below.iter().find_map(|at| vital(&lines[*at]))?;
    let stats_above = (floor..place).rev().take(LONGEST_HEAD);
    let start = stats_above.take_while(|at| is_stat_line(&lines[*at].text)).last().unwrap_or(place);
    // A web in the middle of an action has `AC 10; HP 5` too.
    let has_table = (start..place).chain(below).any(|at| is_table_row(&lines[at].text));
    let has_name = start > floor && (has_table || is_title(&lines[start - 1].text));
    (start == 0 || has_name).then_some(start)
}

/// The line just above a block, unless that is prose or only stands between it and its heading.
fn name_above(lines: &[Line], start: usize) -> Option<usize> {
    match &lines[..start] {
        [.., heading, aside]
            if heading.is_heading && !aside.is_heading && aside.text.contains([':', '.']) =>
        {
            Some(start - 2)
        }
        [.., above] if above.is_heading || !is_prose(&above.text) => Some(start - 1),
        _ => None,
    }
}

fn is_prose(text: &str) -> bool {
    text.split(' ').count() > 12 || (ends_sentence(text) && !is_title(text))
}

/// How many lines come before a heading that starts something else.
fn own_lines(lines: &[Line]) -> usize {
    for (place, line) in lines.iter().enumerate().skip(1) {
        if !line.is_heading {
            continue;
        }
        // Some layouts make a heading of each attack's name, or of the table of abilities.
        let has_more = lines[place..].iter().take(200).any(|line| section(&line.text).is_some());
        let names_attack = lines.get(place + 1).is_some_and(|next| is_attack(&next.text));
        if !has_more && !names_attack {
            return place;
        }
    }
    lines.len()
}

/// Plain text has the headings of groups of monsters between its blocks.
fn without_stray_titles(mut body: &[Line]) -> &[Line] {
    while let [rest @ .., last] = body
        && rest.last().is_some_and(|line| ends_sentence(&line.text))
        && last.starts_paragraph
        && !last.text.contains([':', '.'])
        && is_title(&last.text)
        && !is_stat_line(&last.text)
    {
        body = rest;
    }
    body
}
