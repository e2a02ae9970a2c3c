//! One unit's best attack on another.

use crate::campaign::{Combatant, Unit, WrittenFor};
use crate::fight::FightState;
use crate::odds::Expected;
use crate::rules::d00::HitMultiplier;
use crate::rules::d00::scale::ShownScale;
use crate::rules::{ActiveRules, AttackInputs, Game, Role, Sizes, Value};

/// The attack with the weapon that drops the target soonest.
#[derive(Clone, Debug, PartialEq)]
pub struct BestAttack {
    /// A place in the attacker's list of weapons.
    pub weapon: usize,
    pub weapon_name: String,
    /// A chance, or what a bid costs.
    pub to_hit: Value,
    pub damage: Value,
    /// How that damage is shown.
    pub scale: ShownScale,
    /// Attacks to drop the target or, where there are no dice, hits. `None` is never.
    pub expected: Option<Expected>,
}

impl BestAttack {
    fn attacks(&self) -> f64 {
        self.expected.map_or(f64::INFINITY, |expected| expected.attacks)
    }

    pub fn is_deadly(&self) -> bool {
        self.attacks() <= 3.0
    }
}

pub fn attack_between(
    attacker: Combatant,
    weapon: usize,
    defender: Combatant,
    active_rules: &ActiveRules,
) -> AttackInputs {
    let mut attack = AttackInputs::new(active_rules.rules);
    attack.set_attacker(attacker, weapon, &active_rules.house);
    attack.set_defender(defender, &active_rules.house);
    attack
}

/// `None` where one of them cannot fight under these rules, or every weapon has run out.
pub fn best_attack(fight: &FightState, attacker: usize, target: usize) -> Option<BestAttack> {
    let mut best: Option<BestAttack> = None;
    for weapon in 0..fight.weapon_count(attacker) {
        let is_spent = fight.uses_left(attacker, weapon) == Some(0);
        let deals_damage = fight.weapon(attacker, weapon).deals_damage();
        if is_spent || !deals_damage || fight.out_of_reach(attacker, weapon, target).is_some() {
            continue;
        }
        let attack = match fight.game() {
            Game::D00Lite => d00_attack(fight, attacker, weapon, target)?,
            Game::Covenant => covenant_attack(fight, attacker, weapon, target)?,
        };
        if best.as_ref().is_none_or(|best| attack.attacks() < best.attacks()) {
            best = Some(attack);
        }
    }
    best
}

fn d00_attack(
    fight: &FightState,
    attacker: usize,
    weapon: usize,
    target: usize,
) -> Option<BestAttack> {
    let matchup = fight.matchup(attacker, weapon, target)?;
    let damage = &matchup.damage;
    let multiplier =
        if matchup.finds_weak_spot { HitMultiplier::CRITICAL } else { HitMultiplier::PLAIN };
    let [least, most] =
        [damage.pool.min(), damage.pool.max()].map(|total| damage.dealt(total, multiplier));
    Some(BestAttack {
        weapon,
        weapon_name: fight.weapon(attacker, weapon).name.clone(),
        to_hit: Value::Chance(fight.to_hit(matchup, attacker, target, 0).chance()),
        damage: Value::Range(least, most),
        scale: fight.health(target).scale,
        expected: fight.odds_query(matchup, attacker, target).attacks_to_drop(),
    })
}

fn covenant_attack(
    fight: &FightState,
    attacker: usize,
    weapon: usize,
    target: usize,
) -> Option<BestAttack> {
    let weapon_name = fight.weapon(attacker, weapon).name.clone();
    let inputs = fight.attack_inputs(attacker, weapon, target);
    let outcome = inputs.resolve(fight.active_rules()).ok()?;
    let outcome = outcome.covenant()?;
    Some(BestAttack {
        weapon,
        weapon_name,
        to_hit: Value::Rate(outcome.bid(Role::Attacker).ok()?.rate),
        damage: Value::Number(outcome.dealt().ok()?),
        scale: ShownScale::default(),
        expected: outcome.hits_to_drop().ok()?,
    })
}

/// What a hit with one of a unit's weapons deals in play to an unarmored target of some size.
pub fn damage_dealt(
    unit: &Unit,
    weapon: usize,
    target: Sizes,
    active_rules: &ActiveRules,
) -> Option<Value> {
    let target = Unit { sizes: target, written_for: Some(WrittenFor::Own), ..Unit::default() };
    let attack =
        attack_between(Combatant::saved(unit), weapon, Combatant::saved(&target), active_rules);
    attack.resolve(active_rules).ok()?.summary().damage.ok()
}
