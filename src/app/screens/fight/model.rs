//! What the parts of the Fight screen share. There are three steps from the saved campaign to any
//! of them: the fight, the action in hand, and what that action comes to.

use std::sync::Arc;

use leptos::prelude::expect_context;
use tall_order::action::{self, Action, Preview};
use tall_order::campaign::{Campaign, Combatant, GroupId, Id};
use tall_order::fight::FightState;
use tall_order::rules::d00::scale::ShownScale;
use tall_order::rules::unit::Health;
use tall_order::rules::{Game, RuleSet};
use tall_order::text;

use super::action_store::ActionStore;
use crate::app::platform::lasting::{Lasting, LastingMemo};
use crate::app::stores::{CampaignStore, Messages, Router, SettingsStore};

/// The dialog that is open over the fight.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum FightDialog {
    Menu,
    Add,
    Order,
    Forecast,
    Log,
    Encounters,
    Recap(Id),
    Group(GroupId),
    Actor,
    Condition,
    Notes,
    Why,
    BidOptions,
}

#[derive(Clone, Copy)]
pub struct FightModel {
    pub campaign: CampaignStore,
    pub action_store: ActionStore,
    /// Between fights, it holds the party.
    pub fight: LastingMemo<FightState>,
    pub is_fighting: LastingMemo<bool>,
    /// What the action in hand comes to so far.
    pub preview: LastingMemo<Preview>,
    pub dialog: Lasting<Option<FightDialog>>,
    router: Router,
    messages: Messages,
}

impl FightModel {
    pub fn new() -> Self {
        let campaign = expect_context::<CampaignStore>();
        let router = expect_context::<Router>();
        let settings = expect_context::<SettingsStore>();
        let fight = LastingMemo::new(move || {
            let rules = router.rules.get();
            let on_heroes_scale = settings.on_heroes_scale.get();
            campaign.fight(|campaign| campaign.fight_state_as_shown(rules, on_heroes_scale))
        });
        let action_store = ActionStore::new(campaign, fight);
        Self {
            campaign,
            action_store,
            fight,
            is_fighting: LastingMemo::new(move || campaign.fight(Campaign::is_fighting)),
            preview: LastingMemo::new(move || action_store.current.read().preview(&fight.read())),
            dialog: Lasting::default(),
            router,
            messages: expect_context(),
        }
    }

    pub fn rules(self) -> RuleSet {
        self.router.rules.get()
    }

    pub fn game(self) -> Game {
        self.rules().game()
    }

    pub fn action(self) -> Arc<Action> {
        self.action_store.current.read()
    }

    /// Changes the action in hand, with the fight to consult.
    pub fn edit_action(self, change: impl FnOnce(&mut Action, &FightState)) {
        self.action_store.edit(|action| change(action, &self.fight.read()));
    }

    /// Puts another action in hand, unless that would lose dice or bids.
    pub fn start_action(self, action: Action) {
        if self.action().is_under_way() {
            let name = self.name_of(&self.action().actors);
            self.messages.say(format!("Apply or cancel {name}’s action first."));
        } else {
            self.action_store.edit(|current| *current = action);
        }
        self.close();
    }

    /// Starts a fresh action for these fighters, whoever's turn it is.
    pub fn let_act(self, fighters: Vec<Id>) {
        let fight = self.fight.read();
        self.start_action(Action::for_copies(&fight.indexes_of(&fighters), &fight));
    }

    /// The groups, in order of turns.
    pub fn groups(self) -> Vec<GroupId> {
        let fight = self.fight.read();
        fight.order().iter().map(|slot| fight.groups()[slot.group].id).collect()
    }

    /// Empty once the group has left.
    pub fn members_of(self, group: GroupId) -> Vec<Id> {
        let fight = self.fight.read();
        match fight.group_index(group) {
            Some(group) => fight.ids_of(&fight.groups()[group].members),
            None => Vec::new(),
        }
    }

    pub fn fighter<T>(self, id: Id, read: impl FnOnce(Combatant) -> T) -> Option<T> {
        let fight = self.fight.read();
        Some(read(fight.entrants()[fight.index_of(id)?].combatant()))
    }

    /// The one who acts, or the first of several.
    pub fn actor<T>(self, read: impl FnOnce(Combatant) -> T) -> Option<T> {
        Some(read(self.fight.read().entrants()[self.actor_index()?].combatant()))
    }

    pub fn actor_index(self) -> Option<usize> {
        let taking_part = self.preview.read().actors.first().copied();
        self.fight.read().index_of(taking_part.or(self.action().actors.first().copied())?)
    }

    pub fn health(self, id: Id) -> Option<Health> {
        let fight = self.fight.read();
        Some(fight.health(fight.index_of(id)?))
    }

    /// How amounts are shown and typed for this fighter.
    pub fn scale_of(self, id: Id) -> ShownScale {
        self.health(id).map(|health| health.scale).unwrap_or_default()
    }

    /// The same for the first target.
    pub fn target_scale(self) -> ShownScale {
        self.action().targets.first().map(|id| self.scale_of(*id)).unwrap_or_default()
    }

    pub fn name_of(self, fighters: &[Id]) -> String {
        let fight = self.fight.read();
        action::name_of(&fight.indexes_of(fighters), &fight)
    }

    pub fn end_fight(self) {
        self.close();
        let rules = self.rules();
        let message =
            self.campaign.untracked(|campaign| text::endings::ended_fight(campaign, rules));
        self.campaign.act_and_say(message, |change| change.end_fight());
    }

    pub fn show(self, dialog: FightDialog) {
        self.dialog.set(Some(dialog));
    }

    pub fn close(self) {
        self.dialog.set(None);
    }
}
