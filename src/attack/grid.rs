//! Who can hurt whom: the best attack of each group in the fight on every other.

use super::comparison::{BestAttack, best_attack};
use crate::action::name_of;
use crate::fight::{FightState, FighterId};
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
    pub contenders: Vec<Contender>,
    fight: FightState,
}

impl Grid {
    pub fn new(fight: &FightState) -> Self {
        let mut contenders = Vec::new();
        for slot in fight.order() {
            let mut standing = fight.groups()[slot.group].members.clone();
            standing.retain(|member| fight.is_standing(*member));
            if let Some(&fighter) = standing.first() {
                let name = name_of(&standing, fight);
                contenders.push(Contender { standing: fight.ids_of(&standing), name, fighter });
            }
        }
        // The grid looks ahead, past this round's actions.
        let mut rested = Vec::new();
        for index in 0..fight.entrants().len() {
            let mut entrant = fight.fighter(index);
            entrant.state.actions = Whole::default();
            rested.push(entrant);
        }
        Self { contenders, fight: FightState::new(fight.active_rules().clone(), rested) }
    }

    /// `None` on the diagonal.
    pub fn cell(&self, attacker: usize, target: usize) -> Option<BestAttack> {
        if attacker == target {
            return None;
        }
        best_attack(&self.fight, self.contenders[attacker].fighter, self.contenders[target].fighter)
    }
}
