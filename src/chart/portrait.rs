//! A few figures side by side, all whole and true to scale.

use super::stage::Placed;
use crate::rules::unit::{Figure, Measured};

/// The least room for a figure, so that a speck still has its marker and its label.
const LEAST_CELL: f64 = 14.0;
/// Arms and weapons that are held out fall flat with their owner.
const THICKEST_LYING: f64 = 0.4;

/// A figure as it is to be drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub figure: Figure,
    pub meters: f64,
    pub is_prone: bool,
}

impl Pose {
    /// A long figure is on the ground already.
    pub fn lies_down(self) -> bool {
        self.is_prone && self.figure.measured() == Measured::Height
    }

    /// Whether its measured side runs along the ground.
    pub fn is_level(self) -> bool {
        self.is_prone || self.figure.measured() == Measured::Length
    }

    /// Its width and height as it is posed, as shares of its measured side.
    pub fn proportions(self) -> (f64, f64) {
        let (width, height) = self.figure.proportions();
        if self.lies_down() { (height, width.min(THICKEST_LYING)) } else { (width, height) }
    }
}

/// The room for a portrait, in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Room {
    pub width: f64,
    /// Above the ground.
    pub height: f64,
    /// Between figures.
    pub gap: f64,
    /// After a standing figure too, for its dimension line.
    pub beside: f64,
    /// Whether a long figure's length must also fit stood on end.
    pub stands_lengths: bool,
}

/// The pixels to a meter at which they all fit, and where each then stands.
pub fn arrange(poses: &[Pose], room: Room) -> (f64, Vec<Placed>) {
    let height_needed = |pose: &Pose| {
        let (_, height) = pose.proportions();
        pose.meters * if room.stands_lengths { height.max(1.0) } else { height }
    };
    let width_needed = |pose: &Pose| pose.meters * pose.proportions().0;
    let margin =
        |pose: &Pose| LEAST_CELL + room.gap + if pose.is_level() { 0.0 } else { room.beside };

    let tallest = poses.iter().map(height_needed).fold(0.0, f64::max);
    let total_width: f64 = poses.iter().map(width_needed).sum();
    let spare_pixels = (room.width - poses.iter().map(margin).sum::<f64>()).max(LEAST_CELL);
    let pixels_per_meter = (0.92 * room.height / tallest).min(spare_pixels / total_width);

    let cell = |pose: &Pose| width_needed(pose) * pixels_per_meter + margin(pose);
    let mut edge = (room.width - poses.iter().map(cell).sum::<f64>()) / 2.0;
    let mut figures = Vec::new();
    for (index, pose) in poses.iter().enumerate() {
        let length = pose.meters * pixels_per_meter;
        let (width, height) = pose.proportions();
        let left = edge + (LEAST_CELL + room.gap) / 2.0;
        figures.push(Placed {
            index,
            left,
            width: length * width,
            height: length * height,
            length,
            label: None,
        });
        edge += cell(pose);
    }
    (pixels_per_meter, figures)
}
