//! Actions on the fight.

use std::sync::Arc;

use super::{Outcome, Refusal, Transaction};
use crate::campaign::{Combatant, Fighter, Id, Key, MOST_FIGHTERS, Record, Side, Who};
use crate::notation::words::{counted, grouped};
use crate::notation::{Points, Whole, named};
use crate::rules::d00::Action;
use crate::rules::{RuleSet, Sizes};

/// What one fighter gives up in an [`Exchange`].
#[derive(Clone, Debug, PartialEq)]
pub struct Blow {
    pub fighter: Id,
    /// BP or Discipline.
    pub loss: Points,
    /// The action that it spent on attacking or resisting.
    pub action: Option<Action>,
}

/// One attack, settled and ready to apply.
#[derive(Clone, Debug, PartialEq)]
pub struct Exchange {
    pub rules: RuleSet,
    /// For undo, such as `24 damage to Knight`.
    pub name: String,
    pub blows: Vec<Blow>,
    pub log: Vec<String>,
}

named! {
    pub enum NextFight {
        Wounded = "wounded" "Heroes keep their wounds",
        Healed = "healed" "Heroes are healed",
        Empty = "empty" "Start with no one",
    }
}

/// Splits `Goblin x6` or `6 goblins` into a name and a count.
pub fn split_count(text: &str) -> (&str, Option<usize>) {
    let text = text.trim();
    let is_count =
        |count: &str| !count.is_empty() && count.bytes().all(|byte| byte.is_ascii_digit());
    let after = text.rsplit_once(['x', 'X', '×', '*']).filter(|(name, count)| {
        is_count(count.trim()) && (name.ends_with(' ') || !count.starts_with(' '))
    });
    let before = text.split_once(' ').map(|(count, name)| {
        (name.trim_start_matches("x ").trim_end_matches('s'), count.trim_end_matches(['x', '×']))
    });
    match after.or(before.filter(|(_, count)| is_count(count))) {
        Some((name, count)) => (name.trim(), Some(count.trim().parse().unwrap_or(usize::MAX))),
        None => (text, None),
    }
}

impl Transaction<'_> {
    fn combatant(&self, id: Id) -> Outcome<Combatant<'_>> {
        self.campaign.combatant(Who::Fighter(id)).ok_or(Refusal::Gone)
    }

    fn update(&mut self, id: Id, edit: &dyn Fn(&mut Fighter)) -> Outcome {
        let mut fighter = self.campaign.fighter(id).ok_or(Refusal::Gone)?.clone();
        edit(&mut fighter);
        self.put(Record::Fighter(id, Some(Arc::new(fighter))));
        Ok(())
    }

    /// Copies of one unit are numbered. Gives the id of the last.
    pub fn add_fighters(&mut self, unit: Id, count: usize, side: Option<Side>) -> Outcome<Id> {
        let saved = self.campaign.unit(unit).ok_or(Refusal::Gone)?.clone();
        if count > MOST_FIGHTERS {
            return Err(Refusal::TooManyFighters);
        }
        let side = side.unwrap_or(if saved.hero { Side::Party } else { Side::Foes });
        let number = |(id, fighter): (Id, &Fighter)| (id, fighter.number.unwrap_or_default());
        let present: Vec<_> = self.campaign.copies(unit).map(number).collect();
        for (id, number) in &present {
            self.update(*id, &|fighter| fighter.number = Some(*number))?;
        }
        let highest = present.iter().map(|(_, number)| number.get()).max().unwrap_or(0);
        for copy in 1..=count as i32 {
            let number = (highest > 0 || count > 1).then(|| Whole::clamped(highest + copy));
            let id = self.new_id();
            self.put(Record::Fighter(
                id,
                Some(Arc::new(Fighter { unit, side, number, ..Fighter::default() })),
            ));
        }
        let copies = if count == 1 { String::new() } else { format!(" ×{count}") };
        self.name = format!("adding {}{copies} to the fight", saved.title());
        self.check_limits().map(|()| self.next_id)
    }

    pub fn remove_fighter(&mut self, id: Id) -> Outcome {
        self.name = format!("removing {} from the fight", self.combatant(id)?.name());
        self.put(Record::Fighter(id, None));
        Ok(())
    }

    /// `what` names the part that changes, such as `stance`.
    pub fn edit_fighter(&mut self, id: Id, what: &str, edit: &dyn Fn(&mut Fighter)) -> Outcome {
        self.name = format!("the change to {}’s {what}", self.combatant(id)?.name());
        self.update(id, edit)
    }

    /// `None` returns the fighter to its saved size.
    pub fn resize(&mut self, id: Id, sizes: Option<Sizes>, rules: RuleSet) -> Outcome {
        self.edit_fighter(id, "size", &|fighter| fighter.resized = sizes)?;
        let resized = self.combatant(id)?;
        self.log(format!("{} is now size {}.", resized.name(), resized.sizes().label(rules)));
        Ok(())
    }

    /// Sets what a fighter has left, and says where that leaves it.
    fn leave_with(
        &mut self,
        id: Id,
        rules: RuleSet,
        left: &dyn Fn(Points) -> Points,
    ) -> Outcome<String> {
        let combatant = self.combatant(id)?;
        let (before, full) = (combatant.left(rules), combatant.full(rules));
        let after = left(before).min(full);
        let status = format!("{}: {}", combatant.name(), combatant.describe(after, rules));
        if after != before {
            self.update(id, &|fighter| *fighter.lost(rules) = full - after)?;
        }
        Ok(status)
    }

    pub fn hurt(&mut self, id: Id, amount: Points, rules: RuleSet) -> Outcome {
        self.name = format!("{} damage to {}", grouped(&amount), self.combatant(id)?.name());
        let status = self.leave_with(id, rules, &|left| left - amount)?;
        self.log(format!("{}. {status}.", self.name));
        Ok(())
    }

    pub fn heal(&mut self, id: Id, amount: Points, rules: RuleSet) -> Outcome {
        self.name = format!("{} healing to {}", grouped(&amount), self.combatant(id)?.name());
        let status = self.leave_with(id, rules, &|left| left + amount)?;
        self.log(format!("{}. {status}.", self.name));
        Ok(())
    }

    pub fn apply(&mut self, exchange: &Exchange) -> Outcome {
        self.name = exchange.name.clone();
        let mut line = exchange.log.join(" ");
        for Blow { fighter, loss, action } in &exchange.blows {
            let status = self.leave_with(*fighter, exchange.rules, &|left| left - *loss)?;
            if *loss > Points::ZERO {
                line += &format!(" {status}.");
            }
            if let Some(action) = action {
                self.update(*fighter, &|fighter| fighter.actions = Whole::clamped(action.get()))?;
            }
        }
        self.log(line);
        Ok(())
    }

    pub fn new_round(&mut self) -> Outcome {
        let round = Whole::clamped(self.campaign.round() + 1);
        self.name = format!("starting round {round}");
        self.put(Record::Round(round));
        for key in self.campaign.keys() {
            if let Key::Fighter(id) = key {
                self.update(id, &|fighter| fighter.actions = Whole::default())?;
            }
        }
        self.log(format!("Round {round}"));
        Ok(())
    }

    pub fn new_fight(&mut self, next: NextFight) -> Outcome {
        let mut heroes = 0;
        for key in self.campaign.keys() {
            let staying = |id| {
                let Combatant { unit, fighter } = self.combatant(id).ok()?;
                let old = fighter.filter(|_| unit.hero && next != NextFight::Empty)?;
                let mut new = Fighter {
                    unit: old.unit,
                    side: old.side,
                    number: old.number,
                    ..Fighter::default()
                };
                if next == NextFight::Wounded {
                    (new.wounds, new.discipline_lost) = (old.wounds, old.discipline_lost);
                }
                Some(Arc::new(new))
            };
            match key {
                Key::Fighter(id) => {
                    let fighter = staying(id);
                    heroes += usize::from(fighter.is_some());
                    self.put(Record::Fighter(id, fighter));
                }
                Key::Log(_) | Key::Round => self.put(Record::absent(key)),
                Key::Unit(_) | Key::House => {}
            }
        }
        self.name = format!("starting a new fight with {}", counted(heroes, "unit"));
        Ok(())
    }
}
