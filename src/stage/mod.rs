//! The stage: everyone in a fight on one scale, the sides facing each other. This is only its
//! geometry, in pixels from the top left corner. It draws nothing.
//!
//! [`lay_out`] stands the figures in a row. A crowd overlaps, and then forms ranks. Figures that
//! would be too small to read go in an inset, which is a smaller stage with a factor of its own.

mod camera;
mod captions;
mod crowds;
mod hosts;
mod insets;
mod labels;
mod last_stage;
mod layout;
mod panels;
mod rect;
mod row;
mod ruler;

pub use camera::Camera;
pub use insets::lay_out;
pub use labels::Label;
pub use labels::lay_out_with_whole_names;
pub use last_stage::last_stage;
pub use layout::{Inset, Layout, Place};
pub use rect::Rect;

use crate::chart::portrait::Pose;
use crate::fight::Side;
use crate::rules::Relation;
use crate::rules::unit::{Combatant, Figure};

/// Someone to be drawn. Everything else here knows it by its index in the list of them.
#[derive(Clone, Debug, PartialEq)]
pub struct StageFigure {
    pub name: String,
    /// What is written under it. Those of one side that have the same label stand together.
    pub label: String,
    pub side: Side,
    pub pose: Pose,
    pub is_down: bool,
    pub has_surrendered: bool,
    /// The figure that it is on, in or held by.
    pub host: Option<(usize, Relation)>,
}

impl StageFigure {
    /// On its own feet, and labeled with its name.
    pub fn new(name: String, side: Side, figure: Figure, meters: f64) -> Self {
        let pose = Pose { figure, meters, is_prone: false };
        Self {
            label: name.clone(),
            name,
            side,
            pose,
            is_down: false,
            has_surrendered: false,
            host: None,
        }
    }

    pub fn of(fighter: Combatant, side: Side) -> Self {
        Self::new(fighter.name(), side, fighter.unit.figure(), fighter.sizes().length().meters())
    }

    /// The party stands on the left, and faces everyone else.
    fn is_on_the_left(&self) -> bool {
        self.side == Side::Party
    }

    /// Its width and height as it is posed.
    fn size_at(&self, pixels_per_meter: f64) -> (f64, f64) {
        let (width, height) = self.pose.proportions();
        let length = self.pose.meters * pixels_per_meter;
        (width * length, height * length)
    }
}

/// The room that there is for a stage.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Room {
    pub width: f64,
    pub height: f64,
    /// The font size of a label.
    pub text_size: f64,
    /// How many lines each label has. With none, there are no labels.
    pub label_lines: u8,
}

impl Room {
    /// What the labels take, under the ground.
    fn label_strip(self) -> f64 {
        self.text_size * (0.5 + 1.2 * f64::from(self.label_lines))
    }

    /// The least length at which a figure can be told from another.
    fn legible(self) -> f64 {
        (self.height.min(self.width) / 22.0).max(11.0)
    }
}
