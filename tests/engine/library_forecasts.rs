//! The library, played out: its ready encounters, and how its monsters rank.

use tall_order::campaign::{Campaign, Encounter as Prepared, Side, library};
use tall_order::{Encounter, Forecast, RuleSet, Units, Verdict};

fn forecast(prepared: &Prepared) -> Forecast {
    let mut campaign = Campaign::with_starters();
    campaign.add_to_library(library::read(include_str!("../../static/library.jsonl")).unwrap());
    let units = Units::library();
    let mut encounter = Encounter::new(RuleSet::default());
    for member in &prepared.members {
        let unit = units.find(&campaign.unit(member.unit).unwrap().name).unwrap();
        encounter = match member.side {
            Side::Party => encounter.party(&unit, member.count),
            _ => encounter.foes(&unit, member.count),
        };
    }
    encounter.forecast().unwrap()
}

#[test]
fn each_ready_encounter_has_its_verdict_and_lasts_a_few_rounds() {
    let expected = [
        ("Drake’s bridge", Verdict::Hard, 3.0..5.0),
        ("Rats in the cellar", Verdict::Fair, 3.0..5.0),
        ("The giant’s toll", Verdict::Hard, 3.0..5.0),
        ("Kraken strait", Verdict::Hard, 3.0..5.0),
        ("Saucer blockade", Verdict::Fair, 3.0..5.0),
    ];
    let ready = library::ready_encounters();
    assert_eq!(ready.len(), expected.len());
    assert_eq!(ready[0], library::sample_encounter());
    for (encounter, (name, verdict, rounds)) in ready.iter().zip(expected) {
        let forecast = forecast(encounter);
        assert_eq!((encounter.name.as_str(), forecast.verdict()), (name, verdict));
        assert!(rounds.contains(&forecast.rounds()), "{name}: {}", forecast.rounds());
    }
}
