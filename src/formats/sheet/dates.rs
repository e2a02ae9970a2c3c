//! Typing `1/2` or `5-6` in a spreadsheet makes a date, which must not pass for a number.

use crate::notation::is_among;

/// Stands for a workbook's cell that holds a date or a time.
pub(super) const DATE: &str = "(a date)";
const MONTHS: &str = "jan feb mar apr may jun jul aug sep oct nov dec";

/// Refuses a date, as a workbook holds it or as a CSV file spells it: `6-May` or `5/6/2026`.
pub(super) fn refuse_date(cell: &str) -> Result<(), String> {
    let parts: Vec<&str> = cell.splitn(4, ['-', '/', '.', ' ']).collect();
    let is_number = |part: &&str| part.parse::<u16>().is_ok();
    let is_month = |part: &&str| is_among(part, MONTHS);
    let is_date = (2..=3).contains(&parts.len())
        && parts.iter().all(|part| is_number(part) || is_month(part))
        && (parts.iter().any(is_month)
            || (parts.len() == 3 && parts.iter().any(|part| part.len() == 4)));
    if is_date || cell == DATE {
        return Err(
            "The spreadsheet has made it a date. Format the column as text, and type it again."
                .into(),
        );
    }
    Ok(())
}
