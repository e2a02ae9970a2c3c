//! A fighter's own weapons, spells, healing and skills: choosing one, and what using any of them does.

use super::play::ActionInPlay;
use super::{Action, ActionKind};
use crate::fight::FightState;
use crate::rules::WeaponSummary;
use crate::rules::conditions::ActiveCondition;
use crate::rules::unit::WeaponKind;

impl Action {
    /// The chosen weapon, or the first if the unit no longer has that many.
    pub(super) fn weapon_of(&self, actor: usize, fight: &FightState) -> usize {
        if self.weapon < fight.weapon_count(actor) { self.weapon } else { 0 }
    }

    /// The weapon, spell or skill that is chosen, unless the actors do something else.
    pub fn own<'a>(&self, fight: &'a FightState) -> Option<&'a WeaponSummary> {
        if self.kind != ActionKind::Own || self.maneuver.is_some() {
            return None;
        }
        let actor = self.actors.iter().find_map(|id| fight.index_of(*id))?;
        Some(fight.weapon(actor, self.weapon))
    }

    pub fn own_kind(&self, fight: &FightState) -> Option<WeaponKind> {
        self.own(fight).map(|own| own.kind)
    }

    pub fn is_attack(&self, fight: &FightState) -> bool {
        self.own_kind(fight).is_some_and(WeaponKind::is_attack)
    }

    pub fn is_area(&self, fight: &FightState) -> bool {
        self.own(fight).is_some_and(|own| own.area)
    }

    /// Whether choosing this one would only swap one attack for another.
    pub fn keeps_dice_with(&self, weapon: usize, fight: &FightState) -> bool {
        let Some(&actor) = fight.indexes_of(&self.actors).first() else { return false };
        let is_chosen = self.own(fight).is_some() && weapon == self.weapon;
        is_chosen || (self.is_attack(fight) && fight.weapon(actor, weapon).kind.is_attack())
    }

    /// One attack in place of another keeps the d00, and ignores rolled damage if their dice differ.
    /// Anything else starts over.
    pub fn choose_weapon(&mut self, weapon: usize, fight: &FightState) {
        if self.maneuver.take().is_some() {
            self.cancel();
        }
        if !self.keeps_dice_with(weapon, fight) {
            *self = Self { actors: std::mem::take(&mut self.actors), ..Self::default() };
        }
        self.weapon = weapon;
        self.limit = None;
        self.grabs = false;
        self.targets.append(&mut self.spare_targets);
        let mut targets = std::mem::take(&mut self.targets);
        targets.retain(|target| self.can_target(&[*target], fight));
        self.targets = targets;
        if !self.starts_with_d00(fight) {
            for rolls in &mut self.rolls {
                rolls.d00 = None;
            }
        }
        let most = self.most_targets(fight).min(self.targets.len());
        self.spare_targets = self.targets.split_off(most);
    }
}

impl ActionInPlay<'_> {
    /// Counts the action, and spends a use if it is one of the actor's own.
    pub fn spend_action(&mut self, actor: usize) {
        if self.action.own(self.fight).is_some() {
            self.fight.use_weapon(actor, self.action.weapon_of(actor, self.fight));
        } else {
            self.fight.count_action(actor);
        }
    }

    /// The one that the actor's own action gives, and any that the GM has added.
    pub fn give_conditions(&mut self, fighter: usize) {
        let house = self.fight.active_rules().house.clone();
        let mut conditions = Vec::new();
        if let Some((name, turns)) = self.action.own(self.fight).and_then(|own| own.gives.clone()) {
            match house.condition_named(&name) {
                Some(row) => conditions.push(ActiveCondition { condition: row.id, turns }),
                None => self.unknown_condition = Some(name),
            }
        }
        conditions.extend(self.action.condition);
        for active in conditions {
            let Some(row) = house.condition(active.condition) else { continue };
            self.fight.add_condition(fighter, active);
            let given = (fighter, row.name.clone());
            if !self.given_conditions.contains(&given) {
                self.given_conditions.push(given);
            }
        }
    }
}
