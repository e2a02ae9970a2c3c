//! Units, fighters, encounters and undo.

use tall_order::campaign::{Campaign, Encounter, History, Id, Member, Record, Refusal, Reversal};
use tall_order::campaign::{Side, Unit, UnitField, UnitPart, library, split_count};
use tall_order::rules::Sizes;
use tall_order::text::undo_name;

use crate::support::{BOOK_DRAGON, GIANT, KNIGHT, Table, unit};

fn hurt(table: &mut Table, id: Id, amount: &str) {
    table.act(|change| change.hurt(id, amount.parse().unwrap()));
}

fn step(table: &mut Table, id: Id, up: bool) {
    let sizes = table.rules.stepped(&table.campaign().combatant(id).unwrap().sizes(), up);
    table.act(|change| change.resize(id, sizes));
}

#[test]
fn undo_and_redo_are_named_and_deep() {
    let mut table = Table::default();
    let (id, start) = (table.enlist(GIANT, 1)[0], table.campaign().clone());
    (0..60).for_each(|_| hurt(&mut table, id, "0.25"));
    let end = table.campaign().clone();
    let name = undo_name(table.history.peek(Reversal::Undo).unwrap());
    assert_eq!((&*name, &*table.health(id)), ("0.25 Giant damage to Giant", "9 Giant BP"));
    (0..60).for_each(|_| drop(table.history.reverse(Reversal::Undo)));
    assert_eq!(*table.campaign(), start);
    while table.history.reverse(Reversal::Redo).is_some() {}
    assert_eq!(*table.campaign(), end);
}

#[test]
fn undo_leaves_the_whole_of_a_step_that_another_tab_has_built_on() {
    let mut table = Table::default();
    let id = table.enlist(GIANT, 1)[0];
    hurt(&mut table, id, "5");
    let mut theirs = table.campaign().fighter(id).unwrap().clone();
    theirs.state.wounds = "9".parse().unwrap();
    table.history.campaign.put(Record::Fighter(id, Some(theirs.into())));
    let before = table.campaign().clone();
    assert_eq!(table.history.reverse(Reversal::Undo), Some(Err(Refusal::ChangedElsewhere)));
    assert_eq!(*table.campaign(), before);
}

#[test]
fn copies_are_numbered_and_limited() {
    let mut table = Table::default();
    let (giants, before) = (table.enlist(GIANT, 2), table.campaign().clone());
    let names: Vec<_> = giants.iter().map(|id| before.combatant(*id).unwrap().name()).collect();
    assert_eq!(names, ["Giant 1", "Giant 2"]);
    let more =
        Member { unit: before.fighter(giants[0]).unwrap().unit, count: 99, side: Side::Foes };
    assert_eq!(table.try_to(|change| change.add_fighters(more)), Err(Refusal::TooManyFighters));
    assert_eq!(*table.campaign(), before);
}

#[test]
fn a_count_is_read_beside_a_name_but_not_out_of_one() {
    let is_name = |text: &str| "Robot X9".contains(text);
    let split =
        ["Goblin x6", "6 goblins", "Robot X9", "Robot X9 x2"].map(|it| split_count(it, is_name));
    assert_eq!(
        split,
        [("Goblin", Some(6)), ("goblin", Some(6)), ("Robot X9", None), ("Robot X9", Some(2))]
    );
}

#[test]
fn each_copy_can_have_its_own_bp() {
    let mut table = Table::default();
    let giants = table.enlist(GIANT, 2);
    table.act(|change| change.set_health(giants[1], "40".parse().unwrap()));
    hurt(&mut table, giants[1], "0.5");
    assert_eq!(
        [table.health(giants[0]), table.health(giants[1])],
        ["24 Giant BP", "39.5 Giant BP"]
    );
}

#[test]
fn the_log_has_the_healing_that_was_done() {
    let mut table = Table::default();
    let id = table.enlist(GIANT, 1)[0];
    hurt(&mut table, id, "5");
    table.act(|change| change.heal(id, "50".parse().unwrap()));
    assert_eq!(table.last_logged(), "5 Giant healing to Giant. Giant: 24 Giant BP.");
}

#[test]
fn a_book_dragon_that_grows_moves_its_magnitudes_with_it() {
    let mut table = Table::default();
    let id = table.enlist(BOOK_DRAGON, 1)[0];
    let bite = |table: &Table| {
        let dragon = table.campaign().combatant(id).unwrap();
        dragon.magnitude_of(&dragon.unit.weapons[0]).name()
    };
    assert_eq!((bite(&table), &*table.health(id)), ("Medium", "240 BP"));
    step(&mut table, id, true);
    assert_eq!((bite(&table), &*table.health(id)), ("Giant", "240 Giant BP"));
}

#[test]
fn shrinking_back_ends_the_change() {
    let mut table = Table::default();
    let id = table.enlist(KNIGHT, 1)[0];
    step(&mut table, id, true);
    step(&mut table, id, false);
    let sizes: Sizes = table.campaign().combatant(id).unwrap().sizes();
    assert_eq!(sizes, unit(KNIGHT).sizes);
}

#[test]
fn the_party_carries_its_wounds_whether_or_not_they_are_heroes() {
    let mut table = Table::default();
    let (knight, giants) = (table.enlist(KNIGHT, 1)[0], table.enlist(GIANT, 2));
    table.act(|change| change.change_side(&giants[1..], Side::Party));
    [knight, giants[1]].into_iter().for_each(|id| hurt(&mut table, id, "4"));
    step(&mut table, knight, true);
    assert_eq!(table.health(knight), "26 Giant BP");
    table.act(|change| change.end_fight());
    assert!(!table.campaign().is_fighting());
    assert_eq!(table.order(), ["Knight", "Giant"]);
    assert_eq!([table.health(knight), table.health(giants[1])], ["26 BP", "20 Giant BP"]);
    table.act(|change| change.rest_party());
    assert_eq!(table.health(knight), "30 BP");
}

#[test]
fn an_encounter_is_prepared_beside_the_fight_and_can_join_it() {
    let mut table = Table::default();
    table.enlist(KNIGHT, 1);
    table.enlist(GIANT, 1);
    let (order, dragon) = (table.order(), table.act(|it| it.add_units(&[unit(BOOK_DRAGON)])));
    let lair = Encounter::new("Lair", vec![Member { unit: dragon, count: 2, side: Side::Foes }]);
    let id = table.act(|change| change.add_encounter(lair.clone()));
    assert_eq!(table.order(), order);
    table.act(|change| change.reinforce(&lair));
    assert_eq!(table.order(), ["Knight", "Giant", "Dragon ×2"]);
    table.act(|change| change.start_fight(&lair));
    assert_eq!(
        (table.order(), &*table.campaign().fight().name),
        (vec!["Knight".into(), "Dragon ×2".into()], "Lair")
    );
    table.act(|change| change.delete_unit(dragon));
    assert_eq!(table.campaign().encounter(id).unwrap().members, []);
}

#[test]
fn an_encounter_adds_the_allies_that_the_party_lacks() {
    let mut table = Table::default();
    let knight = table.enlist(KNIGHT, 1)[0];
    let unit = table.campaign().fighter(knight).unwrap().unit;
    let escort = Encounter::new("Escort", vec![Member { unit, count: 3, side: Side::Party }]);
    for _ in 0..2 {
        table.act(|change| change.start_fight(&escort));
        assert_eq!(table.campaign().fighters().len(), 3);
    }
}

#[test]
fn the_sample_fight_is_no_ones_own_and_leaves_only_its_log() {
    let mut table = Table { history: History::new(Campaign::with_starters()), ..Table::default() };
    table.act(|change| change.start_sample());
    assert_eq!(table.campaign().fighters().len(), library::sample_encounter().headcount());
    assert!(table.campaign().is_fighting() && !table.campaign().has_own_fight());
    table.act(|change| change.end_fight());
    let mut left = table.campaign().clone();
    let log = Vec::from_iter(table.campaign().log().map(|(_, line)| line));
    assert_eq!(log, ["A fight begins: Drake’s bridge.", "The fight is over: Drake’s bridge."]);
    table.campaign().log().for_each(|(id, _)| left.put(Record::Log(id, None)));
    assert_eq!(left, Campaign::with_starters());
}

#[test]
fn typing_that_is_rolled_back_leaves_a_library_unit_unsaved() {
    let mut table = Table { history: History::new(Campaign::with_starters()), ..Table::default() };
    for strength in ["6", "64"] {
        let mut knight = Unit::clone(table.campaign().unit(library::KNIGHT).unwrap());
        UnitField::Strength.set(&mut knight, strength).unwrap();
        let part = UnitPart::Field(UnitField::Strength);
        table.act(|change| change.typed().edit_unit(library::KNIGHT, part, knight.clone()));
        assert_eq!(table.campaign().is_saved(library::KNIGHT), strength == "6");
    }
    assert_eq!(table.history.peek(Reversal::Undo), None);
}

#[test]
fn units_follow_a_drive_that_is_renamed() {
    use tall_order::campaign::HouseChange;
    use tall_order::rules::house::{Column, RowTable};
    let mut table = Table::default();
    let walker = unit(r#"{"name":"Walker","sizes":{"scale":"3.3"},"drive":"Legs"}"#);
    let id = table.act(|change| change.add_units(std::slice::from_ref(&walker)));
    let mut house = (**table.campaign().house()).clone();
    house.drives[0].name = "Stilts".into();
    let cell = HouseChange::Cell(RowTable::Drives, 0, Column::Name);
    table.act(|change| change.set_house(cell, house.clone()));
    assert_eq!(table.campaign().unit(id).unwrap().drive, "Stilts");
}
