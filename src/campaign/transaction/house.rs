//! Changes to the house rules.

use std::sync::Arc;

use super::{Refusal, Transaction};
use crate::campaign::{ChangeKind, Encounter, HouseChange, Record, Unit};
use crate::rules::House;
use crate::rules::house::{Column, RowTable};

impl Transaction<'_, '_> {
    /// Fighters lose any condition that is no longer in the table, and units follow a renamed drive,
    /// unless another campaign still has a drive of the old name.
    pub fn set_house(&mut self, change: HouseChange, house: House) -> Result<(), Refusal> {
        if let HouseChange::Cell(RowTable::Drives, place, Column::Name) = change
            && let Some(old) = self.campaign.house().drives.get(place).cloned()
            && let Some(new) = house.drives.get(place)
            && !self.is_drive_in_another_campaign(&old.name)
        {
            self.rename_drive(&old.name, &new.name);
        }
        self.remove_unlisted_conditions(&house);
        self.put(Record::House(Arc::new(house)));
        self.change_kind = ChangeKind::ChangedHouse(change);
        Ok(())
    }

    fn is_drive_in_another_campaign(&self, name: &str) -> bool {
        let mut drives = self.campaign.closed.iter().flat_map(|(_, own)| &own.house.drives);
        drives.any(|drive| drive.name.to_lowercase() == name.to_lowercase())
    }

    fn rename_drive(&mut self, old: &str, new: &str) {
        let mut renamed = Vec::new();
        for (id, unit) in self.campaign.units() {
            if unit.drive.to_lowercase() == old.to_lowercase() {
                let unit = Unit { drive: new.into(), ..Unit::clone(unit) };
                renamed.push(Record::Unit(id, Some(Arc::new(unit))));
            }
        }
        for record in renamed {
            self.put(record);
        }
    }

    fn remove_unlisted_conditions(&mut self, house: &House) {
        let fighters: Vec<_> =
            self.campaign.fighters().map(|(id, fighter)| (id, fighter.clone())).collect();
        for (id, mut fighter) in fighters {
            fighter.state.remove_unlisted_conditions(house);
            self.put(Record::Fighter(id, Some(Arc::new(fighter))));
        }
        self.update_fight(&|fight| {
            for fighter in &mut fight.removed {
                fighter.state.remove_unlisted_conditions(house);
            }
        });
        let encounters: Vec<_> =
            self.campaign.encounters().map(|(id, saved)| (id, Encounter::clone(saved))).collect();
        for (id, mut encounter) in encounters {
            encounter.remove_unlisted_conditions(house);
            self.put(Record::Encounter(id, Some(Arc::new(encounter))));
        }
    }
}
