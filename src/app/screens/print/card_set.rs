use std::sync::Arc;

use tall_order::campaign::{Campaign, Id, Side, Unit};

use crate::app::ui::Choices;

/// Whose cards to print.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum CardSet {
    /// The saved units, and any others in the fight. A search looks in the library too.
    #[default]
    All,
    Party,
    Fight,
    Encounter(Id),
}

impl CardSet {
    /// What stands for it in a menu.
    pub fn key(self) -> String {
        match self {
            Self::All => String::new(),
            Self::Party => "party".into(),
            Self::Fight => "fight".into(),
            Self::Encounter(id) => id.to_string(),
        }
    }

    pub fn from_key(key: &str) -> Self {
        match key {
            "party" => Self::Party,
            "fight" => Self::Fight,
            _ => key.parse().map_or(Self::All, Self::Encounter),
        }
    }

    pub fn choices(campaign: &Campaign) -> Choices {
        let mut choices = vec![(Self::All.key(), "All my units".into())];
        if campaign.fighters().any(|(_, fighter)| fighter.side == Side::Party) {
            choices.push((Self::Party.key(), "The party".into()));
        }
        if campaign.is_fighting() {
            choices.push((Self::Fight.key(), "This fight".into()));
        }
        for (id, encounter) in campaign.encounters() {
            choices.push((Self::Encounter(id).key(), encounter.name.clone()));
        }
        choices
    }

    /// Its units that match the search.
    pub fn units(self, campaign: &Campaign, search: &str) -> Vec<Arc<Unit>> {
        let is_fighting = |unit| campaign.copies(unit).next().is_some();
        let is_wanted = |unit| match self {
            Self::All => !search.trim().is_empty() || campaign.is_saved(unit) || is_fighting(unit),
            Self::Party => campaign.copies(unit).any(|(_, fighter)| fighter.side == Side::Party),
            Self::Fight => is_fighting(unit),
            Self::Encounter(id) => campaign.encounter(id).is_some_and(|encounter| {
                encounter.members.iter().any(|member| member.unit == unit)
            }),
        };
        let found = campaign.find(search).into_iter().filter(|(id, _)| is_wanted(*id));
        found.map(|(_, unit)| unit.clone()).collect()
    }
}
