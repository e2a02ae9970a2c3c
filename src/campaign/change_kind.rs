//! What a transaction did. `text` names it for Undo, and writes its line in the log.

use std::sync::Arc;

use super::{Recap, UnitField};
use crate::action::{ActionResult, HostChange};
use crate::notation::Points;
use crate::rules::house::{Column, RowTable};
use crate::rules::unit::{Health, Withdrawal};
use crate::rules::{Switch, Value};

/// Each `String` is the name of what was changed.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum ChangeKind {
    #[default]
    Nothing,
    SavedUnit(String),
    AddedUnits(usize),
    EditedUnit(String, UnitPart),
    DuplicatedUnit(String),
    DeletedUnit(String),
    ImportedUnits(usize),
    TaggedUnits(usize),
    DeletedUnits(usize),
    RemovedSamples,
    RestoredBackup,
    ChangedHouse(HouseChange),

    AddedCampaign(String),
    RenamedCampaign,
    ChangedGame,
    ChangedMeasures,
    DeletedCampaign(String),

    SavedEncounter(String),
    RenamedEncounter,
    EditedEncounter(String),
    DeletedEncounter(String),
    ResetEncounter(String),

    StartedFight(String),
    Reinforced(String),
    RenamedFight,
    EndedFight,
    /// Only for the log, since starting a fight also ends one. It has a recap if anything happened.
    FightOver(String, Option<Recap>),
    Rested,
    ClearedLog,
    Joined(String),
    Left(String),
    /// `None` where they came back.
    Withdrew(Vec<String>, Option<Withdrawal>),
    ChangedOrder,
    /// `ended` has each fighter whose condition ran out, and that condition. `passed_over` has those
    /// who stand, but lost their turn to one.
    NextTurn {
        whose: Option<String>,
        new_round: Option<i32>,
        ended: Vec<(String, String)>,
        passed_over: Vec<String>,
    },

    Acted(Arc<ActionResult>),
    EditedFighter(String, FighterPart),
    Hurt(String, Points, Health),
    Healed(String, Points, Health),
    SetHealth(String, Health),
    Resized(String, Value),
    ChangedHosts(Vec<HostChange>),
    ChangedCondition {
        name: String,
        condition: String,
        gained: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum UnitPart {
    Field(UnitField),
    /// The weapon at this place in its list.
    Weapon(usize),
    Weapons,
    /// Several fields at once.
    Stats,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FighterPart {
    Side,
    Actions,
    Stance,
    Cover,
    Shield,
    Uses,
    Duration,
    Hiding,
    Fall,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HouseChange {
    Switch(Switch),
    Cell(RowTable, usize, Column),
    Rows(RowTable),
    Defaults,
    Adopted,
}

impl ChangeKind {
    /// Whether this is more typing in the field that `earlier` typed in.
    pub(super) fn continues(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::EditedUnit(_, part), Self::EditedUnit(_, earlier)) => part == earlier,
            _ => self == earlier,
        }
    }
}
