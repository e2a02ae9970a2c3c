//! Files from each released version must always open. Never edit the samples.

use std::sync::Arc;

use serde_json::Value;
use tall_order::campaign::{Encounter, Member, Side, Unit};
use tall_order::formats::backup::{self, Backup, BackupError};
use tall_order::formats::link::share::{self, ShareError, SharePayload};
use tall_order::formats::link::{Link, Param, read_rules};
use tall_order::rules::Switch;

use crate::support::{KNIGHT, Table, export, import};

pub const BACKUP: &str = include_str!("../formats/v1/backup.json");
pub const CSV: &str = include_str!("../formats/v1/units.csv");

pub fn wyrm() -> Arc<Unit> {
    let file: Value = serde_json::from_str(BACKUP).unwrap();
    let unit = serde_json::from_str(&file["records"]["unit:1"].to_string()).unwrap();
    Arc::new(Unit { sample: false, ..unit })
}

fn json(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

/// A backup read, and written again.
fn rewritten(file: &str) -> Value {
    let read = Backup::read(file).unwrap();
    assert_eq!(read.damaged, [""; 0]);
    let mut entries: Vec<_> = read.records.iter().filter_map(backup::entry).collect();
    entries.push(("settings".into(), read.settings.unwrap().text()));
    json(&backup::write(&entries))
}

#[test]
fn a_version_1_backup_opens_whole() {
    let (then, now) = (&json(BACKUP)["records"], &rewritten(BACKUP)["records"]);
    for name in ["unit:1", "log:3"] {
        assert_eq!(now[name], then[name]);
    }
    for name in ["house", "settings", "fighter:2"] {
        for (field, value) in then[name].as_object().unwrap() {
            assert_eq!(
                now[name].get(field).unwrap_or(&now[name]["state"][field]),
                value,
                "{field}"
            );
        }
    }
    assert_eq!(now["fight"]["round"], then["round"]);
}

#[test]
fn a_version_2_backup_opens_whole() {
    let file = include_str!("../formats/v2/backup.json");
    assert_eq!(rewritten(file)["records"], json(file)["records"]);
}

#[test]
fn a_version_3_backup_opens_whole() {
    let file = include_str!("../formats/v3/backup.json");
    assert_eq!(rewritten(file)["records"], json(file)["records"]);
}

#[test]
fn version_3_links_and_spreadsheets_open_whole() {
    let stored = include_str!("../formats/v3/imported-unit.json");
    let queen: Unit = serde_json::from_str(stored).unwrap();
    assert_eq!(serde_json::to_value(&queen).unwrap(), json(stored));

    let sheet = import(include_bytes!("../formats/v3/units.csv"));
    assert!(sheet.iter().any(|unit| unit.is_like(&queen)));

    let link = Link::parse(include_str!("../formats/v3/encounter-link.txt").trim());
    let SharePayload { units, encounters, .. } =
        SharePayload::read(link.params.text(Param::Add)).unwrap();
    assert!(units.iter().any(|(_, unit)| unit.is_like(&queen)));
    assert_eq!((encounters[0].headcount(), encounters[0].hosts.len()), (3, 1));
}

#[test]
fn version_2_links_and_spreadsheets_open_whole() {
    let stored = include_str!("../formats/v2/imported-unit.json");
    let queen: Unit = serde_json::from_str(stored).unwrap();
    assert_eq!(serde_json::to_value(&queen).unwrap(), json(stored));

    let sheet = import(include_bytes!("../formats/v2/units.csv"));
    assert!(matches!(&sheet[..], [only] if only.is_like(&queen)));

    let link = Link::parse(include_str!("../formats/v2/encounter-link.txt"));
    let SharePayload { units, encounters, .. } =
        SharePayload::read(link.params.text(Param::Add)).unwrap();
    assert!(matches!(&units[..], [(_, only)] if only.is_like(&queen)));
    assert_eq!((encounters[0].name.as_str(), encounters[0].headcount()), ("The nest", 4));

    let link = Link::parse(include_str!("../formats/v2/house-link.txt"));
    let (active_rules, errors) = read_rules(&link.params);
    assert!(errors.is_empty() && active_rules.house.is_switched(Switch::Init));
    assert_eq!(active_rules.house.conditions.len(), 2);
}

#[test]
fn version_1_links_open_whole() {
    let units = Link::parse(include_str!("../formats/v1/units-link.txt")).params;
    let units = SharePayload::read(units.text(Param::Add)).unwrap().units;
    let dame = &units.iter().find(|(_, unit)| unit.name == "Dame Ysolde").unwrap().1;
    assert_eq!((units.len(), dame.weapons[0].dice.to_string()), (11, "2D+1".into()));

    let (active_rules, errors) =
        read_rules(&Link::parse(include_str!("../formats/v1/house-link.txt")).params);
    let house = active_rules.house;
    assert!(
        errors.is_empty() && house.is_switched(Switch::Far) && !house.is_switched(Switch::Sure)
    );
    assert_eq!([house.subsizes[0].mov, house.drives[1].value].map(|it| it.to_string()), ["5", "3"]);
}

#[test]
fn a_version_1_spreadsheet_opens_whole() {
    assert_eq!(import(CSV.as_bytes()), [wyrm()]);
}

#[test]
fn an_export_keeps_a_formula_as_text() {
    assert!(String::from_utf8(export(&[wyrm()])).unwrap().contains("\"'=Wyrm"));
}

#[test]
fn a_damaged_record_spares_the_rest() {
    let read = Backup::read(&BACKUP.replace("2Dx10", "2Q")).unwrap();
    assert_eq!((read.damaged, read.records.len()), (vec!["unit:1".into()], 4));
}

#[test]
fn damaged_settings_are_reported() {
    assert_eq!(Backup::read(&BACKUP.replace("dark", "dank")).unwrap().damaged, ["settings"]);
}

#[test]
fn a_backup_cut_anywhere_says_so() {
    for (end, _) in BACKUP.trim_end().char_indices() {
        assert_eq!(Backup::read(&BACKUP[..end]), Err(BackupError::CutShort), "at {end}");
    }
}

#[test]
fn newer_and_foreign_files_are_refused() {
    let changed = |from, to| Backup::read(&BACKUP.replace(from, to));
    assert_eq!(changed("\"version\":1", "\"version\":9"), Err(BackupError::Newer));
    assert_eq!(changed("tall-order", "other"), Err(BackupError::NotABackup));
}

#[test]
fn restoring_twice_changes_nothing() {
    let (records, mut table) = (Backup::read(BACKUP).unwrap().records, Table::default());
    table.act(|change| change.restore(&records));
    let once = table.campaign().clone();
    table.act(|change| change.restore(&records));
    assert_eq!((table.campaign(), once.full_keys().len()), (&once, 5));
}

#[test]
fn a_shared_unit_arrives_whole_or_is_seen_to_be_cut() {
    let payload = SharePayload::of_units(&[wyrm()]);
    let link = share::sealed(payload.link()).to_string();
    let params = Link::parse(&link).params;
    assert!(!share::is_cut_off(&params));
    assert_eq!(SharePayload::read(params.text(Param::Add)), Ok(payload));
    for end in "#/units?shared=1".len()..link.len() {
        assert!(share::is_cut_off(&Link::parse(&link[..end]).params), "at {end}");
    }
}

#[test]
fn a_link_of_a_newer_format_says_so() {
    // {"app":"tall-order","version":9,"records":{}}
    let newer = "eyJhcHAiOiJ0YWxsLW9yZGVyIiwidmVyc2lvbiI6OSwicmVjb3JkcyI6e319";
    assert_eq!(SharePayload::read(newer), Err(ShareError::Newer));
}

#[test]
fn a_shared_encounter_brings_its_units_once() {
    let (mut sender, mut receiver) = <(Table, Table)>::default();
    let unit = sender.act(|change| change.add_units(&[wyrm()]));
    let lair = Encounter::new("Lair", vec![Member { unit, count: 3, side: Side::Foes }]);
    let link = SharePayload::of_encounter(&lair, sender.campaign()).link();
    let payload = SharePayload::read(link.params.text(Param::Add)).unwrap();
    (0..2).for_each(|_| receiver.act(|change| payload.save_encounters(change)));
    let (campaign, encounters) =
        (receiver.campaign(), Vec::from_iter(receiver.campaign().encounters()));
    let member = encounters[0].1.members[0];
    assert_eq!((encounters.len(), campaign.units().len(), member.count), (1, 1, 3));
    assert_eq!(campaign.unit(member.unit), Some(&wyrm()));
}

#[test]
fn merging_takes_the_fight_only_where_there_is_none() {
    let backup = Backup::read(BACKUP).unwrap();
    let merged_fighters = |mut table: Table| {
        let records = backup.records_for(table.campaign(), backup.usual_merge(table.campaign()));
        table.act(|change| change.restore(&records));
        table.order()
    };
    let mut busy = Table::default();
    busy.enlist(KNIGHT, 1);
    assert_eq!(merged_fighters(Table::default()), ["=Wyrm, “the Old” 2"]);
    assert_eq!(merged_fighters(busy), ["Knight"]);
}

#[test]
fn notes_too_long_for_a_link_are_left_out_of_it() {
    let talkative = Arc::new(Unit { notes: "x".repeat(10_000), ..Unit::clone(&wyrm()) });
    for (count, notes) in [(2, 10_000), (3, 0)] {
        let payload = SharePayload::of_units(&vec![talkative.clone(); count]);
        assert_eq!((payload.units[0].1.notes.len(), payload.lacks_notes), (notes, notes == 0));
    }
}
