//! Keeps users' text from running as a formula when a spreadsheet opens an export.

const FORMULA_STARTS: [char; 6] = ['=', '+', '-', '@', '\t', '\r'];
/// A spreadsheet that expects another separator starts a new cell after any of these.
const BREAKS: [char; 4] = ['\n', '\r', ';', '\t'];

/// Apostrophes are looked past, so that text which already has one comes back with it.
fn looks_like_formula(text: &str) -> bool {
    text.trim_start_matches(['\'', ' ', '"']).starts_with(FORMULA_STARTS)
}

/// Puts an apostrophe before anything that could run.
pub(super) fn guard(cell: &str) -> String {
    let mut guarded = String::new();
    for piece in cell.split_inclusive(BREAKS) {
        if looks_like_formula(piece) {
            guarded.push('\'');
        }
        guarded.push_str(piece);
    }
    guarded
}

/// The inverse of [`guard`].
pub(super) fn unguard(cell: &str) -> impl Iterator<Item = &str> {
    cell.split_inclusive(BREAKS).map(|piece| {
        piece.strip_prefix('\'').filter(|rest| looks_like_formula(rest)).unwrap_or(piece)
    })
}
