//! Mutates good input and follows it to an answer. `FUZZ_RUNS` sets how many times.

use std::hint::black_box;
use std::panic::catch_unwind;
use std::sync::Arc;

use fastrand::Rng;
use tall_order::attack::comparison::best_attack;
use tall_order::campaign::{Combatant, Record, Unit};
use tall_order::fight::{Entrant, FightState, Side};
use tall_order::formats::backup::Backup;
use tall_order::notation::{Named, System};
use tall_order::rules::{ActiveRules, Field, RuleSet};
use tall_order::text::{self, card::Card};
use tall_order::{Dice, Length, Multiplier, Size, covenant_size};

use crate::formats::{BACKUP, CSV, wyrm};
use crate::support::{ask, import};

const LINKS: &str =
    concat!(include_str!("../cases/generated.jsonl"), include_str!("../cases/typed.jsonl"));
const EXTREMES: &str = "0|1|-1|99|100|1000|1000000|-1000000|1000000000000|0.001|0.000000001|\
    999999999999.999|9999999999999.999999999|0.1|10.9|10|1000000000km|0.001mm|1/999999937 in|\
    236552mi|1000D|100D100|1Dx1000000|1D/1000000|9D/7x999-9D/3|10000000000|½|é|\"|,|\n|%|multiplier|covenant";

fn pick<'a>(random: &mut Rng, choices: impl Iterator<Item = &'a str>) -> &'a str {
    random.choice(choices.collect::<Vec<_>>()).unwrap()
}

/// Swaps a few numbers or characters for extremes.
fn mutate(random: &mut Rng, text: &str) -> String {
    let mut text = text.to_string();
    for _ in 0..random.usize(1..4) {
        let any = random.u8(..4) == 0;
        let places = text.char_indices().filter(|(_, c)| any || c.is_ascii_digit());
        let Some((at, c)) = random.choice(places.collect::<Vec<_>>()) else { break };
        let rest = text[at + c.len_utf8()..].trim_start_matches(|c: char| c.is_ascii_digit());
        let start = text[..at].trim_end_matches(|c: char| c.is_ascii_digit());
        text = [start, pick(random, EXTREMES.split('|')), rest].concat();
    }
    text
}

/// Each `follow` gives whether its input was accepted, so that refusing everything cannot pass.
fn follow_link(link: &str) -> bool {
    let answer = tall_order::answer(link);
    for (name, value) in answer.results() {
        assert!(!value.contains("NaN") && !value.contains("inf"), "{name} is {value}");
    }
    let asked = ask(link);
    if let Ok(outcome) = &asked.outcome {
        black_box((
            asked.sentence(),
            text::strikes_back(&outcome.summary()),
            outcome.odds_query().map(|query| query.attacks_to_drop()).ok(),
        ));
        outcome.warnings().iter().for_each(|warning| drop(text::warning(warning)));
        for step in outcome.steps(asked.odds()) {
            black_box((text::reason(&step.reason, outcome.names()), step.value.to_string()));
        }
        if let Some(outcome) = outcome.d00() {
            black_box(outcome.landed.as_ref().map(text::arithmetic).ok());
            black_box(
                asked.odds().and_then(|odds| Ok(odds.harm()?.bars(outcome.bp_left.ok()))).ok(),
            );
        }
    }
    answer.results().count() > 0
}

fn follow_unit(unit: &Unit) {
    let other = wyrm();
    let (unit_side, other_side) = (Combatant::saved(unit), Combatant::saved(&other));
    for rules in RuleSet::ALL {
        let active_rules = ActiveRules::new(*rules, Default::default());
        for scale in [None, "0".parse().ok(), "10".parse().ok()] {
            black_box(Card::new(unit, &active_rules, scale, System::Metric));
        }
        let mut entrants = Vec::new();
        Entrant::add_group(&mut entrants, Side::Party, &Arc::new(unit_side.unit.clone()), 1);
        Entrant::add_group(&mut entrants, Side::Foes, &Arc::new(other_side.unit.clone()), 1);
        let fight = FightState::new(active_rules.clone(), entrants);
        black_box(best_attack(&fight, 0, 1));
        black_box(best_attack(&fight, 1, 0));
    }
}

fn follow_backup(text: &str) -> bool {
    let records = Backup::read(text).unwrap_or_default().records;
    let units = records
        .iter()
        .filter_map(|it| if let Record::Unit(_, unit) = &it.record { unit.as_ref() } else { None });
    units.map(|unit| follow_unit(unit)).count() > 0
}

fn follow_sheet(text: &str) -> bool {
    import(text.as_bytes()).iter().map(|unit| follow_unit(unit)).count() > 0
}

fn mutated_link(random: &mut Rng) -> String {
    let case: serde_json::Value = serde_json::from_str(pick(random, LINKS.lines())).unwrap();
    let mut link = mutate(random, case["link"].as_str().unwrap());
    for _ in 0..random.usize(..5) {
        let key = random.choice(Field::ALL).unwrap().key();
        link += &format!("&{key}={}", pick(random, EXTREMES.split('|')));
    }
    link
}

/// Every input at one of its limits at once, where the arithmetic is largest.
fn link_at_the_limits(random: &mut Rng) -> String {
    let sides = [
        "a.size=0.1|10.9&d.size=0.1|10.9&a.mag=0|10&mag=0|10&d.mag=0|10",
        "rules=multiplier&a.len=0.001mm|1000000000km|7m&d.len=0.001mm|1000000000km|3m",
        "rules=multiplier&a.size=0.000000001|999999999999.999999999|1&d.size=0.000000007|1000000000000|3",
        "rules=covenant&a.size=1|1000&d.size=1|1000&a.bid=0|1000000&d.bid=0|1000000&d.cover=0|100",
    ];
    let rest = "dmg=1000000|1D|100D|1000Dx1000000|9D/7x999-9D/3|10000000000|1D-1000000&a.str=0|1000000\
        &score=-1000000|50|1000000&d.dex=|0|1000000&d.bp=0.001|7|1000000000000&d.armor=0|0.001|1000000000000\
        &a.hero=0|1&sized=0|1&crit=0|1&resisted=0|1&roll=|1|1000&a.action=1|99&d.swarm=0|1";
    let choices = format!("{}&{rest}", random.choice(sides).unwrap());
    let pairs = choices.split('&').filter_map(|pair| pair.split_once('='));
    let pairs = pairs.map(|(name, values)| format!("{name}={}", pick(random, values.split('|'))));
    format!("#/attack?{}", pairs.collect::<Vec<_>>().join("&"))
}

fn runs() -> u64 {
    std::env::var("FUZZ_RUNS").map_or(1000, |runs| runs.parse().unwrap())
}

#[test]
fn no_input_panics() {
    let runs = runs();
    let (mut random, mut failures, mut accepted) = (Rng::with_seed(runs), Vec::new(), [0; 4]);
    for run in 0..runs {
        let kind = (run % 10).min(3) as usize;
        let (input, follow): (_, fn(&str) -> bool) = match kind {
            0 => (mutate(&mut random, BACKUP), follow_backup),
            1 => (mutate(&mut random, CSV), follow_sheet),
            2 => (link_at_the_limits(&mut random), follow_link),
            _ => (mutated_link(&mut random), follow_link),
        };
        match catch_unwind(|| follow(&input)) {
            Ok(is_accepted) => accepted[kind] += u64::from(is_accepted),
            Err(_) => failures.push(input),
        }
    }
    assert!(
        accepted.iter().all(|count| *count > runs / 50),
        "{accepted:?} of {runs} were accepted"
    );
    assert!(failures.is_empty(), "{:#?}", &failures[..failures.len().min(10)]);
}

#[test]
fn a_bare_number_at_the_largest_ratio_stays_exact() {
    let link =
        "#/attack?rules=multiplier&a.len=1000000000km&d.len=0.001mm&dmg=1000000&score=50&d.bp=1";
    assert!(follow_link(link));
    let answer = tall_order::answer(link);
    let [max, factor] =
        ["max", "factor"].map(|name| answer.result(name).unwrap().parse::<f64>().unwrap());
    assert!((max / factor - 1e6).abs() < 1e-3);
}

/// Whatever a jumble of likely pieces reads as must be written as text that reads the same.
#[test]
fn lengths_and_dice_survive_a_jumble() {
    const PIECES: &str = "0|1|2|5|12|000|999|99999999999999999999|.|,| |/|-|+|½|⅓|k|'|\"|m|cm|ft|in|mi|to|(|)|D|d|x|é";
    let (mut random, mut lengths, mut rolls) = (Rng::with_seed(runs()), 0, 0);
    for _ in 0..20 * runs() {
        let text: String =
            (0..random.usize(1..9)).map(|_| pick(&mut random, PIECES.split('|'))).collect();
        if let Ok(length) = text.parse::<Length>() {
            lengths += 1;
            assert_eq!(length.to_string().parse(), Ok(length), "{text}");
            black_box((
                length.echo(),
                Size::of(length).ok(),
                Multiplier::of(length),
                covenant_size(length),
            ));
        }
        if let Ok(dice) = text.parse::<Dice>() {
            rolls += 1;
            assert_eq!(dice.to_string().parse().as_ref(), Ok(&dice), "{text}");
        }
    }
    assert!(lengths.min(rolls) > runs() / 10, "{lengths} lengths and {rolls} dice were accepted");
}
