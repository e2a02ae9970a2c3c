//! Units, the fight and undo.

use tall_order::Scale;
use tall_order::notation::Named;
use tall_order::rules::RuleSet::Scale as RULES;
use tall_order::rules::Sizes;
use tall_order::table::{Desk, Figure, Id, NextFight, Record, Refusal, Who, landmarks, samples};

use crate::support::{GIANT, KNIGHT, enlist};

fn hurt(desk: &mut Desk, id: Id, amount: &str) {
    desk.act(0, &mut |change| change.hurt(id, amount.parse().unwrap(), RULES)).unwrap();
}

fn status(desk: &Desk, id: Id) -> String {
    let fighter = desk.table.combatant(Who::Fighter(id)).unwrap();
    fighter.describe(fighter.left(RULES), RULES)
}

#[test]
fn undo_and_redo_are_named_and_deep() {
    let mut desk = Desk::default();
    let (id, start) = (enlist(&mut desk, KNIGHT, 1), desk.table.clone());
    (0..60).for_each(|_| hurt(&mut desk, id, "0.5"));
    let end = desk.table.clone();
    assert_eq!((desk.undo_name(), &*status(&desk, id)), (Some("0.5 damage to Knight"), "down"));
    (0..60).for_each(|_| drop(desk.undo()));
    assert_eq!(desk.table, start);
    while desk.redo().is_some() {}
    assert_eq!(desk.table, end);
}

#[test]
fn undo_leaves_the_work_of_another_tab() {
    let mut desk = Desk::default();
    let id = enlist(&mut desk, KNIGHT, 1);
    hurt(&mut desk, id, "5");
    let mut theirs = desk.table.fighter(id).unwrap().clone();
    theirs.wounds = "9".parse().unwrap();
    desk.table.put(Record::Fighter(id, Some(theirs.into())));
    assert!(desk.undo().unwrap().partial);
    assert_eq!(status(&desk, id), "21 BP");
}

#[test]
fn copies_are_numbered_and_limited() {
    let mut desk = Desk::default();
    let (last, before) = (enlist(&mut desk, GIANT, 2), desk.table.clone());
    let names: Vec<_> = before.fighters().iter().map(|(_, each)| each.name()).collect();
    assert_eq!(names, ["Giant 1", "Giant 2"]);
    let unit = before.fighter(last).unwrap().unit;
    let refusal = desk.act(0, &mut |change| change.add_fighters(unit, 99, None).map(drop));
    assert_eq!((refusal, desk.table), (Err(Refusal::TooManyFighters), before));
}

#[test]
fn two_half_points_cost_one() {
    let mut desk = Desk::default();
    let id = enlist(&mut desk, GIANT, 1);
    for expected in ["24 BP, ½ pending", "23 BP"] {
        hurt(&mut desk, id, "0.5");
        assert_eq!(status(&desk, id), expected);
    }
}

#[test]
fn a_hero_keeps_its_wounds_through_growing_and_into_the_next_fight() {
    let mut desk = Desk::default();
    let (id, _) = (enlist(&mut desk, KNIGHT, 1), enlist(&mut desk, GIANT, 1));
    let magnitude = |desk: &Desk| desk.table.combatant(Who::Fighter(id)).unwrap().bp_magnitude();
    hurt(&mut desk, id, "4");
    let grown = Sizes { scale: "3.4".parse().ok(), ..Sizes::default() };
    desk.act(0, &mut |change| change.resize(id, Some(grown), RULES)).unwrap();
    assert_eq!((magnitude(&desk).name(), &*status(&desk, id)), ("Giant", "26 BP"));
    desk.act(0, &mut |change| change.new_fight(NextFight::Wounded)).unwrap();
    assert_eq!((magnitude(&desk).name(), &*status(&desk, id)), ("Medium", "26 BP"));
    assert_eq!(desk.table.fighters().len(), 1);
}

#[test]
fn what_ships_is_complete() {
    let landmarks = landmarks::landmarks();
    assert!(landmarks.len() >= 44 && Figure::ALL.len() >= 40);
    for scale in Scale::ALL {
        let on_it = landmarks
            .iter()
            .filter(|unit| unit.sizes.scale().is_ok_and(|size| size.scale() == *scale));
        assert!(on_it.count() >= 3, "{scale}");
    }
    assert!(samples().iter().all(|record| *record != Record::absent(record.key())));
}
