//! What the tactics need to know about each weapon against each target, worked out once.

use std::cell::{OnceCell, RefCell};

use crate::fight::FightState;
use crate::notation::{Dice, Points};
use crate::odds::Totals;
use crate::rules::d00::{Damage, HitMultiplier, Matchup};

/// One weapon against one target.
#[derive(Clone, Copy)]
pub(super) struct Blow<'a> {
    /// Its place in the attacker's list.
    pub weapon: usize,
    pub matchup: &'a Matchup,
    /// Of an ordinary hit.
    pub mean: f64,
    pub has_uses: bool,
}

pub(super) struct Blows<'a> {
    fight: &'a FightState,
    profiles: usize,
    /// For each pair of profiles, filled when first asked for.
    table: Vec<OnceCell<Vec<Blow<'a>>>>,
    totals: RefCell<Vec<(Dice, Option<Totals>)>>,
}

impl<'a> Blows<'a> {
    pub fn new(fight: &'a FightState) -> Self {
        let profiles = (0..fight.entrants().len()).map(|fighter| fight.profile_of(fighter) + 1);
        let profiles = profiles.max().unwrap_or(0);
        let table = vec![OnceCell::new(); profiles * profiles];
        Self { fight, profiles, table, totals: RefCell::default() }
    }

    /// The attacker's weapons whose highest ordinary hit harms the target, in order.
    #[inline]
    pub fn harmful(&self, attacker: usize, target: usize) -> &[Blow<'a>] {
        let pair = self.fight.profile_of(attacker) * self.profiles + self.fight.profile_of(target);
        self.table[pair].get_or_init(|| self.work_out(attacker, target))
    }

    fn work_out(&self, attacker: usize, target: usize) -> Vec<Blow<'a>> {
        let mut blows = Vec::new();
        for (weapon, summary) in self.fight.weapons(attacker).iter().enumerate() {
            if let Some(matchup) = self.fight.matchup(attacker, weapon, target)
                && matchup.damage.max > Points::ZERO
            {
                let mean = self.mean(&matchup.damage);
                blows.push(Blow { weapon, matchup, mean, has_uses: summary.uses.is_some() });
            }
        }
        blows
    }

    fn mean(&self, damage: &Damage) -> f64 {
        let pool = &damage.pool;
        let mut known = self.totals.borrow_mut();
        let place = known.iter().position(|(dice, _)| dice == pool).unwrap_or(known.len());
        if place == known.len() {
            known.push((pool.clone(), Totals::of(pool.clone()).finish()));
        }
        match &known[place].1 {
            Some(totals) => damage.mean(totals),
            // Dice with too many totals to list are judged by their middle one.
            None => damage.dealt((pool.min() + pool.max()) / 2, HitMultiplier::PLAIN).approximate(),
        }
    }
}
