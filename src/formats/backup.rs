//! The backup file: every record in one JSON object, a line each. See `docs/formats.md`.

use std::collections::BTreeMap;
use std::fmt;

use serde::Deserialize;
use serde_json::value::RawValue;

use super::migrate;
use super::save::journal::{CUT_SHORT, JOURNAL, Journal};
use super::save::{self, SETTINGS, Settings, VERSION};
use crate::campaign::{CampaignId, FullRecord, MOST_UNITS, Record, Unit, read_tags};
use crate::notation::read_name;

const APP: &str = "tall-order";
/// A browser stores about five million characters, and each can take three bytes in a file.
pub const LARGEST_BACKUP: usize = 32 * 1024 * 1024;

/// Joins records, each a name and its JSON text, into a backup.
pub fn write(records: &[(String, String)]) -> String {
    write_with("", records)
}

/// The same for one campaign's records. Restoring such a backup leaves the other campaigns alone.
pub fn write_one_campaign(id: CampaignId, records: &[(String, String)]) -> String {
    write_with(&format!("\"campaign\":{id},"), records)
}

fn write_with(more_fields: &str, records: &[(String, String)]) -> String {
    let mut file = format!("{{\"app\":\"{APP}\",\"version\":{VERSION},{more_fields}\"records\":{{");
    for (place, (name, text)) in records.iter().enumerate() {
        file.extend([if place == 0 { "\n" } else { ",\n" }, &save::to_json(name), ":", text]);
    }
    file + "\n}}\n"
}

/// A record as [`write`] takes it.
pub fn entry(full: &FullRecord) -> Option<(String, String)> {
    Some((save::name_of(full.key()), save::text_of(&full.record)?))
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
            Self::TooLarge => "The limit for a backup is 32 MB.",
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
    campaign: Option<CampaignId>,
    #[serde(borrow)]
    records: Option<&'a RawValue>,
}

/// A backup, read a record at a time so that a large one cannot freeze the page.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Backup {
    version: u32,
    unread: Vec<(String, String)>,
    pub records: Vec<FullRecord>,
    /// The campaign that it holds, where it is not a backup of everything.
    pub only_campaign: Option<CampaignId>,
    pub settings: Option<Settings>,
    /// The names of records that could not be read, and are left out.
    pub damaged: Vec<String>,
    /// One of those has a name or tags longer than could be typed.
    pub has_overlong_text: bool,
}

impl Backup {
    /// Whether the file is meant as a backup, and not as creatures to import.
    pub fn is_likely(file: &[u8]) -> bool {
        // A tool that tidies JSON may add spaces, or put the name of the app last.
        let without_spaces = |bytes: &[u8]| -> String {
            let marks = bytes.iter().filter(|byte| byte.is_ascii_graphic());
            marks.map(|byte| char::from(*byte)).collect()
        };
        let head = without_spaces(&file[..file.len().min(200)]);
        let tail = without_spaces(&file[file.len().saturating_sub(200)..]);
        head.starts_with("{\"") && (head + &tail).contains("\"app\":")
    }

    pub fn open(text: &str) -> Result<Self, BackupError> {
        if text.len() > LARGEST_BACKUP {
            return Err(BackupError::TooLarge);
        }
        let fault = |error: serde_json::Error| {
            if error.is_eof() { BackupError::CutShort } else { BackupError::NotABackup }
        };
        let file: File =
            serde_json::from_str(text.trim_start_matches('\u{feff}')).map_err(fault)?;
        if file.app != APP {
            return Err(BackupError::NotABackup);
        }
        if file.version > VERSION {
            return Err(BackupError::Newer);
        }
        let records = file.records.ok_or(BackupError::NotABackup)?;
        let records: BTreeMap<String, &RawValue> =
            serde_json::from_str(records.get()).map_err(fault)?;
        let unread = made_whole(records);
        if unread.iter().filter(|(name, _)| name.starts_with("unit:")).count() > MOST_UNITS {
            return Err(BackupError::TooManyUnits);
        }
        Ok(Self { version: file.version, unread, only_campaign: file.campaign, ..Self::default() })
    }

    /// False once there are no more.
    pub fn read_record(&mut self) -> bool {
        let Some(entry) = self.unread.pop() else { return false };
        let (name, text) = migrate::upgrade(self.version, entry);
        if name == SETTINGS
            && let Some(settings) = Settings::read(&text)
        {
            self.settings = Some(settings);
            return true;
        }
        let Some(key) = save::key_of(&name) else {
            self.damaged.push(name);
            return true;
        };
        let record = match save::read(key.key, &text) {
            Some(Record::Log(id, Some(line))) => Some(Record::log_line(id, &line)),
            Some(record) if has_overlong_text(&record) => {
                self.has_overlong_text = true;
                None
            }
            record => record,
        };
        match record {
            Some(record) => self.records.push(record.in_campaign(key.campaign)),
            None => self.damaged.push(name),
        }
        true
    }

    pub fn read(text: &str) -> Result<Self, BackupError> {
        let mut backup = Self::open(text)?;
        while backup.read_record() {}
        Ok(backup)
    }
}

/// The records, last first. A save that was rescued in the middle of a change has a journal, which
/// is carried out here.
fn made_whole(records: BTreeMap<String, &RawValue>) -> Vec<(String, String)> {
    let journal = records.get(JOURNAL).map(|text| Journal::read(text.get()));
    let mut texts = BTreeMap::new();
    for (name, text) in records {
        if name != JOURNAL && name != CUT_SHORT {
            texts.insert(name, Some(text.get().to_owned()));
        }
    }
    if let Some(journal) = journal {
        texts.extend(journal.writes);
    }
    texts.into_iter().rev().filter_map(|(name, text)| Some((name, text?))).collect()
}

fn has_overlong_text(record: &Record) -> bool {
    match record {
        Record::Unit(_, Some(unit)) => !unit_text_fits(unit),
        Record::Encounter(_, Some(encounter)) => read_name(&encounter.name).is_err(),
        Record::Details(Some(details)) => read_name(&details.name).is_err(),
        Record::Fight(fight) => read_name(&fight.name).is_err(),
        _ => false,
    }
}

fn unit_text_fits(unit: &Unit) -> bool {
    let mut names = vec![&unit.name, &unit.drive];
    names.extend(unit.weapons.iter().flat_map(|weapon| [&weapon.name, &weapon.gives]));
    names.extend(unit.covenant_weapons.iter().flat_map(|weapon| [&weapon.name, &weapon.gives]));
    names.iter().all(|name| read_name(name).is_ok()) && read_tags(&unit.tags.join(",")).is_ok()
}
