//! Actions on saved units.

use std::sync::Arc;

use super::{Outcome, Refusal, Transaction};
use crate::campaign::{Id, Record, Unit};
use crate::notation::read_name;
use crate::notation::words::counted;

impl Transaction<'_> {
    /// Gives the id of the last unit added.
    pub fn add_units(&mut self, units: &[Arc<Unit>]) -> Outcome<Id> {
        self.name = match units {
            [unit] => format!("saving {}", unit.title()),
            _ => format!("adding {}", counted(units.len(), "unit")),
        };
        for unit in units {
            let id = self.new_id();
            self.put(Record::Unit(id, Some(unit.clone())));
        }
        self.check_limits().map(|()| self.next_id)
    }

    /// `what` names the part that changed, such as `STR`.
    pub fn edit_unit(&mut self, id: Id, what: &str, unit: Unit) -> Outcome {
        let before = self.campaign.unit(id).ok_or(Refusal::Gone)?;
        self.name = match before.name == unit.name {
            true => format!("the change to {}’s {what}", unit.title()),
            false => "renaming a unit".into(),
        };
        if **before != unit {
            self.put(Record::Unit(id, Some(Arc::new(Unit { sample: false, ..unit }))));
        }
        Ok(())
    }

    pub fn duplicate_unit(&mut self, id: Id) -> Outcome<Id> {
        let original = self.campaign.unit(id).ok_or(Refusal::Gone)?.clone();
        let name =
            read_name(&format!("{} copy", original.title())).unwrap_or_else(|_| original.title());
        let id =
            self.add_units(&[Arc::new(Unit { name, sample: false, ..(*original).clone() })])?;
        self.name = format!("duplicating {}", original.title());
        Ok(id)
    }

    /// Its copies leave the fight with it.
    pub fn delete_unit(&mut self, id: Id) -> Outcome {
        self.name = format!("deleting {}", self.campaign.unit(id).ok_or(Refusal::Gone)?.title());
        let copies: Vec<Id> = self.campaign.copies(id).map(|(fighter, _)| fighter).collect();
        copies.into_iter().for_each(|fighter| self.put(Record::Fighter(fighter, None)));
        self.put(Record::Unit(id, None));
        Ok(())
    }

    /// A sample that has been edited is the GM's own, and stays.
    pub fn remove_samples(&mut self) -> Outcome {
        let samples: Vec<Id> =
            self.campaign.units().filter(|(_, unit)| unit.sample).map(|(id, _)| id).collect();
        samples.into_iter().try_for_each(|id| self.delete_unit(id))?;
        self.name = "removing the samples".into();
        Ok(())
    }
}
