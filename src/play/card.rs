//! A unit's stats for a printed card, restated on the scale of the GM's choice.

use crate::campaign::{Combatant, Unit, Weapon};
use crate::notation::words::{amount, grouped, times};
use crate::notation::{Exact, Named, Points, System, named};
use crate::rules::d00::scale::{Scale, bumped, movement, restate};
use crate::rules::d00::str_bonus;
use crate::rules::tables::Table;
use crate::rules::{House, Reach, RuleSet};

named! {
    #[derive(Default)]
    pub enum Sheet {
        #[default]
        Screen = "screen" "GM screen",
        Cards = "cards" "Stat cards",
        Grid = "grid" "Fight grid",
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    pub size: String,
    pub stats: Vec<(String, String)>,
    pub attacks: Table,
}

impl Card {
    /// `scale` matters only under the size scales. Without one, it is the unit's own.
    pub fn new(
        unit: &Unit,
        rules: RuleSet,
        scale: Option<Scale>,
        house: &House,
        system: System,
    ) -> Self {
        let size = format!(
            "Size {} · {}",
            unit.sizes.label(rules),
            system.show(unit.sizes.length().meters())
        );
        let mut attacks = vec![["Attack", "Damage", "Kind"].map(String::from).to_vec()];
        if rules == RuleSet::Covenant {
            let weapons = unit.covenant_weapons();
            attacks.extend(weapons.iter().map(|each| {
                vec![each.name.clone(), each.damage.to_string(), each.reach.spelled().into()]
            }));
            let stats = vec![
                ("Discipline".into(), unit.discipline().to_string()),
                ("Armor".into(), unit.covenant_armor.to_string()),
            ];
            return Self { size, stats, attacks };
        }
        let saved = Combatant::saved(unit);
        let scale = (rules == RuleSet::Scale).then(|| scale.unwrap_or(saved.scale()));
        let factor = |from| scale.map_or(Exact::ONE, |to| restate(Exact::ONE, from, to));
        let on_card = |points: Points| amount(points.exact() * factor(saved.bp_magnitude()));
        let bonus = unit.strength.map_or(0, |strength| str_bonus(strength, unit.hero, house));
        let attack = |weapon: &Weapon| {
            let mut damage = restated(weapon, factor(saved.magnitude_of(weapon)));
            if bonus > 0 && weapon.reach == Reach::Melee && !weapon.str_included {
                damage += &format!(", STR +{}", amount(factor(saved.str_magnitude()) * bonus));
            }
            vec![
                weapon.name.clone(),
                damage,
                format!("{}{}", weapon.reach.spelled(), if weapon.area { ", area" } else { "" }),
            ]
        };
        attacks.extend(unit.weapons().iter().map(attack));
        let mut stats = vec![
            (
                scale.map_or("BP".into(), |scale| format!("{} BP", scale.name())),
                on_card(unit.body_points()),
            ),
            ("Armor".into(), on_card(unit.armor)),
            ("Score".into(), grouped(&unit.attack_score())),
            ("DEX".into(), unit.skill().dex.to_string()),
        ];
        stats.extend(unit.strength.map(|strength| ("STR".into(), strength.to_string())));
        stats.extend(
            scale.map(|_| ("MOV".into(), amount(movement(unit.size(), unit.mov, house).speed))),
        );
        Self { size, stats, attacks }
    }
}

/// The dice bumped, where they have such a form, or else followed by their factor.
fn restated(weapon: &Weapon, factor: Exact) -> String {
    let dice = &weapon.dice;
    match bumped(dice).filter(|_| factor == Exact::new(1, 10)) {
        Some(bumped) => bumped.to_string(),
        None if factor == Exact::ONE => dice.to_string(),
        None if dice.flat == 0 && dice.terms.len() == 1 => format!("{dice} {}", times(factor)),
        None => format!("({dice}) {}", times(factor)),
    }
}
