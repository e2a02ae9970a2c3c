//! The action that the GM is in the middle of. It is kept in the tab's own storage, so it outlasts a
//! look at another screen, and a reload.

use serde::{Deserialize, Serialize};
use tall_order::action::Action;
use tall_order::campaign::{Campaign, ChangeKind, FIRST_CAMPAIGN, GroupId, Id, Reversal};
use tall_order::fight::FightState;
use tall_order::rules::RuleSet;
use tall_order::saving::Storage;

use crate::app::platform::lasting::{Lasting, LastingMemo};
use crate::app::platform::storage::BrowserStorage;
use crate::app::stores::CampaignStore;

/// Each campaign has its own.
fn stored_as(campaign: CampaignStore) -> String {
    match campaign.untracked(Campaign::open_id) {
        FIRST_CAMPAIGN => "action".into(),
        id => format!("action:{id}"),
    }
}

/// Tells one turn from any other.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct TurnKey {
    fight_id: Id,
    round: i32,
    group: Option<GroupId>,
    rules: RuleSet,
}

/// An action that the GM has touched.
#[derive(Clone, Serialize, Deserialize)]
struct ActionDraft {
    begun_in: TurnKey,
    action: Action,
}

impl ActionDraft {
    /// Dice on the table outlast their turn, which another tab may end. A mere choice does not.
    fn holds_in(&self, now: TurnKey, fight: &FightState) -> bool {
        let Self { begun_in, action } = self;
        let is_same_fight = begun_in.fight_id == now.fight_id && begun_in.rules == now.rules;
        let has_actor = !fight.indexes_of(&action.actors).is_empty();
        is_same_fight && has_actor && (*begun_in == now || action.is_under_way())
    }
}

#[derive(Clone, Copy)]
pub struct ActionStore {
    /// The draft, or else what Undo has just taken back, or else a fresh action for this turn.
    pub current: LastingMemo<Action>,
    draft: Lasting<Option<ActionDraft>>,
    fight: LastingMemo<FightState>,
    campaign: CampaignStore,
}

fn this_turn(campaign: CampaignStore, fight: &FightState) -> TurnKey {
    let fight_id = campaign.untracked(|campaign| campaign.fight().id);
    let group = fight.turn().map(|group| fight.groups()[group].id);
    TurnKey { fight_id, round: fight.round(), group, rules: fight.active_rules().rules }
}

fn undone_action(campaign: CampaignStore) -> Option<Action> {
    match campaign.peek(Reversal::Redo)? {
        ChangeKind::Acted(result) => Some(result.action.clone()),
        _ => None,
    }
}

impl ActionStore {
    pub fn new(campaign: CampaignStore, fight: LastingMemo<FightState>) -> Self {
        let stored =
            BrowserStorage::of_this_tab().and_then(|storage| storage.get(&stored_as(campaign)));
        let draft =
            Lasting::new(stored.and_then(|text| serde_json::from_str::<ActionDraft>(&text).ok()));
        let current = LastingMemo::new(move || {
            let fight = fight.read();
            match draft.get() {
                Some(draft) if draft.holds_in(this_turn(campaign, &fight), &fight) => draft.action,
                _ => undone_action(campaign).unwrap_or_else(|| Action::for_turn(&fight)),
            }
        });
        Self { current, draft, fight, campaign }
    }

    pub fn edit(self, change: impl FnOnce(&mut Action)) {
        let mut action = self.current.get();
        // Redo would otherwise land the undone attack, and leave its edited copy to land as well.
        let is_undone = undone_action(self.campaign).is_some_and(|undone| undone == action);
        change(&mut action);
        self.keep(Some(ActionDraft { begun_in: self.turn_begun_in(), action }));
        if is_undone {
            self.campaign.forget_redo();
        }
    }

    fn turn_begun_in(self) -> TurnKey {
        let fight = self.fight.read();
        let now = this_turn(self.campaign, &fight);
        match self.draft.get() {
            Some(draft) if draft.holds_in(now, &fight) => draft.begun_in,
            _ => now,
        }
    }

    /// The rule set of dice that are on the table, where that is not the one in play.
    pub fn rules_of_suspended_action(self) -> Option<RuleSet> {
        let now = this_turn(self.campaign, &self.fight.read());
        let ActionDraft { begun_in, action } = self.draft.get()?;
        let is_under_other_rules = begun_in.fight_id == now.fight_id && begun_in.rules != now.rules;
        if is_under_other_rules && action.is_under_way() { Some(begun_in.rules) } else { None }
    }

    /// Applies the action, and drops it.
    pub fn apply(self) {
        let action = self.current.read();
        if self.campaign.act(|change| change.apply_action(&action)).is_some() {
            self.keep(None);
        }
    }

    /// Goes back to a fresh action for this turn.
    pub fn drop_draft(self) {
        self.keep(None);
    }

    fn keep(self, draft: Option<ActionDraft>) {
        if let Some(storage) = BrowserStorage::of_this_tab() {
            storage
                .set(&stored_as(self.campaign), &serde_json::to_string(&draft).unwrap_or_default());
        }
        self.draft.set(draft);
    }
}
