//! Healing: with one of the healer's own actions, or by an amount that the GM types.

use super::play::ActionInPlay;
use super::{Action, CheckRoll, Event, Healed, Incomplete, PreviewDetails, name_of};
use crate::fight::{FightState, FighterId};
use crate::notation::{Dice, Points};
use crate::rules::d00::score_check;
use crate::rules::unit::WeaponKind;
use crate::rules::{Reason, Rule, Value};

impl Action {
    /// Between fights: each healing that could be used on this hero, if it is hurt. An area takes everyone.
    pub fn healings_for(patient: FighterId, fight: &FightState) -> Vec<Self> {
        let mut healings = Vec::new();
        if !fight.index_of(patient).is_some_and(|index| fight.health(index).share() < 1.0) {
            return healings;
        }
        let everyone = Vec::from_iter(0..fight.entrants().len());
        for &healer in everyone.iter().filter(|healer| fight.can_act(**healer)) {
            for (weapon, own) in fight.weapons(healer).iter().enumerate() {
                if own.kind == WeaponKind::Healing && fight.uses_left(healer, weapon) != Some(0) {
                    let targets = if own.area { fight.ids_of(&everyone) } else { vec![patient] };
                    let actors = fight.ids_of(&[healer]);
                    healings.push(Self { actors, targets, weapon, ..Self::default() });
                }
            }
        }
        healings
    }

    /// `None` where it does not heal, or the amount has yet to be typed.
    pub fn healing_dice(&self, fight: &FightState) -> Option<Dice> {
        if !self.heals(fight) {
            return None;
        }
        match self.own(fight).map(|own| &own.damage) {
            Some(Value::Dice(dice)) => Some(dice.clone()),
            Some(Value::Number(amount)) => Some(Dice::flat(*amount)),
            _ => self.healing.clone(),
        }
    }
}

impl ActionInPlay<'_> {
    pub(super) fn heal(&mut self) -> Result<Event, Incomplete> {
        let healer = self.keep_one_actor();
        self.target()?;
        let with = self.action.own(self.fight).map(|own| own.name.clone());
        let check = match &with {
            Some(name) => self.healing_check(healer, name)?,
            None => None,
        };

        let mut healed = Vec::new();
        if check.as_ref().is_none_or(|made| made.check.succeeds(made.roll)) {
            let dice = self.action.healing_dice(self.fight).ok_or(Incomplete::NoAmount)?;
            let rolls = self.action.rolls_of(self.fight.entrants()[healer].id);
            let total = Points::whole(rolls.total(&dice).ok_or(Incomplete::NoDice)?.max(0));
            for target in self.targets.clone() {
                let scale = self.fight.health(target).scale;
                // What the GM types is as BP are shown. An action's dice must not depend on that.
                let rolled = if with.is_some() { total } else { scale.to_own(total) };
                let before = self.fight.left(target);
                self.fight.heal(target, rolled);
                self.give_conditions(target);
                let amount = self.fight.left(target) - before;
                healed.push(Healed {
                    target: name_of(&[target], self.fight),
                    rolled,
                    amount,
                    scale,
                });
            }
        }
        self.spend_action(healer);
        Ok(Event::Healing { with, check, healed })
    }

    /// `None` where it needs no roll. Neither size nor the target's conditions count.
    fn healing_check(
        &mut self,
        healer: usize,
        name: &str,
    ) -> Result<Option<CheckRoll>, Incomplete> {
        let Some(score) = self.fight.score_with(healer, self.action.weapon) else {
            return Ok(None);
        };
        let fighter = self.fight.current_entrant(healer);
        let score = (Rule::OwnActions, Reason::OwnScore(name.into()), score);
        let modifier = self.action.modifier.get();
        let explained =
            score_check(fighter.combatant(), score, None, modifier, self.fight.active_rules())
                .map_err(|_| Incomplete::OffScale)?;
        let check = explained.check;
        self.details = PreviewDetails::Checks(vec![explained]);
        let roll = self.action.rolls_of(fighter.id).d00.ok_or(Incomplete::NoD00)?;
        Ok(Some(CheckRoll { name: fighter.combatant().name(), roll, check }))
    }
}
