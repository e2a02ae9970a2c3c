//! Rolling the dice of the attack on the form, to see what might happen.

use super::AttackForm;
use crate::campaign::Campaign;
use crate::rules::{ActiveRules, AttackOutcome, Field, Topic};

impl AttackForm {
    /// Types in a roll of every die that the attack has. `die(n)` must give 1 to `n`.
    pub fn roll(&mut self, outcome: &AttackOutcome, die: &mut dyn FnMut(i64) -> i64) {
        let Some(outcome) = outcome.d00() else { return };
        self.clear_rolls();
        if outcome.hit.is_ok() {
            self.typed.set(Field::AttackRoll, &(die(100) - 1).to_string());
        }
        if matches!(outcome.resistance, Ok(Some(_))) {
            self.typed.set(Field::ResistRoll, &(die(100) - 1).to_string());
        }
        if let Ok(pool) = &outcome.size.pool {
            let sum = |faces: &Vec<i64>| faces.iter().sum::<i64>().to_string();
            let sums: Vec<String> = pool.faces(die).iter().map(sum).collect();
            self.typed.set(Field::Roll, &sums.join(","));
            self.rolled_dice = Some(pool.clone());
        }
    }

    pub fn clear_rolls(&mut self) {
        self.typed.retain(|field| field.topic() != Topic::Roll);
        self.rolled_dice = None;
    }

    /// Whether the dice have changed since they were rolled, as a new size or an edit to the
    /// attacker can change them.
    pub(super) fn has_stale_roll(&self, campaign: &Campaign, active_rules: &ActiveRules) -> bool {
        let Some(rolled_dice) = &self.rolled_dice else { return false };
        let outcome = self.inputs(campaign, active_rules).resolve(active_rules);
        let outcome = outcome.as_ref().ok().and_then(AttackOutcome::d00);
        outcome.is_none_or(|outcome| outcome.size.pool.as_ref() != Ok(rolled_dice))
    }
}
