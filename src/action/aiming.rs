//! Choosing an action's targets, one tap at a time.

use super::{Action, ActionKind};
use crate::fight::{FightState, FighterId};
use crate::rules::Game;
use crate::rules::unit::WeaponKind;

impl Action {
    pub fn heals(&self, fight: &FightState) -> bool {
        self.kind == ActionKind::Heal || self.own_kind(fight) == Some(WeaponKind::Healing)
    }

    /// Only healing or a condition can be aimed at the actor, and nothing at one who is away.
    fn can_target_one(&self, fighter: FighterId, fight: &FightState) -> bool {
        if fight.index_of(fighter).is_some_and(|index| fight.is_away(index)) {
            return false;
        }
        !self.actors.contains(&fighter)
            || self.heals(fight)
            || self.kind == ActionKind::Other
            || self.own_kind(fight) == Some(WeaponKind::Condition)
    }

    /// Whether any of these fighters could be the target.
    pub fn can_target(&self, fighters: &[FighterId], fight: &FightState) -> bool {
        fighters.iter().any(|fighter| self.can_target_one(*fighter, fight))
    }

    /// An area, or a condition alone, takes any number of targets.
    fn takes_whole_groups(&self, fight: &FightState) -> bool {
        self.is_area(fight) || self.kind == ActionKind::Other
    }

    /// A volley has a target for each copy.
    pub fn most_targets(&self, fight: &FightState) -> usize {
        if self.takes_whole_groups(fight) {
            return usize::MAX;
        }
        if !self.is_attack(fight) || fight.game() == Game::Covenant {
            return 1;
        }
        let actors = fight.indexes_of(&self.actors);
        actors.into_iter().filter(|actor| fight.can_act(*actor)).count().max(1)
    }

    /// A tap on a fighter or a group. An area, or a condition alone, takes or drops all of them that
    /// stand. A volley takes or drops one. Anything else changes its target.
    pub fn aim_at(&mut self, tapped: &[FighterId], fight: &FightState) {
        let candidates = self.candidates(tapped, fight);
        if self.takes_whole_groups(fight) {
            return self.toggle_all(tapped, candidates);
        }
        let most = self.most_targets(fight);
        if tapped.iter().any(|id| self.targets.contains(id)) {
            if most > 1 {
                self.targets.retain(|id| !tapped.contains(id));
            }
            return;
        }
        self.targets.truncate(most - 1);
        self.targets.extend(candidates.first());
        self.limit = None;
        self.grabs = false;
        self.spare_targets.clear();
    }

    /// Those that a tap could mean, the likeliest first: for healing the one with least left, and
    /// otherwise any that stand and are not sheltered aboard something.
    fn candidates(&self, tapped: &[FighterId], fight: &FightState) -> Vec<FighterId> {
        let mut candidates = fight.indexes_of(tapped);
        candidates.retain(|fighter| self.can_target_one(fight.entrants()[*fighter].id, fight));
        if self.heals(fight) {
            candidates.sort_by_key(|fighter| fight.left(*fighter));
            return fight.ids_of(&candidates);
        }
        prefer(&mut candidates, |fighter| fight.is_standing(fighter));
        if let Some(&actor) = fight.indexes_of(&self.actors).first()
            && self.is_attack(fight)
        {
            prefer(&mut candidates, |target| {
                fight.out_of_reach(actor, self.weapon, target).is_none()
            });
        }
        fight.ids_of(&candidates)
    }

    fn toggle_all(&mut self, tapped: &[FighterId], candidates: Vec<FighterId>) {
        if candidates.iter().all(|id| self.targets.contains(id)) {
            self.targets.retain(|id| !tapped.contains(id));
            return;
        }
        for id in candidates {
            if !self.targets.contains(&id) {
                self.targets.push(id);
            }
        }
    }
}

/// Keeps those that pass the test, unless none does.
fn prefer(fighters: &mut Vec<usize>, test: impl Fn(usize) -> bool) {
    if fighters.iter().any(|fighter| test(*fighter)) {
        fighters.retain(|fighter| test(*fighter));
    }
}
