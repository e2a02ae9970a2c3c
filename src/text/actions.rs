//! A fighter's own actions in words, and the conditions that they give.

use super::Label;
use super::amounts::dice_on_scale;
use crate::action::{Action, ActionResult, name_of};
use crate::fight::FightState;
use crate::notation::words::{counted, signed};
use crate::rules::conditions::{BEHIND_COVER, Condition, PRONE, Turns};
use crate::rules::d00::ResistedWith;
use crate::rules::d00::scale::ShownScale;
use crate::rules::unit::WeaponKind;
use crate::rules::{ActiveRules, Game, House, Value, WeaponSummary};

/// `90 · 2D · area · 2 left`, for an action that a fighter can use. It may be its vessel's.
pub fn in_turn(fighter: usize, weapon: usize, fight: &FightState) -> String {
    let summary = fight.weapon(fighter, weapon);
    let mut parts = Vec::new();
    match (fight.score_with(fighter, weapon), fight.game()) {
        (Some(score), _) if summary.kind == WeaponKind::Skill => parts.push(format!("{score}%")),
        (Some(score), _) => parts.push(score.to_string()),
        (None, Game::D00Lite) => parts.push("no roll".into()),
        (None, Game::Covenant) => {}
    }
    match (summary.kind, &summary.damage) {
        (WeaponKind::Damage, Value::Dice(dice)) => {
            parts.push(dice_on_scale(dice, scale_of_dice(fighter, weapon, fight)));
        }
        (WeaponKind::Damage, damage) => parts.push(damage.to_string()),
        (WeaponKind::Healing, amount) => parts.push(format!("heals {amount}")),
        (WeaponKind::Condition | WeaponKind::Skill, _) => {}
    }
    parts.extend(summary.gives.clone().map(|(name, _)| name));
    if summary.area {
        parts.push("area".into());
    }
    parts.extend(fight.uses_left(fighter, weapon).map(|left| format!("{left} left")));
    parts.join(" · ")
}

/// `Cleric’s Mend: 60 · heals 2D · 2 left`
pub fn on_offer(action: &Action, fight: &FightState) -> String {
    let actors = fight.indexes_of(&action.actors);
    let (Some(&actor), Some(own)) = (actors.first(), action.own(fight)) else {
        return String::new();
    };
    format!("{}’s {}: {}", name_of(&actors, fight), own.name, in_turn(actor, action.weapon, fight))
}

fn scale_of_dice(fighter: usize, weapon: usize, fight: &FightState) -> ShownScale {
    let ActiveRules { rules, on_heroes_scale, .. } = *fight.active_rules();
    let (owner, place) = fight.owner_of(fighter, weapon);
    let owner = fight.entrants()[owner].combatant();
    let magnitude =
        rules.has_magnitudes().then(|| owner.magnitude_of(&owner.unit.weapons()[place]));
    ShownScale::new(magnitude, on_heroes_scale)
}

/// `2D`, `heals 2D`, `gives Grabbed for 2 turns` or `skill`. `damage` is how its damage is written.
pub(super) fn effect(weapon: &WeaponSummary, damage: &str) -> String {
    let mut parts = Vec::new();
    match weapon.kind {
        WeaponKind::Damage => parts.push(damage.into()),
        WeaponKind::Healing => parts.push(format!("heals {}", weapon.damage)),
        WeaponKind::Skill => parts.push("skill".into()),
        WeaponKind::Condition if weapon.gives.is_none() => parts.push("no damage".into()),
        WeaponKind::Condition => {}
    }
    if let Some((name, turns)) = &weapon.gives {
        parts.push(format!("gives {}", lasting(name, *turns)));
    }
    parts.join(", ")
}

/// What sets it apart from an ordinary weapon: `resisted with WIL`, `ignores armor`.
pub(super) fn special_traits(weapon: &WeaponSummary) -> Vec<String> {
    let mut traits = Vec::new();
    match weapon.resisted_with {
        ResistedWith::Dex => {}
        ResistedWith::Nothing => traits.push("can’t be resisted".into()),
        other => traits.push(format!("resisted with {}", other.label())),
    }
    if weapon.ignores_armor {
        traits.push("ignores armor".into());
    }
    traits
}

fn lasting(name: &str, turns: Option<Turns>) -> String {
    match turns {
        Some(turns) => format!("{name} for {}", counted(turns.get(), "turn")),
        None => name.into(),
    }
}

/// What there is to know about an action beyond its score and dice. Empty for an ordinary weapon.
pub fn about(weapon: &WeaponSummary, house: &House, game: Game) -> String {
    let mut sentences = Vec::new();
    if let Some((name, turns)) = &weapon.gives {
        sentences.push(match house.condition_named(name) {
            Some(row) => {
                format!("Gives {}: {}.", lasting(&row.name, *turns), condition_effects(row, game))
            }
            None => format!("{} Add it under Rules.", unknown_condition(name)),
        });
    } else if weapon.kind == WeaponKind::Condition {
        sentences.push("It deals no damage, and no condition is chosen for it.".into());
    }
    match weapon.resisted_with {
        ResistedWith::Dex => {}
        ResistedWith::Nothing => sentences.push("It can’t be resisted.".into()),
        other => sentences.push(format!("Resisted with {}.", other.label())),
    }
    if weapon.ignores_armor {
        sentences.push("Ignores armor.".into());
    }
    sentences.join(" ")
}

fn unknown_condition(name: &str) -> String {
    format!("The table of conditions has no {name}, so it is not given.")
}

/// `−20 to its checks, +10 to hit it`
pub fn condition_effects(row: &Condition, game: Game) -> String {
    let (own_checks, attacks_on) = (row.own_checks.get(), row.attacks_on.get());
    let edge = |by: i32| if by > 0 { "advantage" } else { "disadvantage" };
    let mut effects = Vec::new();
    match game {
        Game::D00Lite => {
            if own_checks != 0 {
                effects.push(format!("{} to its checks", signed(own_checks.into())));
            }
            if attacks_on != 0 {
                effects.push(format!("{} to hit it", signed(attacks_on.into())));
            }
            if !row.resists {
                effects.push("can’t resist".into());
            }
        }
        Game::Covenant if row.id == PRONE => effects.push("the prone stance".into()),
        Game::Covenant if row.id == BEHIND_COVER => effects.push("at least 50% cover".into()),
        Game::Covenant => {
            if own_checks != 0 {
                effects.push(format!("{} on its bids", edge(own_checks)));
            }
            if attacks_on != 0 {
                effects.push(format!("{} to attack it", edge(attacks_on)));
            }
        }
    }
    if !row.takes_turns {
        effects.push("no turns".into());
    }
    if effects.is_empty() { "no modifiers".into() } else { effects.join(", ") }
}

/// `Goblin is now Grabbed.`, for each who gains a condition.
pub fn conditions_given(result: &ActionResult) -> String {
    conditions(result, "is now")
}

/// `Goblin will be Grabbed.`, before the action is applied.
pub fn conditions_to_give(result: &ActionResult) -> String {
    conditions(result, "will be")
}

fn conditions(result: &ActionResult, verb: &str) -> String {
    let mut sentences = Vec::new();
    for effect in result.effects.iter().filter(|effect| !effect.conditions.is_empty()) {
        sentences.push(format!("{} {verb} {}.", effect.name, effect.conditions.join(" and ")));
    }
    sentences.extend(result.unknown_condition.as_deref().map(unknown_condition));
    sentences.join(" ")
}
