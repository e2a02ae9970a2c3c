//! What the GM enters in a fight is kept, and outranks what the app rolled.

use tall_order::action::{Action, ActionKind, Incomplete, Purpose};
use tall_order::campaign::{Encounter, FighterPart, Id, Member, Side};
use tall_order::rules::conditions::{ActiveCondition, PRONE};
use tall_order::rules::covenant::Stance;
use tall_order::rules::d00::read_d00;
use tall_order::rules::{RuleSet, Sizes};
use tall_order::text;

use crate::support::{BOOK_DRAGON, GIANT, KNIGHT, STUNNED, Table};

const WOLF: &str = r#"{"name":"Wolf","sizes":{"scale":"2.4","covenant":5},"bp":"20"}"#;

impl Table {
    fn type_initiative(&mut self, fighter: Id, number: i32) {
        let group = self.campaign().fighter(fighter).unwrap().group;
        self.act(|change| change.set_initiative(group, number.try_into().ok()));
    }

    fn conditions_of(&self, fighter: Id) -> Vec<ActiveCondition> {
        self.campaign().fighter(fighter).unwrap().state.conditions.clone()
    }

    fn more_of(&mut self, fighter: Id, count: usize, side: Side) -> Vec<Id> {
        let unit = self.campaign().fighter(fighter).unwrap().unit;
        self.act(|change| change.add_fighters(Member { unit, count, side }))
    }
}

/// The dragon at 9, the knight at 6 and the wolf at 3.
fn three() -> (Table, [Id; 3]) {
    let mut table = Table { dice: vec![9, 6, 3], ..Table::default() };
    let ids = [BOOK_DRAGON, KNIGHT, WOLF].map(|unit| table.enlist(unit, 1)[0]);
    (table, ids)
}

#[test]
fn a_late_arrival_goes_by_its_typed_initiative() {
    for (rolled, typed, expected) in [(10, 4, "Giant"), (4, 10, "Wolf")] {
        let (mut table, _) = three();
        assert_eq!(table.next(), "Knight");
        table.dice = vec![rolled];
        let giant = table.enlist(GIANT, 1)[0];
        table.type_initiative(giant, typed);
        assert_eq!(table.next(), expected);
    }
}

#[test]
fn a_revived_hero_typed_below_the_turn_gets_one_but_no_one_gets_two() {
    let (mut table, [dragon, knight, _]) = three();
    table.act(|change| change.hurt(knight, "30".parse().unwrap()));
    assert_eq!(table.next(), "Wolf");
    table.act(|change| change.heal(knight, "5".parse().unwrap()));
    table.type_initiative(dragon, 2);
    table.type_initiative(knight, 1);
    assert_eq!(table.next(), "Knight");
    assert_eq!(table.fight().round(), 1);
}

#[test]
fn a_stun_lasts_until_the_typed_place_and_costs_one_turn() {
    let (mut table, [dragon, ..]) = three();
    table.add_condition(dragon, STUNNED, "2");
    table.dice = vec![9, 6, 3];
    assert_eq!([table.next(), table.next(), table.next()], ["Knight", "Wolf", "Knight"]);
    assert_eq!(table.conditions_of(dragon), []);
    table.type_initiative(dragon, 4);
    assert_eq!(
        table.conditions_of(dragon),
        [ActiveCondition { condition: STUNNED, turns: "1".parse().ok() }]
    );
    assert_eq!(table.next(), "Wolf");
    assert_eq!(table.conditions_of(dragon), []);
}

#[test]
fn a_typo_in_what_is_left_or_in_the_full_amount_leaves_no_trace() {
    let (mut table, [_, knight, _]) = three();
    let health = |table: &Table| {
        let health = table.fight().health(1);
        format!("{} of {}", health.left, health.full)
    };
    table.act(|change| change.set_health(knight, "227".parse().unwrap()));
    assert_eq!(health(&table), "227 of 227");
    table.act(|change| change.set_health(knight, "27".parse().unwrap()));
    assert_eq!(health(&table), "27 of 30");
    let before = table.campaign().fighter(knight).cloned();
    table.act(|change| change.set_full_health(knight, "300".parse().ok()));
    assert_eq!(health(&table), "27 of 300");
    table.act(|change| change.set_full_health(knight, "30".parse().ok()));
    assert_eq!(table.campaign().fighter(knight).cloned(), before);
    table.act(|change| change.set_full_health(knight, "2".parse().ok()));
    assert_eq!(health(&table), "2 of 2");
}

#[test]
fn an_amount_above_full_ends_with_the_fight() {
    let (mut table, [_, knight, _]) = three();
    table.act(|change| change.set_health(knight, "50".parse().unwrap()));
    table.act(|change| change.hurt(knight, "25".parse().unwrap()));
    table.act(|change| change.end_fight());
    let health = table.fight().health(0);
    assert_eq!((health.left.to_string(), health.full.to_string()), ("25".into(), "30".into()));
}

#[test]
fn what_was_set_on_the_party_goes_into_the_fight() {
    let (mut table, [dragon, knight, _]) = three();
    let unit = table.campaign().fighter(dragon).unwrap().unit;
    table.act(|change| change.end_fight());
    table.add_condition(knight, PRONE, "3");
    table.act(|change| change.resize(knight, Sizes::read(RuleSet::Scale, "3.1").ok()));
    table.act(|change| {
        change.edit_fighter(knight, FighterPart::Stance, &|state| state.stance = Stance::Kneeling)
    });
    let before = table.campaign().fighter(knight).cloned();
    let members = vec![Member { unit, count: 1, side: Side::Foes }];
    table.act(|change| change.start_fight(&Encounter::new("Lair", members.clone())));
    assert_eq!(table.campaign().fighter(knight).cloned(), before);
}

#[test]
fn covenant_copies_bid_and_pay_by_turns() {
    let mut table = Table { rules: RuleSet::Covenant, ..Table::default() };
    let (wolves, knight) = (table.enlist(WOLF, 3), table.enlist(KNIGHT, 1));
    for (kind, bid) in [(ActionKind::Own, "1"), (ActionKind::Own, "2"), (ActionKind::Check, "3")] {
        let mut action = Action { kind, ..table.aim(&wolves, 0, &knight) };
        action.bids.attack = bid.parse().ok();
        action.bids.defense = "3".parse().ok();
        table.apply(&action);
    }
    let left: Vec<String> = wolves.iter().map(|wolf| table.health(*wolf)).collect();
    assert_eq!(left, ["59 Discipline", "58 Discipline", "57 Discipline"]);
    assert_eq!(
        table.last_logged(),
        "Wolf 3 bids 3 and pays 3; Knight bids 3 and pays 3. Knight wins the bid. Wolf 3: 57 Discipline. Knight: 51 Discipline."
    );
}

#[test]
fn a_groups_check_or_condition_reaches_every_copy() {
    let mut table = Table::default();
    let (wolves, knight) = (table.enlist(WOLF, 2), table.enlist(KNIGHT, 1));
    let mut check = Action { kind: ActionKind::Check, ..table.aim(&wolves, 0, &[]) };
    check.choose_purpose(Purpose::Plain);
    table.roll(&mut check, &[11, 91]);
    table.apply(&check);
    assert_eq!(
        table.last_logged(),
        "Wolf 1 passes a DEX check (10 against 50).\nWolf 2 fails a DEX check (90 against 50)."
    );

    for (actors, tapped, condition) in [(&wolves, &[][..], PRONE), (&knight, &wolves[..], STUNNED)]
    {
        let active = ActiveCondition { condition, turns: None };
        let mut other = Action {
            kind: ActionKind::Other,
            condition: Some(active),
            ..table.aim(actors, 0, &[])
        };
        other.aim_at(tapped, &table.fight());
        table.apply(&other);
        assert!(wolves.iter().all(|wolf| table.conditions_of(*wolf).contains(&active)));
    }
}

#[test]
fn the_stunned_do_not_attack_even_in_a_volley() {
    let mut table = Table::default();
    let (wolves, knight) = (table.enlist(WOLF, 2), table.enlist(KNIGHT, 1));
    table.add_condition(wolves[0], STUNNED, "");
    assert_eq!(table.aim(&wolves, 0, &knight).preview(&table.fight()).actors, wolves[1..]);
    assert_eq!(
        table.waits_for(&table.aim(&wolves[..1], 0, &knight)),
        Some(Incomplete::ActorLosesTurns)
    );
}

#[test]
fn changing_sides_neither_gives_nor_costs_a_turn() {
    for (turns_first, expected) in
        [(0, ["Wolf 1", "Wolf 2", "Knight"]), (1, ["Knight", "Knight", "Wolf 1"])]
    {
        let mut table = Table { dice: vec![9, 5], ..Table::default() };
        let (wolves, _) = (table.enlist(WOLF, 2), table.enlist(KNIGHT, 1));
        for _ in 0..turns_first {
            table.next();
        }
        table.act(|change| change.change_side(&wolves[1..], Side::Others));
        assert_eq!([table.whose_turn(), table.next(), table.next()], expected);
        assert_eq!(table.fight().round(), 1 + turns_first);
    }
}

#[test]
fn two_groups_of_one_unit_have_different_names_and_a_last_copy_loses_its_number() {
    let mut table = Table::default();
    let wolves = table.enlist(WOLF, 3);
    assert_eq!(table.order(), ["Wolf ×3"]);
    table.more_of(wolves[0], 2, Side::Foes);
    table.act(|change| change.change_side(&wolves[1..2], Side::Party));
    assert_eq!(table.order(), ["Wolf 1, 3", "Wolf 2", "Wolf 4–5"]);
    table.act(|change| change.end_fight());
    assert_eq!(table.order(), ["Wolf"]);
}

#[test]
fn a_copy_can_target_its_own_group_but_not_itself() {
    let mut table = Table::default();
    let wolves = table.enlist(WOLF, 3);
    let mut action = table.aim(&wolves[..1], 0, &[]);
    assert!(
        action.can_target(&wolves, &table.fight())
            && !action.can_target(&wolves[..1], &table.fight())
    );
    action.aim_at(&wolves, &table.fight());
    assert_eq!(action.targets, wolves[1..2]);
}

#[test]
fn a_d00_of_100_is_00() {
    assert_eq!(read_d00(" 100"), read_d00("00"));
    assert_eq!(read_d00("10").unwrap().unwrap().get(), 10);
    assert!(read_d00("101").is_err());
}

#[test]
fn ending_the_sample_does_not_promise_to_keep_its_heroes() {
    let mut table = Table::default();
    table.history.campaign = tall_order::campaign::Campaign::with_starters();
    table.act(|change| change.start_sample());
    assert_eq!(
        text::endings::ended_fight(table.campaign(), table.rules),
        "Ended the sample fight. Its heroes left with it."
    );
    assert!(
        text::endings::ended_fight(three().0.campaign(), table.rules)
            .contains("The party keeps its wounds")
    );
}
