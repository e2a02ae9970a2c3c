//! Reads a length as people type it.
//!
//! ```text
//! length  = words "up to"? measure (("-" | "to") measure)? words brackets? words "."?
//! measure = number "k"? unit?
//!         | number feet "-"? number inches?
//!         | number meters number centimeters?
//! ```
//!
//! A range gives its upper end, and an end with no unit takes the other's. The words say only
//! which way or how roughly, and are passed over.

use num_traits::{CheckedAdd, CheckedMul};

use super::scanner::{DASHES, Scanner, is_among};
use super::{Exact, Length, LengthUnit, Problem};

const FOOT_MARKS: &str = "'’‘′`´";
const INCH_MARKS: &str = "\"”“″";
const ROUGHLY: &str = "about approx approximately around roughly nearly almost some circa ca c";
const WHICH_WAY: &str = "long tall high wide deep across length height width diameter wingspan \
    span shoulder shoulders";
/// As in `at the shoulder`, `in length` and `a wingspan of`.
const JOINING: &str = "a at in the of";

#[derive(Clone, Copy)]
struct Measure {
    count: Exact,
    unit: Option<LengthUnit>,
}

pub(super) fn read(text: &str, bare_unit: Option<LengthUnit>) -> Result<Length, Problem> {
    let mut scanner = Scanner::new(text);
    pass_opening_words(&mut scanner);
    if scanner.eat_word("up") && !scanner.eat_word("to") {
        return Err(scanner.unexpected());
    }
    if scanner.eat(DASHES) {
        return Err(Problem::NotPositive("A length"));
    }
    let first = measure(&mut scanner)?;
    let is_range = scanner.eat(DASHES) || scanner.eat_word("to");
    let last = if is_range { measure(&mut scanner)? } else { first };
    pass_words(&mut scanner);
    if scanner.eat("([") {
        scanner.take_while(|c| !matches!(c, ')' | ']'));
        if !scanner.eat(")]") {
            return Err(Problem::Unfinished);
        }
    }
    pass_words(&mut scanner);
    scanner.eat(".");
    scanner.finish()?;

    let unit = last.unit.or(first.unit).or(bare_unit).ok_or(Problem::NoUnit)?;
    let length = Length::checked(last.count, unit)?;
    let lower_end = || first.count.checked_mul(&first.unit.unwrap_or(unit).meters());
    if is_range && lower_end().is_none_or(|lower_end| lower_end > length.exact()) {
        return Err(Problem::FallingRange);
    }
    Ok(length)
}

/// Words with nothing after them are left, for the message to point at.
fn pass_opening_words(scanner: &mut Scanner) {
    let mut ahead = *scanner;
    while pass_words(&mut ahead) {
        if !ahead.eat(".:") {
            ahead.eat_word("of");
        }
    }
    ahead.eat("~≈");
    if ahead.finish().is_err() {
        *scanner = ahead;
    }
}

/// Whether there were any.
fn pass_words(scanner: &mut Scanner) -> bool {
    let mut ahead = *scanner;
    let mut passed = false;
    loop {
        if ahead.eat_any_word(ROUGHLY) || ahead.eat_any_word(WHICH_WAY) {
            *scanner = ahead;
            passed = true;
        } else if !ahead.eat_any_word(JOINING) {
            return passed;
        }
    }
}

fn measure(scanner: &mut Scanner) -> Result<Measure, Problem> {
    let major = single(scanner)?.ok_or_else(|| scanner.unexpected())?;
    let (minor_unit, per_major) = match major.unit {
        Some(LengthUnit::Foot) => (LengthUnit::Inch, 12),
        Some(LengthUnit::Meter) => (LengthUnit::Centimeter, 100),
        _ => return Ok(major),
    };
    let mut ahead = *scanner;
    let hyphenated = minor_unit == LengthUnit::Inch && ahead.eat(DASHES);
    if !ahead.eat(",") {
        ahead.eat_word("and");
    }
    // A hyphen before twelve inches or more joins a range: 2'-30".
    let minor = single(&mut ahead)?.filter(|minor| {
        minor.unit.is_none_or(|unit| unit == minor_unit)
            && !(hyphenated && minor.count >= per_major.into())
    });
    let Some(minor) = minor else { return Ok(major) };
    *scanner = ahead;
    let part = minor.count.checked_mul(&Exact::new_raw(1, per_major));
    let count = part.and_then(|part| major.count.checked_add(&part));
    Ok(Measure { count: count.ok_or(Problem::TooManyDigits)?, ..major })
}

fn single(scanner: &mut Scanner) -> Result<Option<Measure>, Problem> {
    let Some(mut count) = scanner.number()? else { return Ok(None) };
    if eat_thousands(scanner) {
        count = count.checked_mul(&1000.into()).ok_or(Problem::TooManyDigits)?;
    }
    Ok(Some(Measure { count, unit: unit(scanner)? }))
}

/// Takes the `k` of `2k'` or `2kft`, but not of `2km`.
fn eat_thousands(scanner: &mut Scanner) -> bool {
    let word = scanner.peek_word();
    if LengthUnit::from_word(word).is_some() {
        return false;
    }
    let after_k = word.strip_prefix(['k', 'K']);
    after_k.is_some_and(|rest| rest.is_empty() || LengthUnit::from_word(rest).is_some())
        && scanner.eat("kK")
}

fn unit(scanner: &mut Scanner) -> Result<Option<LengthUnit>, Problem> {
    if scanner.eat(INCH_MARKS) {
        return Ok(Some(LengthUnit::Inch));
    }
    if scanner.eat(FOOT_MARKS) {
        let doubled = scanner.eat_adjacent(FOOT_MARKS);
        return Ok(Some(if doubled { LengthUnit::Inch } else { LengthUnit::Foot }));
    }
    let mut ahead = *scanner;
    let word = ahead.word();
    if word.is_empty() || is_among(word, "to at") || is_among(word, WHICH_WAY) {
        return Ok(None);
    }
    let unknown = || Problem::UnknownUnit(word.chars().take(20).collect());
    let unit = LengthUnit::from_word(word).ok_or_else(unknown)?;
    ahead.eat_adjacent(".");
    *scanner = ahead;
    Ok(Some(unit))
}
