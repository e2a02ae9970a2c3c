//! From a 5e creature to a unit, keeping its own figures for the review.

use super::attack_sentence::{self, AttackSentence};
use super::creature::{Ability, Creature, Detail, Feature, Section};
use super::figure::{figure_for, type_of};
use super::lines::leading_number;
use super::ruling;
use crate::campaign::{MOST_WEAPONS, UnitField, Weapon, WrittenFor};
use crate::formats::review::{Entry, Given};
use crate::notation::{Named, SizeWord, read_name};
use crate::rules::{Modifier, Sizes};

const ABILITIES: [(Ability, UnitField); 4] = [
    (Ability::Strength, UnitField::Strength),
    (Ability::Dexterity, UnitField::Dex),
    (Ability::Intelligence, UnitField::Log),
    (Ability::Wisdom, UnitField::Wil),
];

/// The unit, or why there is none.
pub fn convert(creature: &Creature) -> Result<Entry, String> {
    let hit_points =
        leading_number(creature.detail(Detail::HitPoints)).ok_or("It has no hit points.")?;
    if creature.abilities.iter().all(Option::is_none) {
        return Err("It has none of 5e’s six ability scores.".into());
    }
    let mut entry = Entry { weapons: Given::Everything, ..Entry::default() };
    entry.unit.name =
        read_name(&creature.name).map_err(|error| format!("Its name was not read. {error}"))?;
    if entry.unit.name.is_empty() {
        entry.remarks.push("It has no name.".into());
    }
    entry.unit.written_for = Some(WrittenFor::Character);
    entry.unit.sizes = Sizes::human_length().into();

    let size = SizeWord::opening(&creature.kind);
    let mut figures = Vec::from_iter(
        size.map(|size| (UnitField::Length, size.to_string(), size.spelled().to_string())),
    );
    for (ability, field) in ABILITIES {
        match creature.ability(ability) {
            Some(score) => figures.push((
                field,
                ruling::ability(score).to_string(),
                format!("{} {score}", ability.spelled()),
            )),
            None => entry.remarks.push(format!("It has no {}.", ability.spelled())),
        }
    }
    figures.push((UnitField::Bp, hit_points.to_string(), format!("{hit_points} hit points")));
    match leading_number(creature.detail(Detail::ArmorClass)) {
        Some(class) => {
            let armor = ruling::armor(class, creature.ability(Ability::Dexterity));
            figures.push((UnitField::Armor, armor.to_string(), format!("AC {class}")));
        }
        None => entry.remarks.push("It has no Armor Class.".into()),
    }
    for (field, converted, original) in figures {
        entry.give(field, &converted, &original);
        entry.originals.push((field, original));
    }

    let kind = creature.kind.to_lowercase();
    entry.unit.swarm = kind.contains("swarm") || creature.name.to_lowercase().contains("swarm of");
    entry.unit.tags.extend(type_of(&kind).map(|(name, _)| name.into()));
    entry.unit.figure = figure_for(&creature.name, &kind);
    add_weapons(creature, &mut entry);
    entry.give_notes(&creature.notes());
    Ok(entry)
}

fn add_weapons(creature: &Creature, entry: &mut Entry) {
    let mut attacks: Vec<(&Feature, AttackSentence)> = Vec::new();
    for feature in &creature.features {
        let is_action = (Section::Actions..=Section::Mythic).contains(&feature.section);
        let attack = attack_sentence::read(&feature.text);
        match attack
            .clone()
            .filter(|attack| !feature.name.is_empty() && (is_action || attack.bonus.is_some()))
        {
            Some(attack) => attacks.push((feature, attack)),
            None if attack.is_none() && attack_sentence::is_meant_as_attack(&feature.text) => {
                let name: String =
                    if feature.name.is_empty() { &feature.text } else { &feature.name }
                        .chars()
                        .take(40)
                        .collect();
                entry.remarks.push(format!(
                    "“{name}” has no damage that could be read, so it is in the notes."
                ));
            }
            None => {}
        }
    }
    if attacks.is_empty() {
        entry.remarks.push("It has no attack that deals damage.".into());
    } else if attacks.len() > MOST_WEAPONS {
        entry.remarks.push("Its attacks after the 20th are only in the notes.".into());
    }
    let best = attacks.iter().filter_map(|(_, attack)| attack.bonus).max();
    for (feature, AttackSentence { bonus, reach, dice, damage, note }) in
        attacks.into_iter().take(MOST_WEAPONS)
    {
        // `(Recharge 5-6)` and its like stay in the notes.
        let name =
            feature.name.split('(').next().unwrap_or("").chars().take(60).collect::<String>();
        entry.original_weapons.push(match bonus {
            Some(bonus) => format!("{bonus:+} to hit, {damage}"),
            None => format!("Saving throw, {damage}"),
        });
        entry.unit.weapons.push(Weapon {
            name: name.trim().into(),
            dice,
            reach,
            area: bonus.is_none(),
            str_included: true,
            score: Some(Modifier::clamped(
                bonus.or(best).map_or(ruling::PLAIN_SCORE, ruling::score),
            )),
            note,
            ..Weapon::default()
        });
    }
}
