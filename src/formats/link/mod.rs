//! Links: every calculation as an address, and its results by name. See `docs/links.md`.

mod attack;
mod fill;
mod house;
mod param;
mod params;
mod reader;
mod results;
pub mod share;
mod size;

use std::fmt;

pub use attack::{AttackReading, Outcome, Role};
pub use fill::{fill_attacker, fill_defender, fill_size};
pub use house::{is_house_key, read_house, write_house, write_whole_house};
pub use param::Param;
pub use params::Params;
pub use reader::Errors;
pub use size::{Scaled, SizeReading};

use crate::notation::named;

named! {
    #[derive(Default)]
    pub enum Screen {
        #[default]
        Attack = "attack" "Attack",
        Size = "size" "Size",
        Chart = "chart" "Chart",
        Units = "units" "Units",
        Rules = "rules" "Rules",
        Print = "print" "Print",
    }
}

/// The part of an address from `#` on.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Link {
    pub screen: Screen,
    pub params: Params,
}

impl Link {
    /// Reads a link or a whole address. An unknown screen is the default one.
    pub fn parse(address: &str) -> Self {
        let fragment = address.split_once('#').map_or(address, |(_, fragment)| fragment).trim();
        let (path, query) = fragment.split_once('?').unwrap_or((fragment, ""));
        Self {
            screen: path.trim_matches('/').parse().unwrap_or_default(),
            params: Params::parse(query),
        }
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mark = if self.params.is_empty() { "" } else { "?" };
        write!(f, "#/{}{mark}{}", self.screen, self.params)
    }
}
