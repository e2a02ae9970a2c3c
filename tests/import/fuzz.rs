//! Mutates a good file for each reader. `FUZZ_RUNS` sets how many times.

use std::panic::catch_unwind;
use std::sync::Arc;

use fastrand::Rng;
use tall_order::campaign::{Key, Record};
use tall_order::formats::import::Reply;
use tall_order::formats::save;
use tall_order::notation::Damage;

use crate::support::*;
use crate::workbooks::{ods, ods_rows, xlsx, xlsx_rows};

const PIECES: &str = "0|1|-1|255|99999999999999999999|1e999|1000D|½|é|İ|—|\"|'|,|;|.|:|(|)|[|]|{|}|<|>|*|#|%|+| |\t|\n|\n\n|\
    AC 5|HP|Large|Actions|Hit:| plus | or |STR|BP 3|d|x|&a|null|```";

fn runs() -> usize {
    std::env::var("FUZZ_RUNS").map_or(300, |runs| runs.parse().unwrap())
}

fn piece(random: &mut Rng) -> &'static str {
    random.choice(PIECES.split('|').collect::<Vec<_>>()).unwrap()
}

/// Replaces a few short stretches, with a likely piece or with some of the text itself.
fn mutate(random: &mut Rng, text: &str) -> String {
    let mut text: Vec<char> = text.chars().collect();
    for _ in 0..random.usize(1..4) {
        let mut stretch = |longest| {
            let from = random.usize(..=text.len());
            from..text.len().min(from + random.usize(..longest))
        };
        let (removed, copied) = (stretch(6), stretch(40));
        let added =
            if random.bool() { piece(random).chars().collect() } else { text[copied].to_vec() };
        text.splice(removed, added);
    }
    text.into_iter().collect()
}

/// Whether the file gave units. Each must reach the page, be saved and be exported whole.
fn is_accepted(file: &[u8]) -> bool {
    let outcome = try_read(file);
    for reply in Reply::all(outcome.clone()) {
        assert_eq!(
            serde_json::from_str::<Reply>(&serde_json::to_string(&reply).unwrap()).unwrap(),
            reply
        );
    }
    let entries = outcome.map(|review| review.entries).unwrap_or_default();
    for entry in &entries {
        let unit = Arc::new(entry.unit.clone());
        let record = Record::Unit(1, Some(unit.clone()));
        assert_eq!(save::read(Key::Unit(1), &save::text_of(&record).unwrap()), Some(record));
        assert_eq!(units(export(&[(1, unit.clone())]))[0].weapons, unit.weapons);
    }
    !entries.is_empty()
}

/// A reader that refused everything would never panic, so a share of the files must be accepted.
fn fuzz(reader: &str, sources: &[&str], pack: fn(&str) -> Vec<u8>, least_percent: usize) {
    let (mut random, mut accepted) = (Rng::with_seed(runs() as u64), 0);
    for run in 0..runs() {
        let text = mutate(&mut random, sources[run % sources.len()]);
        let outcome = catch_unwind(|| is_accepted(&pack(&text)));
        accepted += usize::from(outcome.unwrap_or_else(|_| panic!("{reader} failed on:\n{text}")));
    }
    println!("{reader}: {accepted} of {} accepted", runs());
    assert!((least_percent * runs() / 100..runs()).contains(&accepted), "{reader}: {accepted}");
}

fn plain(text: &str) -> Vec<u8> {
    text.into()
}

#[test]
fn text_and_markdown() {
    fuzz("5e text", &[TROLL, TROLL_ELSEWHERE[0], MOTHS[0], MOTHS[1]], plain, 70);
    fuzz("d00Lite", &[D00LITE, "Bandit 45%, BP 12"], plain, 60);
}

#[test]
fn json_and_yaml() {
    fuzz("JSON", &TROLL_ELSEWHERE[2..], plain, 10);
    fuzz("YAML", &TROLL_ELSEWHERE[1..2], plain, 20);
}

#[test]
fn spreadsheets() {
    let exported = export(&[(1, Arc::new(units(TROLL).remove(0)))]);
    fuzz(
        "CSV",
        &[MONSTERS, &exported, "Name;Size;AC;DEX;Attacks\nImp;Tiny;13;17;Sting 1d4"],
        plain,
        40,
    );
    fuzz("xlsx", &[&xlsx_rows()], xlsx, 5);
    fuzz("ods", &[&ods_rows()], ods, 5);
}

#[test]
fn dice_with_words() {
    let (mut random, mut accepted) = (Rng::with_seed(runs() as u64), 0);
    for _ in 0..20 * runs() {
        let text = mutate(&mut random, "13 (2d8+4)x2 cut plus 1w6 fire");
        if let Ok(Damage { dice, .. }) = text.parse() {
            assert_eq!(dice.to_string().parse().as_ref(), Ok(&dice), "{text}");
            accepted += 1;
        }
    }
    assert!(accepted > runs(), "{accepted}");
}
