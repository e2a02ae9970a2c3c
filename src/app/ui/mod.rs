//! Components that take props and touch no store.

mod binding;
mod button;
mod choice;
mod dialog;
pub mod drawing;
mod fetched;
mod field;
mod figure;
mod fold;
mod histogram;
pub mod icon;
mod length_field;
mod notice;
mod portrait;
mod qr_code;
mod result;
mod slider;
mod stepper;
pub mod svg;
mod table;

pub use binding::Binding;
pub use button::{Button, IconButton};
pub use choice::{
    Checkbox, Choices, Segmented, Select, choices_of, durations, or_unset, row_choices,
};
pub use dialog::{Dialog, DialogFooter};
pub use fetched::{Fetched, FetchedView};
pub use field::{ErrorText, TextField, TextToCopy};
pub use figure::{FigureButton, FigureIcon, sprite};
pub use fold::Fold;
pub use histogram::Histogram;
pub use icon::Icon;
pub use length_field::{LengthField, NamedLengths};
pub use notice::Notice;
pub use portrait::{Actor, Portrait};
pub use qr_code::QrCode;
pub use result::{ResultRange, ResultValue};
pub use slider::Slider;
pub use stepper::Stepper;
pub use table::DataTable;
