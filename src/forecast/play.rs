//! Playing one fight to its end.

use super::tactics::{Aims, MOST_ATTACKS, Tactics};
use crate::fight::{AttackDice, AttackMove, AttackOnTarget, FightState, Side};
use crate::rules::d00::{Damage, Roll};

/// After this many, a fight is undecided.
const MOST_ROUNDS: i32 = 20;

/// What has just been done to a fight.
#[derive(Clone, Copy)]
pub enum Step<'a> {
    Attack { attack: &'a AttackMove<'a>, results: &'a [AttackOnTarget] },
    NextTurn,
}

pub struct Ending {
    /// `None` where it is undecided.
    pub winner: Option<Side>,
    /// Counted from the round that it was taken up in.
    pub rounds: i32,
}

/// Plays both sides of a fight. Anyone on neither side takes no part.
pub struct Player<'a> {
    start: &'a FightState,
    pub(super) tactics: Tactics<'a>,
    /// Dice rolled and weapons weighed, so that work can be limited without a clock.
    pub(super) work: usize,
    party: Vec<usize>,
    foes: Vec<usize>,
    // Kept between attacks, so that playing allocates nothing.
    enemies: Vec<usize>,
    targets: Vec<usize>,
    results: Vec<AttackOnTarget>,
}

/// Those of a side that stand, in the order that they joined.
pub(super) fn standing(fight: &FightState, side: Side) -> Vec<usize> {
    let is_one = |fighter: &usize| fight.entrants()[*fighter].side == side;
    (0..fight.entrants().len()).filter(is_one).filter(|one| fight.is_standing(*one)).collect()
}

impl<'a> Player<'a> {
    /// `seed` is for the picks of targets.
    pub fn new(start: &'a FightState, aims: Aims, seed: u64) -> Self {
        Self {
            start,
            tactics: Tactics::new(start, aims, seed),
            work: 0,
            party: standing(start, Side::Party),
            foes: standing(start, Side::Foes),
            enemies: Vec::new(),
            targets: Vec::new(),
            results: Vec::new(),
        }
    }

    /// Gives the fight as it ends. `die(n)` gives 1 to `n`, and `watch` is told of each step.
    pub fn play(
        &mut self,
        die: &mut impl FnMut(u32) -> u32,
        watch: &mut impl FnMut(&FightState, Step),
    ) -> (FightState, Ending) {
        let mut fight = self.start.clone();
        if fight.order().len() < fight.groups().len() {
            fight.roll_in_new_groups(&mut |sides| die(sides as u32).into());
        }
        let first_round = fight.round();
        loop {
            let rounds = fight.round() - first_round + 1;
            if rounds > MOST_ROUNDS {
                return (fight, Ending { winner: None, rounds: MOST_ROUNDS });
            }
            if let Some(group) = fight.turn()
                && let Some(winner) = self.take_turn(&mut fight, group, die, watch)
            {
                return (fight, Ending { winner: Some(winner), rounds });
            }
            fight.next_turn(&mut |sides| die(sides as u32).into());
            self.work += fight.groups().len();
            watch(&fight, Step::NextTurn);
        }
    }

    /// Gives the group's side if it has won.
    fn take_turn(
        &mut self,
        fight: &mut FightState,
        group: usize,
        die: &mut impl FnMut(u32) -> u32,
        watch: &mut impl FnMut(&FightState, Step),
    ) -> Option<Side> {
        let group = &self.start.groups()[group];
        match group.side {
            Side::Party => self.enemies.clone_from(&self.foes),
            Side::Foes => self.enemies.clone_from(&self.party),
            Side::Others => return None,
        }
        self.enemies.retain(|enemy| fight.is_standing(*enemy));
        for &attacker in &group.members {
            if !fight.can_act(attacker) {
                continue;
            }
            for attacks_made in 0..MOST_ATTACKS {
                self.work += self.enemies.len() * fight.weapons(attacker).len();
                let choice = self.tactics.choose(fight, attacker, group.side, &self.enemies);
                let Some(choice) = choice else { break };
                if attacks_made > 0 && !choice.is_worth_another_attack() {
                    break;
                }
                self.tactics.cover(fight, attacker, &choice, &self.enemies, &mut self.targets);
                self.attack(fight, attacker, choice.weapon, die, watch);
                if self.targets.iter().any(|target| !fight.is_standing(*target)) {
                    self.enemies.retain(|enemy| fight.is_standing(*enemy));
                }
                if self.enemies.is_empty() {
                    return Some(group.side);
                }
            }
        }
        None
    }

    fn attack(
        &mut self,
        fight: &mut FightState,
        attacker: usize,
        weapon: usize,
        die: &mut impl FnMut(u32) -> u32,
        watch: &mut impl FnMut(&FightState, Step),
    ) {
        let targets = &self.targets;
        let attack = AttackMove { attackers: &[attacker], weapon, targets, ..Default::default() };
        let counted_die = |sides| {
            self.work += 1;
            die(sides)
        };
        let mut dice =
            SimulatedDice { die: counted_die, tactics: &self.tactics, weapon, total: None };
        fight.apply(&attack, &mut dice, &mut self.results);
        watch(fight, Step::Attack { attack: &attack, results: &self.results });
    }
}

/// The dice of one attack by one attacker.
struct SimulatedDice<'a, 'fight, D> {
    die: D,
    tactics: &'a Tactics<'fight>,
    weapon: usize,
    total: Option<i128>,
}

impl<D: FnMut(u32) -> u32> SimulatedDice<'_, '_, D> {
    fn roll(&mut self) -> Roll {
        Roll::clamped((self.die)(100) as i32 - 1)
    }
}

impl<D: FnMut(u32) -> u32> AttackDice for SimulatedDice<'_, '_, D> {
    fn d00(&mut self, _attacker: usize) -> Option<Roll> {
        Some(self.roll())
    }

    fn resistance(&mut self, fight: &FightState, hit: &AttackOnTarget) -> Option<Roll> {
        if self.tactics.resists(fight, self.weapon, hit) { Some(self.roll()) } else { None }
    }

    fn damage_total(&mut self, _attacker: usize, damage: &Damage) -> Option<i128> {
        Some(*self.total.get_or_insert_with(|| damage.pool.roll(&mut self.die)))
    }
}
