//! The campaign with its undo history. Undo and Redo reach only the steps of the open campaign.

use super::library::FIRST_OWN_ID;
use super::transaction::Edit;
use super::{
    Campaign, CampaignId, ChangeKind, FIRST_CAMPAIGN, FullKey, FullRecord, Id, Record, Refusal,
    Transaction,
};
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
    edits: Vec<Edit>,
    /// The open campaign. The two differ where the step made, restored or deleted one.
    open_before: CampaignId,
    open_after: CampaignId,
}

impl UndoStep {
    fn keys(&self) -> Vec<FullKey> {
        self.edits.iter().map(Edit::key).collect()
    }

    fn touches(&self, key: FullKey) -> bool {
        self.edits.iter().any(|edit| edit.key() == key)
    }

    /// Whether this is more typing in the field that `earlier` typed in.
    fn continues(&self, earlier: &Self) -> bool {
        let ([first], [second]) = (&earlier.edits[..], &self.edits[..]) else {
            return false;
        };
        first.after == second.before
            && earlier.open_after == self.open_before
            && self.change_kind.continues(&earlier.change_kind)
    }
}

/// What a transaction, an undo or a redo did.
#[derive(Clone, Debug, PartialEq)]
pub struct Committed {
    pub change_kind: ChangeKind,
    /// The records to save.
    pub keys: Vec<FullKey>,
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
        let open_before = self.campaign.open_id();
        let mut transaction = Transaction::new(&mut self.campaign, context, last_id);
        let outcome = edit(&mut transaction).and_then(|()| transaction.finish());
        let Transaction { change_kind, edits, last_id, typing, .. } = transaction;
        self.last_id = last_id;
        let open_after = self.campaign.open_id();
        let step = UndoStep { change_kind: change_kind.clone(), edits, open_before, open_after };
        if let Err(refusal) = outcome {
            self.roll_back(&step);
            return Err(refusal);
        }
        let keys = step.keys();
        let continued = step.edits.is_empty() || self.remember(step, typing);
        Ok(Committed { change_kind, keys, continued })
    }

    /// Gives whether the step joined the one before.
    fn remember(&mut self, mut step: UndoStep, is_typing: bool) -> bool {
        self.forget_redo();
        let was_typing = std::mem::replace(&mut self.typing, is_typing);
        let earlier = self.past.pop_if(|last| is_typing && was_typing && step.continues(last));
        if let Some(earlier) = &earlier {
            step.edits[0].before = earlier.edits[0].before.clone();
            // Typing that ends where it began was no change, and leaves a sample a sample.
            if self.are_alike(&step.edits[0]) {
                self.roll_back(&step);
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

    fn are_alike(&self, Edit { before, after, .. }: &Edit) -> bool {
        match (before, after) {
            (Record::Unit(id, before), Record::Unit(_, Some(after))) => {
                let before = before.as_ref().or(self.campaign.library_unit(*id));
                before.is_some_and(|before| before.is_like(after))
            }
            _ => before == after,
        }
    }

    fn roll_back(&mut self, step: &UndoStep) {
        for edit in step.edits.iter().rev() {
            self.campaign.put_full(edit.full_before());
        }
        self.campaign.open(step.open_before);
    }

    /// The step that Undo or Redo would reverse, with its place in their list.
    fn next_step(&self, reversal: Reversal) -> Option<(usize, &UndoStep)> {
        let steps = match reversal {
            Reversal::Undo => &self.past,
            Reversal::Redo => &self.future,
        };
        steps.iter().enumerate().rfind(|(_, step)| step.open_after == self.campaign.open_id())
    }

    /// What Undo or Redo would reverse.
    pub fn peek(&self, reversal: Reversal) -> Option<&ChangeKind> {
        self.next_step(reversal).map(|(_, step)| &step.change_kind)
    }

    /// Undoes the last step if it did `change_kind`, and leaves nothing to redo.
    pub fn retract(&mut self, change_kind: &ChangeKind) -> Option<Result<Committed, Refusal>> {
        if self.peek(Reversal::Undo) != Some(change_kind) {
            return None;
        }
        let outcome = self.reverse(Reversal::Undo);
        self.forget_redo();
        outcome
    }

    /// As [`Self::retract`], if the last step changed this record.
    pub fn retract_change_to(&mut self, key: FullKey) -> Option<Committed> {
        let (_, last) = self.next_step(Reversal::Undo).filter(|(_, step)| step.touches(key))?;
        self.retract(&last.change_kind.clone())?.ok()
    }

    pub fn forget_redo(&mut self) {
        let open = self.campaign.open_id();
        self.future.retain(|step| step.open_after != open);
    }

    /// Forgets the steps that changed a record, once those changes have been dropped.
    pub fn forget_changes_to(&mut self, key: FullKey) {
        self.past.retain(|step| !step.touches(key));
        self.future.retain(|step| !step.touches(key));
        self.typing = false;
    }

    /// Reverses a step whole or not at all. One that can no longer be reversed is forgotten.
    pub fn reverse(&mut self, reversal: Reversal) -> Option<Result<Committed, Refusal>> {
        let (place, _) = self.next_step(reversal)?;
        let UndoStep { change_kind, edits, open_before, open_after } = match reversal {
            Reversal::Undo => self.past.remove(place),
            Reversal::Redo => self.future.remove(place),
        };
        self.typing = false;
        let mut step = UndoStep {
            change_kind: change_kind.clone(),
            edits: Vec::new(),
            open_before: open_after,
            open_after: open_before,
        };
        if let Err(refusal) = self.put_back(edits, &mut step.edits) {
            self.roll_back(&step);
            return Some(Err(refusal));
        }
        self.campaign.open(open_before);
        self.campaign.open_another_if_gone();
        step.open_after = self.campaign.open_id();
        let keys = step.keys();
        match reversal {
            Reversal::Undo => self.future.push(step),
            Reversal::Redo => self.past.push(step),
        }
        Some(Ok(Committed { change_kind, keys, continued: false }))
    }

    /// Puts back what `edits` replaced, noting each edit that this makes in `made`.
    fn put_back(&mut self, edits: Vec<Edit>, made: &mut Vec<Edit>) -> Result<(), Refusal> {
        for edit in edits.into_iter().rev() {
            if self.campaign.get_full(edit.key()).record != edit.after {
                return Err(Refusal::ChangedElsewhere);
            }
            self.campaign.put_full(edit.full_before());
            made.push(Edit { campaign: edit.campaign, before: edit.after, after: edit.before });
        }
        // A campaign is not taken away from under what has been put in it since.
        let leaves_remnant = |edit: &Edit| {
            edit.after == Record::Details(None)
                && edit.campaign != FIRST_CAMPAIGN
                && !self.campaign.is_blank(edit.campaign)
        };
        if made.iter().any(leaves_remnant) {
            return Err(Refusal::ChangedElsewhere);
        }
        if self.find_orphaning(&mut made.iter().map(Edit::full_before)).is_some() {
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
    pub fn find_orphaning(&self, earlier: &mut dyn Iterator<Item = FullRecord>) -> Option<FullKey> {
        let mut gone = self.campaign.missing_units();
        gone.retain(|unit| self.campaign.is_gone(*unit) && !self.missing_at_start.contains(unit));
        if gone.is_empty() {
            return None;
        }
        for before in earlier {
            let was_removed =
                matches!(&before.record, Record::Unit(id, Some(_)) if gone.contains(id));
            let named_before = before.record.units_named();
            let is_newly_named = |unit: &Id| gone.contains(unit) && !named_before.contains(unit);
            let named_now = self.campaign.get_full(before.key()).record.units_named();
            if was_removed || named_now.iter().any(is_newly_named) {
                return Some(before.key());
            }
        }
        None
    }
}
