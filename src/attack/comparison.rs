//! One unit's best attack on another.

use crate::campaign::{Combatant, Unit, WrittenFor};
use crate::odds::Expected;
use crate::rules::{ActiveRules, AttackInputs, SizeLine, Sizes, Value};

/// The attack with the weapon that drops the target soonest.
#[derive(Clone, Debug, PartialEq)]
pub struct BestAttack {
    /// A place in the attacker's list of weapons.
    pub weapon: usize,
    pub weapon_name: String,
    /// A chance, or what a bid costs.
    pub to_hit: Value,
    pub damage: Value,
    /// Attacks to drop the target or, where there are no dice, hits. `None` is never.
    pub expected: Option<Expected>,
    /// What size alone does.
    pub by_size: Vec<SizeLine>,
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
pub fn best_attack(
    attacker: Combatant,
    defender: Combatant,
    active_rules: &ActiveRules,
) -> Option<BestAttack> {
    let weapons = active_rules.rules.game().weapons(attacker.unit).into_iter().enumerate();
    let usable = weapons.filter(|(_, weapon)| attacker.uses_left(weapon) != Some(0));
    let attacks = usable.filter_map(|(place, weapon)| {
        let outcome =
            attack_between(attacker, place, defender, active_rules).resolve(active_rules).ok()?;
        let summary = outcome.summary();
        Some(BestAttack {
            weapon: place,
            weapon_name: weapon.name,
            to_hit: summary.to_hit.ok()?,
            damage: summary.damage.ok()?,
            expected: outcome.attacks_to_drop().ok()?,
            by_size: summary.by_size,
        })
    });
    attacks.reduce(|best, next| if next.attacks() < best.attacks() { next } else { best })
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
