//! Leaving a fight, and ending it.

use std::sync::Arc;

use super::{Refusal, Transaction};
use crate::action::name_of;
use crate::campaign::{ChangeKind, Encounter, Fight, Id, Played, Recap, Record, Side};
use crate::fight::FightState;
use crate::rules::unit::Withdrawal;

impl Transaction<'_, '_> {
    /// Has fighters flee, surrender or sit out or, with `None`, come back.
    pub fn set_withdrawal(&mut self, ids: &[Id], how: Option<Withdrawal>) -> Result<(), Refusal> {
        let mut state = self.load_fight()?;
        let fighters = state.indexes_of(ids);
        let moved = match how {
            Some(how) => state.withdraw(&fighters, how),
            None => state.bring_back(&fighters),
        };
        if self.campaign.is_fighting() {
            state.pass_on_abandoned_turn();
        }
        self.change_kind = ChangeKind::Withdrew(names_by_group(&moved, &state), how);
        self.save_fight(&state)
    }

    /// The party stays, with what `State::after_fight` keeps, and the others go back to their
    /// encounters. With no fight under way it changes nothing, so whatever was set on the party goes
    /// into the next one.
    pub fn end_fight(&mut self) -> Result<(), Refusal> {
        self.change_kind = ChangeKind::EndedFight;
        if !self.campaign.is_fighting() {
            return Ok(());
        }
        let recap = self.keep_played_fight();
        self.log(&ChangeKind::FightOver(self.campaign.fight_name(), recap));

        let fighters: Vec<_> =
            self.campaign.fighters().map(|(id, fighter)| (id, fighter.clone())).collect();
        for (id, mut fighter) in fighters {
            if fighter.side != Side::Party || fighter.guest {
                self.put(Record::Fighter(id, None));
                continue;
            }
            // A unit that is still on its way from the library has no raised amount to end.
            let unit = self.campaign.unit(fighter.unit).cloned().unwrap_or_default();
            fighter.state = fighter.state.after_fight(&unit);
            fighter.last_action = None;
            fighter.encounter = None;
            self.put(Record::Fighter(id, Some(Arc::new(fighter))));
        }
        self.put(Record::Fight(Arc::new(Fight::default())));
        self.drop_needless_numbers()
    }

    /// Writes the fight into its encounters, unless nothing happened in it.
    fn keep_played_fight(&mut self) -> Option<Recap> {
        if !self.campaign.has_fight_been_played() {
            return None;
        }
        self.link_fight_to_namesake();
        let recap = self.campaign.recap(self.context.rules);
        let played = Played {
            ended_at: self.context.clock,
            sent_in: false,
            recap: recap.clone(),
            casualties: Vec::new(),
        };
        for (id, encounter) in self.campaign.encounters_after(&played, self.game()) {
            let id = id.unwrap_or_else(|| self.new_id());
            self.put(Record::Encounter(id, Some(Arc::new(encounter))));
        }
        Some(recap)
    }

    /// Ties a fight that names no encounter, and its foes, to the one that it must have begun as.
    fn link_fight_to_namesake(&mut self) {
        let Some(id) = self.campaign.namesake_of_fight() else { return };
        let Some(encounter) = self.campaign.encounter(id).cloned() else { return };
        let mut fight = Fight { encounter: Some(id), ..Fight::clone(self.campaign.fight()) };
        let mut listed: Vec<_> =
            self.campaign.fighters().map(|(id, fighter)| (id, fighter.clone())).collect();
        for member in &encounter.members {
            let everyone = listed.iter_mut().map(|(_, fighter)| fighter).chain(&mut fight.removed);
            for copy in everyone.filter(|fighter| fighter.could_be(member)).take(member.count) {
                copy.encounter = Some(id);
            }
        }
        for (id, fighter) in listed {
            self.put(Record::Fighter(id, Some(Arc::new(fighter))));
        }
        self.put(Record::Fight(Arc::new(fight)));
    }

    pub fn reset_encounter(&mut self, id: Id) -> Result<(), Refusal> {
        self.edit_encounter(id, &Encounter::reset)?;
        let name = self.campaign.encounter(id).ok_or(Refusal::Gone)?.name.clone();
        self.change_kind = ChangeKind::ResetEncounter(name);
        Ok(())
    }

    /// Starts this fight's encounter again, as it was prepared. Whoever sits out still does, and if
    /// any foe was hidden, they all arrive hidden.
    pub fn reset_and_restart(&mut self) -> Result<(), Refusal> {
        let id = self.campaign.encounter_in_play().ok_or(Refusal::Gone)?;
        let mut sitting_out = Vec::new();
        for (id, fighter) in self.campaign.fighters() {
            if fighter.state.withdrawal == Some(Withdrawal::SittingOut) {
                sitting_out.push(id);
            }
        }
        let was_any_hidden = self
            .campaign
            .fighters()
            .any(|(_, fighter)| fighter.side != Side::Party && fighter.state.hidden);
        self.end_fight()?;
        self.set_withdrawal(&sitting_out, Some(Withdrawal::SittingOut))?;
        self.reset_encounter(id)?;
        self.start_saved(id)?;
        if was_any_hidden {
            self.hide_newcomers()?;
        }
        Ok(())
    }
}

fn names_by_group(fighters: &[usize], fight: &FightState) -> Vec<String> {
    let mut names = Vec::new();
    for group in fight.groups() {
        let mut members = group.members.clone();
        members.retain(|member| fighters.contains(member));
        if !members.is_empty() {
            names.push(name_of(&members, fight));
        }
    }
    names
}
