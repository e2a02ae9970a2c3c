//! The saved units and the library as one list to browse.

use std::collections::BTreeMap;

use super::{Campaign, Id, Unit};
use crate::rules::d00::scale::{OffScale, Scale, Size};

/// A line of the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RosterLine {
    /// Heads the saved units of one scale.
    Scale(Result<Scale, OffScale>),
    Library,
    Unit(Id),
}

impl Campaign {
    /// With no search, the saved units by scale and then the library. With one, the best first.
    pub fn roster(&self, search: &str, tag: &str) -> Vec<RosterLine> {
        let tag = tag.to_lowercase();
        let has_tag =
            |unit: &Unit| tag.is_empty() || unit.tags.iter().any(|own| own.to_lowercase() == tag);
        let found = self.find(search).into_iter().filter(|(_, unit)| has_tag(unit));
        let has_headings = search.trim().is_empty();
        let mut lines = Vec::new();
        let mut last_heading = None;
        for (id, unit) in found {
            if has_headings {
                let heading = self.heading_over(id, unit);
                if last_heading != Some(heading) {
                    lines.push(heading);
                    last_heading = Some(heading);
                }
            }
            lines.push(RosterLine::Unit(id));
        }
        lines
    }

    fn heading_over(&self, id: Id, unit: &Unit) -> RosterLine {
        if self.is_saved(id) {
            RosterLine::Scale(unit.sizes.scale().map(Size::scale))
        } else {
            RosterLine::Library
        }
    }

    /// Each tag once, whatever its letter case: the saved units', then the library's.
    pub fn tags(&self) -> Vec<String> {
        let mut tags = BTreeMap::new();
        for (id, unit) in self.units().chain(self.library()) {
            for tag in &unit.tags {
                tags.entry(tag.to_lowercase()).or_insert((tag, self.is_saved(id)));
            }
        }
        let of = |saved: bool| tags.values().filter(move |(_, is_saved)| *is_saved == saved);
        of(true).chain(of(false)).map(|(tag, _)| String::clone(tag)).collect()
    }
}
