//! The rule set, house rules and house tables in a link. What a link does not name has its default.

use std::sync::Arc;

use super::{Errors, Param, Params, Screen};
use crate::notation::{Flag, InputError, Named, Problem, Whole, optional, read_name};
use crate::rules::conditions::Condition;
use crate::rules::house::{MOST_ROWS, Row, row};
use crate::rules::{ActiveRules, Field, House, RuleSet, RulesPart, Switch};

const SUBSIZE_NAME: &str = "name.";
const SUBSIZE_MOV: &str = "mov.";
const DRIVE: &str = "drive.";
const PART: &str = "aim.";
const CONDITION: &str = "condition.";
/// Set to [`OWN`], the link's rows are the whole of the drive and called-shot tables.
const WHOLE_TABLES: &str = "tables";
/// The same for the conditions.
const WHOLE_CONDITIONS: &str = "conditions";
const OWN: &str = "own";

fn is_house_key(name: &str) -> bool {
    let prefixes = [SUBSIZE_NAME, SUBSIZE_MOV, DRIVE, PART, CONDITION];
    [WHOLE_TABLES, WHOLE_CONDITIONS].contains(&name)
        || switch_named(name).is_some()
        || prefixes.iter().any(|prefix| name.starts_with(prefix))
}

pub fn is_rules_key(name: &str) -> bool {
    name == Param::Rules.key() || is_house_key(name)
}

pub fn names_house_rules(params: &Params) -> bool {
    params.iter().any(|(name, _)| is_house_key(name))
}

pub fn read_rules(params: &Params) -> (ActiveRules, Errors) {
    let mut house = House::default();
    let mut errors = Errors::new();
    let mut bad = Vec::new();
    if params.iter().any(|pair| pair == (WHOLE_TABLES, OWN)) {
        house.drives.clear();
        house.parts.clear();
    }
    if params.iter().any(|pair| pair == (WHOLE_CONDITIONS, OWN)) {
        house.conditions.clear();
    }
    for (name, value) in params.iter() {
        if let Err(error) = read_entry(&mut house, name, value) {
            errors.push((name.into(), error));
            bad.extend(part_of(name));
        }
    }
    let rules = optional(params.text(Param::Rules)).unwrap_or_else(|error| {
        errors.push((Param::Rules.key().into(), error));
        bad.push(RulesPart::RuleSet);
        None
    });
    (
        ActiveRules {
            rules: rules.unwrap_or_default(),
            house: Arc::new(house),
            bad,
            on_heroes_scale: false,
        },
        errors,
    )
}

/// What a bad value under this name blocks.
fn part_of(name: &str) -> Option<RulesPart> {
    if name.starts_with(SUBSIZE_MOV) {
        Some(RulesPart::Movs)
    } else if name.starts_with(PART) {
        Some(RulesPart::CalledShots)
    } else {
        switch_named(name).map(RulesPart::Switch)
    }
}

fn switch_named(name: &str) -> Option<Switch> {
    Switch::ALL.iter().copied().find(|switch| switch.key() == name)
}

fn read_entry(house: &mut House, name: &str, value: &str) -> Result<(), InputError> {
    let subsize =
        |text: &str| text.parse::<Whole<1, 9>>().map(|subsize| subsize.get() as usize - 1);
    if let Some(number) = name.strip_prefix(SUBSIZE_NAME) {
        house.subsizes[subsize(number)?].name = read_name(value)?;
    } else if value.trim().is_empty() {
        // An empty value counts as absent.
    } else if let Some(number) = name.strip_prefix(SUBSIZE_MOV) {
        house.subsizes[subsize(number)?].mov = value.parse()?;
    } else if let Some(drive) = name.strip_prefix(DRIVE) {
        put_row(&mut house.drives, drive, value.parse())?;
    } else if let Some(part) = name.strip_prefix(PART) {
        put_row(&mut house.parts, part, Ok(value.parse()?))?;
    } else if let Some(id) = name.strip_prefix(CONDITION) {
        let new = read_condition(id, value)?;
        let place = house.conditions.iter().position(|row| row.id == new.id);
        put(&mut house.conditions, place, new)?;
    } else if let Some(switch) = switch_named(name) {
        house.choose_reading(switch, value)?;
    }
    Ok(())
}

/// A row whose value is bad is taken out, so that its default cannot stand in for it.
fn put_row<T>(
    rows: &mut Vec<Row<T>>,
    name: &str,
    value: Result<T, InputError>,
) -> Result<(), InputError> {
    let place = rows.iter().position(|row| row.name.eq_ignore_ascii_case(name.trim()));
    match (value, place) {
        (Ok(value), Some(place)) => rows[place].value = value,
        (Ok(value), None) => put(rows, None, Row { name: read_name(name)?, value })?,
        (Err(error), Some(place)) => {
            rows.remove(place);
            return Err(error);
        }
        (Err(error), None) => return Err(error),
    }
    Ok(())
}

fn put<T>(rows: &mut Vec<T>, place: Option<usize>, row: T) -> Result<(), InputError> {
    match place {
        Some(place) => rows[place] = row,
        None if rows.len() < MOST_ROWS => rows.push(row),
        None => return Err(Problem::limit("40 rows").suggest("a shorter table")),
    }
    Ok(())
}

/// The name comes last, since it may hold commas.
fn read_condition(id: &str, value: &str) -> Result<Condition, InputError> {
    let cells: Vec<&str> = value.splitn(5, ',').collect();
    let [own_checks, attacks_on, resists, takes_turns, name] = cells[..] else {
        let problem = Problem::not_allowed("A condition has two modifiers, two flags and a name");
        return Err(problem.suggest("-10,10,1,1,Prone"));
    };
    Ok(Condition {
        id: id.parse::<Whole<1, 1_000_000>>()?.get().unsigned_abs(),
        name: read_name(name)?,
        own_checks: own_checks.parse()?,
        attacks_on: attacks_on.parse()?,
        resists: resists.parse::<Flag>()?.0,
        takes_turns: takes_turns.parse::<Flag>()?.0,
    })
}

fn write_condition(params: &mut Params, row: &Condition) {
    let Condition { id, name, own_checks, attacks_on, resists, takes_turns } = row;
    let value =
        format!("{own_checks},{attacks_on},{},{},{name}", Flag(*resists), Flag(*takes_turns));
    params.set_named(&format!("{CONDITION}{id}"), &value);
}

fn write_row<T: ToString>(params: &mut Params, prefix: &str, row: &Row<T>) {
    params.set_named(&format!("{prefix}{}", row.name), &row.value.to_string());
}

fn write_subsizes(params: &mut Params, house: &House, default: &House) {
    for (subsize, (own, usual)) in (1..).zip(house.subsizes.iter().zip(&default.subsizes)) {
        if own.name != usual.name {
            // An empty value would be left out of the link, and the default name would come back.
            let name = if own.name.is_empty() { " " } else { &own.name };
            params.set_named(&format!("{SUBSIZE_NAME}{subsize}"), name);
        }
        if own.mov != usual.mov {
            params.set_named(&format!("{SUBSIZE_MOV}{subsize}"), &own.mov.to_string());
        }
    }
}

/// The row of `rows` that a field of the link names, unless it is as the default table has it.
fn named_row<'a, T: PartialEq>(
    params: &Params,
    field: Field,
    rows: &'a [Row<T>],
    default: &[Row<T>],
) -> Option<&'a Row<T>> {
    let (_, name) = params.iter().find(|(key, _)| *key == field.key())?;
    row(rows, name).filter(|row| !default.contains(row))
}

/// Adds the rule set, and every house rule and row that differs from the default and matters.
pub fn write_rules(params: &mut Params, active_rules: &ActiveRules, screen: Screen) {
    let house = &*active_rules.house;
    let default = House::default();
    if active_rules.rules != RuleSet::default() {
        params.set(Param::Rules, &active_rules.rules);
    }
    let switches =
        if screen == Screen::Size { &[Switch::Move] } else { active_rules.rules.switches() };
    for switch in switches.iter().filter(|switch| house.is_switched(**switch)) {
        params.set_named(switch.key(), house.reading(*switch).0);
    }
    if screen == Screen::Size {
        write_subsizes(params, house, &default);
    }
    if let Some(drive) = named_row(params, Field::Drive, &house.drives, &default.drives) {
        write_row(params, DRIVE, drive);
    }
    if let Some(part) = named_row(params, Field::Part, &house.parts, &default.parts) {
        write_row(params, PART, part);
    }
}

/// The whole of a table's house rules, for sharing.
pub fn write_whole_house(house: &House) -> Params {
    let mut params = Params::default();
    let default = House::default();
    for switch in Switch::ALL {
        params.set_named(switch.key(), house.reading(*switch).0);
    }
    write_subsizes(&mut params, house, &default);
    if house.drives != default.drives || house.parts != default.parts {
        params.set_named(WHOLE_TABLES, OWN);
        for drive in &house.drives {
            write_row(&mut params, DRIVE, drive);
        }
        for part in &house.parts {
            write_row(&mut params, PART, part);
        }
    }
    if house.conditions != default.conditions {
        params.set_named(WHOLE_CONDITIONS, OWN);
        for row in &house.conditions {
            write_condition(&mut params, row);
        }
    }
    params
}
