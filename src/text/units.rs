//! Units and house rules in a line.

use super::{Label, health};
use crate::notation::words::{amount, rounded};
use crate::notation::{LengthUnit, Named, System, approximate};
use crate::rules::d00::Ability;
use crate::rules::house::RowTable;
use crate::rules::unit::{Combatant, Unit};
use crate::rules::{ActiveRules, House, RuleSet, Sizes, Switch, Value};

const ORDINALS: [&str; 9] =
    ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth"];

/// `3.3`, `×7.3` or `8`.
pub fn size_label(sizes: &Sizes, rules: RuleSet) -> String {
    rules.size(sizes).0.to_string()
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
    let marks = [(unit.hero, " · hero"), (unit.swarm, " · swarm")];
    let marks: String = marks.iter().filter(|(applies, _)| *applies).map(|it| it.1).collect();
    format!("{length} · {health}{marks}")
}

/// `STR 52 · DEX 60 · LOG 40 · WIL 55 · MOV 80`
/// `mover` gives the MOV: the fighter itself, or its mount.
pub fn abilities(fighter: Combatant, mover: Combatant, active_rules: &ActiveRules) -> String {
    let ability = |ability: &Ability| format!("{} {}", ability.label(), ability.of(fighter.unit));
    let size = mover.sizes().scale().ok().filter(|_| active_rules.rules.has_magnitudes());
    let speed = size.and(mover.movement(active_rules).ok());
    let speed = speed.map(|it| it.speed).or(mover.unit.mov.map(|rating| rating.exact()));
    let mov = speed.map(|speed| format!("MOV {}", amount(speed)));
    Ability::ALL.iter().map(ability).chain(mov).collect::<Vec<_>>().join(" · ")
}

/// What is different in `house` from `other`.
pub fn house_differences(house: &House, other: &House) -> Vec<String> {
    let switches =
        Switch::ALL.iter().filter(|it| house.is_switched(**it) != other.is_switched(**it));
    let readings = switches.map(|it| format!("{} ({})", it.label(), house.reading(*it).1));
    let tables = [
        (house.subsizes != other.subsizes, RowTable::Subsizes),
        (house.drives != other.drives, RowTable::Drives),
        (house.parts != other.parts, RowTable::Parts),
        (house.conditions != other.conditions, RowTable::Conditions),
    ];
    let tables = tables.into_iter().filter(|(differs, _)| *differs);
    readings.chain(tables.map(|(_, table)| table.rule().label().into())).collect()
}
