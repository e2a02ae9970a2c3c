//! Who can hurt whom: every fighter's best attack on every other.

use std::sync::Arc;

use super::comparison::{Cell, best_attack};
use crate::campaign::{Campaign, Combatant, Fighter, Id, Unit};
use crate::rules::{House, RuleSet};

/// The fight's grid, worked out a cell at a time so that a large one cannot freeze the page.
pub struct Grid {
    pub ids: Vec<Id>,
    pub names: Vec<String>,
    /// Each fighter without its number, so that like copies share their cells.
    fighters: Vec<(Arc<Unit>, Fighter)>,
    known: Vec<Option<Option<Cell>>>,
    rules: RuleSet,
    house: Arc<House>,
    /// The row and the column that come next.
    next: (usize, usize),
}

impl Grid {
    pub fn new(campaign: &Campaign, rules: RuleSet, house: Arc<House>) -> Self {
        let all = campaign.fighters();
        let copy = |(_, each): &(Id, Combatant)| {
            let fighter = Fighter { number: None, ..each.fighter?.clone() };
            Some((campaign.unit(fighter.unit)?.clone(), fighter))
        };
        Self {
            ids: all.iter().map(|(id, _)| *id).collect(),
            names: all.iter().map(|(_, each)| each.name()).collect(),
            fighters: all.iter().filter_map(copy).collect(),
            known: vec![None; all.len() * all.len()],
            rules,
            house,
            next: (0, 0),
        }
    }

    /// The next cell of the row, which is empty on the diagonal. `None` ends the row.
    pub fn next_in_row(&mut self) -> Option<Option<Cell>> {
        let ((row, column), count) = (self.next, self.fighters.len());
        self.next = if column < count { (row, column + 1) } else { (row + 1, 0) };
        let (attacker, target) = (self.fighters.get(row)?, self.fighters.get(column)?);
        if row == column {
            return Some(None);
        }
        let first_like =
            |wanted: &Fighter| self.fighters.iter().position(|(_, each)| each == wanted);
        let known = &mut self.known[first_like(&attacker.1)? * count + first_like(&target.1)?];
        let [attacker, target] =
            [attacker, target].map(|(unit, fighter)| Combatant { unit, fighter: Some(fighter) });
        Some(
            known
                .get_or_insert_with(|| best_attack(attacker, target, self.rules, &self.house))
                .clone(),
        )
    }
}
