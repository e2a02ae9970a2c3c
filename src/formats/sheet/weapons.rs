//! A weapon in a spreadsheet: three columns, for its name, its damage and its traits.

use super::rows::Row;
use crate::campaign::{CovenantWeapon, MOST_WEAPONS, Unit, Weapon};
use crate::notation::read_name;
use crate::notation::{InputError, Problem};
use crate::rules::Reach;

const MAGNITUDE: &str = "magnitude-";
const SCORE: &str = "score-";
const USES: &str = "uses-";

pub(super) fn headings(covenant: bool, number: usize) -> [String; 3] {
    let name = format!("{} {number}", if covenant { "Covenant weapon" } else { "Weapon" });
    [name.clone(), format!("{name} damage"), format!("{name} traits")]
}

pub(super) fn cells(weapon: &Weapon) -> [String; 3] {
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
    [weapon.name.clone(), weapon.dice.to_string(), traits.join(" ")]
}

pub(super) fn covenant_cells(weapon: &CovenantWeapon) -> [String; 3] {
    let uses = weapon.uses.map(|uses| format!(" {USES}{uses}")).unwrap_or_default();
    [weapon.name.clone(), weapon.damage.to_string(), format!("{}{uses}", weapon.reach)]
}

#[derive(Clone, Debug)]
pub(super) struct WeaponColumns {
    covenant: bool,
    columns: [Option<usize>; 3],
}

impl WeaponColumns {
    pub fn find(sheet_headings: &[String]) -> Vec<Self> {
        let place = |wanted: String| {
            sheet_headings.iter().position(|each| each.eq_ignore_ascii_case(&wanted))
        };
        let numbered = |covenant| {
            (1..=MOST_WEAPONS).map(move |number| Self {
                covenant,
                columns: headings(covenant, number).map(place),
            })
        };
        numbered(false).chain(numbered(true)).filter(|found| found.columns[1].is_some()).collect()
    }

    pub fn read(&self, row: &Row, unit: &mut Unit) -> Result<(), InputError> {
        let [name, damage, traits] =
            self.columns.map(|column| column.map_or("", |column| row.cell(column)));
        if name.is_empty() && damage.is_empty() {
            return Ok(());
        }
        let mut weapon = Weapon { name: read_name(name)?, ..Weapon::default() };
        for word in traits.to_ascii_lowercase().split([' ', ',']).filter(|word| !word.is_empty()) {
            match (word, word.strip_prefix(MAGNITUDE)) {
                (_, Some(scale)) => weapon.magnitude = Some(scale.parse()?),
                _ if word.starts_with(SCORE) => weapon.score = Some(word[SCORE.len()..].parse()?),
                _ if word.starts_with(USES) => weapon.uses = Some(word[USES.len()..].parse()?),
                ("melee", _) => weapon.reach = Reach::Melee,
                ("ranged", _) => weapon.reach = Reach::Ranged,
                ("area", _) => weapon.area = true,
                ("sized" | "unsized", _) => weapon.sized = Some(word == "sized"),
                ("str-included", _) => weapon.str_included = true,
                _ => {
                    return Err(Problem::not_allowed("A trait is unknown")
                        .suggest("ranged, area or magnitude-3"));
                }
            }
        }
        if self.covenant {
            let Weapon { name, reach, uses, .. } = weapon;
            unit.covenant_weapons.push(CovenantWeapon {
                name,
                reach,
                uses,
                damage: damage.parse()?,
            });
        } else {
            unit.weapons.push(Weapon { dice: damage.parse()?, ..weapon });
        }
        Ok(())
    }
}
