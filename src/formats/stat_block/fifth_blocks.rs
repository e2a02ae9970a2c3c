//! Finds where each 5e stat block starts and ends in a longer text.

use super::creature::Detail;
use super::fifth_line::{detail, is_attack, is_kind, is_title, section};
use super::fifth_text::Block;
use super::lines::Line;

/// How far a block's size may stand above its Armor Class, and that above its hit points.
const NEAR: usize = 5;

/// Whether the line gives Armor Class or hit points, which every block has near its top.
fn vital(line: &Line) -> Option<Detail> {
    let (detail, rest) =
        detail(Some(&line.text).filter(|text| text.starts_with(['A', 'a', 'H', 'h']))?)?;
    let has_figure = rest.is_empty() || rest.starts_with(|c: char| c.is_ascii_digit());
    (has_figure && matches!(detail, Detail::ArmorClass | Detail::HitPoints)).then_some(detail)
}

/// For each block, the place of its first line after the name.
fn starts(lines: &[Line]) -> Vec<usize> {
    let mut starts = Vec::new();
    // The place and kind of the figure that the last block was found by.
    let mut found: Option<(usize, Detail)> = None;
    for (at, detail) in lines.iter().enumerate().filter_map(|(at, line)| Some((at, vital(line)?))) {
        let floor = found.map_or(0, |(place, _)| place + 2).max(at.saturating_sub(NEAR));
        // At the very top, `Large Marge` is a name and `Large giant, evil` is not.
        let is_its_kind =
            |place: &usize| is_kind(&lines[*place]) && (*place > 0 || lines[0].text.contains(','));
        let kind = (floor..at).rev().find(is_its_kind);
        let is_same_block =
            found.is_some_and(|(place, other)| other != detail && at <= place + NEAR);
        let has_other =
            lines[at..].iter().take(NEAR).filter_map(vital).any(|other| other != detail);
        if let Some(start) = kind.or((has_other && !is_same_block).then_some(at)) {
            starts.push(start);
            found = Some((at, detail));
        }
    }
    starts
}

/// The blocks, and the first line of each stretch of text that belongs to none.
pub fn blocks(lines: &[Line]) -> (Vec<Block<'_>>, Vec<&Line>) {
    let starts = starts(lines);
    let name_of = |block: usize| {
        starts.get(block).map_or(lines.len(), |start| name_above(lines, *start).unwrap_or(0))
    };
    let is_prose = |line: &&Line| !line.is_heading;
    let (mut blocks, mut loose) =
        (Vec::new(), Vec::from_iter(lines[..name_of(0)].iter().find(is_prose)));
    for (block, start) in starts.iter().enumerate() {
        let rest = &lines[*start..name_of(block + 1).max(start + 1)];
        let (body, after) = rest.split_at(own_lines(rest));
        loose.extend(after.iter().find(is_prose));
        let name = name_above(lines, *start);
        loose.extend(name.and_then(|name| lines[name + 1..*start].first()));
        let name = name.map(|name| &lines[name]);
        blocks.push(Block { name, body: without_stray_titles(body) });
    }
    (blocks, loose)
}

/// The line just above a block, unless that only stands between it and its heading.
fn name_above(lines: &[Line], start: usize) -> Option<usize> {
    match &lines[..start] {
        [.., heading, aside]
            if heading.is_heading && !aside.is_heading && aside.text.contains([':', '.']) =>
        {
            Some(start - 2)
        }
        _ => start.checked_sub(1),
    }
}

/// How many lines come before a heading that starts something else.
fn own_lines(lines: &[Line]) -> usize {
    let is_foreign = |(place, line): &(usize, &Line)| {
        // Some layouts make a heading of each attack's name, or of the table of abilities.
        let has_more = || lines[*place..].iter().take(200).any(|line| section(line).is_some());
        line.is_heading && *place > 0 && !has_more() && !names_attack(&lines[*place..])
    };
    lines.iter().enumerate().find(is_foreign).map_or(lines.len(), |(place, _)| place)
}

fn names_attack(lines: &[Line]) -> bool {
    lines.get(1).is_some_and(|line| is_attack(&line.text))
}

/// Plain text has the headings of groups of monsters between its blocks.
fn without_stray_titles(mut body: &[Line]) -> &[Line] {
    while let [rest @ .., last] = body
        && rest.last().is_some_and(Line::ends_sentence)
        && last.starts_paragraph
        && !last.text.contains([':', '.'])
        && is_title(&last.text)
        && detail(&last.text).is_none()
    {
        body = rest;
    }
    body
}
