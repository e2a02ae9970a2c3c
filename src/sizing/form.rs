//! What has been typed, tapped or rolled on the Size screen.

use super::Sizing;
use crate::rules::d00::scale::{Size, str_roll};
use crate::rules::house::find_row;
use crate::rules::{ActiveRules, Field, RawFields, Topic};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SizeForm {
    pub typed: RawFields,
    /// Set where the STR in `typed` was rolled. It then counts only for this size.
    pub rolled_for: Option<Size>,
    /// A shape or a build belongs to one length, and the next length drops it. This is set where
    /// it was chosen first, and so belongs to the length that is still to come.
    pub shape_awaits_length: bool,
}

impl From<RawFields> for SizeForm {
    fn from(typed: RawFields) -> Self {
        let mut form = Self { typed, ..Self::default() };
        form.shape_awaits_length = form.is_blank();
        form
    }
}

impl SizeForm {
    pub fn sizing(&self, active_rules: &ActiveRules) -> Sizing {
        let mut sizing = Sizing::default();
        self.typed.fill(&mut sizing);
        sizing.drive.verify(|name| find_row(&active_rules.house.drives, &name.0));
        if self.rolled_for.is_some_and(|size| sizing.scale() != Ok(Ok(size))) {
            sizing.strength.set(None);
        }
        sizing
    }

    /// Whether there is no length and no size.
    fn is_blank(&self) -> bool {
        !self.typed.iter().any(|(field, text)| says_how_big(field) && !text.trim().is_empty())
    }

    pub fn type_in(&mut self, field: Field, text: &str) {
        match field {
            Field::Length => self.start_afresh(),
            Field::Figure | Field::Build => self.shape_awaits_length = self.is_blank(),
            Field::Strength => self.rolled_for = None,
            _ => {}
        }
        self.typed.set(field, text);
    }

    /// The length has been typed or dragged to its end, so any other is a new one.
    pub fn finish_length(&mut self) {
        if !self.is_blank() {
            self.shape_awaits_length = false;
        }
    }

    /// Takes a size in place of any length.
    pub fn pick_size(&mut self, size: Size) {
        self.start_afresh();
        self.typed.set(Field::Size, &size.to_string());
        self.finish_length();
    }

    /// Drops what was said of the last thing's size and shape.
    fn start_afresh(&mut self) {
        self.typed.retain(|field| !says_how_big(field));
        if !self.shape_awaits_length {
            self.typed.remove(&[Field::Figure, Field::Build]);
        }
    }

    pub fn roll_strength(&mut self, size: Size, die: impl FnMut(u32) -> u32) {
        self.typed.set(Field::Strength, &str_roll(size).0.roll(die).to_string());
        self.rolled_for = Some(size);
    }
}

fn says_how_big(field: Field) -> bool {
    matches!(field.topic(), Topic::Length | Topic::Size)
}
