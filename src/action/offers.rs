//! What the turn offers beside its weapons. Only what the two sizes allow is offered.

use super::{Action, Maneuver, PreviewDetails};
use crate::fight::{FightState, FighterId, Side};
use crate::notation::Named;
use crate::rules::covenant::Rate;
use crate::rules::unit::WeaponKind;
use crate::rules::{Reach, Relation, Role};

/// A maneuver that could take the place of the attack.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Offer {
    pub maneuver: Maneuver,
    /// That it works, for the first who tries, where it takes a check.
    pub chance: Option<f64>,
    /// What the actor's bid costs, where it takes one.
    pub rate: Option<Rate>,
}

impl Action {
    /// A fighter's fall, ready to be rolled.
    pub fn fall(fighter: FighterId) -> Self {
        Self { actors: vec![fighter], maneuver: Some(Maneuver::Fall), ..Self::default() }
    }

    /// Choosing the same one again goes back to the attack.
    pub fn choose_maneuver(&mut self, maneuver: Maneuver) {
        self.cancel();
        self.spare_targets.clear();
        self.targets.truncate(1);
        self.maneuver = if self.maneuver == Some(maneuver) { None } else { Some(maneuver) };
    }

    pub fn offers(&self, fight: &FightState) -> Vec<Offer> {
        let mut offers = Vec::new();
        let could_attack = self.is_attack(fight) || self.maneuver.is_some();
        if !could_attack || self.maneuver == Some(Maneuver::Fall) {
            return offers;
        }
        for &maneuver in Maneuver::ALL {
            if self.maneuver == Some(maneuver) || self.suggests(maneuver, fight) {
                offers.push(self.offer(maneuver, fight));
            }
        }
        offers
    }

    fn suggests(&self, maneuver: Maneuver, fight: &FightState) -> bool {
        let is_suggested_for = |actor: usize| {
            let relation = fight.host_of(actor).map(|(_, relation)| relation);
            match maneuver {
                Maneuver::Ride | Maneuver::Board | Maneuver::Climb => {
                    relation != Some(Relation::Held) && self.suggests_host(maneuver, actor, fight)
                }
                Maneuver::Shake => fight.carried_by(actor, Relation::Climbing).next().is_some(),
                Maneuver::LetGo => fight.carried_by(actor, Relation::Held).next().is_some(),
                Maneuver::Escape => relation == Some(Relation::Held),
                Maneuver::Leave => relation.is_some_and(|relation| relation != Relation::Held),
                Maneuver::Fall => false,
            }
        };
        fight.indexes_of(&self.actors).into_iter().any(is_suggested_for)
    }

    /// An enemy must be climbed. The GM can still put anyone on or aboard it by hand.
    fn suggests_host(&self, maneuver: Maneuver, actor: usize, fight: &FightState) -> bool {
        let (Some(relation), &[host]) = (maneuver.begins(), &fight.indexes_of(&self.targets)[..])
        else {
            return false;
        };
        let sides = [actor, host].map(|fighter| fight.entrants()[fighter].side);
        let are_enemies = sides.contains(&Side::Party) && sides.contains(&Side::Foes);
        if are_enemies && relation.begins_freely() {
            return false;
        }
        fight.is_large_enough(host, actor, relation)
            && fight.can_be_host(host, actor)
            && fight.vessel_of(host) == fight.vessel_of(actor)
            && fight.host_of(actor).is_none_or(|(present, _)| present != host)
    }

    fn offer(&self, maneuver: Maneuver, fight: &FightState) -> Offer {
        let mut offer = Offer { maneuver, chance: None, rate: None };
        if maneuver.ability().is_none() {
            return offer;
        }
        match (Self { maneuver: Some(maneuver), ..self.clone() }).preview(fight).details {
            PreviewDetails::Checks(checks) => {
                let passes = checks[0].check.chance();
                offer.chance =
                    Some(if maneuver == Maneuver::Shake { 1.0 - passes } else { passes });
            }
            PreviewDetails::Bids(outcome) => {
                offer.rate = outcome.bid(Role::Attacker).ok().map(|bid| bid.rate);
            }
            _ => {}
        }
        offer
    }

    /// Whether this attack could hold its target, and the attacker is long enough to.
    pub fn offers_grab(&self, fight: &FightState) -> bool {
        let actors = fight.indexes_of(&self.actors);
        let (Some(&actor), &[target]) = (actors.first(), &fight.indexes_of(&self.targets)[..])
        else {
            return false;
        };
        let (holder, _) = fight.owner_of(actor, self.weapon);
        let weapon = fight.weapon(actor, self.weapon);
        self.own_kind(fight) == Some(WeaponKind::Damage)
            && weapon.reach == Reach::Melee
            && !weapon.area
            && fight.can_be_host(holder, target)
            && fight.is_large_enough(holder, target, Relation::Held)
            && fight.host_of(target) != Some((holder, Relation::Held))
    }
}
