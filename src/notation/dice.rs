//! A sum of dice and whole numbers. `damage` reads it as people type it.

use std::fmt;
use std::str::FromStr;

use super::{Damage, InputError, serde_as_text};

/// Some dice of one kind. Their total is divided, rounded up, then multiplied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Term {
    pub count: i64,
    pub sides: i64,
    pub divisor: i64,
    /// Negative where the term is subtracted.
    pub factor: i64,
}

impl Term {
    pub(crate) const fn tens(count: i64) -> Self {
        Self { count, sides: 10, divisor: 1, factor: 1 }
    }

    /// What the term comes to when its faces add up to `sum`.
    pub fn value(self, sum: i64) -> i64 {
        // Most dice are not divided, and a forecast rolls millions of them.
        let divided = if self.divisor > 1 { (sum + self.divisor - 1) / self.divisor } else { sum };
        divided * self.factor
    }

    fn bounds(self) -> (i64, i64) {
        let first = self.value(self.count);
        let last = self.value(self.count * self.sides);
        (first.min(last), first.max(last))
    }

    /// The dice alone, such as `2D` or `3D6`.
    pub fn bare(self) -> String {
        match self.sides {
            10 => format!("{}D", self.count),
            sides => format!("{}D{sides}", self.count),
        }
    }
}

/// A sum of dice and whole numbers, such as `2D+3`, `1D/2` or `2d6 x 10`.
///
/// `D` alone has ten sides. It holds up to 1,000 dice of up to 100 sides.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dice {
    pub(crate) terms: Vec<Term>,
    pub(crate) flat: i128,
}

impl Dice {
    /// A number, with no dice to roll.
    pub(crate) fn flat(flat: i128) -> Self {
        Self { terms: Vec::new(), flat }
    }

    pub(crate) fn tens(count: i64, flat: i128) -> Self {
        Self { terms: vec![Term::tens(count)], flat }
    }

    #[doc(hidden)]
    pub fn terms(&self) -> &[Term] {
        &self.terms
    }

    pub(crate) fn count(&self) -> i64 {
        self.terms.iter().map(|term| term.count).sum()
    }

    /// The least that the dice can total, which may be negative.
    pub fn min(&self) -> i128 {
        self.flat + self.terms.iter().map(|term| i128::from(term.bounds().0)).sum::<i128>()
    }

    /// The most that the dice can total.
    pub fn max(&self) -> i128 {
        self.flat + self.terms.iter().map(|term| i128::from(term.bounds().1)).sum::<i128>()
    }

    /// The total, given the sum of the faces of each term.
    pub(crate) fn total(&self, sums: &[i64]) -> i128 {
        let values = self.terms.iter().zip(sums).map(|(term, sum)| i128::from(term.value(*sum)));
        self.flat + values.sum::<i128>()
    }

    /// The faces of each term. `die(n)` must give 1 to `n`.
    pub(crate) fn faces(&self, die: &mut dyn FnMut(i64) -> i64) -> Vec<Vec<i64>> {
        self.terms.iter().map(|term| (0..term.count).map(|_| die(term.sides)).collect()).collect()
    }

    /// Rolls the dice and gives their total. `die(sides)` rolls one die, from 1 to `sides`, with
    /// whatever generator you like. A face outside that range is held to it.
    pub fn roll(&self, mut die: impl FnMut(u32) -> u32) -> i128 {
        let mut total = self.flat;
        for term in &self.terms {
            let mut sum = 0;
            for _ in 0..term.count {
                sum += i64::from(die(term.sides as u32)).clamp(1, term.sides);
            }
            total += i128::from(term.value(sum));
        }
        total
    }
}

impl FromStr for Dice {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        text.parse().map(|Damage { dice, .. }| dice)
    }
}

impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (place, term) in self.terms.iter().enumerate() {
            let plus = if place == 0 { "" } else { "+" };
            write!(f, "{}{}", if term.factor < 0 { "-" } else { plus }, term.bare())?;
            if term.divisor != 1 {
                write!(f, "/{}", term.divisor)?;
            }
            if term.factor.abs() != 1 {
                write!(f, "x{}", term.factor.abs())?;
            }
        }
        match self.flat {
            flat if self.terms.is_empty() => write!(f, "{flat}"),
            0 => Ok(()),
            flat => write!(f, "{flat:+}"),
        }
    }
}

serde_as_text!(Dice);
