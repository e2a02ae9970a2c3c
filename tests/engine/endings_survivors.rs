//! A played encounter's survivors, as it is edited, started again and shared.

use tall_order::campaign::{Encounter, HouseChange, Id, Side};
use tall_order::forecast::Scenario;
use tall_order::rules::House;
use tall_order::rules::unit::Withdrawal::{Fled, Surrendered};

use crate::endings::{
    GOBLIN, after_a_retreat, end, foes, hurt, on, prepare, recap, saved, start, withdraw,
};
use crate::support::{GIANT, KNIGHT, Table, unit};

fn with_a_knight() -> Table {
    let mut table = Table::default();
    table.enlist(KNIGHT, 1);
    table
}

/// Of six goblins, four die and two flee hurt.
fn after_a_rout() -> (Table, Id) {
    let mut table = with_a_knight();
    let camp = prepare(&mut table, "Camp", &[(GOBLIN, 6)]);
    let goblins = start(&mut table, camp);
    for (&goblin, amount) in goblins.iter().zip(["10", "10", "10", "10", "3", "4"]) {
        hurt(&mut table, goblin, amount);
    }
    withdraw(&mut table, &goblins, Fled);
    end(&mut table);
    (table, camp)
}

#[test]
fn a_count_is_of_those_who_will_arrive_and_editing_it_keeps_their_wounds() {
    let (mut table, camp) = after_a_rout();
    let mut encounter = saved(&table, camp);
    let member = encounter.members[0];
    assert_eq!(encounter.arriving_count(&member), 2);
    for count in [1, 10, 3] {
        encounter.set_count(member.unit, member.side, count);
        assert_eq!(encounter.arriving_count(&encounter.members[0]), count);
    }
    table.act(|change| change.edit_encounter(camp, &|saved| saved.clone_from(&encounter)));
    start(&mut table, camp);
    assert_eq!(foes(&table), ["Goblin 1 7 BP", "Goblin 2 6 BP", "Goblin 3 10 BP"]);
}

#[test]
fn a_shared_forecast_leaves_out_the_dead() {
    let (table, camp) = after_a_rout();
    let scenario =
        Scenario::of_encounter(&saved(&table, camp), table.campaign(), &table.active_rules());
    let listed = scenario.with_party_listed().encounter.members;
    let counts = Vec::from_iter(listed.iter().map(|member| (member.side, member.count)));
    assert_eq!(counts, [(Side::Party, 1), (Side::Foes, 2)]);
}

#[test]
fn hidden_foes_are_still_hidden_after_a_reset() {
    for (is_hidden, expected) in [(false, 0), (true, 6)] {
        let (mut table, camp) = after_a_rout();
        let goblins = start(&mut table, camp);
        table.act(|change| change.set_hidden(&goblins[..1], is_hidden));
        table.act(|change| change.reset_and_restart());
        let hidden = table.campaign().fighters().filter(|(_, fighter)| fighter.state.hidden);
        assert_eq!(hidden.count(), expected);
    }
}

#[test]
fn foes_who_fell_and_were_removed_are_remembered_and_a_mistake_is_not() {
    for is_prepared in [true, false] {
        let mut table = with_a_knight();
        let goblins = if is_prepared {
            let camp = prepare(&mut table, "Goblin", &[(GOBLIN, 2)]);
            start(&mut table, camp)
        } else {
            table.enlist(GOBLIN, 2)
        };
        let mistake = table.enlist(GIANT, 1);
        for &goblin in &goblins {
            hurt(&mut table, goblin, "10");
        }
        table.act(|change| change.remove_fighters(&mistake));
        table.act(|change| change.remove_fighters(&goblins));
        end(&mut table);
        let kept = table.campaign().played_encounters()[0];
        let lines = ["The party won in round 1.", "Party: Knight unhurt.", "Foes: Goblin ×2 down."];
        assert_eq!(recap(&table, kept), lines);
        let kept = saved(&table, kept);
        assert_eq!((kept.name.as_str(), kept.headcount()), ("Goblin", 2));
    }
}

#[test]
fn a_captive_who_joins_the_party_is_a_survivor_no_longer() {
    let mut table = with_a_knight();
    let camp = prepare(&mut table, "Camp", &[(GOBLIN, 2)]);
    let goblins = start(&mut table, camp);
    withdraw(&mut table, &goblins, Surrendered);
    let goblins = start(&mut table, camp);
    table.act(|change| change.change_side(&goblins[..1], Side::Party));
    end(&mut table);
    assert_eq!((start(&mut table, camp).len(), on(&table, Side::Party).len()), (1, 2));
}

#[test]
fn the_encounter_that_was_started_is_the_one_played_even_with_a_twin_or_a_tried_setting() {
    let mut table = with_a_knight();
    let first = prepare(&mut table, "Camp", &[(GOBLIN, 2)]);
    let mut tried = saved(&table, first);
    let twin = table.act(|change| change.add_encounter(tried.clone()));
    let goblin = start(&mut table, twin)[0];
    hurt(&mut table, goblin, "1");
    end(&mut table);
    assert_eq!(table.campaign().unplayed_encounters(), [first]);

    tried.members[0].unit = table.act(|change| change.add_units(&[unit(GIANT)]));
    tried.members[0].count = 3;
    table.act(|change| change.start_saved_as_tried(first, &tried));
    let giant = on(&table, Side::Foes)[0];
    hurt(&mut table, giant, "24");
    end(&mut table);
    assert_eq!(
        (table.campaign().encounters().len(), table.campaign().played_encounters().len()),
        (2, 2)
    );
    start(&mut table, first);
    assert_eq!(foes(&table), ["Giant 1 24 Giant BP", "Giant 2 24 Giant BP"]);
}

#[test]
fn a_fight_that_names_no_encounter_goes_back_to_its_only_namesake() {
    let mut table = with_a_knight();
    let camp = prepare(&mut table, "Camp", &[(GOBLIN, 2)]);
    let unlinked: Encounter = saved(&table, camp);
    table.act(|change| change.start_fight(&unlinked));
    assert_eq!(table.campaign().fight().encounter, None);
    let goblin = on(&table, Side::Foes)[0];
    hurt(&mut table, goblin, "4");
    end(&mut table);
    assert_eq!(table.campaign().encounters().len(), 1);
    start(&mut table, camp);
    assert_eq!(foes(&table), ["Goblin 1 6 BP", "Goblin 2 10 BP"]);
}

#[test]
fn a_deleted_condition_leaves_survivors_and_the_removed() {
    let (mut table, lair) = after_a_retreat();
    let mut house = House::clone(table.campaign().house());
    let condition = house.conditions.pop().unwrap().id;
    let dragon = start(&mut table, lair)[0];
    table.add_condition(dragon, condition, "");
    let dragon = start(&mut table, lair)[0];
    table.act(|change| change.remove_fighters(&[dragon]));
    let bearers = |table: &Table| {
        let encounter = saved(table, lair);
        let survivor = &encounter.arrivals(&encounter.members[0])[0];
        let removed = &table.campaign().fight().removed[0].state;
        [survivor.has_condition(condition), removed.has_condition(condition)]
    };
    assert_eq!(bearers(&table), [true, true]);
    table.act(|change| change.set_house(HouseChange::Adopted, house.clone()));
    assert_eq!(bearers(&table), [false, false]);
}
