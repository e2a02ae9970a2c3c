//! Playing a fight many times, a slice at a time.

use serde::{Deserialize, Serialize};

use super::play::{Player, Step, standing};
use super::random::Random;
use super::{Aims, Tally};
use crate::fight::{FightState, Side};
use crate::notation::Points;
use crate::rules::{Game, RuleSet};

/// The work in one slice: a few milliseconds.
const SLICE: usize = 150_000;
/// However much work they are.
const FEWEST_FIGHTS: u32 = 25;

/// How many fights to play. Fewer are played once the work, in dice rolled and weapons weighed,
/// runs out. No clock is read, so the same question always gives the same figures.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Effort {
    pub fights: u32,
    pub work: usize,
}

impl Effort {
    pub const FULL: Self = Self { fights: 10_000, work: 40_000_000 };
    /// For one point of a curve.
    pub const ROUGH: Self = Self { fights: 1_000, work: 1_500_000 };
}

/// Why a fight cannot be played out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum NoForecast {
    NoDice,
    NoOne(Side),
    AllDown(Side),
    /// The name of a unit that has no size under the rule set.
    OffScale(String),
    /// Some of the units are in the library, which has yet to arrive.
    MissingUnits,
    TooManyFighters,
}

pub struct Simulation<'a> {
    pub(super) start: &'a FightState,
    pub(super) player: Player<'a>,
    dice: Random,
    effort: Effort,
    tally: Tally,
    /// For each foe's weapons, the wounds dealt, as shares of what their targets began with.
    pub(super) wounds: Vec<Vec<f64>>,
}

impl<'a> Simulation<'a> {
    pub fn new(start: &'a FightState, aims: Aims, effort: Effort) -> Result<Self, NoForecast> {
        check(start)?;
        let seed = seed_of(start);
        let falls = standing(start, Side::Party).into_iter().map(|member| (member, 0)).collect();
        let fighters = 0..start.entrants().len();
        Ok(Self {
            start,
            player: Player::new(start, aims, !seed),
            dice: Random::new(seed),
            effort,
            tally: Tally { falls, ..Tally::default() },
            wounds: fighters.map(|fighter| vec![0.0; start.weapons(fighter).len()]).collect(),
        })
    }

    pub fn tally(&self) -> &Tally {
        &self.tally
    }

    pub fn is_done(&self) -> bool {
        let is_out_of_work = self.player.work >= self.effort.work;
        self.tally.fights >= self.effort.fights
            || (is_out_of_work && self.tally.fights >= FEWEST_FIGHTS)
    }

    /// Plays a slice of the fights.
    pub fn advance(&mut self) {
        let slice_end = self.player.work + SLICE;
        while !self.is_done() && self.player.work < slice_end {
            self.play_one();
        }
    }

    pub fn finish(mut self) -> Tally {
        while !self.is_done() {
            self.play_one();
        }
        self.tally
    }

    fn play_one(&mut self) {
        let mut count_wounds = |_: &FightState, step: Step| {
            let Step::Attack { attack, results } = step else { return };
            for hit in results {
                if hit.dealt > Points::ZERO
                    && self.start.entrants()[hit.attacker].side == Side::Foes
                {
                    let whole = self.start.left(hit.target);
                    let share = hit.dealt.min(whole).approximate() / whole.approximate();
                    let (owner, weapon) = self.start.owner_of(hit.attacker, attack.weapon);
                    self.wounds[owner][weapon] += share;
                }
            }
        };
        let (end, ending) = self.player.play(&mut |sides| self.dice.die(sides), &mut count_wounds);

        let tally = &mut self.tally;
        tally.fights += 1;
        tally.rounds += ending.rounds.unsigned_abs();
        tally.wins += u32::from(ending.winner == Some(Side::Party));
        tally.undecided += u32::from(ending.winner.is_none());
        let mut has_anyone_fallen = false;
        for (member, falls) in &mut tally.falls {
            if !end.is_standing(*member) {
                *falls += 1;
                has_anyone_fallen = true;
            }
        }
        tally.with_a_fall += u32::from(has_anyone_fallen);
    }
}

fn check(fight: &FightState) -> Result<(), NoForecast> {
    match fight.game() {
        Game::D00Lite => {}
        Game::Covenant => return Err(NoForecast::NoDice),
    }
    let needs_scale = match fight.active_rules().rules {
        RuleSet::Scale => true,
        RuleSet::Multiplier => false,
        RuleSet::Covenant => false,
    };
    for side in [Side::Party, Side::Foes] {
        if fight.entrants().iter().all(|entrant| entrant.side != side) {
            return Err(NoForecast::NoOne(side));
        }
        let fighters = standing(fight, side);
        if fighters.is_empty() {
            return Err(NoForecast::AllDown(side));
        }
        for fighter in fighters {
            let combatant = fight.entrants()[fighter].combatant();
            if needs_scale && combatant.sizes().scale().is_err() {
                return Err(NoForecast::OffScale(combatant.unit.title()));
            }
        }
    }
    Ok(())
}

/// From the BP that each fighter has left. Names and ids have no part, so a fight that is renamed
/// or shared keeps its figures.
fn seed_of(fight: &FightState) -> u64 {
    let mut seed = 0u64;
    for fighter in 0..fight.entrants().len() {
        seed = seed.wrapping_mul(31).wrapping_add(fight.left(fighter).thousandths as u64);
    }
    seed
}
