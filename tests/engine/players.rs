//! What the players' view is drawn from: the fight without its hidden foes, and what just happened.

use tall_order::campaign::{Id, Member, Side, without_hidden};
use tall_order::fight::FightState;
use tall_order::rules::Relation;
use tall_order::text::players::{how_they_are, what_happened, who_is_next};

use crate::support::{KNIGHT, Table};

const GOBLIN: &str = r#"{"name":"Goblin","sizes":{"length":"6 ft"},"bp":"9"}"#;
const LURKER: &str = r#"{"name":"Lurker","sizes":{"length":"6 ft"},"bp":"77"}"#;

fn seen(table: &Table) -> FightState {
    without_hidden(&table.fight())
}

fn news(table: &Table) -> String {
    let fight = seen(table);
    what_happened(&table.campaign().latest_action(&fight), &fight)
}

/// `faces` are the d00 and then any damage.
fn attack(table: &mut Table, attacker: Id, target: Id, faces: &[i64]) {
    let mut action = table.aim(&[attacker], 0, &[target]);
    table.roll(&mut action, faces);
    table.apply(&action);
}

#[test]
fn a_hidden_foe_is_never_in_the_order_and_its_turn_is_someone_elses() {
    for hidden_place in 0..3 {
        let mut table = Table::default();
        for json in [GOBLIN, LURKER, KNIGHT] {
            table.enlist(json, 1);
        }
        let fight = table.fight();
        let hidden = fight.ids_of(&fight.groups()[fight.order()[hidden_place].group].members);
        table.act(|change| change.set_hidden(&hidden, true));
        let name = table.campaign().name_of(&hidden);
        for _ in 0..7 {
            let (whole, fight) = (table.fight(), seen(&table));
            assert_eq!((fight.entrants().len(), fight.order().len()), (2, 2));
            assert_eq!(fight.index_of(hidden[0]), None);
            assert!(!who_is_next(&fight).contains(&name));
            let turn = fight.groups()[fight.turn().unwrap()].id;
            if table.whose_turn() != name {
                assert_eq!(turn, whole.groups()[whole.turn().unwrap()].id);
            }
            table.next();
        }
    }
}

#[test]
fn a_foe_that_arrives_hidden_changes_nothing_that_the_players_see() {
    let mut table = Table::default();
    table.enlist(KNIGHT, 1);
    let goblin = table.enlist(GOBLIN, 1)[0];
    let before = seen(&table);
    let unit = table.campaign().fighter(goblin).unwrap().unit;
    table.act(|change| {
        change.add_fighters(Member { unit, count: 3, side: Side::Foes })?;
        change.hide_newcomers()
    });
    assert_eq!(table.fight().entrants().len(), 5);
    assert_eq!(seen(&table), before);
}

#[test]
fn what_just_happened_has_no_numbers_and_no_one_who_is_hidden() {
    let mut table = Table::default();
    let [knight, goblin, lurker] = [KNIGHT, GOBLIN, LURKER].map(|json| table.enlist(json, 1)[0]);
    table.act(|change| change.set_hidden(&[lurker], true));
    assert_eq!(news(&table), "");

    attack(&mut table, goblin, knight, &[99]);
    assert_eq!(news(&table), "Goblin misses Knight.");
    attack(&mut table, knight, goblin, &[2, 3]);
    assert_eq!(news(&table), "Knight hits Goblin.");
    assert!(!how_they_are(&[1], &seen(&table)).contains(|letter: char| letter.is_ascii_digit()));
    assert_eq!(how_they_are(&[0], &seen(&table)), "30 BP");

    attack(&mut table, lurker, knight, &[2, 3]);
    assert_eq!(news(&table), "Knight hits Goblin.");
    table.act(|change| change.set_hidden(&[lurker], false));
    assert_eq!(news(&table), "Lurker hits Knight.");

    table.act(|change| change.end_fight());
    assert_eq!(table.campaign().fighter(knight).unwrap().last_action, None);
}

#[test]
fn a_rider_of_a_hidden_mount_stands_on_the_ground() {
    let mut table = Table::default();
    let [_, lurker] = [GOBLIN, LURKER].map(|json| table.enlist(json, 1)[0]);
    table.act(|change| change.set_hidden(&[lurker], true));
    let mut fight = table.fight();
    fight.set_host(0, 1, Relation::Riding);
    assert!(fight.host_of(0).is_some());
    assert_eq!(without_hidden(&fight).host_of(0), None);
}
