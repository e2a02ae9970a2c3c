//! What an action comes to so far, and what it still waits for.

use std::sync::Arc;

use super::ledger::Ledger;
use super::{Action, Kind, TargetAttack};
use crate::campaign::{ActionResult, Campaign, Combatant, Event, Id, Purpose};
use crate::notation::{Dice, Points};
use crate::rules::d00::{self, ExplainedCheck};
use crate::rules::{ActiveRules, AttackInputs, AttackOutcome, Role, covenant};

#[derive(Clone, Debug, PartialEq)]
pub struct Resolution {
    /// Those of the action's actors that take part.
    pub actors: Vec<Id>,
    pub preview: ActionPreview,
    pub result: Result<Arc<ActionResult>, Incomplete>,
}

/// What there is to show.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum ActionPreview {
    #[default]
    Nothing,
    /// `odds` is the first attacker's attack on the first target, before any roll.
    Strike {
        odds: Box<d00::D00Outcome>,
        blows: Vec<TargetAttack>,
    },
    Bids(Box<covenant::CovenantOutcome>),
    Check(ExplainedCheck),
}

/// Why an action cannot be applied yet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Incomplete {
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
    pub active_rules: &'a ActiveRules,
    pub ledger: Ledger<'a>,
    pub preview: ActionPreview,
    pub actors: Vec<Id>,
    pub targets: Vec<Id>,
}

impl Action {
    pub fn resolve(&self, campaign: &Campaign, active_rules: &ActiveRules) -> Resolution {
        let present = |ids: &[Id]| {
            ids.iter().copied().filter(|id| campaign.combatant(*id).is_some()).collect::<Vec<_>>()
        };
        let mut resolver = Resolver {
            action: self,
            campaign,
            active_rules,
            ledger: Ledger::new(campaign, active_rules),
            preview: ActionPreview::Nothing,
            actors: present(&self.actors),
            targets: present(&self.targets),
        };
        let event = resolver.event();
        let (actor, effects) = (campaign.name_of(&resolver.actors), resolver.ledger.effects());
        let result = event.map(|event| Arc::new(ActionResult { actor, event, effects }));
        Resolution { actors: resolver.actors, preview: resolver.preview, result }
    }
}

impl<'a> Resolver<'a> {
    fn event(&mut self) -> Result<Event, Incomplete> {
        let game = self.active_rules.rules.game();
        self.keep_actors(Incomplete::NoActor, &|_| true)?;
        self.keep_actors(Incomplete::ActorDown, &|actor| actor.left(game) > Points::ZERO)?;
        if self.action.kind == Kind::Attack {
            let weapon =
                self.action.weapon_summary(self.campaign, game).ok_or(Incomplete::NoActor)?;
            self.keep_actors(Incomplete::NoUsesLeft, &|actor| actor.uses_left(&weapon) != Some(0))?;
            return match self.attack(self.actors[0], self.target()?).resolve(self.active_rules) {
                Ok(AttackOutcome::D00(odds)) => self.strike(odds, &weapon),
                Ok(AttackOutcome::Covenant(_)) => self.bid_to_hit(&weapon),
                Err(_) => Err(Incomplete::OffScale),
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
                self.ledger.add_condition(bearer, self.action.condition);
                Ok(Event::Other { note: self.action.note.trim().into() })
            }
        }
    }

    fn keep_actors(
        &mut self,
        or: Incomplete,
        keep: &dyn Fn(Combatant) -> bool,
    ) -> Result<(), Incomplete> {
        self.actors.retain(|id| self.campaign.combatant(*id).is_some_and(keep));
        if self.actors.is_empty() { Err(or) } else { Ok(()) }
    }

    pub fn target(&self) -> Result<Id, Incomplete> {
        self.targets.first().copied().ok_or(Incomplete::Target)
    }

    pub fn fighter(&self, id: Id) -> Result<Combatant<'a>, Incomplete> {
        self.campaign.combatant(id).ok_or(Incomplete::NoActor)
    }

    /// The attack as both stand, with the changes so far.
    pub fn attack(&self, actor: Id, target: Id) -> AttackInputs {
        let (mut attack, house) =
            (AttackInputs::new(self.active_rules.rules), &self.active_rules.house);
        if let Some((actor, target)) =
            self.campaign.combatant(actor).zip(self.ledger.combatant(target))
        {
            attack.set_attacker(actor, self.action.weapon, house);
            attack.set_defender(target, house);
        }
        if self.targets.len() > 1 {
            attack.share_roll();
        }
        if let Some(inputs) = attack.d00_inputs_mut() {
            inputs.modifier.set_unless_default(self.action.modifier);
        }
        attack
    }

    fn check(&mut self) -> Result<Event, Incomplete> {
        let Action { ability, purpose, modifier, .. } = *self.action;
        let against = match purpose {
            Purpose::Plain => None,
            Purpose::Stealth | Purpose::Perception => Some(self.fighter(self.target()?)?),
        };
        let actor = self.fighter(self.actors[0])?;
        let test = d00::ability_check(actor, ability, against, modifier.get(), self.active_rules);
        let test = test.map_err(|_| Incomplete::OffScale)?;
        let check = test.check;
        self.preview = ActionPreview::Check(test);
        let roll = self.action.throw(self.actors[0]).d00.ok_or(Incomplete::D00)?;
        Ok(Event::Check { ability, purpose, against: against.map(Combatant::name), roll, check })
    }

    fn heal(&mut self) -> Result<Event, Incomplete> {
        let (target, game) = (self.target()?, self.active_rules.rules.game());
        let dice: &Dice = self.action.healing.as_ref().ok_or(Incomplete::Amount)?;
        let sums = self.action.throw(self.actors[0]).sums(dice).ok_or(Incomplete::Dice)?;
        let (rolled, patient) = (Points::whole(dice.total(&sums).max(0)), self.fighter(target)?);
        let wounds = game.full(patient.unit, patient.state) - patient.left(game);
        self.ledger.heal(target, rolled);
        Ok(Event::Healing { target: patient.name(), rolled, healed: rolled.min(wounds) })
    }
}
