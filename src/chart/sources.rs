//! The sets that the chart can show.

use std::fmt;
use std::str::FromStr;

use super::Member;
use crate::campaign::Id;
use crate::notation::{InputError, named};

named! {
    /// Where two hold the same thing, the earlier one's is drawn.
    pub enum Source {
        Fight = "fight" "This fight",
        Units = "units" "Saved units",
        /// A few of the library's units, far apart in size. The whole library takes their place.
        Highlights = "highlights" "Highlights",
        Library = "library" "Library",
        Landmarks = "landmarks" "Landmarks",
    }
}

/// From an ant, by way of a knight and a fire drake, to a star devourer.
const HIGHLIGHTS: [Id; 18] = [
    1023, 1027, 1032, 2, 1078, 1046, 1106, 1, 1053, 1086, 1120, 1088, 1128, 1130, 1091, 1132, 1133,
    1094,
];

/// The sets on show, written as `units,library`.
#[derive(Clone, Debug, PartialEq)]
pub struct Sources(pub Vec<Source>);

impl Default for Sources {
    fn default() -> Self {
        Self(vec![Source::Units, Source::Library])
    }
}

impl Sources {
    /// For an address that asks for nothing. The whole library has too many of each size for one
    /// view to show what size does.
    pub fn for_first_look() -> Self {
        Self(vec![Source::Units, Source::Highlights])
    }

    /// Shows a set or hides it. The last one stays.
    pub fn toggled(mut self, source: Source) -> Self {
        if !self.0.contains(&source) {
            self.0.push(source);
            if source == Source::Library {
                self.0.retain(|each| *each != Source::Highlights);
            }
        } else if self.0.iter().any(|each| *each != source) {
            self.0.retain(|each| *each != source);
        }
        self
    }

    /// A length that came with the link is shown with any set.
    pub(super) fn include(&self, member: &Member) -> bool {
        let Some(source) = member.source else { return !self.0.is_empty() };
        let is_highlight =
            source == Source::Library && member.id.is_some_and(|id| HIGHLIGHTS.contains(&id));
        self.0.contains(&source) || (is_highlight && self.0.contains(&Source::Highlights))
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
