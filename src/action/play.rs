//! Playing an action on a fight: what it comes to so far, and what it still waits for.

use std::sync::Arc;

use super::{Action, ActionKind, ActionResult, AttackDetails, Effect, Event, HostChange, Maneuver};
use crate::fight::{Entrant, FightState, FighterId, OutOfReach};
use crate::notation::Dice;
use crate::rules::covenant::CovenantOutcome;
use crate::rules::d00::ExplainedCheck;
use crate::rules::unit::{WeaponKind, name_of_copies};
use crate::rules::{Game, Relation, Role};

/// What an action comes to so far.
#[derive(Clone, Debug, PartialEq)]
pub struct Preview {
    /// Those of the action's actors that take part.
    pub actors: Vec<FighterId>,
    /// Those who roll: the actors, or the climbers that they shake.
    pub rollers: Vec<FighterId>,
    pub details: PreviewDetails,
    pub result: Result<Arc<ActionResult>, Incomplete>,
}

/// What there is to show, even before the dice are in.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum PreviewDetails {
    #[default]
    Nothing,
    /// One for each attacker and target.
    Attacks(Vec<AttackDetails>),
    Bids(Box<CovenantOutcome>),
    /// One for each who rolls.
    Checks(Vec<ExplainedCheck>),
    /// The dice of a fall.
    Dice(Dice),
}

/// Why an action cannot be applied yet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Incomplete {
    NoActor,
    ActorDown,
    /// A condition, such as Stunned, costs it its turns.
    ActorLosesTurns,
    /// Those aboard act in its place.
    ActorIsCrewed,
    NoUsesLeft,
    NoTarget,
    OutOfReach(OutOfReach),
    /// The maneuver needs a host, or someone carried, that the actor does not or cannot have.
    NoSuchHost,
    /// One side has no size under this rule set.
    OffScale,
    NoD00,
    NoDice,
    NoAmount,
    NoBids,
    /// This side's bid costs more than it has. It can afford `most`.
    TooDear {
        role: Role,
        most: i128,
    },
}

/// An action being played on a fight.
pub(super) struct ActionInPlay<'a> {
    pub action: &'a Action,
    pub fight: &'a mut FightState,
    pub actors: Vec<usize>,
    pub targets: Vec<usize>,
    /// Set where they may not be the actors.
    pub rollers: Option<Vec<usize>>,
    pub details: PreviewDetails,
    /// Each fighter that has gained a condition, and its name.
    pub given_conditions: Vec<(usize, String)>,
    /// One that was to be given, and that the house table lacks.
    pub unknown_condition: Option<String>,
}

impl Action {
    /// What applying it would do.
    pub fn preview(&self, fight: &FightState) -> Preview {
        self.play_on(&mut fight.clone())
    }

    /// Plays the action. If it is incomplete, `fight` is left part way, and should be dropped.
    pub fn play_on(&self, fight: &mut FightState) -> Preview {
        let before = fight.clone();
        let mut in_play = ActionInPlay {
            action: self,
            actors: fight.indexes_of(&self.actors),
            targets: fight.indexes_of(&self.targets),
            rollers: None,
            fight,
            details: PreviewDetails::Nothing,
            given_conditions: Vec::new(),
            unknown_condition: None,
        };
        let result = in_play.play().map(|event| {
            let actor = name_of(&in_play.actors, &before);
            let effects = in_play.effects(&before);
            let host_changes = HostChange::between(&before, in_play.fight);
            let unknown_condition = in_play.unknown_condition.clone();
            let action = self.clone();
            Arc::new(ActionResult {
                action,
                actor,
                event,
                effects,
                host_changes,
                unknown_condition,
            })
        });
        Preview {
            actors: before.ids_of(&in_play.actors),
            rollers: before.ids_of(in_play.rollers.as_ref().unwrap_or(&in_play.actors)),
            details: in_play.details,
            result,
        }
    }
}

/// The name of one fighter, or of copies from one group.
pub fn name_of(fighters: &[usize], fight: &FightState) -> String {
    let entrants = fight.entrants();
    let Some(first) = fighters.first().map(|first| &entrants[*first]) else { return String::new() };
    let is_namesake =
        |other: &Entrant| other.group != first.group && Arc::ptr_eq(&other.unit, &first.unit);
    let copies: Vec<_> = fighters.iter().map(|fighter| entrants[*fighter].combatant()).collect();
    name_of_copies(&copies, entrants.iter().any(is_namesake))
}

impl ActionInPlay<'_> {
    fn play(&mut self) -> Result<Event, Incomplete> {
        let action = self.action;
        self.keep_actors(Incomplete::NoActor, |_, _| true)?;
        self.keep_actors(Incomplete::ActorDown, FightState::is_standing)?;
        // Someone who is stunned may still make a check, such as one to recover.
        let is_falling = action.maneuver == Some(Maneuver::Fall);
        let own_kind = action.own_kind(self.fight);
        let is_skill = own_kind == Some(WeaponKind::Skill);
        if matches!(action.kind, ActionKind::Own | ActionKind::Heal) && !is_falling && !is_skill {
            self.keep_actors(Incomplete::ActorLosesTurns, FightState::is_unimpaired)?;
        }
        if let Some(maneuver) = action.maneuver {
            return self.maneuver(maneuver);
        }
        if own_kind.is_some() && !is_skill {
            self.keep_actors(Incomplete::ActorIsCrewed, FightState::can_act)?;
        }
        if own_kind.is_some() {
            self.keep_actors(Incomplete::NoUsesLeft, |fight, actor| {
                fight.uses_left(actor, action.weapon) != Some(0)
            })?;
        }
        if action.is_attack(self.fight) {
            for target in self.targets.clone() {
                let why_not =
                    |fight: &FightState, actor| fight.out_of_reach(actor, action.weapon, target);
                let reason = self.actors.iter().find_map(|actor| why_not(self.fight, *actor));
                if let Some(reason) = reason {
                    let can_reach = |fight: &FightState, actor| why_not(fight, actor).is_none();
                    self.keep_actors(Incomplete::OutOfReach(reason), can_reach)?;
                }
            }
        }
        if action.heals(self.fight) {
            return self.heal();
        }
        if action.kind == ActionKind::Other {
            return Ok(self.other());
        }
        match (action.is_attack(self.fight), self.fight.game()) {
            (true, Game::D00Lite) => self.attack(),
            (true, Game::Covenant) => self.bid_to_hit(),
            (false, Game::D00Lite) => self.check(),
            (false, Game::Covenant) => self.contest(),
        }
    }

    /// Drops the actors that fail `keep`. If none is left, the action is incomplete for this reason.
    fn keep_actors(
        &mut self,
        reason: Incomplete,
        keep: impl Fn(&FightState, usize) -> bool,
    ) -> Result<(), Incomplete> {
        self.actors.retain(|actor| keep(self.fight, *actor));
        if self.actors.is_empty() { Err(reason) } else { Ok(()) }
    }

    /// For an action that copies take one at a time: the first of those that have done least.
    pub fn keep_one_actor(&mut self) -> usize {
        self.actors.sort_by_key(|actor| self.fight.actions_taken(*actor));
        self.actors.truncate(1);
        self.actors[0]
    }

    pub fn target(&self) -> Result<usize, Incomplete> {
        self.targets.first().copied().ok_or(Incomplete::NoTarget)
    }

    /// The target is held by whoever owns the weapon.
    pub fn grab(&mut self, attacker: usize, target: usize) {
        let (holder, _) = self.fight.owner_of(attacker, self.action.weapon);
        self.fight.set_host(target, holder, Relation::Held);
    }

    fn effects(&self, before: &FightState) -> Vec<Effect> {
        let other_targets = self.targets.iter().filter(|target| !self.actors.contains(target));
        let mut effects = Vec::new();
        for &fighter in self.actors.iter().chain(other_targets) {
            let gained = self.given_conditions.iter().filter(|(bearer, _)| *bearer == fighter);
            effects.push(Effect {
                name: name_of(&[fighter], before),
                before: before.health(fighter),
                after: self.fight.health(fighter),
                conditions: gained.map(|(_, name)| name.clone()).collect(),
            });
        }
        effects
    }
}
