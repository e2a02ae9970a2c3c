//! Turns, and the actions taken in them. Each expected figure is worked out from the rules.

use tall_order::action::{Action, ActionKind, Incomplete, PreviewDetails, Purpose};
use tall_order::campaign::{FighterPart, HouseChange};
use tall_order::rules::conditions::{ActiveCondition, PRONE};
use tall_order::rules::covenant::Stance;
use tall_order::rules::unit::State;
use tall_order::rules::{House, Role, RuleSet, Switch};
use tall_order::text;

use crate::support::{BOOK_DRAGON, GIANT, KNIGHT, STUNNED, Table};

const SCOUT: &str = r#"{"name":"Scout","sizes":{"scale":"2.4"},"bp":"20","dex":70,"log":65,"score":60,"weapons":[{"name":"Knife","dice":"1D"},{"name":"Bow","dice":"2D","reach":"ranged","score":80}]}"#;
const WASPS: &str = r#"{"name":"Wasps","sizes":{"scale":"2.2"},"bp":"20","swarm":true}"#;
const GUARD: &str = r#"{"name":"Guard","sizes":{"covenant":5},"discipline":17,"shield":"75"}"#;
const BLINDED: u32 = 4;

#[test]
fn initiative_keeps_the_best_of_init_dice_and_ties_go_to_dex_then_the_party() {
    let mut table = Table::default();
    [GIANT, KNIGHT, SCOUT, BOOK_DRAGON].into_iter().for_each(|unit| drop(table.enlist(unit, 1)));
    assert_eq!(table.order(), ["Scout", "Knight", "Giant", "Dragon"]);
    table.dice = vec![2, 6, 3, 6, 7, 5];
    table.act(|change| change.roll_initiative());
    assert_eq!(table.order(), ["Giant", "Scout", "Knight", "Dragon"]);
    assert_eq!(table.whose_turn(), "Giant");
}

#[test]
fn a_late_arrival_whose_place_has_passed_waits_for_the_next_round() {
    let mut table = Table { dice: vec![8, 4], ..Table::default() };
    table.enlist(GIANT, 1);
    table.enlist(KNIGHT, 1);
    table.act(|change| {
        let mut house = House::default();
        house.switch(Switch::Init, true);
        change.set_house(HouseChange::Switch(Switch::Init), house)
    });
    assert_eq!(table.next(), "Knight");
    table.dice = vec![9, 2];
    table.enlist(BOOK_DRAGON, 1);
    table.enlist(WASPS, 1);
    assert_eq!(table.whose_turn(), "Knight");
    assert_eq!([(); 3].map(|()| table.next()), ["Wasps", "Dragon", "Giant"]);
}

#[test]
fn next_passes_the_fallen_and_the_stunned_and_ends_conditions() {
    let mut table = Table::default();
    let [_, _, giant, wasps] = [SCOUT, KNIGHT, GIANT, WASPS].map(|unit| table.enlist(unit, 1)[0]);
    table.add_condition(giant, STUNNED, "1");
    table.act(|change| change.hurt(wasps, "20".parse().unwrap()));
    assert_eq!([table.next(), table.next()], ["Knight", "Scout"]);
    assert_eq!(table.last_logged(), "Giant loses a turn. Giant is no longer Stunned. Round 2.");
    assert_eq!([table.next(), table.next()], ["Knight", "Giant"]);
}

#[test]
fn a_fighter_remembers_its_weapon_and_nothing_else() {
    let mut table = Table::default();
    let (scout, knight) = (table.enlist(SCOUT, 1), table.enlist(KNIGHT, 1));
    let mut action = table.aim(&scout, 1, &knight);
    (action.modifier, action.limit) = ("-10".parse().unwrap(), "5".parse().ok());
    table.roll(&mut action, &[71, 9, 9]);
    table.apply(&action);
    assert_eq!(
        table.last_logged(),
        "Scout’s Bow hits Knight (70 against 70) for 5: 18, held to 5. Knight: 25 BP."
    );
    let fresh = Action { actors: scout, weapon: 1, ..Action::default() };
    assert_eq!(Action::for_turn(&table.fight()), fresh);
}

#[test]
fn correcting_the_weapon_keeps_the_d00_but_not_the_damage() {
    let mut table = Table::default();
    let (scout, knight) = (table.enlist(SCOUT, 1), table.enlist(KNIGHT, 1));
    let mut action = table.aim(&scout, 0, &knight);
    table.roll(&mut action, &[13, 7]);
    action.choose_weapon(1, &table.fight());
    assert_eq!(table.waits_for(&action), Some(Incomplete::NoDice));
    table.roll(&mut action, &[1, 2]);
    table.apply(&action);
    assert_eq!(table.health(knight[0]), "27 BP");
}

#[test]
fn breath_is_rolled_once_scaled_for_each_target_and_runs_out() {
    let mut table = Table::default();
    let dragon = table.enlist(BOOK_DRAGON, 1);
    let [knight, giant, wasps] = [KNIGHT, GIANT, WASPS].map(|unit| table.enlist(unit, 1)[0]);
    let mut action = table.aim(&dragon, 1, &[knight, giant]);
    table.roll(&mut action, &[2, 1, 1]);
    action.aim_at(&[wasps], &table.fight());
    action.roll_resistance(dragon[0], knight, &mut |_| 13);
    table.apply(&action);
    assert_eq!([knight, giant, wasps].map(|id| table.health(id)), ["20 BP", "22 Giant BP", "down"]);
    assert_eq!(table.waits_for(&table.aim(&dragon, 1, &[knight])), Some(Incomplete::NoUsesLeft));
    assert_eq!(Action::new(dragon, &table.fight()).weapon, 0);
}

#[test]
fn a_volley_is_one_step_and_each_resistance_an_action() {
    let mut table = Table::default();
    let (scouts, knight) = (table.enlist(SCOUT, 4), table.enlist(KNIGHT, 1));
    table.act(|change| change.hurt(scouts[3], "20".parse().unwrap()));
    let mut action = table.aim(&scouts, 0, &knight);
    table.roll(&mut action, &[13, 91, 13, 6, 8]);
    // At DEX 50, a 40 resists the first hit, but not the second at −20.
    [scouts[0], scouts[2]]
        .into_iter()
        .for_each(|by| action.roll_resistance(by, knight[0], &mut |_| 41));
    let before = table.campaign().clone();
    table.apply(&action);
    assert_eq!(table.health(knight[0]), "19 BP");
    assert_eq!(table.campaign().fighter(knight[0]).unwrap().state.actions.get(), 2);
    table.history.reverse(tall_order::campaign::Reversal::Undo);
    assert_eq!(*table.campaign(), before);
}

#[test]
fn conditions_are_named_in_the_working() {
    let mut table = Table::default();
    let (scout, knight) = (table.enlist(SCOUT, 1), table.enlist(KNIGHT, 1));
    table.add_condition(scout[0], BLINDED, "");
    table.add_condition(knight[0], STUNNED, "");
    let action = table.aim(&scout, 0, &knight);
    let PreviewDetails::Attacks(attacks) = action.preview(&table.fight()).details else { panic!() };
    let odds = action.explain_attack(scout[0], &table.fight()).unwrap();
    let steps = odds.hit().unwrap().working.0.iter();
    let steps: Vec<_> =
        steps.map(|it| format!("{} {}", text::reason(&it.reason, &odds.names), it.value)).collect();
    assert_eq!(steps[2..], ["Stunned +20", "Blinded −30", "Hits on 00 to 50 51%"]);
    assert_eq!((attacks[0].to_hit.highest, attacks[0].to_resist), (50, None));
}

#[test]
fn the_fallen_cannot_act() {
    let mut table = Table::default();
    let (scout, knight) = (table.enlist(SCOUT, 1), table.enlist(KNIGHT, 1));
    table.act(|change| change.hurt(scout[0], "20".parse().unwrap()));
    assert_eq!(table.waits_for(&table.aim(&scout, 0, &knight)), Some(Incomplete::ActorDown));
}

#[test]
fn stealth_counts_size_and_healing_stops_at_full() {
    let mut table = Table::default();
    let (scout, giant) = (table.enlist(SCOUT, 1), table.enlist(GIANT, 1));
    let mut sneak =
        Action { kind: ActionKind::Check, targets: giant.clone(), ..table.aim(&scout, 0, &[]) };
    sneak.choose_purpose(Purpose::Stealth);
    sneak.modifier = "-20".parse().unwrap();
    table.roll(&mut sneak, &[92]);
    table.apply(&sneak);
    assert_eq!(
        table.last_logged(),
        "Scout fails a DEX check for stealth against Giant (91 against 90)."
    );

    table.act(|change| change.hurt(giant[0], "5".parse().unwrap()));
    let mut heal = Action {
        kind: ActionKind::Heal,
        healing: "2D".parse().ok(),
        ..table.aim(&scout, 0, &giant)
    };
    table.roll(&mut heal, &[4, 5]);
    table.apply(&heal);
    assert_eq!(table.last_logged(), "Scout heals Giant by 5 of 9 Giant BP. Giant: 24 Giant BP.");
}

#[test]
fn a_covenant_bid_must_be_paid_for_and_a_shield_counts_while_raised() {
    let mut table = Table { rules: RuleSet::Covenant, ..Table::default() };
    let guards = [(); 2].map(|()| table.enlist(GUARD, 1)[0]);
    assert_eq!(table.fight().order()[0].initiative, None);
    let mut action = table.aim(&guards[..1], 0, &guards[1..]);
    (action.bids.attack, action.bids.defense) = ("500".parse().ok(), "4".parse().ok());
    assert_eq!(
        table.waits_for(&action),
        Some(Incomplete::TooDear { role: Role::Attacker, most: 17 })
    );
    table.act(|it| {
        it.edit_fighter(guards[1], FighterPart::Shield, &|state| state.shield_raised = true)
    });
    table.add_condition(guards[1], PRONE, "");
    assert_eq!(
        table.waits_for(&action),
        Some(Incomplete::TooDear { role: Role::Attacker, most: 8 })
    );
    action.bids.attack = "5".parse().ok();
    table.apply(&action);
    assert_eq!(
        table.last_logged(),
        "Guard bids 5 and pays 10; Guard bids 4 and pays 8. Guard’s Strike hits Guard for 30. Guard: 7 Discipline. Guard: down."
    );
}

#[test]
fn standing_up_ends_the_prone_condition() {
    let mut state = State::default();
    state.add_condition(ActiveCondition { condition: PRONE, turns: None });
    assert_eq!(state.stance_in_play(), Stance::Prone);
    state.take_stance(Stance::Standing);
    assert_eq!(state, State::default());
}

#[test]
fn an_areas_targets_come_back_after_a_slip_to_another_weapon() {
    let mut table = Table::default();
    let (dragon, knights) = (table.enlist(BOOK_DRAGON, 1), table.enlist(KNIGHT, 3));
    let mut action = table.aim(&dragon, 1, &knights);
    action.choose_weapon(0, &table.fight());
    assert_eq!(action.targets, knights[..1]);
    action.choose_weapon(1, &table.fight());
    assert_eq!(action.targets, knights);
}

#[test]
fn a_lost_turn_is_logged_and_only_lasting_conditions_outlast_the_fight() {
    let mut table = Table::default();
    let (_, knight) = (table.enlist(SCOUT, 1), table.enlist(KNIGHT, 1)[0]);
    table.add_condition(knight, STUNNED, "");
    table.add_condition(knight, BLINDED, "5");
    table.next();
    assert_eq!(table.last_logged(), "Knight loses a turn. Round 2.");
    let borne = |table: &Table| table.campaign().fighter(knight).unwrap().state.conditions.clone();
    table.act(|change| change.end_fight());
    assert_eq!(borne(&table), [ActiveCondition { condition: STUNNED, turns: None }]);
    table.act(|change| change.rest_party());
    assert_eq!(borne(&table), []);
}

#[test]
fn the_log_shows_a_weapons_plain_number_apart_from_its_dice() {
    for (dice, size, d00, expected) in [
        ("2D+2", "2.4", 20, "for 16: 14 + 2 = 16."),
        ("2D-2", "2.4", 11, "for 24: (14 − 2) × 2 critical = 24."),
        ("2D+2", "3.1", 1, "for 160: (14 + 2) × 10 = 160."),
    ] {
        let mut table = Table::default();
        let weapon = format!(r#"{{"name":"Axe","dice":"{dice}","str_included":true}}"#);
        let stats = format!(r#""written_for":"own","score":90,"weapons":[{weapon}]"#);
        let brute = table.enlist(&format!(r#"{{"sizes":{{"scale":"{size}"}},{stats}}}"#), 1);
        let knight = table.enlist(KNIGHT, 1);
        let mut action = table.aim(&brute, 0, &knight);
        table.roll(&mut action, &[d00 + 1, 7, 7]);
        table.apply(&action);
        assert!(table.last_logged().contains(expected), "{}", table.last_logged());
    }
}

#[test]
fn under_multipliers_a_giant_rolls_more_dice_unless_one_roll_serves_an_area() {
    let mut table = Table { rules: RuleSet::Multiplier, ..Table::default() };
    let ogre = r#"{"name":"Ogre","sizes":{"multiplier":"2.5"},"written_for":"own","score":60,"weapons":[{"name":"Sweep","dice":"1D+3","area":true}]}"#;
    let (ogre, scouts) = (table.enlist(ogre, 1), table.enlist(SCOUT, 2));
    // 2D+6, times 1.25. An area's chance ignores size, but the scout resists at +4.
    let mut action = table.aim(&ogre, 0, &scouts[..1]);
    table.roll(&mut action, &[61, 1, 2]);
    action.roll_resistance(ogre[0], scouts[0], &mut |_| 75);
    table.apply(&action);
    assert_eq!(table.health(scouts[0]), "14.375 BP");
    let mut action = table.aim(&ogre, 0, &scouts);
    table.roll(&mut action, &[41, 1]);
    table.apply(&action);
    assert_eq!([table.health(scouts[0]), table.health(scouts[1])], ["4.375 BP", "10 BP"]);
}

#[test]
fn in_a_covenant_contest_only_the_one_who_sneaks_counts_size() {
    let mut table = Table { rules: RuleSet::Covenant, ..Table::default() };
    let aco = table.enlist(r#"{"name":"Aco","sizes":{"covenant":3},"discipline":20}"#, 1);
    let guard = table.enlist(GUARD, 1);
    let mut action = Action { kind: ActionKind::Check, ..table.aim(&aco, 0, &guard) };
    action.choose_purpose(Purpose::Stealth);
    (action.bids.attack, action.bids.defense) = ("7".parse().ok(), "6".parse().ok());
    table.apply(&action);
    assert_eq!(
        table.last_logged(),
        "Aco bids 7 and pays 4; Guard bids 6 and pays 6. Aco wins the bid for stealth. Aco: 16 Discipline. Guard: 11 Discipline."
    );
}
