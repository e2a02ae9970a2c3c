//! Units, the fight and undo.

use tall_order::Scale;
use tall_order::campaign::{
    Figure, History, Id, NextFight, Record, Refusal, Who, landmarks, samples,
};
use tall_order::notation::Named;
use tall_order::rules::RuleSet::Scale as RULES;
use tall_order::rules::Sizes;

use crate::support::{GIANT, KNIGHT, enlist};

fn hurt(history: &mut History, id: Id, amount: &str) {
    history.act(0, &mut |change| change.hurt(id, amount.parse().unwrap(), RULES)).unwrap();
}

fn status(history: &History, id: Id) -> String {
    let fighter = history.campaign.combatant(Who::Fighter(id)).unwrap();
    fighter.describe(fighter.left(RULES), RULES)
}

#[test]
fn undo_and_redo_are_named_and_deep() {
    let mut history = History::default();
    let (id, start) = (enlist(&mut history, KNIGHT, 1), history.campaign.clone());
    (0..60).for_each(|_| hurt(&mut history, id, "0.5"));
    let end = history.campaign.clone();
    assert_eq!(
        (history.undo_name(), &*status(&history, id)),
        (Some("0.5 damage to Knight"), "down")
    );
    (0..60).for_each(|_| drop(history.undo()));
    assert_eq!(history.campaign, start);
    while history.redo().is_some() {}
    assert_eq!(history.campaign, end);
}

#[test]
fn undo_leaves_the_work_of_another_tab() {
    let mut history = History::default();
    let id = enlist(&mut history, KNIGHT, 1);
    hurt(&mut history, id, "5");
    let mut theirs = history.campaign.fighter(id).unwrap().clone();
    theirs.wounds = "9".parse().unwrap();
    history.campaign.put(Record::Fighter(id, Some(theirs.into())));
    assert!(history.undo().unwrap().partial);
    assert_eq!(status(&history, id), "21 BP");
}

#[test]
fn copies_are_numbered_and_limited() {
    let mut history = History::default();
    let (last, before) = (enlist(&mut history, GIANT, 2), history.campaign.clone());
    let names: Vec<_> = before.fighters().iter().map(|(_, each)| each.name()).collect();
    assert_eq!(names, ["Giant 1", "Giant 2"]);
    let unit = before.fighter(last).unwrap().unit;
    let refusal = history.act(0, &mut |change| change.add_fighters(unit, 99, None).map(drop));
    assert_eq!((refusal, history.campaign), (Err(Refusal::TooManyFighters), before));
}

#[test]
fn two_half_points_cost_one() {
    let mut history = History::default();
    let id = enlist(&mut history, GIANT, 1);
    for expected in ["24 BP, ½ pending", "23 BP"] {
        hurt(&mut history, id, "0.5");
        assert_eq!(status(&history, id), expected);
    }
}

#[test]
fn a_hero_keeps_its_wounds_through_growing_and_into_the_next_fight() {
    let mut history = History::default();
    let (id, _) = (enlist(&mut history, KNIGHT, 1), enlist(&mut history, GIANT, 1));
    let magnitude =
        |history: &History| history.campaign.combatant(Who::Fighter(id)).unwrap().bp_magnitude();
    hurt(&mut history, id, "4");
    let grown = Sizes { scale: "3.4".parse().ok(), ..Sizes::default() };
    history.act(0, &mut |change| change.resize(id, Some(grown), RULES)).unwrap();
    assert_eq!((magnitude(&history).name(), &*status(&history, id)), ("Giant", "26 BP"));
    history.act(0, &mut |change| change.new_fight(NextFight::Wounded)).unwrap();
    assert_eq!((magnitude(&history).name(), &*status(&history, id)), ("Medium", "26 BP"));
    assert_eq!(history.campaign.fighters().len(), 1);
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
