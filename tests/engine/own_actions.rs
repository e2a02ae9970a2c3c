//! Spells, healing and skills in a fight.

use tall_order::action::{Action, Incomplete, Maneuver, PreviewDetails};
use tall_order::campaign::Id;
use tall_order::notation::Points;
use tall_order::rules::unit::Withdrawal;
use tall_order::rules::{Blocked, Reason, Resolved, Rule, RuleSet, Stat};
use tall_order::text;

use crate::support::{GIANT, KNIGHT, STUNNED, Table};

pub const WITCH: &str = r#"{"name":"Witch","sizes":{"scale":"2.4"},"bp":"20","score":60,"hero":true,"weapons":[
    {"name":"Lore","kind":"skill","dice":"1D","score":70},
    {"name":"Entangle","kind":"condition","dice":"9D","reach":"ranged","resisted_with":"str","gives":"grabbed","turns":2,"uses":1},
    {"name":"Mend","kind":"healing","dice":"9D","uses":2},
    {"name":"Lance","dice":"1D","reach":"ranged","resisted_with":"wil","ignores_armor":true,"gives":"Dazed"},
    {"name":"Dart","dice":"1D","reach":"ranged","needs_no_roll":true,"resisted_with":"none","uses":1},
    {"name":"Hex","kind":"condition","dice":"1D","gives":"Toad"},
    {"name":"Chant","kind":"healing","dice":"3","area":true,"needs_no_roll":true,"gives":"Inspired"}],
    "covenant_weapons":[{"name":"Lance","damage":30,"ignores_armor":true,"gives":"Dazed"},
    {"name":"Mend","kind":"healing","damage":15,"uses":1},{"name":"Ward","kind":"condition","damage":30,"gives":"Inspired"}]}"#;
pub const ORC: &str = r#"{"name":"Orc","sizes":{"scale":"2.4"},"bp":"30","strength":40,"dex":90,"wil":20,"armor":"5","covenant_armor":10}"#;
const LORE: usize = 0;
const ENTANGLE: usize = 1;
const MEND: usize = 2;
const LANCE: usize = 3;
const DART: usize = 4;
const HEX: usize = 5;
const CHANT: usize = 6;

fn witch_and(other: &str) -> (Table, Vec<Id>, Vec<Id>) {
    let mut table = Table::default();
    let (witch, other) = (table.enlist(WITCH, 1), table.enlist(other, 1));
    (table, witch, other)
}

fn chips(table: &Table, fighter: &[Id]) -> Vec<String> {
    text::chips(&[table.campaign().combatant(fighter[0]).unwrap()], &table.active_rules())
}

fn hurt(table: &mut Table, fighter: &[Id], amount: i128) {
    let amount = Points::whole(amount);
    table.act(|change| change.hurt(fighter[0], amount));
}

fn resist(action: &mut Action, roll: &str) {
    let (actor, target) = (action.actors[0], action.targets[0]);
    action.rolls_mut(actor).set_resistance(target, roll.parse().ok());
}

/// What the actor needs, in the preview and in the working, which must agree.
fn needs(table: &Table, action: &Action) -> i32 {
    let fight = table.fight();
    match action.preview(&fight).details {
        PreviewDetails::Attacks(attacks) => {
            let explained = action.explain_attack(action.actors[0], &fight).unwrap();
            assert_eq!(explained.hit().unwrap().check, attacks[0].to_hit);
            assert_eq!(explained.resistance().unwrap().map(|by| by.check), attacks[0].to_resist);
            attacks[0].to_hit.highest
        }
        PreviewDetails::Checks(checks) => checks[0].check.highest,
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_turn_opens_on_something_that_deals_damage() {
    let (mut table, witch, _) = witch_and(ORC);
    let mut lore = table.aim(&witch, LORE, &[]);
    table.roll(&mut lore, &[1]);
    table.apply(&lore);
    assert_eq!(Action::new(witch, &table.fight()).weapon, LANCE);
}

#[test]
fn a_spell_gives_its_condition_and_no_damage_and_spends_a_use() {
    let (mut table, witch, orc) = witch_and(ORC);
    let mut spell = table.aim(&witch, ENTANGLE, &orc);
    assert_eq!(needs(&table, &spell), 60);
    assert_eq!(spell.explain_attack(witch[0], &table.fight()).unwrap().warnings(), []);
    table.roll(&mut spell, &[12]);
    resist(&mut spell, "41");
    table.apply(&spell);
    assert_eq!(
        table.last_logged(),
        "Witch’s Entangle hits Orc (11 against 60), who fails to resist (41 against 40). Orc is now Grabbed."
    );
    assert_eq!(table.health(orc[0]), "30 BP");
    assert_eq!(chips(&table, &orc), ["Grabbed, 2 turns"]);
    assert_eq!(table.waits_for(&table.aim(&witch, ENTANGLE, &orc)), Some(Incomplete::NoUsesLeft));
}

#[test]
fn a_resisted_action_deals_half_past_armor_and_gives_no_condition() {
    for (resistance, left, conditions) in [("20", "26 BP", vec![]), ("21", "22 BP", vec!["Dazed"])]
    {
        let (mut table, witch, orc) = witch_and(ORC);
        let mut lance = table.aim(&witch, LANCE, &orc);
        assert_eq!(needs(&table, &lance), 60);
        table.roll(&mut lance, &[13, 8]);
        resist(&mut lance, resistance);
        table.apply(&lance);
        assert_eq!(table.health(orc[0]), left);
        assert_eq!(chips(&table, &orc), conditions);
    }
}

#[test]
fn the_working_names_the_origin_of_each_trait() {
    let (table, witch, orc) = witch_and(ORC);
    let rules = |weapon| {
        let outcome = table.aim(&witch, weapon, &orc).explain_attack(witch[0], &table.fight());
        let outcome = outcome.unwrap();
        let mut steps = outcome.steps(Err(Blocked::Pending));
        steps.retain(|step| matches!(step.rule, Some(Rule::Spells | Rule::OwnActions)));
        Vec::from_iter(steps.iter().map(|step| text::reason(&step.reason, &outcome.names)))
    };
    assert_eq!(
        rules(LANCE),
        ["Orc’s WIL", "Gives Dazed, unless it is resisted", "It ignores armor"]
    );
    assert_eq!(rules(DART), ["It needs no roll", "It can’t be resisted"]);
}

#[test]
fn what_needs_no_roll_takes_only_its_damage_dice_and_is_never_critical() {
    let (mut table, witch, orc) = witch_and(ORC);
    let mut lance = table.aim(&witch, LANCE, &orc);
    lance.rolls_mut(witch[0]).d00 = "00".parse().ok();
    let mut dart = lance;
    dart.choose_weapon(DART, &table.fight());
    assert_eq!(needs(&table, &dart), 99);
    assert_eq!(table.waits_for(&dart), Some(Incomplete::NoDice));
    table.roll(&mut dart, &[9]);
    assert!(dart.is_under_way());
    resist(&mut dart, "00");
    table.apply(&dart);
    assert_eq!(table.last_logged(), "Witch’s Dart hits Orc for 4: 9 − 5 armor = 4. Orc: 26 BP.");
}

#[test]
fn size_counts_against_an_enemy_and_not_for_a_friend() {
    let friend = GIANT.replace(r#""bp""#, r#""hero":true,"bp""#);
    for (giant, condition) in [(GIANT, 90), (friend.as_str(), 60)] {
        let (table, witch, giant) = witch_and(giant);
        assert_eq!(needs(&table, &table.aim(&witch, ENTANGLE, &giant)), condition);
        assert_eq!(needs(&table, &table.aim(&witch, MEND, &giant)), 60);
    }
}

#[test]
fn a_condition_that_the_table_lacks_is_named_and_not_given() {
    let (mut table, witch, orc) = witch_and(ORC);
    let mut hex = table.aim(&witch, HEX, &orc);
    table.roll(&mut hex, &[2]);
    table.apply(&hex);
    assert!(
        table.last_logged().ends_with("The table of conditions has no Toad, so it is not given.")
    );
    assert!(chips(&table, &orc).is_empty());
}

#[test]
fn healing_is_on_the_targets_magnitude_however_that_is_shown_and_stops_at_full() {
    for on_heroes_scale in [false, true] {
        let (mut table, witch, giant) = witch_and(GIANT);
        hurt(&mut table, &giant, 12);
        table.on_heroes_scale = on_heroes_scale;
        for left in ["21 Giant BP", "24 Giant BP"] {
            let mut mend = table.aim(&witch, MEND, &giant);
            table.roll(&mut mend, &[1; 10]);
            table.apply(&mend);
            assert_eq!(table.health(giant[0]), left);
        }
        assert_eq!(table.waits_for(&table.aim(&witch, MEND, &giant)), Some(Incomplete::NoUsesLeft));
    }
}

#[test]
fn a_failed_healing_rolls_no_dice_and_spends_its_use() {
    let (mut table, witch, _) = witch_and(ORC);
    hurt(&mut table, &witch, 5);
    let mut mend = table.aim(&witch, MEND, &witch);
    table.roll(&mut mend, &[62]);
    table.apply(&mend);
    assert_eq!(table.last_logged(), "Witch’s Mend fails (61 against 60).");
    assert_eq!(table.fight().uses_left(0, MEND), Some(1));
    assert_eq!(table.health(witch[0]), "15 BP");
}

#[test]
fn healing_may_cover_several_and_give_a_condition() {
    let (mut table, witch, knight) = witch_and(KNIGHT);
    table.enlist(ORC, 1);
    hurt(&mut table, &witch, 1);
    hurt(&mut table, &knight, 30);
    table.apply(&table.aim(&witch, CHANT, &[witch[0], knight[0]]));
    assert!(table.last_logged().starts_with("Witch’s Chant heals Witch by 1 of 3, Knight by 3."));
    assert_eq!(chips(&table, &knight), ["Inspired"]);
}

#[test]
fn between_fights_healing_spends_its_uses_and_never_counts_as_a_second_action() {
    let mut table = Table::default();
    let (witch, knight) = (table.enlist(WITCH, 1), table.enlist(KNIGHT, 1));
    table.act(|change| change.end_fight());
    let offers = |table: &Table| Action::healings_for(knight[0], &table.fight());
    assert_eq!(offers(&table), []);

    hurt(&mut table, &knight, 20);
    let [mend, chant] = &offers(&table)[..] else { panic!("Mend and Chant should be offered") };
    assert_eq!(
        text::actions::on_offer(mend, &table.fight()),
        "Witch’s Mend: 60 · heals 9D · 2 left"
    );
    assert_eq!(chant.targets, [witch[0], knight[0]]);
    for _ in 0..2 {
        let result = table.act(|change| change.heal_between_fights(mend.clone()));
        let report = text::report(&result, table.rules.game());
        assert!(report.starts_with("Witch’s Mend heals Knight by 9 (00 against 60)."), "{report}");
    }
    assert_eq!(table.campaign().latest_action(&table.fight()), []);

    table.act(|change| change.set_health(knight[0], Points::whole(5)));
    table.act(|change| change.set_withdrawal(&knight, Some(Withdrawal::SittingOut)));
    assert_eq!(offers(&table), std::slice::from_ref(chant));
    table.act(|change| change.heal_between_fights(chant.clone()));
    assert_eq!(table.health(knight[0]), "8 BP");
}

#[test]
fn a_skill_is_checked_as_an_ability_is() {
    let (mut table, witch, _) = witch_and(ORC);
    table.add_condition(witch[0], STUNNED, "");
    let mut lore = table.aim(&witch, LORE, &[]);
    table.roll(&mut lore, &[71]);
    table.apply(&lore);
    assert_eq!(table.last_logged(), "Witch passes a Lore check (70 against 70).");
    assert_eq!(needs(&table, &table.aim(&witch, LORE, &[])), 50);
}

#[test]
fn going_from_healing_to_an_attack_drops_the_patient() {
    let (table, witch, knight) = witch_and(KNIGHT);
    let mut action = table.aim(&witch, MEND, &knight);
    action.choose_weapon(LANCE, &table.fight());
    assert!(action.targets.is_empty());

    let mut action = table.aim(&witch, ENTANGLE, &witch);
    action.choose_weapon(LANCE, &table.fight());
    assert!(action.targets.is_empty());
}

#[test]
fn choosing_to_climb_an_enemy_offers_no_ride() {
    let (table, witch, giant) = witch_and(GIANT);
    let mut action = table.aim(&witch, LANCE, &giant);
    action.choose_maneuver(Maneuver::Climb);
    let offered = Vec::from_iter(action.offers(&table.fight()).iter().map(|offer| offer.maneuver));
    assert_eq!(offered, [Maneuver::Climb]);
}

#[test]
fn in_covenant_a_won_bid_may_pass_armor_and_help_needs_no_bid() {
    let (mut table, witch, orc) = witch_and(ORC);
    table.rules = RuleSet::Covenant;
    let mut lance = table.aim(&witch, 0, &orc);
    lance.bids.attack = Some(Stat::clamped(20));
    lance.bids.defense = Some(Stat::clamped(0));
    table.apply(&lance);
    assert_eq!(table.health(orc[0]), "30 Discipline");
    assert_eq!(chips(&table, &orc), ["Dazed"]);

    table.apply(&table.aim(&witch, 1, &witch));
    assert_eq!(table.health(witch[0]), "55 Discipline");
    table.apply(&table.aim(&witch, 2, &witch));
    assert_eq!(table.last_logged(), "Witch: Ward. Witch is now Inspired.");
    assert_eq!(table.waits_for(&table.aim(&witch, 2, &orc)), Some(Incomplete::NoBids));
}

#[test]
fn giant_str_is_named_and_resists_as_written() {
    let drake = r#"{"name":"Drake","sizes":{"scale":"3.1"},"written_for":"own","strength":18}"#;
    let (table, witch, drake) = witch_and(drake);
    let fight = table.fight();
    let stats = |id| text::stats_in_turn(fight.index_of(id).unwrap(), &fight);
    assert!(stats(drake[0]).starts_with("Action 1 · Giant STR 18 · DEX"));
    assert!(stats(witch[0]).starts_with("Action 1 · STR "));

    let outcome = table.aim(&witch, ENTANGLE, &drake).explain_attack(witch[0], &fight).unwrap();
    let mut lines = Vec::new();
    for step in outcome.steps(Err(Blocked::Pending)) {
        lines.push(format!("{}|{}", text::reason(&step.reason, &outcome.names), step.value));
    }
    assert_eq!(
        lines[lines.len() - 3..],
        [
            "Resists on 00 to 18|19%",
            "A check uses Giant STR as written: a magnitude changes only damage|",
            "Gives grabbed, unless it is resisted|"
        ]
    );
}

#[test]
fn a_score_past_the_sure_rolls_is_explained_in_a_sentence() {
    let said = |score| text::reason(&Reason::SureRolls { score }, &Default::default());
    assert_eq!(said(-2), "The lowest rolls always succeed, even on a score of −2");
    assert_eq!(said(120), "The highest rolls always fail, even on a score of 120");
}
