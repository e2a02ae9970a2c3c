//! 5e creatures as data: the JSON of 5e-bits, Open5e and Improved Initiative, and the YAML of
//! Obsidian's Fantasy Statblocks. They differ mostly in what they call each field.

use serde_json::{Map, Value};

use super::creature::{Ability, Creature, Detail, Feature, Section};
use super::data_text::{bonuses, challenge, key_of, listed, name_of, speeds, text, usage};
use super::lines::leading_number;
use crate::notation::{Named, is_among};

/// Each is written in lower case, with its letters alone.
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
const SECTIONS: [(Section, &str); 9] = [
    (Section::Traits, "traits specialabilities"),
    (Section::Traits, "spells"),
    (Section::Actions, "actions"),
    (Section::BonusActions, "bonusactions"),
    (Section::Reactions, "reactions"),
    (Section::Legendary, "legendarydesc legendarydescription"),
    (Section::Legendary, "legendaryactions"),
    (Section::Mythic, "mythicactions"),
    (Section::Lair, "lairactions"),
];
/// Addresses, and figures that only repeat others.
const BOOKKEEPING: &str = "index slug key id url image imageurl imgmain illustration layout \
    updatedat version lastupdatems path player vconvertedpath document documentslug documenturl \
    documentlicenseurl crossreferences creaturesets modifiers savingthrowsall skillbonusesall \
    speedall normalsightrange initiativemodifier initiativeadvantage perception spelllist";

/// An object's fields, which are taken out as they are used so that the rest can be kept.
struct Fields<'a>(Vec<(String, &'a str, &'a Value)>);

impl<'a> Fields<'a> {
    fn new(object: &'a Map<String, Value>) -> Self {
        Self(object.iter().map(|(name, value)| (key_of(name), name.as_str(), value)).collect())
    }

    /// Takes all the fields with these keys, and gives the first that is not null.
    fn take(&mut self, keys: &str) -> &'a Value {
        let mut found = &Value::Null;
        for key in keys.split(' ') {
            if let Some(place) = self.0.iter().position(|(each, ..)| each == key) {
                let value = self.0.remove(place).2;
                found = if found.is_null() { value } else { found };
            }
        }
        found
    }

    /// Puts the fields of an inner object among these.
    fn unfold(&mut self, keys: &str) {
        let inner = self.take(keys).as_object();
        self.0.extend(inner.into_iter().flat_map(|inner| Self::new(inner).0));
    }
}

fn is_creature(value: &Value) -> bool {
    let mut keys = value.as_object().into_iter().flat_map(Map::keys);
    keys.any(|key| is_among(&key_of(key), "hitpoints hp armorclass ac"))
}

/// The entries of a file, which may be one creature, a list, or an object that holds either.
pub fn records(data: &Value) -> Vec<&Value> {
    match data {
        _ if is_creature(data) => vec![data],
        Value::Array(items)
            if items.iter().any(|item| is_creature(item) || item["name"].is_string()) =>
        {
            items.iter().collect()
        }
        Value::Object(fields) => fields.values().flat_map(records).collect(),
        _ => Vec::new(),
    }
}

pub fn read_yaml(yaml: &str) -> Result<Creature, String> {
    // Some tools write `!!int "68"`, and every figure is read from its text anyway.
    match serde_saphyr::from_str::<Value>(&yaml.replace("!!int ", "").replace('\u{a0}', " ")) {
        Ok(record) => Ok(read(&record)),
        Err(error) => Err(match error.location() {
            Some(place) => format!("Its YAML is broken on its line {}.", place.line()),
            None => "Its YAML is broken.".into(),
        }),
    }
}

pub fn read(record: &Value) -> Creature {
    let Some(mut fields) = record.as_object().map(Fields::new) else { return Creature::default() };
    ["abilityscores abilities", "resistancesandimmunities"]
        .into_iter()
        .for_each(|keys| fields.unfold(keys));
    let name = text(fields.take("name monster creature"));
    let mut creature = Creature { name, kind: read_kind(&mut fields), ..Creature::default() };
    let in_order = fields.take("stats");
    for ability in Ability::ALL {
        let by_name = fields.take(&format!("{} {}", key_of(ability.spelled()), ability.key()));
        let score = if by_name.is_null() { &in_order[*ability as usize] } else { by_name };
        creature.abilities[*ability as usize] = leading_number(&text(score));
    }
    read_details(&mut fields, &mut creature);
    for (section, keys) in SECTIONS {
        let value = fields.take(keys);
        let items = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
        let features = items.iter().map(|item| read_feature(item, section));
        creature.features.extend(features.filter(|feature| !feature.text.is_empty()));
    }
    for (key, name, value) in fields.0 {
        let value = text(value);
        if !value.is_empty() && !is_among(&key, BOOKKEEPING) && !key.ends_with("display") {
            creature.extras.push(format!("{}: {value}", name_of(name)));
        }
    }
    creature
}

fn bracketed(text: &str, aside: &str) -> String {
    match aside.trim_start_matches('(').trim_end_matches(')') {
        "" => text.into(),
        _ if aside.starts_with('(') => format!("{text} {aside}"),
        _ => format!("{text} ({aside})"),
    }
}

fn read_kind(fields: &mut Fields) -> String {
    let [size, kind, subtype, alignment] =
        ["size", "type", "subtype", "alignment"].map(|key| text(fields.take(key)));
    listed([bracketed(format!("{size} {kind}").trim(), &subtype), alignment])
}

/// A figure and its aside, from `11`, `{"Value": 11, "Notes": "(hide)"}` or a list of those.
fn figure(value: &Value) -> String {
    let first = value.get(0).unwrap_or(value);
    let Some(mut fields) = first.as_object().map(Fields::new) else { return text(first) };
    let aside = listed([text(fields.take("notes desc")), text(fields.take("armor"))]);
    let is_natural = fields.take("type") == "natural";
    bracketed(
        &text(fields.take("value")),
        if is_natural && aside.is_empty() { "natural armor" } else { &aside },
    )
}

fn read_details(fields: &mut Fields, creature: &mut Creature) {
    for (detail, keys, aside) in [
        (Detail::ArmorClass, "armorclass ac", "armordesc armordetail acclass"),
        (Detail::HitPoints, "hitpoints hp", "hitpointsroll hitdice"),
    ] {
        let (figure, aside) = (figure(fields.take(keys)), text(fields.take(aside)));
        if !figure.is_empty() {
            creature
                .details
                .insert(detail, bracketed(&figure, &aside).replace(" + ", "+").replace('+', " + "));
        }
    }
    for (detail, keys) in DETAILS {
        let text = match (detail, fields.take(keys)) {
            (Detail::Speed, Value::Object(ways)) => speeds(ways),
            (Detail::Saves | Detail::Skills, value) => bonuses(value),
            (Detail::Challenge, rating) => challenge(rating),
            (_, value) => text(value),
        };
        creature.details.insert(detail, text);
    }
    let mut add = |detail, more: String| {
        let text = creature.details.entry(detail).or_default();
        *text = listed([std::mem::take(text), more]);
    };
    for ability in Ability::ALL {
        let save = fields.take(&format!("{}save", key_of(ability.spelled()))).as_i64();
        add(
            Detail::Saves,
            save.map(|save| format!("{} {save:+}", &ability.spelled()[..3])).unwrap_or_default(),
        );
    }
    for each in fields.take("proficiencies").as_array().into_iter().flatten() {
        let (name, bonus) = (text(&each["proficiency"]), text(&each["value"]).parse().unwrap_or(0));
        match name.split_once(": ") {
            Some(("Skill", skill)) => add(Detail::Skills, format!("{skill} {bonus:+}")),
            Some((_, ability)) => {
                add(Detail::Saves, format!("{} {bonus:+}", name_of(&ability.to_lowercase())))
            }
            None => {}
        }
    }
}

fn read_feature(item: &Value, section: Section) -> Feature {
    let Some(mut fields) = item.as_object().map(Fields::new) else {
        return Feature { section, name: String::new(), text: text(item) };
    };
    let (name, said) = (text(fields.take("name")), fields.take("desc content description text"));
    // Open5e's second version keeps every kind of action in one list.
    let section = match fields.take("actiontype").as_str() {
        Some("BONUS_ACTION") => Section::BonusActions,
        Some("REACTION") => Section::Reactions,
        Some("LEGENDARY_ACTION") => Section::Legendary,
        _ => section,
    };
    let usage = usage(fields.take("usage usagelimits"));
    let name = bracketed(
        name.trim_end_matches([',', '.']),
        if name.contains(&usage) { "" } else { &usage },
    );
    Feature {
        section,
        text: text(if said.is_null() && name.is_empty() { item } else { said }),
        name,
    }
}
