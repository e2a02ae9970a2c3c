//! A unit while its row is being read.

use crate::formats::review::Entry;

/// How much of a cell a remark quotes.
const LONGEST_QUOTE: usize = 40;

pub(super) struct RowDraft {
    pub entry: Entry,
    /// Cells that say more than the unit could take. They go to its notes.
    pub leftovers: Vec<String>,
}

impl RowDraft {
    pub fn keep(&mut self, heading: &str, cell: &str) {
        self.leftovers.push(format!("{heading}: {cell}"));
    }

    /// Keeps a cell that does not fit its field, and tells the GM why.
    pub fn leave_unread(&mut self, heading: &str, cell: &str, reason: &str) {
        self.keep(heading, cell);
        let quote = quote(cell);
        self.entry
            .remarks
            .push(format!("{heading} {quote} was not read, so it is in the notes. {reason}"));
    }
}

pub(super) fn quote(cell: &str) -> String {
    format!("“{}”", cell.chars().take(LONGEST_QUOTE).collect::<String>())
}
