//! What the parts of the Fight screen share.

use std::sync::Arc;

use leptos::prelude::expect_context;
use tall_order::campaign::{Campaign, Combatant, Group, GroupId, Id};
use tall_order::fight::{Action, Resolution};
use tall_order::rules::{ActiveRules, Game};

use crate::app::platform::lasting::{Lasting, LastingMemo};
use crate::app::stores::{ActionStore, CampaignStore, Router};

/// The dialog that is open over the fight.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Open {
    Menu,
    Add,
    Order,
    Grid,
    Log,
    Encounters,
    Encounter { id: Id, is_new: bool },
    Group(GroupId),
    Actor,
    Condition,
    Notes,
    Why,
    Circumstances,
}

#[derive(Clone, Copy)]
pub struct FightModel {
    pub campaign: CampaignStore,
    router: Router,
    pub actions: ActionStore,
    pub is_fighting: LastingMemo<bool>,
    pub rows: LastingMemo<Vec<Group>>,
    pub turn: LastingMemo<Option<GroupId>>,
    /// What the action in hand comes to so far.
    pub resolution: LastingMemo<Resolution>,
    pub open: Lasting<Option<Open>>,
}

impl FightModel {
    pub fn new() -> Self {
        let (campaign, router) = (expect_context::<CampaignStore>(), expect_context::<Router>());
        let actions = expect_context::<ActionStore>();
        let turn =
            move |campaign: &Campaign| Some(campaign.turn(router.rules.get().game())?.place.group);
        let resolve = move |campaign: &Campaign| {
            actions.current.read().resolve(campaign, &router.active_rules.read())
        };
        Self {
            campaign,
            router,
            actions,
            is_fighting: LastingMemo::new(move || campaign.fight(Campaign::is_fighting)),
            rows: LastingMemo::new(move || campaign.fight(Campaign::rows)),
            turn: LastingMemo::new(move || campaign.fight(turn)),
            resolution: LastingMemo::new(move || campaign.fight(resolve)),
            open: Lasting::default(),
        }
    }

    pub fn active_rules(self) -> Arc<ActiveRules> {
        self.router.active_rules.read()
    }

    pub fn game(self) -> Game {
        self.router.rules.get().game()
    }

    pub fn action(self) -> Arc<Action> {
        self.actions.current.read()
    }

    /// Changes the action in hand, with the campaign to consult.
    pub fn edit(self, change: impl FnOnce(&mut Action, &Campaign)) {
        self.actions.edit(|action| self.campaign.untracked(|campaign| change(action, campaign)));
    }

    pub fn row(self, group: GroupId) -> Option<Group> {
        self.rows.read().iter().find(|row| row.place.group == group).cloned()
    }

    pub fn fighter<T>(self, id: Id, read: impl FnOnce(Combatant) -> T) -> Option<T> {
        self.campaign.fight(|campaign| campaign.combatant(id).map(read))
    }

    /// The one who acts, or who stands for a volley.
    pub fn actor<T>(self, read: impl FnOnce(Combatant) -> T) -> Option<T> {
        self.fighter(*self.action().actors.first()?, read)
    }

    pub fn name_of(self, fighters: &[Id]) -> String {
        self.campaign.fight(|campaign| campaign.name_of(fighters))
    }

    pub fn end_fight(self) {
        self.close();
        let message = "Ended the fight. The party keeps its wounds and lasting conditions.";
        self.campaign.act_and_say(message, |change| change.end_fight());
    }

    pub fn show(self, dialog: Open) {
        self.open.set(Some(dialog));
    }

    pub fn close(self) {
        self.open.set(None);
    }
}
