//! Who can hurt whom: the best attack of each row of the fight on every other.

use std::sync::Arc;

use super::comparison::{BestAttack, best_attack};
use crate::campaign::{Campaign, Combatant, Group, Id, Unit};
use crate::notation::Whole;
use crate::rules::ActiveRules;
use crate::rules::unit::State;

/// The copies in a row that still stand. The first stands for them all.
#[derive(Clone, Debug, PartialEq)]
pub struct Contender {
    pub standing: Vec<Id>,
    pub name: String,
    unit: Arc<Unit>,
    state: State,
}

/// Its cells are worked out one at a time, so that a large grid cannot freeze the page.
#[derive(Clone, Debug, PartialEq)]
pub struct Grid {
    pub contenders: Vec<Contender>,
    active_rules: ActiveRules,
}

impl Grid {
    pub fn new(campaign: &Campaign, active_rules: &ActiveRules) -> Self {
        let contender = |row: Group| {
            let mut standing = row.members;
            standing.retain(|id| campaign.is_standing(*id, active_rules.rules.game()));
            let first = campaign.fighter(*standing.first()?)?;
            // The grid looks ahead, past this round's actions.
            let state = State { actions: Whole::default(), ..first.state.clone() };
            let (name, unit) = (campaign.name_of(&standing), campaign.unit(first.unit)?.clone());
            Some(Contender { standing, name, unit, state })
        };
        let contenders = campaign.rows().into_iter().filter_map(contender).collect();
        Self { contenders, active_rules: active_rules.clone() }
    }

    /// `None` on the diagonal.
    pub fn cell(&self, attacker: usize, target: usize) -> Option<BestAttack> {
        let side = |place: usize| {
            let Contender { unit, state, .. } = self.contenders.get(place)?;
            Some(Combatant { unit, state, number: None })
        };
        best_attack(
            side(attacker).filter(|_| attacker != target)?,
            side(target)?,
            &self.active_rules,
        )
    }
}
