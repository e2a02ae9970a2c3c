//! A weapon's traits in one cell, as an export writes them: `ranged area uses-3`.

use crate::campaign::{CovenantWeapon, Weapon, WeaponField};
use crate::notation::{InputError, Problem};
use crate::rules::Reach;

const MAGNITUDE: &str = "magnitude-";
const SCORE: &str = "score-";
const USES: &str = "uses-";

pub(super) fn write(weapon: &Weapon) -> String {
    let mut traits = vec![weapon.reach.to_string()];
    if weapon.area {
        traits.push("area".into());
    }
    if let Some(is_sized) = weapon.sized {
        traits.push(if is_sized { "sized" } else { "unsized" }.into());
    }
    if weapon.str_included {
        traits.push("str-included".into());
    }
    traits.extend(weapon.magnitude.map(|scale| format!("{MAGNITUDE}{scale}")));
    traits.extend(weapon.score.map(|score| format!("{SCORE}{score}")));
    traits.extend(weapon.uses.map(|uses| format!("{USES}{uses}")));
    traits.join(" ")
}

pub(super) fn write_covenant(weapon: &CovenantWeapon) -> String {
    write(&Weapon { reach: weapon.reach, uses: weapon.uses, ..Weapon::default() })
}

/// Gives the weapon every trait that can be read, and fails if any cannot.
pub(super) fn read(cell: &str, weapon: &mut Weapon) -> Result<(), InputError> {
    let mut outcome = Ok(());
    for word in cell.to_ascii_lowercase().split([' ', ',']).filter(|word| !word.is_empty()) {
        outcome = outcome.and(read_one(word, weapon));
    }
    outcome
}

fn read_one(word: &str, weapon: &mut Weapon) -> Result<(), InputError> {
    let numbered = [
        (MAGNITUDE, WeaponField::Magnitude),
        (SCORE, WeaponField::Score),
        (USES, WeaponField::Uses),
    ];
    for (prefix, field) in numbered {
        if let Some(number) = word.strip_prefix(prefix).filter(|number| !number.is_empty()) {
            return field.set(weapon, number);
        }
    }
    match word {
        "melee" => weapon.reach = Reach::Melee,
        "ranged" => weapon.reach = Reach::Ranged,
        "area" => weapon.area = true,
        "sized" => weapon.sized = Some(true),
        "unsized" => weapon.sized = Some(false),
        "str-included" => weapon.str_included = true,
        _ => {
            let problem = Problem::not_allowed("A trait is unknown");
            return Err(problem.suggest("ranged, area or magnitude-3"));
        }
    }
    Ok(())
}
