//! What the other modules share.

use std::sync::Arc;

use tall_order::campaign::{Campaign, History, Id, Unit};
use tall_order::formats::link::{AttackReading, Link};
use tall_order::formats::sheet::{Export, Import, Sheet};

pub const KNIGHT: &str = r#"{"name":"Knight","sizes":{"length":"6 ft"},"bp":"30","hero":true}"#;
pub const GIANT: &str = r#"{"name":"Giant","sizes":{"scale":"3.3"},"written_for":"own","bp":"24"}"#;

pub fn unit(json: &str) -> Arc<Unit> {
    Arc::new(serde_json::from_str(json).unwrap())
}

pub fn reading(link: &str) -> AttackReading {
    AttackReading::new(&Link::parse(link).params)
}

/// Saves a unit and adds copies of it to the fight. Gives the id of the last copy.
pub fn enlist(history: &mut History, json: &str, count: usize) -> Id {
    let mut last = 0;
    history
        .act(0, &mut |change| {
            let id = change.add_units(&[unit(json)])?;
            change.add_fighters(id, count, None).map(|id| last = id)
        })
        .unwrap();
    last
}

pub fn export(units: &[Arc<Unit>]) -> Vec<u8> {
    let mut export = Export::new(units);
    units.iter().for_each(|unit| export.add(unit));
    export.finish()
}

pub fn import(file: &[u8]) -> Option<Import> {
    let sheet = Sheet::read(file.to_vec()).ok()?;
    let mut import = Import::new(&sheet, sheet.guess_columns()).ok()?;
    while import.read_row(&sheet, &Campaign::default()).ok()? {}
    Some(import)
}
