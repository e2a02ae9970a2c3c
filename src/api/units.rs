//! Units to make a forecast with: the library's, and those of a backup.

use std::fmt::{self, Display};
use std::sync::Arc;

use crate::Length;
use crate::campaign::{self, Campaign, library};
use crate::formats::backup::{Backup, BackupError};

/// A creature, robot or vehicle, with its stats.
#[derive(Clone, Debug, PartialEq)]
pub struct Unit(pub(super) Arc<campaign::Unit>);

impl Unit {
    /// Its name.
    pub fn name(&self) -> String {
        self.0.title()
    }

    /// Its length, or the one that its size stands for.
    pub fn length(&self) -> Length {
        self.0.sizes.length()
    }
}

/// A file that is not a readable Tall Order backup.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnitsError(BackupError);

impl Display for UnitsError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl std::error::Error for UnitsError {}

/// Units that can be found by name.
#[derive(Clone, Debug)]
pub struct Units(pub(super) Campaign);

impl Units {
    /// The app's ready-made units. Their stats may change between releases.
    pub fn library() -> Self {
        let file = include_str!("../../static/library.jsonl");
        let mut campaign = Campaign::with_starters();
        campaign.add_to_library(library::read(file).expect("the library is tested"));
        Self(campaign)
    }

    /// Adds the units of a backup file that the app exported. They come before the library's.
    pub fn with_backup(mut self, file: &str) -> Result<Self, UnitsError> {
        let backup = Backup::read(file).map_err(UnitsError)?;
        if backup.damaged.iter().any(|name| name.starts_with("unit:")) {
            return Err(UnitsError(BackupError::NotABackup));
        }
        for full in backup.records {
            if full.record.key().is_unit() {
                self.0.put(full.record);
            }
        }
        Ok(self)
    }

    /// The unit of this name, in any letter case.
    pub fn find(&self, name: &str) -> Option<Unit> {
        self.0.unit(self.0.unit_named(name)?).cloned().map(Unit)
    }
}
