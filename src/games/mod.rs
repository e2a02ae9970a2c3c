//! One length in other games: its size there, and the modifiers that come with it.

mod tables;

use crate::notation::{Exact, Length, named};
use crate::rules::Value;

named! {
    pub enum OtherGame {
        D20 = "d20" "D&D 3.5, Pathfinder 1e, Starfinder",
        Fifth = "5e" "D&D 5e",
        Pathfinder2 = "pf2" "Pathfinder 2e",
        Starship = "starship" "Starfinder starships",
        Gurps = "gurps" "GURPS 4e",
        Hero = "hero" "Hero System 6e",
        Masterminds = "mnm" "Mutants & Masterminds 3e",
        Fudge = "fudge" "Fudge",
    }
}

/// A size in another game.
#[derive(Clone, Debug, PartialEq)]
pub struct GameSize {
    pub rank: Rank,
    /// What the size changes, and by how much.
    pub modifiers: Vec<(&'static str, &'static str)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rank {
    Named(&'static str),
    Numbered(i32),
}

impl From<Rank> for Value {
    fn from(rank: Rank) -> Self {
        match rank {
            Rank::Named(name) => Self::Name(name),
            Rank::Numbered(number) => Self::Modifier(number.into()),
        }
    }
}

/// Where a game's figures come from, and what Tall Order had to decide.
pub struct About {
    pub source: &'static str,
    /// What the game calls a numbered size.
    pub term: &'static str,
    pub note: Option<&'static str>,
    pub ruling: Option<&'static str>,
}

/// The top of a row's lengths, in meters.
#[derive(Clone, Copy)]
enum Top {
    Under(Exact),
    To(Exact),
    Open,
}

/// Its lengths, its rank and its cells. A row with no rank is outside the game's table.
struct SizeRow(Top, Option<Rank>, &'static [&'static str]);

struct Table {
    columns: &'static [&'static str],
    rows: &'static [SizeRow],
}

impl Table {
    fn size_of(&self, meters: Exact) -> Option<GameSize> {
        let SizeRow(_, rank, cells) = self.rows.iter().find(|SizeRow(top, ..)| match *top {
            Top::Under(top) => meters < top,
            Top::To(top) => meters <= top,
            Top::Open => true,
        })?;
        let modifiers = self.columns.iter().copied().zip(cells.iter().copied()).collect();
        Some(GameSize { rank: (*rank)?, modifiers })
    }
}

impl OtherGame {
    /// Nothing, for a length outside the game's table.
    pub fn size_of(self, length: Length) -> Option<GameSize> {
        let table = match self {
            Self::D20 => &tables::D20,
            Self::Fifth => &tables::FIFTH,
            Self::Pathfinder2 => &tables::PATHFINDER_2,
            Self::Starship => &tables::STARSHIP,
            Self::Hero => &tables::HERO,
            Self::Masterminds => &tables::MASTERMINDS,
            Self::Gurps => return Some(numbered(gurps_modifier(length.exact()))),
            Self::Fudge => return Some(numbered(fudge_scale(length.meters()))),
        };
        table.size_of(length.exact())
    }

    pub fn about(self) -> About {
        tables::about(self)
    }
}

fn numbered(number: i32) -> GameSize {
    GameSize { rank: Rank::Numbered(number), modifiers: Vec::new() }
}

/// Past the table's end its last six rows repeat, ten times as long and 6 higher each time.
fn gurps_modifier(meters: Exact) -> i32 {
    match tables::GURPS_TOPS.iter().position(|top| meters <= *top) {
        Some(row) => tables::GURPS_LOWEST + row as i32,
        None => gurps_modifier(meters / 10) + 6,
    }
}

/// Each step is 1.5 times the mass, and mass follows the cube of length.
fn fudge_scale(meters: f64) -> i32 {
    const HUMAN_METERS: f64 = 69.0 * 0.0254;
    (3.0 * (meters / HUMAN_METERS).ln() / 1.5f64.ln()).round() as i32
}
