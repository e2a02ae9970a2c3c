//! The engine of Tall Order: how big a thing is in d00Lite and Covenant, and what happens when it
//! hits something of a very different size. It knows nothing of the browser.
//!
//! Read a [`Length`] and size it, build an [`Attack`] and read its [`Outcome`], ask any question that
//! the app's links can ask with [`answer`], or size a whole spreadsheet with [`read_roster`]. To see
//! who wins a whole fight, put [`Units`] in an [`Encounter`] and read its [`Forecast`].
//!
//! ```
//! use tall_order::{Attack, Length, RuleSet, Size, answer};
//!
//! let dragon: Length = "40'".parse()?;
//! assert_eq!(Size::of(dragon)?.to_string(), "3.3");
//!
//! let human: Size = "2.4".parse()?;
//! let bite = Attack::new(RuleSet::Scale, dragon, human).damage(&"1D".parse()?).score(90);
//! assert_eq!(bite.resolve()?.hit_chance(), Some(0.61));
//! assert_eq!(answer(&bite.link()).result("max"), Some("100"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! What this documentation shows is the public interface. The hidden modules are the app's own, and
//! may change in any release. `docs/architecture.md` describes them.

#![warn(missing_docs)]

#[doc(hidden)]
pub mod action;
#[doc(hidden)]
pub mod attack;
#[doc(hidden)]
pub mod campaign;
#[doc(hidden)]
pub mod chart;
#[doc(hidden)]
pub mod fight;
#[doc(hidden)]
pub mod forecast;
#[doc(hidden)]
pub mod formats;
#[doc(hidden)]
pub mod games;
#[doc(hidden)]
pub mod navigation;
#[doc(hidden)]
pub mod notation;
#[doc(hidden)]
pub mod odds;
#[doc(hidden)]
pub mod rules;
#[doc(hidden)]
pub mod saving;
#[doc(hidden)]
pub mod sizing;
#[doc(hidden)]
pub mod stage;
#[doc(hidden)]
pub mod text;

mod api;
mod search;

pub use api::{Answer, Roster, RosterUnit, answer, covenant_size, read_roster};
pub use api::{Attack, AttackError, Body, HouseRules, Outcome, WorkingStep};
pub use api::{Encounter, Forecast, ForecastError, Unit, Units, UnitsError};
#[doc(inline)]
pub use forecast::{Aim, Verdict};
#[doc(inline)]
pub use formats::sheet::{SheetError, Skipped};
#[doc(inline)]
pub use notation::{Dice, InputError, Length, LengthUnit, Problem};
#[doc(inline)]
pub use rules::covenant::Stance;
#[doc(inline)]
pub use rules::d00::multiplier::Multiplier;
#[doc(inline)]
pub use rules::d00::scale::{OffScale, Scale, Size};
#[doc(inline)]
pub use rules::{Origin, Reach, RuleSet, Switch as HouseRule};
