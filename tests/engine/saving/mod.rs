//! Keeping a campaign in storage, with a map for the browser's.

mod browser;
mod campaigns;
mod cut_short;
mod library;
mod limits;
mod model;
mod releases;
mod two_tabs;

use tall_order::campaign::{Key, Refusal, Reversal, Unit};
use tall_order::formats::save::{Settings, Theme};
use tall_order::saving::Storage;

use self::browser::{Memory, Tab};
use crate::support::{KNIGHT, unit};

#[test]
fn what_did_not_fit_is_saved_with_the_next_change() {
    let storage = Memory::default();
    let mut tab = Tab::open(&storage);
    storage.leave_room(0);
    tab.add_knight(&storage);
    assert!(!tab.saver.status.can_save());
    storage.leave_room(10_000);
    tab.add_knight(&storage);
    assert!(tab.saver.status.can_save());
    assert_eq!(Tab::open(&storage).campaign().units().len(), 2);
}

#[test]
fn deleting_makes_room_in_a_storage_that_has_none() {
    let storage = Memory::default();
    let mut tab = Tab::open(&storage);
    let knights = [tab.add_knight(&storage), tab.add_knight(&storage)];
    storage.leave_room(0);
    tab.add_knight(&storage);
    tab.act(&storage, |change| change.delete_units(&knights));
    assert!(tab.saver.status.can_save());
    assert_eq!(Tab::open(&storage).campaign().units().len(), 1);
}

#[test]
fn settings_that_did_not_fit_keep_their_warning_until_they_are_saved() {
    let storage = Memory::default();
    let mut tab = Tab::open(&storage);
    let knight = tab.add_knight(&storage);
    storage.leave_room(0);
    let dark = Settings { theme: Theme::Dark, ..Settings::default() };
    tab.saver.save_settings(&storage, dark, 7);
    tab.rename(&storage, knight, "Sir");
    assert!(tab.saver.status.full);
    storage.leave_room(10_000);
    tab.rename(&storage, knight, "Dame");
    assert!(!tab.saver.status.full);
    assert_eq!(Tab::open(&storage).saver.settings(), dark);
}

#[test]
fn a_record_that_could_not_be_read_back_is_refused() {
    let storage = Memory::default();
    let mut tab = Tab::open(&storage);
    tab.add_knight(&storage);
    let before = tab.campaign().clone();
    let sizeless = Unit { sizes: Default::default(), ..Unit::clone(&unit(KNIGHT)) };
    tab.act(&storage, |change| change.add_units(&[unit(KNIGHT), sizeless.clone().into()]));
    assert_eq!((tab.refusal, tab.campaign()), (Some(Refusal::Unreadable), &before));
    assert_eq!(tab.table.history.peek(Reversal::Redo), None);
    assert_eq!(Tab::open(&storage).campaign(), &before);
}

#[test]
fn ever_smaller_copies_never_save_a_length_that_cannot_be_read() {
    let storage = Memory::default();
    let mut tab = Tab::open(&storage);
    for length in ["1.23456789012345678901 m", "123456789.012345678901 ft"] {
        let mut copy = unit(&KNIGHT.replace("6 ft", length));
        for _ in 0..12 {
            copy = copy.resized_copy(copy.length_times(1, 10)).into();
            tab.act(&storage, |change| change.add_units(&[copy.clone()]));
        }
    }
    assert_eq!(tab.refusal, Some(Refusal::Unreadable));
    let reopened = Tab::open(&storage);
    assert_eq!(reopened.saver.status.damaged, []);
    assert_eq!(reopened.campaign().full_keys(), tab.campaign().full_keys());
}

#[test]
fn unreadable_text_is_set_aside_before_its_name_is_reused() {
    let storage = Memory::from_json(r#"{"house":"{\"switched\":[","unit:9":"7"}"#);
    let mut tab = Tab::open(&storage);
    tab.saver.queue(&[Key::House.into()]);
    tab.sync(&storage);
    assert_eq!(storage.get("kept:house:7").unwrap(), "{\"switched\":[");
    assert_eq!((storage.get("unit:9").unwrap(), tab.saver.status.damaged.len()), ("7".into(), 2));
}

#[test]
fn a_newer_save_is_never_written_to() {
    let json = r#"{"format":"{\"version\":99}","unit:9":"{\"wings\":2}","journal":"{}"}"#;
    let storage = Memory::from_json(json);
    let mut tab = Tab::open(&storage);
    tab.add_knight(&storage);
    tab.saver.save_settings(&storage, Settings { introduced: true, ..Settings::default() }, 7);
    assert!(tab.saver.status.newer && tab.saver.status.damaged.is_empty());
    assert_eq!(storage.texts(), Memory::from_json(json).texts());
}

#[test]
fn a_save_that_is_wiped_is_written_again() {
    let storage = Memory::default();
    let mut tab = Tab::open(&storage);
    tab.add_knight(&storage);
    let wiped = Memory::default();
    tab.saver.queue_everything(&tab.table.history.campaign);
    tab.sync(&wiped);
    assert_eq!(wiped.texts(), storage.texts());
}
