//! A check against an ability or a skill, and an action that the rules know nothing about.

use super::play::ActionInPlay;
use super::{Action, CheckRoll, Event, Incomplete, PreviewDetails, Purpose};
use crate::fight::Entrant;
use crate::notation::Named;
use crate::rules::d00::{Ability, score_check};
use crate::rules::{Reason, Rule, Step};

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
        let skill = self.action.own(self.fight).map(|skill| skill.name.clone());

        let mut checks = Vec::new();
        let mut rolls = Vec::new();
        for actor in self.actors.clone() {
            let fighter = self.fight.current_entrant(actor);
            let active_rules = self.fight.active_rules();
            let own_sizes = fighter.combatant().sizes();
            let by_size =
                against.and_then(|other| active_rules.rules.stealth(&own_sizes, &other.sizes()));
            let score = match (&skill, self.fight.score_with(actor, self.action.weapon)) {
                (Some(name), Some(score)) => (Rule::Skills, Reason::OwnScore(name.clone()), score),
                _ => (Rule::Check, Reason::Ability(ability), ability.of(&fighter.unit)),
            };
            let is_str = score.1 == Reason::Ability(Ability::Str);
            let mut explained =
                score_check(fighter.combatant(), score, by_size, modifier.get(), active_rules)
                    .map_err(|_| Incomplete::OffScale)?;
            if is_str && let Some(scale) = fighter.combatant().named_str_scale(active_rules.rules) {
                explained.working.0.insert(1, Step::str_as_written(scale));
            }
            if let Some(roll) = self.action.rolls_of(fighter.id).d00 {
                let name = fighter.combatant().name();
                rolls.push(CheckRoll { name, roll, check: explained.check });
            }
            checks.push(explained);
            self.spend_action(actor);
        }
        self.details = PreviewDetails::Checks(checks);
        if rolls.len() < self.actors.len() {
            return Err(Incomplete::NoD00);
        }
        let checked = skill.unwrap_or(ability.spelled().into());
        Ok(Event::Check { checked, purpose, against: against.map(|other| other.name()), rolls })
    }

    /// A condition goes to the targets or, with none, to the actors.
    pub(super) fn other(&mut self) -> Event {
        let bearers = if self.targets.is_empty() { &self.actors } else { &self.targets };
        for bearer in bearers.clone() {
            self.give_conditions(bearer);
        }
        for &actor in &self.actors {
            self.fight.count_action(actor);
        }
        Event::Other { note: self.action.note.trim().into() }
    }
}
