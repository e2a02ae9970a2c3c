//! The journal: a record that is stored only while a change of several records is being written.
//! If the writing is cut short, the journal says how to make the save whole again.

use serde::{Deserialize, Serialize};

use super::to_json;
use crate::campaign::Id;
use crate::notation::named;

/// The name of the record that holds the [`Journal`].
pub const JOURNAL: &str = "journal";
/// The name of the record that holds a [`Recovery`], until the GM has been told of it.
pub const CUT_SHORT: &str = "cut-short";

named! {
    /// What becomes of a change that was cut short, from best to worst.
    #[derive(PartialOrd, Ord)]
    pub enum Recovery {
        Finished = "finished" "Finished",
        TakenBack = "taken-back" "Taken back",
        Partial = "partial" "Partial",
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Journal {
    /// Tells one tab's journal from another's.
    pub id: Id,
    /// What `writes` bring about.
    pub recovery: Recovery,
    /// Each is a record's name, and its text or `None` to remove it.
    pub writes: Vec<(String, Option<String>)>,
}

impl Journal {
    /// For where there is no room for more. It can only tell that the change was cut short.
    pub fn marker(id: Id) -> Self {
        Self { id, recovery: Recovery::Partial, writes: Vec::new() }
    }

    pub fn read(text: &str) -> Self {
        serde_json::from_str(text).unwrap_or_else(|_| Self::marker(0))
    }

    pub fn text(&self) -> String {
        to_json(self)
    }
}
