//! What the worker that reads files sends to the page.

use serde::{Deserialize, Serialize};

use super::ReadError;
use crate::formats::review::{Entry, Review};
use crate::formats::sheet::Skipped;

/// Each is small enough for the page to take in without a pause.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    Progress {
        done: usize,
        total: usize,
    },
    Entries(Vec<Entry>),
    Skipped(Vec<Skipped>),
    PassedOver(Vec<Skipped>),
    /// The review, less the lists that came before it.
    Done(Review),
    Refused(String),
}

impl Reply {
    const ENTRIES: usize = 20;
    const LINES: usize = 500;

    /// The replies that carry the outcome of reading a file.
    pub fn all(outcome: Result<Review, ReadError>) -> Vec<Self> {
        let review = match outcome {
            Ok(review) => review,
            Err(error) => return vec![Self::Refused(error.to_string())],
        };
        let entries = review.entries.chunks(Self::ENTRIES).map(|some| Self::Entries(some.into()));
        let skipped = review.skipped.chunks(Self::LINES).map(|some| Self::Skipped(some.into()));
        let passed =
            review.passed_over.chunks(Self::LINES).map(|some| Self::PassedOver(some.into()));
        let rest = Review {
            layout: review.layout.clone(),
            counts_entries: review.counts_entries,
            ..Review::new(review.format)
        };
        entries.chain(skipped).chain(passed).chain([Self::Done(rest)]).collect()
    }
}
