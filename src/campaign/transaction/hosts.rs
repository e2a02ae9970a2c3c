//! Setting by hand who is on, in or held by whom.

use super::{Refusal, Transaction};
use crate::action::HostChange;
use crate::campaign::{ChangeKind, Encounter, FighterPart, Id, Record, Side};
use crate::rules::Relation;
use crate::rules::unit::Host;

impl Transaction<'_, '_> {
    /// The host may be of any size. With `None`, the fighters leave the one that they have.
    pub fn set_host(&mut self, ids: &[Id], host: Option<(Id, Relation)>) -> Result<(), Refusal> {
        let before = self.load_fight()?;
        let mut state = before.clone();
        let fighters = state.indexes_of(ids);
        if let Some((host, relation)) = host {
            let host = state.index_of(host).ok_or(Refusal::Gone)?;
            state.set_host_of_all(&fighters, host, relation);
        } else {
            for fighter in fighters {
                state.leave_host(fighter);
            }
        }
        self.change_kind = ChangeKind::ChangedHosts(HostChange::between(&before, &state));
        self.save_fight(&state)
    }

    pub fn waive_fall(&mut self, id: Id) -> Result<(), Refusal> {
        self.edit_fighter(id, FighterPart::Fall, &|state| state.fall = None)
    }

    /// Puts an encounter's riders and crews in their places. `newcomers` are those that it brought.
    pub(super) fn take_places(
        &mut self,
        encounter: &Encounter,
        newcomers: &[Id],
    ) -> Result<(), Refusal> {
        let copies_of = |unit: Id, side: Side| {
            let mut copies = Vec::new();
            for (id, copy) in self.campaign.copies(unit) {
                if copy.side == side && (side == Side::Party || newcomers.contains(&id)) {
                    copies.push(id);
                }
            }
            copies
        };
        let places: Vec<(Id, Host)> = encounter.places(copies_of);
        for (id, host) in places {
            self.update(id, &|fighter| fighter.state.host = Some(host))?;
        }
        Ok(())
    }

    /// Lets go of everyone whom these fighters carry, before they leave the fight.
    pub(super) fn release_all_from(&mut self, hosts: &[Id]) -> Result<(), Refusal> {
        if !self.has_hosts_to_check() {
            return Ok(());
        }
        let mut state = self.load_fight()?;
        for host in state.indexes_of(hosts) {
            state.release_all_from(host);
        }
        self.save_fighters(&state)
    }

    /// Whatever the change was, no one is left with a host that is down or gone.
    pub(super) fn end_lapsed_relations(&mut self) -> Result<(), Refusal> {
        let touches_fighters = self
            .edits
            .iter()
            .any(|edit| matches!(edit.before, Record::Fighter(..) | Record::Unit(..)));
        // A backup is restored as it was made, whichever rules are in play.
        let is_restoring = self.change_kind == ChangeKind::RestoredBackup;
        // Deleting a campaign changes nothing in the one that it opens.
        let is_deleting = matches!(self.change_kind, ChangeKind::DeletedCampaign(_));
        if touches_fighters && !is_restoring && !is_deleting && self.has_hosts_to_check() {
            let state = self.load_fight()?;
            self.save_fighters(&state)?;
        }
        Ok(())
    }

    fn has_hosts_to_check(&self) -> bool {
        self.campaign.fighters().any(|(_, fighter)| fighter.state.host.is_some())
            && !self.campaign.is_fight_waiting()
    }
}
