//! The parts of one line of a d00Lite stat block: labeled figures, attacks and other words.

use std::sync::LazyLock;

use regex_lite::Regex;

use crate::campaign::{UnitField, Weapon, WeaponField};
use crate::notation::{Damage, is_among};
use crate::rules::Reach;

pub const SUBHEADINGS: &str =
    "attacks attack abilities special skills notes stats combat weapons equipment description";

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is valid")
}

/// `STR 65`, `DEX: 50` or `MOV 4 (fly)`.
static FIGURE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?i)\b(STR|DEX|LOG|WIL|BP|DR|INIT|MOV|RANK) ?[:=]? ?(\d{1,3}(?:,\d{3})+\b|\d+(?:\.\d+)?)%?( ?\([^)]*\))?",
    )
});
/// A name, a percentage and the rest: `Bite - 45% 4D`.
static SCORED: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^([^%]*?)[ :(\-—]*(\d+) ?%[ ,:)\-—]*(.*)$"));
/// Up to a comma or a full stop, but not the stop of an opening abbreviation: `Hvy. laser`.
static PHRASE: LazyLock<Regex> = LazyLock::new(|| pattern(r"( ?[A-Z][a-z]*\. )?.+?([,.] |$)"));
/// Dice, with whatever is added to them.
static DICE: LazyLock<Regex> = LazyLock::new(|| {
    let term = r"\d* ?[dw]\d*(?: ?/ ?\d+)?(?: ?[x×] ?\d+)?";
    pattern(&format!(r"(?i)\b{term}(?: ?[+-] ?(?:{term}\b|\d+))*\b"))
});

/// `None` for Rank, which a unit has no field for.
fn field_of(label: &str) -> Option<UnitField> {
    if label.eq_ignore_ascii_case("DR") { Some(UnitField::Armor) } else { label.parse().ok() }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Part {
    Figure {
        field: Option<UnitField>,
        number: String,
        source: String,
    },
    Attack {
        weapon: Weapon,
        source: String,
    },
    /// A percentage with no dice, and any words before it.
    Score {
        name: String,
        number: String,
        source: String,
    },
    Words(String),
}

pub fn parts(line: &str) -> Vec<Part> {
    let (mut parts, mut from) = (Vec::new(), 0);
    for found in FIGURE.captures_iter(line) {
        let Some(whole) = found.get(0) else { continue };
        // The 2 of `STR 2D+20` is not a score.
        if line[whole.end()..].starts_with(['d', 'D'])
            && !line[whole.end() + 1..].starts_with(char::is_alphabetic)
        {
            continue;
        }
        add_between(&line[from..whole.start()], &mut parts);
        parts.push(Part::Figure {
            field: field_of(&found[1]),
            number: found[2].into(),
            source: whole.as_str().into(),
        });
        from = whole.end();
    }
    add_between(&line[from..], &mut parts);
    parts
}

/// Cuts at semicolons, and at the commas and full stops that come before another attack.
fn clauses(text: &str) -> Vec<String> {
    let mut clauses: Vec<String> = Vec::new();
    for sentence in text.split_inclusive(';') {
        let first = clauses.len();
        for piece in PHRASE.find_iter(sentence).map(|found| found.as_str()) {
            let is_attack = piece.starts_with(char::is_alphabetic) && piece.contains('%');
            match clauses[first..].last_mut() {
                Some(clause) if !is_attack => clause.push_str(piece),
                _ => clauses.push(piece.into()),
            }
        }
    }
    clauses
}

fn add_between(text: &str, parts: &mut Vec<Part>) {
    let marks = [' ', ',', ';', ':', '-', '—', '/', '•', '·'];
    let clauses = if text.contains('%') { clauses(text) } else { vec![text.into()] };
    // A figure may have stood in brackets.
    for clause in clauses
        .iter()
        .map(|clause| clause.trim_end_matches('(').trim_start_matches(')').trim_matches(marks))
    {
        if !clause.contains(char::is_alphanumeric) {
            continue;
        }
        let scored = SCORED.captures(clause).filter(|found| found[1].split(' ').count() <= 6);
        parts.push(match (scored, clause.to_string()) {
            (Some(found), source) => match weapon(&found[1], &found[2], &found[3]) {
                Some(weapon) => Part::Attack { weapon, source },
                None if found[3].trim_matches('.').is_empty() => {
                    Part::Score { name: found[1].into(), number: found[2].into(), source }
                }
                None => Part::Words(source),
            },
            (None, source) => Part::Words(source),
        });
    }
}

/// `rest` holds the dice, unless `name` ends in them.
fn weapon(name: &str, score: &str, rest: &str) -> Option<Weapon> {
    let name = name
        .rsplit_once(':')
        .map_or(name, |(label, name)| if name.trim().is_empty() { label } else { name });
    let (name, dice, after) = match (DICE.find(rest), DICE.find(name)) {
        (Some(dice), _)
            if rest[..dice.start()]
                .split([' ', ':', '('])
                .all(|word| word.is_empty() || is_among(word, "damage dmg for")) =>
        {
            (name, dice.as_str(), &rest[dice.end()..])
        }
        (None, Some(dice)) if dice.start() > 0 => (&name[..dice.start()], dice.as_str(), rest),
        _ => (name, rest.parse::<Damage>().is_ok().then_some(rest)?, ""),
    };
    if is_among(after.split_whitespace().next().unwrap_or(""), "turns rounds minutes hours days") {
        return None;
    }
    let name = name.trim_matches([' ', '-', '—', ':', '(', ',']);
    let mut weapon = Weapon { reach: usual_reach(&format!("{name} {after}")), ..Weapon::default() };
    if !name.is_empty() {
        WeaponField::Name.set(&mut weapon, name).ok()?;
    }
    WeaponField::Score.set(&mut weapon, score).ok()?;
    WeaponField::Damage.set(&mut weapon, dice).ok()?;
    let after = after.trim_matches([' ', ',', '.', '+', '(', ')']);
    let note = after.strip_prefix("damage").unwrap_or(after).trim_start_matches([' ', ',', '(']);
    if !note.is_empty() {
        weapon.note = note.chars().take(200).collect::<String>().trim().into();
    }
    Some(weapon)
}

/// An attack in a spreadsheet's cell, which needs no percentage: `Bite 3D` or `Club (55%, 2D+1)`.
pub fn read_attack(cell: &str) -> Option<Weapon> {
    let cell = super::lines::tidy(cell);
    if let Some(found) = SCORED.captures(&cell) {
        return weapon(&found[1], &found[2], &found[3]);
    }
    let dice =
        DICE.find(&cell).filter(|dice| dice.as_str().contains(|c: char| c.is_ascii_digit()))?;
    let (name, rest) = cell.split_at(dice.start());
    // Words that could change the number are refused here as they are in a field.
    let is_plain = rest.trim_end_matches(')').parse::<Damage>().is_ok();
    weapon(name, "", rest).filter(|_| {
        is_plain
            && name.contains(char::is_alphabetic)
            && !name.contains(|c: char| c.is_ascii_digit())
    })
}

/// Ranged, where the words name something that is shot or breathed.
pub fn usual_reach(words: &str) -> Reach {
    const RANGED: &str = "ranged range bow longbow shortbow crossbow sling gun pistol rifle shotgun \
        blaster laser cannon missile breath";
    let is_ranged = words.split(|c: char| !c.is_alphabetic()).any(|word| is_among(word, RANGED));
    if is_ranged { Reach::Ranged } else { Reach::Melee }
}
