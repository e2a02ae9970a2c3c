//! The fight as the players know it.

use std::sync::Arc;

use crate::fight::{Entrant, FightState, Progress, TurnSlot};

/// The same fight, as if those who are hidden had never joined it. A hidden group's turn looks
/// like more of the turn before it or, at the top of a round, like the one after it.
pub fn without_hidden(fight: &FightState) -> FightState {
    let everyone = (0..fight.entrants().len()).map(|fighter| fight.current_entrant(fighter));
    let (hidden, mut shown): (Vec<_>, Vec<_>) = everyone.partition(|each| each.state.hidden);
    if hidden.is_empty() {
        return fight.clone();
    }
    // A number would tell that there are more of its kind.
    for index in 0..shown.len() {
        let is_copy = |other: &&Entrant| Arc::ptr_eq(&other.unit, &shown[index].unit);
        if shown.iter().filter(is_copy).count() == 1 && hidden.iter().any(|each| is_copy(&each)) {
            shown[index].number = None;
        }
    }

    let mut seen = FightState::new(fight.active_rules().clone(), shown);
    let group_in_sight = |group: usize| seen.group_index(fight.groups()[group].id);
    let mut order = Vec::new();
    for slot in fight.order() {
        order.extend(group_in_sight(slot.group).map(|group| TurnSlot { group, ..*slot }));
    }
    let last_done = order.iter().rfind(|slot| slot.progress == Progress::Done);
    let turn = fight.turn().and_then(group_in_sight).or(last_done.map(|slot| slot.group));
    seen.resume(fight.round(), order, turn);
    seen
}
