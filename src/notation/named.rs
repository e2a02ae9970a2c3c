//! Small enums whose variants are read and written by name. Both names of a variant are frozen once
//! released. What the screen calls it is in `text`, and is free to change.

use super::{InputError, Problem};

/// A closed set of choices.
pub trait Named: Copy + PartialEq + Send + Sync + 'static {
    const ALL: &'static [Self];

    /// The stable name in links and saves.
    fn key(self) -> &'static str;

    /// The name spelled out, which input may use too and which heads a spreadsheet's column.
    fn spelled(self) -> &'static str;
}

/// The place of `text` among `names`, by key or spelled out, in any letter case.
pub(crate) fn find(names: &[(&str, &str)], text: &str) -> Result<usize, InputError> {
    let text = text.trim();
    let by_key = names.iter().position(|(key, _)| key.eq_ignore_ascii_case(text));
    let by_spelling = || names.iter().position(|(_, spelled)| spelled.eq_ignore_ascii_case(text));
    by_key.or_else(by_spelling).ok_or_else(|| {
        let keys: Vec<&str> = names.iter().take(6).map(|(key, _)| *key).collect();
        Problem::not_allowed("That is not one of the choices").suggest(keys.join(" or "))
    })
}

/// Declares a [`Named`] enum that is read, written and saved as its key.
macro_rules! named {
    ($(#[$meta:meta])* $vis:vis enum $name:ident {
        $($(#[$variant_meta:meta])* $variant:ident = $key:literal $spelled:literal,)+
    }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        $vis enum $name {
            $($(#[$variant_meta])* #[doc = $spelled] $variant,)+
        }

        impl $name {
            const NAMES: &[(&str, &str)] = &[$(($key, $spelled),)+];
        }

        impl $crate::notation::Named for $name {
            const ALL: &'static [Self] = &[$(Self::$variant,)+];

            fn key(self) -> &'static str {
                Self::NAMES[self as usize].0
            }

            fn spelled(self) -> &'static str {
                Self::NAMES[self as usize].1
            }
        }

        impl std::str::FromStr for $name {
            type Err = $crate::notation::InputError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                $crate::notation::find_name(Self::NAMES, text)
                    .map(|index| <Self as $crate::notation::Named>::ALL[index])
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str($crate::notation::Named::key(*self))
            }
        }

        $crate::notation::serde_as_text!($name);
    };
}

/// Saves a value as the text that it displays, so that a save passes the same checks as typing.
macro_rules! serde_as_text {
    ($name:ty) => {
        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(&self.to_string())
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                String::deserialize(from)?.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}

pub(crate) use {named, serde_as_text};
