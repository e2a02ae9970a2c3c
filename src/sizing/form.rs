//! What has been typed, tapped or rolled on the Size screen.

use super::Sizing;
use crate::rules::d00::scale::{Size, str_roll};
use crate::rules::house::find_row;
use crate::rules::{ActiveRules, Field, RawFields};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SizeForm {
    pub typed: RawFields,
    /// Set where the STR in `typed` was rolled. It then counts only for this size.
    pub rolled_for: Option<Size>,
}

impl From<RawFields> for SizeForm {
    fn from(typed: RawFields) -> Self {
        Self { typed, rolled_for: None }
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

    pub fn type_in(&mut self, field: Field, text: &str) {
        self.typed.set(field, text);
        if field == Field::Strength {
            self.rolled_for = None;
        }
    }

    /// Starts afresh from a length or a size, dropping whatever would overrule it.
    pub fn start_from(&mut self, field: Field, text: &str) {
        self.typed.remove(&[Field::Length, Field::Size, Field::Multiplier, Field::CovenantSize]);
        self.typed.set(field, text);
    }

    pub fn roll_strength(&mut self, size: Size, die: impl FnMut(u32) -> u32) {
        self.typed.set(Field::Strength, &str_roll(size).0.roll(die).to_string());
        self.rolled_for = Some(size);
    }
}
