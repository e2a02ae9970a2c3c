//! Merges a file's list of tags, lines or weapons into the saved one. Items are given as fingerprints.

use crate::rules::unit::Fingerprints;

/// An item of the merged list, by its place in the list that it came from.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Item {
    Saved(usize),
    Read(usize),
}

impl Item {
    pub fn pick<T: Clone>(self, saved: &[T], read: &[T]) -> T {
        match self {
            Self::Saved(place) => saved[place].clone(),
            Self::Read(place) => read[place].clone(),
        }
    }
}

/// The saved list, with what the file has added since it `last` spoke, and without what it has
/// dropped. `may_remove` is asked about a saved item's place.
pub(super) fn merge_list(
    saved: &[u32],
    read: &[u32],
    last: &Fingerprints,
    may_remove: impl Fn(usize) -> bool,
) -> Vec<Item> {
    let in_saved = Fingerprints::from(saved.to_vec());
    let in_file = Fingerprints::from(read.to_vec());
    let is_added = |item: u32| !last.has(item) && !in_saved.has(item);
    let is_dropped =
        |place: usize| last.has(saved[place]) && !in_file.has(saved[place]) && may_remove(place);

    let kept = (0..saved.len()).filter(|place| !is_dropped(*place));
    let kept: Vec<usize> = kept.collect();
    if kept.len() == saved.len() && !read.iter().any(|item| is_added(*item)) {
        return kept.into_iter().map(Item::Saved).collect();
    }
    // The file's items stand together in its order, where the first of them stood.
    let start = saved.iter().position(|item| last.has(*item) || in_file.has(*item));
    let own = kept.into_iter().filter(|place| !in_file.has(saved[*place]));
    let (before, after): (Vec<usize>, Vec<usize>) =
        own.partition(|place| start.is_none_or(|start| *place < start));

    let mut merged: Vec<Item> = before.into_iter().map(Item::Saved).collect();
    for (place, item) in read.iter().enumerate() {
        if let Some(saved_place) = saved.iter().position(|saved| saved == item) {
            merged.push(Item::Saved(saved_place));
        } else if is_added(*item) {
            merged.push(Item::Read(place));
        }
    }
    merged.extend(after.into_iter().map(Item::Saved));
    merged
}
