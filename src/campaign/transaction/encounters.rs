//! Preparing encounters, and starting and ending fights.

use std::sync::Arc;

use super::{Refusal, Transaction};
use crate::campaign::library::sample_encounter;
use crate::campaign::{
    ChangeKind, Encounter, Fight, Fighter, Id, MOST_FIGHTERS, Member, Record, Side,
};
use crate::notation::{Points, Whole};
use crate::rules::unit::State;

impl Transaction<'_, '_> {
    fn put_encounter(&mut self, id: Id, encounter: Encounter) -> Result<(), Refusal> {
        if !encounter.is_well_formed() {
            return Err(Refusal::TooManyFighters);
        }
        self.put(Record::Encounter(id, Some(Arc::new(encounter))));
        Ok(())
    }

    pub fn add_encounter(&mut self, encounter: Encounter) -> Result<Id, Refusal> {
        self.change_kind = ChangeKind::SavedEncounter(encounter.name.clone());
        let id = self.new_id();
        self.put_encounter(id, encounter).map(|()| id)
    }

    pub fn edit_encounter(&mut self, id: Id, edit: &dyn Fn(&mut Encounter)) -> Result<(), Refusal> {
        let before = self.campaign.encounter(id).ok_or(Refusal::Gone)?;
        let mut after = Encounter::clone(before);
        edit(&mut after);
        self.change_kind = match after.name == before.name {
            true => ChangeKind::EditedEncounter(after.name.clone()),
            false => ChangeKind::RenamedEncounter,
        };
        self.put_encounter(id, after)
    }

    pub fn delete_encounter(&mut self, id: Id) -> Result<(), Refusal> {
        let name = self.campaign.encounter(id).ok_or(Refusal::Gone)?.name.clone();
        self.put(Record::Encounter(id, None));
        self.change_kind = ChangeKind::DeletedEncounter(name);
        Ok(())
    }

    /// Ends any fight under way, and sets the party against this encounter.
    pub fn start_fight(&mut self, encounter: &Encounter) -> Result<(), Refusal> {
        self.begin(encounter, false)
    }

    /// The sample brings its own party, unless the GM has one.
    pub fn start_sample(&mut self) -> Result<(), Refusal> {
        self.end_fight()?;
        let mut sample = sample_encounter();
        if self.campaign.fighters().len() > 0 {
            sample.members.retain(|member| member.side != Side::Party);
        }
        self.begin(&sample, true)
    }

    fn begin(&mut self, encounter: &Encounter, as_guests: bool) -> Result<(), Refusal> {
        self.end_fight()?;
        self.enlist_all(encounter, as_guests)?;
        self.update_fight(&|fight| fight.name.clone_from(&encounter.name));
        self.roll_in_new_groups();
        self.change_kind = ChangeKind::StartedFight(encounter.name.clone());
        Ok(())
    }

    pub fn reinforce(&mut self, encounter: &Encounter) -> Result<(), Refusal> {
        self.enlist_all(encounter, false)?;
        self.roll_in_new_groups();
        self.change_kind = ChangeKind::Reinforced(encounter.name.clone());
        Ok(())
    }

    /// Allies who are in the party already are not doubled: only those it lacks are added.
    fn enlist_all(&mut self, encounter: &Encounter, as_guests: bool) -> Result<(), Refusal> {
        for member in &encounter.members {
            let is_ally = |it: &Fighter| it.side == Side::Party && member.side == Side::Party;
            let present = self.campaign.copies(member.unit).filter(|(_, it)| is_ally(it)).count();
            if member.count > present {
                self.enlist(Member { count: member.count - present, ..*member }, as_guests)?;
            }
        }
        Ok(())
    }

    /// Adds copies of a unit as one group. Anyone but the party starts a fight, if there is none.
    pub fn add_fighters(&mut self, member: Member) -> Result<Vec<Id>, Refusal> {
        let added = self.enlist(member, false)?;
        if self.campaign.is_fighting() {
            self.roll_in_new_groups();
        }
        self.change_kind = ChangeKind::Joined(self.campaign.name_of(&added));
        Ok(added)
    }

    /// Copies of one unit are numbered.
    fn enlist(
        &mut self,
        Member { unit, count, side }: Member,
        guest: bool,
    ) -> Result<Vec<Id>, Refusal> {
        self.campaign.unit(unit).ok_or(Refusal::Gone)?;
        if count > MOST_FIGHTERS {
            return Err(Refusal::TooManyFighters);
        }
        let copies = self.campaign.copies(unit);
        let present = Vec::from_iter(copies.map(|(id, it)| (id, it.number.unwrap_or_default())));
        for (id, number) in &present {
            self.update(*id, &|fighter| fighter.number = Some(*number))?;
        }
        let highest = present.iter().map(|(_, number)| number.get()).max().unwrap_or(0);
        let (group, state) = (self.new_id(), State::default());
        let first = Fighter { unit, side, group, number: None, guest, state };
        let add = |copy| {
            let mut fighter = first.clone();
            fighter.number = (highest > 0 || count > 1).then(|| Whole::clamped(highest + copy));
            let id = self.new_id();
            self.put(Record::Fighter(id, Some(Arc::new(fighter))));
            id
        };
        Ok((1..=count as i32).map(add).collect())
    }

    pub fn rename_fight(&mut self, name: &str) -> Result<(), Refusal> {
        self.update_fight(&|fight| fight.name = name.into());
        self.change_kind = ChangeKind::RenamedFight;
        Ok(())
    }

    /// The party stays, with its wounds, its spent uses and the conditions that last until removed.
    /// So does the log.
    pub fn end_fight(&mut self) -> Result<(), Refusal> {
        let fighters = self.campaign.fighters();
        let leaving = fighters.filter(|(_, it)| it.side != Side::Party || it.guest);
        for id in Vec::from_iter(leaving.map(|(id, _)| id)) {
            self.put(Record::Fighter(id, None));
        }
        self.put(Record::Fight(Arc::new(Fight::default())));
        self.update_all(&|state| {
            let State { wounds, discipline_lost, full_bp, full_discipline, weapon, .. } = *state;
            let State { spent, mut conditions, .. } = std::mem::take(state);
            conditions.retain(|borne| borne.turns.is_none());
            let lasting = State { spent, conditions, weapon, ..State::default() };
            *state = State { wounds, discipline_lost, full_bp, full_discipline, ..lasting };
        });
        self.change_kind = ChangeKind::EndedFight;
        Ok(())
    }

    /// Heals the party, ends its conditions, and restores its weapons' uses.
    pub fn rest_party(&mut self) -> Result<(), Refusal> {
        let party = self.campaign.fighters().filter(|(_, it)| it.side == Side::Party);
        for id in Vec::from_iter(party.map(|(id, _)| id)) {
            self.update(id, &|fighter| {
                let state = &mut fighter.state;
                (state.wounds, state.discipline_lost) = (Points::ZERO, Points::ZERO);
                state.spent.clear();
                state.conditions.clear();
            })?;
        }
        self.change_kind = ChangeKind::Rested;
        Ok(())
    }
}
