//! The figures: their outlines, their proportions, their weights and the names that suggest them.

use std::collections::{BTreeMap, BTreeSet};

use tall_order::fight::{Entrant, FightState, Side};
use tall_order::notation::Named;
use tall_order::rules::unit::{Figure, Measured, Unit, Weapon};

use crate::support::Table;

/// Each released key, then the name that spelled it out if that was another word.
const RELEASED: &str = "person,child=Small person,walker=Giant,wanderer,soldier,fencer,brute,ghost,\
    robot,alien,dragon,horse,dog,cat,rat,rabbit,elephant,hippo,bird,bat,snake,turtle,frog,fish,\
    shark,dolphin,jellyfish,spider,bug,bee,snail,tree,car,truck,tank,sailboat=Sailing ship,ship,\
    submarine,plane,helicopter,rocket,shuttle=Starship,saucer,station=Space station,house,castle,\
    tower,skyscraper,bridge,city,mountain,volcano,island,land,meteor,moon,globe,planet";

#[test]
fn every_figure_has_an_outline_and_every_outline_a_figure() {
    let art: BTreeMap<String, serde_json::Value> =
        serde_json::from_str(include_str!("../../scripts/figures/art.json")).unwrap();
    let keys: BTreeSet<&str> = Figure::ALL.iter().map(|figure| figure.key()).collect();
    assert_eq!(keys, art.keys().map(String::as_str).collect());
    assert_eq!(keys.len(), Figure::ALL.len());
    assert!(keys.len() >= 70);
}

#[test]
fn released_names_still_give_the_same_figure() {
    assert_eq!(RELEASED.split(',').count(), 58);
    for released in RELEASED.split(',') {
        let (key, spelled) = released.split_once('=').unwrap_or((released, released));
        assert_eq!(key.parse::<Figure>().unwrap().key(), key);
        assert_eq!(spelled.parse::<Figure>().unwrap().key(), key);
    }
    for figure in Figure::ALL {
        assert_eq!(figure.spelled().parse::<Figure>().as_ref(), Ok(figure));
    }
}

#[test]
fn figures_have_the_proportions_of_the_real_thing() {
    assert_eq!(Figure::Car.measured(), Measured::Length);
    assert!((15.0 * Figure::Car.proportions().1 - 5.0).abs() < 0.25);
    assert_eq!(Figure::Person.measured(), Measured::Height);
    assert_eq!(Figure::Person.proportions().1, 1.0);
    // A 747 is 71 m long and 19 m tall.
    assert!((71.0 * Figure::Plane.proportions().1 - 19.0).abs() < 1.0);
}

#[test]
fn weight_follows_the_cube_of_length() {
    let human = Figure::Person.kilograms(1.78);
    assert!((human - 78.0).abs() < 0.01);
    assert!((Figure::Person.kilograms(17.8) / human - 1000.0).abs() < 1e-6);
}

/// Catches a slipped exponent: the box around a figure is lighter than lead, and heavier than fog.
#[test]
fn every_reference_has_a_believable_density() {
    for figure in Figure::ALL.iter().filter(|figure| **figure != Figure::Star) {
        let (width, height) = figure.proportions();
        let density = figure.kilograms(1.0) / (width * height * width.min(height));
        assert!((0.05..11_000.0).contains(&density), "{figure}: {density} kg/m³");
    }
}

#[test]
fn a_name_suggests_a_figure() {
    let guesses = [
        ("Ogre", Some(Figure::Brute)),
        ("PIXIE 3", Some(Figure::Fairy)),
        ("Giant rat", Some(Figure::Rat)),
        ("Hill giant", Some(Figure::Walker)),
        ("Swarm of bats", Some(Figure::Swarm)),
        ("Pack of wolves", Some(Figure::Wolf)),
        ("Dragon, ancient (spider form)", Some(Figure::Dragon)),
        ("Skeletons", Some(Figure::Skeleton)),
        ("Catherine", None),
        ("龍 é", None),
        ("", None),
    ];
    for (name, figure) in guesses {
        assert_eq!(Figure::guess(name), figure, "{name}");
    }
}

#[test]
fn a_chosen_figure_wins_over_the_name_and_the_name_over_the_size() {
    let sizes = "40 ft".parse::<tall_order::Length>().unwrap().into();
    let unit = |name: &str, figure| Unit { name: name.into(), figure, sizes, ..Unit::default() };
    assert_eq!(unit("Whale", Some(Figure::Tank)).figure(), Figure::Tank);
    assert_eq!(unit("Whale", None).figure(), Figure::Whale);
    assert_eq!(unit("Smaug", None).figure(), Figure::Dragon);
}

fn hero(name: &str, notes: &str, weapon: &str) -> Unit {
    let weapons = vec![Weapon { name: weapon.into(), ..Weapon::default() }];
    let sizes = "5'8\"".parse::<tall_order::Length>().unwrap().into();
    Unit { name: name.into(), notes: notes.into(), sizes, weapons, hero: true, ..Unit::default() }
}

#[test]
fn a_heros_figure_comes_from_its_name_then_its_notes_then_its_weapons() {
    for (name, notes, weapon, figure) in [
        ("Asha the Wizard", "A thief.", "Longbow", Figure::Mage),
        ("Asha", "Human thief, level 2", "Longbow", Figure::Rogue),
        ("Elf", "", "Longbow", Figure::Archer),
        ("Asha", "Slew a dragon. Hates bandits.", "Old rapier", Figure::Fencer),
        ("Asha", "", "Fists", Figure::Person),
    ] {
        assert_eq!(hero(name, notes, weapon).figure(), figure, "{name}, {notes}, {weapon}");
    }
}

#[test]
fn no_two_in_a_party_look_the_same_unless_chosen_so() {
    let chosen = |name| Unit { figure: Some(Figure::Knight), ..hero(name, "", "Sword") };
    let party = [
        (hero("Ann", "", "Fists"), Figure::Person),
        (hero("Bo", "", "Fists"), Figure::Cleric),
        (hero("Cy", "", "Sword and bow"), Figure::Archer),
        (hero("Di", "", "Dagger"), Figure::Rogue),
        (chosen("Ed"), Figure::Knight),
        (chosen("Flo"), Figure::Knight),
        (hero("Gray wolf", "", "Bite"), Figure::Wolf),
        (hero("Black wolf", "", "Bite"), Figure::Wolf),
    ];
    let mut entrants = Vec::new();
    let mut expected = vec![Figure::Person];
    let foe = Unit { hero: false, ..hero("Zed", "", "Dagger") };
    Entrant::add_group(&mut entrants, Side::Foes, &foe.into(), 1);
    for (unit, figure) in party {
        Entrant::add_group(&mut entrants, Side::Party, &unit.into(), 2);
        expected.extend([figure; 2]);
    }
    let fight = FightState::new(Table::default().active_rules(), entrants);
    assert_eq!(fight.figures(), expected);
}
