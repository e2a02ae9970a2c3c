//! A unit's list of weapons for one game, as its editor sees it.

use super::presets::{covenant_presets, weapon_presets};
use super::{MOST_WEAPONS, Unit, Weapon, WeaponField};
use crate::notation::{Flag, InputError, Problem, read_stat};
use crate::rules::Game;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WeaponList(pub Game);

impl WeaponList {
    pub fn count(self, unit: &Unit) -> usize {
        match self.0 {
            Game::D00Lite => unit.weapons.len(),
            Game::Covenant => unit.covenant_weapons.len(),
        }
    }

    pub fn preset_names(self) -> Vec<String> {
        match self.0 {
            Game::D00Lite => weapon_presets().into_iter().map(|weapon| weapon.name).collect(),
            Game::Covenant => covenant_presets().into_iter().map(|weapon| weapon.name).collect(),
        }
    }

    /// Adds the preset at that place, or else a plain strike.
    pub fn add(self, unit: &mut Unit, preset: Option<usize>) {
        fn pick<T: Default>(presets: Vec<T>, place: Option<usize>) -> T {
            place.and_then(|place| presets.into_iter().nth(place)).unwrap_or_default()
        }
        if self.count(unit) >= MOST_WEAPONS {
            return;
        }
        match self.0 {
            Game::D00Lite => unit.weapons.push(pick(weapon_presets(), preset)),
            Game::Covenant => unit.covenant_weapons.push(pick(covenant_presets(), preset)),
        }
    }

    pub fn remove(self, unit: &mut Unit, place: usize) {
        if place >= self.count(unit) {
            return;
        }
        match self.0 {
            Game::D00Lite => drop(unit.weapons.remove(place)),
            Game::Covenant => drop(unit.covenant_weapons.remove(place)),
        }
    }

    /// Empty where there is no such weapon.
    pub fn get(self, unit: &Unit, place: usize, field: WeaponField) -> String {
        if place >= self.count(unit) {
            return String::new();
        }
        match (self.0, field) {
            (Game::D00Lite, WeaponField::Sized) => {
                Flag(unit.is_sized(&unit.weapons[place])).to_string()
            }
            (Game::D00Lite, _) => field.get(&unit.weapons[place]),
            (Game::Covenant, _) => field.get(&unit.covenant_weapons[place].clone().into()),
        }
    }

    pub fn set(
        self,
        unit: &mut Unit,
        place: usize,
        field: WeaponField,
        text: &str,
    ) -> Result<(), InputError> {
        if place >= self.count(unit) {
            return Ok(());
        }
        let covenant = &mut unit.covenant_weapons;
        match (self.0, field) {
            (Game::D00Lite, _) => field.set(&mut unit.weapons[place], text)?,
            (Game::Covenant, WeaponField::Damage) => {
                let missing = || Problem::Unfinished.suggest("a whole number");
                covenant[place].damage = read_stat(text)?.ok_or_else(missing)?;
            }
            (Game::Covenant, _) => {
                let mut weapon = Weapon::from(covenant[place].clone());
                field.set(&mut weapon, text)?;
                covenant[place] = weapon.into();
            }
        }
        Ok(())
    }
}
