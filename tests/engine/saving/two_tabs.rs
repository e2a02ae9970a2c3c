//! A change is applied to what is stored now, or is refused.

use tall_order::campaign::{Id, Member, Refusal, Reversal, Side};
use tall_order::formats::save::{Settings, Theme};

use super::browser::{Memory, Tab};
use crate::support::{KNIGHT, unit};

fn two_tabs(storage: &Memory) -> (Tab, Tab) {
    let mut second = Tab::open(storage);
    second.clock = 1 << 30;
    (Tab::open(storage), second)
}

fn enlist(tab: &mut Tab, storage: &Memory, unit: Id) -> Id {
    tab.act(storage, |change| change.add_fighters(Member { unit, count: 1, side: Side::Foes }))[0]
}

#[test]
fn a_change_that_is_waiting_for_room_gives_way_and_says_so() {
    let storage = Memory::default();
    let (mut a, mut b) = two_tabs(&storage);
    let knight = a.add_knight(&storage);
    let fighter = enlist(&mut a, &storage, knight);
    b.catch_up(&storage);

    storage.leave_room(0);
    a.act(&storage, |change| change.hurt(fighter, "5".parse().unwrap()));
    a.add_knight(&storage);
    storage.leave_room(10_000);
    b.act(&storage, |change| change.hurt(fighter, "12".parse().unwrap()));
    a.catch_up(&storage);
    assert!(a.saver.status.dropped && a.saver.status.full);

    a.act(&storage, |change| change.next_turn());
    let stored = Tab::open(&storage);
    assert_eq!(stored.campaign(), a.campaign());
    assert_eq!(stored.table.health(fighter), "18 BP");
    // The other change had nothing to do with it, and is kept.
    assert_eq!(stored.campaign().units().len(), 2);
}

#[test]
fn an_edit_to_an_old_copy_is_refused() {
    let storage = Memory::default();
    let (mut a, mut b) = two_tabs(&storage);
    let knight = a.add_knight(&storage);
    b.catch_up(&storage);
    b.rename(&storage, knight, "Dame");
    a.rename(&storage, knight, "Sir");
    assert_eq!(a.refusal, Some(Refusal::Conflict));
    for tab in [a, Tab::open(&storage)] {
        assert_eq!(tab.campaign().unit(knight).unwrap().name, "Dame");
    }
}

#[test]
fn undo_leaves_a_unit_that_another_tab_has_put_in_the_fight() {
    for has_heard in [true, false] {
        let storage = Memory::default();
        let (mut a, mut b) = two_tabs(&storage);
        let knight = a.add_knight(&storage);
        b.catch_up(&storage);
        enlist(&mut b, &storage, knight);
        if has_heard {
            a.catch_up(&storage);
        }
        a.reverse(Reversal::Undo);
        a.sync(&storage);
        assert!(a.refusal.is_some() && a.campaign().is_saved(knight));
        assert_eq!(Tab::open(&storage).table.order(), ["Knight"]);
    }
}

#[test]
fn undo_brings_back_no_fighter_whose_unit_another_tab_has_deleted() {
    let storage = Memory::default();
    let (mut a, mut b) = two_tabs(&storage);
    let knight = a.add_knight(&storage);
    let fighter = enlist(&mut a, &storage, knight);
    a.act(&storage, |change| change.remove_fighters(&[fighter]));
    b.catch_up(&storage);
    b.act(&storage, |change| change.delete_unit(knight));
    a.catch_up(&storage);
    a.reverse(Reversal::Undo);
    assert_eq!((a.refusal, a.campaign().fighters().len()), (Some(Refusal::ChangedElsewhere), 0));
}

#[test]
fn a_large_change_reaches_another_tab_all_at_once() {
    let storage = Memory::default();
    let (mut a, mut b) = two_tabs(&storage);
    a.commit(|change| change.add_units(&vec![unit(KNIGHT); 20])).unwrap();
    let mut counts = Vec::new();
    while a.sync_until(&storage, &|| true) {
        b.catch_up(&storage);
        counts.push(b.campaign().units().len());
    }
    assert!(counts.len() > 20);
    counts.dedup();
    assert_eq!(counts, [0, 20]);
}

#[test]
fn an_edit_in_the_middle_of_another_tabs_large_change_loses_neither() {
    for steps in 0..14 {
        let storage = Memory::default();
        let (mut a, mut b) = two_tabs(&storage);
        a.commit(|change| change.add_units(&vec![unit(KNIGHT); 5])).unwrap();
        for _ in 0..steps {
            a.sync_until(&storage, &|| true);
        }
        b.add_knight(&storage);
        a.sync(&storage);
        assert_eq!(Tab::open(&storage).campaign().units().len(), 6, "{steps}");
    }
}

#[test]
fn two_tabs_change_different_settings() {
    let storage = Memory::default();
    let (mut a, mut b) = two_tabs(&storage);
    a.saver.save_settings(&storage, Settings { theme: Theme::Dark, ..a.saver.settings() }, 7);
    b.saver.save_settings(&storage, Settings { stay_awake: true, ..b.saver.settings() }, 7);
    let stored = Tab::open(&storage).saver.settings();
    assert_eq!((stored.theme, stored.stay_awake), (Theme::Dark, true));
}
