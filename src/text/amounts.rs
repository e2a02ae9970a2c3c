//! BP, armor and damage in words. Each is on the heroes' scale, or says which it is on.

use crate::notation::words::{grouped, span, times};
use crate::notation::{Dice, Points};
use crate::rules::Value;
use crate::rules::d00::scale::ShownScale;

/// `Giant damage`, or the noun alone on the heroes' scale.
pub fn on_scale(noun: &str, scale: ShownScale) -> String {
    match scale.named() {
        Some(scale) => format!("{} {noun}", scale.name()),
        None => noun.into(),
    }
}

/// `3 Giant damage`, or `30 damage`.
pub fn amount_of(points: Points, noun: &str, scale: ShownScale) -> String {
    format!("{} {}", grouped(&scale.show(points)), on_scale(noun, scale))
}

/// `1–3 Giant damage`, or `10–30 damage`.
pub fn damage_range(least: Points, most: Points, scale: ShownScale) -> String {
    format!("{} {}", span(&scale.show(least), &scale.show(most)), on_scale("damage", scale))
}

/// `3 Giant BP`, or just `30` where the sentence needs no noun.
pub(super) fn bare_amount(points: Points, scale: ShownScale) -> String {
    match scale.named() {
        Some(_) => amount_of(points, "BP", scale),
        None => grouped(&scale.show(points)),
    }
}

/// `2D Giant`, or `2D ×10`.
pub(super) fn dice_on_scale(dice: &Dice, scale: ShownScale) -> String {
    let is_a_sum = dice.terms().len() + usize::from(dice.flat != 0) > 1;
    match scale.named() {
        Some(scale) => format!("{dice} {}", scale.name()),
        None if !scale.is_restated() => dice.to_string(),
        None if is_a_sum => format!("({dice}) {}", times(scale.factor())),
        None => format!("{dice} {}", times(scale.factor())),
    }
}

/// The label of a field for an amount: `Amount (Giant)`, or just `Amount` on the heroes' scale.
pub fn field_on_scale(label: &str, scale: ShownScale) -> String {
    match scale.named() {
        Some(scale) => format!("{label} ({})", scale.name()),
        None => label.into(),
    }
}

/// The same for a weapon's dice. They are rolled as they are written, so their factor is named.
pub fn dice_field_on_scale(label: &str, scale: ShownScale) -> String {
    if scale.is_restated() {
        format!("{label} ({})", times(scale.factor()))
    } else {
        field_on_scale(label, scale)
    }
}

/// The damage in a cell of a grid: `1–3 Giant`, or `10–30`.
pub fn damage_in_brief(damage: &Value, scale: ShownScale) -> String {
    let Value::Range(least, most) = *damage else { return damage.to_string() };
    let range = span(&scale.show(least), &scale.show(most));
    match scale.named() {
        Some(scale) => format!("{range} {}", scale.name()),
        None => range,
    }
}
