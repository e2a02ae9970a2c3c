//! What importing would do with all the entries of a file, or of a link.

use std::collections::BTreeMap;

use super::matching::find_saved;
use super::proposal::{ImportStatus, Proposal};
use crate::campaign::Campaign;
use crate::formats::review::Entry;

/// A proposal for each entry, worked out as it is asked for. `earlier` is the review of an earlier
/// reading of the same file, whose choices and corrections are kept.
pub fn propose(
    entries: Vec<Entry>,
    campaign: &Campaign,
    earlier: &[Proposal],
) -> impl Iterator<Item = Proposal> + use<> {
    let saved = find_saved(&entries.iter().collect::<Vec<_>>(), campaign);
    let mut reviewed: BTreeMap<String, Proposal> = BTreeMap::new();
    for proposal in earlier.iter().filter(|proposal| proposal.is_reviewed()) {
        reviewed.insert(proposal.entry.unit.title(), proposal.clone());
    }
    entries.into_iter().zip(saved).map(move |(entry, saved)| {
        let earlier = reviewed.remove(&entry.unit.title());
        Proposal::new(entry.into(), saved, earlier.as_ref())
    })
}

/// Brings a review up to date with what is saved now, which another tab may have changed. Gives
/// the names of the units that need a second look before anything is saved.
pub fn catch_up(proposals: &mut [Proposal], campaign: &Campaign) -> Vec<String> {
    let entries: Vec<&Entry> = proposals.iter().map(|proposal| &*proposal.entry).collect();
    let saved = find_saved(&entries, campaign);
    let mut names = Vec::new();
    for (proposal, saved) in proposals.iter_mut().zip(saved) {
        if !proposal.catch_up(saved) && !proposal.is_left_out {
            names.push(proposal.unit.title());
        }
    }
    names
}

/// How many proposals have each status, of those that are wanted.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    pub new: usize,
    pub changed: usize,
    pub same: usize,
}

impl Tally {
    pub fn of(proposals: &[Proposal]) -> Self {
        let mut tally = Self::default();
        for proposal in proposals.iter().filter(|proposal| !proposal.is_left_out) {
            match proposal.status() {
                ImportStatus::New => tally.new += 1,
                ImportStatus::Changed => tally.changed += 1,
                ImportStatus::Same => tally.same += 1,
            }
        }
        tally
    }

    pub fn to_import(self) -> usize {
        self.new + self.changed
    }
}
