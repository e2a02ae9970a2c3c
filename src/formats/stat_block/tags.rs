//! 5etools' tags, such as `{@hit 5}`, in the words that they stand for.

use std::sync::LazyLock;

use regex_lite::{Captures, Regex};

use super::fifth::Ability;
use super::regex;
use crate::notation::Named;

const DEEPEST_NESTING: usize = 4;

/// A tag with no other inside it.
static TAG: LazyLock<Regex> = LazyLock::new(|| regex(r"\{@(\w+) ?([^{}]*)\}"));

pub fn spell_out(mut text: String) -> String {
    for _ in 0..DEEPEST_NESTING {
        if !text.contains("{@") {
            break;
        }
        text = TAG.replace_all(&text, |tag: &Captures| wording(&tag[1], &tag[2])).into();
    }
    text
}

fn wording(tag: &str, arguments: &str) -> String {
    let arguments: Vec<&str> = arguments.split('|').collect();
    let first = arguments[0];
    match tag {
        "atk" if first.contains('s') => format!("{} Spell Attack:", reach(first)),
        "atk" => format!("{} Weapon Attack:", reach(first)),
        "atkr" => format!("{} Attack Roll:", reach(first)),
        "hit" if first.starts_with(['+', '-']) => first.into(),
        "hit" => format!("+{first}"),
        "hitYourSpellAttack" if first.is_empty() => "your spell attack modifier".into(),
        "h" => "Hit: ".into(),
        "m" => "Miss: ".into(),
        "hom" => "Hit or Miss: ".into(),
        "dc" => format!("DC {first}"),
        "recharge" if first.is_empty() || first == "6" => "(Recharge 6)".into(),
        "recharge" => format!("(Recharge {first}-6)"),
        "actSave" => format!(
            "{} Saving Throw:",
            first.parse().map_or(first, |ability: Ability| ability.spelled())
        ),
        "actSaveFail" | "actSaveFailBy" => "Failure:".into(),
        "actSaveSuccess" => "Success:".into(),
        "actSaveSuccessOrFail" => "Failure or Success:".into(),
        "actTrigger" => "Trigger:".into(),
        "actResponse" => "Response: ".into(),
        "damage" | "dice" | "filter" | "book" | "quickref" => first.into(),
        // A link has its target, the target's book, and perhaps other words to show.
        _ => arguments.get(2).copied().unwrap_or(first).into(),
    }
}

/// From letters such as `mw,rw`.
fn reach(letters: &str) -> &'static str {
    match (letters.contains('m'), letters.contains('r')) {
        (true, true) => "Melee or Ranged",
        (false, true) => "Ranged",
        _ => "Melee",
    }
}
