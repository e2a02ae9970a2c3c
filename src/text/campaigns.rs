//! A campaign in a line, for the list that switches between them.

use super::rule_set;
use crate::campaign::{Campaign, CampaignId, Key, Record};
use crate::notation::words::counted;

/// Such as `Covenant · 3 encounters · in round 2 of The nest`.
pub fn campaign_summary(campaign: &Campaign, id: CampaignId) -> String {
    let mut parts = vec![rule_set(campaign.details_of(id).rules).in_menu.to_owned()];
    let keys = campaign.own_keys(id);
    let encounters = keys.iter().filter(|full| matches!(full.key, Key::Encounter(_))).count();
    if encounters > 0 {
        parts.push(counted(encounters, "encounter"));
    }
    if let Record::Fight(fight) = campaign.get_full(Key::Fight.in_campaign(id)).record
        && !fight.order.is_empty()
    {
        let name = if fight.name.is_empty() { "a fight" } else { &fight.name };
        parts.push(format!("in round {} of {name}", fight.round.get()));
    }
    parts.join(" · ")
}
