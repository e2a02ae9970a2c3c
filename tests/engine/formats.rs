//! Files from each released version must always open. Never edit the samples.

use std::sync::Arc;

use serde_json::Value;
use tall_order::campaign::{History, Record, Unit};
use tall_order::formats::backup::{self, Backup, BackupError};
use tall_order::formats::link::{Link, Param, share};

use crate::support::{export, import};

pub const BACKUP: &str = include_str!("../formats/v1/backup.json");
pub const CSV: &str = include_str!("../formats/v1/units.csv");

pub fn wyrm() -> Arc<Unit> {
    let file: Value = serde_json::from_str(BACKUP).unwrap();
    let unit = serde_json::from_str(&file["records"]["unit:1"].to_string()).unwrap();
    Arc::new(Unit { sample: false, ..unit })
}

#[test]
fn a_version_1_backup_opens_whole() {
    let read = Backup::read(BACKUP).unwrap();
    assert_eq!(read.damaged, [""; 0]);
    let mut entries: Vec<_> = read.records.iter().filter_map(backup::entry).collect();
    entries.push(("settings".into(), read.settings.unwrap().text()));
    let json = |text: &str| serde_json::from_str::<Value>(text).unwrap();
    assert_eq!(json(&backup::write(&entries)), json(BACKUP));
}

#[test]
fn a_version_1_spreadsheet_opens_whole() {
    assert_eq!(import(CSV.as_bytes()).unwrap().units, [wyrm()]);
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
    assert_eq!(changed("\"version\":1", "\"version\":2"), Err(BackupError::Newer));
    assert_eq!(changed("tall-order", "other"), Err(BackupError::NotABackup));
}

#[test]
fn restoring_twice_changes_nothing() {
    let (records, mut history): (Vec<Record>, _) =
        (Backup::read(BACKUP).unwrap().records, History::default());
    let mut restore = || history.act(0, &mut |change| change.restore(&records)).unwrap().keys.len();
    assert_eq!([restore(), restore()], [5, 0]);
}

#[test]
fn a_shared_unit_arrives_whole_or_is_seen_to_be_cut() {
    let link = share::sealed(share::units_link(&[wyrm()])).to_string();
    let params = Link::parse(&link).params;
    assert!(!share::is_cut_off(&params));
    assert_eq!(share::read_units(params.text(Param::Add)), Ok(vec![wyrm()]));
    for end in "#/units?shared=1".len()..link.len() {
        assert!(share::is_cut_off(&Link::parse(&link[..end]).params), "at {end}");
    }
}

#[test]
fn merging_takes_the_fight_only_onto_a_table_that_has_none() {
    let backup = Backup::read(BACKUP).unwrap();
    let merged_fighters = |history: &mut tall_order::campaign::History| {
        let records = backup.records_for(&history.campaign, false);
        history.act(0, &mut |change| change.restore(&records)).unwrap();
        history.campaign.fighters().iter().map(|(_, fighter)| fighter.name()).collect::<Vec<_>>()
    };
    let (mut empty, mut busy) = Default::default();
    assert!(!merged_fighters(&mut empty).is_empty());
    busy_with_a_knight(&mut busy);
    assert_eq!(merged_fighters(&mut busy), ["Knight"]);
}

fn busy_with_a_knight(history: &mut tall_order::campaign::History) {
    history.act(1 << 50, &mut |_| Ok(())).unwrap();
    crate::support::enlist(history, crate::support::KNIGHT, 1);
}
