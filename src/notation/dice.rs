//! Dice as people type them.
//!
//! ```text
//! dice = sign? term (sign term)*
//! sign = "+" | "-" | "+-"
//! term = whole | (whole | "½")? "D" whole? ("/" whole)? ("x" whole)?
//! ```

use std::fmt;
use std::str::FromStr;

use super::scanner::{DASHES, Scanner};
use super::{InputError, Problem, serde_as_text};

const MOST_DICE: i128 = 1000;
const MOST_SIDES: i128 = 100;
const LARGEST_TOTAL: i128 = 10_000_000_000;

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
        (sum + self.divisor - 1) / self.divisor * self.factor
    }

    fn bounds(self) -> (i64, i64) {
        let (first, last) = (self.value(self.count), self.value(self.count * self.sides));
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
        let faces = self.faces(&mut |sides| i64::from(die(sides as u32)).clamp(1, sides));
        self.total(&faces.iter().map(|faces| faces.iter().sum()).collect::<Vec<_>>())
    }
}

fn read(text: &str) -> Result<Dice, Problem> {
    let mut scanner = Scanner::new(text);
    let mut dice = Dice { terms: Vec::new(), flat: 0 };
    let too_large = || Problem::limit("a total of ten billion");
    scanner.eat("+");
    loop {
        let sign = if scanner.eat(DASHES) { -1 } else { 1 };
        let halved = scanner.eat("½");
        let number = if halved { None } else { scanner.whole()? };
        if scanner.eat("dD") {
            dice.terms.push(read_term(&mut scanner, number.unwrap_or(1), halved, sign)?);
        } else {
            let number = number.ok_or_else(|| scanner.unexpected())?;
            dice.flat = dice.flat.checked_add(sign * number).ok_or_else(too_large)?;
        }
        if i128::from(dice.count()) > MOST_DICE {
            return Err(Problem::limit("1,000 dice"));
        }
        if !scanner.eat("+") && !{ scanner }.eat(DASHES) {
            break;
        }
    }
    scanner.finish()?;
    let in_range = |total: i128| (-LARGEST_TOTAL..=LARGEST_TOTAL).contains(&total);
    if in_range(dice.flat) && in_range(dice.min()) && in_range(dice.max()) {
        Ok(dice)
    } else {
        Err(too_large())
    }
}

fn read_term(
    scanner: &mut Scanner,
    count: i128,
    halved: bool,
    sign: i128,
) -> Result<Term, Problem> {
    let within = |number: i128, what, most: i128, limit: &'static str| match number {
        0 => Err(Problem::NotPositive(what)),
        _ if number > most => Err(Problem::limit(limit)),
        _ => Ok(number as i64),
    };
    let sides = scanner.whole()?.unwrap_or(10);
    let mut after = |marks: &str| match scanner.eat(marks) {
        true => scanner.whole()?.ok_or_else(|| scanner.unexpected()),
        false => Ok(1),
    };
    let divisor = if halved { 2 } else { after("/÷")? };
    let factor = after("xX×*")?;
    Ok(Term {
        count: within(count, "The number of dice", MOST_DICE, "1,000 dice")?,
        sides: within(sides, "The number of sides", MOST_SIDES, "100 sides")?,
        divisor: within(divisor, "A divisor", LARGEST_TOTAL, "a divisor of ten billion")?,
        factor: within(factor, "A factor", LARGEST_TOTAL, "a total of ten billion")? * sign as i64,
    })
}

impl FromStr for Dice {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        read(text).map_err(|problem| problem.suggest("2D+3, 1D/2 or 2Dx10"))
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
