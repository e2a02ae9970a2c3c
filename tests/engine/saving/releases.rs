//! The whole storage of a browser, as each release left it.

use serde_json::Value;
use tall_order::campaign::{Campaign, library};
use tall_order::formats::save::{self, Theme};
use tall_order::notation::System;
use tall_order::rules::Switch;
use tall_order::saving::Storage;

use super::browser::{Memory, Tab};

fn first_release() -> Memory {
    Memory::from_json(include_str!("../../formats/v1/storage.json"))
}

fn second_release() -> Memory {
    Memory::from_json(include_str!("../../formats/v2/storage.json"))
}

fn health_of_all(tab: &Tab) -> String {
    let left: Vec<_> = tab.campaign().fighters().map(|(id, _)| tab.table.health(id)).collect();
    left.join(", ")
}

#[test]
fn a_format_1_fight_comes_across_whole_and_reading_it_writes_nothing() {
    let storage = first_release();
    let tab = Tab::open(&storage);
    let campaign = tab.campaign();
    assert_eq!(tab.saver.status.damaged, []);
    assert_eq!(storage.texts(), first_release().texts());
    assert_eq!(
        tab.table.order(),
        ["Fire drake", "Knight", "Warhorse", "Wizard", "Wolf", "Goblin ×3", "Dame Ysolde"]
    );
    assert_eq!(
        health_of_all(&tab),
        "25.5 Giant BP, 8 BP, 48 BP, 21 BP, 22 Giant BP, 15 BP, 9 BP, 15 BP, 35 BP"
    );
    let actions = campaign.fighters().map(|(_, fighter)| fighter.state.actions.get());
    assert_eq!(Vec::from_iter(actions), [1, 1, 0, 0, 1, 0, 1, 0, 0]);
    assert_eq!(
        (campaign.fight().round.get(), campaign.log().len(), campaign.units().len()),
        (2, 5, 11)
    );
    assert_eq!(tab.table.last_logged(), "Wolf is now size 3.3.");
    assert!(campaign.house().is_switched(Switch::Far) && campaign.house().drives.len() == 2);
    assert!(campaign.has_own_fight());
}

#[test]
fn a_format_2_evening_comes_across_whole_and_reading_it_writes_nothing() {
    let storage = second_release();
    let mut tab = Tab::open_with(&storage, Campaign::with_starters());
    assert_eq!(tab.saver.status, Default::default());
    assert_eq!(storage.texts(), second_release().texts());
    assert!(tab.campaign().lacks_units());
    let units = library::read(include_str!("../../../static/library.jsonl")).unwrap();
    tab.table.history.campaign.add_to_library(units);
    assert!(!tab.campaign().lacks_units());

    assert_eq!(tab.table.order(), ["Dame Ysolde", "Bog Troll", "Bandit ×3", "Wizard", "Archer"]);
    assert_eq!(tab.table.whose_turn(), "Bog Troll");
    assert_eq!(health_of_all(&tab), "31 BP, 21 BP, 59 BP, 33 BP, 25 BP, 33 BP, 27 BP");
    let settings = tab.saver.settings();
    assert_eq!((settings.system, settings.theme), (System::Metric, Theme::Dark));
    assert_eq!((settings.backed_up, settings.shows_why), (Some(29_975_085), true));

    // Every field of every record would be written back as it was read.
    let json = |text: &str| serde_json::from_str::<Value>(text).unwrap();
    let keys = tab.campaign().full_keys();
    assert_eq!(keys.len(), 21);
    for key in keys {
        let now = save::text_of(&tab.campaign().get_full(key).record).unwrap();
        assert_eq!(json(&now), json(&storage.get(&save::name_of(key)).unwrap()));
    }
}

#[test]
fn the_version_is_raised_before_anything_new_is_written() {
    let storage = second_release();
    let mut tab = Tab::open(&storage);
    storage.writes_left.set(Some(1));
    tab.add_knight(&storage);
    let mut expected = second_release().texts();
    expected.insert("format".into(), r#"{"version":3}"#.into());
    assert_eq!(storage.texts(), expected);
}

#[test]
fn the_upgrade_loses_nothing_wherever_it_is_cut_short() {
    for writes in 0..20 {
        let storage = first_release();
        let mut tab = Tab::open(&storage);
        let before = tab.campaign().clone();
        storage.writes_left.set(Some(writes));
        tab.add_knight(&storage);
        let reopened = Tab::open(&storage);
        assert_eq!(reopened.saver.status.damaged, []);
        assert_eq!(reopened.campaign(), if writes < 14 { &before } else { tab.campaign() });
        if writes >= 14 {
            assert_eq!(storage.get("format").unwrap(), r#"{"version":3}"#);
            assert_eq!(storage.get("round"), None);
        }
    }
}

#[test]
fn deleting_makes_room_for_the_upgrade() {
    let storage = first_release();
    let mut tab = Tab::open(&storage);
    storage.leave_room(0);
    tab.add_knight(&storage);
    assert!(tab.saver.status.full);
    tab.act(&storage, |change| change.remove_samples());
    assert!(tab.saver.status.can_save());
    assert_eq!(Tab::open(&storage).campaign(), tab.campaign());
}
