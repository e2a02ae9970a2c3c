//! Exact numbers. Each has a stated range, chosen so that no rule can overflow an `i128`.

use std::fmt;
use std::ops::{Add, Sub};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::scanner::{DASHES, Scanner};
use super::words::grouped;
use super::{InputError, Problem, serde_as_text};

/// A fraction.
pub type Exact = num_rational::Ratio<i128>;

pub(crate) fn power_of_ten(exponent: i32) -> Exact {
    let power = 10i128.pow(exponent.unsigned_abs());
    if exponent < 0 { Exact::new_raw(1, power) } else { power.into() }
}

pub(crate) fn round_half_up(value: Exact) -> i128 {
    (2 * value.numer() + value.denom()).div_euclid(2 * value.denom())
}

/// For drawing and averages, never for a rule.
pub fn approximate(value: Exact) -> f64 {
    *value.numer() as f64 / *value.denom() as f64
}

/// A plain decimal, cut off after `significant` digits or at the point, whichever is later.
pub fn decimal(value: Exact, significant: usize) -> String {
    let over = value.numer().abs();
    let under = *value.denom();
    let mut text = format!("{}{}", if *value.numer() < 0 { "-" } else { "" }, over / under);
    let mut written = if over < under { 0 } else { text.trim_start_matches('-').len() };
    let mut remainder = over % under;
    if remainder != 0 && written < significant {
        text.push('.');
    }
    while remainder != 0 && written < significant {
        let digit = (remainder * 10 / under) as u8;
        remainder = remainder * 10 % under;
        text.push(char::from(b'0' + digit));
        // Leading zeros are not significant.
        if written > 0 || digit > 0 {
            written += 1;
        }
    }
    text
}

/// A decimal where one ends, or else a fraction: text that reads back to the same value.
pub(crate) fn exactly(value: Exact) -> String {
    let text = decimal(value, 30);
    if value.is_integer() || read_number(&text) == Ok(value) {
        text
    } else {
        format!("{}/{}", value.numer(), value.denom())
    }
}

/// A signed number and nothing else.
pub fn read_number(text: &str) -> Result<Exact, Problem> {
    let mut scanner = Scanner::new(text);
    let negative = !scanner.eat("+") && scanner.eat(DASHES);
    let number = scanner.number()?.ok_or_else(|| scanner.unexpected())?;
    scanner.finish()?;
    Ok(if negative { -number } else { number })
}

/// A whole number from `MIN` to `MAX`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "i32")]
pub struct Whole<const MIN: i32, const MAX: i32>(i32);

impl<const MIN: i32, const MAX: i32> Whole<MIN, MAX> {
    /// The nearest value in range.
    pub const fn clamped(value: i32) -> Self {
        Self(if value < MIN {
            MIN
        } else if value > MAX {
            MAX
        } else {
            value
        })
    }

    pub const fn get(self) -> i32 {
        self.0
    }
}

impl<const MIN: i32, const MAX: i32> Default for Whole<MIN, MAX> {
    fn default() -> Self {
        Self::clamped(0)
    }
}

fn whole_within(number: Result<Exact, Problem>, min: i32, max: i32) -> Result<i32, InputError> {
    let checked = number.and_then(|number| match i32::try_from(*number.numer()) {
        _ if !number.is_integer() => Err(Problem::not_allowed("That is not a whole number")),
        Ok(whole) if (min..=max).contains(&whole) => Ok(whole),
        _ => Err(Problem::not_allowed("That is out of range")),
    });
    checked.map_err(|problem| {
        problem.suggest(format!("a whole number from {} to {}", grouped(&min), grouped(&max)))
    })
}

impl<const MIN: i32, const MAX: i32> TryFrom<i32> for Whole<MIN, MAX> {
    type Error = InputError;

    fn try_from(value: i32) -> Result<Self, InputError> {
        whole_within(Ok(i128::from(value).into()), MIN, MAX).map(Self)
    }
}

impl<const MIN: i32, const MAX: i32> FromStr for Whole<MIN, MAX> {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        whole_within(read_number(text), MIN, MAX).map(Self)
    }
}

impl<const MIN: i32, const MAX: i32> fmt::Display for Whole<MIN, MAX> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// An amount of damage, BP or the like, exact to a thousandth.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Points {
    pub thousandths: i128,
}

impl Points {
    pub const ZERO: Self = Self::whole(0);
    pub const HALF: Self = Self { thousandths: 500 };
    /// The most that can be typed or saved. Damage may come out higher.
    pub const MAX: Self = Self::whole(1_000_000_000_000);

    pub const fn whole(points: i128) -> Self {
        Self { thousandths: points * 1000 }
    }

    pub fn exact(self) -> Exact {
        Exact::new(self.thousandths, 1000)
    }

    pub fn approximate(self) -> f64 {
        // Wasm converts 64 bits in one step, and 128 in a long routine.
        match i64::try_from(self.thousandths) {
            Ok(thousandths) => thousandths as f64 / 1000.0,
            Err(_) => approximate_huge(self.thousandths) / 1000.0,
        }
    }
}

/// Out of line, or the compiler would do the slow conversion first and choose afterwards.
#[cold]
#[inline(never)]
fn approximate_huge(number: i128) -> f64 {
    number as f64
}

impl Add for Points {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { thousandths: self.thousandths + other.thousandths }
    }
}

/// Stops at zero.
impl Sub for Points {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { thousandths: (self.thousandths - other.thousandths).max(0) }
    }
}

impl FromStr for Points {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let checked = read_number(text).and_then(|number| {
            if *number.numer() < 0 {
                Err(Problem::not_allowed("That can’t be negative"))
            } else if 1000 % number.denom() != 0 {
                Err(Problem::limit("three decimal places"))
            } else if *number.numer() > Self::MAX.thousandths / 1000 * number.denom() {
                Err(Problem::limit("a trillion"))
            } else {
                Ok(Self { thousandths: number.numer() * (1000 / number.denom()) })
            }
        });
        checked.map_err(|problem| problem.suggest("a number such as 12 or 7.5"))
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&decimal(Exact::new_raw(self.thousandths, 1000), 40))
    }
}

serde_as_text!(Points);

/// Yes or no, as links and spreadsheets write it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Flag(pub bool);

impl FromStr for Flag {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        match text.trim().to_ascii_lowercase().as_str() {
            "1" | "yes" | "y" | "true" => Ok(Self(true)),
            "0" | "no" | "n" | "false" => Ok(Self(false)),
            _ => Err(Problem::not_allowed("That is neither yes nor no").suggest("1 or 0")),
        }
    }
}

impl fmt::Display for Flag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        u8::from(self.0).fmt(f)
    }
}
