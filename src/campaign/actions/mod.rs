//! The named actions that change the campaign.

mod fight;
mod units;

use std::fmt;
use std::sync::Arc;

pub use fight::{Blow, Exchange, NextFight, split_count};

use super::{Campaign, Id, MOST_FIGHTERS, MOST_UNITS, Record};
use crate::notation::words::grouped;
use crate::rules::House;

const LONGEST_LOG: usize = 500;

/// Why an action was not carried out. The campaign is left as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    TooManyUnits,
    TooManyFighters,
    Gone,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooManyUnits => write!(f, "The limit is {} saved units.", grouped(&MOST_UNITS)),
            Self::TooManyFighters => write!(f, "The limit is {MOST_FIGHTERS} units in a fight."),
            Self::Gone => f.write_str("That unit is no longer there."),
        }
    }
}

type Outcome<T = ()> = Result<T, Refusal>;

/// An action under way. It notes what it replaces, so that it can be undone.
pub struct Transaction<'a> {
    campaign: &'a mut Campaign,
    pub(super) name: String,
    pub(super) edits: Vec<(Record, Record)>,
    pub(super) next_id: Id,
    pub(super) typing: bool,
}

impl<'a> Transaction<'a> {
    pub(super) fn new(campaign: &'a mut Campaign, next_id: Id) -> Self {
        Self { campaign, name: String::new(), edits: Vec::new(), next_id, typing: false }
    }

    fn put(&mut self, record: Record) {
        let before = self.campaign.get(record.key());
        if before != record {
            self.campaign.put(record.clone());
            self.edits.push((before, record));
        }
    }

    fn new_id(&mut self) -> Id {
        self.next_id += 1;
        self.next_id
    }

    fn log(&mut self, line: String) {
        let id = self.new_id();
        self.put(Record::Log(id, Some(Arc::new(line))));
        let oldest = self.campaign.log().next().filter(|_| self.campaign.log().len() > LONGEST_LOG);
        if let Some((oldest, _)) = oldest {
            self.put(Record::Log(oldest, None));
        }
    }

    /// Marks the action as a keystroke, which undoes together with those just before it.
    pub fn typed(&mut self) -> &mut Self {
        self.typing = true;
        self
    }

    pub fn set_house(&mut self, name: &str, house: House) -> Outcome {
        self.name = name.into();
        self.put(Record::House(Arc::new(house)));
        Ok(())
    }

    pub fn restore(&mut self, records: &[Record]) -> Outcome {
        self.name = "restoring a backup".into();
        records.iter().for_each(|record| self.put(record.clone()));
        self.check_limits()
    }

    fn check_limits(&self) -> Outcome {
        if self.campaign.units().len() > MOST_UNITS {
            Err(Refusal::TooManyUnits)
        } else if self.campaign.fighters().len() > MOST_FIGHTERS {
            Err(Refusal::TooManyFighters)
        } else {
            Ok(())
        }
    }
}
