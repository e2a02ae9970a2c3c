//! From a 5e creature's actions to weapons.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::attack_sentence::{self, AttackSentence, Roll, Sentence};
use super::creature::{Creature, Feature};
use super::ruling;
use crate::campaign::{MOST_WEAPONS, Weapon};
use crate::formats::review::Entry;
use crate::formats::stat_block::lines::{first_chars, quoted};
use crate::formats::stat_block::{TOO_MANY_ATTACKS, regex};
use crate::rules::Modifier;
use crate::rules::unit::Uses;

/// `3/Day`, `2/Short Rest` or `once per day`.
static USES: LazyLock<Regex> = LazyLock::new(|| {
    regex(r"\b(?:([1-9]\d{0,2})|once) ?(?:/|per |a |times per |times a ) ?(?:day|short|long|rest)")
});

struct FifthAction<'a> {
    name: &'a str,
    attack: AttackSentence,
    uses: Option<Uses>,
}

pub fn add_weapons(creature: &Creature, entry: &mut Entry) {
    let actions = attacking_actions(creature, &mut entry.remarks);
    if actions.is_empty() {
        entry.remarks.push("It has no attack that deals damage.".into());
    } else if actions.len() > MOST_WEAPONS {
        entry.remarks.push(TOO_MANY_ATTACKS.into());
    }
    let best_bonus = actions.iter().filter_map(|action| action.attack.roll.bonus()).max();
    for FifthAction { name, attack, uses } in actions.into_iter().take(MOST_WEAPONS) {
        let (score, original) = match attack.roll {
            Roll::Bonus(bonus) => (Some(ruling::score(bonus)), format!("{bonus:+} to hit")),
            Roll::UnreadableBonus => (None, "An attack roll".into()),
            Roll::SavingThrow => {
                (Some(best_bonus.map_or(ruling::PLAIN_SCORE, ruling::score)), "Saving throw".into())
            }
        };
        entry.original_weapons.push(format!("{original}, {}", attack.damage.source));
        // `(Recharge 5-6)` and its like stay in the notes.
        let name = name.split('(').next().unwrap_or("");
        entry.unit.weapons.push(Weapon {
            name: first_chars(name, 60).trim().into(),
            dice: attack.damage.dice,
            reach: attack.reach,
            area: attack.roll == Roll::SavingThrow,
            str_included: true,
            score: score.map(Modifier::clamped),
            uses,
            note: attack.damage.note,
            ..Weapon::default()
        });
    }
}

/// The features that make weapons. One that nearly does gets a remark.
fn attacking_actions<'a>(
    creature: &'a Creature,
    remarks: &mut Vec<String>,
) -> Vec<FifthAction<'a>> {
    let has_title = creature.features.iter().any(|feature| feature.section.holds_actions());
    let mut actions = Vec::new();
    // `Breath Weapons (Recharge 5-6)` limits the breaths that are listed under it.
    let mut shared_uses = None;
    for feature in &creature.features {
        let text = feature.text.to_lowercase();
        if !text.contains("saving throw") {
            shared_uses = if text.contains("following") { uses_of(&feature.name) } else { None };
        }
        // Where `Actions` has been lost, they start at the first attack roll.
        let is_action = feature.section.holds_actions() || (!has_title && !actions.is_empty());
        let mut remark = |fault: &str| remarks.push(format!("{} {fault}", title(feature)));
        match attack_sentence::read(&feature.text) {
            Sentence::Attack(attack) if attack.roll == Roll::SavingThrow && !is_action => {}
            Sentence::Attack(_) if feature.name.is_empty() => {
                remark("is an attack with no name, so it is in the notes.");
            }
            Sentence::Attack(attack) => {
                if attack.roll == Roll::UnreadableBonus {
                    remark("has no bonus to hit that could be read, so its score is not set.");
                }
                if text.matches("hit:").count() > 1 {
                    remark("runs on into another attack, which is only in the notes.");
                }
                let uses = uses_of(&feature.name).or(shared_uses);
                actions.push(FifthAction { name: &feature.name, attack, uses });
            }
            Sentence::UnreadableDamage => {
                remark("has no damage that could be read, so it is in the notes.");
            }
            Sentence::DamageWithNoRoll if is_action => {
                remark("deals damage with no attack roll or saving throw, so it is in the notes.");
            }
            Sentence::DamageWithNoRoll | Sentence::Harmless => {}
        }
    }
    actions
}

fn title(feature: &Feature) -> String {
    quoted(if feature.name.is_empty() { &feature.text } else { &feature.name })
}

/// From the brackets in a name such as `Fire Breath (Recharge 5-6)`.
pub fn uses_of(name: &str) -> Option<Uses> {
    let aside = name.split_once('(')?.1.to_lowercase();
    let uses = if let Some(found) = USES.captures(&aside) {
        found.get(1).map_or(Ok(1), |count| count.as_str().parse()).ok()?
    } else if !aside.contains("recharge") {
        return None;
    } else if aside.contains("rest") {
        // Nobody rests during a fight.
        1
    } else {
        ruling::USES_WITH_RECHARGE
    };
    Some(Uses::clamped(uses))
}
