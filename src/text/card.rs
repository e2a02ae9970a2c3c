//! A unit's stats for a printed card, restated on the scale of the GM's choice.

use super::tables::Table;
use super::{Label, size_label};
use crate::notation::words::{amount, grouped, rounded, times};
use crate::notation::{Dice, Exact, Named, Points, System};
use crate::rules::covenant::Cover;
use crate::rules::d00::scale::{Scale, bumped, restate};
use crate::rules::d00::{Ability, initiative_dice, str_bonus};
use crate::rules::house::row;
use crate::rules::unit::{Combatant, Unit, Weapon};
use crate::rules::{ActiveRules, Game, Reach, Switch, WeaponSummary};

#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    pub size: String,
    /// Each a label and a value.
    pub stats: Vec<(String, String)>,
    pub attacks: Table,
}

impl Card {
    /// `scale` matters only where the rule set has magnitudes. Without one, it is the unit's own.
    pub fn new(
        unit: &Unit,
        active_rules: &ActiveRules,
        scale: Option<Scale>,
        system: System,
    ) -> Self {
        let (game, length) = (active_rules.rules.game(), system.show(unit.sizes.length().meters()));
        let saved = Combatant::saved(unit);
        let scale = active_rules.rules.has_magnitudes().then(|| scale.unwrap_or(saved.scale()));
        let d00 = Restated { saved, active_rules, scale };
        let (stats, damages) = match game {
            Game::D00Lite => {
                (d00.stats(), unit.weapons().iter().map(|it| d00.damage(it)).collect())
            }
            Game::Covenant => (covenant_stats(unit), Vec::new()),
        };
        let attack = |(place, weapon): (usize, WeaponSummary)| {
            let damage = damages.get(place).cloned().unwrap_or_else(|| weapon.damage.to_string());
            vec![weapon.name.clone(), damage, traits(&weapon)]
        };
        let mut attacks = vec![["Attack", "Damage", "Kind"].map(String::from).to_vec()];
        attacks.extend(game.weapons(unit).into_iter().enumerate().map(attack));
        Self {
            size: format!("Size {} · {length}", size_label(&unit.sizes, active_rules.rules)),
            stats,
            attacks,
        }
    }
}

fn traits(weapon: &WeaponSummary) -> String {
    let traits = [
        Some(weapon.reach.label().into()),
        weapon.score.map(|score| format!("score {}", grouped(&score))),
        weapon.area.then(|| "area".into()),
        weapon.uses.map(|uses| format!("uses {uses}")),
    ];
    traits.into_iter().flatten().collect::<Vec<String>>().join(", ")
}

fn covenant_stats(unit: &Unit) -> Vec<(String, String)> {
    let mut stats = vec![
        ("Discipline".into(), unit.discipline().to_string()),
        ("Armor".into(), unit.covenant_armor.to_string()),
    ];
    stats.extend(
        (unit.shield != Cover::NONE).then(|| ("Shield".into(), format!("{}%", unit.shield))),
    );
    stats
}

struct Restated<'a> {
    saved: Combatant<'a>,
    active_rules: &'a ActiveRules,
    scale: Option<Scale>,
}

impl Restated<'_> {
    fn factor(&self, from: Scale) -> Exact {
        self.scale.map_or(Exact::ONE, |to| restate(Exact::ONE, from, to))
    }

    fn on_scale(&self, stat: &str) -> String {
        self.scale.map_or(stat.into(), |scale| format!("{} {stat}", scale.name()))
    }

    fn stats(&self) -> Vec<(String, String)> {
        let unit = self.saved.unit;
        let points =
            |points: Points| amount(points.exact() * self.factor(self.saved.bp_magnitude()));
        let strength = self.factor(self.saved.str_magnitude()) * i128::from(Ability::Str.of(unit));
        let mut stats = vec![
            (self.on_scale("BP"), points(unit.body_points())),
            ("Armor".into(), points(unit.armor)),
            (self.on_scale("STR"), amount(strength)),
        ];
        let others = Ability::ALL.iter().filter(|ability| **ability != Ability::Str);
        stats.extend(others.map(|it| (it.label().into(), it.of(unit).to_string())));
        stats.push(("INIT".into(), initiative_dice(unit).to_string()));
        if let Some(movement) = self.scale.and(self.saved.movement(self.active_rules).ok()) {
            stats.push(("MOV".into(), amount(movement.speed)));
            let drive = row(&self.active_rules.house.drives, &unit.drive);
            stats.extend(drive.map(|drive| {
                (format!("Top speed, {}", drive.name), rounded(movement.driven(drive.value), 4))
            }));
        }
        stats
    }

    fn damage(&self, weapon: &Weapon) -> String {
        let unit = self.saved.unit;
        let rounds_up = unit.hero && !self.active_rules.house.is_switched(Switch::Bonus);
        let bonus = unit.strength.map_or(0, |strength| str_bonus(strength, rounds_up));
        let mut damage = restated(&weapon.dice, self.factor(self.saved.magnitude_of(weapon)));
        if bonus > 0 && weapon.reach == Reach::Melee && !weapon.str_included {
            damage +=
                &format!(", STR +{}", amount(self.factor(self.saved.str_magnitude()) * bonus));
        }
        if weapon.note.is_empty() { damage } else { format!("{damage}, {}", weapon.note) }
    }
}

/// The dice bumped, where they have such a form, or else followed by their factor.
fn restated(dice: &Dice, factor: Exact) -> String {
    match bumped(dice).filter(|_| factor == Exact::new(1, 10)) {
        Some(bumped) => bumped.to_string(),
        None if factor == Exact::ONE => dice.to_string(),
        None if dice.flat == 0 && dice.terms.len() == 1 => format!("{dice} {}", times(factor)),
        None => format!("({dice}) {}", times(factor)),
    }
}
