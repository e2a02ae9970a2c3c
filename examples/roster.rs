//! Prints the sizes of each unit in a spreadsheet.
//!
//! ```text
//! cargo run --example roster -- monsters.csv [unit]
//! ```

use std::error::Error;
use std::process::ExitCode;

use tall_order::{OffScale, read_roster};

fn run() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let path = arguments.next().ok_or("Usage: roster FILE [UNIT, such as ft or cm]")?;
    let unit = arguments.next().map(|unit| unit.parse()).transpose()?;
    let roster = read_roster(&std::fs::read(path)?, unit)?;

    println!(
        "{:<28} {:>14} {:>9} {:>11} {:>8}",
        "Name", "Length", "Scale", "Multiplier", "Covenant"
    );
    for unit in &roster.units {
        let size = match unit.size() {
            Ok(size) => size.to_string(),
            Err(OffScale::Insect) => "insect".into(),
            Err(OffScale::OffChart) => "off chart".into(),
        };
        let (length, multiplier) = (unit.length().to_string(), unit.multiplier().to_string());
        println!(
            "{:<28} {length:>14} {size:>9} {multiplier:>11} {:>8}",
            unit.name(),
            unit.covenant_size()
        );
    }
    for row in &roster.skipped {
        eprintln!("Skipped line {} ({}): {}", row.line, row.name, row.reason);
    }
    Ok(())
}

fn main() -> ExitCode {
    run().map_err(|error| eprintln!("{error}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
