//! Getting on, in, off and out of another fighter.

use super::play::ActionInPlay;
use super::{CheckRoll, Event, Incomplete, PreviewDetails, Purpose};
use crate::notation::{Named, Points, named};
use crate::rules::covenant::Contest;
use crate::rules::d00::{Ability, ability_check, escape_modifier, fall_damage};
use crate::rules::{Game, Relation, Role, Rule};

named! {
    pub enum Maneuver {
        Ride = "ride" "Ride",
        Board = "board" "Board",
        Climb = "climb" "Climb",
        /// By a host, of those who climb it.
        Shake = "shake" "Shake",
        Escape = "escape" "Escape",
        Leave = "leave" "Leave",
        /// By a host, of those that it holds.
        LetGo = "let-go" "Let go",
        Fall = "fall" "Fall",
    }
}

impl Maneuver {
    /// The relation that it begins with its target.
    pub fn begins(self) -> Option<Relation> {
        match self {
            Self::Ride => Some(Relation::Riding),
            Self::Board => Some(Relation::Aboard),
            Self::Climb => Some(Relation::Climbing),
            _ => None,
        }
    }

    /// What is checked, where it takes a check or an opposed bid.
    pub fn ability(self) -> Option<Ability> {
        match self {
            Self::Climb => Some(Ability::Dex),
            Self::Shake | Self::Escape => Some(Ability::Str),
            _ => None,
        }
    }
}

/// A fighter, and the host that it has or wants.
#[derive(Clone, Copy)]
struct ActorAndOther {
    fighter: usize,
    host: usize,
}

impl ActionInPlay<'_> {
    pub(super) fn maneuver(&mut self, maneuver: Maneuver) -> Result<Event, Incomplete> {
        if maneuver == Maneuver::Fall {
            return self.fall();
        }
        let pairs = self.pairs(maneuver)?;
        if let Some(ability) = maneuver.ability() {
            return match self.fight.game() {
                Game::D00Lite => self.try_by_checks(maneuver, ability, &pairs),
                Game::Covenant => self.try_by_bids(maneuver, &pairs),
            };
        }
        if let Some(relation) = maneuver.begins() {
            self.fight.set_host_of_all(&self.actors, pairs[0].host, relation);
        } else {
            for pair in pairs {
                self.fight.leave_host(pair.fighter);
            }
        }
        Ok(Event::Moved)
    }

    /// Everyone whom the maneuver is about, which is never no one. Actors with no part are dropped.
    fn pairs(&mut self, maneuver: Maneuver) -> Result<Vec<ActorAndOther>, Incomplete> {
        let fight = &*self.fight;
        let mut pairs = Vec::new();
        for &actor in &self.actors {
            let carried = |relation| {
                fight
                    .carried_by(actor, relation)
                    .map(move |fighter| ActorAndOther { fighter, host: actor })
            };
            let is_held = matches!(fight.host_of(actor), Some((_, Relation::Held)));
            let own = fight.host_of(actor).map(|(host, _)| ActorAndOther { fighter: actor, host });
            match maneuver {
                Maneuver::Shake => pairs.extend(carried(Relation::Climbing)),
                Maneuver::LetGo => pairs.extend(carried(Relation::Held)),
                Maneuver::Escape if is_held => pairs.extend(own),
                Maneuver::Leave if !is_held => pairs.extend(own),
                Maneuver::Ride | Maneuver::Board | Maneuver::Climb if !is_held => {
                    let host = self.target()?;
                    let is_so_already =
                        fight.host_of(actor) == maneuver.begins().map(|relation| (host, relation));
                    if fight.can_be_host(host, actor) && !is_so_already {
                        pairs.push(ActorAndOther { fighter: actor, host });
                    }
                }
                _ => {}
            }
        }
        if pairs.is_empty() {
            return Err(Incomplete::NoSuchHost);
        }
        let is_by_host = matches!(maneuver, Maneuver::Shake | Maneuver::LetGo);
        let doer = |pair: &ActorAndOther| if is_by_host { pair.host } else { pair.fighter };
        self.actors.retain(|actor| pairs.iter().any(|pair| doer(pair) == *actor));
        Ok(pairs)
    }

    /// It is always the smaller party that rolls, and each check is an action.
    fn try_by_checks(
        &mut self,
        maneuver: Maneuver,
        ability: Ability,
        pairs: &[ActorAndOther],
    ) -> Result<Event, Incomplete> {
        let mut checks = Vec::new();
        let mut rolls = Vec::new();
        for &pair in pairs {
            let (fighter, host) =
                (self.fight.current_entrant(pair.fighter), self.fight.current_entrant(pair.host));
            let active_rules = self.fight.active_rules();
            let (mut rule, mut by_size) = (Rule::Climbing, None);
            if maneuver == Maneuver::Escape {
                let (held, holder) = (fighter.combatant().sizes(), host.combatant().sizes());
                let by = escape_modifier(active_rules.rules, &held, &holder);
                rule = Rule::Held;
                by_size = Some((by.ok_or(Incomplete::OffScale)?, rule));
            }
            let modifier = self.action.modifier.get();
            let explained =
                ability_check(fighter.combatant(), ability, rule, by_size, modifier, active_rules)
                    .map_err(|_| Incomplete::OffScale)?;
            if let Some(roll) = self.action.rolls_of(fighter.id).d00 {
                let check = explained.check;
                rolls.push(CheckRoll { name: fighter.combatant().name(), roll, check });
                // A shake works where the climber's check fails.
                if check.succeeds(roll) != (maneuver == Maneuver::Shake) {
                    self.succeed(maneuver, pair);
                }
            }
            checks.push(explained);
            self.fight.count_action(pair.fighter);
        }
        if maneuver == Maneuver::Shake {
            for &actor in &self.actors {
                self.fight.count_action(actor);
            }
        }
        self.rollers = Some(pairs.iter().map(|pair| pair.fighter).collect());
        self.details = PreviewDetails::Checks(checks);
        if rolls.len() < pairs.len() {
            return Err(Incomplete::NoD00);
        }
        let checked = ability.spelled().into();
        Ok(Event::Check { checked, purpose: Purpose::Plain, against: None, rolls })
    }

    /// A bid has two sides, so a host shakes one climber: its target, or else the first.
    fn try_by_bids(
        &mut self,
        maneuver: Maneuver,
        pairs: &[ActorAndOther],
    ) -> Result<Event, Incomplete> {
        let actor = self.keep_one_actor();
        let own = pairs.iter().filter(|pair| pair.fighter == actor || pair.host == actor);
        let aimed_at = own.clone().find(|pair| self.targets.contains(&pair.fighter));
        let pair = *aimed_at.or(own.clone().next()).ok_or(Incomplete::NoSuchHost)?;
        let other = if pair.fighter == actor { pair.host } else { pair.fighter };
        self.targets = vec![other];

        let contest = if maneuver == Maneuver::Escape { Contest::Hold } else { Contest::Climb };
        let (outcome, winner) = self.opposed_bid(actor, other, contest)?;
        if winner == Role::Attacker {
            self.succeed(maneuver, pair);
        }
        Ok(Event::Contest(Purpose::Plain, Box::new(outcome)))
    }

    fn succeed(&mut self, maneuver: Maneuver, ActorAndOther { fighter, host }: ActorAndOther) {
        match maneuver.begins() {
            Some(relation) => self.fight.set_host(fighter, host, relation),
            None => self.fight.throw_off(fighter),
        }
    }

    /// Falling is no action.
    fn fall(&mut self) -> Result<Event, Incomplete> {
        let actor = self.keep_one_actor();
        let fall = self.fight.fall_of(actor).ok_or(Incomplete::NoSuchHost)?;
        let scale = self.fight.health(actor).scale;
        let dealt = match self.fight.game() {
            Game::D00Lite => {
                let dice = fall.dice().ok_or(Incomplete::NoSuchHost)?;
                let total = self.action.rolls_of(self.fight.entrants()[actor].id).total(&dice);
                self.details = PreviewDetails::Dice(dice);
                fall_damage(total.ok_or(Incomplete::NoDice)?, scale.magnitude())
            }
            Game::Covenant => Points::whole(fall.discipline().into()),
        };
        self.fight.hurt(actor, dealt);
        self.fight.end_fall(actor);
        Ok(Event::Fall { dealt, scale })
    }
}
