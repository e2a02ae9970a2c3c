//! Preparing encounters, and starting and ending fights.

use std::sync::Arc;

use super::{Refusal, Transaction};
use crate::campaign::library::sample_encounter;
use crate::campaign::{
    ChangeKind, Encounter, Fight, Fighter, Id, MOST_FIGHTERS, Member, Record, Side,
};
use crate::notation::Whole;
use crate::rules::Game;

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
        self.put_encounter(id, encounter)?;
        Ok(id)
    }

    pub fn edit_encounter(&mut self, id: Id, edit: &dyn Fn(&mut Encounter)) -> Result<(), Refusal> {
        let before = self.campaign.encounter(id).ok_or(Refusal::Gone)?;
        let mut after = Encounter::clone(before);
        edit(&mut after);
        self.change_kind = if after.name == before.name {
            ChangeKind::EditedEncounter(after.name.clone())
        } else {
            ChangeKind::RenamedEncounter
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

    pub fn start_sample(&mut self) -> Result<(), Refusal> {
        self.start_ready(&sample_encounter())
    }

    /// A ready-made encounter brings its own party, unless the GM has one.
    pub fn start_ready(&mut self, encounter: &Encounter) -> Result<(), Refusal> {
        self.end_fight()?;
        let mut sample = encounter.clone();
        if self.campaign.fighters().len() > 0 {
            sample.members.retain(|member| member.side != Side::Party);
        }
        self.begin(&sample, true)
    }

    fn begin(&mut self, encounter: &Encounter, as_guests: bool) -> Result<(), Refusal> {
        self.end_fight()?;
        self.enlist_all(encounter, as_guests)?;
        self.update_fight(&|fight| fight.name.clone_from(&encounter.name));
        self.roll_in_new_groups()?;
        self.change_kind = ChangeKind::StartedFight(encounter.name.clone());
        Ok(())
    }

    pub fn reinforce(&mut self, encounter: &Encounter) -> Result<(), Refusal> {
        self.enlist_all(encounter, false)?;
        self.roll_in_new_groups()?;
        self.change_kind = ChangeKind::Reinforced(encounter.name.clone());
        Ok(())
    }

    /// Allies who are in the party already are not doubled: only those it lacks are added.
    fn enlist_all(&mut self, encounter: &Encounter, as_guests: bool) -> Result<(), Refusal> {
        let mut newcomers = Vec::new();
        for member in &encounter.members {
            let mut present = 0;
            if member.side == Side::Party {
                let copies = self.campaign.copies(member.unit);
                present = copies.filter(|(_, copy)| copy.side == Side::Party).count();
            }
            if member.count > present {
                let lacking = Member { count: member.count - present, ..*member };
                newcomers.extend(self.enlist(lacking, as_guests)?);
            }
        }
        self.take_places(encounter, &newcomers)
    }

    /// Adds copies of a unit as one group. Anyone but the party starts a fight, if there is none.
    pub fn add_fighters(&mut self, member: Member) -> Result<Vec<Id>, Refusal> {
        let added = self.enlist(member, false)?;
        if self.campaign.is_fighting() {
            self.roll_in_new_groups()?;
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
        if self.campaign.unit(unit).is_none() {
            let is_on_its_way = self.campaign.is_from_library(unit);
            return Err(if is_on_its_way { Refusal::WaitingForLibrary } else { Refusal::Gone });
        }
        if count > MOST_FIGHTERS {
            return Err(Refusal::TooManyFighters);
        }
        let mut highest = 0;
        let present: Vec<_> =
            self.campaign.copies(unit).map(|(id, copy)| (id, copy.number)).collect();
        for (id, number) in present {
            let number = number.unwrap_or_default();
            highest = highest.max(number.get());
            self.update(id, &|fighter| fighter.number = Some(number))?;
        }

        let is_numbered = highest > 0 || count > 1;
        let group = self.new_id();
        let mut added = Vec::new();
        for copy in 1..=count as i32 {
            let number = is_numbered.then(|| Whole::clamped(highest + copy));
            let fighter = Fighter { unit, side, group, number, guest, ..Fighter::default() };
            let id = self.new_id();
            self.put(Record::Fighter(id, Some(Arc::new(fighter))));
            added.push(id);
        }
        Ok(added)
    }

    pub fn rename_fight(&mut self, name: &str) -> Result<(), Refusal> {
        self.update_fight(&|fight| fight.name = name.into());
        self.change_kind = ChangeKind::RenamedFight;
        Ok(())
    }

    /// The party stays, with what `State::after_fight` keeps. So does the log. With no fight under
    /// way it changes nothing, so whatever was set on the party goes into the next one.
    pub fn end_fight(&mut self) -> Result<(), Refusal> {
        self.change_kind = ChangeKind::EndedFight;
        if !self.campaign.is_fighting() {
            return Ok(());
        }
        let fighters: Vec<_> =
            self.campaign.fighters().map(|(id, fighter)| (id, fighter.clone())).collect();
        for (id, mut fighter) in fighters {
            if fighter.side != Side::Party || fighter.guest {
                self.put(Record::Fighter(id, None));
                continue;
            }
            if let Some(unit) = self.campaign.unit(fighter.unit) {
                Game::D00Lite.end_raise(unit, &mut fighter.state);
                Game::Covenant.end_raise(unit, &mut fighter.state);
            }
            fighter.state = fighter.state.after_fight();
            fighter.last_action = None;
            self.put(Record::Fighter(id, Some(Arc::new(fighter))));
        }
        self.put(Record::Fight(Arc::new(Fight::default())));
        self.drop_needless_numbers()
    }

    /// Heals the party, ends its conditions, and restores its weapons' uses.
    pub fn rest_party(&mut self) -> Result<(), Refusal> {
        let party = self.campaign.fighters().filter(|(_, fighter)| fighter.side == Side::Party);
        let party: Vec<Id> = party.map(|(id, _)| id).collect();
        for id in party {
            self.update(id, &|fighter| fighter.state.rest())?;
        }
        self.change_kind = ChangeKind::Rested;
        Ok(())
    }
}
