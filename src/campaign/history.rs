//! The campaign with its undo history.

use super::library::FIRST_OWN_ID;
use super::{Campaign, ChangeKind, Id, Key, Record, Refusal, Transaction};
use crate::rules::RuleSet;

const DEEPEST_UNDO: usize = 200;

/// What a transaction is handed from outside.
pub struct TransactionContext<'a> {
    /// Rises with time, and differs between tabs.
    pub clock: Id,
    pub rules: RuleSet,
    /// `die(n)` gives 1 to `n`.
    pub die: &'a mut dyn FnMut(i64) -> i64,
    /// A deed's line in the log, if it has one.
    pub narrate: fn(&ChangeKind, RuleSet) -> Option<String>,
}

/// One transaction: each record that it touched, before and after.
#[derive(Debug)]
struct Step {
    change_kind: ChangeKind,
    edits: Vec<(Record, Record)>,
}

/// What a transaction, an undo or a redo did.
#[derive(Clone, Debug, PartialEq)]
pub struct Committed {
    pub change_kind: ChangeKind,
    /// The records to save.
    pub keys: Vec<Key>,
    /// It carried on the step before, as typing does.
    pub continued: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reversal {
    Undo,
    Redo,
}

#[derive(Debug, Default)]
pub struct History {
    pub campaign: Campaign,
    past: Vec<Step>,
    future: Vec<Step>,
    last_id: Id,
    /// The last step is typing that more typing may join.
    typing: bool,
}

impl History {
    pub fn new(campaign: Campaign) -> Self {
        Self { campaign, ..Self::default() }
    }

    /// Runs `action` as one step. If it is refused, the campaign is left as it was.
    pub fn act(
        &mut self,
        context: TransactionContext,
        action: &mut dyn FnMut(&mut Transaction) -> Result<(), Refusal>,
    ) -> Result<Committed, Refusal> {
        let last_id =
            self.last_id.max(context.clock).max(self.campaign.last_id()).max(FIRST_OWN_ID);
        let mut transaction = Transaction::new(&mut self.campaign, context, last_id);
        let outcome = action(&mut transaction).and_then(|()| transaction.finish());
        let Transaction { change_kind, edits, last_id, typing, .. } = transaction;
        self.last_id = last_id;
        if let Err(refusal) = outcome {
            self.roll_back(&edits);
            return Err(refusal);
        }
        let keys = edits.iter().map(|(_, after)| after.key()).collect();
        let step = Step { change_kind: change_kind.clone(), edits };
        let continued = step.edits.is_empty() || self.remember(step, typing);
        Ok(Committed { change_kind, keys, continued })
    }

    /// Gives whether the step joined the one before.
    fn remember(&mut self, mut step: Step, typing: bool) -> bool {
        self.future.clear();
        let was_typing = std::mem::replace(&mut self.typing, typing);
        let is_same_field = |last: &mut Step| match (&last.edits[..], &step.edits[..]) {
            ([(_, left)], [(found, _)]) => {
                left == found && step.change_kind.continues(&last.change_kind)
            }
            _ => false,
        };
        let earlier = self.past.pop_if(|last| typing && was_typing && is_same_field(last));
        if let Some(earlier) = &earlier {
            step.edits[0].0 = earlier.edits[0].0.clone();
            // Typing that ends where it began was no change, and leaves a sample a sample.
            if self.are_alike(&step.edits[0]) {
                self.roll_back(&step.edits);
                self.typing = false;
                return true;
            }
        }
        self.past.push(step);
        if self.past.len() > DEEPEST_UNDO {
            self.past.remove(0);
        }
        earlier.is_some()
    }

    fn are_alike(&self, (before, after): &(Record, Record)) -> bool {
        match (before, after) {
            (Record::Unit(id, before), Record::Unit(_, Some(after))) => {
                let before = before.as_ref().or(self.campaign.library_unit(*id));
                before.is_some_and(|before| before.is_like(after))
            }
            _ => before == after,
        }
    }

    fn roll_back(&mut self, edits: &[(Record, Record)]) {
        edits.iter().rev().for_each(|(before, _)| self.campaign.put(before.clone()));
    }

    /// What Undo or Redo would reverse.
    pub fn next_to(&self, reversal: Reversal) -> Option<&ChangeKind> {
        let steps = if reversal == Reversal::Undo { &self.past } else { &self.future };
        steps.last().map(|step| &step.change_kind)
    }

    /// Undoes the last step if it did `change_kind`, and leaves nothing to redo.
    pub fn retract(&mut self, change_kind: &ChangeKind) -> Option<Result<Committed, Refusal>> {
        self.next_to(Reversal::Undo).filter(|last| *last == change_kind)?;
        let outcome = self.reverse(Reversal::Undo);
        self.future.clear();
        outcome
    }

    /// Reverses a step whole or not at all. One that can no longer be reversed is forgotten.
    pub fn reverse(&mut self, reversal: Reversal) -> Option<Result<Committed, Refusal>> {
        let is_undo = reversal == Reversal::Undo;
        let Step { change_kind, edits } =
            if is_undo { self.past.pop() } else { self.future.pop() }?;
        self.typing = false;
        let mut reversed = Vec::new();
        for (before, after) in edits.into_iter().rev() {
            if self.campaign.get(after.key()) != after {
                self.roll_back(&reversed);
                return Some(Err(Refusal::ChangedElsewhere));
            }
            self.campaign.put(before.clone());
            reversed.push((after, before));
        }
        if let Err(refusal) = Refusal::check_limits(&self.campaign, &reversed) {
            self.roll_back(&reversed);
            return Some(Err(refusal));
        }
        let keys = reversed.iter().map(|(record, _)| record.key()).collect();
        let steps = if is_undo { &mut self.future } else { &mut self.past };
        steps.push(Step { change_kind: change_kind.clone(), edits: reversed });
        Some(Ok(Committed { change_kind, keys, continued: false }))
    }
}
