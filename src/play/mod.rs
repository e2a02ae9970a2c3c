//! What the screens do with the table, short of drawing it.

pub mod card;
pub mod comparison;
mod draft;
pub mod grid;
mod settle;

pub use draft::Draft;
pub use settle::{Preview, Settlement};
