//! Changes to saved units.

use std::sync::Arc;

use super::{Refusal, Transaction};
use crate::campaign::{ChangeKind, Encounter, Id, Record, Unit, UnitField, UnitPart};
use crate::notation::{System, read_name};
use crate::rules::RuleSet;

impl Transaction<'_, '_> {
    fn unit(&self, id: Id) -> Result<Arc<Unit>, Refusal> {
        self.campaign.unit(id).cloned().ok_or(Refusal::Gone)
    }

    /// Gives the id of the last unit added.
    pub fn add_units(&mut self, units: &[Arc<Unit>]) -> Result<Id, Refusal> {
        for unit in units {
            let id = self.new_id();
            self.put(Record::Unit(id, Some(unit.clone())));
        }
        self.change_kind = match units {
            [unit] => ChangeKind::SavedUnit(unit.title()),
            _ => ChangeKind::AddedUnits(units.len()),
        };
        Ok(self.last_id)
    }

    /// A unit with an id replaces that one. Gives the id of the first.
    pub fn import_units(
        &mut self,
        units: &[(Option<Id>, Arc<Unit>)],
    ) -> Result<Option<Id>, Refusal> {
        let mut first = None;
        for (id, unit) in units {
            let id = id.unwrap_or_else(|| self.new_id());
            let own = if unit.sample {
                Arc::new(Unit { sample: false, ..Unit::clone(unit) })
            } else {
                unit.clone()
            };
            self.put(Record::Unit(id, Some(own)));
            first = first.or(Some(id));
        }
        self.change_kind = ChangeKind::ImportedUnits(units.len());
        Ok(first)
    }

    /// Gives each unit the tags, or takes them away. One with no room for them stays as it is.
    pub fn tag_units(
        &mut self,
        ids: &[Id],
        tags: &[String],
        is_tagged: bool,
    ) -> Result<(), Refusal> {
        for id in ids {
            let mut unit = Unit::clone(&*self.unit(*id)?);
            if !is_tagged {
                unit.tags
                    .retain(|own| !tags.iter().any(|tag| tag.to_lowercase() == own.to_lowercase()));
            } else {
                let all = [&unit.tags[..], tags].concat().join(",");
                let _ = UnitField::Tags.set(&mut unit, &all);
            }
            self.edit_unit(*id, UnitPart::Field(UnitField::Tags), unit)?;
        }
        self.change_kind = ChangeKind::TaggedUnits(ids.len());
        Ok(())
    }

    pub fn delete_units(&mut self, ids: &[Id]) -> Result<(), Refusal> {
        ids.iter().try_for_each(|id| self.delete_unit(*id))?;
        self.change_kind = ChangeKind::DeletedUnits(ids.len());
        Ok(())
    }

    /// As [`Self::restore`], for a backup whose rule set and measures are taken too.
    pub fn restore_with(
        &mut self,
        records: &[Record],
        settings: [(RuleSet, System); 2],
    ) -> Result<(), Refusal> {
        self.restore(records)?;
        self.change_kind = ChangeKind::RestoredBackup(Some(settings));
        Ok(())
    }

    /// The id of a unit just like this one, which is saved first if there is none.
    pub fn adopt_unit(&mut self, unit: &Arc<Unit>) -> Result<Id, Refusal> {
        self.campaign.twin(unit).map_or_else(|| self.add_units(std::slice::from_ref(unit)), Ok)
    }

    /// A library unit that is changed becomes a saved one, under the same id.
    pub fn edit_unit(&mut self, id: Id, part: UnitPart, unit: Unit) -> Result<(), Refusal> {
        self.change_kind = ChangeKind::EditedUnit(unit.title(), part);
        if *self.unit(id)? != unit {
            self.put(Record::Unit(id, Some(Arc::new(Unit { sample: false, ..unit }))));
        }
        Ok(())
    }

    pub fn duplicate_unit(&mut self, id: Id) -> Result<Id, Refusal> {
        let original = self.unit(id)?;
        let name =
            read_name(&format!("{} copy", original.title())).unwrap_or_else(|_| original.title());
        let id = self.add_units(&[Arc::new(Unit {
            name,
            sample: false,
            imported: false,
            ..(*original).clone()
        })])?;
        self.change_kind = ChangeKind::DuplicatedUnit(original.title());
        Ok(id)
    }

    /// Its copies leave the fight and the encounters with it.
    pub fn delete_unit(&mut self, id: Id) -> Result<(), Refusal> {
        self.change_kind = ChangeKind::DeletedUnit(self.unit(id)?.title());
        let copies: Vec<Id> = self.campaign.copies(id).map(|(fighter, _)| fighter).collect();
        copies.into_iter().for_each(|fighter| self.put(Record::Fighter(fighter, None)));
        let without = |(key, encounter): (Id, &Arc<Encounter>)| {
            let mut encounter = Encounter::clone(encounter);
            encounter.members.retain(|member| member.unit != id);
            Record::Encounter(key, Some(Arc::new(encounter)))
        };
        let encounters: Vec<Record> = self.campaign.encounters().map(without).collect();
        encounters.into_iter().for_each(|record| self.put(record));
        self.put(Record::Unit(id, None));
        Ok(())
    }

    /// A sample that has been edited is the GM's own, and stays.
    pub fn remove_samples(&mut self) -> Result<(), Refusal> {
        let samples: Vec<Id> =
            self.campaign.units().filter(|(_, unit)| unit.sample).map(|(id, _)| id).collect();
        self.delete_units(&samples)?;
        self.change_kind = ChangeKind::RemovedSamples;
        Ok(())
    }
}
