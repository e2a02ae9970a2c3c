//! The app's dice. They fill in only what is missing, so they mix with real dice at any step.

use super::{Action, ActionPreview, Incomplete, Resolution};
use crate::campaign::{Campaign, Id};
use crate::notation::Dice;
use crate::rules::ActiveRules;
use crate::rules::d00::Roll;

/// `die(n)` gives 1 to `n`.
type Die<'a> = &'a mut dyn FnMut(i64) -> i64;

impl Action {
    /// Rolls each d00 that is missing, then the dice for whatever hit or heals.
    pub fn roll(&mut self, campaign: &Campaign, active_rules: &ActiveRules, die: Die) {
        let Resolution { actors, preview, result } = self.resolve(campaign, active_rules);
        if matches!(preview, ActionPreview::Strike { .. } | ActionPreview::Check(_)) {
            for actor in &actors {
                self.edit_throw(*actor, |throw| throw.d00 = throw.d00.or_else(|| Some(d00(die))));
            }
        }
        if let ActionPreview::Strike { blows, .. } = self.resolve(campaign, active_rules).preview {
            for blow in blows.iter().filter(|blow| blow.needs_damage()) {
                self.roll_dice(blow.attacker, &blow.dice, die);
            }
        } else if let (Err(Incomplete::Dice), Some(dice)) = (result, self.healing.clone()) {
            self.roll_dice(actors[0], &dice, die);
        }
    }

    pub fn roll_resistance(&mut self, attacker: Id, target: Id, die: Die) {
        self.edit_throw(attacker, |throw| throw.set_resist(target, Some(d00(die))));
    }

    fn roll_dice(&mut self, actor: Id, dice: &Dice, die: Die) {
        self.edit_throw(actor, |throw| {
            for (place, term) in dice.terms().iter().enumerate() {
                if throw.sum(dice, place).is_none() {
                    throw.set_sum(
                        dice,
                        place,
                        Some((0..term.count).map(|_| die(term.sides)).sum()),
                    );
                }
            }
        });
    }
}

fn d00(die: Die) -> Roll {
    Roll::clamped(die(100) as i32 - 1)
}
