//! Who is on, in or held by whom. Hosts may chain, and never loop.

use super::FightState;
use crate::rules::Relation;

impl FightState {
    /// The host always stands.
    pub fn host_of(&self, fighter: usize) -> Option<(usize, Relation)> {
        self.fighters[fighter].host
    }

    /// Whether `host` stands, and is neither the fighter nor anyone that the fighter carries.
    pub fn can_be_host(&self, host: usize, fighter: usize) -> bool {
        let mut chain = std::iter::successors(Some(host), |link| Some(self.host_of(*link)?.0));
        self.is_standing(host) && chain.all(|link| link != fighter)
    }

    /// Takes the place of any host that it had. Does nothing unless [`Self::can_be_host`].
    pub fn set_host(&mut self, fighter: usize, host: usize, relation: Relation) {
        if self.can_be_host(host, fighter) {
            self.fighters[fighter].host = Some((host, relation));
        }
    }

    /// Takes up the saved relations, but for those whose host is down or gone.
    pub(super) fn load_hosts(&mut self) {
        for fighter in 0..self.fighters.len() {
            if let Some(saved) = self.entrants()[fighter].state.host
                && let Some(host) = self.index_of(saved.fighter)
            {
                self.set_host(fighter, host, saved.relation);
            }
        }
    }

    /// Ends every relation with a host that has gone down.
    pub(super) fn release_all_from(&mut self, host: usize) {
        for fighter in &mut self.fighters {
            if fighter.host.is_some_and(|(its_host, _)| its_host == host) {
                fighter.host = None;
            }
        }
    }
}
