//! A Covenant attack resolved: the two bids, who wins, and the damage.

use super::Bid;
use crate::notation::Points;
use crate::odds::Expected;
use crate::rules::d00::{Odds, OddsQuery};
use crate::rules::{Aspect, Blocked, Known, Names, Resolved, Role, Rule, SizeLine, Step, Summary};
use crate::rules::{Value, Warning, Working};

#[derive(Clone, Debug, PartialEq)]
pub struct Damage {
    pub weapon: i128,
    /// What a hit deals.
    pub dealt: i128,
    /// The weakest weapon that would do any harm.
    pub least_weapon: i128,
    pub working: Working,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CovenantOutcome {
    pub names: Names,
    pub attack: Known<Bid>,
    pub defense: Known<Bid>,
    pub stealth_modifier: i128,
    pub damage_modifier: Known<i128>,
    pub damage: Known<Damage>,
    pub discipline_left: Known<Points>,
}

impl CovenantOutcome {
    pub fn bid(&self, role: Role) -> Known<&Bid> {
        role.pick(&self.attack, &self.defense).as_ref().map_err(|why| *why)
    }

    /// What a hit deals.
    pub fn dealt(&self) -> Known<i128> {
        self.damage.as_ref().map(|damage| damage.dealt).map_err(|why| *why)
    }

    /// The hits that would drop the defender. `None` where no number would.
    pub fn hits_to_drop(&self) -> Known<Option<Expected>> {
        let dealt = self.dealt()?;
        if dealt == 0 {
            return Ok(None);
        }
        let attacks = (self.discipline_left?.approximate() / dealt as f64).ceil();
        Ok(Some(Expected { attacks, exact: true }))
    }

    pub fn winner(&self) -> Known<Role> {
        let wins = self.bid(Role::Attacker)?.amount? > self.bid(Role::Defender)?.amount?;
        Ok(if wins { Role::Attacker } else { Role::Defender })
    }
}

impl Resolved for CovenantOutcome {
    fn names(&self) -> &Names {
        &self.names
    }

    fn steps(&self, _: Known<&Odds>) -> Vec<Step> {
        let bids = self.attack.iter().chain(&self.defense).map(|bid| &bid.working);
        let damage = self.damage.iter().map(|damage| &damage.working);
        bids.chain(damage).flat_map(|working| working.0.clone()).collect()
    }

    fn warnings(&self) -> Vec<Warning> {
        match &self.damage {
            Ok(Damage { dealt: 0, weapon, least_weapon, .. }) => {
                vec![Warning::Absorbed { weapon: *weapon, needed: *least_weapon }]
            }
            _ => Vec::new(),
        }
    }

    fn summary(&self) -> Summary {
        let lines = [
            (Aspect::AttackBid, Ok(self.stealth_modifier)),
            (Aspect::Damage, self.damage_modifier),
            (Aspect::Stealth, Ok(self.stealth_modifier)),
        ];
        let line = |(aspect, by): (Aspect, Known<i128>)| {
            Some(SizeLine { aspect, rule: Rule::SizeBids, value: Value::Modifier(by.ok()?) })
        };
        Summary {
            to_hit: self.bid(Role::Attacker).map(|bid| Value::Rate(bid.rate)),
            damage: self.dealt().map(Value::Number),
            by_size: lines.into_iter().filter_map(line).collect(),
        }
    }

    fn odds_query(&self) -> Known<OddsQuery> {
        Err(Blocked::Inapplicable)
    }
}
