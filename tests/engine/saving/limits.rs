//! Limits that keep the save readable and small.

use tall_order::campaign::{
    Campaign, History, LONGEST_LOG, LONGEST_LOG_LINE, Record, Reversal, Unit,
};
use tall_order::formats::backup::{self, Backup};
use tall_order::formats::link::Param;
use tall_order::formats::link::share::{ShareError, SharePayload};

use crate::support::{GIANT, KNIGHT, Table, unit};

fn backup_of(records: &[Record]) -> Backup {
    let entries =
        Vec::from_iter(records.iter().filter_map(|record| backup::entry(&record.clone().into())));
    Backup::read(&backup::write(&entries)).unwrap()
}

fn longest_log_line(campaign: &Campaign) -> Option<usize> {
    campaign.log().map(|(_, line)| line.chars().count()).max()
}

#[test]
fn no_id_in_a_backup_makes_new_units_overwrite_each_other() {
    for id in [u64::MAX, u64::MAX - 1, 1 << 53, (1 << 53) + 1] {
        let mut table = Table::default();
        table.act(|change| change.restore(&[Record::Unit(id, Some(unit(GIANT))).into()]));
        for _ in 0..3 {
            table.act(|change| change.add_units(&[unit(KNIGHT), unit(KNIGHT)]));
            table.history = History::new(table.campaign().clone());
        }
        assert_eq!(table.campaign().units().len(), 7, "{id}");
    }
}

#[test]
fn a_log_line_is_cut_to_the_limit_and_the_log_can_be_cleared() {
    let mut table = Table::default();
    table.enlist(&GIANT.replace("Giant", &"é".repeat(3000)), 1);
    assert_eq!(longest_log_line(table.campaign()), Some(LONGEST_LOG_LINE));
    table.act(|change| change.clear_log());
    assert_eq!(table.campaign().log().len(), 0);
    table.history.reverse(Reversal::Undo);
    assert_eq!(table.campaign().log().len(), 1);
}

#[test]
fn a_backups_log_is_held_to_the_limits() {
    let mut lines = Vec::from_iter((1..600).map(|id| Record::Log(id, Some(id.to_string().into()))));
    lines.push(Record::Log(600, Some("x".repeat(178_000).into())));
    let records = backup_of(&lines).records;
    let mut table = Table::default();
    table.act(|change| change.restore(&records));
    assert_eq!(table.campaign().log().len(), LONGEST_LOG);
    assert_eq!(table.campaign().log().next(), Some((101, "101")));
    assert_eq!(longest_log_line(table.campaign()), Some(LONGEST_LOG_LINE));
}

#[test]
fn names_and_tags_that_could_not_be_typed_are_reported_in_a_backup() {
    let knight = Unit::clone(&unit(KNIGHT));
    let units = [
        Unit { name: "n".repeat(120), ..knight.clone() },
        Unit { name: "n".repeat(121), ..knight.clone() },
        Unit { tags: vec!["t".repeat(41)], ..knight.clone() },
        Unit { tags: (0..21).map(|tag| tag.to_string()).collect(), ..knight },
    ];
    let records = (1..).zip(units).map(|(id, unit)| Record::Unit(id, Some(unit.into())));
    let backup = backup_of(&Vec::from_iter(records));
    assert_eq!(backup.damaged, ["unit:2", "unit:3", "unit:4"]);
    assert_eq!(backup.records.len(), 1);
}

#[test]
fn a_link_with_such_a_name_says_why_it_is_refused() {
    let wordy = Unit { name: "n".repeat(121), ..Unit::clone(&unit(KNIGHT)) };
    let link = SharePayload::of_units(&[wordy.into()]).link();
    assert_eq!(SharePayload::read(link.params.text(Param::Add)), Err(ShareError::TooLong));
}
