//! The engine of Tall Order: how big a thing is in d00Lite and Covenant, and what happens when it
//! hits something of a very different size. It knows nothing of the browser.
//!
//! Read a [`Length`] and size it, ask any question that the app's links can ask with [`answer`],
//! or size a whole spreadsheet with [`read_roster`].
//!
//! ```
//! use tall_order::{Length, Size, answer};
//!
//! let dragon: Length = "40'".parse()?;
//! assert_eq!(Size::of(dragon).unwrap().to_string(), "3.3");
//!
//! let bite = answer("#/attack?a.len=40ft&d.size=2.4&dmg=1D&score=90");
//! assert_eq!(bite.result("hit"), Some("0.61"));
//! assert_eq!(bite.result("max"), Some("100"));
//! # Ok::<(), tall_order::InputError>(())
//! ```
//!
//! What this documentation shows is the public interface. The hidden modules are the app's own,
//! and may change in any release. Each uses only those above it:
//!
//! - `notation`: lengths, dice and numbers
//! - `rules`: the three rule sets, house rules, odds and the working
//! - `table`: units, the fight, named actions and undo
//! - `exchange`: links, the save format and spreadsheets
//! - `play`: setting up an attack, the fight's grid and the chart's geometry

#![warn(missing_docs)]

#[doc(hidden)]
pub mod campaign;
#[doc(hidden)]
pub mod chart;
#[doc(hidden)]
pub mod formats;
#[doc(hidden)]
pub mod games;
#[doc(hidden)]
pub mod notation;
#[doc(hidden)]
pub mod odds;
#[doc(hidden)]
pub mod play;
#[doc(hidden)]
pub mod rules;
#[doc(hidden)]
pub mod text;

mod api;

pub use api::{Answer, Roster, RosterUnit, answer, covenant_size, read_roster};
#[doc(inline)]
pub use formats::sheet::{SheetError, Skipped};
#[doc(inline)]
pub use notation::{Dice, InputError, Length, LengthUnit, Problem};
#[doc(inline)]
pub use rules::d00::multiplier::Multiplier;
#[doc(inline)]
pub use rules::d00::scale::{OffScale, Scale, Size};
