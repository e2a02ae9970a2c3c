//! The backup file: every record in one JSON object, a line each. See `docs/formats.md`.

use std::collections::BTreeMap;
use std::fmt;

use serde::Deserialize;
use serde_json::value::RawValue;

use super::save::{self, SETTINGS, Settings, VERSION};
use super::{LARGEST_FILE, migrate};
use crate::campaign::{Campaign, Key, MOST_UNITS, Record};
use crate::rules::House;

const APP: &str = "tall-order";

/// Joins records, each a name and its JSON text, into a backup.
pub fn write(records: &[(String, String)]) -> String {
    let mut file = format!("{{\"app\":\"{APP}\",\"version\":{VERSION},\"records\":{{");
    for (place, (name, text)) in records.iter().enumerate() {
        file.extend([if place == 0 { "\n" } else { ",\n" }, &save::to_json(name), ":", text]);
    }
    file + "\n}}\n"
}

/// A record as [`write`] takes it.
pub fn entry(record: &Record) -> Option<(String, String)> {
    Some((save::name_of(record.key()), save::text_of(record)?))
}

/// Unreadable text as [`write`] takes it: quoted, so that the rest of the file stays readable.
pub fn damaged_entry(name: &str, text: &str) -> (String, String) {
    (format!("{}{}", save::KEPT, name.trim_start_matches(save::KEPT)), save::to_json(&text))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BackupError {
    TooLarge,
    TooManyUnits,
    NotABackup,
    CutShort,
    Newer,
}

impl fmt::Display for BackupError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::TooLarge => "The limit is 10 MB.",
            Self::TooManyUnits => "The limit is 5,000 saved units.",
            Self::NotABackup => "This is not a Tall Order backup, or it has been damaged.",
            Self::CutShort => "This backup is cut short. Copy all of it and try again.",
            Self::Newer => {
                "This comes from a newer version of Tall Order. Update the app, then try again."
            }
        })
    }
}

#[derive(Deserialize)]
struct File<'a> {
    app: String,
    version: u32,
    #[serde(borrow)]
    records: Option<&'a RawValue>,
}

/// A backup, read a record at a time so that a large one cannot freeze the page.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Backup {
    version: u32,
    unread: Vec<(String, String)>,
    pub records: Vec<Record>,
    pub settings: Option<Settings>,
    /// The names of records that could not be read.
    pub damaged: Vec<String>,
}

/// How a backup's units compare with the campaign's.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Comparison {
    pub new: usize,
    pub changed: usize,
    pub same: usize,
    /// On the campaign, but not in the backup.
    pub missing: usize,
    pub fighters: usize,
    pub encounters: usize,
    pub house_rules: bool,
}

impl Backup {
    /// Whether the text is meant as a backup, and not as a spreadsheet.
    pub fn is_likely(file: &[u8]) -> bool {
        let mut marks = file.iter().filter(|byte| byte.is_ascii_graphic());
        (marks.next(), marks.next()) == (Some(&b'{'), Some(&b'"'))
    }

    pub fn open(text: &str) -> Result<Self, BackupError> {
        if text.len() > LARGEST_FILE {
            return Err(BackupError::TooLarge);
        }
        let fault = |error: serde_json::Error| match error.is_eof() {
            true => BackupError::CutShort,
            false => BackupError::NotABackup,
        };
        let file: File =
            serde_json::from_str(text.trim_start_matches('\u{feff}')).map_err(fault)?;
        if file.app == APP && file.version > VERSION {
            return Err(BackupError::Newer);
        }
        let records = file.records.filter(|_| file.app == APP).ok_or(BackupError::NotABackup)?;
        let records: BTreeMap<String, &RawValue> =
            serde_json::from_str(records.get()).map_err(fault)?;
        if records.keys().filter(|name| name.starts_with("unit:")).count() > MOST_UNITS {
            return Err(BackupError::TooManyUnits);
        }
        let unread =
            records.into_iter().rev().map(|(name, text)| (name, text.get().into())).collect();
        Ok(Self { version: file.version, unread, ..Self::default() })
    }

    /// False once there are no more.
    pub fn read_record(&mut self) -> bool {
        let Some(entry) = self.unread.pop() else { return false };
        let (name, text) = migrate::upgrade(self.version, entry);
        let settings = (name == SETTINGS).then(|| Settings::read(&text)).flatten();
        match save::key_of(&name).and_then(|key| save::read(key, &text)) {
            Some(record) => self.records.push(record),
            None if settings.is_some() => self.settings = settings,
            None => self.damaged.push(name),
        }
        true
    }

    pub fn read(text: &str) -> Result<Self, BackupError> {
        let mut backup = Self::open(text)?;
        while backup.read_record() {}
        Ok(backup)
    }

    /// What to put on the campaign, starting with whatever is cleared from it. Merging takes the
    /// units, and the fight or the house rules only where the campaign has none of its own.
    pub fn records_for(&self, campaign: &Campaign, replace: bool) -> Vec<Record> {
        // A party is kept between fights, so it counts as one.
        let has_party = campaign.fighters().len() > 0 && !campaign.is_fighting();
        let has_no_fight = !campaign.has_own_fight() && !has_party;
        let has_no_house_rules = **campaign.house() == House::default();
        let is_taken_over = |key: &Key| match key {
            Key::Unit(_) | Key::Encounter(_) => replace,
            Key::House => replace || has_no_house_rules,
            Key::Fighter(_) | Key::Log(_) | Key::Fight => replace || has_no_fight,
        };
        let is_wanted = |record: &&Record| match record {
            // An untouched sample never overwrites one that has been made the GM's own.
            Record::Unit(id, Some(unit)) => replace || !unit.sample || !campaign.is_saved(*id),
            Record::Encounter(..) => true,
            _ => is_taken_over(&record.key()),
        };
        let mut held: Vec<Key> = self.records.iter().map(Record::key).collect();
        held.sort();
        let lacking =
            campaign.keys().into_iter().rev().filter(|key| held.binary_search(key).is_err());
        let cleared = lacking.filter(is_taken_over).map(Record::absent);
        cleared.chain(self.records.iter().filter(is_wanted).cloned()).collect()
    }

    pub fn compare(&self, campaign: &Campaign) -> Comparison {
        let mut tally = Comparison::default();
        for record in &self.records {
            match record {
                Record::Unit(id, unit) => {
                    match campaign.unit(*id).filter(|_| campaign.is_saved(*id)) {
                        None => tally.new += 1,
                        Some(saved)
                            if unit.as_ref().is_some_and(|unit| unit.sample || unit == saved) =>
                        {
                            tally.same += 1
                        }
                        _ => tally.changed += 1,
                    }
                }
                Record::Fighter(..) => tally.fighters += 1,
                Record::House(_) => tally.house_rules = true,
                Record::Encounter(..) => tally.encounters += 1,
                Record::Log(..) | Record::Fight(_) => {}
            }
        }
        Comparison { missing: campaign.units().len() - tally.same - tally.changed, ..tally }
    }
}
