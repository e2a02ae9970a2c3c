//! A unit's list of weapons for one game, as its editor sees it.

use super::presets::{covenant_presets, weapon_presets};
use super::{MOST_WEAPONS, Unit, WeaponField};
use crate::notation::{Flag, InputError, Problem, read_name, read_stat, text_of};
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

    /// Empty where there is no such weapon, or the game's weapons have no such part.
    pub fn get(self, unit: &Unit, place: usize, field: WeaponField) -> String {
        if place >= self.count(unit) {
            return String::new();
        }
        let covenant = || &unit.covenant_weapons[place];
        match (self.0, field) {
            (Game::D00Lite, WeaponField::Sized) => {
                Flag(unit.is_sized(&unit.weapons[place])).to_string()
            }
            (Game::D00Lite, _) => field.get(&unit.weapons[place]),
            (Game::Covenant, WeaponField::Name) => covenant().name.clone(),
            (Game::Covenant, WeaponField::Damage) => covenant().damage.to_string(),
            (Game::Covenant, WeaponField::Reach) => covenant().reach.to_string(),
            (Game::Covenant, WeaponField::Uses) => text_of(covenant().uses),
            (Game::Covenant, _) => String::new(),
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
            (Game::Covenant, WeaponField::Name) => covenant[place].name = read_name(text)?,
            (Game::Covenant, WeaponField::Damage) => {
                let missing = || Problem::Unfinished.suggest("a whole number");
                covenant[place].damage = read_stat(text)?.ok_or_else(missing)?;
            }
            (Game::Covenant, WeaponField::Reach) => covenant[place].reach = text.parse()?,
            (Game::Covenant, WeaponField::Uses) => covenant[place].uses = read_stat(text)?,
            (Game::Covenant, _) => {}
        }
        Ok(())
    }
}
