//! What ending a fight does to the encounters: each keeps its survivors, and a fight that came from
//! none becomes one.

use super::played::{Casualties, Played};
use super::{Campaign, Encounter, Fighter, Id, MOST_ENCOUNTERS, MOST_FIGHTERS, Member, Side};
use crate::rules::Game;
use crate::rules::unit::State;

impl Campaign {
    /// The saved encounter that this fight began as, if it is still here.
    pub(super) fn encounter_in_play(&self) -> Option<Id> {
        self.fight().encounter.filter(|id| self.encounter(*id).is_some())
    }

    /// Format 2 did not store which encounter a fight began as. This is the only one of the fight's
    /// name, if it is yet to be played and has someone who is in the fight.
    pub(super) fn namesake_of_fight(&self) -> Option<Id> {
        if self.fight().encounter.is_some() {
            return None;
        }
        let mut namesakes = self.encounters().filter(|(_, saved)| saved.name == self.fight().name);
        let (id, saved) = namesakes.next()?;
        let is_here =
            |member: &Member| self.listed_and_removed().any(|fighter| fighter.could_be(member));
        let is_match =
            saved.played.is_none() && !self.is_in_fight(id) && saved.members.iter().any(is_here);
        if is_match && namesakes.next().is_none() { Some(id) } else { None }
    }

    /// Whether anyone in this fight came from that encounter.
    pub(crate) fn is_in_fight(&self, encounter: Id) -> bool {
        self.listed_and_removed().any(|fighter| fighter.encounter == Some(encounter))
    }

    /// Whether this fight has an encounter to be kept in, or there is room for one more.
    pub fn can_keep_fight(&self) -> bool {
        self.encounter_in_play().is_some()
            || self.namesake_of_fight().is_some()
            || self.encounters().len() < MOST_ENCOUNTERS
    }

    /// Each encounter that the fight changes, as it leaves it. One with no id is new.
    pub(super) fn encounters_after(
        &self,
        played: &Played,
        game: Game,
    ) -> Vec<(Option<Id>, Encounter)> {
        let mut changed = Vec::new();
        let mut strays = self.foes_of_no_encounter();
        for (id, saved) in self.encounters() {
            let is_in_play = self.fight().encounter == Some(id);
            if !is_in_play && !self.is_in_fight(id) {
                continue;
            }
            let played = Played { sent_in: !is_in_play, ..played.clone() };
            let mut encounter = self.with_casualties(id, saved, played, game);
            if is_in_play {
                strays = self.take_in_latecomers(&mut encounter, strays, game);
            }
            changed.push((Some(id), encounter));
        }
        if !strays.is_empty() && self.encounters().len() < MOST_ENCOUNTERS {
            changed.push((None, self.encounter_of(&strays, played, game)));
        }
        for (_, encounter) in &mut changed {
            encounter.start_afresh_if_no_foe_is_left();
        }
        changed
    }

    /// Everyone outside the party who is no saved encounter's member.
    fn foes_of_no_encounter(&self) -> Vec<&Fighter> {
        let mut foes = Vec::new();
        for fighter in self.listed_and_removed() {
            let origin = fighter.encounter.and_then(|id| self.encounter(id));
            let is_member = origin.is_some_and(|saved| fighter.member_in(saved).is_some());
            if fighter.side != Side::Party && !is_member && self.unit(fighter.unit).is_some() {
                foes.push(fighter);
            }
        }
        foes
    }

    /// A saved encounter, with what became of its members in this fight.
    fn with_casualties(&self, id: Id, saved: &Encounter, played: Played, game: Game) -> Encounter {
        let casualties = saved.played.iter().flat_map(|last| last.casualties.clone()).collect();
        let mut encounter = saved.clone();
        encounter.played = Some(Played { casualties, ..played });
        for member in &saved.members {
            let is_copy = |fighter: &&Fighter| {
                fighter.encounter == Some(id) && fighter.member_in(saved) == Some(member)
            };
            let copies = Vec::from_iter(self.listed_and_removed().filter(is_copy));
            if copies.is_empty() || self.unit(member.unit).is_none() {
                continue;
            }
            let mut after = Casualties { states: Vec::new(), ..saved.casualties_of(member) };
            for copy in copies {
                after.count(self.survivor_state(copy, game));
            }
            encounter.set_casualties(after);
        }
        encounter
    }

    /// Adds those who survived to the encounter or, if it has no room for them, gives them back.
    fn take_in_latecomers<'a>(
        &self,
        encounter: &mut Encounter,
        mut latecomers: Vec<&'a Fighter>,
        game: Game,
    ) -> Vec<&'a Fighter> {
        latecomers.retain(|fighter| self.survivor_state(fighter, game).is_some());
        if encounter.headcount() + latecomers.len() > MOST_FIGHTERS {
            return latecomers;
        }
        for latecomer in latecomers {
            self.add_to(encounter, latecomer, true, game);
        }
        Vec::new()
    }

    /// What a fighter would come back with. `None` if it fell, or went over to the party.
    fn survivor_state(&self, fighter: &Fighter, game: Game) -> Option<State> {
        let unit = self.unit(fighter.unit)?;
        let state = State { host: None, weapon: 0, ..fighter.state.after_fight(unit) };
        let stands = game.full(unit, &state) > game.lost(&state);
        if stands && fighter.side != Side::Party { Some(state) } else { None }
    }

    fn add_to(&self, encounter: &mut Encounter, fighter: &Fighter, is_latecomer: bool, game: Game) {
        let member = Member { unit: fighter.unit, count: 1, side: fighter.side };
        encounter.add(member);
        if fighter.side != Side::Party {
            let mut casualties = encounter.casualties_of(&member);
            casualties.count(self.survivor_state(fighter, game));
            casualties.joined += usize::from(is_latecomer);
            encounter.set_casualties(casualties);
        }
        if let Some(host) = fighter.state.host
            && let Some(carrier) = self.fighter(host.fighter)
            && host.relation.begins_freely()
            && carrier.side == fighter.side
            && !is_latecomer
        {
            encounter.set_host(fighter.unit, fighter.side, Some((carrier.unit, host.relation)));
        }
    }

    /// A new encounter of these fighters, and of any party that came with a ready-made one.
    fn encounter_of(&self, fighters: &[&Fighter], played: &Played, game: Game) -> Encounter {
        let mut encounter = Encounter::new(self.fight_name(), Vec::new());
        encounter.played = Some(played.clone());
        let mut guests = Vec::from_iter(self.fighters().map(|(_, fighter)| fighter));
        guests.retain(|fighter| fighter.guest && fighter.side == Side::Party);
        encounter.has_guest_party = !guests.is_empty();
        for fighter in fighters.iter().chain(&guests).take(MOST_FIGHTERS) {
            self.add_to(&mut encounter, fighter, false, game);
        }
        encounter.drop_dangling_records();
        encounter
    }

    /// The fight's name or, for one that has none, that of the first who stands against the party.
    pub fn fight_name(&self) -> String {
        if !self.fight().name.is_empty() {
            return self.fight().name.clone();
        }
        let foe = self.listed_and_removed().find(|fighter| fighter.side != Side::Party);
        let unit = foe.and_then(|fighter| self.unit(fighter.unit));
        unit.map(|unit| unit.title()).unwrap_or_default()
    }
}

impl Fighter {
    /// The member that it came into the fight as, though it may have changed sides since.
    fn member_in<'a>(&self, encounter: &'a Encounter) -> Option<&'a Member> {
        let mut alike = encounter.members.iter().filter(|member| member.unit == self.unit);
        match alike.clone().find(|member| member.side == self.side) {
            Some(member) if member.side != Side::Party => Some(member),
            _ => alike.find(|member| member.side != Side::Party),
        }
    }

    /// Whether it is of no known encounter, and just like this foe.
    pub(super) fn could_be(&self, member: &Member) -> bool {
        self.encounter.is_none()
            && self.side != Side::Party
            && (self.unit, self.side) == (member.unit, member.side)
    }
}

impl Casualties {
    fn count(&mut self, survivor: Option<State>) {
        match survivor {
            None => self.lost += 1,
            Some(state) if state == State::default() => {}
            Some(state) => self.states.push(state),
        }
    }
}

impl Encounter {
    fn set_casualties(&mut self, new: Casualties) {
        let Some(played) = &mut self.played else { return };
        played.casualties.retain(|old| (old.unit, old.side) != (new.unit, new.side));
        if !new.is_empty() {
            played.casualties.push(new);
        }
    }
}
