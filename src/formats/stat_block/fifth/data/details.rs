//! From a data file's fields to the labeled lines of a printed stat block.

use serde_json::Value;

use super::fields::{Fields, key_of};
use super::wording::{bonuses, bracketed, challenge, listed, name_of, speeds, text};
use crate::formats::stat_block::fifth::creature::{Ability, Creature, Detail};
use crate::notation::Named;

/// The keys of each detail, as [`key_of`] writes them.
const DETAILS: [(Detail, &str); 13] = [
    (Detail::Initiative, "initiativebonus initiative"),
    (Detail::Speed, "speed"),
    (Detail::Saves, "saves savingthrows"),
    (Detail::Skills, "skills skillbonuses skillsaves"),
    (Detail::Vulnerabilities, "damagevulnerabilities"),
    (Detail::Resistances, "damageresistances"),
    (Detail::Immunities, "damageimmunities"),
    (Detail::ConditionImmunities, "conditionimmunities"),
    (Detail::Gear, "gear"),
    (Detail::Senses, "senses"),
    (Detail::Languages, "languages"),
    (Detail::Challenge, "challengerating challenge cr"),
    (Detail::Proficiency, "proficiencybonus"),
];

pub fn read_details(fields: &mut Fields, creature: &mut Creature) {
    // Of several Armor Classes the first is the usual one.
    let classes = fields.take("armorclass ac");
    let class = number_and_aside(classes.get(0).unwrap_or(classes));
    let armor = text(fields.take("armordesc armordetail acclass"));
    add_vital(creature, Detail::ArmorClass, &class, &armor);
    let hit_points = number_and_aside(fields.take("hitpoints hp"));
    let hit_dice = text(fields.take("hitpointsroll hitdice"));
    add_vital(creature, Detail::HitPoints, &hit_points, &hit_dice);

    for (detail, keys) in DETAILS {
        let text = match (detail, fields.take(keys)) {
            (Detail::Speed, Value::Object(ways)) => speeds(ways),
            (Detail::Saves | Detail::Skills, value) => bonuses(value),
            (Detail::Challenge, rating) => challenge(rating),
            (_, value) => text(value),
        };
        add(creature, detail, text);
    }
    // Open5e's first version has a field for each save.
    for ability in Ability::ALL {
        if let Some(save) = fields.take(&format!("{}save", key_of(ability.spelled()))).as_i64() {
            add(creature, Detail::Saves, ability.with_bonus(save));
        }
    }
    // 5e-bits has one list of skills and saves.
    for proficiency in fields.take("proficiencies").as_array().into_iter().flatten() {
        let bonus = proficiency["value"].as_i64().unwrap_or(0);
        match text(&proficiency["proficiency"]).split_once(": ") {
            Some(("Skill", skill)) => add(creature, Detail::Skills, format!("{skill} {bonus:+}")),
            Some((_, ability)) => {
                let ability = name_of(&ability.to_lowercase());
                add(creature, Detail::Saves, format!("{ability} {bonus:+}"));
            }
            None => {}
        }
    }
}

fn add(creature: &mut Creature, detail: Detail, more: String) {
    let text = creature.details.entry(detail).or_default();
    *text = listed([std::mem::take(text), more]);
}

fn add_vital(creature: &mut Creature, detail: Detail, number: &str, aside: &str) {
    if !number.is_empty() {
        let evenly_spaced = bracketed(number, aside).replace(" + ", "+").replace('+', " + ");
        add(creature, detail, evenly_spaced);
    }
}

/// From `11` or `{"Value": 11, "Notes": "(hide)"}`.
fn number_and_aside(value: &Value) -> String {
    let Value::Object(object) = value else { return text(value) };
    let mut fields = Fields::new(object);
    let number = text(fields.take("value"));
    if number.is_empty() {
        return text(value);
    }
    let mut aside = listed([text(fields.take("notes desc")), text(fields.take("armor"))]);
    if aside.is_empty() && fields.take("type") == "natural" {
        aside = "natural armor".into();
    }
    bracketed(&number, &aside)
}
