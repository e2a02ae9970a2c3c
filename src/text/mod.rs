//! Everything that the engine has to say, written from its facts. Nothing reads these words back.

mod labels;

pub use labels::Label;
