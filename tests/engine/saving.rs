//! The save queue, and the upgrade of a browser's storage from the first release.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use tall_order::campaign::{Campaign, History, Key};
use tall_order::rules::Switch;
use tall_order::saving::{Loaded, Saver, Storage};

use crate::support::{KNIGHT, Table, unit};

#[derive(Default)]
struct Memory {
    texts: RefCell<BTreeMap<String, String>>,
    /// Storage is full after this many more writes.
    writes_left: Cell<Option<usize>>,
}

impl Storage for Memory {
    fn get(&self, name: &str) -> Option<String> {
        self.texts.borrow().get(name).cloned()
    }

    fn set(&self, name: &str, text: &str) -> bool {
        let has_room = self.writes_left.get() != Some(0);
        if has_room {
            self.writes_left.set(self.writes_left.get().map(|left| left - 1));
            self.texts.borrow_mut().insert(name.into(), text.into());
        }
        has_room
    }

    fn remove(&self, name: &str) {
        self.texts.borrow_mut().remove(name);
    }
}

impl Memory {
    fn from_json(json: &str) -> Self {
        let stored: BTreeMap<String, String> = serde_json::from_str(json).unwrap();
        let texts = stored.into_iter().map(|(key, text)| (key.replace("tall-order:", ""), text));
        Self { texts: RefCell::new(texts.collect()), ..Self::default() }
    }

    fn open(&self) -> (Saver, Table) {
        let (mut saver, mut campaign) = (Saver::default(), Campaign::default());
        for name in self.texts.borrow().keys() {
            if let Loaded::Record(record) = saver.load(self, name) {
                campaign.put(record);
            }
        }
        (saver, Table { history: History::new(campaign), ..Table::default() })
    }

    fn save(&self, saver: &mut Saver, table: &Table, keys: &[Key]) {
        saver.queue(keys);
        while saver.write_next(self, table.campaign(), 7) {}
    }

    fn add_knight(&self, saver: &mut Saver, table: &mut Table) {
        let id = table.act(|change| change.add_units(&[unit(KNIGHT)]));
        self.save(saver, table, &[Key::Unit(id)]);
    }
}

fn first_release() -> Memory {
    Memory::from_json(include_str!("../formats/v1/storage.json"))
}

#[test]
fn a_format_1_fight_comes_across_whole_and_reading_it_writes_nothing() {
    let storage = first_release();
    let (saver, table) = storage.open();
    let campaign = table.campaign();
    assert_eq!((saver.status.damaged, &storage.texts), (Vec::new(), &first_release().texts));
    assert_eq!(
        table.order(),
        ["Fire drake", "Knight", "Warhorse", "Wizard", "Wolf", "Goblin ×3", "Dame Ysolde"]
    );
    let left: Vec<_> = campaign.fighters().map(|(id, _)| table.health(id)).collect();
    assert_eq!(
        left,
        [
            "25.5 Giant BP",
            "8 BP",
            "48 BP",
            "21 BP",
            "22 Giant BP",
            "15 BP",
            "9 BP",
            "15 BP",
            "35 BP"
        ]
    );
    let actions: Vec<_> = campaign.fighters().map(|(_, it)| it.state.actions.get()).collect();
    assert_eq!(actions, [1, 1, 0, 0, 1, 0, 1, 0, 0]);
    assert_eq!(
        (campaign.fight().round.get(), campaign.log().len(), campaign.units().len()),
        (2, 5, 11)
    );
    assert_eq!(table.last_logged(), "Wolf is now size 3.3.");
    assert!(campaign.house().is_switched(Switch::Far) && campaign.house().drives.len() == 2);
    assert!(campaign.has_own_fight());
}

#[test]
fn the_upgrade_loses_nothing_wherever_it_is_cut_short() {
    for room in 0..20 {
        let storage = first_release();
        let (mut saver, mut table) = storage.open();
        let before = table.campaign().clone();
        storage.writes_left.set(Some(room));
        storage.add_knight(&mut saver, &mut table);
        let (reopened, after) = storage.open();
        assert_eq!(reopened.status.damaged, []);
        assert_eq!(
            after.campaign(),
            if saver.status.full { &before } else { table.campaign() },
            "{room}"
        );
        if !saver.status.full {
            assert_eq!(
                (storage.get("format").unwrap(), storage.get("round")),
                (r#"{"version":3}"#.into(), None)
            );
        }
        assert_eq!(saver.status.full, room < 13, "{room}");
    }
}

#[test]
fn what_did_not_fit_is_saved_with_the_next_change() {
    let storage = Memory::default();
    let (mut saver, mut table) = storage.open();
    storage.writes_left.set(Some(0));
    storage.add_knight(&mut saver, &mut table);
    assert!(!saver.status.is_saving());
    storage.writes_left.set(None);
    storage.add_knight(&mut saver, &mut table);
    assert!(saver.status.is_saving());
    assert_eq!(storage.open().1.campaign().units().len(), 2);
}

#[test]
fn unreadable_text_is_set_aside_before_its_name_is_reused() {
    let storage = Memory::from_json(r#"{"house":"{\"switched\":[","unit:9":"7"}"#);
    let (mut saver, table) = storage.open();
    storage.save(&mut saver, &table, &[Key::House]);
    assert_eq!(storage.get("kept:house:7").unwrap(), "{\"switched\":[");
    assert_eq!((storage.get("unit:9").unwrap(), saver.status.damaged.len()), ("7".into(), 2));
}

#[test]
fn a_newer_save_is_never_written_to() {
    let storage = Memory::from_json(r#"{"format":"{\"version\":99}","unit:9":"{\"wings\":2}"}"#);
    let (before, (mut saver, mut table)) = (storage.texts.borrow().clone(), storage.open());
    storage.add_knight(&mut saver, &mut table);
    saver.write_settings(&storage, &Default::default(), 7);
    assert!(saver.status.newer && saver.status.damaged.is_empty());
    assert_eq!(*storage.texts.borrow(), before);
}

#[test]
fn another_tabs_edit_does_not_replace_a_change_that_is_waiting_for_room() {
    let storage = Memory::default();
    let (mut saver, mut table) = storage.open();
    storage.add_knight(&mut saver, &mut table);
    let (id, _) = table.campaign().units().next().unwrap();
    let name = format!("unit:{id}");
    assert!(matches!(saver.load(&storage, &name), Loaded::Record(_)));
    storage.writes_left.set(Some(0));
    storage.save(&mut saver, &table, &[Key::Unit(id)]);
    assert_eq!(saver.load(&storage, &name), Loaded::Nothing);
}
