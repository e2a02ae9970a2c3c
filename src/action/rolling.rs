//! The app's dice. They fill in only what is missing, so they mix with real dice at any step.

use super::{Action, Incomplete, Preview, PreviewDetails};
use crate::fight::{Die, FightState, FighterId};
use crate::notation::Dice;
use crate::rules::d00::Roll;

impl Action {
    /// Rolls each d00 that is missing, then the dice for whatever hit or heals.
    pub fn roll(&mut self, fight: &FightState, die: Die) {
        let Preview { actors, rollers, details, result } = self.preview(fight);
        if matches!(details, PreviewDetails::Attacks(_) | PreviewDetails::Checks(_)) {
            for roller in rollers {
                self.rolls_mut(roller).d00.get_or_insert_with(|| roll_d00(die));
            }
        } else if let PreviewDetails::Dice(dice) = &details {
            self.roll_dice(actors[0], dice, die);
        }
        if let (Err(Incomplete::NoDice), Some(dice)) = (result, self.healing.clone()) {
            self.roll_dice(actors[0], &dice, die);
        }
        // Preview again: the new d00s decide who needs damage.
        if let PreviewDetails::Attacks(attacks) = self.preview(fight).details {
            for attack in attacks.iter().filter(|attack| attack.needs_damage()) {
                self.roll_dice(attack.attacker, &attack.dice, die);
            }
        }
    }

    pub fn roll_resistance(&mut self, attacker: FighterId, target: FighterId, die: Die) {
        self.rolls_mut(attacker).set_resistance(target, Some(roll_d00(die)));
    }

    fn roll_dice(&mut self, actor: FighterId, dice: &Dice, die: Die) {
        let rolls = self.rolls_mut(actor);
        for (place, term) in dice.terms().iter().enumerate() {
            if rolls.sum(dice, place).is_none() {
                let sum = (0..term.count).map(|_| die(term.sides)).sum();
                rolls.set_sum(dice, place, Some(sum));
            }
        }
    }
}

fn roll_d00(die: Die) -> Roll {
    Roll::clamped(die(100) as i32 - 1)
}
