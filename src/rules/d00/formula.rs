//! From the total of the dice to the damage dealt, exactly.

use num_integer::Integer;

use crate::notation::{Exact, Points, named};
use crate::rules::Rule;

named! {
    #[derive(Default)]
    pub enum Resisted {
        #[default]
        No = "0" "Not resisted",
        Yes = "1" "Resisted",
        Critically = "crit" "Critically resisted",
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rounding {
    HalfPoints { one_scale_up: bool },
    Up,
    Thousandths,
}

/// What rounding did, for the working.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rounded {
    HalfPoint,
    HalfPointOrNothing,
    Up,
    HeroUp,
    Thousandths,
}

impl Rounding {
    /// The rule to cite where the least damage is `least`, and what it does.
    pub(super) fn reason(self, least: Points) -> (Rule, Rounded) {
        match self {
            Self::HalfPoints { one_scale_up: true } if least == Points::HALF => {
                (Rule::HalfPoint, Rounded::HalfPoint)
            }
            Self::HalfPoints { .. } if least <= Points::HALF => {
                (Rule::Rounding, Rounded::HalfPointOrNothing)
            }
            Self::HalfPoints { .. } => (Rule::Rounding, Rounded::Up),
            Self::Up => (Rule::HeroRounding, Rounded::HeroUp),
            Self::Thousandths => (Rule::Thousandths, Rounded::Thousandths),
        }
    }
}

/// How much of a hit lands once criticals and resisting are counted, in halves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HitMultiplier(pub(super) i128);

impl HitMultiplier {
    pub const NONE: Self = Self(0);
    pub const PLAIN: Self = Self(2);
    pub const CRITICAL: Self = Self(4);

    pub fn of(critical: bool, resisted: Resisted, resisting_negates: bool) -> Self {
        let halves = match resisted {
            Resisted::No => 2,
            Resisted::Yes if !resisting_negates => 1,
            _ => 0,
        };
        Self(if critical { 2 * halves } else { halves })
    }

    /// Its place in a table of five, from none of the hit to double.
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// Damage as a function of the roll. It keeps one denominator, so that working out thousands of
/// outcomes takes no fraction arithmetic.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Formula {
    per_pip: i128,
    bonus: i128,
    denominator: i128,
    armor: Points,
    rounding: Rounding,
}

impl Formula {
    pub fn new(roll_factor: Exact, bonus: Exact, armor: Points, rounding: Rounding) -> Self {
        let denominator = roll_factor.denom().lcm(bonus.denom());
        let over = |part: Exact| part.numer() * (denominator / part.denom());
        Self { per_pip: over(roll_factor), bonus: over(bonus), denominator, armor, rounding }
    }

    /// Thousandths of a point after armor, times the denominator.
    fn unrounded(&self, total: i128, multiplier: HitMultiplier) -> i128 {
        let landed = (total.max(0) * self.per_pip + self.bonus) * multiplier.0 * 500;
        (landed - self.armor.thousandths * self.denominator).max(0)
    }

    pub fn dealt(&self, total: i128, multiplier: HitMultiplier) -> Points {
        let exact = self.unrounded(total, multiplier);
        let point = 1000 * self.denominator;
        match self.rounding {
            Rounding::HalfPoints { .. } if exact < 100 * self.denominator => Points::ZERO,
            Rounding::HalfPoints { .. } if exact < point => Points::HALF,
            Rounding::HalfPoints { .. } | Rounding::Up => {
                Points::whole(quotient(exact + point - 1, point))
            }
            Rounding::Thousandths => {
                Points { thousandths: quotient(2 * exact + self.denominator, 2 * self.denominator) }
            }
        }
    }

    pub fn is_rounded(&self, total: i128, multiplier: HitMultiplier) -> bool {
        self.dealt(total, multiplier).thousandths * self.denominator
            != self.unrounded(total, multiplier)
    }

    /// The damage before armor and rounding.
    pub fn before_armor(&self, total: i128, multiplier: HitMultiplier) -> Exact {
        Exact::new((total.max(0) * self.per_pip + self.bonus) * multiplier.0, 2 * self.denominator)
    }
}

/// Wasm divides 64 bits in one step, and 128 in a long routine. Nearly all damage fits in 64.
fn quotient(over: i128, under: i128) -> i128 {
    match (u64::try_from(over), u64::try_from(under)) {
        (Ok(over), Ok(under)) => (over / under).into(),
        _ => over / under,
    }
}
