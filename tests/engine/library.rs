//! What ships: the library's units and the landmarks.

use std::collections::BTreeSet;

use serde::Deserialize;
use tall_order::campaign::landmarks::landmarks;
use tall_order::notation::Named;
use tall_order::rules::unit::{Combatant, Unit, WrittenFor};
use tall_order::{Scale, answer};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    id: u64,
    unit: Unit,
}

/// The starters that are built in, then the file that is fetched.
fn entries() -> Vec<Entry> {
    let starters = (1..).zip(include_str!("../../src/campaign/starters.jsonl").lines());
    let starters =
        starters.map(|(id, line)| Entry { id, unit: serde_json::from_str(line).unwrap() });
    let fetched = include_str!("../../static/library.jsonl").lines();
    starters.chain(fetched.map(|line| serde_json::from_str(line).expect(line))).collect()
}

fn units() -> impl Iterator<Item = Unit> {
    entries().into_iter().map(|entry| entry.unit)
}

fn has_tag(unit: &Unit, tag: &str) -> bool {
    unit.tags.iter().any(|each| each == tag)
}

fn result(link: &str, name: &str) -> f64 {
    answer(link).result(name).expect(link).parse().unwrap()
}

/// Saved fights refer to these ids. A new unit takes a new id, and a new line in the list.
#[test]
fn an_id_keeps_its_name() {
    let line = |entry: &Entry| format!("{} {}", entry.id, entry.unit.name);
    let listed: Vec<&str> = include_str!("../cases/library-ids.txt").lines().collect();
    assert_eq!(entries().iter().map(line).collect::<Vec<_>>(), listed);
    assert!(entries().windows(2).all(|pair| pair[0].id < pair[1].id));
    assert_eq!(units().map(|unit| unit.name).collect::<BTreeSet<_>>().len(), listed.len());
}

/// A saved fighter has only its wounds, and its weapon's place in the list.
#[test]
fn a_released_unit_keeps_its_health_and_the_order_of_its_weapons() {
    let entries = entries();
    for line in include_str!("../cases/library-released.txt").lines() {
        let parts: Vec<&str> = line.split('|').collect();
        let id: u64 = line.split(' ').next().unwrap().parse().unwrap();
        let unit = &entries.iter().find(|entry| entry.id == id).expect(line).unit;
        let (name, bp, discipline) = (&unit.name, unit.body_points(), unit.discipline());
        let scale = Combatant::saved(unit).bp_magnitude() as u8;
        let health = format!("{id} {name}: {bp} BP on scale {scale}, {discipline} Discipline");
        assert_eq!(health, parts[0]);
        let weapons = Vec::from_iter(unit.weapons.iter().map(|weapon| weapon.name.as_str()));
        assert!(weapons.starts_with(&Vec::from_iter(parts[1].split(','))), "{line}");
        let covenant = unit.covenant_weapons();
        let weapons = Vec::from_iter(covenant.iter().map(|weapon| weapon.name.as_str()));
        assert!(weapons.starts_with(&Vec::from_iter(parts[2].split(','))), "{line}");
    }
}

/// The house table's 8 would have a treant outrun a horse five times over.
#[test]
fn a_unit_off_the_medium_scale_has_its_own_mov() {
    for unit in units().filter(|unit| unit.size().scale() != Scale::Medium) {
        assert!(unit.mov.is_some(), "{}", unit.name);
    }
}

#[test]
fn every_entry_is_complete() {
    assert!(units().count() >= 100);
    for unit in units() {
        let name = &unit.name;
        assert!(unit.sizes.length.is_some() && unit.figure.is_some(), "{name}");
        assert!(!unit.tags.is_empty() && !unit.weapons.is_empty(), "{name}");
        assert!(unit.log.is_some() && unit.wil.is_some(), "{name}");
        assert!(unit.notes.contains("by Tall Order") && !unit.needs_stat_scale(), "{name}");
        assert_eq!(unit.stat_scale(), WrittenFor::Own, "{name}");
        assert_eq!(unit.swarm, has_tag(&unit, "swarm"), "{name}");
    }
}

#[test]
fn it_has_every_kind_of_thing_and_reaches_every_scale() {
    for tag in ["people", "animal", "monster", "swarm", "robot", "vehicle", "starship", "gear"] {
        assert!(units().filter(|unit| has_tag(unit, tag)).count() >= 5, "{tag}");
    }
    for scale in Scale::ALL {
        let is_on_it = |unit: &Unit| unit.sizes.scale().unwrap().scale() == *scale;
        assert!(units().filter(is_on_it).count() >= 2, "{scale}");
        assert!(landmarks().into_iter().filter(is_on_it).count() >= 3, "{scale}");
    }
}

#[test]
fn covenants_species_have_their_printed_sizes() {
    let printed =
        [("Aco", 3), ("Valka male", 4), ("Valka female", 5), ("Human", 5), ("Valka Matriarch", 6)];
    for (name, size) in printed {
        let unit = units().find(|unit| unit.name == name).unwrap();
        assert_eq!(unit.sizes.covenant().get(), size, "{name}");
    }
}

#[test]
fn strength_is_what_the_size_could_roll() {
    let outside = units().filter(|unit| {
        let subsize = i32::from(unit.sizes.scale().unwrap().subsize());
        !(11 * subsize..=20 * subsize).contains(&unit.strength.unwrap().get())
    });
    // The wizard keeps its released STR, which is 2 under a human's least.
    assert_eq!(outside.map(|unit| unit.name).collect::<Vec<_>>(), ["Wizard"]);
}

/// Against its own twin, a unit's first weapon can hit, and takes a few hits to win.
#[test]
fn twins_have_a_real_fight_under_every_rule_set() {
    let mut dull = Vec::new();
    for unit in units().filter(|unit| !has_tag(unit, "gear")) {
        let meters = unit.sizes.length().meters();
        let sizes = format!("a.len={meters}m&d.len={meters}m");
        let (weapon, bp) = (&unit.weapons[0], unit.body_points().approximate());
        let magnitude = weapon.magnitude.map(|scale| format!("&mag={scale}")).unwrap_or_default();
        for rules in ["scale", "multiplier"] {
            let link = format!(
                "#/attack?rules={rules}&{sizes}&dmg={}&kind={}&a.str={}&d.armor={}&score={}{magnitude}",
                weapon.dice,
                weapon.reach,
                unit.strength.unwrap(),
                unit.armor,
                unit.attack_score(),
            );
            let (hits, chance) = (bp / result(&link, "mean"), result(&link, "hit"));
            if !(1.0..=12.0).contains(&hits) || chance < 0.3 {
                dull.push(format!("{}, {rules}: {hits:.1} hits at {chance}", unit.name));
            }
        }
        let (damage, armor) = (unit.covenant_weapons()[0].damage, unit.covenant_armor);
        let link = format!("#/attack?rules=covenant&{sizes}&dmg={damage}&d.armor={armor}");
        let hits = f64::from(unit.discipline().get()) / result(&link, "damage");
        if hits > 20.0 {
            dull.push(format!("{}, Covenant: {hits:.1} hits", unit.name));
        }
    }
    // The galleon keeps its released broadside, whose smaller magnitude multipliers do not know.
    assert_eq!(dull, ["Galleon, multiplier: 0.5 hits at 0.56"]);
}

#[test]
fn the_landmarks_rise_and_agree_with_the_library() {
    let landmarks = landmarks();
    let meters = |unit: &Unit| unit.sizes.length().meters();
    assert_eq!(landmarks.len(), 56);
    assert!(landmarks.windows(2).all(|pair| meters(&pair[0]) <= meters(&pair[1])));
    for unit in units() {
        for landmark in landmarks.iter().filter(|landmark| landmark.name == unit.name) {
            assert_eq!((meters(landmark), landmark.figure), (meters(&unit), unit.figure));
        }
    }
}
