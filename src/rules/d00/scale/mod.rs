//! d00Lite's size scales.

mod attack;
mod shown;
mod size;
mod stats;

pub use attack::{ScaleInputs, attack_modifier};
pub use shown::ShownScale;
pub use size::{OffScale, Scale, Size};
pub use stats::{Movement, bumped, cost, movement, movement_on, restate, str_roll};

use crate::notation::{InputError, Named};
use crate::rules::d00::SizeEffect;
use crate::rules::unit::{Combatant, Weapon};
use crate::rules::{
    ActiveRules, Band, Chapter, Game, Gap, Known, Rule, Rules, Sizes, Switch, Value,
};

pub struct SizeScales;

fn stated(size: Size) -> Sizes {
    Sizes { scale: Some(size), ..Sizes::default() }
}

/// What size adds to a unit's stealth and perception against another.
fn stealth_modifier(unit: Size, other: Size) -> i128 {
    5 * i128::from(other.steps_above(unit))
}

impl Rules for SizeScales {
    fn game(&self) -> Game {
        Game::D00Lite
    }

    fn chapters(&self) -> &'static [Chapter] {
        &[Chapter::Scales, Chapter::D00Basics, Chapter::D00Fights, Chapter::AnyFight]
    }

    fn switches(&self) -> &'static [Switch] {
        &[Switch::Sure, Switch::Resist, Switch::Bonus, Switch::Near, Switch::Far]
    }

    fn has_magnitudes(&self) -> bool {
        true
    }

    fn size(&self, sizes: &Sizes) -> (Value, Rule) {
        (Value::Size(sizes.scale()), Rule::Subsizes)
    }

    fn is_set(&self, sizes: &Sizes) -> bool {
        sizes.scale.is_some()
    }

    fn read_size(&self, text: &str) -> Result<Sizes, InputError> {
        text.parse().map(stated)
    }

    fn stepped(&self, sizes: &Sizes, up: bool) -> Option<Sizes> {
        sizes.scale().ok()?.shifted(if up { 9 } else { -9 }).map(stated)
    }

    fn bands(&self) -> Vec<Band> {
        let band = |size: Size| {
            let (start, end) = size.meters();
            Band { start, end, size: Value::Size(Ok(size)), scale: Some(size.scale()) }
        };
        Scale::ALL.iter().flat_map(|scale| scale.sizes()).map(band).collect()
    }

    fn gap(&self, a: &Sizes, b: &Sizes) -> Gap {
        match (a.scale(), b.scale()) {
            (Ok(a), Ok(b)) => Gap::Steps(a.steps_above(b).abs()),
            _ => Gap::OffScale,
        }
    }

    fn size_effect(
        &self,
        attacker: Combatant,
        weapon: &Weapon,
        defender: Combatant,
        _shares_roll: bool,
        active_rules: &ActiveRules,
    ) -> Known<SizeEffect> {
        attack::size_effect_between(attacker, weapon, defender, active_rules)
    }

    fn stealth(&self, unit: &Sizes, other: &Sizes) -> Option<(i128, Rule)> {
        Some((stealth_modifier(unit.scale().ok()?, other.scale().ok()?), Rule::Stealth))
    }
}
