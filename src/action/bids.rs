//! A Covenant attack or contest, which is settled by bids.

use super::play::ActionInPlay;
use super::{Event, Incomplete, PreviewDetails, Purpose};
use crate::notation::{Points, Text};
use crate::rules::covenant::{Contest, CovenantInputs, CovenantOutcome};
use crate::rules::{AttackInputs, Attacking, Blocked, Role};

impl ActionInPlay<'_> {
    pub(super) fn bid_to_hit(&mut self) -> Result<Event, Incomplete> {
        let actor = self.keep_one_actor();
        let target = self.target()?;
        let weapon = self.fight.weapon(actor, self.action.weapon).clone();
        if !weapon.deals_damage() && self.fight.are_friends(actor, target) {
            self.fight.use_weapon(actor, self.action.weapon_of(actor, self.fight));
            self.give_conditions(target);
            return Ok(Event::Other { note: weapon.name });
        }
        let AttackInputs::Covenant(inputs) =
            self.fight.attack_inputs(actor, self.action.weapon, target)
        else {
            return Err(Incomplete::OffScale);
        };
        let outcome = self.with_bids(*inputs).resolve(self.fight.active_rules());
        let mut outcome = outcome.map_err(|_| Incomplete::OffScale)?;
        if self.action.grabs || !weapon.deals_damage() {
            outcome.damage = Err(Blocked::Inapplicable);
        }
        let winner = self.settle_bids(&outcome, actor, target)?;
        self.fight.use_weapon(actor, self.action.weapon_of(actor, self.fight));
        if winner == Role::Attacker {
            self.fight.hurt(target, Points::whole(outcome.dealt().unwrap_or(0)));
            self.give_conditions(target);
            if self.action.grabs {
                self.grab(actor, target);
            }
        }
        Ok(Event::Bids(Box::new(outcome)))
    }

    pub(super) fn contest(&mut self) -> Result<Event, Incomplete> {
        let actor = self.keep_one_actor();
        let contest = match self.action.purpose {
            Purpose::Plain => Contest::Plain,
            Purpose::Stealth => Contest::Stealth(Role::Attacker),
            Purpose::Perception => Contest::Stealth(Role::Defender),
        };
        let (outcome, _) = self.opposed_bid(actor, self.target()?, contest)?;
        Ok(Event::Contest(self.action.purpose, Box::new(outcome)))
    }

    /// An action that is no attack. Gives the winner too.
    pub(super) fn opposed_bid(
        &mut self,
        actor: usize,
        other: usize,
        contest: Contest,
    ) -> Result<(CovenantOutcome, Role), Incomplete> {
        let house = &self.fight.active_rules().house;
        let mut inputs = CovenantInputs::default();
        inputs.set_attacker(
            self.fight.current_entrant(actor).combatant(),
            self.action.weapon,
            house,
        );
        inputs.set_defender(self.fight.current_entrant(other).combatant(), house);
        let outcome = self.with_bids(inputs).contest(contest).map_err(|_| Incomplete::OffScale)?;
        let winner = self.settle_bids(&outcome, actor, other)?;
        self.fight.count_action(actor);
        Ok((outcome, winner))
    }

    fn with_bids(&self, mut inputs: CovenantInputs) -> CovenantInputs {
        let bids = &self.action.bids;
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
        self.details = PreviewDetails::Bids(Box::new(outcome.clone()));
        for (role, fighter) in [(Role::Attacker, actor), (Role::Defender, target)] {
            let left = self.fight.left(fighter).exact().to_integer();
            let bid = outcome.bid(role).map_err(|_| Incomplete::NoBids)?;
            let Ok(cost) = bid.cost() else { continue };
            if cost > left {
                return Err(Incomplete::TooDear { role, most: bid.most_affordable(left) });
            }
            self.fight.hurt(fighter, Points::whole(cost));
        }
        outcome.winner().map_err(|_| Incomplete::NoBids)
    }
}
