//! A link's parameters as text, before anything is checked.

use std::convert::Infallible;
use std::fmt::{self, Display};
use std::str::FromStr;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::{Param, is_rules_key};
use crate::notation::{Named, serde_as_text};
use crate::rules::Field;

/// Enough is left alone for a link to be readable, and enough escaped for it to survive a chat.
const ESCAPED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'.').remove(b'-').remove(b'_').remove(b'+').remove(b'/').remove(b',');
/// Past this, rows of house tables are dropped, so that a huge link cannot take long. By then the
/// tables are over their own limits, which is reported.
const MOST_PARAMS: usize = 400;

/// Names and values in order. An empty value counts as absent, but can mask another's.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Params(Vec<(String, String)>);

impl Params {
    /// Keeps only the names that the app knows. A `+` is a plus sign.
    pub fn parse(query: &str) -> Self {
        let decode = |text| percent_decode_str(text).decode_utf8_lossy().into_owned();
        let mut params = Self::default();
        for pair in query.split('&') {
            let (name, value) = pair.split_once('=').unwrap_or((pair, ""));
            let name = decode(name);
            let has_room = params.0.len() < MOST_PARAMS || !name.contains('.');
            let is_known = (is_rules_key(&name) && has_room)
                || Field::with_key(&name).is_some()
                || Param::ALL.iter().any(|param| param.key() == name);
            if is_known {
                params.set_named(&name, &decode(value));
            }
        }
        params
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (&**name, &**value))
    }

    /// The value as typed, or empty.
    pub fn text(&self, param: Param) -> &str {
        let key = param.key();
        self.iter().find(|(name, _)| *name == key).map_or("", |(_, value)| value)
    }

    pub fn has(&self, param: Param) -> bool {
        !self.text(param).trim().is_empty()
    }

    /// The value, where there is one and it is good.
    pub fn value<T: FromStr>(&self, param: Param) -> Option<T> {
        if self.has(param) { self.text(param).parse().ok() } else { None }
    }

    pub fn set(&mut self, param: Param, value: &dyn Display) {
        self.set_named(param.key(), &value.to_string());
    }

    pub fn set_some(&mut self, param: Param, value: Option<impl Display>) {
        if let Some(value) = value {
            self.set(param, &value);
        }
    }

    pub fn with(mut self, param: Param, value: &dyn Display) -> Self {
        self.set(param, value);
        self
    }

    pub(super) fn set_named(&mut self, name: &str, value: &str) {
        match self.0.iter_mut().find(|(each, _)| each == name) {
            Some(entry) => entry.1 = value.into(),
            None => self.0.push((name.into(), value.into())),
        }
    }

    pub fn remove(&mut self, params: &[Param]) {
        self.retain(&|name| params.iter().all(|param| param.key() != name));
    }

    pub fn retain(&mut self, keep: &dyn Fn(&str) -> bool) {
        self.0.retain(|(name, _)| keep(name));
    }

    /// Lays `other` over these. Its empty values remove what is under them.
    pub fn overlay(&mut self, other: &Self) {
        for (name, value) in &other.0 {
            self.set_named(name, value);
        }
        self.0.retain(|(_, value)| !value.is_empty());
    }
}

impl Display for Params {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (place, (name, value)) in self.iter().enumerate() {
            let [name, value] = [name, value].map(|text| utf8_percent_encode(text, ESCAPED));
            write!(f, "{}{name}={value}", if place == 0 { "" } else { "&" })?;
        }
        Ok(())
    }
}

impl FromStr for Params {
    type Err = Infallible;

    fn from_str(query: &str) -> Result<Self, Infallible> {
        Ok(Self::parse(query))
    }
}

serde_as_text!(Params);
