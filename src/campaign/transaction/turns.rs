//! Playing the saved fight. The rules are [`FightState`]'s: each change here loads one, plays it
//! and saves it.

use std::sync::Arc;

use super::{Refusal, Transaction};
use crate::action::{Action, ActionResult, name_of};
use crate::campaign::{ChangeKind, Fight, Record};
use crate::fight::{FightState, GroupId, Initiative};

impl Transaction<'_, '_> {
    /// Playing on without some of the fighters would lose their places.
    fn require_all_fighters(&self) -> Result<(), Refusal> {
        if self.campaign.is_fight_waiting() { Err(Refusal::WaitingForLibrary) } else { Ok(()) }
    }

    pub(super) fn load_fight(&self) -> Result<FightState, Refusal> {
        self.require_all_fighters()?;
        Ok(self.campaign.fight_state_as_shown(self.context.rules, self.context.on_heroes_scale))
    }

    /// For a change that gives new groups their places.
    pub(super) fn load_fight_before_placing(&self) -> Result<FightState, Refusal> {
        self.require_all_fighters()?;
        Ok(self.campaign.fight_state_before_placing(self.context.rules))
    }

    pub(super) fn save_fighters(&mut self, state: &FightState) -> Result<(), Refusal> {
        for (index, before) in state.entrants().iter().enumerate() {
            let after = state.current_entrant(index).state;
            if after != before.state {
                self.update(before.id, &|fighter| fighter.state.clone_from(&after))?;
            }
        }
        Ok(())
    }

    pub(super) fn save_fight(&mut self, state: &FightState) -> Result<(), Refusal> {
        self.save_fighters(state)?;
        if self.campaign.is_fighting() {
            self.update_fight(&|fight| fight.follow(state));
        }
        Ok(())
    }

    pub(super) fn update_fight(&mut self, edit: &dyn Fn(&mut Fight)) {
        let mut fight = Fight::clone(self.campaign.fight());
        edit(&mut fight);
        self.put(Record::Fight(Arc::new(fight)));
    }

    /// Gives each new group its place. The first to be placed begin the fight.
    pub(super) fn roll_in_new_groups(&mut self) -> Result<(), Refusal> {
        if self.campaign.fight().order.is_empty() {
            let id = self.new_id();
            self.update_fight(&|fight| fight.id = id);
        }
        let mut state = self.load_fight_before_placing()?;
        state.roll_in_new_groups(self.context.die);
        self.save_fight(&state)
    }

    pub fn apply_action(&mut self, action: &Action) -> Result<(), Refusal> {
        let mut state = self.load_fight()?;
        // It was complete in the preview, so only another tab can have spoiled it.
        let result = action.play_on(&mut state).result.map_err(|_| Refusal::ChangedElsewhere)?;
        self.change_kind = ChangeKind::Acted(result);
        self.save_fight(&state)
    }

    /// By the app's dice. With no rounds to clear it, it is not counted as an action.
    pub fn heal_between_fights(
        &mut self,
        mut healing: Action,
    ) -> Result<Arc<ActionResult>, Refusal> {
        let mut state = self.load_fight()?;
        healing.roll(&state, self.context.die);
        let result = healing.play_on(&mut state).result.map_err(|_| Refusal::ChangedElsewhere)?;
        self.change_kind = ChangeKind::Acted(result.clone());
        for healer in state.indexes_of(&healing.actors) {
            state.clear_actions(healer);
        }
        self.save_fighters(&state)?;
        Ok(result)
    }

    pub fn roll_initiative(&mut self) -> Result<(), Refusal> {
        let mut state = self.load_fight()?;
        state.roll_initiative(self.context.die);
        self.change_kind = ChangeKind::ChangedOrder;
        self.save_fight(&state)
    }

    pub fn set_initiative(
        &mut self,
        group: GroupId,
        initiative: Option<Initiative>,
    ) -> Result<(), Refusal> {
        let mut state = self.load_fight()?;
        let group = state.group_index(group).ok_or(Refusal::Gone)?;
        state.set_initiative(group, initiative);
        self.change_kind = ChangeKind::ChangedOrder;
        self.save_fight(&state)
    }

    /// Moves a group by some places. Negative is earlier.
    pub fn move_group(&mut self, group: GroupId, by: isize) -> Result<(), Refusal> {
        let mut state = self.load_fight()?;
        let group = state.group_index(group).ok_or(Refusal::Gone)?;
        state.move_group(group, by);
        self.change_kind = ChangeKind::ChangedOrder;
        self.save_fight(&state)
    }

    pub fn next_turn(&mut self) -> Result<(), Refusal> {
        let mut state = self.load_fight()?;
        let news = state.next_turn(self.context.die);

        let group_name = |group: usize| name_of(&state.groups()[group].members, &state);
        let mut ended = Vec::new();
        for (fighter, condition) in news.ended {
            if let Some(row) = self.campaign.house().condition(condition) {
                ended.push((name_of(&[fighter], &state), row.name.clone()));
            }
        }
        self.change_kind = ChangeKind::NextTurn {
            whose: state.turn().map(group_name),
            new_round: if news.is_new_round { Some(state.round()) } else { None },
            ended,
            passed_over: news.passed_over.into_iter().map(group_name).collect(),
        };
        self.save_fight(&state)
    }
}
