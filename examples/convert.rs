//! Reads stat blocks or a spreadsheet as the app does, and prints the app's CSV export.
//!
//! ```text
//! cargo run --example convert -- FILE [--unit ft] [--written-for character] [--decimal comma]
//! ```

use std::error::Error;
use std::io::Write;
use std::process::ExitCode;
use std::sync::Arc;

use tall_order::campaign::{Unit, WrittenFor};
use tall_order::formats::import;
use tall_order::formats::sheet::{Choices, Export};

const USAGE: &str = "Usage: convert FILE [--unit ft] [--written-for own|character] \
    [--decimal point|comma] [--sheet NUMBER]";

fn run() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let path = arguments.next().ok_or(USAGE)?;
    let mut choices = Choices::default();
    let mut written_for: Option<WrittenFor> = None;
    while let Some(option) = arguments.next() {
        let value = arguments.next().ok_or(USAGE)?;
        match option.as_str() {
            "--unit" => choices.unit = Some(value.parse()?),
            "--written-for" => written_for = Some(value.parse()?),
            "--decimal" => choices.decimal_mark = Some(value.parse()?),
            "--sheet" => choices.tab = value.parse::<usize>()?.checked_sub(1),
            _ => return Err(USAGE.into()),
        }
    }
    let review = import::read(&std::fs::read(path)?, &choices, &mut |_, _| {})?;
    if choices.unit.is_none() && review.layout.is_some_and(|layout| layout.has_bare_lengths) {
        return Err(
            "The file doesn’t say what unit its lengths are in. Add --unit ft, or another.".into(),
        );
    }
    for row in review.skipped.iter().chain(&review.passed_over) {
        eprintln!("Skipped {} ({}): {}", row.line, row.name, row.reason);
    }
    let mut units = Vec::new();
    for entry in review.entries {
        let name = entry.unit.title();
        for remark in &entry.remarks {
            eprintln!("{name}: {remark}");
        }
        if entry.needs_length() {
            eprintln!("{name}: It has no size, and is given a human’s.");
        }
        units.push(Arc::new(Unit {
            written_for: entry.unit.written_for.or(written_for),
            ..entry.unit
        }));
    }
    if units.is_empty() {
        return Err("Nothing in the file gave a unit.".into());
    }
    if units.iter().any(|unit| unit.needs_stat_scale()) {
        eprintln!("The file doesn’t say which scale its stats are for. Add --written-for to say.");
    }
    let mut export = Export::new(&units);
    for unit in &units {
        export.add(None, unit);
    }
    Ok(std::io::stdout().write_all(&export.finish())?)
}

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}
