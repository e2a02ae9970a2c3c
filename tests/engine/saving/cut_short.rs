//! After a crash or full storage, the next start has the old state or the new, or says so.

use tall_order::campaign::{
    Campaign, Encounter, FullRecord, Member, Record, Refusal, Side, Transaction,
};
use tall_order::formats::backup::{self, Backup};
use tall_order::formats::save::journal::Recovery;
use tall_order::saving::Storage;

use super::browser::{Memory, Tab};
use crate::support::{BOOK_DRAGON, GIANT, unit};

type Change = fn(&mut Transaction) -> Result<(), Refusal>;

fn start_fight_with(change: &mut Transaction, json: &str, count: usize) -> Result<(), Refusal> {
    let member = Member { unit: change.add_units(&[unit(json)])?, count, side: Side::Foes };
    change.start_fight(&Encounter::new("Lair", vec![member]))
}

fn start_a_larger_fight(change: &mut Transaction) -> Result<(), Refusal> {
    start_fight_with(change, BOOK_DRAGON, 8)
}

fn replace_with_less(change: &mut Transaction) -> Result<(), Refusal> {
    let mut records =
        Vec::from_iter(change.campaign().full_keys().into_iter().map(FullRecord::absent));
    records.extend([11, 12].map(|id| Record::Unit(id, Some(unit(GIANT))).into()));
    change.restore(&records)
}

fn a_fight_under_way() -> (Memory, Tab) {
    let storage = Memory::default();
    let mut tab = Tab::open(&storage);
    tab.act(&storage, |change| start_fight_with(change, GIANT, 4));
    (storage, tab)
}

/// Gives the campaign before the change, the tab that made it, and storage as the crash left it.
fn crash(change: Change, room: usize, writes: usize) -> (Campaign, Tab, Memory) {
    let (storage, mut tab) = a_fight_under_way();
    let before = tab.campaign().clone();
    storage.leave_room(room);
    storage.writes_left.set(Some(writes));
    tab.act(&storage, change);
    storage.writes_left.set(None);
    (before, tab, storage)
}

#[test]
fn with_room_a_change_is_finished_or_taken_back() {
    for change in [start_a_larger_fight as Change, replace_with_less] {
        let mut was_finished = false;
        for writes in 0..20 {
            let (before, tab, storage) = crash(change, 100_000, writes);
            let next = Tab::open(&storage);
            was_finished = next.campaign() == tab.campaign();
            assert!(was_finished || *next.campaign() == before, "{writes}");
            let told = if was_finished || writes == 0 { None } else { Some(Recovery::TakenBack) };
            assert_eq!((next.saver.status.cut_short, storage.get("journal")), (told, None));
        }
        assert!(was_finished);
    }
}

#[test]
fn with_little_room_a_change_is_whole_or_is_said_not_to_be() {
    let mut partial = 0;
    for change in [start_a_larger_fight as Change, replace_with_less] {
        for room in (100..2400).step_by(150) {
            for writes in 0..50 {
                let (before, tab, storage) = crash(change, room, writes);
                let next = Tab::open(&storage);
                if ![&before, tab.campaign()].contains(&next.campaign()) {
                    assert_eq!(next.saver.status.cut_short, Some(Recovery::Partial));
                    partial += 1;
                }
            }
        }
    }
    assert!(partial > 0);
}

#[test]
fn a_change_that_does_not_fit_leaves_storage_as_it_was() {
    let mut refused = 0;
    for room in (0..2400).step_by(20) {
        let (storage, mut tab) = a_fight_under_way();
        let before = storage.texts();
        storage.leave_room(room);
        tab.act(&storage, start_a_larger_fight);
        if tab.saver.status.full {
            assert_eq!(storage.texts(), before, "{room}");
            refused += 1;
        } else {
            assert_eq!(Tab::open(&storage).campaign(), tab.campaign(), "{room}");
        }
    }
    assert!((1..100).contains(&refused), "{refused}");
}

#[test]
fn the_notice_lasts_until_it_is_dismissed() {
    let (.., storage) = crash(start_a_larger_fight, 100_000, 5);
    Tab::open(&storage);
    let mut later = Tab::open(&storage);
    assert_eq!(later.saver.status.cut_short, Some(Recovery::TakenBack));
    later.saver.dismiss_notices(&storage);
    assert_eq!(Tab::open(&storage).saver.status, Default::default());
}

#[test]
fn a_save_that_is_rescued_halfway_through_a_change_restores_whole() {
    let (before, _, storage) = crash(start_a_larger_fight, 100_000, 9);
    storage.remove("format");
    let rescued = Backup::read(&backup::write(&Vec::from_iter(storage.texts()))).unwrap();
    assert_eq!(rescued.damaged, [""; 0]);
    let mut restored = Campaign::default();
    for record in rescued.records {
        restored.put_full(record);
    }
    assert_eq!(restored, before);
}

#[test]
fn full_storage_alone_never_leaves_a_change_partial() {
    for length in 0..300 {
        let (storage, mut tab) = a_fight_under_way();
        let before = tab.campaign().clone();
        storage.leave_room(0);
        let (fighter, _) = before.fighters().next().unwrap();
        let records = [Record::Fighter(fighter, None), Record::log_line(9, &"x".repeat(length))];
        tab.act(&storage, |change| change.restore(&records.clone().map(FullRecord::from)));
        let next = Tab::open(&storage);
        assert_eq!(next.saver.status.cut_short, None, "{length}");
        assert_eq!(next.campaign(), if tab.saver.status.full { &before } else { tab.campaign() });
    }
}
