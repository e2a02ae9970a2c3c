//! The sets that the chart can show.

use std::fmt;
use std::str::FromStr;

use super::Member;
use crate::notation::{InputError, named};

named! {
    /// Where two hold the same thing, the earlier one's is drawn.
    pub enum Source {
        Fight = "fight" "This fight",
        Units = "units" "Saved units",
        Library = "library" "Library",
        Landmarks = "landmarks" "Landmarks",
    }
}

/// The sets on show, written as `units,library`.
#[derive(Clone, Debug, PartialEq)]
pub struct Sources(pub Vec<Source>);

impl Default for Sources {
    fn default() -> Self {
        Self(vec![Source::Units, Source::Library])
    }
}

impl Sources {
    /// Shows a set or hides it. The last one stays.
    pub fn toggled(mut self, source: Source) -> Self {
        if !self.0.contains(&source) {
            self.0.push(source);
        } else if self.0.iter().any(|each| *each != source) {
            self.0.retain(|each| *each != source);
        }
        self
    }

    /// A length that came with the link is shown with any set.
    pub(super) fn include(&self, member: &Member) -> bool {
        member.source.map_or(!self.0.is_empty(), |source| self.0.contains(&source))
    }
}

impl FromStr for Sources {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        text.split(',').map(str::parse).collect::<Result<_, _>>().map(Self)
    }
}

impl fmt::Display for Sources {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.iter().map(Source::to_string).collect::<Vec<_>>().join(","))
    }
}
