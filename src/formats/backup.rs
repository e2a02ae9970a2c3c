//! The backup file: every record in one JSON object, a line each. See `docs/formats.md`.

use std::collections::BTreeMap;
use std::fmt;

use serde::Deserialize;
use serde_json::value::RawValue;

use super::migrate;
use super::save::{self, SETTINGS, Settings, VERSION};
use crate::campaign::{MOST_UNITS, Record};

const APP: &str = "tall-order";
/// A browser stores about five million characters, and each can take three bytes in a file.
pub const LARGEST_BACKUP: usize = 32 * 1024 * 1024;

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

impl Backup {
    /// Whether the file is meant as a backup, and not as creatures to import.
    pub fn is_likely(file: &[u8]) -> bool {
        // A tool that tidies JSON may add spaces, or put the name of the app last.
        let marks = |bytes: &[u8]| {
            String::from_iter(
                bytes.iter().filter(|byte| byte.is_ascii_graphic()).map(|byte| char::from(*byte)),
            )
        };
        let (head, tail) =
            (marks(&file[..file.len().min(200)]), marks(&file[file.len().saturating_sub(200)..]));
        head.starts_with("{\"") && (head + &tail).contains("\"app\":")
    }

    pub fn open(text: &str) -> Result<Self, BackupError> {
        if text.len() > LARGEST_BACKUP {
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
}
