//! Spells, healing and skills outside a turn: on Attack, in the forecast, on cards and in formats.

use std::sync::Arc;

use tall_order::attack::AttackForm;
use tall_order::attack::comparison::best_attack;
use tall_order::campaign::{FullRecord, Record, Unit};
use tall_order::forecast::{Aims, Effort, Simulation};
use tall_order::formats::backup::Backup;
use tall_order::formats::link::{Link, Screen};
use tall_order::notation::System;
use tall_order::rules::conditions::Condition;
use tall_order::rules::{Field, Game, House};
use tall_order::text;
use tall_order::text::card::Card;

use crate::own_actions::{ORC, WITCH};
use crate::support::{Table, ask, export, import, unit};

const SAMPLE: &str = include_str!("../formats/v3/spellcaster.json");
const MEDIC: &str = r#"{"name":"Medic","sizes":{"scale":"2.4"},"bp":"20","hero":true,"weapons":[
    {"name":"Mend","kind":"healing","dice":"90D"},{"name":"Sleep","kind":"condition","dice":"90D","gives":"Stunned"}]}"#;

fn fight_of(hero: &str) -> Table {
    let mut table = Table::default();
    table.enlist(hero, 1);
    table.enlist(ORC, 1);
    table
}

#[test]
fn attack_takes_the_first_weapon_and_its_link_keeps_the_traits() {
    let table = fight_of(WITCH);
    let units = Vec::from_iter(table.campaign().fighters().map(|(_, fighter)| fighter.unit));
    let mut form = AttackForm::between(Some(units[0]), Some(units[1]));
    let resists_and_most = |form: &AttackForm| {
        let inputs = form.attack(table.campaign(), &table.active_rules());
        let link = Link::encode(Screen::Attack, inputs.as_inputs(), &table.active_rules());
        let outcome = ask(&link.to_string()).outcome.unwrap();
        let outcome = outcome.d00().unwrap();
        let resists = outcome.resistance().unwrap().map(|by| by.check.highest);
        (resists, outcome.damage().unwrap().max.to_string())
    };
    assert_eq!(resists_and_most(&form), (Some(20), "10".into()));
    form.type_in(Field::ResistedWith, "str");
    assert_eq!(resists_and_most(&form), (Some(40), "10".into()));
    form.pick_weapon(4);
    assert_eq!(resists_and_most(&form), (None, "5".into()));
}

#[test]
fn a_sure_hit_is_certain_and_never_critical() {
    let asked = ask("#/attack?a.size=2.4&d.size=2.4&dmg=1D&no-roll=1&d.bp=10");
    assert!((asked.odds().unwrap().drop_in_one().unwrap() - 0.1).abs() < 1e-9);
    assert!(asked.sentence().starts_with("Attacker hits Defender with no roll for 1–10 damage"));
}

#[test]
fn the_grid_and_the_forecast_play_only_what_deals_damage() {
    let medic = fight_of(MEDIC).fight();
    assert_eq!(best_attack(&medic, 0, 1).unwrap().weapon_name, "Strike");
    assert_eq!(
        text::forecast::caveats(&medic)[1],
        "Healing and new conditions are not played: Medic’s Mend and Medic’s Sleep."
    );
    let win = |hero: &str| {
        let fight = fight_of(hero).fight();
        Simulation::new(&fight, Aims::default(), Effort::FULL).unwrap().finish().win()
    };
    let unarmed = r#"{"name":"Medic","sizes":{"scale":"2.4"},"bp":"20","hero":true}"#;
    assert!((win(MEDIC) - win(unarmed)).abs() < 0.03);

    // Thirty damage that nothing can stop drops the orc, who deals at most 20 with a critical.
    let sure = r#"{"name":"Seer","sizes":{"scale":"2.4"},"bp":"70","hero":true,"weapons":[
        {"name":"Doom","dice":"30","uses":1,"needs_no_roll":true,"resisted_with":"none","ignores_armor":true}]}"#;
    assert_eq!(win(sure), 1.0);
}

#[test]
fn a_card_says_what_each_action_does() {
    let card = Card::new(&unit(SAMPLE), &Table::default().active_rules(), None, System::default());
    let rows = Vec::from_iter(card.attacks.iter().map(|row| row.join(" | ")));
    assert_eq!(
        rows,
        [
            "Action | Effect | Kind",
            "Mind lance | 2D, gives Dazed for 1 turn | Ranged, no roll, resisted with WIL, ignores armor",
            "Briars | gives Caught, and gives: UP | Ranged, score 60, area, can’t be resisted",
            "Poultice | heals 1D+2 | Melee, score 55, uses 3",
            "Herb lore | skill | score 70",
        ]
    );
}

#[test]
fn a_bigger_copy_heals_no_more() {
    let witch = unit(SAMPLE);
    let copy = witch.resized_copy(witch.length_times(3, 1));
    assert_ne!(copy.weapons[0], witch.weapons[0]);
    assert_eq!(copy.weapons[1..], witch.weapons[1..]);
}

#[test]
fn every_kind_of_action_is_stored_and_exported_whole() {
    let witch = unit(SAMPLE);
    assert_eq!(serde_json::to_string(&*witch).unwrap(), SAMPLE.trim());
    assert!(witch.is_within_limits());
    let actions = |unit: &Arc<Unit>| (unit.weapons.clone(), unit.covenant_weapons.clone());
    assert_eq!(
        actions(&import(include_bytes!("../formats/v3/spellcaster.csv"))[0]),
        actions(&witch)
    );
    for saved in [witch, unit(WITCH)] {
        assert_eq!(actions(&import(&export(std::slice::from_ref(&saved)))[0]), actions(&saved));
    }
}

#[test]
fn an_older_house_gains_the_new_conditions_unless_its_own_were_edited() {
    let opened = |version: u32, conditions: &[Condition]| {
        let mut house = House::default();
        house.conditions = conditions.into();
        let house = serde_json::to_string(&house).unwrap();
        let file =
            format!(r#"{{"app":"tall-order","version":{version},"records":{{"house":{house}}}}}"#);
        match &Backup::read(&file).unwrap().records[..] {
            [FullRecord { record: Record::House(house), .. }] => House::clone(house),
            other => panic!("{other:?}"),
        }
    };
    let all = Condition::defaults();
    assert_eq!(opened(2, &all[..7]), House::default());
    assert_eq!(opened(2, &all[..6]).conditions, all[..6]);
    assert_eq!(opened(3, &all[..7]).conditions, all[..7]);
}

#[test]
fn a_condition_says_its_effects_in_each_game() {
    let house = House::default();
    let effects =
        |name, game| text::actions::condition_effects(house.condition_named(name).unwrap(), game);
    assert_eq!(effects("Slowed", Game::D00Lite), "−10 to its checks, +10 to hit it");
    assert_eq!(effects("Stunned", Game::D00Lite), "+20 to hit it, can’t resist, no turns");
    assert_eq!(effects("Dazed", Game::Covenant), "disadvantage on its bids");
}
