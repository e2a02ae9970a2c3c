//! A unit's stats in words, for its editor and for the review of an import.

use super::actions::{effect, special_traits};
use super::tables::Table;
use super::{Label, unit_summary};
use crate::attack::comparison::damage_dealt;
use crate::campaign::{
    Campaign, Combatant, Unit, UnitField, WeaponField, WeaponKind, WeaponList, WrittenFor,
};
use crate::formats::import::{Change, Proposal};
use crate::notation::words::{amount, grouped, rounded};
use crate::notation::{Named, SizeWord, System, text_of};
use crate::rules::d00::scale::{Scale, movement, restate, str_roll};
use crate::rules::d00::{Ability, initiative_dice};
use crate::rules::{ActiveRules, Game, RuleSet, Sizes, Value, WeaponSummary, house};

/// `10 ft · 59 BP · STR 95 · DEX 40 · Armor 1 · Greatclub 2D8+4`
pub fn stat_line(unit: &Unit, rules: RuleSet, system: System) -> String {
    let (fields, has_weapons): (&[UnitField], bool) = match rules.game() {
        Game::D00Lite => {
            (&[UnitField::Strength, UnitField::Dex, UnitField::Armor], !unit.weapons.is_empty())
        }
        Game::Covenant => (&[UnitField::CovenantArmor], !unit.covenant_weapons.is_empty()),
    };
    let mut parts = vec![unit_summary(unit, rules, system)];
    for field in fields {
        let value = field.get(unit);
        if !value.is_empty() {
            parts.push(format!("{} {value}", field.label()));
        }
    }
    if has_weapons {
        for weapon in rules.game().weapons(unit) {
            let effect = match weapon.score {
                Some(score) if weapon.kind == WeaponKind::Skill => format!("{score}%"),
                _ => effect_of(&weapon),
            };
            parts.push(format!("\u{2068}{}\u{2069} {effect}", weapon.name));
        }
    }
    parts.join(" · ")
}

fn effect_of(weapon: &WeaponSummary) -> String {
    effect(weapon, &weapon.damage.to_string())
}

/// The rules that one game's stats are played under: these, or else that game's first rule set.
fn rules_for(game: Game, active_rules: &ActiveRules) -> ActiveRules {
    let mut candidates = [active_rules.rules].into_iter().chain(RuleSet::ALL.iter().copied());
    let rules = candidates.find(|rules| rules.game() == game).unwrap_or(active_rules.rules);
    ActiveRules::new(rules, active_rules.house.clone())
}

/// `23–113 to a human`, and what the weapon deals to its wielder's like where that differs.
pub fn dealt(unit: &Unit, weapon: usize, game: Game, active_rules: &ActiveRules) -> String {
    let active_rules = rules_for(game, active_rules);
    let against = |target: Sizes| damage_dealt(unit, weapon, target, &active_rules);
    let Some(to_human) = against(Sizes::human_length().into()) else {
        return "It cannot fight at this size".into();
    };
    match against(unit.sizes) {
        Some(to_own) if to_own != to_human => {
            format!("{to_human} to a human, {to_own} to its own size")
        }
        _ => format!("{to_human} to a human"),
    }
}

/// What one of a unit's own actions does, in a line, with its note.
pub fn action_in_editor(
    unit: &Unit,
    place: usize,
    game: Game,
    active_rules: &ActiveRules,
) -> String {
    let Some(weapon) = game.weapons(unit).into_iter().nth(place) else { return String::new() };
    let mut does = match weapon.kind {
        WeaponKind::Damage => dealt(unit, place, game, active_rules),
        WeaponKind::Healing => format!("Heals {}", weapon.damage),
        WeaponKind::Condition => "No damage".into(),
        WeaponKind::Skill => "A skill, checked as an ability is".into(),
    };
    match game {
        Game::D00Lite if weapon.score.is_none() => does += " · no roll",
        Game::D00Lite | Game::Covenant => {}
    }
    let note = WeaponList(game).get(unit, place, WeaponField::Note);
    if note.is_empty() { does } else { format!("{does} · {note}") }
}

/// One answer to the question of scale, and what it would make of the unit.
pub fn stat_scale(
    unit: &Unit,
    written_for: WrittenFor,
    active_rules: &ActiveRules,
) -> (String, String) {
    let title = match written_for {
        WrittenFor::Own => format!("Its own {} scale", unit.size().scale().name()),
        WrittenFor::Character => "The character scale, as in a book".into(),
    };
    let answered = Unit { written_for: Some(written_for), ..unit.clone() };
    let active_rules = rules_for(Game::D00Lite, active_rules);
    let place = Game::D00Lite.damaging_weapon(&answered, 0);
    let human = Sizes::human_length().into();
    let damage = text_of(damage_dealt(&answered, place, human, &active_rules));
    let weapon = &answered.weapons()[place].name;
    let mut outcome = format!("{weapon} deals {damage} to a human.");
    if active_rules.rules.has_magnitudes() {
        outcome = format!("{}. {outcome}", unit.bp_if(written_for));
    }
    (title, outcome)
}

/// What a field counts as while it is empty.
pub fn automatic(field: UnitField, unit: &Unit, active_rules: &ActiveRules) -> String {
    let by_length = Sizes { build: unit.sizes.build, ..unit.sizes.length().into() };
    let value = match field {
        UnitField::Mov if !active_rules.rules.has_magnitudes() => return String::new(),
        UnitField::Strength => return "No bonus".into(),
        UnitField::Armor | UnitField::CovenantArmor | UnitField::Shield => return "0".into(),
        UnitField::Dex => Ability::Dex.of(unit).to_string(),
        UnitField::Log => Ability::Log.of(unit).to_string(),
        UnitField::Wil => Ability::Wil.of(unit).to_string(),
        UnitField::Init => initiative_dice(unit).to_string(),
        UnitField::Bp => grouped(&unit.body_points()),
        UnitField::Score => grouped(&unit.attack_score()),
        UnitField::Level => unit.skill().level.to_string(),
        UnitField::Discipline => unit.discipline().to_string(),
        UnitField::Mov => automatic_mov(unit, active_rules),
        UnitField::Size => Value::Size(by_length.scale()).to_string(),
        UnitField::Multiplier => by_length.multiplier().to_string(),
        UnitField::CovenantSize => by_length.covenant().to_string(),
        _ => return String::new(),
    };
    value + " auto"
}

/// The MOV that would have to be typed to move as fast as the house table says.
fn automatic_mov(unit: &Unit, active_rules: &ActiveRules) -> String {
    let Ok(movement) = movement(unit.size(), None, active_rules) else { return String::new() };
    match unit.stat_scale() {
        WrittenFor::Own => movement.rating.to_string(),
        WrittenFor::Character => amount(movement.speed),
    }
}

/// The line under a field.
pub fn hint(field: UnitField, unit: &Unit, active_rules: &ActiveRules) -> String {
    let magnitude = Combatant::saved(unit).bp_magnitude();
    let other = if magnitude == Scale::Medium { unit.size().scale() } else { Scale::Medium };
    let has_magnitudes = active_rules.rules.has_magnitudes();
    match field {
        UnitField::Armor | UnitField::Mov if !has_magnitudes => String::new(),
        UnitField::Strength => format!("Usually {}", str_roll(unit.size()).0),
        UnitField::Dex if unit.dex.is_some() => "Resists".into(),
        UnitField::Dex => "Set it to resist".into(),
        UnitField::Bp if magnitude == other || !has_magnitudes => "Body points".into(),
        UnitField::Bp => format!(
            "{} on {}",
            amount(restate(unit.body_points().exact(), magnitude, other)),
            other.name()
        ),
        UnitField::Armor => format!("{} scale", magnitude.name()),
        UnitField::Score => "From DEX and skill".into(),
        UnitField::Init => "Dice for initiative".into(),
        UnitField::Shield => "% of cover, raised".into(),
        UnitField::Tags => "Commas go between tags".into(),
        UnitField::Mov => speed(unit, active_rules),
        _ => String::new(),
    }
}

/// `MOV 80, top speed 240`
pub fn speed(unit: &Unit, active_rules: &ActiveRules) -> String {
    let Ok(movement) = Combatant::saved(unit).movement(active_rules) else { return String::new() };
    let drive = house::row(&active_rules.house.drives, &unit.drive);
    let top =
        drive.map(|drive| format!(", top speed {}", rounded(movement.driven(drive.value), 4)));
    format!("MOV {}{}", amount(movement.speed), top.unwrap_or_default())
}

/// Says how a size word was read, and that a scale here has the same name.
pub fn size_word(word: SizeWord, system: System) -> String {
    let name = word.spelled();
    let length = system.show(word.length().meters());
    let as_scale = name.parse().map(|scale: Scale| {
        let (start, end) = scale.meters();
        format!(" The {name} scale runs from {} to {}.", system.show(start), system.show(end))
    });
    format!("D&D’s {name} counts as {length}, by our ruling.{}", as_scale.unwrap_or_default())
}

/// The source's numbers beside the unit's, under a row of headings.
pub fn conversion(proposal: &Proposal) -> Table {
    let Proposal { entry, unit, .. } = proposal;
    let mut rows = vec![vec!["Stat".into(), "Original".into(), "Becomes".into()]];
    for (field, original) in &entry.originals {
        let value = field.get(unit);
        let becomes = if value.is_empty() { "0".into() } else { value };
        rows.push(vec![field.label().into(), original.clone(), becomes]);
    }
    for (read, original) in entry.unit.weapons.iter().zip(&entry.original_weapons) {
        let unchanged = unit.weapons.iter().find(|weapon| *weapon == read);
        let namesake = unit.weapons.iter().find(|weapon| weapon.name == read.name);
        let becomes = match unchanged.or(namesake) {
            Some(weapon) => {
                let area = if weapon.area { ", area" } else { "" };
                let score = weapon.score.map_or(unit.attack_score(), |score| score.get());
                match weapon.kind {
                    WeaponKind::Damage => {
                        format!("Score {score}, {}, {}{area}", weapon.dice, weapon.reach)
                    }
                    WeaponKind::Healing => format!("Score {score}, heals {}", weapon.dice),
                    WeaponKind::Condition => format!("Score {score}, no damage"),
                    WeaponKind::Skill => format!("A skill of {score}%"),
                }
            }
            None => "Changed".into(),
        };
        rows.push(vec![read.name.clone(), original.clone(), becomes]);
    }
    rows
}

/// Each of its weapons, as `Club 60% 2D`.
fn weapon_lines(unit: &Unit, game: Game) -> Vec<String> {
    let mut lines = Vec::new();
    for weapon in game.weapons(unit) {
        let score = weapon.score.map(|score| format!(" {score}%")).unwrap_or_default();
        let effect = [vec![effect_of(&weapon)], special_traits(&weapon)].concat().join(", ");
        lines.push(format!("\u{2068}{}\u{2069}{score} {effect}", weapon.name));
    }
    lines
}

/// `Club 60% 2D → Club 60% 3D`, or only `Attacks` where names, scores and damage stay.
fn weapon_changes(before: &Unit, after: &Unit, game: Game) -> String {
    let only_in = |this: &Unit, other: &Unit| {
        let others = weapon_lines(other, game);
        let mut lines = weapon_lines(this, game);
        lines.retain(|line| !others.contains(line));
        lines.join(", ")
    };
    match (only_in(before, after).as_str(), only_in(after, before).as_str()) {
        ("", "") => "Attacks".into(),
        ("", gained) => format!("Gains {gained}"),
        (lost, "") => format!("Loses {lost}"),
        (lost, gained) => format!("{lost} → {gained}"),
    }
}

/// `STR 64 → 70 · Adds to the notes`
pub fn changes(proposal: &Proposal, rules: RuleSet) -> String {
    let Some((_, saved)) = proposal.replaced() else { return String::new() };
    let shown = |value: String| if value.is_empty() { "none".into() } else { value };
    let mut worded = Vec::new();
    let mut changes_other_rules = false;
    for change in proposal.changes() {
        match change {
            Change::Weapons => worded.push(weapon_changes(saved, &proposal.unit, rules.game())),
            Change::Field { field, .. } if !field.is_used_under(rules) => {
                changes_other_rules = true
            }
            Change::Field { field: UnitField::Notes, from, to } => {
                let notes =
                    if to.contains(&from) { "Adds to the notes" } else { "Changes the notes" };
                worded.push(notes.into());
            }
            Change::Field { field, from, to } => {
                worded.push(format!("{} {} → {}", field.label(), shown(from), shown(to)));
            }
        }
    }
    if changes_other_rules {
        worded.push("Changes its stats for other rules".into());
    }
    worded.join(" · ")
}

/// Fighters keep their wounds, so new stats can drop them or stand them up. A sentence for each.
pub fn upsets(proposal: &Proposal, campaign: &Campaign, rules: RuleSet) -> Vec<String> {
    let Some((unit, _)) = proposal.replaced() else { return Vec::new() };
    let upset = |(id, _)| {
        let before = campaign.combatant(id)?;
        let after = Combatant { unit: &proposal.unit, ..before };
        let fate = match (before.health(rules).is_down(), after.health(rules).is_down()) {
            (false, true) => "would fall",
            (true, false) => "would get up",
            _ => return None,
        };
        Some(format!("With its wounds, \u{2068}{}\u{2069} {fate}.", campaign.name_of(&[id])))
    };
    campaign.copies(*unit).filter_map(upset).collect()
}
