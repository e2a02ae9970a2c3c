//! A logarithmic rule across the eleven scales.

use crate::notation::Named;
use crate::rules::d00::scale::Scale;

/// Where a length falls on a logarithmic rule that gives each scale a width of 1.
pub fn place_of(meters: f64) -> f64 {
    let scale = Scale::ALL.iter().rposition(|scale| scale.meters().0 <= meters).unwrap_or(0);
    let (start, end) = Scale::ALL[scale].meters();
    scale as f64 + (meters / start).ln() / (end / start).ln()
}

/// The inverse of [`place_of`].
pub fn meters_at(place: f64) -> f64 {
    let scale = (place as usize).min(Scale::ALL.len() - 1);
    let (start, end) = Scale::ALL[scale].meters();
    start * (end / start).powf(place - scale as f64)
}
