//! A bigger or smaller copy: a new unit whose strength and damage grow in step with its length.

use super::{Combatant, MOST_WEAPONS, Unit, WeaponKind};
use crate::notation::{Dice, Exact, Length, Named, Points, Term, read_name};
use crate::rules::d00::scale::{OffScale, Scale};
use crate::rules::{RuleSet, Sizes, Stat};

/// A weapon that would average less is written one magnitude lower.
const LEAST_AVERAGE: f64 = 2.5;
/// These keep a copy's dice within what can be typed, and so saved.
const MOST_AVERAGE: f64 = 9e9;
const MOST_DICE: i64 = 1000;
/// A copy this many times as long is named Giant, and not only Big.
const GIANT_FROM: f64 = 1.5;
/// Far more than the error in a ratio of two lengths, and far less than any real difference.
const TOLERANCE: f64 = 1e-9;

impl Unit {
    /// Its length times a fraction, to start a copy from.
    pub fn length_times(&self, over: i128, under: i128) -> Length {
        self.sizes.length().times(Exact::new(over, under))
    }

    /// Only size scales change a copy's stats. In the other rule sets size does that work itself.
    pub fn resized_copy_under(&self, rules: RuleSet, length: Length) -> Self {
        if rules.has_magnitudes() { self.resized_copy(length) } else { self.at_length(length) }
    }

    /// The copy under size scales: r times as long, with r times the STR, BP, armor and average
    /// damage, restated for its new scale.
    pub fn resized_copy(&self, length: Length) -> Self {
        let mut copy = self.at_length(length);
        let growth = Growth {
            ratio: length.meters() / self.sizes.length().meters(),
            scales: nearest_scale(&copy).above(nearest_scale(self)),
        };
        let original = Combatant::saved(self);

        let (magnitude, factor) = growth.restate(original.str_magnitude());
        if let Some(strength) = self.strength {
            let grown = (f64::from(strength.get()) * factor + TOLERANCE).round() as i32;
            copy.strength = Some(Stat::clamped(grown.max(strength.get().min(1))));
        }
        if Combatant::saved(&copy).str_magnitude() != magnitude {
            copy.str_magnitude = Some(magnitude);
        }

        let (magnitude, factor) = growth.restate(original.bp_magnitude());
        let follows_str = self.bp.is_none()
            && self.strength.is_some()
            && original.bp_magnitude() == original.str_magnitude();
        if !follows_str {
            copy.bp = Some(times(self.body_points(), factor));
        }
        copy.armor = times(self.armor, factor);
        if Combatant::saved(&copy).bp_magnitude() != magnitude {
            copy.bp_magnitude = Some(magnitude);
        }

        let mut weapons = self.weapons().into_owned();
        weapons.truncate(MOST_WEAPONS);
        // Healing is on its target's magnitude, whatever the healer's size.
        for weapon in weapons.iter_mut().filter(|weapon| weapon.kind == WeaponKind::Damage) {
            let (dice, magnitude) = growth.damage(&weapon.dice, original.magnitude_of(weapon));
            weapon.dice = dice;
            if Combatant::saved(&copy).magnitude_of(weapon) != magnitude {
                weapon.magnitude = Some(magnitude);
            }
        }
        copy.weapons = weapons;
        copy
    }

    /// A copy with a new name and length, and the same numbers.
    fn at_length(&self, length: Length) -> Self {
        let prefix = match length.meters() / self.sizes.length().meters() {
            ..=1.0 => "Little",
            ..GIANT_FROM => "Big",
            _ => "Giant",
        };
        let name = match read_name(&format!("{prefix} {}", self.name)) {
            Ok(name) if !self.name.is_empty() => name,
            _ => self.name.clone(),
        };
        let mut copy = Self {
            name,
            figure: Some(self.figure()),
            sizes: Sizes { build: self.sizes.build, ..length.into() },
            written_for: Some(self.stat_scale()),
            ..self.without_origin()
        };
        if copy.body_points() != self.body_points() {
            copy.bp = Some(self.body_points());
        }
        copy
    }
}

struct Growth {
    /// The new length over the old.
    ratio: f64,
    /// How many scales up the copy is.
    scales: i32,
}

impl Growth {
    /// Where a number that was on `magnitude` now sits, and what it is multiplied by.
    fn restate(&self, magnitude: Scale) -> (Scale, f64) {
        let new = moved(magnitude, self.scales);
        (new, self.ratio / 10_f64.powi(new.above(magnitude)))
    }

    fn damage(&self, dice: &Dice, magnitude: Scale) -> (Dice, Scale) {
        let (magnitude, factor) = self.restate(magnitude);
        let average = average(dice) * factor;
        if is_one(factor) || average <= 0.0 {
            (dice.clone(), magnitude)
        } else if average + TOLERANCE < LEAST_AVERAGE && magnitude != Scale::Miniature {
            (dice_averaging(10.0 * average), moved(magnitude, -1))
        } else {
            (dice_averaging(average), magnitude)
        }
    }
}

/// Its scale, or the end of the chart that it is past.
fn nearest_scale(unit: &Unit) -> Scale {
    match unit.sizes.scale() {
        Ok(size) => size.scale(),
        Err(OffScale::Insect) => Scale::Miniature,
        Err(OffScale::OffChart) => Scale::Planetary,
    }
}

fn moved(magnitude: Scale, scales: i32) -> Scale {
    Scale::ALL[(magnitude as i32 + scales).clamp(0, Scale::Planetary as i32) as usize]
}

fn is_one(factor: f64) -> bool {
    (factor - 1.0).abs() < TOLERANCE
}

/// To three digits, or to a whole number if it has more. Something never becomes nothing.
fn times(points: Points, factor: f64) -> Points {
    if is_one(factor) || points == Points::ZERO {
        return points;
    }
    let thousandths = (points.thousandths as f64 * factor).max(1.0);
    let step = 10_f64.powi(((thousandths.log10() as i32) - 2).clamp(0, 3));
    let rounded = (thousandths / step + TOLERANCE).round() * step;
    Points { thousandths: (rounded as i128).min(Points::MAX.thousandths) }
}

/// Exact, but for a divided term of several dice, where rounding up is taken to add its usual share.
fn average(dice: &Dice) -> f64 {
    let mut average = dice.flat as f64;
    for term in &dice.terms {
        if term.count == 1 {
            let total: f64 = (1..=term.sides).map(|face| term.value(face) as f64).sum();
            average += total / term.sides as f64;
        } else {
            let sum = (term.count * (term.sides + 1)) as f64 / 2.0;
            let rounded_up = (sum + (term.divisor - 1) as f64 / 2.0) / term.divisor as f64;
            average += rounded_up.max(1.0) * term.factor as f64;
        }
    }
    average
}

/// The nearest of `1D/2+m` and `nD+m` that always deals something. The smallest `m` wins a tie.
fn dice_averaging(wanted: f64) -> Dice {
    let wanted = wanted.min(MOST_AVERAGE);
    let count = ((wanted / 5.5) as i64).min(MOST_DICE);
    let mut terms = vec![Term { divisor: 2, ..Term::tens(1) }];
    terms.extend(((count - 1).max(1)..=(count + 1).min(MOST_DICE)).map(Term::tens));
    let candidates = terms.into_iter().map(|term| {
        let mut dice = Dice { terms: vec![term], flat: 0 };
        dice.flat = ((wanted - average(&dice)).round() as i128).max(1 - dice.min());
        dice
    });
    let miss = |dice: &Dice| ((average(dice) - wanted).abs() * 1000.0).round() as i64;
    candidates.min_by_key(|dice| (miss(dice), dice.flat.abs())).expect("1D/2 is a candidate")
}
