//! Preparing encounters, and starting fights.

use std::sync::Arc;

use super::{Refusal, Transaction};
use crate::campaign::library::sample_encounter;
use crate::campaign::{ChangeKind, Encounter, Fighter, Id, MOST_FIGHTERS, Member, Record, Side};
use crate::notation::Whole;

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

    fn saved_encounter(&self, id: Id) -> Result<Encounter, Refusal> {
        self.campaign.encounter(id).map(|saved| Encounter::clone(saved)).ok_or(Refusal::Gone)
    }

    /// Ends any fight under way, and sets the party against a saved encounter. One that has been
    /// played brings back its survivors.
    pub fn start_saved(&mut self, id: Id) -> Result<(), Refusal> {
        // The fight that ends may be this encounter's, so it is read afterwards.
        self.end_fight()?;
        let encounter = self.saved_encounter(id)?;
        let as_guests = encounter.has_guest_party;
        self.begin(encounter, Some(id), as_guests)
    }

    /// The same, with the members that the GM was trying. It keeps them, as they are what is played.
    pub fn start_saved_as_tried(&mut self, id: Id, tried: &Encounter) -> Result<(), Refusal> {
        self.end_fight()?;
        self.keep_tried_members(id, tried)?;
        self.start_saved(id)
    }

    fn keep_tried_members(&mut self, id: Id, tried: &Encounter) -> Result<(), Refusal> {
        let mut encounter = Encounter { played: self.saved_encounter(id)?.played, ..tried.clone() };
        encounter.drop_dangling_records();
        encounter.start_afresh_if_no_foe_is_left();
        self.put_encounter(id, encounter)
    }

    /// Ends any fight under way, and sets the party against an encounter that is not saved.
    pub fn start_fight(&mut self, encounter: &Encounter) -> Result<(), Refusal> {
        self.end_fight()?;
        self.begin(encounter.clone(), None, encounter.has_guest_party)
    }

    pub fn start_sample(&mut self) -> Result<(), Refusal> {
        self.start_ready(&sample_encounter())
    }

    /// A ready-made encounter brings its own party, unless the GM has one.
    pub fn start_ready(&mut self, encounter: &Encounter) -> Result<(), Refusal> {
        self.end_fight()?;
        self.begin(encounter.clone(), None, true)
    }

    fn begin(
        &mut self,
        mut encounter: Encounter,
        id: Option<Id>,
        as_guests: bool,
    ) -> Result<(), Refusal> {
        if as_guests && self.campaign.fighters().len() > 0 {
            encounter.members.retain(|member| member.side != Side::Party);
        }
        self.enlist_all(&encounter, id, as_guests)?;
        self.update_fight(&|fight| {
            fight.name.clone_from(&encounter.name);
            fight.encounter = id;
        });
        self.roll_in_new_groups()?;
        self.change_kind = ChangeKind::StartedFight(encounter.name);
        Ok(())
    }

    /// An encounter that is in the fight already sends a fresh wave, and not its survivors again.
    pub fn send_in_saved(&mut self, id: Id) -> Result<(), Refusal> {
        let encounter = self.saved_encounter(id)?;
        if self.campaign.is_in_fight(id) {
            return self.reinforce(&encounter);
        }
        self.send_in(encounter, Some(id))
    }

    /// The same, with the members that the GM was trying. It keeps them, unless they are a fresh wave.
    pub fn send_in_saved_as_tried(&mut self, id: Id, tried: &Encounter) -> Result<(), Refusal> {
        if self.campaign.is_in_fight(id) {
            return self.reinforce(tried);
        }
        self.keep_tried_members(id, tried)?;
        self.send_in_saved(id)
    }

    /// Sends in a fresh wave, which goes back to no saved encounter.
    pub fn reinforce(&mut self, encounter: &Encounter) -> Result<(), Refusal> {
        let mut wave = encounter.clone();
        wave.reset();
        self.send_in(wave, None)
    }

    fn send_in(&mut self, mut wave: Encounter, id: Option<Id>) -> Result<(), Refusal> {
        if wave.has_guest_party {
            wave.members.retain(|member| member.side != Side::Party);
        }
        self.enlist_all(&wave, id, false)?;
        self.roll_in_new_groups()?;
        self.change_kind = ChangeKind::Reinforced(wave.name);
        Ok(())
    }

    /// Allies who are in the party already are not doubled: only those it lacks are added.
    fn enlist_all(
        &mut self,
        encounter: &Encounter,
        saved_as: Option<Id>,
        as_guests: bool,
    ) -> Result<(), Refusal> {
        if encounter.headcount() > MOST_FIGHTERS {
            return Err(Refusal::TooManyFighters);
        }
        let mut newcomers = Vec::new();
        for member in &encounter.members {
            let mut states = encounter.arrivals(member);
            let mut origin = saved_as;
            if member.side == Side::Party {
                let copies = self.campaign.copies(member.unit);
                let present = copies.filter(|(_, copy)| copy.side == Side::Party).count();
                states.truncate(member.count.saturating_sub(present));
                origin = None;
            }
            if states.is_empty() {
                continue;
            }
            let added = self.enlist(Member { count: states.len(), ..*member }, as_guests)?;
            for (id, state) in added.iter().zip(&states) {
                self.update(*id, &|fighter| {
                    fighter.state.clone_from(state);
                    fighter.encounter = origin;
                })?;
            }
            newcomers.extend(added);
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
