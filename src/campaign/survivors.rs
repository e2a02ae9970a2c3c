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

    /// The saved encounter that is just this one.
    pub(crate) fn id_of_encounter(&self, encounter: &Encounter) -> Option<Id> {
        self.encounters().find(|(_, saved)| saved.as_ref() == encounter).map(|(id, _)| id)
    }

    /// Whether anyone in this fight came from that encounter.
    pub(crate) fn is_in_fight(&self, encounter: Id) -> bool {
        let listed = self.fighters().map(|(_, fighter)| fighter);
        listed.chain(&self.fight().removed).any(|fighter| fighter.encounter == Some(encounter))
    }

    /// Whether this fight has an encounter to be kept in, or there is room for one more.
    pub fn can_keep_fight(&self) -> bool {
        self.encounter_in_play().is_some() || self.encounters().len() < MOST_ENCOUNTERS
    }

    /// Each encounter that the fight changes, as it leaves it. One with no id is new.
    pub(super) fn encounters_after(
        &self,
        played: &Played,
        game: Game,
    ) -> Vec<(Option<Id>, Encounter)> {
        let mut everyone = Vec::from_iter(self.fighters().map(|(_, fighter)| fighter));
        everyone.extend(&self.fight().removed);
        everyone.retain(|fighter| self.unit(fighter.unit).is_some());

        let mut changed = Vec::new();
        let mut in_play = None;
        for (id, saved) in self.encounters() {
            let is_in_play = self.fight().encounter == Some(id);
            if !is_in_play && !self.is_in_fight(id) {
                continue;
            }
            let mut encounter = Encounter::clone(saved);
            let casualties = saved.played.iter().flat_map(|last| last.casualties.clone()).collect();
            encounter.played = Some(Played { sent_in: !is_in_play, casualties, ..played.clone() });
            for member in saved.members.iter().filter(|member| member.side != Side::Party) {
                let is_copy = |fighter: &mut &Fighter| fighter.came_as(id, member, saved);
                let copies = Vec::from_iter(everyone.extract_if(.., is_copy));
                if !copies.is_empty() {
                    let before = saved.casualties_of(member);
                    let mut after = Casualties { states: Vec::new(), ..before };
                    for copy in copies {
                        after.count(self.survivor_state(copy, game));
                    }
                    encounter.set_casualties(after);
                }
            }
            if is_in_play {
                in_play = Some(changed.len());
            }
            changed.push((Some(id), encounter));
        }

        everyone.retain(|fighter| fighter.side != Side::Party);
        if let Some(place) = in_play {
            let (_, encounter) = &mut changed[place];
            everyone.retain(|fighter| self.survivor_state(fighter, game).is_some());
            if encounter.headcount() + everyone.len() <= MOST_FIGHTERS {
                for latecomer in std::mem::take(&mut everyone) {
                    self.add_to(encounter, latecomer, true, game);
                }
            }
        }
        if !everyone.is_empty() && self.encounters().len() < MOST_ENCOUNTERS {
            changed.push((None, self.encounter_of(&everyone, played, game)));
        }
        for (_, encounter) in &mut changed {
            encounter.start_afresh_if_no_foe_is_left();
        }
        changed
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
        // This drops any host that is not among them.
        encounter.replace_units(|member| Some(member.unit));
        encounter
    }

    /// The fight's name or, for one that has none, that of the first who stands against the party.
    pub fn fight_name(&self) -> String {
        if !self.fight().name.is_empty() {
            return self.fight().name.clone();
        }
        let foe = self.fighters().find(|(_, fighter)| fighter.side != Side::Party);
        let unit = foe.and_then(|(_, fighter)| self.unit(fighter.unit));
        unit.map(|unit| unit.title()).unwrap_or_default()
    }
}

impl Fighter {
    /// Whether it came into the fight as this member, though it may have changed sides since.
    fn came_as(&self, id: Id, member: &Member, encounter: &Encounter) -> bool {
        let is_on_its_side = |other: &Member| (other.unit, other.side) == (self.unit, self.side);
        let has_changed_sides =
            self.side == Side::Party || !encounter.members.iter().any(is_on_its_side);
        self.encounter == Some(id)
            && self.unit == member.unit
            && (self.side == member.side || has_changed_sides)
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
        if new.lost > 0 || new.joined > 0 || !new.states.is_empty() {
            played.casualties.push(new);
        }
    }
}
