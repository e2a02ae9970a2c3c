//! House rules and house tables in a link. Whatever a link does not name has its default.

use super::{Errors, Param, Params, Screen};
use crate::notation::read_name;
use crate::notation::{InputError, Named, Problem, Whole};
use crate::rules::house::{MOST_ROWS, Row, row};
use crate::rules::{House, RuleSet, Switch};

const SUBSIZE_NAME: &str = "name.";
const SUBSIZE_MOV: &str = "mov.";
const DRIVE: &str = "drive.";
const PART: &str = "aim.";
/// With this, the link's rows are the whole of the drive and called-shot tables.
const WHOLE_TABLES: &str = "tables";

pub fn is_house_key(name: &str) -> bool {
    name == WHOLE_TABLES
        || Switch::ALL.iter().any(|switch| switch.key() == name)
        || [SUBSIZE_NAME, SUBSIZE_MOV, DRIVE, PART].iter().any(|prefix| name.starts_with(prefix))
}

pub fn read_house(params: &Params) -> (House, Errors) {
    let (mut house, mut errors) = (House::default(), Errors::default());
    if params.iter().any(|(name, value)| name == WHOLE_TABLES && value == "own") {
        (house.drives, house.parts) = (Vec::new(), Vec::new());
    }
    for (name, value) in params.iter() {
        if let Err(error) = read_entry(&mut house, name, value) {
            errors.add(name, error);
        }
    }
    (house, errors)
}

fn read_entry(house: &mut House, name: &str, value: &str) -> Result<(), InputError> {
    let subsize =
        |text: &str| text.parse::<Whole<1, 9>>().map(|subsize| subsize.get() as usize - 1);
    if let Some(number) = name.strip_prefix(SUBSIZE_NAME) {
        house.subsizes[subsize(number)?].name = read_name(value)?;
    } else if value.trim().is_empty() {
    } else if let Some(number) = name.strip_prefix(SUBSIZE_MOV) {
        house.subsizes[subsize(number)?].mov = value.parse()?;
    } else if let Some(drive) = name.strip_prefix(DRIVE) {
        put_row(&mut house.drives, drive, value.parse()?)?;
    } else if let Some(part) = name.strip_prefix(PART) {
        put_row(&mut house.parts, part, value.parse()?)?;
    } else if let Some(switch) = Switch::ALL.iter().find(|switch| switch.key() == name) {
        house.choose_reading(*switch, value)?;
    }
    Ok(())
}

fn put_row<T>(rows: &mut Vec<Row<T>>, name: &str, value: T) -> Result<(), InputError> {
    let name = read_name(name)?;
    match rows.iter().position(|row| row.name.eq_ignore_ascii_case(&name)) {
        Some(place) => rows[place].value = value,
        None if rows.len() < MOST_ROWS => rows.push(Row { name, value }),
        None => return Err(Problem::limit("40 rows").suggest("a shorter table")),
    }
    Ok(())
}

fn write_row<T: ToString>(params: &mut Params, prefix: &str, row: &Row<T>) {
    params.set_named(format!("{prefix}{}", row.name).into(), row.value.to_string());
}

fn write_subsize(params: &mut Params, house: &House, default: &House, index: usize) {
    let (own, usual, subsize) = (&house.subsizes[index], &default.subsizes[index], index + 1);
    if own.name != usual.name {
        // An empty value would be left out of the link, and the default name would come back.
        let name = if own.name.is_empty() { " ".into() } else { own.name.clone() };
        params.set_named(format!("{SUBSIZE_NAME}{subsize}").into(), name);
    }
    if own.mov != usual.mov {
        params.set_named(format!("{SUBSIZE_MOV}{subsize}").into(), own.mov.to_string());
    }
}

fn write_switches(params: &mut Params, house: &House, matters: &dyn Fn(Switch) -> bool) {
    for switch in
        Switch::ALL.iter().filter(|switch| house.is_switched(**switch) && matters(**switch))
    {
        params.set_named(switch.key().into(), house.reading(*switch).0.into());
    }
}

/// Adds every house rule and table row that differs from the default and matters to this link.
pub fn write_house(params: &mut Params, house: &House, screen: Screen, rules: RuleSet) {
    let default = House::default();
    if screen == Screen::Size {
        write_switches(params, house, &|switch| switch == Switch::Move);
        (0..9).for_each(|index| write_subsize(params, house, &default, index));
    } else {
        write_switches(params, house, &|switch| switch.changes_attacks_under(rules));
    }
    if let Some(drive) = row(&house.drives, params.text(Param::Drive))
        && !default.drives.contains(drive)
    {
        write_row(params, DRIVE, drive);
    }
    if let Some(part) = row(&house.parts, params.text(Param::Part))
        && !default.parts.contains(part)
    {
        write_row(params, PART, part);
    }
}

/// The whole of a table's house rules, for sharing.
pub fn write_whole_house(house: &House) -> Params {
    let (mut params, default) = (Params::default(), House::default());
    for switch in Switch::ALL {
        params.set_named(switch.key().into(), house.reading(*switch).0.into());
    }
    (0..9).for_each(|index| write_subsize(&mut params, house, &default, index));
    if (&house.drives, &house.parts) != (&default.drives, &default.parts) {
        params.set_named(WHOLE_TABLES.into(), "own".into());
        house.drives.iter().for_each(|drive| write_row(&mut params, DRIVE, drive));
        house.parts.iter().for_each(|part| write_row(&mut params, PART, part));
    }
    params
}
