//! What the turn's panel says before the dice: the roll that is needed, and what is at stake.

use super::{Label, chance_to_drop, damage_range, needed_roll, side_name, warning_on_scale};
use crate::action::{Action, AttackDetails, Maneuver, Purpose, name_of};
use crate::fight::FightState;
use crate::notation::Exact;
use crate::notation::words::{counted, percent, signed, times};
use crate::rules::d00::{Check, D00Outcome, ExplainedCheck, HitMultiplier};
use crate::rules::unit::WeaponKind;
use crate::rules::{Reason, Resolved, Role, Value};

/// `Hits Knight on` `65` `or under`, and some lines about it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct RollNeeded {
    pub caption: String,
    /// A range, where copies need different rolls.
    pub roll: String,
    pub suffix: &'static str,
    pub lines: Vec<String>,
}

fn roll_needed(caption: String, checks: &[Check], lines: Vec<String>) -> RollNeeded {
    let lowest = checks.iter().map(|check| check.highest).min().unwrap_or(0);
    let highest = checks.iter().map(|check| check.highest).max().unwrap_or(0);
    let roll = if lowest == highest {
        format!("{lowest:02}")
    } else {
        format!("{lowest:02}–{highest:02}")
    };
    RollNeeded { caption, roll, suffix: if highest == 0 { "only" } else { "or under" }, lines }
}

/// `Score 65, +10 for size, −20 for a second action`
fn score_line(label: &str, explained: &ExplainedCheck) -> String {
    let mut line = format!("{label} {}", explained.base);
    for step in &explained.working.0 {
        let by = match step.value {
            Value::Modifier(by) if by != 0 => by,
            _ => continue,
        };
        let cause = match &step.reason {
            Reason::ActionNumber(action) if action.get() == 2 => "a second action".into(),
            Reason::ActionNumber(action) if action.get() == 3 => "a third action".into(),
            Reason::ActionNumber(action) => format!("action {action}"),
            Reason::Condition(name) => name.clone(),
            Reason::OnClimber => "a climber".into(),
            Reason::OtherModifiers => "your modifier".into(),
            _ => "size".into(),
        };
        line += &format!(", {} for {cause}", signed(by));
    }
    line
}

/// An attack before its roll. `explained` is the first of `attacks`.
pub fn attack_needs(
    attacks: &[AttackDetails],
    explained: &D00Outcome,
    drop_chance: Option<f64>,
) -> RollNeeded {
    if is_spread(attacks) {
        return spread_needs(attacks);
    }
    let first_target = attacks.first().map(|attack| attack.target);
    let on_first = attacks.iter().filter(|attack| Some(attack.target) == first_target);
    let checks: Vec<Check> = on_first.map(|attack| attack.to_hit).collect();

    let is_on_friend = attacks.iter().all(|attack| attack.is_on_friend);
    let verb = match (checks.len(), is_on_friend) {
        (0 | 1, false) => "Hits",
        (0 | 1, true) => "Works for",
        (_, false) => "Each hits",
        (_, true) => "Each works for",
    };
    let target = side_name(&explained.names, Role::Defender);
    let targets = attacks.len() / checks.len().max(1);
    let caption = match targets {
        0 | 1 => format!("{verb} {target} on"),
        _ => format!("{verb} {target} and {} on", counted(targets - 1, "other")),
    };

    let mut lines = Vec::new();
    if let Ok(hit) = explained.hit() {
        let mut line = score_line("Score", hit);
        if checks.iter().any(|check| check.highest != hit.check.highest) {
            line = format!("{}: {line}", side_name(&explained.names, Role::Attacker));
        }
        lines.push(line);
    }
    if let Ok(damage) = explained.damage() {
        let mut line = damage_range(damage.min, damage.max, explained.scale);
        if checks.iter().any(|check| check.is_always_critical) {
            let least = damage.dealt(damage.pool.min(), HitMultiplier::CRITICAL);
            line = format!("{}, at a weak spot", damage_range(least, damage.best, explained.scale));
        }
        // On the heroes' scale, the weapon's own factor is all there is, and its button shows it.
        if damage.size_factor() != Exact::ONE && !explained.scale.is_restated() {
            line += &format!(", {} for size", times(damage.size_factor()));
        }
        lines.push(line);
    }
    if let Some(first) = attacks.first()
        && first.dice.is_none()
        && !is_on_friend
        && let Some(check) = first.to_resist
    {
        lines.push(format!("{target} resists on {}", needed_roll(check)));
    }
    let warning =
        explained.warnings().last().map(|warning| warning_on_scale(warning, explained.scale));
    let whom = if targets > 1 { target } else { "it" };
    lines.extend(warning.or(drop_chance.map(|chance| chance_to_drop(whom, chance))));
    roll_needed(caption, &checks, lines)
}

/// Whether these are a volley whose copies are dealt out among several targets.
pub fn is_spread(attacks: &[AttackDetails]) -> bool {
    matches!(attacks, [first, second, ..] if first.attacker != second.attacker && first.target != second.target)
}

fn spread_needs(attacks: &[AttackDetails]) -> RollNeeded {
    let mut shares: Vec<(&AttackDetails, usize)> = Vec::new();
    for attack in attacks {
        match shares.iter_mut().find(|(first, _)| first.target == attack.target) {
            Some((_, count)) => *count += 1,
            None => shares.push((attack, 1)),
        }
    }
    let share = |(attack, count): &(&AttackDetails, usize)| {
        format!("{count} on {}", side_name(&attack.names, Role::Defender))
    };
    let shares_line = shares.iter().map(share).collect::<Vec<_>>().join(", ");
    let checks: Vec<Check> = attacks.iter().map(|attack| attack.to_hit).collect();
    let lines = vec![shares_line, "Tap a target again to drop it".into()];
    roll_needed("Each hits on".into(), &checks, lines)
}

/// A check before its roll, with one of `checks` for each who makes it.
pub fn check_needs(action: &Action, fight: &FightState, checks: &[ExplainedCheck]) -> RollNeeded {
    let targets = fight.indexes_of(&action.targets);
    let against = name_of(&targets[..targets.len().min(1)], fight);
    let ability = match action.own(fight) {
        Some(own) => &own.name,
        None => action.maneuver.and_then(Maneuver::ability).unwrap_or(action.ability).label(),
    };
    let heals = action.own_kind(fight) == Some(WeaponKind::Healing);
    let caption = match (action.maneuver, action.purpose) {
        (Some(Maneuver::Climb), _) => format!("Climbs {against} on"),
        (Some(Maneuver::Shake), _) if checks.len() > 1 => "Each climber holds on with".into(),
        (Some(Maneuver::Shake), _) => "The climber holds on with".into(),
        (Some(_), _) => "Escapes on".into(),
        (None, _) if heals && targets.len() > 1 => {
            format!("Heals {against} and {} on", counted(targets.len() - 1, "other"))
        }
        (None, _) if heals => format!("Heals {against} on"),
        (None, Purpose::Plain) if checks.len() > 1 => format!("Each passes {ability} on"),
        (None, Purpose::Plain) => format!("Passes {ability} on"),
        (None, purpose) => format!("{} against {against} on", purpose.label()),
    };
    let mut lines = Vec::new();
    if let Some(first) = checks.first() {
        lines.push(score_line(ability, first));
        lines.push(format!("{} chance", percent(first.check.chance())));
    }
    roll_needed(caption, &checks.iter().map(|each| each.check).collect::<Vec<_>>(), lines)
}
