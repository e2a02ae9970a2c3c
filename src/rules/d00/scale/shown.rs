//! BP, armor and damage are worked out on their own magnitude. The GM may have them all shown, and
//! typed, on the heroes' scale.

use super::{Scale, restate};
use crate::notation::{Exact, InputError, Points, Problem, round_half_up};

/// How amounts on one magnitude are shown and typed.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ShownScale {
    /// `None` for the character scale, and where the rule set has no scales.
    magnitude: Option<Scale>,
    on_heroes_scale: bool,
}

impl ShownScale {
    pub fn new(magnitude: Option<Scale>, on_heroes_scale: bool) -> Self {
        Self { magnitude: magnitude.filter(|scale| *scale != Scale::Medium), on_heroes_scale }
    }

    /// The amounts' own magnitude, unless that is the character scale.
    pub fn magnitude(self) -> Option<Scale> {
        self.magnitude
    }

    /// The scale that has to be named beside an amount as it is shown.
    pub fn named(self) -> Option<Scale> {
        if self.on_heroes_scale { None } else { self.magnitude }
    }

    /// What an amount is multiplied by to be shown.
    pub fn factor(self) -> Exact {
        match self.magnitude {
            Some(magnitude) if self.on_heroes_scale => {
                restate(Exact::ONE, magnitude, Scale::Medium)
            }
            _ => Exact::ONE,
        }
    }

    pub fn is_restated(self) -> bool {
        self.factor() != Exact::ONE
    }

    /// To the nearest thousandth, but never nothing for something.
    pub fn show(self, own: Points) -> Points {
        let factor = self.factor();
        let thousandths = match factor.to_integer() {
            0 => round_half_up(factor * own.thousandths).max(own.thousandths.signum()),
            times => own.thousandths.saturating_mul(times),
        };
        Points { thousandths }
    }

    /// What a shown amount is on its own magnitude, to the nearest thousandth.
    pub fn to_own(self, shown: Points) -> Points {
        Points { thousandths: round_half_up(Exact::from(shown.thousandths) / self.factor()) }
    }

    /// The same for an amount that is typed, which has to come out exactly.
    pub fn read(self, text: &str) -> Result<Points, InputError> {
        let shown: Points = text.parse()?;
        let own = self.to_own(shown);
        if own > Points::MAX {
            return Err(Problem::limit("a trillion on its own scale").suggest("a smaller number"));
        }
        if self.show(own) != shown {
            let least = self.show(Points { thousandths: 1 });
            let problem = Problem::not_allowed("That is too fine to count on something this large");
            return Err(problem.suggest(format!("a multiple of {least}")));
        }
        Ok(own)
    }
}
