//! `#/forecast` links: reading their sides, and sharing them.

use tall_order::answer;
use tall_order::campaign::{Campaign, Encounter, Member, Side};
use tall_order::forecast::Scenario;
use tall_order::formats::link::{Link, forecast, read_rules};
use tall_order::rules::RuleSet;
use tall_order::text::roll_call;

use crate::support::{GIANT, KNIGHT, Table, unit};

fn read(link: &str, campaign: &Campaign) -> Scenario {
    let params = Link::parse(link).params;
    let (scenario, errors) = forecast::read(&params, campaign, &read_rules(&params).0);
    assert_eq!(errors, []);
    scenario
}

fn cast(scenario: &Scenario) -> String {
    let names = roll_call(&scenario.encounter.members, |id| Some(scenario.unit(id)?.title()));
    names.replace('\u{a0}', " ")
}

#[test]
fn a_mistake_is_an_error_at_its_parameter_and_hides_the_results() {
    for (query, parameter) in [
        ("party=Knight&foes=Gobbo", "foes"),
        ("party=Nobody x2&foes=Goblin", "party"),
        ("party=Knight&foes=Goblin x0", "foes"),
        ("party=Knight&foes=Goblin x100", "foes"),
        ("party=Knight&foes=Goblin x99999999999999999999999", "foes"),
        ("party=Knight&foes=Goblin&foes.aim=wild", "foes.aim"),
        ("party=Knight&foes=Goblin&add=e30", "add"),
        ("party=Knight&foes=Goblin&sure=maybe", "sure"),
    ] {
        let answer = answer(&format!("#/forecast?{query}"));
        let at_fault: Vec<&str> = answer.errors().map(|(name, _)| name).collect();
        assert_eq!(at_fault, [parameter], "{query}");
        assert_eq!(answer.results().count(), 0);
    }
}

#[test]
fn own_units_come_first_and_a_name_may_hold_a_comma_or_an_x() {
    let mut table = Table::default();
    table.history.campaign = Campaign::with_starters();
    let named = |name: &str| unit(&GIANT.replace("Giant", name));
    table.act(|change| {
        change.add_units(&[named("Goblin"), named("Dragon, red"), named("Robot X9")])
    });
    let scenario =
        read("#/forecast?party=knight&foes=goblin x2, Dragon, red x3,Robot X9,", table.campaign());
    assert_eq!(cast(&scenario), "Knight, Goblin ×2, Dragon, red ×3, Robot X9");
    assert!(table.campaign().is_saved(scenario.encounter.members[1].unit));
}

#[test]
fn a_shared_forecast_carries_the_party_its_rules_and_any_unit_but_the_librarys() {
    let mut table = Table { rules: RuleSet::Multiplier, ..Table::default() };
    table.history.campaign = Campaign::with_starters();
    table.enlist(KNIGHT, 2);
    let mut encounter = Encounter::default();
    let namesake = table.act(|change| change.add_units(&[unit(&GIANT.replace("Giant", "Goblin"))]));
    let from_library = Campaign::with_starters().unit_named("Goblin").unwrap();
    encounter.add(Member { unit: from_library, count: 4, side: Side::Foes });
    encounter.add(Member { unit: namesake, count: 1, side: Side::Foes });
    let sent = Scenario::of_encounter(&encounter, table.campaign(), &table.active_rules());

    let link = forecast::shared(&sent, table.campaign()).to_string();
    let received = read(&link, &Campaign::with_starters());
    assert_eq!(received.rules, RuleSet::Multiplier);
    assert_eq!(cast(&received), "Knight ×2, Goblin ×4, Goblin (2)");
    assert_eq!(received.encounter.members[1].unit, from_library);
    let left = |scenario: &Scenario| {
        let fight = scenario.fight_state().unwrap();
        (0..7).map(|fighter| fight.left(fighter)).collect::<Vec<_>>()
    };
    assert_eq!(left(&received), left(&sent));
}
