//! Figures as people read them.

use std::fmt;

use super::Label;
use crate::notation::words::{amount, counted, grouped, percent, rounded, signed, span, times};
use crate::rules::Value;

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Number(number) => grouped(number),
            Self::Modifier(modifier) => signed(*modifier),
            Self::Advantages(count @ 0..) => counted(*count, "advantage"),
            Self::Advantages(count) => counted(-count, "disadvantage"),
            Self::Amount(exact) => amount(*exact),
            Self::Factor(factor) => times(*factor),
            Self::Average(average) => rounded(*average, 3),
            Self::Chance(chance) => percent(*chance),
            Self::Dice(dice) => dice.to_string(),
            Self::Points(points) => grouped(points),
            Self::Less(points) => format!("−{}", grouped(points)),
            Self::Range(low, high) => span(low, high),
            Self::Rate(rate) => format!("{} cost", rate.label()),
            Self::Side(role) => role.pick("The attacker", "The defender").into(),
            Self::Meters(length) => format!("{} m", rounded(length.meters(), 10)),
            Self::Size(Ok(size)) => size.to_string(),
            Self::Size(Err(off)) => off.label().into(),
            Self::Scale(scale) => scale.name().into(),
            Self::Name(name) => (*name).into(),
            Self::Blank => String::new(),
            Self::Nothing => "None".into(),
        })
    }
}
