//! The named changes that can be made to the campaign.

mod campaigns;
mod encounters;
mod endings;
mod fighters;
mod hosts;
mod house;
mod log;
mod players;
mod restore;
mod turns;
mod units;

use super::{
    Campaign, CampaignId, ChangeKind, FullKey, FullRecord, Id, Record, TransactionContext,
};
use super::{MOST_CAMPAIGNS, MOST_ENCOUNTERS, MOST_FIGHTERS, MOST_UNITS};
use crate::rules::Game;

/// Why a change was not made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    TooManyUnits,
    TooManyFighters,
    TooManyEncounters,
    TooManyCampaigns,
    Gone,
    /// It involves a library unit, and the library is on its way.
    WaitingForLibrary,
    /// Another tab or campaign has changed what would be undone, redone or applied.
    ChangedElsewhere,
    /// Another tab changed the same thing before this change was saved.
    Conflict,
    /// What it would save could not be read back.
    Unreadable,
}

impl Refusal {
    /// Only what `edits` added to is judged, so that one kind over its limit blocks no other.
    pub(super) fn check_limits(campaign: &Campaign, edits: &[Edit]) -> Result<(), Refusal> {
        for edit in edits {
            let own = campaign.records_of(edit.campaign);
            let fighters = own.map_or(0, |own| own.fighters.iter().len());
            let encounters = own.map_or(0, |own| own.encounters.iter().len());
            match edit.before {
                Record::Unit(_, None) if campaign.units().len() > MOST_UNITS => {
                    return Err(Self::TooManyUnits);
                }
                Record::Details(None) if campaign.campaign_ids().len() > MOST_CAMPAIGNS => {
                    return Err(Self::TooManyCampaigns);
                }
                Record::Fighter(_, None) if fighters > MOST_FIGHTERS => {
                    return Err(Self::TooManyFighters);
                }
                Record::Encounter(_, None) if encounters > MOST_ENCOUNTERS => {
                    return Err(Self::TooManyEncounters);
                }
                _ => {}
            }
        }
        Ok(())
    }
}

/// A change to one record.
#[derive(Clone, Debug)]
pub(super) struct Edit {
    pub campaign: CampaignId,
    pub before: Record,
    pub after: Record,
}

impl Edit {
    pub fn key(&self) -> FullKey {
        self.before.key().in_campaign(self.campaign)
    }

    pub fn full_before(&self) -> FullRecord {
        self.before.clone().in_campaign(self.campaign)
    }
}

/// A change under way. It notes what it replaces, so that it can be undone.
pub struct Transaction<'a, 'm> {
    campaign: &'a mut Campaign,
    context: TransactionContext<'m>,
    pub(super) change_kind: ChangeKind,
    pub(super) edits: Vec<Edit>,
    pub(super) last_id: Id,
    pub(super) typing: bool,
}

impl<'a, 'm> Transaction<'a, 'm> {
    pub(super) fn new(
        campaign: &'a mut Campaign,
        context: TransactionContext<'m>,
        last_id: Id,
    ) -> Self {
        Self {
            campaign,
            context,
            change_kind: ChangeKind::Nothing,
            edits: Vec::new(),
            last_id,
            typing: false,
        }
    }

    /// The campaign as this transaction has left it so far.
    pub fn campaign(&self) -> &Campaign {
        self.campaign
    }

    fn game(&self) -> Game {
        self.context.rules.game()
    }

    fn put(&mut self, record: Record) {
        self.put_full(record.in_campaign(self.campaign.open_id()));
    }

    fn put_full(&mut self, after: FullRecord) {
        let before = self.campaign.get_full(after.key());
        if before != after {
            self.campaign.put_full(after.clone());
            let FullRecord { record: after, campaign } = after;
            self.edits.push(Edit { campaign, before: before.record, after });
        }
    }

    fn new_id(&mut self) -> Id {
        self.last_id += 1;
        while self.campaign.is_taken(self.last_id) {
            self.last_id += 1;
        }
        self.last_id
    }

    /// Ends every change: checks the limits, clears up orphans and lapsed relations, and in a fight
    /// notes the actor's last action and the line in the log.
    pub(super) fn finish(&mut self) -> Result<(), Refusal> {
        if self.change_kind == ChangeKind::EndedFight {
            self.remove_orphans();
        }
        Refusal::check_limits(self.campaign, &self.edits)?;
        self.end_lapsed_relations()?;
        if !self.edits.is_empty() && self.campaign.is_fighting() {
            self.note_last_action()?;
            self.note_event();
            self.log(&self.change_kind.clone());
        }
        Ok(())
    }

    /// Marks the change as a keystroke, which undoes together with those just before it.
    pub fn typed(&mut self) -> &mut Self {
        self.typing = true;
        self
    }
}
