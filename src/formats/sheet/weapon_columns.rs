//! Which columns describe which weapon.

use std::collections::BTreeMap;

use super::headings::{number_in, role_of};
use super::layout::{ColumnRole, SheetColumn, Special};
use super::rows::{SheetRow, is_missing};
use crate::rules::Game;

/// The places of the columns that describe one weapon.
#[derive(Clone, Debug)]
pub(super) struct WeaponColumns {
    pub game: Game,
    pub name: Option<usize>,
    pub damage: Option<usize>,
    pub score: Option<usize>,
    pub traits: Option<usize>,
    pub note: Option<usize>,
    /// A column of dice may be headed with its weapon's name.
    pub heading: Option<String>,
}

impl WeaponColumns {
    fn new(game: Game) -> Self {
        Self {
            game,
            name: None,
            damage: None,
            score: None,
            traits: None,
            note: None,
            heading: None,
        }
    }

    /// A column belongs to the weapon that its heading numbers, or else to the first without one.
    pub fn find(columns: &[SheetColumn], headings: &[&str]) -> Vec<Self> {
        [Game::D00Lite, Game::Covenant]
            .into_iter()
            .flat_map(|game| Self::find_for(game, columns, headings))
            .collect()
    }

    fn find_for(game: Game, columns: &[SheetColumn], headings: &[&str]) -> Vec<Self> {
        let mut weapons: BTreeMap<usize, Self> = BTreeMap::new();
        for (place, (column, heading)) in columns.iter().zip(headings).enumerate() {
            if Self::new(game).part(column.role).is_none() {
                continue;
            }
            for number in number_in(heading).unwrap_or(1).min(1000).. {
                let weapon = weapons.entry(number).or_insert_with(|| Self::new(game));
                let Some(free @ None) = weapon.part(column.role) else { continue };
                *free = Some(place);
                let is_a_name = !heading.is_empty() && role_of(heading).is_none();
                if weapon.damage == Some(place) && is_a_name {
                    weapon.heading = Some(column.heading.clone());
                }
                break;
            }
        }
        weapons.into_values().collect()
    }

    /// Where a column with this role belongs, if it describes this game's weapons.
    fn part(&mut self, role: ColumnRole) -> Option<&mut Option<usize>> {
        let ColumnRole::Special(special) = role else { return None };
        match self.game {
            Game::D00Lite => match special {
                Special::Weapon => Some(&mut self.name),
                Special::Damage => Some(&mut self.damage),
                Special::WeaponScore | Special::WeaponBonus => Some(&mut self.score),
                Special::Traits => Some(&mut self.traits),
                Special::WeaponNote => Some(&mut self.note),
                _ => None,
            },
            Game::Covenant => match special {
                Special::CovenantWeapon => Some(&mut self.name),
                Special::CovenantDamage => Some(&mut self.damage),
                Special::CovenantTraits => Some(&mut self.traits),
                _ => None,
            },
        }
    }

    /// All that the row says of this weapon, after the heading if that is its name.
    pub fn text(&self, row: &SheetRow) -> String {
        let places = [self.name, self.damage, self.score, self.traits, self.note];
        let cells = places.into_iter().map(|place| row.optional_cell(place));
        let text = cells.filter(|cell| !is_missing(cell)).collect::<Vec<_>>().join(" ");
        match &self.heading {
            Some(heading) if !text.is_empty() => format!("{heading} {text}"),
            _ => text,
        }
    }
}
