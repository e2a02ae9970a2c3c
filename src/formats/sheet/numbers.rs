//! Numbers as spreadsheets write them, which depends on where the computer is.

use num_traits::CheckedMul;

use super::layout::DecimalMark;
use crate::notation::words::plain;
use crate::notation::{Length, LengthUnit, SizeWord, power_of_ten, read_number};

/// Rewrites `1.25E+03` and `1.250,5`, which spreadsheets write and people don't type.
pub(super) fn as_typed(cell: &str) -> String {
    let scientific = cell.split_once(['e', 'E']).and_then(|(digits, exponent)| {
        let exponent =
            exponent.parse::<i8>().ok().filter(|exponent| (-20..=20).contains(exponent))?;
        read_number(&digits.replace(',', ".")).ok()?.checked_mul(&power_of_ten(exponent.into()))
    });
    let is_pointed =
        cell.rfind('.').zip(cell.find(',')).is_some_and(|(point, comma)| point + 4 == comma);
    match scientific {
        Some(number) => format!("{}/{}", number.numer(), number.denom()),
        None if is_pointed => with_decimal_comma(cell),
        None => cell.into(),
    }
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
        let first = before.last().filter(|_| after > 0)?;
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
        let shown = || cell.chars().take(30).collect::<String>();
        if ['\'', '’'].iter().any(|mark| could_group(cell, *mark).any(|could| could)) {
            return Err(format!(
                "“{}” could be thousands, or feet and inches. Write it with no apostrophe.",
                shown()
            ));
        }
        match self {
            _ if !Self::depends_on_mark(cell) => Ok(as_typed(cell)),
            Self::Marked(DecimalMark::Point) => Ok(cell.into()),
            Self::Marked(DecimalMark::Comma) => Ok(with_decimal_comma(cell)),
            Self::Unclear => Err(format!(
                "“{}” could be thousands or a fraction. Say which mark is the decimal one, or write it with no separator.",
                shown()
            )),
        }
    }
}

/// The number of `55%`, `8 (fly)` or `59 (7d10 + 21)`, and whether that is all that the cell says.
pub(super) fn leading_figure(cell: &str) -> (&str, bool) {
    let (figure, rest) = cell.split_once('(').unwrap_or((cell, ""));
    match figure.trim().trim_end_matches('%') {
        figure if figure.contains(|c: char| c.is_ascii_digit()) => (figure.trim(), rest.is_empty()),
        _ => (cell, true),
    }
}

/// A workbook holds a cell that shows 55% as 0.55.
pub(super) fn percentage(figure: String) -> String {
    match figure.parse::<f64>() {
        Ok(share) if 0.0 < share && share < 1.0 => plain(share * 100.0, 14),
        _ => figure,
    }
}
