//! Links made to be sent. They are marked at both ends, so that a cut-off one can be told.

use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use super::{Link, Param, Params, Screen};
use crate::campaign::{Record, Unit};
use crate::formats::backup::{self, Backup, BackupError};

/// The most units in one link. Longer links do not survive being sent.
pub const MOST_SHARED: usize = 100;
pub const CUT_OFF: &str = "This link was cut off on its way here, so it is not shown. Ask for it again, and copy all of it.";

pub fn sealed(Link { screen, mut params }: Link) -> Link {
    params.remove(&[Param::Shared, Param::End]);
    let marked = format!("{}=1&{params}&{}=1", Param::Shared, Param::End);
    Link { screen, params: Params::parse(&marked) }
}

pub fn is_cut_off(params: &Params) -> bool {
    params.has(Param::Shared) && !params.has(Param::End)
}

pub fn units_link(units: &[Arc<Unit>]) -> Link {
    let own = |unit: &Arc<Unit>| Some(Arc::new(Unit { sample: false, ..(**unit).clone() }));
    let records =
        (100..).zip(units).filter_map(|(id, unit)| backup::entry(&Record::Unit(id, own(unit))));
    let file = backup::write(&records.collect::<Vec<_>>());
    Link {
        screen: Screen::Units,
        params: Params::default().with(Param::Add, &URL_SAFE_NO_PAD.encode(file)),
    }
}

/// The units in a link's `add`, or the message to show.
pub fn read_units(text: &str) -> Result<Vec<Arc<Unit>>, String> {
    let file =
        URL_SAFE_NO_PAD.decode(text.trim()).ok().and_then(|bytes| String::from_utf8(bytes).ok());
    let backup = match file.as_deref().map(Backup::read) {
        Some(Ok(backup)) if backup.damaged.is_empty() => backup,
        Some(Err(BackupError::Newer)) => return Err(BackupError::Newer.to_string()),
        _ => return Err(CUT_OFF.into()),
    };
    let unit = |record| if let Record::Unit(_, unit) = record { unit } else { None };
    let units: Vec<_> = backup.records.into_iter().filter_map(unit).collect();
    match units.len() {
        ..=MOST_SHARED => Ok(units),
        _ => Err(format!("The limit is {MOST_SHARED} units in a link.")),
    }
}
