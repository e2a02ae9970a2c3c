//! The save format: one JSON text for each record, under its own name. See `docs/formats.md`.

pub mod journal;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::campaign::{
    CampaignDetails, CampaignId, Encounter, FIRST_CAMPAIGN, Fight, FullKey, Key, Record, Unit,
};
use crate::notation::{System, named};
use crate::rules::{House, RuleSet};

pub const VERSION: u32 = 3;
/// The name of the record that holds the version.
pub const FORMAT: &str = "format";
/// The name of the record that holds the [`Settings`].
pub const SETTINGS: &str = "settings";
/// Starts the name of text that could not be read, set aside so that nothing overwrites it.
pub const KEPT: &str = "kept:";

#[derive(Serialize, Deserialize)]
struct Format {
    version: u32,
}

pub fn format_text() -> String {
    to_json(&Format { version: VERSION })
}

pub fn read_version(text: &str) -> Option<u32> {
    serde_json::from_str::<Format>(text).ok().map(|format| format.version)
}

named! {
    #[derive(Default)]
    pub enum Theme {
        #[default]
        Device = "device" "Like the device",
        Light = "light" "Light",
        Dark = "dark" "Dark",
    }
}

/// This device's preferences. They are saved, but have no undo.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// The game and measures of a campaign that has no details, as in formats 1 and 2.
    pub rules: RuleSet,
    pub system: System,
    /// The one last opened, which a new tab starts in.
    #[serde(skip_serializing_if = "crate::notation::is_default")]
    pub campaign: CampaignId,
    pub theme: Theme,
    pub stay_awake: bool,
    /// When the last backup was made, in minutes since 1970.
    pub backed_up: Option<u32>,
    /// Changes to units and house rules since then.
    pub changes: u32,
    /// How many unreadable records the GM has already been told of.
    pub damage_seen: u32,
    /// The line that says what the app is for has been dismissed.
    pub introduced: bool,
    /// Whether the working is open.
    pub shows_why: bool,
    /// Fight and Attack show, and take, BP, armor and damage on the heroes' scale.
    #[serde(skip_serializing_if = "crate::notation::is_default")]
    pub on_heroes_scale: bool,
}

impl Settings {
    pub fn read(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok()
    }

    pub fn text(&self) -> String {
        to_json(self)
    }

    pub fn default_details(&self) -> CampaignDetails {
        CampaignDetails { name: String::new(), rules: self.rules, system: self.system }
    }
}

pub(crate) fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("records have only string keys")
}

/// The first campaign's names have no prefix, so formats 1 and 2 are that campaign as they stand.
pub fn name_of(FullKey { key, campaign }: FullKey) -> String {
    let name = match key {
        Key::Unit(id) => format!("unit:{id}"),
        Key::Details => "details".into(),
        Key::Fighter(id) => format!("fighter:{id}"),
        Key::Log(id) => format!("log:{id}"),
        Key::Encounter(id) => format!("encounter:{id}"),
        Key::Fight => "fight".into(),
        Key::House => "house".into(),
    };
    if campaign == FIRST_CAMPAIGN { name } else { format!("campaign:{campaign}:{name}") }
}

pub fn key_of(full_name: &str) -> Option<FullKey> {
    let (campaign, name) = match full_name.strip_prefix("campaign:") {
        Some(rest) => rest.split_once(':').and_then(|(id, name)| Some((id.parse().ok()?, name)))?,
        None => (FIRST_CAMPAIGN, full_name),
    };
    let (kind, id) = name.split_once(':').unwrap_or((name, ""));
    let key = match kind {
        "unit" => Key::Unit(id.parse().ok()?),
        "details" => Key::Details,
        "fighter" => Key::Fighter(id.parse().ok()?),
        "log" => Key::Log(id.parse().ok()?),
        "encounter" => Key::Encounter(id.parse().ok()?),
        "fight" => Key::Fight,
        "house" => Key::House,
        _ => return None,
    };
    let key = key.in_campaign(campaign);
    // One key has one name, so `unit:07` is none.
    if name_of(key) == full_name { Some(key) } else { None }
}

/// `None` for a record that does not exist, or is at its default.
pub fn text_of(record: &Record) -> Option<String> {
    match record {
        Record::Unit(_, unit) => unit.as_deref().map(to_json),
        Record::Details(details) => details.as_deref().map(to_json),
        Record::Fighter(_, fighter) => fighter.as_deref().map(to_json),
        Record::Log(_, line) => line.as_deref().map(to_json),
        Record::Encounter(_, encounter) => encounter.as_deref().map(to_json),
        Record::Fight(fight) if **fight == Fight::default() => None,
        Record::Fight(fight) => Some(to_json(&**fight)),
        Record::House(house) if **house == House::default() => None,
        Record::House(house) => Some(to_json(&**house)),
    }
}

/// `None` unless the whole text is understood, so that saving it again can lose nothing.
pub fn read(key: Key, text: &str) -> Option<Record> {
    fn shared<'a, T: Deserialize<'a>>(text: &'a str, is_sound: fn(&T) -> bool) -> Option<Arc<T>> {
        serde_json::from_str(text).ok().filter(is_sound).map(Arc::new)
    }
    Some(match key {
        Key::Unit(id) => Record::Unit(id, Some(shared(text, Unit::is_well_formed)?)),
        Key::Details => Record::Details(Some(shared(text, |_| true)?)),
        Key::Fighter(id) => Record::Fighter(id, Some(shared(text, |_| true)?)),
        Key::Log(id) => Record::Log(id, Some(shared(text, |_| true)?)),
        Key::Encounter(id) => Record::Encounter(id, Some(shared(text, Encounter::is_well_formed)?)),
        Key::Fight => Record::Fight(shared(text, |_| true)?),
        Key::House => Record::House(shared(text, House::is_well_formed)?),
    })
}
