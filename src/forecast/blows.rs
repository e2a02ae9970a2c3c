//! What the tactics need to know about each weapon against each target, worked out once.

use std::cell::{OnceCell, RefCell};

use crate::fight::FightState;
use crate::notation::{Dice, Points};
use crate::odds::Totals;
use crate::rules::d00::{Damage, HitMultiplier, Matchup};

/// One weapon against one target.
#[derive(Clone, Copy)]
pub(super) struct Blow<'a> {
    /// Its place in its owner's list.
    pub weapon: usize,
    pub matchup: &'a Matchup,
    /// Of an ordinary hit.
    pub mean: f64,
    pub has_uses: bool,
}

pub(super) struct Blows<'a> {
    fight: &'a FightState,
    profiles: usize,
    /// For each pair of profiles, and again for a climber, filled when first asked for.
    table: Vec<OnceCell<Vec<Blow<'a>>>>,
    totals: RefCell<Vec<(Dice, Option<Totals>)>>,
}

impl<'a> Blows<'a> {
    pub fn new(fight: &'a FightState) -> Self {
        let profiles = (0..fight.entrants().len()).map(|fighter| fight.profile_of(fighter) + 1);
        let profiles = profiles.max().unwrap_or(0);
        let table = vec![OnceCell::new(); 2 * profiles * profiles];
        Self { fight, profiles, table, totals: RefCell::default() }
    }

    /// The weapons that the attacker can use on the target as `now` stands, and whose highest ordinary
    /// hit harms it, in order. Each comes with its place among the attacker's.
    #[inline]
    pub fn harmful(
        &self,
        now: &FightState,
        attacker: usize,
        target: usize,
    ) -> impl Iterator<Item = (usize, &Blow<'a>)> {
        let owner = now.owner_against(attacker, target);
        let is_climbing = now.is_climbing(owner, target);
        let pair = self.fight.profile_of(owner) * self.profiles + self.fight.profile_of(target);
        let known = &self.table[2 * pair + usize::from(is_climbing)];
        let blows = known.get_or_init(|| self.work_out(owner, target, is_climbing));
        // A vessel's weapons follow its crew's own.
        let first = if owner == attacker { 0 } else { now.weapons(attacker).len() };
        let placed = blows.iter().map(move |blow| (first + blow.weapon, blow));
        placed.filter(move |(weapon, _)| now.out_of_reach(attacker, *weapon, target).is_none())
    }

    fn work_out(&self, owner: usize, target: usize, is_climbing: bool) -> Vec<Blow<'a>> {
        let matchups = self.fight.own_matchups(owner, target, is_climbing);
        let mut blows = Vec::new();
        for (weapon, summary) in self.fight.weapons(owner).iter().enumerate() {
            let Some(Some(matchup)) = matchups.get(weapon) else { continue };
            if !matchup.deals_damage {
                continue;
            }
            let damage = &matchup.damage;
            // At a weak spot, the ordinary hit is a critical.
            let (most, times) =
                if matchup.finds_weak_spot { (damage.best, 2.0) } else { (damage.max, 1.0) };
            if most > Points::ZERO {
                let mean = times * self.mean(damage);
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
