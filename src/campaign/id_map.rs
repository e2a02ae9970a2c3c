//! A map from id to value.

use std::sync::Arc;

use super::Id;

/// In order of id. A `BTreeMap` for each kind of record would make the wasm larger than this sorted
/// list does.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct IdMap<T>(Vec<(Id, Arc<T>)>);

impl<T> IdMap<T> {
    fn find(&self, id: Id) -> Result<usize, usize> {
        self.0.binary_search_by_key(&id, |(id, _)| *id)
    }

    pub fn get(&self, id: Id) -> Option<&Arc<T>> {
        self.find(id).ok().map(|place| &self.0[place].1)
    }

    pub fn put(&mut self, id: Id, value: Option<Arc<T>>) {
        match (self.find(id), value) {
            (Ok(place), Some(value)) => self.0[place].1 = value,
            (Ok(place), None) => drop(self.0.remove(place)),
            (Err(place), Some(value)) => self.0.insert(place, (id, value)),
            (Err(_), None) => {}
        }
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (Id, &Arc<T>)> + ExactSizeIterator {
        self.0.iter().map(|(id, value)| (*id, value))
    }
}
