//! The part of `fight_model` that is about being on, in and held.

use tall_order::rules::{Relation, RuleSet};

use crate::fight_model::{Model, STR};

/// Steps up the size scales, for each of the three sizes.
const STEPS: [i64; 3] = [0, 4, 10];
/// Only the largest size is 10 ft tall, or above size 5 in Covenant. A fall from it is 1D, or 10.
const TALL: usize = 2;

impl Model {
    pub fn climbs(&self, fighter: usize, host: usize) -> bool {
        self.fighters[fighter].host == Some((host, Relation::Climbing))
    }

    pub fn takes_turns(&self, host: usize) -> bool {
        let aboard = Some((host, Relation::Aboard));
        self.fighters[host].can_act()
            && !self.fighters.iter().any(|crew| crew.host == aboard && crew.can_act())
    }

    pub fn inside(&self, fighter: usize) -> Option<usize> {
        match self.fighters[fighter].host? {
            (host, Relation::Aboard) => Some(host),
            (host, _) => self.inside(host),
        }
    }

    pub fn owner(&self, fighter: usize, is_crewed: bool) -> usize {
        if is_crewed { self.inside(fighter).unwrap_or(fighter) } else { fighter }
    }

    /// A weapon reaches what is beside its owner, and the walls around it.
    pub fn reaches(&self, from: usize, to: usize, is_area: bool, is_crewed: bool) -> bool {
        let owner = self.owner(from, is_crewed);
        let is_near = self.inside(to) == self.inside(owner) || self.inside(owner) == Some(to);
        is_near && to != owner && !(is_area && self.climbs(to, owner))
    }

    pub fn can_carry(&self, host: usize, fighter: usize) -> bool {
        let is_carried =
            self.fighters[host].host.is_some_and(|(next, _)| !self.can_carry(next, fighter));
        self.fighters[host].left > 0 && host != fighter && !is_carried
    }

    pub fn throw_off(&mut self, fighter: usize) {
        if let Some((host, Relation::Climbing)) = self.fighters[fighter].host.take() {
            self.fighters[fighter].is_falling = self.group_of(host).size == TALL;
        }
    }

    pub fn hurt(&mut self, fighter: usize, thousandths: i64) {
        let left = &mut self.fighters[fighter].left;
        *left = (*left - thousandths).max(0);
        if *left > 0 {
            return;
        }
        for other in 0..self.fighters.len() {
            if self.fighters[other].host.is_some_and(|(host, _)| host == fighter) {
                self.throw_off(other);
            }
        }
    }

    /// A check is an action.
    pub fn passes(&mut self, fighter: usize, score: i64, d00: i64) -> bool {
        let needed = self.fighters[fighter].needs(score);
        self.fighters[fighter].actions += 1;
        d00 <= needed
    }

    pub fn escape_score(&self, fighter: usize, host: usize) -> i64 {
        let (own, holders) = (self.group_of(fighter).size, self.group_of(host).size);
        match self.rules {
            _ if holders <= own => STR,
            RuleSet::Scale => STR - 5 * (STEPS[holders] - STEPS[own]),
            _ => STR - 2 * (1 << (holders - own)),
        }
    }

    /// The die shows 10.
    pub fn fall(&mut self, fighter: usize) {
        let by_size = [100, 10, 1][self.group_of(fighter).size];
        self.fighters[fighter].is_falling = false;
        self.hurt(fighter, 1000 * if self.rules == RuleSet::Scale { by_size } else { 10 });
    }
}
