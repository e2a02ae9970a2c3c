//! Finding things by the names that people type.

use std::sync::Arc;

use tall_order::campaign::landmarks::landmarks;
use tall_order::campaign::{Campaign, Record, Unit, library};
use tall_order::chart::Everyone;
use tall_order::notation::System;
use tall_order::rules::{ActiveRules, Rule, Sizes};
use tall_order::text::reference::Reference;

fn campaign() -> Campaign {
    let mut campaign = Campaign::with_starters();
    campaign.add_to_library(library::read(include_str!("../../static/library.jsonl")).unwrap());
    campaign
}

fn campaign_with(saved: &[(&str, &str)]) -> Campaign {
    let mut campaign = campaign();
    for (id, (name, notes)) in (library::FIRST_OWN_ID..).zip(saved) {
        let sizes = Sizes::human_length().into();
        let unit = Unit { name: (*name).into(), notes: (*notes).into(), sizes, ..Unit::default() };
        campaign.put(Record::Unit(id, Some(Arc::new(unit))));
    }
    campaign
}

fn names(campaign: &Campaign, text: &str) -> Vec<String> {
    campaign.find(text).iter().map(|(_, unit)| unit.title()).collect()
}

#[test]
fn the_best_match_is_the_one_that_was_meant() {
    let campaign = campaign();
    for (typed, meant) in [
        ("T. rex", "Tyrannosaurus"),
        ("t-rex", "Tyrannosaurus"),
        ("trex", "Tyrannosaurus"),
        ("killer whales", "Orca"),
        ("UFO", "Flying saucer"),
        ("dragons", "Ancient dragon"),
        ("wolves", "Wolf"),
        ("mice", "House mouse"),
        ("rats", "Rat"),
        ("war horse", "Warhorse"),
        ("hillgiant", "Hill giant"),
        ("giant, hill", "Hill giant"),
        ("gobiln", "Goblin"),
        ("wlof", "Wolf"),
        ("tyranosarus", "Tyrannosaurus"),
        ("armoured marine", "Armored marine"),
    ] {
        assert_eq!(names(&campaign, typed).first().map(String::as_str), Some(meant), "{typed}");
    }
}

#[test]
fn tags_and_figures_find_things_of_a_kind() {
    let campaign = campaign();
    assert_eq!(
        names(&campaign, "dragon"),
        ["Ancient dragon", "Fire drake", "Young drake", "Wyvern"]
    );
    assert_eq!(
        names(&campaign, "dinosaur"),
        ["Deinonychus", "Pteranodon", "Tyrannosaurus", "Brontosaurus"]
    );
    assert!(names(&campaign, "spaceship").contains(&"Star cruiser".into()));
    assert_eq!(names(&campaign, "scifi"), names(&campaign, "sci-fi"));
    assert_eq!(names(&campaign, "undead vampire"), ["Vampire"]);
}

#[test]
fn every_unit_and_landmark_is_the_first_match_for_its_own_name() {
    let campaign = campaign();
    let everyone = Everyone::of(&campaign, None);
    for (_, unit) in campaign.library() {
        assert_eq!(names(&campaign, &unit.name)[0], unit.name);
    }
    for landmark in landmarks() {
        assert_eq!(everyone.find(&landmark.name)[0].name, landmark.name);
    }
}

#[test]
fn landmarks_are_found_on_the_chart_in_a_picker_and_in_a_length_field() {
    let campaign = campaign();
    let everyone = Everyone::of(&campaign, None);
    for (typed, meant) in
        [("earth", "Earth"), ("Halley's", "Halley’s Comet"), ("hawaii", "Hawaiʻi Island")]
    {
        assert_eq!(everyone.find(typed)[0].name, meant);
        assert_eq!(campaign.find_to_pick(typed).landmarks[0].name, meant);
        assert_eq!(campaign.length_of(typed).unwrap().0, meant);
    }
    assert_eq!(campaign.find_to_pick("blue whale").landmarks, []);
}

#[test]
fn nothing_is_found_by_chance() {
    let campaign = campaign_with(&[("Robot 1234", "")]);
    for typed in ["xyzzy", "tall order", "robot 1235", "!", &"long ".repeat(10_000)[1..]] {
        assert_eq!(names(&campaign, typed), [""; 0], "{typed}");
    }
    // A typo is allowed for only where nothing matches as typed.
    assert_eq!(names(&campaign, "boar"), ["Wild boar"]);
}

#[test]
fn the_gms_own_names_and_notes_are_found() {
    let campaign =
        campaign_with(&[("Éowyn", "Lives at the café"), ("???", ""), ("赤い竜", ""), ("Wolf", "")]);
    for (typed, meant) in [("eowyn", "Éowyn"), ("café", "Éowyn"), ("??", "???"), ("竜", "赤い竜")]
    {
        assert_eq!(names(&campaign, typed), [meant]);
    }
    assert!(campaign.is_saved(campaign.find("wolf")[0].0));
    assert_eq!(campaign.search("wolves").count(), 1);
}

#[test]
fn a_count_is_told_from_a_name() {
    let campaign = campaign_with(&[("Robot X9", "")]);
    for (typed, meant, count) in [
        ("6 wolves", "Wolf", Some(6)),
        ("goblin x3", "Goblin", Some(3)),
        ("robot x9", "Robot X9", None),
    ] {
        let found = campaign.find_to_pick(typed);
        assert_eq!(campaign.unit(found.units[0]).unwrap().name, meant);
        assert_eq!(found.count, count);
    }
}

#[test]
fn a_name_that_no_unit_has_is_offered_for_a_new_one() {
    let campaign = campaign_with(&[("Miranda", "")]);
    for (typed, unused, count) in [
        (" Zorblax x4 ", Some("Zorblax"), Some(4)),
        ("Mira", Some("Mira"), None),
        ("MIRANDA", None, None),
        ("goblin x3", None, Some(3)),
        ("  ", None, None),
    ] {
        let found = campaign.find_to_pick(typed);
        assert_eq!((found.unused_name.as_deref(), found.count), (unused, count), "{typed}");
    }
}

#[test]
fn a_rule_is_found_by_a_word_that_only_its_table_has() {
    assert!(!Rule::Scales.text().contains("Provincial"));
    let reference = Reference::new(&ActiveRules::default(), System::Metric);
    assert!(reference.find("provincial").contains(&Rule::Scales));
    assert_eq!(reference.find("xyzzy"), []);
}
