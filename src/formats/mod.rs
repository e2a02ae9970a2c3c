//! Everything that enters or leaves the app: links, saves, backups and spreadsheets.

pub mod backup;
pub mod backup_campaigns;
mod fingerprint;
pub mod import;
pub mod link;
pub mod log;
pub mod merge;
pub mod merge_preview;
pub mod migrate;
pub mod review;
pub mod save;
pub mod sheet;
pub mod stat_block;
mod twins;

/// The largest file or pasted text that is read.
pub const LARGEST_FILE: usize = 10 * 1024 * 1024;
