//! Other games' size tables, and where each comes from.

use super::Top::{Open, To, Under};
use super::{About, OtherGame, Rank, SizeRow, Table};
use crate::notation::Exact;

const fn inches(count: i128, parts: i128) -> Exact {
    Exact::new_raw(254 * count, 10_000 * parts)
}

const fn feet(count: i128) -> Exact {
    inches(12 * count, 1)
}

const fn yards(count: i128) -> Exact {
    feet(3 * count)
}

const fn meters(count: i128) -> Exact {
    Exact::new_raw(count, 1)
}

const fn named(name: &'static str) -> Option<Rank> {
    Some(Rank::Named(name))
}

const fn rank(number: i32) -> Option<Rank> {
    Some(Rank::Numbered(number))
}

pub const D20: Table = Table {
    columns: &["Attack and AC", "Hide or Stealth", "Space"],
    rows: &[
        SizeRow(To(inches(6, 1)), named("Fine"), &["+8", "+16", "½ ft"]),
        SizeRow(Under(feet(1)), named("Diminutive"), &["+4", "+12", "1 ft"]),
        SizeRow(Under(feet(2)), named("Tiny"), &["+2", "+8", "2½ ft"]),
        SizeRow(Under(feet(4)), named("Small"), &["+1", "+4", "5 ft"]),
        SizeRow(Under(feet(8)), named("Medium"), &["0", "0", "5 ft"]),
        SizeRow(Under(feet(16)), named("Large"), &["−1", "−4", "10 ft"]),
        SizeRow(Under(feet(32)), named("Huge"), &["−2", "−8", "15 ft"]),
        SizeRow(Under(feet(64)), named("Gargantuan"), &["−4", "−12", "20 ft"]),
        SizeRow(Open, named("Colossal"), &["−8", "−16", "30 ft"]),
    ],
};

pub const FIFTH: Table = Table {
    columns: &["Space", "Hit die"],
    rows: &[
        SizeRow(Under(feet(2)), named("Tiny"), &["2½ ft", "d4"]),
        SizeRow(Under(feet(4)), named("Small"), &["5 ft", "d6"]),
        SizeRow(Under(feet(8)), named("Medium"), &["5 ft", "d8"]),
        SizeRow(Under(feet(16)), named("Large"), &["10 ft", "d10"]),
        SizeRow(Under(feet(32)), named("Huge"), &["15 ft", "d12"]),
        SizeRow(Open, named("Gargantuan"), &["20 ft", "d20"]),
    ],
};

pub const PATHFINDER_2: Table = Table {
    columns: &["Space"],
    rows: &[
        SizeRow(Under(feet(2)), named("Tiny"), &[]),
        SizeRow(Under(feet(4)), named("Small"), &["5 ft"]),
        SizeRow(Under(feet(8)), named("Medium"), &["5 ft"]),
        SizeRow(Under(feet(16)), named("Large"), &["10 ft"]),
        SizeRow(Under(feet(32)), named("Huge"), &["15 ft"]),
        SizeRow(Open, named("Gargantuan"), &["20 ft"]),
    ],
};

pub const STARSHIP: Table = Table {
    columns: &["AC and TL"],
    rows: &[
        SizeRow(Under(feet(20)), None, &[]),
        SizeRow(Under(feet(60)), named("Tiny"), &["+2"]),
        SizeRow(Under(feet(120)), named("Small"), &["+1"]),
        SizeRow(Under(feet(300)), named("Medium"), &["0"]),
        SizeRow(Under(feet(800)), named("Large"), &["−1"]),
        SizeRow(Under(feet(2000)), named("Huge"), &["−2"]),
        SizeRow(To(feet(15_000)), named("Gargantuan"), &["−4"]),
        SizeRow(Open, named("Colossal"), &["−8"]),
    ],
};

pub const HERO: Table = Table {
    columns: &["Attackers’ bonus"],
    rows: &[
        SizeRow(To(meters(1)), None, &[]),
        SizeRow(To(meters(2)), named("Human"), &["0"]),
        SizeRow(To(meters(4)), named("Large"), &["+2"]),
        SizeRow(To(meters(8)), named("Enormous"), &["+4"]),
        SizeRow(To(meters(16)), named("Huge"), &["+6"]),
        SizeRow(To(meters(32)), named("Gigantic"), &["+8"]),
        SizeRow(To(meters(64)), named("Gargantuan"), &["+10"]),
        SizeRow(To(meters(128)), named("Colossal"), &["+12"]),
    ],
};

pub const MASTERMINDS: Table = Table {
    columns: &["Active defenses"],
    rows: &[
        SizeRow(To(feet(1)), None, &[]),
        SizeRow(To(feet(3)), rank(-3), &["+2"]),
        SizeRow(To(feet(8)), rank(-2), &["0"]),
        SizeRow(To(feet(15)), rank(-1), &["−2"]),
        SizeRow(To(feet(30)), rank(0), &["−4"]),
        SizeRow(To(feet(60)), rank(1), &["−6"]),
        SizeRow(To(feet(120)), rank(2), &["−8"]),
        SizeRow(To(feet(250)), rank(3), &["−10"]),
    ],
};

pub const GURPS_LOWEST: i32 = -15;
/// The longest length of each Size Modifier, from the lowest up.
#[rustfmt::skip]
pub const GURPS_TOPS: [Exact; 26] = [
    inches(1, 5), inches(1, 3), inches(1, 2), inches(2, 3), inches(1, 1), inches(3, 2),
    inches(2, 1), inches(3, 1), inches(5, 1), inches(8, 1), feet(1), inches(18, 1), feet(2),
    yards(1), inches(54, 1), yards(2), yards(3), yards(5), yards(7), yards(10),
    yards(15), yards(20), yards(30), yards(50), yards(70), yards(100),
];

const BORROWED: &str = "The game gives no heights, so these are D&D 3.5’s.";

pub fn about(game: OtherGame) -> About {
    let from = |source| About { source, term: "", note: None, ruling: None };
    match game {
        OtherGame::D20 => About {
            note: Some(
                "Measure a biped’s height, or a quadruped from its nose to the base of its tail. Starfinder has no attack or AC modifier.",
            ),
            ruling: Some(
                "Exactly 6 in is Fine. On any other boundary, a length takes the larger size.",
            ),
            ..from("Starfinder’s size table and the d20 reference documents (OGL)")
        },
        OtherGame::Fifth => {
            About { ruling: Some(BORROWED), ..from("SRD 5.1 and 5.2.1 (CC BY 4.0)") }
        }
        OtherGame::Pathfinder2 => {
            About { ruling: Some(BORROWED), ..from("The game’s open reference documents") }
        }
        OtherGame::Starship => About {
            ruling: Some(
                "Exactly 15,000 ft is Gargantuan. On any other boundary, a length takes the larger size.",
            ),
            ..from("The Starfinder reference document (OGL)")
        },
        OtherGame::Gurps => About {
            term: "SM",
            note: Some("Ordinary humans count as 0, whatever their height."),
            ..from("The Size and Speed/Range table, as GURPS Character Sheet has it")
        },
        OtherGame::Hero => from("One source only: the Growth power in a public Foundry VTT system"),
        OtherGame::Masterminds => About {
            term: "Size rank",
            ..from("A fan reference, checked in part against the publisher’s Power Profile")
        },
        OtherGame::Fudge => About {
            term: "Scale",
            ruling: Some("Mass follows the cube of length, from a human of 5′9″."),
            ..from("The Fudge reference document")
        },
    }
}
