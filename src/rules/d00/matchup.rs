//! One weapon against one target, worked out once for a whole fight.

use super::damage::DamageInputs;
use super::{Damage, SizeEffect};
use crate::rules::unit::{Combatant, Weapon, WeaponKind};
use crate::rules::{ActiveRules, Blocked, Known, Reach};

/// What stays the same from one attack to the next. Actions and conditions are added to the scores
/// as each attack is made.
#[derive(Clone, Debug, PartialEq)]
pub struct Matchup {
    /// The attacker's score, with what size adds.
    pub attack_score: i128,
    /// The ability that the target resists with, and what size adds. `None` where nothing resists it.
    pub resist_score: Option<i128>,
    /// What size adds to the attack score.
    pub size_modifier: i128,
    pub is_area: bool,
    pub needs_no_roll: bool,
    /// Otherwise it only gives a condition, and `damage` counts for nothing.
    pub deals_damage: bool,
    /// Its hits are critical, and `damage` ignores armor.
    pub finds_weak_spot: bool,
    pub damage: Damage,
    /// The damage where one roll serves several targets, if the dice are then different.
    shared_damage: Option<Damage>,
}

impl Matchup {
    /// Blocked in a game with no d00, for anyone who is off the size scales, and for what is no attack.
    pub fn new(
        attacker: Combatant,
        weapon: &Weapon,
        target: Combatant,
        active_rules: &ActiveRules,
    ) -> Known<Self> {
        Self::work_out(attacker, weapon, target, false, active_rules)
    }

    /// The same for a climber against its host.
    pub fn of_climber(
        attacker: Combatant,
        weapon: &Weapon,
        target: Combatant,
        active_rules: &ActiveRules,
    ) -> Known<Self> {
        let finds_weak_spot = weapon.reach == Reach::Melee && weapon.kind == WeaponKind::Damage;
        Self::work_out(attacker, weapon, target, finds_weak_spot, active_rules)
    }

    fn work_out(
        attacker: Combatant,
        weapon: &Weapon,
        target: Combatant,
        finds_weak_spot: bool,
        active_rules: &ActiveRules,
    ) -> Known<Self> {
        if !weapon.kind.is_attack() {
            return Err(Blocked::Inapplicable);
        }
        let is_area = attacker.unit.covers_area(weapon);
        let inputs = DamageInputs {
            strength: attacker.unit.strength_behind(weapon).unwrap_or_default(),
            is_melee: weapon.reach == Reach::Melee,
            is_hero: attacker.unit.hero,
            is_area,
            armor: target.unit.armor,
            is_swarm: target.unit.swarm,
            ignores_armor: weapon.ignores_armor,
            finds_weak_spot,
        };
        let size_effect = |shares_roll: bool| -> Known<SizeEffect> {
            let rules = active_rules.rules.implementation();
            rules.size_effect(attacker, weapon, target, shares_roll, active_rules)
        };

        let size = size_effect(false)?;
        let mut shared_damage = None;
        if is_area {
            let shared = size_effect(true)?;
            if shared != size {
                shared_damage = Some(Damage::new(&inputs, &shared, active_rules)?);
            }
        }
        let size_modifier = size.attack_modifier(is_area)?.by;
        let resists_with = weapon.resisted_with.ability().map(|ability| ability.of(target.unit));
        Ok(Self {
            attack_score: i128::from(attacker.unit.score_with(weapon)) + size_modifier,
            resist_score: resists_with.map(|score| i128::from(score) + size.defense_modifier),
            size_modifier,
            is_area,
            needs_no_roll: weapon.needs_no_roll,
            deals_damage: weapon.kind == WeaponKind::Damage,
            finds_weak_spot,
            damage: Damage::new(&inputs, &size, active_rules)?,
            shared_damage,
        })
    }

    /// The damage to this target, in an attack that has `target_count` targets in all.
    pub fn damage_among(&self, target_count: usize) -> &Damage {
        match &self.shared_damage {
            Some(shared) if target_count > 1 => shared,
            _ => &self.damage,
        }
    }
}
