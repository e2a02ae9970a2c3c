//! What tells one campaign from another.

use serde::{Deserialize, Serialize};

use super::Id;
use crate::notation::System;
use crate::rules::RuleSet;

pub type CampaignId = Id;

/// The campaign that a GM starts with. Formats 1 and 2 knew no other.
pub const FIRST_CAMPAIGN: CampaignId = 0;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct CampaignDetails {
    /// A GM with one campaign need not name it.
    pub name: String,
    pub rules: RuleSet,
    pub system: System,
}

impl CampaignDetails {
    pub fn title(&self) -> String {
        if self.name.is_empty() { "My campaign".into() } else { self.name.clone() }
    }

    /// Names match in any letter case. Having none is no match.
    pub fn has_name(&self, name: &str) -> bool {
        !name.is_empty() && self.name.to_lowercase() == name.to_lowercase()
    }
}
