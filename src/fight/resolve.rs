//! What an action comes to so far, and what it still waits for.

use std::sync::Arc;

use super::ledger::Ledger;
use super::{Action, Blow, Kind};
use crate::campaign::{Campaign, Combatant, Event, Id, Purpose, Settlement};
use crate::notation::{Dice, Points};
use crate::rules::d00::{self, Test};
use crate::rules::{Attack, Outcome, Role, Terms, covenant};

#[derive(Clone, Debug, PartialEq)]
pub struct Resolution {
    /// Those of the action's actors that take part.
    pub actors: Vec<Id>,
    pub play: Play,
    pub settlement: Result<Arc<Settlement>, Waiting>,
}

/// What there is to show.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Play {
    #[default]
    Nothing,
    /// `odds` is the first attacker's attack on the first target, before any roll.
    Strike {
        odds: Box<d00::Outcome>,
        blows: Vec<Blow>,
    },
    Bids(Box<covenant::Outcome>),
    Check(Test),
}

/// Why an action cannot be applied yet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Waiting {
    NoActor,
    ActorDown,
    NoUsesLeft,
    Target,
    /// One side has no size under this rule set.
    OffScale,
    D00,
    Dice,
    Amount,
    Bids,
    /// This side's bid costs more than it has. It can afford `most`.
    TooDear {
        role: Role,
        most: i128,
    },
}

/// An action being resolved against a campaign.
pub(super) struct Resolver<'a> {
    pub action: &'a Action,
    pub campaign: &'a Campaign,
    pub terms: &'a Terms,
    pub ledger: Ledger<'a>,
    pub play: Play,
    pub actors: Vec<Id>,
    pub targets: Vec<Id>,
}

impl Action {
    pub fn resolve(&self, campaign: &Campaign, terms: &Terms) -> Resolution {
        let present = |ids: &[Id]| {
            ids.iter().copied().filter(|id| campaign.combatant(*id).is_some()).collect::<Vec<_>>()
        };
        let mut resolver = Resolver {
            action: self,
            campaign,
            terms,
            ledger: Ledger::new(campaign, terms),
            play: Play::Nothing,
            actors: present(&self.actors),
            targets: present(&self.targets),
        };
        let event = resolver.event();
        let (actor, effects) = (campaign.name_of(&resolver.actors), resolver.ledger.effects());
        let settlement = event.map(|event| Arc::new(Settlement { actor, event, effects }));
        Resolution { actors: resolver.actors, play: resolver.play, settlement }
    }
}

impl<'a> Resolver<'a> {
    fn event(&mut self) -> Result<Event, Waiting> {
        let game = self.terms.rules.game();
        self.keep_actors(Waiting::NoActor, &|_| true)?;
        self.keep_actors(Waiting::ActorDown, &|actor| actor.left(game) > Points::ZERO)?;
        if self.action.kind == Kind::Attack {
            let weapon = self.action.armament(self.campaign, game).ok_or(Waiting::NoActor)?;
            self.keep_actors(Waiting::NoUsesLeft, &|actor| actor.uses_left(&weapon) != Some(0))?;
            return match self.attack(self.actors[0], self.target()?).resolve(self.terms) {
                Ok(Outcome::D00(odds)) => self.strike(odds, &weapon),
                Ok(Outcome::Covenant(_)) => self.bid_to_hit(&weapon),
                Err(_) => Err(Waiting::OffScale),
            };
        }
        self.actors.truncate(1);
        self.ledger.count_action(self.actors[0]);
        match self.action.kind {
            Kind::Check if game.has_dice() => self.check(),
            Kind::Check => self.contest(),
            Kind::Heal => self.heal(),
            Kind::Attack | Kind::Other => {
                let bearer = self.target().unwrap_or(self.actors[0]);
                self.ledger.afflict(bearer, self.action.condition);
                Ok(Event::Other { note: self.action.note.trim().into() })
            }
        }
    }

    fn keep_actors(
        &mut self,
        or: Waiting,
        keep: &dyn Fn(Combatant) -> bool,
    ) -> Result<(), Waiting> {
        self.actors.retain(|id| self.campaign.combatant(*id).is_some_and(keep));
        if self.actors.is_empty() { Err(or) } else { Ok(()) }
    }

    pub fn target(&self) -> Result<Id, Waiting> {
        self.targets.first().copied().ok_or(Waiting::Target)
    }

    pub fn fighter(&self, id: Id) -> Result<Combatant<'a>, Waiting> {
        self.campaign.combatant(id).ok_or(Waiting::NoActor)
    }

    /// The attack as both stand, with the changes so far.
    pub fn attack(&self, actor: Id, target: Id) -> Attack {
        let (mut attack, house) = (Attack::new(self.terms.rules), &self.terms.house);
        if let Some((actor, target)) =
            self.campaign.combatant(actor).zip(self.ledger.combatant(target))
        {
            attack.set_attacker(actor, self.action.weapon, house);
            attack.set_defender(target, house);
        }
        if self.targets.len() > 1 {
            attack.share_roll();
        }
        if let Some(strike) = attack.strike_mut() {
            strike.modifier.set_unless_default(self.action.modifier);
        }
        attack
    }

    fn check(&mut self) -> Result<Event, Waiting> {
        let Action { ability, purpose, modifier, .. } = *self.action;
        let against = match purpose {
            Purpose::Plain => None,
            Purpose::Stealth | Purpose::Perception => Some(self.fighter(self.target()?)?),
        };
        let actor = self.fighter(self.actors[0])?;
        let test = d00::ability_check(actor, ability, against, modifier.get(), self.terms);
        let test = test.map_err(|_| Waiting::OffScale)?;
        let check = test.check;
        self.play = Play::Check(test);
        let roll = self.action.throw(self.actors[0]).d00.ok_or(Waiting::D00)?;
        Ok(Event::Check { ability, purpose, against: against.map(Combatant::name), roll, check })
    }

    fn heal(&mut self) -> Result<Event, Waiting> {
        let (target, game) = (self.target()?, self.terms.rules.game());
        let dice: &Dice = self.action.healing.as_ref().ok_or(Waiting::Amount)?;
        let sums = self.action.throw(self.actors[0]).sums(dice).ok_or(Waiting::Dice)?;
        let (rolled, patient) = (Points::whole(dice.total(&sums).max(0)), self.fighter(target)?);
        let wounds = game.full(patient.unit, patient.state) - patient.left(game);
        self.ledger.heal(target, rolled);
        Ok(Event::Healing { target: patient.name(), rolled, healed: rolled.min(wounds) })
    }
}
