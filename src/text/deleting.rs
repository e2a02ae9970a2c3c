//! What deleting units does, and what goes with them.

use crate::campaign::{Campaign, Id};
use crate::notation::words::counted;

/// `campaign` is as it stands before the units are deleted.
pub fn deleted_units(campaign: &Campaign, ids: &[Id]) -> String {
    let (edited, own): (Vec<Id>, Vec<Id>) =
        ids.iter().partition(|id| campaign.is_from_library(**id));
    let mut sentences = Vec::new();
    if !own.is_empty() {
        sentences.push(format!("Deleted {}.", name_or_count(campaign, &own)));
        let places = places_of(campaign, &own).join(" and ");
        if !places.is_empty() {
            let subject = if own.len() == 1 { "It has" } else { "They have" };
            sentences.push(format!("{subject} also left {places}."));
        }
    }
    if !edited.is_empty() {
        let names = name_or_count(campaign, &edited);
        sentences.push(format!("{names} went back to the library’s stats."));
    }
    sentences.join(" ")
}

fn name_or_count(campaign: &Campaign, ids: &[Id]) -> String {
    if let [id] = ids
        && let Some(unit) = campaign.unit(*id)
    {
        return unit.title();
    }
    counted(ids.len(), "unit")
}

/// The fight or the party, the encounters and the other campaigns that have any of these units.
fn places_of(campaign: &Campaign, ids: &[Id]) -> Vec<String> {
    let mut places = Vec::new();
    if campaign.fighters().any(|(_, fighter)| ids.contains(&fighter.unit)) {
        places.push(if campaign.is_fighting() { "the fight" } else { "the party" }.to_owned());
    }
    let mut names = Vec::new();
    for (_, encounter) in campaign.encounters() {
        if encounter.members.iter().any(|member| ids.contains(&member.unit)) {
            names.push(&encounter.name);
        }
    }
    match names[..] {
        [] => {}
        [name] if !name.is_empty() => places.push(format!("the encounter {name}")),
        _ => places.push(counted(names.len(), "encounter")),
    }
    for other in campaign.campaign_ids() {
        let has_any = campaign.units_in(other).iter().any(|unit| ids.contains(unit));
        if has_any && other != campaign.open_id() {
            places.push(format!("the campaign {}", campaign.details_of(other).title()));
        }
    }
    places
}
