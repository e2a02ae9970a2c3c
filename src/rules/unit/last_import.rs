//! What a unit's source said when it was last imported, so that importing it again can tell an
//! edit in the file from an edit in the app. `formats::fingerprint` works the fingerprints out.

use std::fmt;
use std::str::FromStr;

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use serde::{Deserialize, Serialize};

use crate::notation::{InputError, Problem, is_default, serde_as_text};

sparse_struct! {
    pub struct LastImport {
        /// Its name in the file, in lower case. It may have been renamed in the app since.
        name: String,
        file: Fingerprints,
        export: Fingerprints,
        link: Fingerprints,
    }
}

/// A set of short hashes, one for each value. They take far less room than the values would.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Fingerprints(Vec<u32>);

impl Fingerprints {
    pub fn has(&self, fingerprint: u32) -> bool {
        self.0.binary_search(&fingerprint).is_ok()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = u32> {
        self.0.iter().copied()
    }
}

impl From<Vec<u32>> for Fingerprints {
    fn from(mut all: Vec<u32>) -> Self {
        all.sort_unstable();
        all.dedup();
        Self(all)
    }
}

impl fmt::Display for Fingerprints {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let bytes: Vec<u8> = self.iter().flat_map(u32::to_be_bytes).collect();
        f.write_str(&STANDARD_NO_PAD.encode(bytes))
    }
}

impl FromStr for Fingerprints {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let damaged = || Problem::not_allowed("This has been altered").suggest("exporting again");
        let bytes = STANDARD_NO_PAD.decode(text).map_err(|_| damaged())?;
        let (whole, []) = bytes.as_chunks() else { return Err(damaged()) };
        let all: Vec<u32> = whole.iter().map(|bytes| u32::from_be_bytes(*bytes)).collect();
        if all.is_sorted() { Ok(Self(all)) } else { Err(damaged()) }
    }
}

serde_as_text!(Fingerprints);
