//! Writes units into an attack link, so that the link alone gives the same numbers to anyone.

use super::Param::*;
use super::{Params, Role};
use crate::campaign::Combatant;
use crate::notation::Points;
use crate::rules::covenant::Stance;
use crate::rules::{Reach, RuleSet, Sizes};

pub fn fill_size(params: &mut Params, role: Role, sizes: &Sizes, rules: RuleSet) {
    let stated = sizes.stated(rules);
    params.set_some(
        role.of(ALength, DLength),
        sizes.length.or(stated.is_none().then(|| sizes.length())),
    );
    params.set_some(role.of(ASize, DSize), stated);
}

fn fill_side(params: &mut Params, role: Role, combatant: Combatant, rules: RuleSet) {
    params.set(
        role.of(AName, DName),
        &combatant.name().chars().take(crate::notation::LONGEST_NAME).collect::<String>(),
    );
    params.set(role.of(AFigure, DFigure), &combatant.unit.figure());
    fill_size(params, role, &combatant.sizes(), rules);
    match combatant.fighter {
        Some(fighter) if rules == RuleSet::Covenant && fighter.stance != Stance::Standing => {
            params.set(role.of(AStance, DStance), &fighter.stance);
        }
        Some(fighter) if rules != RuleSet::Covenant && fighter.actions.get() > 0 => {
            params.set(role.of(AAction, DAction), &(fighter.actions.get() + 1));
        }
        _ => {}
    }
}

/// `weapon` is a place in the unit's list for this rule set. Past the end, it is the first.
pub fn fill_attacker(params: &mut Params, attacker: Combatant, weapon: usize, rules: RuleSet) {
    fill_side(params, Role::Attacker, attacker, rules);
    let unit = attacker.unit;
    let mut fill_weapon = |name: &str, reach: Reach, damage: &dyn std::fmt::Display| {
        params.set(Weapon, &name);
        params.set_some(Kind, (reach == Reach::Ranged).then_some(reach));
        params.set(Damage, damage);
    };
    if rules == RuleSet::Covenant {
        let weapons = unit.covenant_weapons();
        let weapon = weapons.get(weapon).unwrap_or(&weapons[0]);
        return fill_weapon(&weapon.name, weapon.reach, &weapon.damage);
    }
    let weapons = unit.weapons();
    let weapon = weapons.get(weapon).unwrap_or(&weapons[0]);
    fill_weapon(&weapon.name, weapon.reach, &weapon.dice);
    params.set_some(Area, weapon.area.then_some(1));
    params.set(Score, &unit.attack_score());
    if unit.score.is_none() {
        let skill = unit.skill();
        params.set(ADex, &skill.dex);
        params.set(ALevel, &skill.level);
        params.set_some(AFocus, Some(skill.focus).filter(|focus| *focus != Default::default()));
    }
    params.set_some(AStrength, unit.strength.filter(|_| !weapon.str_included));
    params.set_some(AHero, unit.hero.then_some(1));
    if rules == RuleSet::Multiplier {
        params.set_some(Sized, (!unit.is_sized(weapon)).then_some(0));
    } else {
        let (scale, strength) = (attacker.scale(), attacker.str_magnitude());
        let implied = if weapon.reach == Reach::Melee { strength } else { scale };
        params.set_some(AMagnitude, Some(strength).filter(|strength| *strength != scale));
        params
            .set_some(Magnitude, Some(attacker.magnitude_of(weapon)).filter(|own| *own != implied));
    }
}

/// A defender resists if it has a DEX of its own, and is still standing.
pub fn fill_defender(params: &mut Params, defender: Combatant, rules: RuleSet) {
    fill_side(params, Role::Defender, defender, rules);
    let (unit, left) = (defender.unit, defender.left(rules));
    let positive = |points: Points| Some(points).filter(|points| *points > Points::ZERO);
    params.set(DBp, &left);
    if rules == RuleSet::Covenant {
        params.set_some(DArmor, Some(unit.covenant_armor).filter(|armor| armor.get() > 0));
        params.set_some(DCover, defender.fighter.and_then(|fighter| positive(fighter.cover)));
        return;
    }
    params.set_some(DArmor, positive(unit.armor));
    params.set_some(DDex, positive(left).and(unit.dex));
    let magnitude = Some(defender.bp_magnitude()).filter(|bp| *bp != defender.scale());
    params.set_some(DMagnitude, magnitude.filter(|_| rules == RuleSet::Scale));
}
