//! Reveal: a view that starts on the party, and pulls back until the whole stage fits.

use super::{Layout, Rect, StageFigure};

/// Past this, a browser can no longer place a figure to the pixel.
const CLOSEST: f64 = 4000.0;
/// There is always some way to pull back.
const LEAST_ZOOM: f64 = 1.6;
/// The share of the time that the view rests on the party.
const PAUSE: f64 = 0.18;

/// A point of the stage is seen at `zoom` times itself, moved by `across` and `down`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    pub zoom: f64,
    pub across: f64,
    pub down: f64,
}

impl Camera {
    pub const WHOLE_STAGE: Self = Self { zoom: 1.0, across: 0.0, down: 0.0 };

    /// The view when `progress`, from 0 to 1, of a reveal has gone by.
    pub fn revealing(layout: &Layout, figures: &[StageFigure], progress: f64) -> Self {
        let Some(party) = party_bounds(layout, figures) else { return Self::WHOLE_STAGE };
        let fits =
            (0.85 * layout.room.width / party.width).min(0.75 * layout.ground / party.height);
        let moving = ((progress - PAUSE) / (1.0 - PAUSE)).clamp(0.0, 1.0);
        let to_go = 1.0 - moving * moving * (3.0 - 2.0 * moving);
        // Each moment shrinks the view by the same factor, which the eye sees as a steady pace.
        let zoom = fits.clamp(LEAST_ZOOM, CLOSEST).powf(to_go);
        let x = party.middle() + to_go * (layout.room.width / 2.0 - party.middle());
        let y = party.bottom() + to_go * (layout.ground - party.bottom());
        Self { zoom, across: x - zoom * party.middle(), down: y - zoom * party.bottom() }
    }

    pub fn sees(self, bounds: Rect) -> Rect {
        bounds.times(self.zoom).moved(self.across, self.down)
    }
}

/// The party at its true size. Where that is in several insets, it is the one with most of them.
fn party_bounds(layout: &Layout, figures: &[StageFigure]) -> Option<Rect> {
    let party_in = |inset: Option<usize>| {
        let places = layout.places.iter().filter(move |place| place.inset == inset);
        places.filter(|place| figures[place.figure].is_on_the_left())
    };
    let insets = (0..layout.insets.len()).rev().map(Some).chain([None]);
    let fullest = insets.max_by_key(|inset| party_in(*inset).count())?;
    Rect::around(party_in(fullest).map(|place| place.true_bounds))
}
