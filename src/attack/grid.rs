//! Who can hurt whom: the best attack of each of the party on each foe, and of each foe on them.

use std::ops::Range;

use super::comparison::{BestAttack, best_attack};
use crate::action::name_of;
use crate::fight::{FightState, FighterId, Side};
use crate::notation::Whole;

/// The copies in a group that still stand. The first stands for them all.
#[derive(Clone, Debug, PartialEq)]
pub struct Contender {
    pub standing: Vec<FighterId>,
    pub name: String,
    fighter: usize,
}

/// Its cells are worked out one at a time, so that a large grid cannot freeze the page.
#[derive(Clone, Debug, PartialEq)]
pub struct Grid {
    /// The party and then the foes, each in the order that they joined.
    pub contenders: Vec<Contender>,
    party_size: usize,
    fight: FightState,
}

fn contenders_on(side: Side, fight: &FightState) -> Vec<Contender> {
    let mut contenders = Vec::new();
    for group in fight.groups().iter().filter(|group| group.side == side) {
        let mut standing = group.members.clone();
        standing.retain(|member| fight.is_standing(*member));
        if let Some(&fighter) = standing.first() {
            let name = name_of(&standing, fight);
            contenders.push(Contender { standing: fight.ids_of(&standing), name, fighter });
        }
    }
    contenders
}

impl Grid {
    pub fn new(fight: &FightState) -> Self {
        let mut contenders = contenders_on(Side::Party, fight);
        let party_size = contenders.len();
        contenders.extend(contenders_on(Side::Foes, fight));
        // The grid looks ahead, past this round's actions.
        let mut rested = Vec::new();
        for index in 0..fight.entrants().len() {
            let mut entrant = fight.current_entrant(index);
            entrant.state.actions = Whole::default();
            rested.push(entrant);
        }
        Self {
            contenders,
            party_size,
            fight: FightState::new(fight.active_rules().clone(), rested),
        }
    }

    /// Places in `contenders`.
    pub fn party(&self) -> Range<usize> {
        0..self.party_size
    }

    pub fn foes(&self) -> Range<usize> {
        self.party_size..self.contenders.len()
    }

    pub fn enemies_of(&self, attacker: usize) -> Range<usize> {
        if attacker < self.party_size { self.foes() } else { self.party() }
    }

    /// `None` between two of one side.
    pub fn cell(&self, attacker: usize, target: usize) -> Option<BestAttack> {
        if !self.enemies_of(attacker).contains(&target) {
            return None;
        }
        best_attack(&self.fight, self.contenders[attacker].fighter, self.contenders[target].fighter)
    }
}
