//! d00Lite's size multipliers.

use std::fmt;
use std::str::FromStr;

use super::{Rounding, SizeEffect, Strike};
use crate::notation::words::{amount, counted};
use crate::notation::{
    Dice, Exact, InputError, Length, LengthUnit, Problem, Term, approximate, exactly, power_of_ten,
    read_number, round_half_up, serde_as_text,
};
use crate::rules::{Rule, Step, Value};

const LARGEST_POOL: i128 = 100;
/// From and to, in inches, and the multiplier.
const PRINTED_BANDS: [(i128, i128, Exact); 3] =
    [(30, 36, Exact::new_raw(1, 2)), (60, 71, Exact::ONE), (120, 143, Exact::new_raw(2, 1))];
const HUMAN_INCHES: i128 = 66;

/// The length that multipliers are measured against.
pub fn human_meters() -> f64 {
    approximate(LengthUnit::Inch.meters() * HUMAN_INCHES)
}

/// A d00Lite size multiplier, with a human at 1. It parses from and displays as `7.3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Multiplier(Exact);

impl Multiplier {
    /// The multiplier that a length suggests.
    pub fn of(length: Length) -> Self {
        Self::explained(length).0
    }

    #[doc(hidden)]
    pub fn explained(length: Length) -> (Self, Rule) {
        let inches = length.exact() / LengthUnit::Inch.meters();
        for (from, to, multiplier) in PRINTED_BANDS {
            if (from.into()..=to.into()).contains(&inches) {
                return (Self(multiplier), Rule::Bands);
            }
        }
        let humans = inches / HUMAN_INCHES;
        let first_digit = (1..).find(|place| humans >= power_of_ten(-place)).unwrap_or(1);
        let shift = power_of_ten(if first_digit == 1 { 1 } else { first_digit + 1 });
        (Self(Exact::from(round_half_up(humans * shift)) / shift), Rule::Suggested)
    }

    /// The limits keep any ratio, times any damage, inside an `i128`.
    fn checked(value: Exact) -> Result<Self, Problem> {
        if *value.numer() <= 0 {
            Err(Problem::NotPositive("A multiplier"))
        } else if value > power_of_ten(12) {
            Err(Problem::limit("a trillion"))
        } else if *value.numer() > 10i128.pow(13) || *value.denom() > 10i128.pow(9) {
            Err(Problem::limit("13 digits, and 9 after the point"))
        } else {
            Ok(Self(value))
        }
    }

    /// The multiplier, to the nearest `f64`.
    pub fn value(self) -> f64 {
        approximate(self.0)
    }

    #[doc(hidden)]
    pub fn exact(self) -> Exact {
        self.0
    }

    pub(crate) fn length(self) -> Length {
        Length::nearest(self.0 * LengthUnit::Inch.meters() * HUMAN_INCHES, LengthUnit::Foot)
    }

    pub(crate) fn doubled(self, up: bool) -> Option<Self> {
        Self::checked(if up { self.0 * 2 } else { self.0 / 2 }).ok()
    }
}

impl FromStr for Multiplier {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        read_number(text.trim().trim_matches(['x', 'X', '×']))
            .and_then(Self::checked)
            .map_err(|problem| problem.suggest("1, 0.5 or 7.3"))
    }
}

impl fmt::Display for Multiplier {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&exactly(self.0))
    }
}

serde_as_text!(Multiplier);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Matchup {
    pub attacker: Multiplier,
    pub defender: Multiplier,
    /// The weapon is sized to its wielder.
    pub sized: bool,
    /// One roll serves several targets, so the dice cannot depend on this one.
    pub shared_roll: bool,
}

/// What size adds to the attack score at this ratio, and why. The defender gets the opposite.
pub fn attack_modifier(ratio: Exact) -> (i128, Step) {
    if ratio == Exact::ONE {
        return (0, Step::new(Rule::EqualSizes, "Target is the same size", Value::Modifier(0)));
    }
    let (whole_times, each, label) = match ratio > Exact::ONE {
        true => (ratio.to_integer(), -2, "smaller, −2 each"),
        false => (ratio.recip().to_integer(), 2, "larger, +2 each"),
    };
    let label = format!("Target is {} {label}", counted(whole_times, "whole time"));
    (whole_times * each, Step::new(Rule::RatioModifier, label, Value::Modifier(whole_times * each)))
}

/// How many times over the dice are rolled at this ratio.
fn pool_multiple(dice: &Dice, ratio: Exact) -> i128 {
    if dice.terms.iter().any(|term| term.divisor != 1) {
        return 1;
    }
    // A bare number has no pool to fill, and stops only where its damage would leave an `i128`.
    let exact_room = (10i128.pow(24) / ratio.numer()).max(1);
    let room = LARGEST_POOL.checked_div(dice.count().into()).unwrap_or(exact_room);
    ratio.to_integer().min(room).max(1)
}

impl Matchup {
    pub fn effect(&self, strike: &Strike) -> SizeEffect {
        let ratio = self.attacker.0 / self.defender.0;
        let factor = if self.sized { ratio } else { Exact::ONE };
        let dice = strike.dice.as_ref();
        let multiple =
            dice.filter(|_| !self.shared_roll).map_or(1, |dice| pool_multiple(dice, factor));
        let enlarge = |term: &Term| Term { count: term.count * multiple as i64, ..*term };
        let pool = dice.map(|dice| Dice {
            terms: dice.terms.iter().map(enlarge).collect(),
            flat: dice.flat * multiple,
        });
        let sizes = format!("size {} on size {}", amount(self.attacker.0), amount(self.defender.0));
        let roll_reason = match (self.sized, multiple) {
            (false, _) => (Rule::Unsized, "Weapon is not sized to its wielder".into()),
            (true, 1) if ratio <= Exact::ONE => (Rule::Ratio, format!("Ratio of {sizes}")),
            (true, 1) => (Rule::Pool, format!("Ratio of {sizes}")),
            (true, _) => (Rule::Pool, format!("Dice ×{multiple}, then the rest of {sizes}")),
        };
        let (attack_modifier, attack_step) = attack_modifier(ratio);
        SizeEffect {
            attack_modifier,
            attack_step,
            defense_modifier: -attack_modifier,
            stealth_modifier: None,
            factor,
            pool,
            pool_rule: if multiple == 1 { Rule::Check } else { Rule::Ratio },
            roll_factor: factor / multiple,
            roll_reason,
            bonus_factor: ratio,
            bonus_reason: (Rule::Ratio, format!("STR bonus at {sizes}")),
            rounding: if strike.hero { Rounding::Up } else { Rounding::Thousandths },
        }
    }
}
