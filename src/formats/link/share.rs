//! Links made to be sent. They are marked at both ends, so that a cut-off one can be told.

use std::collections::BTreeMap;
use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use super::{Link, Param, Params, Screen};
use crate::campaign::{Campaign, Encounter, Id, Record, Refusal, Transaction, Unit, UnitField};
use crate::formats::backup::{self, Backup, BackupError};
use crate::formats::import::{Proposal, propose};
use crate::formats::review::Entry;
use crate::notation::read_name;

/// The most units in one link. Longer links do not survive being sent.
pub const MOST_SHARED: usize = 100;
/// In bytes, of all the notes together. More would make a link too long to send.
const LONGEST_SHARED_NOTES: usize = 20_000;
/// Units in a link are numbered from here, so that they sort in the order sent.
const FIRST_ID: Id = 100;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ShareError {
    CutOff,
    Newer,
    TooManyUnits,
    /// A name, tag or note is longer than could be typed.
    TooLong,
}

/// What a link's `add` holds.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SharePayload {
    /// Under ids that only the link's own encounters know.
    pub units: Vec<(Id, Arc<Unit>)>,
    pub encounters: Vec<Arc<Encounter>>,
    /// The units' notes were too long to send.
    pub lacks_notes: bool,
}

pub fn sealed(Link { screen, mut params }: Link) -> Link {
    params.remove(&[Param::Shared, Param::End]);
    let marked = format!("{}=1&{params}&{}=1", Param::Shared, Param::End);
    Link { screen, params: Params::parse(&marked) }
}

pub fn is_cut_off(params: &Params) -> bool {
    params.has(Param::Shared) && !params.has(Param::End)
}

impl SharePayload {
    pub fn of_units(units: &[Arc<Unit>]) -> Self {
        let lacks_notes =
            units.iter().map(|unit| unit.notes.len()).sum::<usize>() > LONGEST_SHARED_NOTES;
        let sent = |unit: &Arc<Unit>| {
            let mut sent = unit.without_origin();
            if lacks_notes {
                sent.notes.clear();
            }
            Arc::new(sent)
        };
        let units = (FIRST_ID..).zip(units.iter().map(sent)).collect();
        Self { units, encounters: Vec::new(), lacks_notes }
    }

    /// An encounter with the units that it names, and with nothing of how it was played.
    pub fn of_encounter(encounter: &Encounter, campaign: &Campaign) -> Self {
        let mut encounter = Encounter { played: None, ..encounter.clone() };
        let mut units = Vec::new();
        encounter.replace_units(|member| {
            let id = FIRST_ID + units.len() as Id;
            units.push(campaign.unit(member.unit)?.clone());
            Some(id)
        });
        Self { encounters: vec![Arc::new(encounter)], ..Self::of_units(&units) }
    }

    pub fn link(&self) -> Link {
        let mut records = Vec::new();
        for (id, unit) in &self.units {
            records.push(Record::Unit(*id, Some(unit.clone())).into());
        }
        for (id, encounter) in (FIRST_ID..).zip(&self.encounters) {
            records.push(Record::Encounter(id, Some(encounter.clone())).into());
        }
        let file = backup::write(&records.iter().filter_map(backup::entry).collect::<Vec<_>>());
        Link {
            screen: if self.encounters.is_empty() { Screen::Units } else { Screen::Fight },
            params: Params::default().with(Param::Add, &URL_SAFE_NO_PAD.encode(file)),
        }
    }

    pub fn read(text: &str) -> Result<Self, ShareError> {
        let file = URL_SAFE_NO_PAD
            .decode(text.trim())
            .ok()
            .and_then(|bytes| String::from_utf8(bytes).ok());
        let backup = match file.as_deref().map(Backup::read) {
            Some(Ok(backup)) if backup.damaged.is_empty() => backup,
            Some(Ok(backup)) if backup.has_overlong_text => return Err(ShareError::TooLong),
            Some(Err(BackupError::Newer)) => return Err(ShareError::Newer),
            _ => return Err(ShareError::CutOff),
        };
        let mut payload = Self::default();
        for full in backup.records {
            match full.record {
                Record::Unit(id, Some(unit)) => {
                    payload.units.push((id, unit.without_origin().into()))
                }
                Record::Encounter(_, Some(encounter)) => payload.encounters.push(encounter),
                _ => {}
            }
        }
        let names_fit = payload.encounters.iter().all(|sent| read_name(&sent.name).is_ok());
        if !names_fit || !payload.units.iter().all(|(_, unit)| unit.is_within_limits()) {
            return Err(ShareError::TooLong);
        }
        if payload.units.len() > MOST_SHARED { Err(ShareError::TooManyUnits) } else { Ok(payload) }
    }

    /// What saving each unit would do. One that the campaign has just the like of is left out.
    pub fn proposals(&self, campaign: &Campaign) -> Vec<Proposal> {
        let mut entries = Vec::new();
        for (_, unit) in &self.units {
            let mut entry = Entry::whole(unit);
            // The sender's notes may have been too long to send.
            if unit.notes.is_empty() {
                entry.given.retain(|field| *field != UnitField::Notes);
            }
            entries.push(entry);
        }
        let mut proposals: Vec<Proposal> = propose(entries, campaign, &[]).collect();
        for proposal in &mut proposals {
            proposal.is_left_out = campaign.has_twin(&proposal.entry.unit);
        }
        proposals
    }

    /// The units that [`Self::save_encounters`] would put beside a saved one of the same name.
    pub fn namesakes(&self, campaign: &Campaign) -> Vec<String> {
        let proposals = self.proposals(campaign).into_iter();
        let doubled =
            proposals.filter(|proposal| proposal.saved.is_some() && !proposal.is_left_out);
        doubled.map(|proposal| proposal.entry.unit.title()).collect()
    }

    /// Saves the encounters, and those of their units that the campaign lacks.
    pub fn save_encounters(&self, change: &mut Transaction) -> Result<(), Refusal> {
        for sent in &self.encounters {
            let mut own_ids = BTreeMap::new();
            for member in &sent.members {
                let unit = self.units.iter().find(|(id, _)| *id == member.unit);
                own_ids.insert(member.unit, change.adopt_unit(&unit.ok_or(Refusal::Gone)?.1)?);
            }
            let mut encounter = Encounter { played: None, ..Encounter::clone(sent) };
            encounter.replace_units(|member| own_ids.get(&member.unit).copied());
            encounter.join_alike();
            if change.campaign().encounters().all(|(_, saved)| **saved != encounter) {
                change.add_encounter(encounter)?;
            }
        }
        Ok(())
    }
}
