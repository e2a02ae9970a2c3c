//! The action that the GM is in the middle of. It is kept in the tab's own storage, so it outlasts a
//! look at another screen, and a reload.

use serde::{Deserialize, Serialize};
use tall_order::action::Action;
use tall_order::campaign::{ChangeKind, GroupId, Id, Reversal};
use tall_order::fight::FightState;
use tall_order::rules::RuleSet;
use tall_order::saving::Storage;

use crate::app::platform::lasting::{Lasting, LastingMemo};
use crate::app::platform::storage::BrowserStorage;
use crate::app::stores::CampaignStore;

const STORED_AS: &str = "action";

/// One turn: the fight's id, the round, whose turn it is, and the rule set.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Turn(Id, i32, Option<GroupId>, RuleSet);

/// An action that the GM has touched, and the turn that it was begun in.
#[derive(Clone, Serialize, Deserialize)]
struct Draft(Turn, Action);

impl Draft {
    /// Dice on the table outlast their turn, which another tab may end. A mere choice does not.
    fn holds_in(&self, now: Turn, fight: &FightState) -> bool {
        let Self(begun @ Turn(fight_id, _, _, rules), action) = self;
        let is_same_fight = *fight_id == now.0 && *rules == now.3;
        let has_actor = !fight.indexes_of(&action.actors).is_empty();
        is_same_fight && has_actor && (*begun == now || action.is_under_way())
    }
}

#[derive(Clone, Copy)]
pub struct ActionStore {
    /// The draft, or else what Undo has just taken back, or else a fresh action for this turn.
    pub current: LastingMemo<Action>,
    draft: Lasting<Option<Draft>>,
    fight: LastingMemo<FightState>,
    campaign: CampaignStore,
}

fn this_turn(campaign: CampaignStore, fight: &FightState) -> Turn {
    let id = campaign.untracked(|campaign| campaign.fight().id);
    let group = fight.turn().map(|group| fight.groups()[group].id);
    Turn(id, fight.round(), group, fight.active_rules().rules)
}

fn undone_action(campaign: CampaignStore) -> Option<Action> {
    match campaign.next_to(Reversal::Redo)? {
        ChangeKind::Acted(result) => Some(result.action.clone()),
        _ => None,
    }
}

impl ActionStore {
    pub fn new(campaign: CampaignStore, fight: LastingMemo<FightState>) -> Self {
        let stored = BrowserStorage::of_this_tab().and_then(|storage| storage.get(STORED_AS));
        let draft = Lasting::new(stored.and_then(|text| serde_json::from_str::<Draft>(&text).ok()));
        let current = LastingMemo::new(move || {
            let fight = fight.read();
            match draft.get() {
                Some(draft) if draft.holds_in(this_turn(campaign, &fight), &fight) => draft.1,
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
        self.keep(Some(Draft(self.turn_begun_in(), action)));
        if is_undone {
            self.campaign.forget_redo();
        }
    }

    fn turn_begun_in(self) -> Turn {
        let fight = self.fight.read();
        let now = this_turn(self.campaign, &fight);
        match self.draft.get() {
            Some(draft) if draft.holds_in(now, &fight) => draft.0,
            _ => now,
        }
    }

    /// The rule set of dice that are on the table, where that is not the one in play.
    pub fn rules_of_dice_set_aside(self) -> Option<RuleSet> {
        let now = this_turn(self.campaign, &self.fight.read());
        let Draft(Turn(fight_id, _, _, rules), action) = self.draft.get()?;
        if fight_id == now.0 && rules != now.3 && action.is_under_way() {
            Some(rules)
        } else {
            None
        }
    }

    /// Applies the action, and drops it.
    pub fn apply(self) {
        let action = self.current.read();
        if self.campaign.act(|change| change.apply(&action)).is_some() {
            self.keep(None);
        }
    }

    /// Goes back to a fresh action for this turn.
    pub fn drop_draft(self) {
        self.keep(None);
    }

    fn keep(self, draft: Option<Draft>) {
        if let Some(storage) = BrowserStorage::of_this_tab() {
            storage.set(STORED_AS, &serde_json::to_string(&draft).unwrap_or_default());
        }
        self.draft.set(draft);
    }
}
