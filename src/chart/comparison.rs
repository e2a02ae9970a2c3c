//! Two members of the line-up, side by side.

use super::Member;
use crate::attack::comparison::attack_between;
use crate::rules::{ActiveRules, Role, SizeLine};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Comparison {
    /// The first of a pair is the attacker. Of two alike, it counts as the longer.
    pub longer: Role,
    /// The longer one's length over the other's.
    pub length_ratio: f64,
    /// The same for their weights. It is an estimate, and may be under 1.
    pub weight_ratio: f64,
}

impl Comparison {
    pub fn of(first: &Member, second: &Member) -> Self {
        let is_first = first.pose.meters >= second.pose.meters;
        let longer = if is_first { Role::Attacker } else { Role::Defender };
        let (large, small) = longer.pick((first, second), (second, first));
        Self {
            longer,
            length_ratio: large.pose.meters / small.pose.meters,
            weight_ratio: large.kilograms() / small.kilograms(),
        }
    }
}

/// What size does to one member's attacks on another.
#[derive(Clone, Debug, PartialEq)]
pub struct AttackBySize {
    /// The place in the attacker's list of the weapon that shows it.
    pub weapon: usize,
    /// That weapon's name, if it has a magnitude of its own, which then shows in the lines too.
    pub weapon_with_magnitude: Option<String>,
    pub lines: Vec<SizeLine>,
}

impl AttackBySize {
    /// `None` where one of them cannot fight under these rules.
    pub fn of(attacker: &Member, defender: &Member, active_rules: &ActiveRules) -> Option<Self> {
        let weapons = active_rules.rules.game().weapons(&attacker.unit);
        let has_magnitude = |place: usize| {
            let weapon = attacker.unit.weapons.get(place);
            active_rules.rules.has_magnitudes()
                && weapon.is_some_and(|weapon| weapon.magnitude.is_some())
        };
        // A magnitude hides what size does to damage, and an area or a sure hit what it does to aim.
        let hides_aim = |place: usize| weapons[place].area || weapons[place].score.is_none();
        let damaging = (0..weapons.len()).filter(|place| weapons[*place].deals_damage());
        let weapon = damaging.min_by_key(|place| (has_magnitude(*place), hides_aim(*place)))?;
        let weapon_with_magnitude = has_magnitude(weapon).then(|| weapons[weapon].name.clone());
        let attack =
            attack_between(attacker.combatant(), weapon, defender.combatant(), active_rules);
        let lines = attack.resolve(active_rules).ok()?.summary().by_size;
        Some(Self { weapon, weapon_with_magnitude, lines })
    }
}
