//! The fight as it is saved, and the [`FightState`] that those records make.

use serde::{Deserialize, Serialize};

use super::library::FIRST_OWN_ID;
use super::{Campaign, Id, LastAction};
use crate::fight::{Entrant, FightState, GroupId, Initiative, Progress, Side, TurnSlot};
use crate::notation::{Points, Whole, is_default};
use crate::rules::unit::{CopyNumber, State, Withdrawal, name_of_copies};
use crate::rules::{ActiveRules, RuleSet};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fighter {
    pub unit: Id,
    pub side: Side,
    pub group: GroupId,
    #[serde(default, skip_serializing_if = "is_default")]
    pub number: Option<CopyNumber>,
    /// It came with the sample fight, and leaves with it even from the party's side.
    #[serde(default, skip_serializing_if = "is_default")]
    pub guest: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub state: State,
    #[serde(default, skip_serializing_if = "is_default")]
    pub last_action: Option<LastAction>,
    /// The saved encounter that it came from, and goes back to if it survives.
    #[serde(default, skip_serializing_if = "is_default")]
    pub encounter: Option<Id>,
}

impl Fighter {
    /// Whether it is outside the party, and has been hurt, has fled or has surrendered.
    pub(super) fn is_hurt_or_beaten_foe(&self) -> bool {
        let gave_up =
            matches!(self.state.withdrawal, Some(Withdrawal::Fled | Withdrawal::Surrendered));
        self.side != Side::Party && (self.is_hurt() || gave_up)
    }

    fn is_hurt(&self) -> bool {
        self.state.wounds + self.state.discipline_lost != Points::ZERO
    }
}

/// A [`TurnSlot`] as it is saved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedSlot {
    pub group: GroupId,
    pub initiative: Option<Initiative>,
    /// Its place in this round has gone by.
    pub done: bool,
    /// It went by without the group taking a turn.
    #[serde(default, skip_serializing_if = "is_default")]
    pub passed_over: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub late: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Fight {
    /// Tells it from a later fight of the same name.
    pub id: Id,
    pub name: String,
    pub round: Whole<1, 1_000_000>,
    pub order: Vec<SavedSlot>,
    pub turn: Option<GroupId>,
    /// The saved encounter that it began as.
    #[serde(skip_serializing_if = "is_default")]
    pub encounter: Option<Id>,
    /// Those taken off the list whom the recap or an encounter has yet to account for.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub removed: Vec<Fighter>,
    /// Someone has acted, been hurt or healed, fled, surrendered or changed sides.
    #[serde(skip_serializing_if = "is_default")]
    pub eventful: bool,
}

impl Fight {
    /// Takes the round, the order and the turn from a state that has been played.
    pub(super) fn follow(&mut self, state: &FightState) {
        let saved = |slot: &TurnSlot| SavedSlot {
            group: state.groups()[slot.group].id,
            initiative: slot.initiative,
            done: slot.progress != Progress::Waiting,
            passed_over: slot.progress == Progress::PassedOver,
            late: slot.is_late,
        };
        self.round = Whole::clamped(state.round());
        self.order = state.order().iter().map(saved).collect();
        self.turn = state.turn().map(|group| state.groups()[group].id);
    }
}

impl Campaign {
    /// Everyone in the fight whose unit is here, in the order that they joined.
    pub fn entrants(&self) -> Vec<Entrant> {
        let mut entrants = Vec::new();
        for (id, Fighter { unit, side, group, number, state, .. }) in self.fighters() {
            if let Some(unit) = self.unit(*unit) {
                let (unit, state) = (unit.clone(), state.clone());
                entrants.push(Entrant {
                    id,
                    group: *group,
                    side: *side,
                    unit,
                    number: *number,
                    state,
                });
            }
        }
        entrants
    }

    /// The fight, or between fights the party. Groups that have no place yet come last.
    pub fn fight_state(&self, rules: RuleSet) -> FightState {
        self.fight_state_as_shown(rules, false)
    }

    /// The same, for a GM who may want everything on the heroes' scale.
    pub fn fight_state_as_shown(&self, rules: RuleSet, on_heroes_scale: bool) -> FightState {
        let active_rules = ActiveRules::new(rules, self.house().clone());
        self.resumed_fight(ActiveRules { on_heroes_scale, ..active_rules }, true)
    }

    /// The same, but groups that have no place yet are left for the caller to place.
    pub(super) fn fight_state_before_placing(&self, rules: RuleSet) -> FightState {
        self.resumed_fight(ActiveRules::new(rules, self.house().clone()), false)
    }

    fn resumed_fight(&self, active_rules: ActiveRules, places_everyone: bool) -> FightState {
        let mut state = FightState::new(active_rules, self.entrants());
        let mut is_placed = vec![false; state.groups().len()];
        let mut order = Vec::new();
        for saved in &self.fight().order {
            let Some(group) = state.group_index(saved.group) else { continue };
            let progress = match (saved.done, saved.passed_over) {
                (false, _) => Progress::Waiting,
                (true, true) => Progress::PassedOver,
                (true, false) => Progress::Done,
            };
            if !is_placed[group] {
                order.push(TurnSlot {
                    group,
                    initiative: saved.initiative,
                    progress,
                    is_late: saved.late,
                });
                is_placed[group] = true;
            }
        }
        if places_everyone {
            let unplaced = (0..is_placed.len()).filter(|group| !is_placed[*group]);
            order.extend(unplaced.map(|group| TurnSlot { group, ..TurnSlot::default() }));
        }
        let turn = self.fight().turn.and_then(|id| state.group_index(id));
        state.resume(self.fight().round.get(), order, turn);
        state
    }

    /// Whether anyone in the fight is a library unit that has yet to arrive.
    pub fn is_fight_waiting(&self) -> bool {
        self.fighters()
            .any(|(_, fighter)| self.unit(fighter.unit).is_none() && !self.is_gone(fighter.unit))
    }

    /// Between fights, only the party is here.
    pub fn is_fighting(&self) -> bool {
        **self.fight() != Fight::default()
            || self.fighters().any(|(_, fighter)| fighter.side != Side::Party)
    }

    /// A fight that is ended before anything happens in it leaves no record. One that an earlier
    /// format saved tells only by its round and its wounds.
    pub fn has_fight_been_played(&self) -> bool {
        let was_hurt_here = |fighter: &Fighter| {
            fighter.is_hurt() && fighter.side != Side::Party && fighter.encounter.is_none()
        };
        self.fight().eventful
            || self.fight().round.get() > 1
            || self.listed_and_removed().any(was_hurt_here)
    }

    pub(super) fn listed_and_removed(&self) -> impl Iterator<Item = &Fighter> {
        self.fighters().map(|(_, fighter)| fighter).chain(&self.fight().removed)
    }

    /// Whether a fight is under way that is not a sample. Format 1 began with one, under low ids.
    pub fn has_own_fight(&self) -> bool {
        let is_old_sample = |id: Id| {
            let is_sample = self.combatant(id).is_some_and(|fighter| fighter.unit.sample);
            id < FIRST_OWN_ID && self.log().len() == 0 && is_sample
        };
        self.is_fighting()
            && self.fighters().any(|(id, fighter)| !fighter.guest && !is_old_sample(id))
    }

    /// The name of one fighter, or of copies from one group.
    pub fn name_of(&self, members: &[Id]) -> String {
        let Some(first) = members.first().and_then(|id| self.fighter(*id)) else {
            return String::new();
        };
        let copies: Vec<_> = members.iter().filter_map(|id| self.combatant(*id)).collect();
        name_of_copies(&copies, self.copies(first.unit).any(|(_, copy)| copy.group != first.group))
    }
}
