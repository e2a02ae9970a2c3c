//! The actions that are not attacks: a check, healing, and anything else.

use super::play::ActionInPlay;
use super::{Action, CheckRoll, Event, Incomplete, PreviewDetails, Purpose, name_of};
use crate::fight::Entrant;
use crate::notation::Points;
use crate::rules::Rule;
use crate::rules::d00::ability_check;

impl ActionInPlay<'_> {
    /// Each copy rolls its own.
    pub(super) fn check(&mut self) -> Result<Event, Incomplete> {
        let Action { ability, purpose, modifier, .. } = *self.action;
        let opponent = match purpose {
            Purpose::Plain => None,
            Purpose::Stealth | Purpose::Perception => {
                Some(self.fight.current_entrant(self.target()?))
            }
        };
        let against = opponent.as_ref().map(Entrant::combatant);

        let mut checks = Vec::new();
        let mut rolls = Vec::new();
        for &actor in &self.actors {
            let fighter = self.fight.current_entrant(actor);
            let active_rules = self.fight.active_rules();
            let own_sizes = fighter.combatant().sizes();
            let by_size =
                against.and_then(|other| active_rules.rules.stealth(&own_sizes, &other.sizes()));
            let explained = ability_check(
                fighter.combatant(),
                ability,
                Rule::Check,
                by_size,
                modifier.get(),
                active_rules,
            )
            .map_err(|_| Incomplete::OffScale)?;
            if let Some(roll) = self.action.rolls_of(fighter.id).d00 {
                let name = fighter.combatant().name();
                rolls.push(CheckRoll { name, roll, check: explained.check });
            }
            checks.push(explained);
            self.fight.count_action(actor);
        }
        self.details = PreviewDetails::Checks(checks);
        if rolls.len() < self.actors.len() {
            return Err(Incomplete::NoD00);
        }
        Ok(Event::Check { ability, purpose, against: against.map(|other| other.name()), rolls })
    }

    pub(super) fn heal(&mut self) -> Result<Event, Incomplete> {
        let actor = self.keep_one_actor();
        let target = self.target()?;
        let dice = self.action.healing.as_ref().ok_or(Incomplete::NoAmount)?;
        let rolls = self.action.rolls_of(self.fight.entrants()[actor].id);
        let scale = self.fight.health(target).scale;
        let rolled =
            scale.to_own(Points::whole(rolls.total(dice).ok_or(Incomplete::NoDice)?.max(0)));

        let before = self.fight.left(target);
        self.fight.heal(target, rolled);
        self.fight.count_action(actor);
        let healed = self.fight.left(target) - before;
        Ok(Event::Healing { target: name_of(&[target], self.fight), rolled, healed, scale })
    }

    /// A condition goes to the targets or, with none, to the actors.
    pub(super) fn other(&mut self) -> Event {
        let bearers = if self.targets.is_empty() { &self.actors } else { &self.targets };
        for bearer in bearers.clone() {
            self.give_condition(bearer);
        }
        for &actor in &self.actors {
            self.fight.count_action(actor);
        }
        Event::Other { note: self.action.note.trim().into() }
    }
}
