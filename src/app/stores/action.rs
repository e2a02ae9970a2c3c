//! The action that the GM is in the middle of. It outlasts a look at another screen, and a reload.

use std::sync::Arc;

use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use tall_order::campaign::{ActionResult, ChangeKind, GroupId, Id, Reversal};
use tall_order::fight::Action;
use tall_order::rules::RuleSet;
use tall_order::saving::Storage;

use super::{CampaignStore, SettingsStore};
use crate::app::platform::lasting::{Lasting, LastingMemo};
use crate::app::platform::storage::BrowserStorage;

const STORED_AS: &str = "action";
/// How many applied actions Undo can bring back with their dice.
const REMEMBERED: usize = 20;

/// One turn of one fight. An action begun in it means nothing in any other.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Turn(Id, i32, Option<GroupId>, RuleSet);

type Begun = (Turn, Action);

#[derive(Clone, Copy)]
pub struct ActionStore {
    turn: LastingMemo<Turn>,
    begun: Lasting<Option<Begun>>,
    applied: StoredValue<Vec<(Arc<ActionResult>, Begun)>>,
    /// What has been begun in this turn, or else what Undo has just taken back, or else a fresh one.
    pub current: LastingMemo<Action>,
    campaign: CampaignStore,
}

impl ActionStore {
    pub(super) fn new(campaign: CampaignStore, settings: SettingsStore) -> Self {
        let stored = BrowserStorage::of_this_tab().and_then(|storage| storage.get(STORED_AS));
        let begun = Lasting::new(stored.and_then(|text| serde_json::from_str::<Begun>(&text).ok()));
        let applied = StoredValue::new(Vec::<(Arc<ActionResult>, Begun)>::new());
        let turn = LastingMemo::new(move || {
            let rules = settings.rules.get();
            campaign.fight(|campaign| {
                let group = campaign.turn(rules.game()).map(|row| row.place.group);
                Turn(campaign.fight().id, campaign.fight().round.get(), group, rules)
            })
        });
        let undone = move || {
            let ChangeKind::Acted(undone) = campaign.next_to(Reversal::Redo)? else { return None };
            let applied = applied.read_value();
            applied.iter().find(|(it, _)| Arc::ptr_eq(it, &undone)).map(|(_, begun)| begun.clone())
        };
        let current = LastingMemo::new(move || {
            let of_this_turn = |(when, action): Begun| (when == turn.get()).then_some(action);
            let fresh = || campaign.fight(|it| Action::for_turn(it, settings.rules.get().game()));
            let kept =
                begun.get().and_then(of_this_turn).or_else(|| undone().and_then(of_this_turn));
            kept.unwrap_or_else(fresh)
        });
        Self { turn, begun, applied, current, campaign }
    }

    pub fn edit(self, change: impl FnOnce(&mut Action)) {
        let mut action = self.current.get();
        change(&mut action);
        self.keep(Some((self.turn.get(), action)));
    }

    /// Applies the action, and drops it.
    pub fn apply(self, result: Arc<ActionResult>) {
        let begun = (self.turn.get(), self.current.get());
        if self.campaign.act(|change| change.apply(&result)).is_some() {
            let mut applied = self.applied.write_value();
            applied.insert(0, (result, begun));
            applied.truncate(REMEMBERED);
            drop(applied);
            self.keep(None);
        }
    }

    fn keep(self, begun: Option<Begun>) {
        if let Some(storage) = BrowserStorage::of_this_tab() {
            storage.set(STORED_AS, &serde_json::to_string(&begun).unwrap_or_default());
        }
        self.begun.set(begun);
    }
}
