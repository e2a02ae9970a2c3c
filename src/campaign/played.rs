//! What an encounter keeps once it has been played: a recap, and what its foes have lost.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Campaign, Encounter, Id, Member, Recap, Side};
use crate::notation::is_default;
use crate::rules::House;
use crate::rules::unit::State;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Played {
    /// The clock of the change that ended the fight.
    pub ended_at: Id,
    /// It joined another encounter's fight.
    #[serde(default, skip_serializing_if = "is_default")]
    pub sent_in: bool,
    pub recap: Recap,
    /// Empty if no foe survived, so that the encounter is played afresh.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub casualties: Vec<Casualties>,
}

/// How one member differs from the way it was prepared. Copies that are added later arrive unhurt.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Casualties {
    pub unit: Id,
    pub side: Side,
    /// Copies that fell or changed sides, and do not come back.
    #[serde(skip_serializing_if = "is_default")]
    pub lost: usize,
    /// Copies that came into the fight from elsewhere, and were added to the member's count.
    #[serde(skip_serializing_if = "is_default")]
    pub joined: usize,
    /// Each survivor that has wounds, lasting conditions or spent uses.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub states: Vec<State>,
}

impl Casualties {
    fn none_of(member: &Member) -> Self {
        Self { unit: member.unit, side: member.side, ..Self::default() }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.lost == 0 && self.joined == 0 && self.states.is_empty()
    }

    fn are_of(&self, member: &Member) -> bool {
        (self.unit, self.side) == (member.unit, member.side)
    }
}

impl Encounter {
    /// Whether starting it would bring back survivors, and not the members as they were prepared.
    pub fn has_casualties(&self) -> bool {
        self.played.as_ref().is_some_and(|played| !played.casualties.is_empty())
    }

    pub(super) fn casualties_of(&self, member: &Member) -> Casualties {
        let mut all = self.played.iter().flat_map(|played| &played.casualties);
        let own = all.find(|casualties| casualties.are_of(member));
        own.cloned().unwrap_or_else(|| Casualties::none_of(member))
    }

    /// How many copies of a member would arrive now.
    pub fn arriving_count(&self, member: &Member) -> usize {
        member.count.saturating_sub(self.casualties_of(member).lost)
    }

    /// The state of each of them.
    pub fn arrivals(&self, member: &Member) -> Vec<State> {
        let mut states = self.casualties_of(member).states;
        states.resize(self.arriving_count(member), State::default());
        states
    }

    /// Makes its members as they were prepared. It keeps its date and recap.
    pub fn reset(&mut self) {
        let Some(played) = &mut self.played else { return };
        for casualties in std::mem::take(&mut played.casualties) {
            if let Some(member) = self.members.iter_mut().find(|member| casualties.are_of(member)) {
                member.count = member.count.saturating_sub(casualties.joined);
            }
        }
        self.members.retain(|member| member.count > 0);
        self.drop_dangling_records();
    }

    /// Its survivors lose any condition that is no longer in the table.
    pub(super) fn remove_unlisted_conditions(&mut self, house: &House) {
        let Some(played) = &mut self.played else { return };
        for casualties in &mut played.casualties {
            for state in &mut casualties.states {
                state.remove_unlisted_conditions(house);
            }
            casualties.states.retain(|state| *state != State::default());
        }
        played.casualties.retain(|casualties| !casualties.is_empty());
    }

    /// With no foe left to come back, there is nothing to carry over.
    pub(super) fn start_afresh_if_no_foe_is_left(&mut self) {
        let foes = Vec::from_iter(self.members.iter().filter(|member| member.side == Side::Foes));
        if !foes.is_empty() && foes.iter().all(|member| self.arriving_count(member) == 0) {
            self.reset();
        }
    }
}

impl Campaign {
    /// The encounter whose survivors this fight has brought back, until something happens in it.
    pub fn resumed_encounter(&self) -> Option<Arc<Encounter>> {
        let encounter = self.encounter(self.fight().encounter?)?;
        if encounter.has_casualties() && !self.has_fight_been_played() {
            Some(encounter.clone())
        } else {
            None
        }
    }

    /// In the order that they were made.
    pub fn unplayed_encounters(&self) -> Vec<Id> {
        let unplayed = self.encounters().filter(|(_, encounter)| encounter.played.is_none());
        unplayed.map(|(id, _)| id).collect()
    }

    /// The encounters that have been played, the latest first.
    pub fn played_encounters(&self) -> Vec<Id> {
        let mut played = Vec::new();
        for (id, encounter) in self.encounters() {
            if let Some(record) = &encounter.played {
                played.push((record.ended_at, !record.sent_in, id));
            }
        }
        played.sort_unstable();
        played.into_iter().rev().map(|(.., id)| id).collect()
    }
}
