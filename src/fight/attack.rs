//! Making a d00Lite attack: on one target, on an area, or as a volley.

use super::FightState;
use super::fighter::FighterState;
use crate::notation::Points;
use crate::rules::d00::{Check, Damage, HitMultiplier, Matchup, OddsQuery};
use crate::rules::d00::{Resisted, Roll, action_penalty};
use crate::rules::relation::ATTACK_ON_CLIMBER;

/// Who attacks whom, and with what.
#[derive(Clone, Copy, Debug, Default)]
pub struct AttackMove<'a> {
    /// More than one make a volley.
    pub attackers: &'a [usize],
    /// An index into the attackers' own weapons, followed by their vessel's.
    pub weapon: usize,
    /// An area covers them all. Otherwise they are dealt out among the attackers in turn.
    pub targets: &'a [usize],
    pub modifier: i32,
    /// The most that each hit deals.
    pub limit: Option<Points>,
}

impl<'a> AttackMove<'a> {
    /// The targets of the attacker at this place in `attackers`.
    pub fn targets_at(&self, place: usize, is_area: bool) -> &'a [usize] {
        if is_area || self.targets.len() <= 1 {
            return self.targets;
        }
        std::slice::from_ref(&self.targets[place % self.targets.len()])
    }
}

/// The dice for an attack. `None` is a roll that has not been made.
pub trait AttackDice {
    /// Asked once for each attacker.
    fn d00(&mut self, attacker: usize) -> Option<Roll>;

    /// Asked when a target that may resist has been hit. `None` if it does not try.
    fn resistance(&mut self, fight: &FightState, hit: &AttackOnTarget) -> Option<Roll>;

    /// The total of the damage dice. One attacker's targets all take the same total.
    fn damage_total(&mut self, attacker: usize, damage: &Damage) -> Option<i128>;
}

/// What one attacker's attack does to one target, as far as the dice have been rolled.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AttackOnTarget {
    pub attacker: usize,
    pub target: usize,
    pub to_hit: Check,
    /// `None` where the target may not resist.
    pub to_resist: Option<Check>,
    pub d00: Option<Roll>,
    pub resistance: Option<Roll>,
    pub resisted: Resisted,
    /// How much of it lands: none of a miss.
    pub multiplier: HitMultiplier,
    pub damage_total: Option<i128>,
    pub dealt: Points,
}

impl AttackOnTarget {
    /// Whether it hit, and was not resisted whole.
    pub fn lands(&self) -> bool {
        self.multiplier != HitMultiplier::NONE
    }

    /// Only such a hit grabs, or gives a condition.
    pub fn lands_unresisted(&self) -> bool {
        self.lands() && self.resisted == Resisted::No
    }
}

impl FightState {
    /// `None` in a game with no d00, where one of the two is off the size scales, and where the
    /// target is out of this weapon's reach.
    #[inline]
    pub fn matchup(&self, attacker: usize, weapon: usize, target: usize) -> Option<&Matchup> {
        if self.out_of_reach(attacker, weapon, target).is_some() {
            return None;
        }
        let (owner, place) = self.owner_of(attacker, weapon);
        self.own_matchups(owner, target, self.is_climbing(owner, target)).get(place)?.as_ref()
    }

    /// One for each of a fighter's own weapons, wherever the two may be.
    pub fn own_matchups(
        &self,
        owner: usize,
        target: usize,
        is_climbing_it: bool,
    ) -> &[Option<Matchup>] {
        self.setup.matchups(owner, target, is_climbing_it)
    }

    /// Whether any attack has the same chance to hit the two, and would leave them the same.
    #[inline]
    pub fn are_alike_as_targets(&self, one: usize, other: usize) -> bool {
        let [first, second] = [&self.fighters[one], &self.fighters[other]];
        let is_alone = |fighter: &FighterState| fighter.host.is_none() && fighter.carried == 0;
        first.left == second.left
            && self.profile_of(one) == self.profile_of(other)
            && first.effects == second.effects
            && is_alone(first)
            && is_alone(second)
    }

    /// What the attacker's next attack needs.
    #[inline]
    pub fn to_hit(
        &self,
        matchup: &Matchup,
        attacker: usize,
        target: usize,
        modifier: i32,
    ) -> Check {
        if matchup.needs_no_roll {
            return Check { is_always_critical: matchup.finds_weak_spot, ..Check::NO_ROLL };
        }
        let owner = self.owner_against(attacker, target);
        let mut score = if owner == attacker {
            matchup.attack_score
        } else {
            i128::from(self.setup.attack_score(attacker)) + matchup.size_modifier
        };
        if !matchup.deals_damage && self.are_friends(attacker, target) {
            score -= matchup.size_modifier;
        }
        let mut modifiers =
            self.own_modifiers(attacker) + self.fighters[target].effects.attacks_on + modifier;
        if self.is_climbing(target, owner) {
            modifiers += ATTACK_ON_CLIMBER;
        }
        let check = Check::new(score + i128::from(modifiers), self.setup.sure_bands);
        Check { is_always_critical: matchup.finds_weak_spot, ..check }
    }

    /// What the target needs to resist the next hit. `None` where it may not try.
    pub fn to_resist(&self, matchup: &Matchup, target: usize) -> Option<Check> {
        if !self.fighters[target].effects.lets_resist(self.left(target)) {
            return None;
        }
        let score = matchup.resist_score? + i128::from(self.own_modifiers(target));
        Some(Check::new(score, self.setup.sure_bands))
    }

    fn own_modifiers(&self, fighter: usize) -> i32 {
        action_penalty(self.actions_taken(fighter)) + self.fighters[fighter].effects.own_checks
    }

    /// The odds of the attacker's next attack, on a target that tries to resist.
    pub fn odds_query(&self, matchup: &Matchup, attacker: usize, target: usize) -> OddsQuery {
        OddsQuery::in_fight(
            &matchup.damage,
            self.to_hit(matchup, attacker, target, 0),
            self.to_resist(matchup, target),
            self.setup.resisting_negates,
            self.left(target),
        )
    }

    /// Makes an attack, and fills `results` with one entry for each attacker and target that can
    /// fight. A roll that is missing deals nothing, so a preview can show the attack so far.
    pub fn apply(
        &mut self,
        attack: &AttackMove,
        dice: &mut impl AttackDice,
        results: &mut Vec<AttackOnTarget>,
    ) {
        results.clear();
        for (place, &attacker) in attack.attackers.iter().enumerate() {
            // A crew shares its vessel's uses, so they can run out in the middle of a volley.
            if place > 0 && self.uses_left(attacker, attack.weapon) == Some(0) {
                continue;
            }
            let d00 = dice.d00(attacker);
            for &target in attack.targets_at(place, self.weapon(attacker, attack.weapon).area) {
                if let Some(result) = self.attack_target(attack, attacker, target, d00, dice) {
                    if result.resistance.is_some() {
                        self.count_action(target);
                    }
                    results.push(result);
                }
            }
            self.use_weapon(attacker, attack.weapon);
        }
        // A volley's hits arrive together, so whoever stood before it may resist any of them.
        for result in results {
            self.hurt(result.target, result.dealt);
        }
    }

    fn attack_target(
        &self,
        attack: &AttackMove,
        attacker: usize,
        target: usize,
        d00: Option<Roll>,
        dice: &mut impl AttackDice,
    ) -> Option<AttackOnTarget> {
        let matchup = self.matchup(attacker, attack.weapon, target)?;
        let mut result = AttackOnTarget {
            attacker,
            target,
            to_hit: self.to_hit(matchup, attacker, target, attack.modifier),
            to_resist: self.to_resist(matchup, target),
            d00,
            resistance: None,
            resisted: Resisted::No,
            multiplier: HitMultiplier::NONE,
            damage_total: None,
            dealt: Points::ZERO,
        };
        let Some((true, is_critical)) = result.to_hit.judge(d00) else { return Some(result) };

        if let Some(check) = result.to_resist
            && let Some(roll) = dice.resistance(self, &result)
        {
            result.resistance = Some(roll);
            result.resisted = check.resisted(roll);
        }
        result.multiplier =
            HitMultiplier::of(is_critical, result.resisted, self.setup.resisting_negates);
        if !result.lands() || !matchup.deals_damage {
            return Some(result);
        }

        let damage = matchup.damage_among(attack.targets.len());
        result.damage_total = dice.damage_total(attacker, damage);
        if let Some(total) = result.damage_total {
            let in_full = damage.dealt(total, result.multiplier);
            result.dealt = attack.limit.map_or(in_full, |limit| limit.min(in_full));
        }
        Some(result)
    }
}
