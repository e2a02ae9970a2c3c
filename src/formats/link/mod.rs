//! Links: every calculation as an address, and its results by name. See `docs/links.md`.
//!
//! A link is decoded to a form, and an attack or a sizing is encoded to a link. Nothing else in
//! the engine sees one.

mod active_rules;
pub mod forecast;
mod keys;
mod params;
mod results;
pub mod share;

use std::fmt;

pub use active_rules::{
    is_rules_key, names_house_rules, read_rules, write_rules, write_whole_house,
};
pub use keys::{Param, Screen, Sheet};
pub use params::Params;
pub use results::{ResultName, Results, plain_value};

use crate::attack::AttackForm;
use crate::notation::InputError;
use crate::rules::{ActiveRules, Field, Inputs, RawFields};

/// Each parameter at fault, by name.
pub type Errors = Vec<(String, InputError)>;

/// The part of an address from `#` on.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Link {
    pub screen: Screen,
    pub params: Params,
}

impl Link {
    /// Reads a link or a whole address. An unknown screen is the default one.
    pub fn parse(address: &str) -> Self {
        Self::parse_or(address, Screen::default())
    }

    /// As [`Self::parse`], but an address with no screen and no parameters leads `home`.
    pub fn parse_or(address: &str, home: Screen) -> Self {
        let fragment = address.split_once('#').map_or(address, |(_, fragment)| fragment).trim();
        let (path, query) = fragment.split_once('?').unwrap_or((fragment, ""));
        let params = Params::parse(query);
        let unnamed = if params.is_empty() { home } else { Screen::default() };
        Self { screen: path.trim_matches('/').parse().unwrap_or(unnamed), params }
    }

    /// The link that gives anyone the same results from these inputs.
    pub fn encode(screen: Screen, inputs: &dyn Inputs, active_rules: &ActiveRules) -> Self {
        let mut params = encode_typed(&RawFields::of(inputs));
        write_rules(&mut params, active_rules, screen);
        Self { screen, params }
    }

    /// An attack link's form, the rules that it names, and what was wrong with those.
    pub fn decode_attack(&self) -> (AttackForm, ActiveRules, Errors) {
        let (active_rules, errors) = read_rules(&self.params);
        let typed = decode_typed(&self.params);
        let form = AttackForm { rules: active_rules.rules, typed, ..AttackForm::default() };
        (form, active_rules, errors)
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mark = if self.params.is_empty() { "" } else { "?" };
        write!(f, "#/{}{mark}{}", self.screen, self.params)
    }
}

pub fn encode_typed(typed: &RawFields) -> Params {
    let mut params = Params::default();
    for (field, text) in typed.iter() {
        params.set_named(field.key(), text);
    }
    params
}

pub fn decode_typed(params: &Params) -> RawFields {
    let mut typed = RawFields::default();
    for (name, text) in params.iter() {
        if let Some(field) = Field::with_key(name) {
            typed.set(field, text);
        }
    }
    typed
}
