//! Lengths in words.

use crate::notation::{Length, LengthUnit, System};

/// How a length was read, as the words before and after its figure in meters.
pub fn read_as(length: Length) -> (String, String) {
    let (words, in_other_system) = length.echo();
    let before = match length.unit() {
        LengthUnit::Meter => "Read as ".into(),
        _ => format!("Read as {words}, or "),
    };
    let only_repeats_meters = length.unit().system() == System::Imperial
        && System::Metric.unit_for(length.meters()) == LengthUnit::Meter;
    let after = if only_repeats_meters { String::new() } else { format!(" ({in_other_system})") };
    (before, after)
}

/// A short label for the length at which a size starts. It is rounded up, so that typing it gives
/// that size and not the one below.
pub fn lower_bound(meters: f64, system: System) -> String {
    let is_enough = |label: &String| {
        // The margin is for floating point, where the label is exact.
        label.parse::<Length>().is_ok_and(|length| length.meters() >= meters * (1.0 - 1e-12))
    };
    let mut labels = (0..50).map(|step| system.show(meters * (1.0 + f64::from(step) * 0.0005)));
    labels.find(is_enough).unwrap_or_else(|| system.show(meters))
}
