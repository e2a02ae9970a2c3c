//! The parts that screens are built from. They take boxed closures, not generic ones, so that each
//! is compiled once and the download stays small.

mod binding;
mod button;
mod choice;
mod derived;
pub mod draw;
mod field;
mod glyph;
mod lasting;
mod layout;
mod origin;
mod piece;
mod portrait;
mod reactive;
mod results;
mod slider;
mod unit_list;

pub use binding::Binding;
pub use button::Button;
pub use choice::{
    Options, checkbox, named_options, or_unset, row_options, segmented, select, tick_text,
};
pub use derived::{Derived, effect};
pub use field::{Field, error_text};
pub use glyph::{Glyph, figure_button, figure_icon, glyph, icon, role_icon};
pub use lasting::Lasting;
pub use layout::{
    caption, data_table, fold, group, more_options, note, notice, table_of, table_row, text,
    text_to_copy,
};
pub use origin::{house_switch, origin_badge, origin_tag};
pub use piece::{Erase, Piece};
pub use portrait::{Actor, Backdrop, portrait};
pub use reactive::{fresh, live, live_text, rows, when};
pub use results::{Results, working};
pub use slider::{Slider, slider};
pub use unit_list::{search_field, unit_rows, unit_summary};
