//! Units and house rules in a line.

use super::{Label, health};
use crate::notation::words::{amount, rounded};
use crate::notation::{LengthUnit, Named, System, approximate};
use crate::rules::d00::Ability;
use crate::rules::house::RowTable;
use crate::rules::unit::{Combatant, Unit};
use crate::rules::{ActiveRules, Game, House, RuleSet, Sizes, Switch, Value};

const ORDINALS: [&str; 9] =
    ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth"];

/// `3.3`, `×7.3` or `8`.
pub fn size_label(sizes: &Sizes, rules: RuleSet) -> String {
    rules.size(sizes).0.to_string()
}

/// The same beside a count of copies, where `×0.6` alone would read as a second count.
pub fn size_beside_count(sizes: &Sizes, rules: RuleSet) -> String {
    match rules.size(sizes).0 {
        factor @ Value::Factor(_) => format!("size {factor}"),
        size => size.to_string(),
    }
}

/// What a size means, for someone who has not met the notation.
pub fn size_meaning(sizes: &Sizes, rules: RuleSet) -> String {
    match rules.size(sizes).0 {
        Value::Size(Ok(size)) => {
            let step = ORDINALS[usize::from(size.subsize()) - 1];
            format!("{}, {step} of nine steps", size.scale().name())
        }
        _ => format!("a human is {}", size_label(&Sizes::human_length().into(), rules)),
    }
}

/// The lengths that share one size. Its ends are not rounded, or a length could seem to lie outside.
pub fn span_of((start, end): (f64, f64), system: System) -> String {
    let exactly = |meters: f64| match system.unit_for(meters) {
        LengthUnit::Foot => system.show(meters),
        unit => format!("{} {unit}", rounded(meters / approximate(unit.meters()), 7)),
    };
    format!("{} to just under {}", exactly(start), exactly(end))
}

/// `40 ft · 26 Giant BP · hero`
pub fn unit_summary(unit: &Unit, rules: RuleSet, system: System) -> String {
    let length = system.show(unit.sizes.length().meters());
    let health = health(Combatant::saved(unit).health(rules), rules.game());
    let mut summary = format!("{length} · {health}");
    if unit.hero {
        summary += " · hero";
    }
    if unit.swarm {
        summary += " · swarm";
    }
    summary
}

/// `STR 52 · DEX 60 · LOG 40 · WIL 55 · MOV 80`
/// `mover` gives the MOV: the fighter itself, or its mount.
pub fn abilities(fighter: Combatant, mover: Combatant, active_rules: &ActiveRules) -> String {
    let mut parts = Vec::new();
    for ability in Ability::ALL {
        let stat = format!("{} {}", ability.label(), ability.of(fighter.unit));
        parts.push(match (ability, fighter.named_str_scale(active_rules.rules)) {
            (Ability::Str, Some(scale)) => format!("{} {stat}", scale.name()),
            _ => stat,
        });
    }
    let is_on_a_scale = active_rules.rules.has_magnitudes() && mover.sizes().scale().is_ok();
    let speed = match mover.movement(active_rules) {
        Ok(movement) if is_on_a_scale => Some(movement.speed),
        _ => mover.unit.mov.map(|rating| rating.exact()),
    };
    if let Some(speed) = speed {
        parts.push(format!("MOV {}", amount(speed)));
    }
    parts.join(" · ")
}

/// What is different in `house` from `other`.
pub fn house_differences(house: &House, other: &House) -> Vec<String> {
    let mut differences = Vec::new();
    for &switch in Switch::ALL {
        if house.is_switched(switch) != other.is_switched(switch) {
            differences.push(format!("{} ({})", switch.label(), house.reading(switch).1));
        }
    }
    let tables = [
        (house.subsizes != other.subsizes, RowTable::Subsizes),
        (house.drives != other.drives, RowTable::Drives),
        (house.parts != other.parts, RowTable::Parts),
        (house.conditions != other.conditions, RowTable::Conditions),
    ];
    for (differs, table) in tables {
        if differs {
            differences.push(table.rule().label().into());
        }
    }
    differences
}

/// Says why a unit that has only another game's stats shows none of them.
pub fn stats_for_another_game(unit: &Unit, game: Game) -> Option<String> {
    let (own, other, other_game) = match game {
        Game::D00Lite => ("d00Lite", "Covenant", Game::Covenant),
        Game::Covenant => ("Covenant", "d00Lite", Game::D00Lite),
    };
    if unit.has_stats_for(game) || !unit.has_stats_for(other_game) {
        return None;
    }
    Some(format!(
        "Its stats are for {other}, and are kept for that game. In {own} it has the defaults."
    ))
}
