//! The campaign with its undo history.

use super::{Campaign, Id, Key, Record, Refusal, Transaction};

const DEEPEST_UNDO: usize = 200;

/// One action: each record that it touched, before and after.
#[derive(Debug)]
struct Step {
    name: String,
    edits: Vec<(Record, Record)>,
}

/// What an action, an undo or a redo did.
#[derive(Clone, Debug, PartialEq)]
pub struct Committed {
    pub name: String,
    /// The records to save.
    pub keys: Vec<Key>,
    /// Some records were left alone, because another tab had changed them since.
    pub partial: bool,
    /// It carried on the action before, as typing does.
    pub continued: bool,
}

#[derive(Debug, Default)]
pub struct History {
    pub campaign: Campaign,
    past: Vec<Step>,
    future: Vec<Step>,
    next_id: Id,
    /// The last step is typing that more typing may join.
    typing: bool,
}

impl History {
    /// Runs an action. `clock` is a number that rises with time and differs between tabs.
    pub fn act(
        &mut self,
        clock: Id,
        action: &mut dyn FnMut(&mut Transaction) -> Result<(), Refusal>,
    ) -> Result<Committed, Refusal> {
        let mut change = Transaction::new(&mut self.campaign, self.next_id.max(clock));
        let outcome = action(&mut change);
        let Transaction { name, mut edits, next_id, typing, .. } = change;
        self.next_id = next_id;
        if let Err(refusal) = outcome {
            edits.into_iter().rev().for_each(|(before, _)| self.campaign.put(before));
            return Err(refusal);
        }
        let keys: Vec<Key> = edits.iter().map(|(_, after)| after.key()).collect();
        let mut done = Committed { name: name.clone(), keys, partial: false, continued: false };
        if edits.is_empty() {
            return Ok(done);
        }
        self.future.clear();
        let last = self.past.last_mut().filter(|last| typing && self.typing && last.name == name);
        match last.filter(|last| {
            last.edits.len() == 1 && edits.len() == 1 && last.edits[0].1 == edits[0].0
        }) {
            Some(last) => (last.edits[0].1, done.continued) = (edits.remove(0).1, true),
            None => self.past.push(Step { name, edits }),
        }
        if self.past.len() > DEEPEST_UNDO {
            self.past.remove(0);
        }
        self.typing = typing;
        Ok(done)
    }

    pub fn undo_name(&self) -> Option<&str> {
        self.past.last().map(|step| step.name.as_str())
    }

    pub fn redo_name(&self) -> Option<&str> {
        self.future.last().map(|step| step.name.as_str())
    }

    pub fn undo(&mut self) -> Option<Committed> {
        let step = self.past.pop()?;
        let (reversed, done) = self.reverse(step);
        self.future.push(reversed);
        Some(done)
    }

    pub fn redo(&mut self) -> Option<Committed> {
        let step = self.future.pop()?;
        let (reversed, done) = self.reverse(step);
        self.past.push(reversed);
        Some(done)
    }

    fn reverse(&mut self, Step { name, edits }: Step) -> (Step, Committed) {
        self.typing = false;
        let (count, mut reversed) = (edits.len(), Vec::new());
        for (before, after) in edits.into_iter().rev() {
            if self.campaign.get(after.key()) == after {
                self.campaign.put(before.clone());
                reversed.push((after, before));
            }
        }
        let keys = reversed.iter().map(|(record, _)| record.key()).collect();
        let done = Committed {
            name: name.clone(),
            keys,
            partial: reversed.len() < count,
            continued: false,
        };
        (Step { name, edits: reversed }, done)
    }
}
