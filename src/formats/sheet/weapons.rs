//! A weapon in a spreadsheet: columns for its name, its damage, its traits and its note.

use std::collections::BTreeMap;

use super::headings::{number_in, role_of};
use super::layout::{Column, Role, Special};
use super::numbers::{leading_figure, percentage};
use super::rows::{Row, is_missing};
use crate::campaign::{CovenantWeapon, Weapon, WeaponField};
use crate::formats::stat_block::{read_attack, usual_reach};
use crate::notation::{InputError, Problem};
use crate::rules::Reach;

const MAGNITUDE: &str = "magnitude-";
const SCORE: &str = "score-";
const USES: &str = "uses-";

pub(super) fn headings(number: usize) -> [String; 4] {
    ["", " damage", " traits", " note"].map(|part| format!("Weapon {number}{part}"))
}

pub(super) fn covenant_headings(number: usize) -> [String; 3] {
    ["", " damage", " traits"].map(|part| format!("Covenant weapon {number}{part}"))
}

pub(super) fn cells(weapon: &Weapon) -> [String; 4] {
    let traits = [
        Some(weapon.reach.to_string()),
        weapon.area.then(|| "area".into()),
        weapon.sized.map(|sized| if sized { "sized" } else { "unsized" }.into()),
        weapon.str_included.then(|| "str-included".into()),
        weapon.magnitude.map(|scale| format!("{MAGNITUDE}{scale}")),
        weapon.score.map(|score| format!("{SCORE}{score}")),
        weapon.uses.map(|uses| format!("{USES}{uses}")),
    ];
    let traits: Vec<String> = traits.into_iter().flatten().collect();
    [weapon.name.clone(), weapon.dice.to_string(), traits.join(" "), weapon.note.clone()]
}

pub(super) fn covenant_cells(weapon: &CovenantWeapon) -> [String; 3] {
    let uses = weapon.uses.map(|uses| format!(" {USES}{uses}")).unwrap_or_default();
    [weapon.name.clone(), weapon.damage.to_string(), format!("{}{uses}", weapon.reach)]
}

pub(super) fn read_traits(cell: &str, weapon: &mut Weapon) -> Result<(), InputError> {
    for word in cell.to_ascii_lowercase().split([' ', ',']).filter(|word| !word.is_empty()) {
        match word {
            "melee" => weapon.reach = Reach::Melee,
            "ranged" => weapon.reach = Reach::Ranged,
            "area" => weapon.area = true,
            "sized" | "unsized" => weapon.sized = Some(word == "sized"),
            "str-included" => weapon.str_included = true,
            _ if word.starts_with(MAGNITUDE) => {
                weapon.magnitude = Some(word[MAGNITUDE.len()..].parse()?)
            }
            _ if word.starts_with(SCORE) => weapon.score = Some(word[SCORE.len()..].parse()?),
            _ if word.starts_with(USES) => weapon.uses = Some(word[USES.len()..].parse()?),
            _ => {
                return Err(Problem::not_allowed("A trait is unknown")
                    .suggest("ranged, area or magnitude-3"));
            }
        }
    }
    Ok(())
}

/// The columns that describe one weapon.
#[derive(Clone, Debug, Default)]
pub(super) struct WeaponColumns {
    pub is_covenant: bool,
    name: Option<usize>,
    damage: Option<usize>,
    score: Option<usize>,
    pub traits: Option<usize>,
    note: Option<usize>,
    /// A column of dice may be headed with its weapon's name.
    heading: Option<String>,
}

impl WeaponColumns {
    /// A column belongs to the weapon that its heading numbers, or else to the first without one.
    pub fn find(columns: &[Column], headings: &[&str]) -> Vec<Self> {
        let mut weapons: BTreeMap<(bool, usize), Self> = BTreeMap::new();
        for (place, (column, heading)) in columns.iter().zip(headings).enumerate() {
            let Role::Special(special) = column.role else { continue };
            let is_covenant = matches!(
                special,
                Special::CovenantWeapon | Special::CovenantDamage | Special::CovenantTraits
            );
            let part: fn(&mut Self) -> &mut Option<usize> = match special {
                Special::Weapon | Special::CovenantWeapon => |weapon| &mut weapon.name,
                Special::Damage | Special::CovenantDamage => |weapon| &mut weapon.damage,
                Special::Traits | Special::CovenantTraits => |weapon| &mut weapon.traits,
                Special::WeaponScore => |weapon| &mut weapon.score,
                Special::WeaponNote => |weapon| &mut weapon.note,
                _ => continue,
            };
            for number in number_in(heading).unwrap_or(1).min(1000).. {
                let weapon = weapons.entry((is_covenant, number)).or_default();
                if part(weapon).is_none() {
                    (*part(weapon), weapon.is_covenant) = (Some(place), is_covenant);
                    if special == Special::Damage
                        && role_of(heading).is_none()
                        && !heading.is_empty()
                    {
                        weapon.heading = Some(column.heading.clone());
                    }
                    break;
                }
            }
        }
        weapons.into_values().collect()
    }

    fn cells<'a>(&self, row: &'a Row) -> [&'a str; 5] {
        let columns = [self.name, self.damage, self.score, self.traits, self.note];
        columns.map(|column| column.map_or("", |column| row.cell(column)))
    }

    /// All that the row says of this weapon, if anything.
    pub fn text(&self, row: &Row) -> Option<String> {
        let filled: Vec<&str> =
            self.cells(row).into_iter().filter(|cell| !is_missing(cell)).collect();
        (!filled.is_empty()).then(|| filled.join(" "))
    }

    /// One cell may hold whole attacks: `Bite 3D; Claw 45% 2D`.
    pub fn read(&self, row: &Row) -> Result<Vec<Weapon>, InputError> {
        let [name, damage, score, traits, note] = self.cells(row);
        let whole = if is_missing(damage) {
            name
        } else if name.is_empty() {
            damage
        } else {
            ""
        };
        let attacks = whole.split([';', ',', '\n']).map(read_attack).collect::<Option<Vec<_>>>();
        let mut weapons = match attacks {
            Some(attacks) => attacks,
            None if is_missing(damage) => return Err(no_damage()),
            None => {
                let name = self.heading.as_deref().filter(|_| name.is_empty()).unwrap_or(name);
                let mut weapon = Weapon { reach: usual_reach(name), ..Weapon::default() };
                // Only an export, which has traits, can mean a weapon to have no name.
                if !name.is_empty() || self.traits.is_some() {
                    WeaponField::Name.set(&mut weapon, name)?;
                }
                WeaponField::Damage.set(&mut weapon, damage)?;
                vec![weapon]
            }
        };
        for weapon in &mut weapons {
            if !is_missing(score) {
                WeaponField::Score.set(weapon, &percentage(leading_figure(score).0.into()))?;
            }
            if !note.is_empty() {
                WeaponField::Note.set(weapon, note)?;
            }
            read_traits(if is_missing(traits) { "" } else { traits }, weapon)?;
        }
        Ok(weapons)
    }

    pub fn read_covenant(&self, row: &Row) -> Result<CovenantWeapon, InputError> {
        let [name, damage, _, traits, _] = self.cells(row);
        let mut weapon = Weapon::default();
        WeaponField::Name.set(&mut weapon, name)?;
        read_traits(traits, &mut weapon)?;
        let Weapon { name, reach, uses, .. } = weapon;
        let damage = if is_missing(damage) { Err(no_damage()) } else { damage.parse() }?;
        Ok(CovenantWeapon { name, reach, uses, damage })
    }
}

fn no_damage() -> InputError {
    Problem::not_allowed("It has no damage").suggest("a column of damage")
}
