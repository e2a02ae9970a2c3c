//! Reads a 5e attack from its sentence, which every format has and which is more often right than
//! the fields beside it.

use std::sync::LazyLock;

use regex_lite::Regex;

use crate::notation::{Dice, is_among};
use crate::rules::Reach;

const KINDS: &str = "acid bludgeoning cold fire force lightning necrotic piercing poison psychic \
    radiant slashing thunder";

/// `13 (2d8 + 4)`, `(2d8 + 4)`, `2d8 + 4` or `1`, then the words that may name its kind.
static AMOUNT: LazyLock<Regex> = LazyLock::new(|| {
    let dice = r"\d* ?d\d+(?: ?[+-] ?\d+(?:d\d+)?)*";
    let pattern = format!(
        r"^(?:\d* ?\( ?({dice})(?:[ ,][^)]{{0,20}})?\)|({dice})(?: ?\(\d+\))?|(\d+)(?: ?\(\d+\))?) ?((?:[a-z]+,? ){{0,5}}?damage)?"
    );
    Regex::new(&pattern).expect("the pattern is valid")
});

#[derive(Clone, Debug)]
pub struct AttackSentence {
    /// Its bonus to hit, or none where the target saves instead.
    pub bonus: Option<i32>,
    pub reach: Reach,
    pub dice: Dice,
    /// The damage as the source writes it.
    pub damage: String,
    /// Its kinds of damage, then any alternative or condition.
    pub note: String,
}

struct Amount<'a> {
    dice: &'a str,
    kinds: Vec<&'a str>,
    end: usize,
}

fn amount_at(text: &str, at: usize) -> Option<Amount<'_>> {
    let found = AMOUNT.captures(&text[at..])?;
    let words: Vec<&str> =
        found.get(4).map_or("", |words| words.as_str()).split([' ', ',']).collect();
    let kinds: Vec<&str> = words.iter().copied().filter(|word| is_among(word, KINDS)).collect();
    let is_plain = |word: &&str| {
        word.is_empty()
            || kinds.contains(word)
            || is_among(word, "or and magical points point of damage")
    };
    let says_damage = found.get(4).is_some()
        && (found.get(3).is_none() || (!kinds.is_empty() && words.iter().all(is_plain)));
    let end = at + found.get(0)?.end();
    let names_kind = || {
        found.get(4).is_some()
            || text[end..]
                .split([' ', '.', ','])
                .next()
                .is_some_and(|word| word.is_empty() || is_among(word, KINDS))
    };
    let follows_hit = text[..at].trim_end_matches([' ', ':']).ends_with("hit");
    let dice = found.get(1).or(found.get(2)).or(found.get(3))?.as_str();
    (says_damage || (follows_hit && names_kind())).then_some(Amount { dice, kinds, end })
}

/// The first amount of damage in a stretch of the text, and where it starts.
fn first_amount(text: &str, from: usize, to: usize) -> Option<(usize, Amount<'_>)> {
    let bytes = text.as_bytes();
    let starts_number = |at: &usize| {
        (bytes[*at].is_ascii_digit() || bytes[*at] == b'(')
            && (*at == 0 || !bytes[at - 1].is_ascii_alphanumeric())
    };
    (from..to).filter(starts_number).take(40).find_map(|at| Some((at, amount_at(text, at)?)))
}

fn sentence_end(text: &str, from: usize) -> usize {
    let mut stops = text[from..].match_indices(". ").map(|(at, _)| from + at);
    stops.find(|at| !text[..*at].ends_with("ft")).unwrap_or(text.len())
}

/// The bonus to hit, and where the text goes on after it.
fn bonus_to_hit(text: &str) -> Option<(i32, usize)> {
    let is_part = |c: char| c.is_ascii_digit() || "+- ".contains(c);
    let read = |figure: &str| figure.replace(' ', "").parse::<i8>().ok().map(i32::from);
    let of_2014 = text.find("to hit").and_then(|at| {
        Some((read(&text[text[..at].trim_end_matches(is_part).len()..at])?, at + "to hit".len()))
    });
    of_2014.or_else(|| {
        let at = ["attack roll:", "attack:"]
            .iter()
            .find_map(|label| Some(text.find(label)? + label.len()))?;
        let length = text[at..].find(|c| !is_part(c)).unwrap_or(text.len() - at);
        Some((read(&text[at..at + length])?, at + length))
    })
}

/// Whether the text is meant as an attack, whether or not it can be read.
pub fn is_meant_as_attack(text: &str) -> bool {
    let text = text.to_ascii_lowercase();
    ["attack:", "attack roll:", "damage on a failed"].iter().any(|sign| text.contains(sign))
}

/// An attack roll that deals damage, or a saving throw against damage.
pub fn read(source: &str) -> Option<AttackSentence> {
    let text = source.to_ascii_lowercase();
    let rolled = bonus_to_hit(&text).and_then(|(bonus, at)| {
        let hit = text[at..].find("hit:").or_else(|| text[at..].find("hit "))?;
        Some((bonus, at + hit))
    });
    let (start, first) = match rolled {
        Some((_, hit)) => first_amount(&text, hit, text.len())?,
        None => {
            // Damage in an earlier sentence is less likely to be what the save is against.
            let save = text.find("saving throw").or_else(|| text.find(" save"))?;
            let sentence = text[..save].rfind(". ").unwrap_or(0);
            first_amount(&text, sentence, text.len())
                .or_else(|| first_amount(&text, 0, sentence))?
        }
    };
    let (mut dice, mut kinds, mut end) = (first.dice.to_string(), first.kinds, first.end);
    let joins = [" plus ", ", plus ", " and ", ", and ", " + "];
    while let Some(more) = joins
        .iter()
        .find(|join| text[end..].starts_with(**join))
        .and_then(|join| amount_at(&text, end + join.len()))
    {
        dice = format!("{dice}+{}", more.dice);
        kinds.extend(more.kinds);
        end = more.end;
    }
    let stop = sentence_end(&text, end);
    let mut aside = source[end..stop].trim_matches([' ', ',', '.']);
    let is_alternative = text[end..stop].trim_start_matches([' ', ',']).starts_with("or ");
    if is_alternative {
        // What comes after `, plus` is added to either alternative.
        let plus = text[end..stop].find(", plus ").map(|at| end + at);
        if let Some((plus, more)) =
            plus.and_then(|plus| Some((plus, amount_at(&text, plus + ", plus ".len())?)))
        {
            dice = format!("{dice}+{}", more.dice);
            kinds.extend(more.kinds);
            aside = source[end..plus].trim_matches([' ', ',']);
        }
    }
    kinds.dedup();
    let mut note = kinds.join(", ");
    if is_alternative || aside.starts_with("if ") {
        let opening = if is_alternative { "" } else { "the last dice only " };
        note = format!("{note}; {opening}{aside}")
            .trim_start_matches("; ")
            .chars()
            .take(200)
            .collect();
    }
    let is_melee = rolled
        .is_some_and(|(_, hit)| text[..hit].contains("melee") || !text[..hit].contains("range"));
    Some(AttackSentence {
        bonus: rolled.map(|(bonus, _)| bonus),
        reach: if is_melee { Reach::Melee } else { Reach::Ranged },
        dice: dice.parse().ok()?,
        damage: source[start..end].trim().into(),
        note: note.trim_end().into(),
    })
}
