//! What a worker that reads files sends to the page.

use std::mem::take;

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
        let mut review = match outcome {
            Ok(review) => review,
            Err(error) => return vec![Self::Refused(error.to_string())],
        };
        let mut replies = Vec::new();
        for entries in take(&mut review.entries).chunks(Self::ENTRIES) {
            replies.push(Self::Entries(entries.into()));
        }
        for lines in take(&mut review.skipped).chunks(Self::LINES) {
            replies.push(Self::Skipped(lines.into()));
        }
        for lines in take(&mut review.passed_over).chunks(Self::LINES) {
            replies.push(Self::PassedOver(lines.into()));
        }
        replies.push(Self::Done(review));
        replies
    }
}
