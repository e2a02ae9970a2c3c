//! A Covenant attack or contest, which is settled by bids.

use super::resolve::Resolver;
use super::{ActionPreview, Event, Incomplete, Purpose};
use crate::notation::{Points, Text};
use crate::rules::covenant::{CovenantInputs, CovenantOutcome};
use crate::rules::{Attacking, Role};

impl Resolver<'_> {
    pub(super) fn bid_to_hit(&mut self) -> Result<Event, Incomplete> {
        let actor = self.keep_one_actor();
        let target = self.target()?;
        let outcome = self.bid_inputs(actor, target).resolve(self.fight.active_rules());
        let outcome = outcome.map_err(|_| Incomplete::OffScale)?;
        let winner = self.settle_bids(&outcome, actor, target)?;
        self.fight.use_weapon(actor, self.action.weapon_of(actor, self.fight));
        if winner == Role::Attacker {
            self.fight.hurt(target, Points::whole(outcome.dealt().unwrap_or(0)));
            self.give_condition(target);
        }
        Ok(Event::Bids(Box::new(outcome)))
    }

    pub(super) fn contest(&mut self) -> Result<Event, Incomplete> {
        let actor = self.keep_one_actor();
        let target = self.target()?;
        let sneaks = match self.action.purpose {
            Purpose::Plain => None,
            Purpose::Stealth => Some(Role::Attacker),
            Purpose::Perception => Some(Role::Defender),
        };
        let outcome = self.bid_inputs(actor, target).contest(sneaks);
        let outcome = outcome.map_err(|_| Incomplete::OffScale)?;
        self.settle_bids(&outcome, actor, target)?;
        self.fight.count_action(actor);
        Ok(Event::Contest(self.action.purpose, Box::new(outcome)))
    }

    fn bid_inputs(&self, actor: usize, target: usize) -> CovenantInputs {
        let house = &self.fight.active_rules().house;
        let bids = &self.action.bids;
        let mut inputs = CovenantInputs::default();
        inputs.set_attacker(self.fight.fighter(actor).combatant(), self.action.weapon, house);
        inputs.set_defender(self.fight.fighter(target).combatant(), house);
        inputs.attacker_bid.set(bids.attack);
        inputs.defender_bid.set(bids.defense);
        inputs.attacker_extra.set(self.action.modifier);
        inputs.defender_extra.set(bids.defender_extra);
        inputs.part.set(bids.part.clone().map(Text));
        inputs.unsuited.turn(bids.unsuited);
        inputs
    }

    /// Both sides pay, and neither may bid more than it can pay for. Gives the winner.
    fn settle_bids(
        &mut self,
        outcome: &CovenantOutcome,
        actor: usize,
        target: usize,
    ) -> Result<Role, Incomplete> {
        self.preview = ActionPreview::Bids(Box::new(outcome.clone()));
        for (role, fighter) in [(Role::Attacker, actor), (Role::Defender, target)] {
            let left = self.fight.left(fighter).exact().to_integer();
            let bid = outcome.bid(role).map_err(|_| Incomplete::Bids)?;
            let Ok(cost) = bid.cost() else { continue };
            if cost > left {
                return Err(Incomplete::TooDear { role, most: bid.most_affordable(left) });
            }
            self.fight.hurt(fighter, Points::whole(cost));
        }
        outcome.winner().map_err(|_| Incomplete::Bids)
    }
}
