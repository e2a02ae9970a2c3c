//! An attack or a contest that is settled by bids.

use super::resolve::{Play, Resolver, Waiting};
use crate::campaign::{Event, Purpose};
use crate::notation::{Points, Text};
use crate::rules::{Armament, Attacking, Game, Role, covenant};

impl Resolver<'_> {
    pub(super) fn bid_to_hit(&mut self, weapon: &Armament) -> Result<Event, Waiting> {
        self.actors.truncate(1);
        let outcome = self.clash()?.resolve(self.terms).map_err(|_| Waiting::OffScale)?;
        self.pay(&outcome)?;
        self.ledger.use_weapon(self.actors[0], self.action.weapon, weapon);
        if outcome.winner() == Ok(Role::Attacker) {
            let target = self.target()?;
            self.ledger.hurt(target, Points::whole(outcome.dealt().unwrap_or(0)));
            self.ledger.afflict(target, self.action.condition);
        }
        Ok(Event::Bids(Box::new(outcome)))
    }

    pub(super) fn contest(&mut self) -> Result<Event, Waiting> {
        let sneaks = match self.action.purpose {
            Purpose::Plain => None,
            Purpose::Stealth => Some(Role::Attacker),
            Purpose::Perception => Some(Role::Defender),
        };
        let outcome = self.clash()?.contest(sneaks).map_err(|_| Waiting::OffScale)?;
        self.pay(&outcome)?;
        Ok(Event::Contest(self.action.purpose, Box::new(outcome)))
    }

    fn clash(&self) -> Result<covenant::Attack, Waiting> {
        let (mut clash, bids) = (covenant::Attack::default(), &self.action.bids);
        clash.set_attacker(self.fighter(self.actors[0])?, self.action.weapon, &self.terms.house);
        clash.set_defender(self.fighter(self.target()?)?, &self.terms.house);
        clash.attacker_bid.set(bids.attack);
        clash.defender_bid.set(bids.defense);
        clash.attacker_extra.set(self.action.modifier);
        clash.defender_extra.set(bids.defender_extra);
        clash.part.set(bids.part.clone().map(Text));
        clash.unsuited.turn(bids.unsuited);
        Ok(clash)
    }

    /// Both sides pay, and neither may bid more than it can pay for.
    fn pay(&mut self, outcome: &covenant::Outcome) -> Result<(), Waiting> {
        self.play = Play::Bids(Box::new(outcome.clone()));
        for role in Role::BOTH {
            let id = role.of(self.actors[0], self.target()?);
            let left = self.fighter(id)?.left(Game::Covenant).exact().to_integer();
            let bid = outcome.bid(role).map_err(|_| Waiting::Bids)?;
            match bid.cost() {
                Ok(cost) if cost <= left => self.ledger.hurt(id, Points::whole(cost)),
                Ok(_) => return Err(Waiting::TooDear { role, most: bid.most_affordable(left) }),
                Err(_) => {}
            }
        }
        outcome.winner().map(drop).map_err(|_| Waiting::Bids)
    }
}
