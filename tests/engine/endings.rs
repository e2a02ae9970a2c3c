//! Fleeing, surrendering and sitting out, and what a fight leaves behind.

use tall_order::action::{Action, Incomplete};
use tall_order::campaign::{
    Campaign, Encounter, History, Id, MOST_ENCOUNTERS, Member, Record, Reversal, Side,
};
use tall_order::fight::Outcome;
use tall_order::forecast::Scenario;
use tall_order::formats::backup::{self, Backup};
use tall_order::formats::link::share::SharePayload;
use tall_order::formats::{log, save};
use tall_order::rules::Relation;
use tall_order::rules::unit::Withdrawal::{self, Fled, SittingOut, Surrendered};
use tall_order::stage::last_stage;
use tall_order::text::endings;

use crate::support::{BOOK_DRAGON, GIANT, KNIGHT, Table, unit};

pub const GOBLIN: &str = r#"{"name":"Goblin","sizes":{"length":"3 ft"},"bp":"10"}"#;
const WIZARD: &str = r#"{"name":"Wizard","sizes":{"length":"6 ft"},"bp":"20","hero":true}"#;

pub fn hurt(table: &mut Table, id: Id, amount: &str) {
    table.act(|change| change.hurt(id, amount.parse().unwrap()));
}

pub fn withdraw(table: &mut Table, ids: &[Id], how: Withdrawal) {
    table.act(|change| change.set_withdrawal(ids, Some(how)));
}

pub fn on(table: &Table, side: Side) -> Vec<Id> {
    let fighters = table.campaign().fighters().filter(|(_, fighter)| fighter.side == side);
    fighters.map(|(id, _)| id).collect()
}

pub fn foes(table: &Table) -> Vec<String> {
    let describe = |id| format!("{} {}", table.campaign().name_of(&[id]), table.health(id));
    on(table, Side::Foes).into_iter().map(describe).collect()
}

pub fn saved(table: &Table, id: Id) -> Encounter {
    Encounter::clone(table.campaign().encounter(id).unwrap())
}

pub fn prepare(table: &mut Table, name: &str, foes: &[(&str, usize)]) -> Id {
    let mut members = Vec::new();
    for &(json, count) in foes {
        let unit = table.act(|change| change.add_units(&[unit(json)]));
        members.push(Member { unit, count, side: Side::Foes });
    }
    table.act(|change| change.add_encounter(Encounter::new(name, members.clone())))
}

pub fn start(table: &mut Table, id: Id) -> Vec<Id> {
    table.act(|change| change.start_saved(id));
    on(table, Side::Foes)
}

pub fn end(table: &mut Table) {
    table.act(|change| change.end_fight());
}

pub fn recap(table: &Table, id: Id) -> [String; 3] {
    endings::recap(&saved(table, id).played.unwrap().recap).map(|line| line.replace('\u{a0}', " "))
}

/// The party flees from a hurt dragon and two goblins, one of them hurt. A third is down.
pub fn after_a_retreat() -> (Table, Id) {
    let mut table = Table::default();
    let party = [table.enlist(KNIGHT, 1)[0], table.enlist(WIZARD, 1)[0]];
    let lair = prepare(&mut table, "Lair", &[(BOOK_DRAGON, 1), (GOBLIN, 3)]);
    let foes = start(&mut table, lair);
    for (id, amount) in [(foes[0], "150"), (foes[1], "10"), (foes[3], "4"), (party[1], "20")] {
        hurt(&mut table, id, amount);
    }
    withdraw(&mut table, &party, Fled);
    assert_eq!(table.last_logged(), "Fled: Knight.");
    assert_eq!(endings::decided(&table.fight()), Some("The party has retreated."));
    end(&mut table);
    (table, lair)
}

const SURVIVORS: [&str; 3] = ["Dragon 90 BP", "Goblin 1 6 BP", "Goblin 2 10 BP"];
const PREPARED: [&str; 4] = ["Dragon 240 BP", "Goblin 1 10 BP", "Goblin 2 10 BP", "Goblin 3 10 BP"];

#[test]
fn one_who_has_withdrawn_takes_no_turn_and_is_not_down() {
    for how in [Fled, Surrendered, SittingOut] {
        let mut table = Table::default();
        let knight = table.enlist(KNIGHT, 1);
        table.enlist(WIZARD, 1);
        table.enlist(GIANT, 1);
        assert_eq!(table.whose_turn(), "Knight");
        withdraw(&mut table, &knight, how);
        assert_eq!([table.whose_turn(), table.next(), table.next()], ["Wizard", "Giant", "Wizard"]);
        assert_eq!(table.health(knight[0]), "30 BP");
        let action = Action::new(knight.clone(), &table.fight());
        assert_eq!(table.waits_for(&action), Some(Incomplete::ActorDown));
        table.act(|change| change.set_withdrawal(&knight, None));
        assert_eq!([table.next(), table.next()], ["Giant", "Knight"]);
    }
}

#[test]
fn copies_that_have_withdrawn_neither_join_a_volley_nor_are_aimed_at() {
    let mut table = Table::default();
    let knight = table.enlist(KNIGHT, 1);
    let goblins = table.enlist(GOBLIN, 3);
    withdraw(&mut table, &goblins[..1], Fled);
    withdraw(&mut table, &goblins[1..2], Surrendered);
    let mut action = Action::new(knight, &table.fight());
    action.aim_at(&goblins, &table.fight());
    assert_eq!(action.targets, goblins[2..]);
    assert!(!action.can_target(&goblins[..1], &table.fight()));
    assert!(action.can_target(&goblins[1..2], &table.fight()));
    table.next();
    assert_eq!(Action::for_turn(&table.fight()).actors, goblins[2..]);
    assert_eq!(table.fight().outcome(), Outcome::Undecided);
    hurt(&mut table, goblins[2], "10");
    assert_eq!(endings::decided(&table.fight()), Some("No foe is left fighting."));
}

#[test]
fn riders_and_crews_go_along_while_climbers_fall_and_the_held_are_let_go() {
    let mut table = Table::default();
    let knight = table.enlist(KNIGHT, 1);
    let wizard = table.enlist(WIZARD, 1);
    let dragon = table.enlist(BOOK_DRAGON, 1)[0];
    let goblins = table.enlist(GOBLIN, 2);
    for (ids, relation) in [
        (&knight[..], Relation::Climbing),
        (&wizard[..], Relation::Held),
        (&goblins[..1], Relation::Riding),
        (&goblins[1..], Relation::Aboard),
    ] {
        table.act(|change| change.set_host(ids, Some((dragon, relation))));
    }
    withdraw(&mut table, &goblins[..1], Fled);
    assert_eq!(table.last_logged(), "Fled: Dragon and Goblin ×2.");
    let fight = table.fight();
    assert_eq!((fight.present(), fight.host_of(0), fight.host_of(1)), (vec![0, 1], None, None));
    assert!(fight.fall_of(0).is_some() && fight.fall_of(1).is_none());

    table.act(|change| change.set_withdrawal(&goblins[1..], None));
    assert_eq!(table.fight().present().len(), 5);
    assert_eq!(table.fight().host_of(3), Some((2, Relation::Riding)));
    withdraw(&mut table, &goblins[1..], Fled);
    assert_eq!((table.fight().present().len(), table.fight().host_of(4)), (4, None));
}

#[test]
fn a_hero_sits_one_fight_out_and_keeps_its_wounds() {
    let mut table = Table::default();
    let knight = table.enlist(KNIGHT, 1);
    table.enlist(WIZARD, 1);
    hurt(&mut table, knight[0], "7");
    withdraw(&mut table, &knight, SittingOut);
    let pass = prepare(&mut table, "Pass", &[(GIANT, 1)]);
    let scenario =
        Scenario::of_encounter(&saved(&table, pass), table.campaign(), &table.active_rules());
    assert_eq!(scenario.fight_state().unwrap().standing_on(Side::Party), [1]);

    let giant = start(&mut table, pass)[0];
    assert_eq!(table.whose_turn(), "Wizard");
    hurt(&mut table, giant, "24");
    end(&mut table);
    let lines =
        ["The party won in round 1.", "Party: Wizard unhurt; Knight sat out.", "Foes: Giant down."];
    assert_eq!(recap(&table, pass), lines);
    start(&mut table, pass);
    assert_eq!([table.whose_turn(), table.health(knight[0])], ["Knight", "23 BP"]);
    assert_eq!(foes(&table), ["Giant 24 Giant BP"], "with no survivor, it is played afresh");
}

#[test]
fn survivors_keep_their_wounds_until_the_encounter_is_reset() {
    let (mut table, lair) = after_a_retreat();
    assert_eq!(
        recap(&table, lair),
        [
            "The party retreated in round 1.",
            "Party: Wizard down; Knight fled.",
            "Foes: Goblin ×1 down; Dragon badly hurt; Goblin ×1 hurt; Goblin ×1 unhurt."
        ]
    );
    let survivors = endings::survivors(&saved(&table, lair), table.campaign(), table.rules);
    assert_eq!(survivors.unwrap(), "Dragon (90 BP left), Goblin\u{a0}×2 (1 hurt)");

    let played = saved(&table, lair);
    start(&mut table, lair);
    assert_eq!(foes(&table), SURVIVORS);
    end(&mut table);
    assert_eq!(saved(&table, lair), played, "a fight in which nothing happens leaves no record");

    let again = start(&mut table, lair);
    hurt(&mut table, again[0], "40");
    hurt(&mut table, again[1], "6");
    table.act(|change| change.remove_fighters(&again[..2]));
    start(&mut table, lair);
    assert_eq!(foes(&table), ["Dragon 50 BP", "Goblin 10 BP"]);
    end(&mut table);

    table.act(|change| change.reset_encounter(lair));
    assert_eq!(table.campaign().played_encounters(), [lair]);
    start(&mut table, lair);
    assert_eq!(foes(&table), PREPARED);
    for _ in 0..2 {
        table.history.reverse(Reversal::Undo).unwrap().unwrap();
    }
    assert!(saved(&table, lair).has_casualties());
}

#[test]
fn a_fight_with_survivors_can_be_started_over_until_something_happens() {
    let (mut table, lair) = after_a_retreat();
    let party = on(&table, Side::Party);
    withdraw(&mut table, &party[1..], SittingOut);
    let dragon = start(&mut table, lair)[0];
    hurt(&mut table, dragon, "1");
    assert_eq!(table.campaign().resumed_encounter(), None);
    table.history.reverse(Reversal::Undo);
    assert!(table.campaign().resumed_encounter().is_some());
    table.act(|change| change.reset_and_restart());
    assert_eq!(foes(&table), PREPARED);
    assert_eq!(table.fight().withdrawal(1), Some(SittingOut));
    assert_eq!(table.campaign().resumed_encounter(), None);
}

#[test]
fn reinforcements_go_back_to_their_own_encounter_and_latecomers_stay_until_a_reset() {
    let (mut table, lair) = after_a_retreat();
    let patrol = prepare(&mut table, "Patrol", &[(GIANT, 1)]);
    let giant = start(&mut table, patrol)[0];
    table.act(|change| change.send_in_saved(lair));
    assert_eq!(foes(&table)[1..], SURVIVORS);
    let dragon = on(&table, Side::Foes)[1];
    let wolf = table.enlist(&GOBLIN.replace("Goblin", "Wolf"), 1)[0];
    for (id, amount) in [(giant, "24"), (dragon, "1"), (wolf, "3")] {
        hurt(&mut table, id, amount);
    }
    end(&mut table);
    assert_eq!(table.campaign().played_encounters(), [patrol, lair]);
    start(&mut table, lair);
    assert_eq!(foes(&table)[0], "Dragon 89 BP");
    start(&mut table, patrol);
    assert_eq!(foes(&table), ["Wolf 7 BP"]);
    end(&mut table);
    table.act(|change| change.reset_encounter(patrol));
    start(&mut table, patrol);
    assert_eq!(foes(&table), ["Giant 24 Giant BP"]);
}

#[test]
fn a_fight_from_no_saved_encounter_becomes_one() {
    let mut table = Table::default();
    table.enlist(KNIGHT, 1);
    let dragon = table.enlist(BOOK_DRAGON, 1)[0];
    hurt(&mut table, dragon, "40");
    end(&mut table);
    let kept = table.campaign().played_encounters()[0];
    assert_eq!(saved(&table, kept).name, "Dragon");
    start(&mut table, kept);
    assert_eq!(foes(&table), ["Dragon 200 BP"]);

    let mut table = Table { history: History::new(Campaign::with_starters()), ..Table::default() };
    table.act(|change| change.start_sample());
    let drake = on(&table, Side::Foes)[0];
    hurt(&mut table, drake, "2");
    let before = foes(&table);
    end(&mut table);
    let kept = table.campaign().played_encounters()[0];
    start(&mut table, kept);
    assert_eq!((foes(&table), on(&table, Side::Party).len()), (before, 3));
    end(&mut table);
    assert_eq!(table.campaign().fighters().len(), 0, "the sample's heroes leave with it again");
}

#[test]
fn a_fight_can_end_when_there_is_no_room_for_another_encounter() {
    let mut table = Table::default();
    for _ in 0..MOST_ENCOUNTERS {
        table.act(|change| change.add_encounter(Encounter::default()));
    }
    let dragon = table.enlist(BOOK_DRAGON, 1)[0];
    hurt(&mut table, dragon, "40");
    assert!(endings::ended_fight(table.campaign(), table.rules).contains("delete an encounter"));
    end(&mut table);
    assert!(!table.campaign().is_fighting());
}

#[test]
fn a_forecast_has_the_survivors_and_a_link_has_nothing_of_the_play() {
    let (table, lair) = after_a_retreat();
    let played = saved(&table, lair);
    let scenario = Scenario::of_encounter(&played, table.campaign(), &table.active_rules());
    let fight = scenario.fight_state().unwrap();
    let left = fight.standing_on(Side::Foes).into_iter().map(|foe| fight.left(foe).to_string());
    assert_eq!(Vec::from_iter(left), ["90", "6", "10"]);

    let sent = &SharePayload::of_encounter(&played, table.campaign()).encounters[0];
    assert_eq!((sent.headcount(), &sent.played), (4, &None));
}

#[test]
fn the_recap_outlasts_its_units_and_stays_small() {
    let (mut table, lair) = after_a_retreat();
    let before = recap(&table, lair);
    let units = Vec::from_iter(table.campaign().units().map(|(id, _)| id));
    table.act(|change| change.delete_units(&units));
    assert_eq!(recap(&table, lair), before);
    assert!(!saved(&table, lair).has_casualties());
    let figures = last_stage(&saved(&table, lair).played.unwrap().recap, endings::cast_label);
    let drawn =
        Vec::from_iter(figures.iter().map(|figure| (figure.label.as_str(), figure.is_down)));
    assert_eq!(drawn[..3], [("Knight, fled", false), ("Wizard", true), ("Dragon", false)]);
    assert_eq!(drawn.len(), 6);

    let mut table = Table::default();
    for place in 0..100 {
        let json = if place % 2 == 0 { KNIGHT } else { GIANT };
        let name = format!("\"name\":\"{place} {}", "long ".repeat(20));
        table.enlist(&json.replace("\"name\":\"", &name), 1);
    }
    let foe = on(&table, Side::Foes)[0];
    hurt(&mut table, foe, "1");
    end(&mut table);
    let kept = table.campaign().played_encounters()[0];
    assert!(recap(&table, kept)[1].ends_with("and 46 others unhurt."));
    let stored = serde_json::to_string(&saved(&table, kept).played).unwrap();
    assert!(stored.len() < 4500, "{}", stored.len());
}

#[test]
fn the_log_is_by_fight_whichever_format_wrote_it() {
    let (mut table, lair) = after_a_retreat();
    let old = ["Knight hits.", "The fight is over.", "A fight begins: Old.", "Knight misses."];
    for (id, line) in (1..).zip(old) {
        table.history.campaign.put(Record::log_line(id, line));
    }
    start(&mut table, lair);
    table.act(|change| change.rename_fight("Return"));
    let fights = log::fights(table.campaign());
    let listed = fights.iter().map(|fight| (fight.name.as_str(), fight.lines.len()));
    assert_eq!(Vec::from_iter(listed), [("", 2), ("Old", 2), ("Lair", 7), ("Return", 1)]);
    assert!(fights[2].lines[6].1.starts_with("The fight is over: Lair.\nThe party retreated"));
}

#[test]
fn a_stored_ending_opens_whole() {
    let file = include_str!("../formats/v3/played.json");
    let backup = Backup::read(file).unwrap();
    assert!(backup.damaged.is_empty());
    let rewritten = backup::write(&Vec::from_iter(backup.records.iter().filter_map(backup::entry)));
    let records =
        |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap()["records"].take();
    assert_eq!(records(&rewritten), records(file));

    let (table, lair) = after_a_retreat();
    let record = table.campaign().get(tall_order::campaign::Key::Encounter(lair));
    assert_eq!(save::read(record.key(), &save::text_of(&record).unwrap()), Some(record));
}
