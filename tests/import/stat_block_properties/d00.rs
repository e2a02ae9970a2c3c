//! Writes d00Lite stat blocks.

use fastrand::Rng;

use super::{Case, dice_text, pick, respaced};

/// Each label, its field's heading and its largest value.
const STATS: [(&str, &str, u32); 8] = [
    ("STR", "STR", 150),
    ("DEX", "DEX", 99),
    ("LOG", "LOG", 99),
    ("WIL", "WIL", 99),
    ("BP", "BP", 2000),
    ("DR", "Armor", 20),
    ("INIT", "INIT", 4),
    ("MOV", "MOV", 30),
];
const AWKWARD_STATS: [&str; 13] = [
    "45/45", "2/4", "8 / 16", "10-20", "2D+20", "1.200", "12,5", "1 200", "20 or 30", "5+3",
    "4x10", "10k", "1½",
];
const AWKWARD_ATTACKS: [&str; 11] = [
    "45% 2-12",
    "45/60% 2D",
    "45-60% 2D",
    "+10% 2D",
    "45% 2D+STR",
    "45% 1D-2D",
    "45% 2D/3D",
    "45% 1.5D",
    "45% 2D+1.5",
    "45% 1D per rank",
    "45% 2 x 1D",
];

pub fn case(random: &mut Rng) -> Case {
    let name = pick(random, &["Ogre", "Cave Wyrm", "Marsh hag", "Log Golem"]);
    let awkward = match random.u8(..4) {
        0 => Some((pick(random, &STATS).1, pick(random, &AWKWARD_STATS))),
        1 => Some(("Bite", pick(random, &AWKWARD_ATTACKS))),
        _ => None,
    };
    let value_of = |name: &str, plain: String| match awkward {
        Some((awkward, value)) if awkward == name => value.to_string(),
        _ => plain,
    };
    let mut fields = vec![("Name", name.to_string())];
    let mut parts = Vec::new();
    let after_label = pick(random, &[" ", ": ", "", " = ", " - "]);
    let is_lower_case = random.u8(..4) == 0;
    for (label, heading, most) in STATS {
        let value = random.u32(1..=most).to_string();
        let label = if is_lower_case { label.to_lowercase() } else { label.into() };
        parts.push(format!("{label}{after_label}{}", value_of(heading, value.clone())));
        fields.push((heading, value));
    }
    random.shuffle(&mut parts);
    let mut parts = vec![parts.join(pick(random, &[" ", ", ", "; ", "\n", " | "]))];

    let mut weapons = Vec::new();
    for (name, reach) in [("Bite", "melee"), ("Short bow", "ranged")] {
        let score = random.u32(10..120);
        let dice = dice_text(random.u32(1..12), 10, random.u32(..4));
        let attack = value_of(name, format!("{score}%{}{dice}", pick(random, &[" ", ", damage "])));
        parts.push(format!("{name}{}{attack}", pick(random, &[" - ", " ", ": "])));
        weapons.push(format!("{name} {dice} {reach} {score}"));
    }
    random.shuffle(&mut parts);
    let file = format!("{name}\n{}", parts.join(pick(random, &["\n", "; "])));
    Case { file: respaced(random, &file), fields, weapons, awkward, may_be_unset: vec![] }
}
