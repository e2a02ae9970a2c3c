//! An attack or a contest that is settled by bids.

use super::resolve::{ActionPreview, Incomplete, Resolver};
use crate::campaign::{Event, Purpose};
use crate::notation::{Points, Text};
use crate::rules::{Attacking, Game, Role, WeaponSummary, covenant};

impl Resolver<'_> {
    pub(super) fn bid_to_hit(&mut self, weapon: &WeaponSummary) -> Result<Event, Incomplete> {
        self.actors.truncate(1);
        let outcome = self.clash()?.resolve(self.active_rules).map_err(|_| Incomplete::OffScale)?;
        self.pay(&outcome)?;
        self.ledger.use_weapon(self.actors[0], self.action.weapon, weapon);
        if outcome.winner() == Ok(Role::Attacker) {
            let target = self.target()?;
            self.ledger.hurt(target, Points::whole(outcome.dealt().unwrap_or(0)));
            self.ledger.add_condition(target, self.action.condition);
        }
        Ok(Event::Bids(Box::new(outcome)))
    }

    pub(super) fn contest(&mut self) -> Result<Event, Incomplete> {
        let sneaks = match self.action.purpose {
            Purpose::Plain => None,
            Purpose::Stealth => Some(Role::Attacker),
            Purpose::Perception => Some(Role::Defender),
        };
        let outcome = self.clash()?.contest(sneaks).map_err(|_| Incomplete::OffScale)?;
        self.pay(&outcome)?;
        Ok(Event::Contest(self.action.purpose, Box::new(outcome)))
    }

    fn clash(&self) -> Result<covenant::CovenantInputs, Incomplete> {
        let (mut clash, bids) = (covenant::CovenantInputs::default(), &self.action.bids);
        clash.set_attacker(
            self.fighter(self.actors[0])?,
            self.action.weapon,
            &self.active_rules.house,
        );
        clash.set_defender(self.fighter(self.target()?)?, &self.active_rules.house);
        clash.attacker_bid.set(bids.attack);
        clash.defender_bid.set(bids.defense);
        clash.attacker_extra.set(self.action.modifier);
        clash.defender_extra.set(bids.defender_extra);
        clash.part.set(bids.part.clone().map(Text));
        clash.unsuited.turn(bids.unsuited);
        Ok(clash)
    }

    /// Both sides pay, and neither may bid more than it can pay for.
    fn pay(&mut self, outcome: &covenant::CovenantOutcome) -> Result<(), Incomplete> {
        self.preview = ActionPreview::Bids(Box::new(outcome.clone()));
        for role in Role::BOTH {
            let id = role.pick(self.actors[0], self.target()?);
            let left = self.fighter(id)?.left(Game::Covenant).exact().to_integer();
            let bid = outcome.bid(role).map_err(|_| Incomplete::Bids)?;
            match bid.cost() {
                Ok(cost) if cost <= left => self.ledger.hurt(id, Points::whole(cost)),
                Ok(_) => return Err(Incomplete::TooDear { role, most: bid.most_affordable(left) }),
                Err(_) => {}
            }
        }
        outcome.winner().map(drop).map_err(|_| Incomplete::Bids)
    }
}
