//! The campaign as separate records. A record is the unit of saving, of undo, and of sharing work
//! between tabs, so that changing one can never disturb another.

use std::sync::Arc;

use super::{
    CampaignDetails, CampaignId, Encounter, FIRST_CAMPAIGN, Fight, Fighter, LONGEST_LOG_LINE, Unit,
};
use crate::rules::House;

/// Ids rise with time, so their order is the order of creation.
pub type Id = u64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Key {
    Unit(Id),
    Details,
    Encounter(Id),
    Fighter(Id),
    Log(Id),
    Fight,
    House,
}

/// What stands at a [`Key`]. `None` is a record that does not exist.
#[derive(Clone, Debug, PartialEq)]
pub enum Record {
    Unit(Id, Option<Arc<Unit>>),
    Details(Option<Arc<CampaignDetails>>),
    Encounter(Id, Option<Arc<Encounter>>),
    Fighter(Id, Option<Arc<Fighter>>),
    Log(Id, Option<Arc<String>>),
    Fight(Arc<Fight>),
    House(Arc<House>),
}

/// A [`Key`] with the campaign that it is in. Units, which are shared, count as the first's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct FullKey {
    pub key: Key,
    pub campaign: CampaignId,
}

/// What stands at a [`FullKey`].
#[derive(Clone, Debug, PartialEq)]
pub struct FullRecord {
    pub record: Record,
    pub campaign: CampaignId,
}

impl Key {
    pub fn is_unit(self) -> bool {
        matches!(self, Self::Unit(_))
    }

    pub fn in_campaign(self, campaign: CampaignId) -> FullKey {
        FullKey { key: self, campaign: if self.is_unit() { FIRST_CAMPAIGN } else { campaign } }
    }
}

impl From<Key> for FullKey {
    fn from(key: Key) -> Self {
        key.in_campaign(FIRST_CAMPAIGN)
    }
}

impl From<Record> for FullRecord {
    fn from(record: Record) -> Self {
        record.in_campaign(FIRST_CAMPAIGN)
    }
}

impl FullRecord {
    pub fn absent(key: FullKey) -> Self {
        Record::absent(key.key).in_campaign(key.campaign)
    }

    pub fn key(&self) -> FullKey {
        self.record.key().in_campaign(self.campaign)
    }
}

impl Record {
    pub fn in_campaign(self, campaign: CampaignId) -> FullRecord {
        FullRecord { campaign: self.key().in_campaign(campaign).campaign, record: self }
    }

    pub fn key(&self) -> Key {
        match self {
            Self::Unit(id, _) => Key::Unit(*id),
            Self::Details(_) => Key::Details,
            Self::Encounter(id, _) => Key::Encounter(*id),
            Self::Fighter(id, _) => Key::Fighter(*id),
            Self::Log(id, _) => Key::Log(*id),
            Self::Fight(_) => Key::Fight,
            Self::House(_) => Key::House,
        }
    }

    /// A line of the log, cut short if it is over the limit.
    pub fn log_line(id: Id, line: &str) -> Self {
        let line = if line.chars().count() > LONGEST_LOG_LINE {
            line.chars().take(LONGEST_LOG_LINE - 1).chain(['…']).collect()
        } else {
            line.to_owned()
        };
        Self::Log(id, Some(Arc::new(line)))
    }

    /// The units that a fighter or an encounter is made of.
    pub fn units_named(&self) -> Vec<Id> {
        match self {
            Self::Fighter(_, Some(fighter)) => vec![fighter.unit],
            Self::Encounter(_, Some(encounter)) => {
                encounter.members.iter().map(|member| member.unit).collect()
            }
            _ => Vec::new(),
        }
    }

    /// What stands at `key` in an empty campaign.
    pub fn absent(key: Key) -> Self {
        match key {
            Key::Unit(id) => Self::Unit(id, None),
            Key::Details => Self::Details(None),
            Key::Encounter(id) => Self::Encounter(id, None),
            Key::Fighter(id) => Self::Fighter(id, None),
            Key::Log(id) => Self::Log(id, None),
            Key::Fight => Self::Fight(Arc::default()),
            Key::House => Self::House(Arc::default()),
        }
    }
}
