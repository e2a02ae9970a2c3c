//! A row's weapons. A slip in one cell costs only what that cell says.

use super::attack_list;
use super::dates::refuse_date;
use super::draft::RowDraft;
use super::row_reader::RowReader;
use super::rows::{SheetRow, is_missing};
use super::weapon_columns::WeaponColumns;
use super::weapon_traits;
use crate::campaign::{CovenantWeapon, MOST_WEAPONS, Weapon, WeaponField};
use crate::formats::review::Given;
use crate::formats::stat_block::{uses_of, usual_reach};
use crate::notation::{Dice, InputError, read_stat};
use crate::rules::Game;

const NO_DAMAGE: &str = "It has no damage. Try a column of damage.";
const NOT_AN_ATTACK: &str = "Try a name and dice, such as Bite 45% 2D+1.";
const TOO_MANY: &str = "The limit is 20 weapons.";

impl RowReader<'_> {
    pub fn read_weapons(&self, row: &SheetRow, draft: &mut RowDraft) {
        draft.entry.weapons = self.given(Game::D00Lite);
        draft.entry.covenant_weapons = self.given(Game::Covenant);
        for columns in &self.weapons {
            let text = columns.text(row);
            if text.is_empty() {
                continue;
            }
            let outcome = match columns.game {
                Game::D00Lite => self.read_d00(row, columns, draft),
                Game::Covenant => self.read_covenant(row, columns, draft),
            };
            if let Err(reason) = outcome {
                leave_weapon_unread(draft, &text, &reason);
            }
        }
    }

    fn given(&self, game: Game) -> Given {
        let of_game = || self.weapons.iter().filter(|columns| columns.game == game);
        if of_game().next().is_none() {
            Given::Nothing
        } else if of_game().all(|columns| columns.traits.is_some()) {
            Given::Everything
        } else {
            Given::Damage
        }
    }

    fn read_d00(
        &self,
        row: &SheetRow,
        columns: &WeaponColumns,
        draft: &mut RowDraft,
    ) -> Result<(), String> {
        for mut weapon in self.named_weapons(row, columns, draft)? {
            if draft.entry.unit.weapons.len() == MOST_WEAPONS {
                leave_weapon_unread(draft, &format!("{} {}", weapon.name, weapon.dice), TOO_MANY);
                continue;
            }
            self.read_details(row, columns, &mut weapon, draft);
            weapon.str_included |= self.str_included;
            draft.entry.unit.weapons.push(weapon);
        }
        Ok(())
    }

    /// The weapon that the name and damage cells make, or the attacks that one of them lists.
    fn named_weapons(
        &self,
        row: &SheetRow,
        columns: &WeaponColumns,
        draft: &mut RowDraft,
    ) -> Result<Vec<Weapon>, String> {
        let name = row.optional_cell(columns.name);
        let damage = row.optional_cell(columns.damage);
        if is_missing(damage) && weapon_traits::need_no_damage(row.optional_cell(columns.traits)) {
            let mut weapon = Weapon::default();
            WeaponField::Name.set(&mut weapon, name).map_err(|error| error.to_string())?;
            return Ok(vec![weapon]);
        }
        if is_missing(damage) {
            let has_number = name.contains(|mark: char| mark.is_ascii_digit());
            let reason = if has_number { NOT_AN_ATTACK } else { NO_DAMAGE };
            return listed_attacks(name, draft).ok_or(reason.into());
        }
        refuse_date(damage)?;
        match self.one_weapon(name, damage, columns) {
            Ok(weapon) => Ok(vec![weapon]),
            Err(error) if name.is_empty() => listed_attacks(damage, draft).ok_or(error.to_string()),
            Err(error) => Err(error.to_string()),
        }
    }

    fn one_weapon(
        &self,
        name: &str,
        damage: &str,
        columns: &WeaponColumns,
    ) -> Result<Weapon, InputError> {
        let mut weapon = Weapon::default();
        // Only an export can mean a weapon to have no name.
        if self.is_export || !is_missing(name) {
            WeaponField::Name.set(&mut weapon, name)?;
        } else if let Some(heading) = &columns.heading {
            WeaponField::Name.set(&mut weapon, heading)?;
        }
        let is_as_exported = self.is_export && columns.traits.is_some();
        match damage.parse::<Dice>() {
            // Earlier releases saved dice that now read as a range, and their exports must still open.
            Ok(dice) if is_as_exported && dice.to_string() == damage => weapon.dice = dice,
            _ => WeaponField::Damage.set(&mut weapon, damage)?,
        }
        weapon.reach = usual_reach(&weapon.name);
        if self.is_fifth_edition {
            weapon.uses = uses_of(&weapon.name);
        }
        Ok(weapon)
    }

    fn read_covenant(
        &self,
        row: &SheetRow,
        columns: &WeaponColumns,
        draft: &mut RowDraft,
    ) -> Result<(), String> {
        if draft.entry.unit.covenant_weapons.len() == MOST_WEAPONS {
            return Err(TOO_MANY.into());
        }
        let cell = row.optional_cell(columns.damage);
        refuse_date(cell)?;
        let damage = read_stat(&self.numbers.plain(cell)?).map_err(|error| error.to_string())?;
        let damage = match damage {
            Some(damage) => damage,
            None if weapon_traits::need_no_damage(row.optional_cell(columns.traits)) => {
                CovenantWeapon::default().damage
            }
            None => return Err(NO_DAMAGE.into()),
        };
        let mut weapon = Weapon::default();
        let name = row.optional_cell(columns.name);
        WeaponField::Name.set(&mut weapon, name).map_err(|error| error.to_string())?;
        self.read_details(row, columns, &mut weapon, draft);
        draft.entry.unit.covenant_weapons.push(CovenantWeapon { damage, ..weapon.into() });
        Ok(())
    }
}

fn leave_weapon_unread(draft: &mut RowDraft, text: &str, reason: &str) {
    draft.leave_unread("Weapon", text, reason);
    draft.entry.unread_weapons.push(text.into());
}

/// `None` if the cell has no attack that can be read.
fn listed_attacks(cell: &str, draft: &mut RowDraft) -> Option<Vec<Weapon>> {
    let mut weapons = Vec::new();
    let mut unread = Vec::new();
    for text in attack_list::split(cell) {
        match attack_list::read(text) {
            Some(weapon) => weapons.push(weapon),
            None => unread.push(text),
        }
    }
    if weapons.is_empty() {
        return None;
    }
    if !unread.is_empty() {
        leave_weapon_unread(draft, &unread.join(", "), NOT_AN_ATTACK);
    }
    Some(weapons)
}
