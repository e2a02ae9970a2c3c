//! Who is on, in or held by whom. Hosts may chain, and never loop.

use super::FightState;
use crate::rules::relation::Fall;
use crate::rules::{Game, Relation};

impl FightState {
    /// The host is never down.
    pub fn host_of(&self, fighter: usize) -> Option<(usize, Relation)> {
        self.fighters[fighter].host
    }

    /// Those who have this relation with the host.
    pub fn carried_by(&self, host: usize, relation: Relation) -> impl Iterator<Item = usize> {
        let searched = if self.fighters[host].carried > 0 { self.fighters.len() } else { 0 };
        (0..searched).filter(move |fighter| self.host_of(*fighter) == Some((host, relation)))
    }

    /// What a fighter is inside: the host that it is aboard, or that its own host is inside.
    pub fn vessel_of(&self, mut fighter: usize) -> Option<usize> {
        loop {
            match self.host_of(fighter)? {
                (host, Relation::Aboard) => return Some(host),
                (host, _) => fighter = host,
            }
        }
    }

    /// Whose MOV a fighter has: its mount's, or else its own.
    pub fn mover_of(&self, mut fighter: usize) -> usize {
        while let Some((mount, Relation::Riding)) = self.host_of(fighter) {
            fighter = mount;
        }
        fighter
    }

    /// Whether anyone aboard can act, so that it takes no turn of its own.
    pub fn is_crewed(&self, host: usize) -> bool {
        self.carried_by(host, Relation::Aboard).any(|crew| self.is_unimpaired(crew))
    }

    /// Whether `host` is there and not down, and is neither the fighter nor anyone that the fighter carries.
    pub fn can_be_host(&self, host: usize, fighter: usize) -> bool {
        let mut chain = std::iter::successors(Some(host), |link| Some(self.host_of(*link)?.0));
        let is_there = !self.is_away(host) || self.is_away(fighter);
        is_there && !self.is_down(host) && chain.all(|link| link != fighter)
    }

    /// Whether the host is as long as the rules suggest.
    pub fn is_large_enough(&self, host: usize, fighter: usize, relation: Relation) -> bool {
        let sizes = |each: usize| self.entrants()[each].combatant().sizes();
        relation.fits(&sizes(fighter), &sizes(host))
    }

    /// Takes the place of any host that it had. Does nothing unless [`Self::can_be_host`].
    pub fn set_host(&mut self, fighter: usize, host: usize, relation: Relation) {
        if self.can_be_host(host, fighter) {
            self.leave_host(fighter);
            self.fighters[host].carried += 1;
            self.fighters[fighter].host = Some((host, relation));
            self.fighters[fighter].update_effects(&self.setup.active_rules.house);
        }
    }

    /// Several riders are dealt out among the copies of their mount. All others share the one host.
    pub fn set_host_of_all(&mut self, fighters: &[usize], host: usize, relation: Relation) {
        let mut hosts = vec![host];
        if relation == Relation::Riding {
            let group = self.entrants()[host].group;
            for (other, entrant) in self.entrants().iter().enumerate() {
                if entrant.group == group && other != host && self.is_standing(other) {
                    hosts.push(other);
                }
            }
        }
        for (fighter, host) in fighters.iter().zip(hosts.iter().cycle()) {
            self.set_host(*fighter, *host, relation);
        }
    }

    pub fn leave_host(&mut self, fighter: usize) {
        if let Some((host, _)) = self.fighters[fighter].host.take() {
            self.fighters[host].carried -= 1;
            self.fighters[fighter].update_effects(&self.setup.active_rules.house);
        }
    }

    /// Ends a fighter's relation against its will, so that a climber falls.
    pub fn throw_off(&mut self, fighter: usize) {
        if let Some((host, Relation::Climbing)) = self.host_of(fighter) {
            self.fighters[fighter].fall = Some(self.setup.fall_from(host));
        }
        self.leave_host(fighter);
    }

    /// Ends every relation with a host that is down or leaving the fight.
    pub fn release_all_from(&mut self, host: usize) {
        if self.fighters[host].carried == 0 {
            return;
        }
        for fighter in 0..self.fighters.len() {
            if self.host_of(fighter).is_some_and(|(its_host, _)| its_host == host) {
                self.throw_off(fighter);
            }
        }
    }

    /// A fall that would hurt, and that the GM has yet to apply or waive.
    pub fn fall_of(&self, fighter: usize) -> Option<Fall> {
        let fall = self.fighters[fighter].fall?;
        let hurts = match self.game() {
            Game::D00Lite => fall.dice().is_some(),
            Game::Covenant => fall.discipline() > 0,
        };
        if hurts && self.is_standing(fighter) { Some(fall) } else { None }
    }

    pub fn has_fall_on_offer(&self) -> bool {
        (0..self.fighters.len()).any(|fighter| self.fall_of(fighter).is_some())
    }

    pub fn end_fall(&mut self, fighter: usize) {
        self.fighters[fighter].fall = None;
    }

    /// Takes up the saved relations, but for those whose host is down or gone.
    pub(super) fn load_hosts(&mut self) {
        for fighter in 0..self.fighters.len() {
            let Some(saved) = self.entrants()[fighter].state.host else { continue };
            let Some(host) = self.index_of(saved.fighter) else { continue };
            self.set_host(fighter, host, saved.relation);
            if saved.relation == Relation::Climbing && self.is_down(host) {
                self.fighters[fighter].fall = Some(self.setup.fall_from(host));
            }
        }
    }
}
