//! Prints who wins a fight between named units:
//!
//! `cargo run --release --example forecast -- "Knight,Wizard" "Ogre,Goblin x6"`
//!
//! `--backup FILE` adds your own units, and `--rules multiplier` changes the rule set. Each
//! `--length 20ft` prints a forecast with the first foe at that length. Give more pairs of sides
//! for more forecasts.

use std::error::Error;
use std::time::Instant;

use tall_order::{Encounter, Length, RuleSet, Unit, Units};

type Side = Vec<(Unit, usize)>;

fn main() -> Result<(), Box<dyn Error>> {
    let mut units = Units::library();
    let mut rules = RuleSet::default();
    let mut lengths: Vec<Option<Length>> = Vec::new();
    let mut sides = Vec::new();
    let mut arguments = std::env::args().skip(1);
    while let Some(argument) = arguments.next() {
        let mut value = || arguments.next().ok_or(format!("{argument} needs a value"));
        match argument.as_str() {
            "--backup" => units = units.with_backup(&std::fs::read_to_string(value()?)?)?,
            "--rules" => rules = value()?.parse()?,
            "--length" => lengths.push(Some(value()?.parse()?)),
            _ => sides.push(argument),
        }
    }
    if sides.is_empty() {
        sides = vec!["Knight,Wizard,Elf ranger,Dwarf warrior".into(), "Goblin x6".into()];
    }
    if lengths.is_empty() {
        lengths.push(None);
    }
    for pair in sides.chunks(2) {
        let [party, foes] = pair else { return Err("name both the party and its foes".into()) };
        for length in &lengths {
            let at_length = length.map_or(String::new(), |length| format!(" at {length}"));
            println!("{party} against {foes}{at_length}");
            print_forecast(rules, &read_side(party, &units)?, &read_side(foes, &units)?, *length)?;
        }
    }
    Ok(())
}

fn read_side(text: &str, units: &Units) -> Result<Side, String> {
    let mut side = Side::new();
    for entry in text.split(',') {
        let counted = entry.rsplit_once(" x").and_then(|(name, n)| Some((name, n.parse().ok()?)));
        let (name, count) = counted.unwrap_or((entry, 1));
        side.push((units.find(name).ok_or(format!("no unit is named {name}"))?, count));
    }
    Ok(side)
}

fn print_forecast(
    rules: RuleSet,
    party: &Side,
    foes: &Side,
    mut first_length: Option<Length>,
) -> Result<(), Box<dyn Error>> {
    let mut encounter = Encounter::new(rules);
    for (unit, count) in party {
        encounter = encounter.party(unit, *count);
    }
    for (unit, count) in foes {
        encounter = match first_length.take() {
            Some(length) => encounter.resized_foes(unit, *count, length),
            None => encounter.foes(unit, *count),
        };
    }
    let started = Instant::now();
    let forecast = encounter.forecast()?;
    let per_second = f64::from(forecast.fights()) / started.elapsed().as_secs_f64();
    println!(
        "  {:?}: wins {:.1}%, undecided {:.1}%, someone falls {:.1}%, {:.1} rounds \
         ({} fights, {per_second:.0} a second)",
        forecast.verdict(),
        100.0 * forecast.win(),
        100.0 * forecast.undecided(),
        100.0 * forecast.fall(),
        forecast.rounds(),
        forecast.fights(),
    );
    Ok(())
}
