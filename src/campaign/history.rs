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
    /// Healing is typed, and the log written, on the heroes' scale.
    pub on_heroes_scale: bool,
    /// `die(n)` gives 1 to `n`.
    pub die: &'a mut dyn FnMut(i64) -> i64,
    /// A change's line in the log, if it has one.
    pub narrate: fn(&ChangeKind, RuleSet) -> Option<String>,
}

/// One transaction: each record that it touched, before and after.
#[derive(Debug)]
struct UndoStep {
    change_kind: ChangeKind,
    edits: Vec<(Record, Record)>,
}

impl UndoStep {
    fn keys(&self) -> Vec<Key> {
        self.edits.iter().map(|(before, _)| before.key()).collect()
    }

    fn touches(&self, key: Key) -> bool {
        self.edits.iter().any(|(before, _)| before.key() == key)
    }

    /// Whether this is more typing in the field that `earlier` typed in.
    fn continues(&self, earlier: &Self) -> bool {
        let ([(_, left)], [(found, _)]) = (&earlier.edits[..], &self.edits[..]) else {
            return false;
        };
        left == found && self.change_kind.continues(&earlier.change_kind)
    }
}

/// What a transaction, an undo or a redo did.
#[derive(Clone, Debug, PartialEq)]
pub struct Committed {
    pub change_kind: ChangeKind,
    /// The records to save.
    pub keys: Vec<Key>,
    /// It made no new step of undo: it changed nothing, or carried on the step before, as typing does.
    pub continued: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reversal {
    Undo,
    Redo,
}

/// The campaign, which it owns, with the steps that can be undone and redone.
#[derive(Debug, Default)]
pub struct History {
    pub campaign: Campaign,
    past: Vec<UndoStep>,
    future: Vec<UndoStep>,
    last_id: Id,
    /// The last step is typing that more typing may join.
    typing: bool,
    /// Units that the save already lacked when it was opened.
    missing_at_start: Vec<Id>,
}

impl History {
    pub fn new(campaign: Campaign) -> Self {
        Self { campaign, ..Self::default() }
    }

    /// Runs `edit` as one step. If it is refused, the campaign is left as it was.
    pub fn act(
        &mut self,
        context: TransactionContext,
        edit: &mut dyn FnMut(&mut Transaction) -> Result<(), Refusal>,
    ) -> Result<Committed, Refusal> {
        let last_id =
            self.last_id.max(context.clock).max(self.campaign.last_id()).max(FIRST_OWN_ID);
        let mut transaction = Transaction::new(&mut self.campaign, context, last_id);
        let outcome = edit(&mut transaction).and_then(|()| transaction.finish());
        let Transaction { change_kind, edits, last_id, typing, .. } = transaction;
        self.last_id = last_id;
        if let Err(refusal) = outcome {
            self.roll_back(&edits);
            return Err(refusal);
        }
        let step = UndoStep { change_kind: change_kind.clone(), edits };
        let keys = step.keys();
        let continued = step.edits.is_empty() || self.remember(step, typing);
        Ok(Committed { change_kind, keys, continued })
    }

    /// Gives whether the step joined the one before.
    fn remember(&mut self, mut step: UndoStep, is_typing: bool) -> bool {
        self.future.clear();
        let was_typing = std::mem::replace(&mut self.typing, is_typing);
        let earlier = self.past.pop_if(|last| is_typing && was_typing && step.continues(last));
        if let Some(earlier) = &earlier {
            let (before_typing, _) = &earlier.edits[0];
            let (before, _) = &mut step.edits[0];
            *before = before_typing.clone();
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
        for (before, _) in edits.iter().rev() {
            self.campaign.put(before.clone());
        }
    }

    /// What Undo or Redo would reverse.
    pub fn peek(&self, reversal: Reversal) -> Option<&ChangeKind> {
        let step = match reversal {
            Reversal::Undo => self.past.last(),
            Reversal::Redo => self.future.last(),
        };
        step.map(|step| &step.change_kind)
    }

    /// Undoes the last step if it did `change_kind`, and leaves nothing to redo.
    pub fn retract(&mut self, change_kind: &ChangeKind) -> Option<Result<Committed, Refusal>> {
        if self.peek(Reversal::Undo) != Some(change_kind) {
            return None;
        }
        let outcome = self.reverse(Reversal::Undo);
        self.future.clear();
        outcome
    }

    /// As [`Self::retract`], if the last step changed this record.
    pub fn retract_change_to(&mut self, key: Key) -> Option<Committed> {
        let last = self.past.last().filter(|step| step.touches(key))?;
        self.retract(&last.change_kind.clone())?.ok()
    }

    pub fn forget_redo(&mut self) {
        self.future.clear();
    }

    /// Forgets the steps that changed a record, once those changes have been dropped.
    pub fn forget_changes_to(&mut self, key: Key) {
        self.past.retain(|step| !step.touches(key));
        self.future.retain(|step| !step.touches(key));
        self.typing = false;
    }

    /// Reverses a step whole or not at all. One that can no longer be reversed is forgotten.
    pub fn reverse(&mut self, reversal: Reversal) -> Option<Result<Committed, Refusal>> {
        let UndoStep { change_kind, edits } = match reversal {
            Reversal::Undo => self.past.pop()?,
            Reversal::Redo => self.future.pop()?,
        };
        self.typing = false;
        let mut step = UndoStep { change_kind: change_kind.clone(), edits: Vec::new() };
        if let Err(refusal) = self.put_back(edits, &mut step.edits) {
            self.roll_back(&step.edits);
            return Some(Err(refusal));
        }
        let keys = step.keys();
        match reversal {
            Reversal::Undo => self.future.push(step),
            Reversal::Redo => self.past.push(step),
        }
        Some(Ok(Committed { change_kind, keys, continued: false }))
    }

    /// Puts back what `edits` replaced, noting each edit that this makes in `made`.
    fn put_back(
        &mut self,
        edits: Vec<(Record, Record)>,
        made: &mut Vec<(Record, Record)>,
    ) -> Result<(), Refusal> {
        for (before, after) in edits.into_iter().rev() {
            if self.campaign.get(after.key()) != after {
                return Err(Refusal::ChangedElsewhere);
            }
            self.campaign.put(before.clone());
            made.push((after, before));
        }
        if self.find_orphaning(&mut made.iter().map(|(before, _)| before.clone())).is_some() {
            return Err(Refusal::ChangedElsewhere);
        }
        Refusal::check_limits(&self.campaign, made)
    }

    /// Notes the units that the save lacks as it opens, so that no change is blamed for them.
    pub fn note_missing_units(&mut self) {
        self.missing_at_start = self.campaign.missing_units();
    }

    /// Given some records as they were, finds one whose change has left a fighter or an encounter
    /// without its unit.
    pub fn find_orphaning(&self, earlier: &mut dyn Iterator<Item = Record>) -> Option<Key> {
        let mut gone = self.campaign.missing_units();
        gone.retain(|unit| self.campaign.is_gone(*unit) && !self.missing_at_start.contains(unit));
        if gone.is_empty() {
            return None;
        }
        for before in earlier {
            let was_removed = matches!(&before, Record::Unit(id, Some(_)) if gone.contains(id));
            let named_before = before.units_named();
            let is_newly_named = |unit: &Id| gone.contains(unit) && !named_before.contains(unit);
            let named_now = self.campaign.get(before.key()).units_named();
            if was_removed || named_now.iter().any(is_newly_named) {
                return Some(before.key());
            }
        }
        None
    }
}
