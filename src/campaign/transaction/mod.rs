//! The named changes that can be made to the campaign.

mod encounters;
mod fighters;
mod turns;
mod units;

use std::sync::Arc;

use super::Unit;
use super::{Campaign, ChangeKind, HouseChange, Id, LONGEST_LOG, Record, TransactionContext};
use super::{MOST_ENCOUNTERS, MOST_FIGHTERS, MOST_UNITS};
use crate::rules::house::{Column, RowTable};
use crate::rules::{Game, House};

/// Why a change was not made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    TooManyUnits,
    TooManyFighters,
    TooManyEncounters,
    Gone,
    /// Another tab has changed what would be undone.
    ChangedElsewhere,
}

impl Refusal {
    /// Only what `edits` added to is judged, so that one kind over its limit blocks no other.
    pub(super) fn check_limits(
        campaign: &Campaign,
        edits: &[(Record, Record)],
    ) -> Result<(), Refusal> {
        let over = |(before, _): &(Record, Record)| match before {
            Record::Unit(_, None) if campaign.units().len() > MOST_UNITS => {
                Some(Self::TooManyUnits)
            }
            Record::Fighter(_, None) if campaign.fighters().len() > MOST_FIGHTERS => {
                Some(Self::TooManyFighters)
            }
            Record::Encounter(_, None) if campaign.encounters().len() > MOST_ENCOUNTERS => {
                Some(Self::TooManyEncounters)
            }
            _ => None,
        };
        edits.iter().find_map(over).map_or(Ok(()), Err)
    }
}

/// A change under way. It notes what it replaces, so that it can be undone.
pub struct Transaction<'a, 'm> {
    campaign: &'a mut Campaign,
    context: TransactionContext<'m>,
    pub(super) change_kind: ChangeKind,
    pub(super) edits: Vec<(Record, Record)>,
    pub(super) last_id: Id,
    pub(super) typing: bool,
}

impl<'a, 'm> Transaction<'a, 'm> {
    pub(super) fn new(
        campaign: &'a mut Campaign,
        context: TransactionContext<'m>,
        last_id: Id,
    ) -> Self {
        Self {
            campaign,
            context,
            change_kind: ChangeKind::Nothing,
            edits: Vec::new(),
            last_id,
            typing: false,
        }
    }

    /// The campaign as this transaction has left it so far.
    pub fn campaign(&self) -> &Campaign {
        self.campaign
    }

    fn game(&self) -> Game {
        self.context.rules.game()
    }

    fn put(&mut self, record: Record) {
        let before = self.campaign.get(record.key());
        if before != record {
            self.campaign.put(record.clone());
            self.edits.push((before, record));
        }
    }

    fn new_id(&mut self) -> Id {
        self.last_id += 1;
        self.last_id
    }

    /// Checks the limits, and writes the deed's line in the log.
    pub(super) fn finish(&mut self) -> Result<(), Refusal> {
        Refusal::check_limits(self.campaign, &self.edits)?;
        let is_of_a_fight =
            self.campaign.is_fighting() || self.change_kind == ChangeKind::EndedFight;
        let is_news = is_of_a_fight && !self.edits.is_empty();
        if is_news && let Some(line) = (self.context.narrate)(&self.change_kind, self.context.rules)
        {
            let id = self.new_id();
            self.put(Record::Log(id, Some(Arc::new(line))));
            let oldest = self.campaign.log().rev().nth(LONGEST_LOG).map(|(id, _)| id);
            oldest.into_iter().for_each(|oldest| self.put(Record::Log(oldest, None)));
        }
        Ok(())
    }

    /// Marks the change as a keystroke, which undoes together with those just before it.
    pub fn typed(&mut self) -> &mut Self {
        self.typing = true;
        self
    }

    /// Fighters lose any condition that is no longer in the table, and units follow a renamed drive.
    pub fn set_house(&mut self, change: HouseChange, house: House) -> Result<(), Refusal> {
        if let HouseChange::Cell(RowTable::Drives, place, Column::Name) = change
            && let Some((old, new)) =
                self.campaign.house().drives.get(place).cloned().zip(house.drives.get(place))
        {
            self.rename_drive(&old.name, &new.name);
        }
        self.update_all(&|state| {
            state.conditions.retain(|borne| house.condition(borne.condition).is_some());
        });
        self.put(Record::House(Arc::new(house)));
        self.change_kind = ChangeKind::ChangedHouse(change);
        Ok(())
    }

    fn rename_drive(&mut self, old: &str, new: &str) {
        let users = self
            .campaign
            .units()
            .filter(|(_, unit)| unit.drive.to_lowercase() == old.to_lowercase());
        let renamed = users.map(|(id, unit)| (id, Unit { drive: new.into(), ..Unit::clone(unit) }));
        for (id, unit) in renamed.collect::<Vec<_>>() {
            self.put(Record::Unit(id, Some(Arc::new(unit))));
        }
    }

    pub fn restore(&mut self, records: &[Record]) -> Result<(), Refusal> {
        records.iter().for_each(|record| self.put(record.clone()));
        self.change_kind = ChangeKind::RestoredBackup(None);
        Ok(())
    }
}
