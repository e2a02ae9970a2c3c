//! Numbers as spreadsheets write them, which depends on where the computer is.

use num_traits::CheckedMul;

use super::draft::quote;
use super::layout::{ColumnRole, DecimalMark};
use super::stat_cells::is_signed;
use crate::notation::words::plain;
use crate::notation::{Exact, Length, LengthUnit, SizeWord, decimal, power_of_ten, read_number};

/// Rewrites `1.25E+03`, `1.250,5` and `1250,125`, which spreadsheets write and people don't type.
pub(super) fn as_typed(cell: &str) -> String {
    if let Some(number) = read_scientific(cell) {
        return decimal(number, 30);
    }
    let has_decimal_comma = match (cell.rfind('.'), cell.find(',')) {
        (Some(point), Some(comma)) => point + 4 == comma,
        (None, Some(_)) => could_group(cell, ',').eq([false]) && cell.matches(',').count() == 1,
        _ => false,
    };
    if has_decimal_comma { with_decimal_comma(cell) } else { cell.into() }
}

fn read_scientific(cell: &str) -> Option<Exact> {
    let (digits, exponent) = cell.split_once(['e', 'E'])?;
    let exponent: i32 = exponent.parse().ok()?;
    // Within these limits the number, and each step of writing it out, fits.
    if !(-12..=20).contains(&exponent) || digits.len() > 20 || digits.contains('/') {
        return None;
    }
    read_number(&digits.replace(',', ".")).ok()?.checked_mul(&power_of_ten(exponent))
}

fn with_decimal_comma(cell: &str) -> String {
    cell.replace('.', "").replace(',', ".")
}

/// A length, a bare number or a size word.
pub(super) fn is_length(cell: &str) -> bool {
    Length::read(&as_typed(cell), Some(LengthUnit::Meter)).is_ok()
        || cell.parse::<SizeWord>().is_ok()
}

/// For each `mark` between digits, whether it could be grouping thousands.
fn could_group(cell: &str, mark: char) -> impl Iterator<Item = bool> {
    let is_digit = |c: &char| c.is_ascii_digit();
    cell.match_indices(mark).filter_map(move |(at, _)| {
        let before: Vec<char> = cell[..at].chars().rev().take_while(is_digit).collect();
        let after = cell[at + mark.len_utf8()..].chars().take_while(is_digit).count();
        let first = before.last()?;
        if after == 0 {
            return None;
        }
        Some(after == 3 && before.len() <= 3 && *first != '0')
    })
}

/// What is known of a sheet's decimal mark.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Numbers {
    Marked(DecimalMark),
    /// `1,250` and `1.250` could each be thousands or a fraction.
    Unclear,
}

impl Numbers {
    /// Commas that can only be decimal raise the doubt, as do semicolons between the cells unless
    /// some point can only be decimal.
    pub fn guess<'a>(cells: impl Iterator<Item = &'a str> + Clone, has_semicolons: bool) -> Self {
        let is_decimal =
            |mark| cells.clone().any(|cell| could_group(cell, mark).any(|could| !could));
        if is_decimal(',') || (has_semicolons && !is_decimal('.')) {
            Self::Unclear
        } else {
            Self::Marked(DecimalMark::Point)
        }
    }

    pub fn depends_on_mark(cell: &str) -> bool {
        let speaks_for_itself = (cell.contains(',') && cell.contains('.'))
            || cell.contains("E+")
            || cell.contains("E-");
        !speaks_for_itself
            && [',', '.'].iter().any(|mark| could_group(cell, *mark).any(|could| could))
    }

    /// The cell as a person would type it, or why it could be two numbers.
    pub fn plain(self, cell: &str) -> Result<String, String> {
        if ['\'', '’'].iter().any(|mark| could_group(cell, *mark).any(|could| could)) {
            return Err(format!(
                "{} could be thousands, or feet and inches. Write it with no apostrophe.",
                quote(cell)
            ));
        }
        if !Self::depends_on_mark(cell) {
            return Ok(as_typed(cell));
        }
        match self {
            Self::Marked(DecimalMark::Point) => Ok(cell.into()),
            Self::Marked(DecimalMark::Comma) => Ok(with_decimal_comma(cell)),
            Self::Unclear => Err(format!(
                "{} could be thousands or a fraction. Say which mark is the decimal one, or write it with no separator.",
                quote(cell)
            )),
        }
    }
}

/// Splits `8 (fly)` or `59 (7d10 + 21)` into its number and what is in the brackets.
pub(super) fn split_aside(cell: &str) -> (&str, Option<&str>) {
    if let Some((number, aside)) = cell.strip_suffix(')').and_then(|open| open.split_once('('))
        && number.contains(|mark: char| mark.is_ascii_digit())
        && !aside.contains(['(', ')'])
    {
        return (number.trim(), Some(aside.trim()));
    }
    (cell, None)
}

/// What a column's numbers are, which one cell alone cannot show.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum NumberForm {
    Plain,
    /// Percentages as a spreadsheet holds them: 0.55, 1 and 1.1 are 55%, 100% and 110%.
    Shares,
    /// 5e's +4 and -1, where its ability scores were expected.
    Modifiers,
}

impl NumberForm {
    /// No score is taken for a share above this.
    const LARGEST_SHARE: f64 = 5.0;

    pub fn of(role: ColumnRole, cells: &[&str]) -> Self {
        let numbers = || cells.iter().map(|cell| split_aside(cell).0);
        if role.is_percentage() {
            let bare: Vec<f64> = numbers().filter_map(|cell| as_typed(cell).parse().ok()).collect();
            let are_small = bare.iter().all(|number| (0.0..=Self::LARGEST_SHARE).contains(number));
            if are_small && bare.iter().any(|number| number.fract() != 0.0) {
                return Self::Shares;
            }
        } else if role.is_fifth_edition() && numbers().any(|cell| is_signed(cell) || cell == "0") {
            return Self::Modifiers;
        }
        Self::Plain
    }
}

/// A share such as 0.55 as a percentage. Any other text is left as it is.
pub(super) fn as_percentage(number: String) -> String {
    match number.parse::<f64>() {
        Ok(share) if (0.0..=NumberForm::LARGEST_SHARE).contains(&share) => plain(share * 100.0, 14),
        _ => number,
    }
}
