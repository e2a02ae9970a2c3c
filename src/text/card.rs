//! A unit's stats for a printed card, restated on the scale of the GM's choice.

use super::actions::{effect, special_traits};
use super::tables::Table;
use super::{Label, size_label};
use crate::notation::words::{amount, grouped, rounded, times};
use crate::notation::{Dice, Exact, Points, System};
use crate::rules::covenant::Cover;
use crate::rules::d00::scale::{Scale, bumped, restate};
use crate::rules::d00::{Ability, initiative_dice, str_bonus};
use crate::rules::house::row;
use crate::rules::unit::{Combatant, Unit, Weapon, WeaponKind};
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
        let game = active_rules.rules.game();
        let length = system.show(unit.sizes.length().meters());
        let saved = Combatant::saved(unit);
        let scale = active_rules.rules.has_magnitudes().then(|| scale.unwrap_or(saved.scale()));
        let d00 = Restated { saved, active_rules, scale };
        let stats = match game {
            Game::D00Lite => d00.stats(),
            Game::Covenant => covenant_stats(unit),
        };
        let weapons = game.weapons(unit);
        let headings = if weapons.iter().all(WeaponSummary::deals_damage) {
            ["Attack", "Damage", "Kind"]
        } else {
            ["Action", "Effect", "Kind"]
        };
        let mut attacks = vec![headings.map(String::from).to_vec()];
        for (place, weapon) in weapons.iter().enumerate() {
            let effect = match game {
                Game::D00Lite => d00.effect(weapon, &unit.weapons()[place]),
                Game::Covenant => effect(weapon, &weapon.damage.to_string()),
            };
            attacks.push(vec![weapon.name.clone(), effect, traits(weapon, game)]);
        }
        Self {
            size: format!("Size {} · {length}", size_label(&unit.sizes, active_rules.rules)),
            stats,
            attacks,
        }
    }
}

fn traits(weapon: &WeaponSummary, game: Game) -> String {
    let mut traits = Vec::new();
    if weapon.kind != WeaponKind::Skill {
        traits.push(weapon.reach.label().into());
    }
    match (weapon.score, game) {
        (Some(score), _) => traits.push(format!("score {}", grouped(&score))),
        (None, Game::D00Lite) => traits.push("no roll".into()),
        (None, Game::Covenant) => {}
    }
    if weapon.area {
        traits.push("area".into());
    }
    traits.extend(special_traits(weapon));
    traits.extend(weapon.uses.map(|uses| format!("uses {uses}")));
    traits.join(", ")
}

fn covenant_stats(unit: &Unit) -> Vec<(String, String)> {
    let mut stats = vec![
        ("Discipline".into(), unit.discipline().to_string()),
        ("Armor".into(), unit.covenant_armor.to_string()),
    ];
    if unit.shield != Cover::NONE {
        stats.push(("Shield".into(), format!("{}%", unit.shield)));
    }
    stats
}

/// A unit's d00Lite stats on some scale. With none, they are as written.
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
        for ability in [Ability::Dex, Ability::Log, Ability::Wil] {
            stats.push((ability.label().into(), ability.of(unit).to_string()));
        }
        stats.push(("INIT".into(), initiative_dice(unit).to_string()));
        if let Some(movement) = self.scale.and(self.saved.movement(self.active_rules).ok()) {
            stats.push(("MOV".into(), amount(movement.speed)));
            if let Some(drive) = row(&self.active_rules.house.drives, &unit.drive) {
                let top_speed = rounded(movement.driven(drive.value), 4);
                stats.push((format!("Top speed, {}", drive.name), top_speed));
            }
        }
        stats
    }

    fn effect(&self, summary: &WeaponSummary, weapon: &Weapon) -> String {
        let effect = effect(summary, &self.damage(weapon));
        if weapon.note.is_empty() { effect } else { format!("{effect}, {}", weapon.note) }
    }

    fn damage(&self, weapon: &Weapon) -> String {
        let unit = self.saved.unit;
        let strength = unit.strength_behind(weapon).unwrap_or_default();
        let everyone_rounds_down = self.active_rules.house.is_switched(Switch::Bonus);
        let bonus = str_bonus(strength, unit.hero, everyone_rounds_down);
        let mut damage = restated(&weapon.dice, self.factor(self.saved.magnitude_of(weapon)));
        if bonus > 0 && weapon.reach == Reach::Melee {
            damage +=
                &format!(", STR +{}", amount(self.factor(self.saved.str_magnitude()) * bonus));
        }
        damage
    }
}

/// The dice bumped, where they have such a form, or else followed by their factor.
fn restated(dice: &Dice, factor: Exact) -> String {
    let bumped = if factor == Exact::new(1, 10) { bumped(dice) } else { None };
    match bumped {
        Some(bumped) => bumped.to_string(),
        None if factor == Exact::ONE => dice.to_string(),
        None if dice.flat == 0 && dice.terms.len() == 1 => format!("{dice} {}", times(factor)),
        None => format!("({dice}) {}", times(factor)),
    }
}
