//! Changes to saved units.

use std::sync::Arc;

use super::{Refusal, Transaction};
use crate::campaign::library::FIRST_OWN_ID;
use crate::campaign::{ChangeKind, Encounter, Id, Record, Unit, UnitField, UnitPart};
use crate::notation::read_name;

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
            if is_tagged {
                let all = [&unit.tags[..], tags].concat().join(",");
                let _ = UnitField::Tags.set(&mut unit, &all);
            } else {
                for tag in tags {
                    unit.tags.retain(|own| own.to_lowercase() != tag.to_lowercase());
                }
            }
            self.edit_unit(*id, UnitPart::Field(UnitField::Tags), unit)?;
        }
        self.change_kind = ChangeKind::TaggedUnits(ids.len());
        Ok(())
    }

    /// The id of a unit just like this one, which is saved first if there is none.
    pub fn adopt_unit(&mut self, unit: &Arc<Unit>) -> Result<Id, Refusal> {
        match self.campaign.twin(unit) {
            Some(id) => Ok(id),
            None => self.add_units(std::slice::from_ref(unit)),
        }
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
        let copy = Unit { name, sample: false, imported: false, ..Unit::clone(&original) };
        let id = self.add_units(&[Arc::new(copy)])?;
        self.change_kind = ChangeKind::DuplicatedUnit(original.title());
        Ok(id)
    }

    pub fn delete_unit(&mut self, id: Id) -> Result<(), Refusal> {
        let name = self.unit(id)?.title();
        self.delete_units(&[id])?;
        self.change_kind = ChangeKind::DeletedUnit(name);
        Ok(())
    }

    /// An edited library unit goes back to the library's stats, and its copies keep their places.
    /// The copies of any other leave the fight and the encounters of every campaign.
    pub fn delete_units(&mut self, ids: &[Id]) -> Result<(), Refusal> {
        for id in ids {
            self.unit(*id)?;
            self.put(Record::Unit(*id, None));
        }
        self.in_every_campaign(&Self::remove_orphans);
        self.change_kind = ChangeKind::DeletedUnits(ids.len());
        Ok(())
    }

    /// Takes the copies of units that are gone out of the fight and the encounters.
    pub(super) fn remove_orphans(&mut self) {
        let mut changes = Vec::new();
        for (id, fighter) in self.campaign.fighters() {
            if self.campaign.is_gone(fighter.unit) {
                changes.push(Record::Fighter(id, None));
            }
        }
        for (id, encounter) in self.campaign.encounters() {
            let mut encounter = Encounter::clone(encounter);
            encounter.replace_units(|member| {
                if self.campaign.is_gone(member.unit) { None } else { Some(member.unit) }
            });
            encounter.start_afresh_if_no_foe_is_left();
            changes.push(Record::Encounter(id, Some(Arc::new(encounter))));
        }
        for record in changes {
            self.put(record);
        }
    }

    /// A sample that has been edited is the GM's own, and stays. The sample fight that format 1
    /// began with goes too.
    pub fn remove_samples(&mut self) -> Result<(), Refusal> {
        let samples: Vec<Id> =
            self.campaign.units().filter(|(_, unit)| unit.sample).map(|(id, _)| id).collect();
        let mut sample_fighters = Vec::new();
        for (id, fighter) in self.campaign.fighters() {
            if id < FIRST_OWN_ID && samples.contains(&fighter.unit) {
                sample_fighters.push(id);
            }
        }
        for id in sample_fighters {
            self.put(Record::Fighter(id, None));
        }
        self.delete_units(&samples)?;
        self.change_kind = ChangeKind::RemovedSamples;
        Ok(())
    }
}
