//! A weapon's traits in one cell, as an export writes them: `ranged area uses-3`. A condition's name
//! may hold anything, so it comes last: `no-damage resist-str turns-2 gives: Grabbed`.

use crate::campaign::{CovenantWeapon, Weapon, WeaponField, WeaponKind};
use crate::notation::{InputError, Problem};
use crate::rules::Reach;
use crate::rules::d00::ResistedWith;

const MAGNITUDE: &str = "magnitude-";
const SCORE: &str = "score-";
const USES: &str = "uses-";
const RESIST: &str = "resist-";
const TURNS: &str = "turns-";
const GIVES: &str = "gives:";

pub(super) fn write(weapon: &Weapon) -> String {
    let mut traits = vec![weapon.reach.to_string()];
    match weapon.kind {
        WeaponKind::Damage => {}
        WeaponKind::Condition => traits.push("no-damage".into()),
        WeaponKind::Healing => traits.push("heals".into()),
        WeaponKind::Skill => traits.push("skill".into()),
    }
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
    if weapon.needs_no_roll {
        traits.push("no-roll".into());
    }
    if weapon.resisted_with != ResistedWith::default() {
        traits.push(format!("{RESIST}{}", weapon.resisted_with));
    }
    if weapon.ignores_armor {
        traits.push("ignores-armor".into());
    }
    traits.extend(weapon.turns.map(|turns| format!("{TURNS}{turns}")));
    if !weapon.gives.is_empty() {
        traits.push(format!("{GIVES} {}", weapon.gives));
    }
    traits.join(" ")
}

pub(super) fn write_covenant(weapon: &CovenantWeapon) -> String {
    write(&weapon.clone().into())
}

/// Whether the traits are those of an action that needs nothing in its cell for damage.
pub(super) fn need_no_damage(cell: &str) -> bool {
    let mut weapon = Weapon::default();
    // A trait that cannot be read is reported with the weapon's other details.
    let _ = read(cell, &mut weapon);
    !weapon.kind.has_amount()
}

/// Gives the weapon every trait that can be read, and fails if any cannot.
pub(super) fn read(cell: &str, weapon: &mut Weapon) -> Result<(), InputError> {
    let mut outcome = Ok(());
    let mut words = cell.to_ascii_lowercase();
    if let Some(start) = words.find(GIVES) {
        outcome = WeaponField::Gives.set(weapon, &cell[start + GIVES.len()..]);
        words.truncate(start);
    }
    for word in words.split([' ', ',']).filter(|word| !word.is_empty()) {
        outcome = outcome.and(read_one(word, weapon));
    }
    outcome
}

fn read_one(word: &str, weapon: &mut Weapon) -> Result<(), InputError> {
    let with_values = [
        (MAGNITUDE, WeaponField::Magnitude),
        (SCORE, WeaponField::Score),
        (USES, WeaponField::Uses),
        (RESIST, WeaponField::ResistedWith),
        (TURNS, WeaponField::Turns),
    ];
    for (prefix, field) in with_values {
        if let Some(value) = word.strip_prefix(prefix).filter(|value| !value.is_empty()) {
            return field.set(weapon, value);
        }
    }
    match word {
        "melee" => weapon.reach = Reach::Melee,
        "ranged" => weapon.reach = Reach::Ranged,
        "area" => weapon.area = true,
        "sized" => weapon.sized = Some(true),
        "unsized" => weapon.sized = Some(false),
        "str-included" => weapon.str_included = true,
        "no-damage" => weapon.kind = WeaponKind::Condition,
        "heals" => weapon.kind = WeaponKind::Healing,
        "skill" => weapon.kind = WeaponKind::Skill,
        "no-roll" => weapon.needs_no_roll = true,
        "ignores-armor" => weapon.ignores_armor = true,
        _ => {
            let problem = Problem::not_allowed("A trait is unknown");
            return Err(problem.suggest("ranged, area or magnitude-3"));
        }
    }
    Ok(())
}
