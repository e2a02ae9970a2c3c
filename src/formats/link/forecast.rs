//! `#/forecast` links, which name the units on each side: `party=Knight,Wizard&foes=Goblin x6`.

use std::sync::Arc;

use super::share::SharePayload;
use super::{Errors, Link, Param, Params, Screen, write_rules};
use crate::campaign::{Campaign, Id, MOST_FIGHTERS, Member, Side, Unit, split_count};
use crate::forecast::{Aim, Aims, Scenario};
use crate::notation::{InputError, Named, Problem, optional};
use crate::rules::ActiveRules;

const SIDES: [(Side, Param); 2] = [(Side::Party, Param::Party), (Side::Foes, Param::Foes)];
/// A name may have commas of its own, up to one fewer than this.
const MOST_PIECES_IN_A_NAME: usize = 4;

/// With no `party`, the link's foes meet the campaign's party as it stands.
pub fn read(
    params: &Params,
    campaign: &Campaign,
    active_rules: &ActiveRules,
) -> (Scenario, Errors) {
    let mut scenario = Scenario::new(active_rules);
    if !params.has(Param::Party) {
        scenario = scenario.with_party(campaign);
    }
    let (aims, mut errors) = read_aims(params);
    scenario.aims = aims;
    let mut carried = Vec::new();
    if params.has(Param::Add) {
        let damaged = Problem::not_allowed("The units in this link can’t be read");
        match SharePayload::read(params.text(Param::Add)) {
            Ok(payload) => {
                for (_, unit) in payload.units {
                    carried.push((unit.title(), scenario.add_unit(Unit::clone(&unit))));
                }
            }
            Err(_) => {
                errors.push((Param::Add.key().into(), damaged.suggest("the whole link again")))
            }
        }
    }
    let find = |name: &str| {
        let is_named =
            |(title, _): &&(String, Id)| title.to_lowercase() == name.trim().to_lowercase();
        carried.iter().find(is_named).map(|(_, id)| *id).or_else(|| campaign.unit_named(name))
    };
    for (side, param) in SIDES {
        if let Err(error) = read_side(params.text(param), side, &find, &mut scenario) {
            errors.push((param.key().into(), error));
        }
    }
    scenario.fetch_units(campaign);
    (scenario, errors)
}

pub fn read_aims(params: &Params) -> (Aims, Errors) {
    let mut errors = Errors::new();
    let mut read = |param: Param, usual: Aim| match optional(params.text(param)) {
        Ok(aim) => aim.unwrap_or(usual),
        Err(error) => {
            errors.push((param.key().into(), error));
            usual
        }
    };
    let party = read(Param::PartyAim, Aims::default().party);
    let foes = read(Param::FoesAim, Aims::default().foes);
    (Aims { party, foes }, errors)
}

fn read_side(
    text: &str,
    side: Side,
    find: &dyn Fn(&str) -> Option<Id>,
    scenario: &mut Scenario,
) -> Result<(), InputError> {
    let too_many = || Problem::limit(format!("{MOST_FIGHTERS} fighters")).suggest("fewer");
    let pieces: Vec<&str> = text.split(',').filter(|piece| !piece.trim().is_empty()).collect();
    if pieces.len() > MOST_FIGHTERS * MOST_PIECES_IN_A_NAME {
        return Err(too_many());
    }
    let mut rest = &pieces[..];
    while let Some(first) = rest.first() {
        let found = (1..=rest.len().min(MOST_PIECES_IN_A_NAME)).rev().find_map(|taken| {
            let entry = rest[..taken].join(",");
            let (name, count) = split_count(&entry, |whole| find(whole).is_some());
            Some((taken, find(name)?, count.unwrap_or(1)))
        });
        let Some((taken, unit, count)) = found else {
            let name: String = split_count(first, |_| false).0.chars().take(60).collect();
            let unknown = Problem::not_allowed(format!("No unit is named “{name}”"));
            return Err(unknown.suggest("a name from Units, such as Goblin x6"));
        };
        if count == 0 {
            return Err(Problem::NotPositive("A count").suggest("Goblin x6"));
        }
        if count > MOST_FIGHTERS - scenario.encounter.headcount() {
            return Err(too_many());
        }
        scenario.encounter.add(Member { unit, count, side });
        rest = &rest[taken..];
    }
    Ok(())
}

/// Names the sides of the scenario's encounter, and carries each unit that `is_known` says the
/// link's reader would not find by name.
fn write(scenario: &Scenario, is_known: &dyn Fn(Id, &Unit) -> bool) -> Params {
    let mut params = Params::default();
    let mut names: Vec<(Id, String)> = Vec::new();
    let mut carried = Vec::new();
    for (side, param) in SIDES {
        let mut entries = Vec::new();
        for member in scenario.encounter.members.iter().filter(|member| member.side == side) {
            let Some(unit) = scenario.unit(member.unit) else { continue };
            let name = match names.iter().find(|(id, _)| *id == member.unit) {
                Some((_, name)) => name.clone(),
                None => {
                    let name = unused_name(unit.title(), &names);
                    if name != unit.title() || !is_known(member.unit, unit) {
                        carried.push(Arc::new(Unit { name: name.clone(), ..unit.clone() }));
                    }
                    names.push((member.unit, name.clone()));
                    name
                }
            };
            entries.push(if member.count > 1 { format!("{name} x{}", member.count) } else { name });
        }
        if !entries.is_empty() {
            params.set(param, &entries.join(","));
        }
    }
    if scenario.aims.party != Aims::default().party {
        params.set(Param::PartyAim, &scenario.aims.party);
    }
    if scenario.aims.foes != Aims::default().foes {
        params.set(Param::FoesAim, &scenario.aims.foes);
    }
    if !carried.is_empty() {
        params.overlay(&SharePayload::of_units(&carried).link().params);
    }
    params
}

/// A link's parameters for the campaign that the scenario was made from.
pub fn own(scenario: &Scenario, campaign: &Campaign) -> Params {
    let is_known = |id, unit: &Unit| campaign.unit_named(&unit.title()) == Some(id);
    // A link that names any of the party names all of it.
    if scenario.encounter.members.iter().any(|member| member.side == Side::Party) {
        write(&scenario.with_party_listed(), &is_known)
    } else {
        write(scenario, &is_known)
    }
}

/// A link for anyone. It names the party too, and carries any unit but the library's.
pub fn shared(scenario: &Scenario, campaign: &Campaign) -> Link {
    let is_from_library = |id, _: &Unit| campaign.library().any(|(other, _)| other == id);
    let mut params = write(&scenario.with_party_listed(), &is_from_library);
    write_rules(&mut params, &scenario.active_rules(), Screen::Forecast);
    Link { screen: Screen::Forecast, params }
}

/// Two different units of one name must be told apart.
fn unused_name(name: String, taken: &[(Id, String)]) -> String {
    let is_free =
        |name: &String| taken.iter().all(|(_, other)| other.to_lowercase() != name.to_lowercase());
    if is_free(&name) {
        return name;
    }
    (2..).map(|number| format!("{name} ({number})")).find(is_free).unwrap_or(name)
}
