//! Lengths, dice and numbers: exact values, read as people type them and written back.

mod damage;
mod dice;
mod error;
mod faces;
mod length;
mod length_reader;
mod length_unit;
mod named;
mod number;
mod scanner;
mod size_word;
mod stat;
mod text;
pub mod words;

pub use damage::Damage;
pub use dice::{Dice, Term};
pub use error::{InputError, Problem};
pub use length::Length;
pub use length_unit::{LengthUnit, System};
pub use named::Named;
pub(crate) use named::{find as find_name, named, serde_as_text};
pub use number::{Exact, Flag, Points, Whole, approximate, decimal, read_number};
pub(crate) use number::{exactly, power_of_ten, round_half_up};
pub(crate) use scanner::is_among;
pub use size_word::SizeWord;
pub(crate) use stat::{
    ends_in_a_measure, is_length_range, read_score, read_stat, read_unit_length, read_weapon_damage,
};
pub use text::{Name, Text, optional, read_name, text_of};

/// For leaving a field out of a save.
pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
