//! Random creatures, written in each layout with harmless changes and with one awkward value.
//! Every field comes out right, or unset with a remark. `FUZZ_RUNS` sets how many there are.

mod d00;
mod fifth;

use fastrand::Rng;

use crate::support::*;

/// A creature's text, and what it should give.
struct Case {
    file: String,
    /// Each field's heading, and its value.
    fields: Vec<(&'static str, String)>,
    weapons: Vec<String>,
    /// The heading or the weapon's name whose value is awkward, and some of that value.
    awkward: Option<(&'static str, &'static str)>,
    /// Other fields that depend on the awkward one, or stand in one table with it.
    may_be_unset: Vec<&'static str>,
}

fn check(case: &Case) {
    let file = &case.file;
    let review = try_read(file).unwrap_or_else(|error| panic!("{error}\n{file}"));
    let [entry] = &review.entries[..] else { panic!("{review:?}\n{file}") };
    let awkward = case.awkward.map(|(name, _)| name);
    for (heading, right) in &case.fields {
        let found = fields(&entry.unit, heading);
        let is_excused = found.is_empty() && case.may_be_unset.contains(heading);
        let expected = if awkward == Some(heading) || is_excused { "" } else { right };
        assert!(found.eq_ignore_ascii_case(expected), "{heading}: {found} for {expected}\n{file}");
    }
    let sorted = |mut weapons: Vec<String>| {
        weapons.sort_by_key(|weapon| weapon.to_lowercase());
        weapons.join(", ").to_lowercase()
    };
    let mut expected = case.weapons.clone();
    expected.retain(|weapon| awkward.is_none_or(|name| !weapon.starts_with(name)));
    assert_eq!(sorted(weapons(&entry.unit)), sorted(expected), "\n{file}");
    assert_eq!(entry.remarks.is_empty(), awkward.is_none(), "{:?}\n{file}", entry.remarks);
    if let Some((_, value)) = case.awkward {
        let squeezed = |text: &str| text.to_lowercase().replace(' ', "");
        assert!(
            squeezed(&entry.unit.notes).contains(&squeezed(value)),
            "{}\n{file}",
            entry.unit.notes
        );
    }
}

fn check_many(write: impl Fn(&mut Rng) -> Case) {
    let runs = std::env::var("FUZZ_RUNS").map_or(300, |runs| runs.parse().unwrap());
    for seed in 0..runs {
        check(&write(&mut Rng::with_seed(seed)));
    }
}

fn pick<T: Copy>(random: &mut Rng, choices: &[T]) -> T {
    choices[random.usize(..choices.len())]
}

/// Other spaces, and other line ends.
fn respaced(random: &mut Rng, text: &str) -> String {
    let space = pick(random, &[" ", " ", "  ", "\u{a0}"]);
    let line_end = pick(random, &["\n", "\r\n", " \n"]);
    text.replace(' ', space).replace('\n', line_end)
}

/// As a unit writes it.
fn dice_text(count: u32, sides: u32, bonus: u32) -> String {
    let sides = if sides == 10 { String::new() } else { sides.to_string() };
    let bonus = if bonus == 0 { String::new() } else { format!("+{bonus}") };
    format!("{count}D{sides}{bonus}")
}

#[test]
fn d00lite() {
    check_many(d00::case);
}

#[test]
fn fifth_edition_text() {
    check_many(fifth::text_case);
}

#[test]
fn fifth_edition_data() {
    check_many(fifth::data_case);
}
