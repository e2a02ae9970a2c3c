//! The outside world: storage, the address bar, time and chance, and the page's own script.

pub mod address;
pub mod chance;
pub mod pace;
pub mod page;
pub mod store;
