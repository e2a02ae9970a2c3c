//! d00Lite's size multipliers.

mod attack;
mod size;

pub use attack::{MultiplierInputs, attack_modifier};
pub use size::Multiplier;

use crate::notation::{InputError, approximate, power_of_ten};
use crate::rules::d00::SizeEffect;
use crate::rules::unit::{Combatant, Weapon};
use crate::rules::{
    ActiveRules, Band, Chapter, Game, Gap, Known, Rule, Rules, Sizes, Switch, Value,
};

pub struct Multipliers;

fn stated(multiplier: Multiplier) -> Sizes {
    Sizes { multiplier: Some(multiplier), ..Sizes::default() }
}

impl Rules for Multipliers {
    fn game(&self) -> Game {
        Game::D00Lite
    }

    fn chapters(&self) -> &'static [Chapter] {
        &[Chapter::Multipliers, Chapter::D00Basics, Chapter::D00Fights, Chapter::AnyFight]
    }

    fn switches(&self) -> &'static [Switch] {
        &[Switch::Sure, Switch::Resist, Switch::Bonus]
    }

    fn size(&self, sizes: &Sizes) -> (Value, Rule) {
        (Value::Factor(sizes.multiplier().exact()), Multiplier::explained(sizes.length()).1)
    }

    fn is_set(&self, sizes: &Sizes) -> bool {
        sizes.multiplier.is_some()
    }

    fn read_size(&self, text: &str) -> Result<Sizes, InputError> {
        text.parse().map(stated)
    }

    fn stepped(&self, sizes: &Sizes, up: bool) -> Option<Sizes> {
        sizes.multiplier().doubled(up).map(stated)
    }

    /// Multipliers are continuous, so these are round steps along them.
    fn bands(&self) -> Vec<Band> {
        let decade = |power| {
            [(1, 2), (2, 5), (5, 10)].map(|(from, to)| Band {
                start: approximate(power_of_ten(power) * from) * size::human_meters(),
                end: approximate(power_of_ten(power) * to) * size::human_meters(),
                size: Value::Factor(power_of_ten(power) * from),
                scale: None,
            })
        };
        (-7..12).flat_map(decade).collect()
    }

    fn gap(&self, a: &Sizes, b: &Sizes) -> Gap {
        let (a, b) = (a.multiplier().exact(), b.multiplier().exact());
        Gap::Ratio(a.max(b) / a.min(b))
    }

    fn size_effect(
        &self,
        attacker: Combatant,
        weapon: &Weapon,
        defender: Combatant,
        shares_roll: bool,
        _: &ActiveRules,
    ) -> Known<SizeEffect> {
        Ok(attack::size_effect_between(attacker, weapon, defender, shares_roll))
    }

    fn stealth(&self, _: &Sizes, _: &Sizes) -> Option<(i128, Rule)> {
        None
    }
}
