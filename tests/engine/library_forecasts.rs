//! The library, played out: its ready encounters, and how its monsters rank.

use tall_order::campaign::{Campaign, Encounter as Prepared, library};
use tall_order::forecast::{Aims, Effort, Scenario, Simulation, Tally};
use tall_order::{Encounter, RuleSet, Units, Verdict};

use crate::support::Table;

fn forecast(encounter: &Prepared) -> Tally {
    let mut campaign = Campaign::with_starters();
    campaign.add_to_library(library::read(include_str!("../../static/library.jsonl")).unwrap());
    let scenario = Scenario::of_ready(encounter, &campaign, &Table::default().active_rules());
    let fight = scenario.fight_state().unwrap();
    Simulation::new(&fight, Aims::default(), Effort::FULL).unwrap().finish()
}

#[test]
fn each_ready_encounter_has_its_verdict_and_lasts_a_few_rounds() {
    let expected = [
        ("Drake’s bridge", Verdict::Hard, 3.0..5.0),
        ("Rats in the cellar", Verdict::Fair, 3.0..5.0),
        ("The giant’s toll", Verdict::Hard, 3.0..5.0),
        ("Kraken strait", Verdict::Hard, 3.0..5.0),
        ("Saucer blockade", Verdict::Hard, 3.0..5.0),
    ];
    let ready = library::ready_encounters();
    assert_eq!(ready.len(), expected.len());
    assert_eq!(ready[0], library::sample_encounter());
    for (encounter, (name, verdict, rounds)) in ready.iter().zip(expected) {
        let forecast = forecast(encounter);
        assert_eq!((encounter.name.as_str(), forecast.verdict()), (name, verdict));
        assert!(rounds.contains(&forecast.mean_rounds()), "{name}: {}", forecast.mean_rounds());
    }
}

#[test]
fn each_rung_of_a_ladder_is_harder_on_four_heroes_than_the_last() {
    let units = Units::library();
    let unit = |name| units.find(name).expect(name);
    let mut heroes = Encounter::new(RuleSet::default());
    for hero in ["Knight", "Wizard", "Elf ranger", "Dwarf warrior"] {
        heroes = heroes.party(&unit(hero), 1);
    }
    let ladder = ["Ogre", "Troll", "Stone golem", "Hill giant", "Storm giant"];
    let danger = ladder.map(|foe| {
        let forecast = heroes.clone().foes(&unit(foe), 1).forecast().unwrap();
        forecast.fall() + 1.0 - forecast.win()
    });
    assert!(danger.is_sorted(), "{danger:?}");
}
