//! The choices that fighters make: whom to attack, with what, how often, and when to resist. No
//! source gives tactics, so these are one ruling. `docs/forecast.md` states it.

use serde::{Deserialize, Serialize};

use super::blows::Blows;
use super::random::Random;
use crate::fight::{AttackOnTarget, FightState, Side};
use crate::notation::named;
use crate::rules::d00::Check;

pub(super) const MOST_ATTACKS: usize = 3;
/// The most enemies that an area covers.
const AREA: usize = 3;
const CHANCE_TO_ATTACK_AGAIN: f64 = 0.5;
const CHANCE_TO_RESIST: f64 = 0.25;
/// A fifth of the BP left, less a hair for the rounding in a mean.
const WORTH_RESISTING: f64 = 0.2 - 1e-12;

named! {
    /// How a side picks its targets in a forecast.
    pub enum Aim {
        /// The enemy that it can do most against.
        Focus = "focus" "Focus",
        /// Any enemy that it can harm, at random.
        Spread = "spread" "Spread",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Aims {
    pub party: Aim,
    pub foes: Aim,
}

impl Default for Aims {
    fn default() -> Self {
        Self { party: Aim::Focus, foes: Aim::Spread }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub target: usize,
    pub weapon: usize,
    is_area: bool,
    to_hit: Check,
    worth: f64,
}

impl Choice {
    pub fn is_worth_another_attack(&self) -> bool {
        self.to_hit.chance() >= CHANCE_TO_ATTACK_AGAIN
    }
}

pub(super) struct Tactics<'a> {
    pub blows: Blows<'a>,
    aims: Aims,
    /// Apart from the dice, so that a fight can be replayed from its dice and its choices.
    picks: Random,
    candidates: Vec<usize>,
}

impl<'a> Tactics<'a> {
    pub fn new(start: &'a FightState, aims: Aims, seed: u64) -> Self {
        Self { blows: Blows::new(start), aims, picks: Random::new(seed), candidates: Vec::new() }
    }

    /// `enemies` are those that stand, in the order that they joined. `None` if it can harm none.
    pub fn choose(
        &mut self,
        fight: &FightState,
        attacker: usize,
        side: Side,
        enemies: &[usize],
    ) -> Option<Choice> {
        let aim = if side == Side::Party { self.aims.party } else { self.aims.foes };
        match aim {
            Aim::Focus => self.best_attack(fight, attacker, enemies, enemies),
            Aim::Spread => {
                // Drawing until one can be harmed gives each of those the same chance.
                enemies.clone_into(&mut self.candidates);
                while let Some(target) = self.draw_candidate() {
                    let choice = self.best_attack(fight, attacker, &[target], enemies);
                    if choice.is_some() {
                        return choice;
                    }
                }
                None
            }
        }
    }

    pub fn can_harm(&self, fight: &FightState, attacker: usize, enemies: &[usize]) -> bool {
        self.best_attack(fight, attacker, enemies, enemies).is_some()
    }

    /// The attack with the most worth on any of `targets`. The first wins a tie.
    fn best_attack(
        &self,
        fight: &FightState,
        attacker: usize,
        targets: &[usize],
        enemies: &[usize],
    ) -> Option<Choice> {
        let mut best: Option<Choice> = None;
        for (place, &target) in targets.iter().enumerate() {
            // A copy of the one before could only tie with it.
            if place > 0 && fight.are_alike_as_targets(targets[place - 1], target) {
                continue;
            }
            let left = fight.left(target).approximate();
            for (weapon, blow) in self.blows.harmful(fight, attacker, target) {
                if blow.has_uses && fight.uses_left(attacker, weapon) == Some(0) {
                    continue;
                }
                let to_hit = fight.to_hit(blow.matchup, attacker, target, 0);
                let is_area = blow.matchup.is_area;
                let is_in_reach =
                    |enemy: &&usize| fight.out_of_reach(attacker, weapon, **enemy).is_none();
                let covered =
                    if is_area { enemies.iter().filter(is_in_reach).take(AREA).count() } else { 1 };
                let share = if blow.mean < left { blow.mean / left } else { 1.0 };
                let worth = to_hit.chance() * share * covered as f64;
                if best.is_none_or(|best| worth > best.worth) {
                    best = Some(Choice { target, weapon, is_area, to_hit, worth });
                }
            }
        }
        best
    }

    /// Fills `targets` with the chosen one and, for an area, others drawn at random.
    pub fn cover(
        &mut self,
        fight: &FightState,
        attacker: usize,
        choice: &Choice,
        enemies: &[usize],
        targets: &mut Vec<usize>,
    ) {
        targets.clear();
        targets.push(choice.target);
        if choice.is_area {
            enemies.clone_into(&mut self.candidates);
            self.candidates.retain(|enemy| {
                *enemy != choice.target
                    && fight.out_of_reach(attacker, choice.weapon, *enemy).is_none()
            });
            while targets.len() < AREA
                && let Some(other) = self.draw_candidate()
            {
                targets.push(other);
            }
        }
    }

    fn draw_candidate(&mut self) -> Option<usize> {
        if self.candidates.is_empty() {
            return None;
        }
        Some(self.candidates.swap_remove(self.picks.below(self.candidates.len())))
    }

    pub fn resists(&self, fight: &FightState, weapon: usize, hit: &AttackOnTarget) -> bool {
        if !hit.to_resist.is_some_and(|check| check.chance() >= CHANCE_TO_RESIST) {
            return false;
        }
        let worth_resisting = WORTH_RESISTING * fight.left(hit.target).approximate();
        let mut blows = self.blows.harmful(fight, hit.attacker, hit.target);
        blows.any(|(place, blow)| place == weapon && blow.mean >= worth_resisting)
    }
}
