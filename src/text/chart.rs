//! The words on the chart: labels, bands and comparisons.

use super::{Label, size_label};
use crate::chart::lettering::{shortened, text_width};
use crate::chart::{AttackBySize, BandGroup, Comparison, Member, Slot, Source};
use crate::notation::System;
use crate::notation::words::rounded;
use crate::rules::unit::{Figure, Measured};
use crate::rules::{Band, RuleSet, SizeLine, Value};

/// In pixels, as `style/drawing.css` sets them.
const NAME_SIZE: f64 = 15.0;
const DETAIL_SIZE: f64 = 13.0;
const WIDEST_NAME: f64 = 176.0;
const LABEL_PADDING: f64 = 6.0;

impl Label for Source {
    fn label(self) -> &'static str {
        match self {
            Self::Fight => "This fight",
            Self::Units => "My units",
            Self::Highlights => "Highlights",
            Self::Library => "Library",
            Self::Landmarks => "Landmarks",
        }
    }
}

/// What stands under a figure.
#[derive(Clone, Debug, PartialEq)]
pub struct Nameplate {
    pub name: String,
    /// `3.3 · 40 ft long`
    pub detail: String,
}

impl Nameplate {
    pub fn of(member: &Member, rules: RuleSet, system: System) -> Self {
        let size = size_label(&member.combatant().sizes(), rules);
        let length = match member.pose.figure.measured() {
            Measured::Height => system.show(member.pose.meters),
            Measured::Length => measurement(member, system),
        };
        Self {
            name: shortened(&member.name, NAME_SIZE, WIDEST_NAME),
            detail: format!("{size} · {length}"),
        }
    }

    /// A place in the line-up with room for this.
    pub fn slot(&self, member: &Member) -> Slot {
        // The details are set in a narrow italic.
        let text =
            text_width(&self.name, NAME_SIZE).max(0.88 * text_width(&self.detail, DETAIL_SIZE));
        let meters = member.pose.meters;
        let proportions = member.pose.proportions();
        Slot { meters, proportions, label_width: text + LABEL_PADDING }
    }
}

fn direction(figure: Figure) -> &'static str {
    use Figure::*;
    match (figure, figure.measured()) {
        (Moon | Globe | Planet | GasGiant | Ringed | Star | Ring | Station | Saucer, _) => "wide",
        (Bat | Pterosaur | Spider | Crab | Swarm | Cloud | Horde, _) => "wide",
        (_, Measured::Height) => "tall",
        (_, Measured::Length) => "long",
    }
}

/// `40 ft long`
pub fn measurement(member: &Member, system: System) -> String {
    format!("{} {}", system.show(member.pose.meters), direction(member.pose.figure))
}

/// `3.3 Giant`, `×2` or `Size 5`.
pub fn band_name(band: &Band) -> String {
    match (&band.size, band.scale) {
        (size, Some(scale)) => format!("{size} {}", scale.name()),
        (Value::Number(size), None) => format!("Size {size}"),
        (size, None) => size.to_string(),
    }
}

/// Its title, and a line under that.
pub fn band_group_name(group: &BandGroup, system: System) -> (String, String) {
    match group.first.scale {
        Some(scale) => (scale.to_string(), scale.name().into()),
        None if group.meters.start == 0.0 => (band_name(&group.first), "the smallest".into()),
        None => (band_name(&group.first), format!("from {}", system.show(group.meters.start))),
    }
}

/// To two digits, in words or powers of ten where the zeros would be too many to count.
fn roughly(number: f64) -> String {
    let power = number.log10().floor() as i32;
    let digits = |power: i32| {
        let step = 10f64.powi(number.log10().floor() as i32 - 1);
        rounded((number / step).round() * step / 10f64.powi(power), 2)
    };
    match power {
        -3..6 => digits(0),
        6..9 => digits(6) + " million",
        9..12 => digits(9) + " billion",
        12..15 => digits(12) + " trillion",
        _ => {
            let raise = |sign: char| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(sign.to_digit(10)? as usize);
            let raised: String =
                power.to_string().chars().map(|sign| raise(sign).unwrap_or('⁻')).collect();
            format!("{} × 10{raised}", digits(power))
        }
    }
}

/// `an estimated 6.9 tons`
pub fn weight(kilograms: f64, system: System) -> String {
    let (unit, in_kilograms) = match (system, kilograms) {
        (_, ..0.001) => ("mg", 1e-6),
        (System::Metric, ..1.0) => ("g", 0.001),
        (System::Metric, ..1000.0) => ("kg", 1.0),
        (System::Metric, _) => ("metric tons", 1000.0),
        (System::Imperial, ..0.45) => ("oz", 0.028_349_5),
        (System::Imperial, ..1000.0) => ("lb", 0.453_592),
        (System::Imperial, _) => ("tons", 907.185),
    };
    format!("an estimated {} {unit}", roughly(kilograms / in_kilograms))
}

/// What follows one figure's name.
pub fn introduction(member: &Member, system: System) -> String {
    format!(
        " is {}, and weighs {}.",
        measurement(member, system),
        weight(member.kilograms(), system)
    )
}

/// What follows the longer one's name, and what follows the other's.
pub fn comparison(compared: Comparison, longer: &Member, other: &Member) -> (String, String) {
    let [way, other_way] = [longer, other].map(|member| direction(member.pose.figure));
    let times = match compared.length_ratio {
        1.0 => String::new(),
        ..1.005 => "about ".into(),
        ratio @ ..1.5 => rounded(ratio, 3) + " times ",
        ratio => roughly(ratio) + " times ",
    };
    let crosswise = if way == other_way { String::new() } else { format!(" is {other_way}") };
    let weight = match compared.weight_ratio {
        ratio @ ..0.93 => format!("but an estimated {} times lighter", roughly(1.0 / ratio)),
        ..1.08 => "and estimated to weigh about the same".into(),
        ratio => format!("and an estimated {} times as heavy", roughly(ratio)),
    };
    (format!(" is {times}as {way} as "), format!("{crosswise}, {weight}."))
}

/// What follows an attacker's name: `: to hit −30, damage ×10`.
pub fn size_effects(attack: &AttackBySize) -> String {
    let effect = |line: &SizeLine| format!("{} {}", line.aspect.label().to_lowercase(), line.value);
    let effects = attack.lines.iter().map(effect).collect::<Vec<_>>().join(", ");
    match &attack.weapon_with_magnitude {
        Some(weapon) => format!(", with the magnitude of its {weapon}: {effects}"),
        None => format!(": {effects}"),
    }
}

pub fn weights(first: &Member, second: &Member, system: System) -> String {
    format!(
        "They weigh {} and {}: each is scaled from a real thing of its shape, by the cube of its length.",
        weight(first.kilograms(), system),
        weight(second.kilograms(), system),
    )
}
