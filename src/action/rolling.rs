//! The app's dice. They fill in only what is missing, so they mix with real dice at any step.

use super::{Action, Incomplete, Preview, PreviewDetails};
use crate::fight::{Die, FightState, FighterId};
use crate::notation::Dice;
use crate::rules::d00::Roll;

impl Action {
    /// Rolls each d00 that is missing, then the dice for whatever hit or heals.
    pub fn roll(&mut self, fight: &FightState, die: Die) {
        let Preview { rollers, result, .. } = self.preview(fight);
        if result == Err(Incomplete::NoD00) {
            for roller in rollers {
                self.rolls_mut(roller).d00.get_or_insert_with(|| roll_d00(die));
            }
        }
        // Preview again: the new d00s decide what else is rolled.
        let Preview { actors, details, result, .. } = self.preview(fight);
        if let (Err(Incomplete::NoDice), Some(dice)) = (result, self.healing_dice(fight)) {
            self.roll_dice(actors[0], &dice, die);
        }
        match details {
            PreviewDetails::Dice(dice) => self.roll_dice(actors[0], &dice, die),
            PreviewDetails::Attacks(attacks) => {
                for attack in attacks.iter().filter(|attack| attack.needs_damage()) {
                    if let Some(dice) = &attack.dice {
                        self.roll_dice(attack.attacker, dice, die);
                    }
                }
            }
            PreviewDetails::Nothing | PreviewDetails::Bids(_) | PreviewDetails::Checks(_) => {}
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
