//! The stage in words.

use crate::notation::System;
use crate::notation::words::grouped;
use crate::stage::StageFigure;

/// What a screen reader hears in place of the picture.
pub fn described(figures: &[StageFigure], system: System) -> String {
    let mut parts: Vec<String> = Vec::new();
    let mut last = None;
    for figure in figures {
        let this = Some((&figure.label, figure.pose.meters));
        if this != last {
            let length = system.show(figure.pose.meters);
            let name = figure.label.trim_end_matches(&format!(", {length}"));
            parts.push(format!("{name}, {length}"));
        }
        last = this;
    }
    format!("To scale: {}", parts.join("; "))
}

/// `×1,500`, on an inset.
pub fn magnified(factor: f64) -> String {
    format!("×{}", grouped(&factor))
}
