//! The outside world. Nothing here imports from the rest of the app.

pub mod address;
pub mod chance;
pub mod forecaster;
pub mod lasting;
pub mod page;
pub mod reader;
pub mod sight;
pub mod storage;
pub mod taps;
pub mod time_slicer;
pub mod worker;
