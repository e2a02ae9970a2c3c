//! What the turn's panel says, before and after the dice.

use super::amounts::bare_amount;
use super::hosts::out_of_reach;
use super::{
    Label, amount_of, arithmetic, chance_to_drop, damage_range, needed_roll, on_scale, side_name,
    warning_on_scale,
};
use crate::action::{
    Action, ActionResult, AttackDetails, Event, Incomplete, Maneuver, Purpose, name_of,
};
use crate::fight::FightState;
use crate::notation::Exact;
use crate::notation::words::{counted, grouped, percent, signed, span, times};
use crate::rules::d00::{Check, D00Outcome, ExplainedCheck, HitMultiplier, Resisted, ResistedWith};
use crate::rules::unit::WeaponKind;
use crate::rules::{Reason, Resolved, Role, Value};

/// `Hits Knight on` `65` `or under`, and some lines about it.
#[derive(Clone, Debug, PartialEq)]
pub struct RollNeeded {
    pub caption: String,
    /// A range, where copies need different rolls.
    pub roll: String,
    pub suffix: &'static str,
    pub lines: Vec<String>,
}

/// A large figure, and the words that go with it.
#[derive(Clone, Debug, PartialEq)]
pub struct Headline {
    pub figure: String,
    pub caption: String,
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
    let caption = match attacks.len() / checks.len().max(1) {
        0 | 1 => format!("{verb} {target} on"),
        targets => format!("{verb} {target} and {} on", counted(targets - 1, "other")),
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
    lines.extend(warning.or(drop_chance.map(|chance| chance_to_drop("it", chance))));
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

/// The words beside one attacker's d00.
pub fn needed_to_hit(attacks: &[AttackDetails], is_volley: bool, is_spread: bool) -> String {
    let Some(first) = attacks.first() else { return String::new() };
    let name = side_name(&first.names, Role::Attacker);
    if first.to_hit.needs_no_roll {
        return if is_volley { name.into() } else { "needs no roll".into() };
    }
    let needed = first.to_hit.highest;
    let hits = attacks.iter().filter(|attack| attack.is_hit()).count();
    match (attacks.len(), is_volley) {
        (1, true) if is_spread => {
            format!("{name} on {}, needed {needed:02}", side_name(&first.names, Role::Defender))
        }
        (1, true) => format!("{name}, needed {needed:02}"),
        (_, true) => name.into(),
        (1, false) => format!("needed {}", needed_roll(first.to_hit)),
        (targets, false) => format!("on {hits} of {targets}"),
    }
}

/// The words beside one attacker's damage dice.
pub fn damage_roll(attacks: &[AttackDetails]) -> String {
    match attacks {
        [AttackDetails { result: Some(result), scale, .. }] if result.damage().is_ok() => {
            arithmetic(&result.shown(*scale))
        }
        [AttackDetails { dice: Some(dice), .. }, ..] => {
            format!("Damage is {dice}. Give the sum of the faces, or each one.")
        }
        _ => String::new(),
    }
}

/// The words beside a target that has been hit.
pub fn resistance(hit: &AttackDetails, shows_damage: bool) -> String {
    let Some(result) = &hit.result else { return String::new() };
    let outcome = match (hit.to_resist, result.resistance) {
        (None, _) => "can’t resist".into(),
        (Some(check), None) if hit.resisted_with != ResistedWith::Dex => {
            format!("needs {:02} on {}", check.highest, hit.resisted_with.label())
        }
        (Some(check), None) => format!("needs {:02}", check.highest),
        _ if hit.dice.is_none() && result.resisted != Resisted::No => "resists it".into(),
        _ if hit.grabs && result.resisted != Resisted::No => "resists, and is not held".into(),
        _ if result.negated => "resists it all".into(),
        _ if result.resisted == Resisted::Yes => "resists: half damage".into(),
        (Some(check), Some(_)) => format!("fails: needed {:02}", check.highest),
    };
    match hit.damage() {
        Some(damage) if shows_damage && hit.dice.is_some() => {
            format!("{outcome} · takes {}", bare_amount(damage, hit.scale))
        }
        _ => outcome,
    }
}

fn deals_damage(attacks: &[AttackDetails]) -> bool {
    attacks.iter().any(|attack| attack.dice.is_some() && !attack.grabs)
}

/// What an attack's hits come to. Across several targets a sum would say nothing, so it is a range.
pub fn dealt(result: &ActionResult) -> Option<Headline> {
    let Event::Attacks(attacks) = &result.event else { return None };
    if !deals_damage(attacks) {
        return None;
    }
    let hits: Vec<&AttackDetails> = attacks.iter().filter(|attack| attack.is_hit()).collect();
    let scale = hits.first()?.scale;
    let shown = hits.iter().filter_map(|hit| Some(hit.scale.show(hit.damage()?)));
    let (least, most) = (shown.clone().min()?, shown.max()?);
    let count = counted(hits.len(), "hit");
    let unit = scale.named().map(|_| on_scale("damage ", scale)).unwrap_or_default();

    if attacks.len() == 1 {
        return Some(Headline { figure: grouped(&most), caption: on_scale("damage", scale) });
    }
    if attacks.iter().any(|attack| attack.target != attacks[0].target) {
        let fallen = match result.changes().filter(|effect| effect.after.is_down()).count() {
            0 => String::new(),
            fallen => format!(" · {fallen} down"),
        };
        // Amounts on different scales make no range either.
        if hits.iter().any(|hit| hit.scale.named() != scale.named()) {
            return Some(Headline {
                figure: hits.len().to_string(),
                caption: format!("hits{fallen}"),
            });
        }
        let each = if hits.len() == 1 { "from" } else { "each, on" };
        let caption = format!("{unit}{each} {count}{fallen}");
        return Some(Headline { figure: span(&least, &most), caption });
    }
    let results = hits.iter().filter_map(|hit| hit.result.as_ref());
    let caption = match results.filter(|result| result.critical).count() {
        0 => format!("{unit}from {count}"),
        criticals => format!("{unit}from {count}, {criticals} critical"),
    };
    Some(Headline { figure: grouped(&scale.show(result.damage())), caption })
}

/// `3 Giant damage`, for attacks that harm no more than one target.
pub(super) fn total_damage(result: &ActionResult) -> String {
    let scale = result.changes().next().map(|effect| effect.after.scale).unwrap_or_default();
    amount_of(result.damage(), "damage", scale)
}

/// What the button that applies an action says.
pub fn apply_label(result: &ActionResult) -> String {
    match &result.event {
        Event::Attacks(attacks) if !attacks.iter().any(AttackDetails::is_hit) => {
            "Apply the miss".into()
        }
        Event::Attacks(attacks) if !deals_damage(attacks) => "Apply".into(),
        Event::Fall { dealt, scale } => format!("Apply {}", amount_of(*dealt, "damage", *scale)),
        Event::Attacks(_) if result.changes().count() > 1 => {
            format!("Apply to {}", result.changes().count())
        }
        Event::Attacks(_) => format!("Apply {}", total_damage(result)),
        Event::Healing { healed, .. } => match &healed[..] {
            [] => "Apply the failure".into(),
            [one] => format!("Apply {}", amount_of(one.amount, "healing", one.scale)),
            several => format!("Apply to {}", several.len()),
        },
        _ => "Apply".into(),
    }
}

/// What an action waits for.
pub fn prompt(incomplete: Incomplete) -> String {
    let prompt = match incomplete {
        Incomplete::NoActor => "No one is left to act in this round.",
        Incomplete::ActorDown => "A fighter that is down, or out of the fight, can’t act.",
        Incomplete::ActorLosesTurns => {
            "Its condition keeps it from acting. It can still make a check."
        }
        Incomplete::ActorIsCrewed => "Those aboard act for it, with its weapons.",
        Incomplete::OutOfReach(reason) => out_of_reach(reason),
        Incomplete::NoSuchHost => "It can’t do that as things stand.",
        Incomplete::NoUsesLeft => "That has no uses left.",
        Incomplete::NoTarget => "Tap the target.",
        Incomplete::OffScale => {
            "One of them is off the size scales, and can’t fight under these rules."
        }
        Incomplete::NoD00 => "Roll, or type the d00.",
        Incomplete::NoDice => "Roll, or type what the dice show.",
        Incomplete::NoAmount => "Type a number or dice.",
        Incomplete::NoBids => "Enter both bids. The attacker must bid more.",
        Incomplete::TooDear { role, most } => {
            let who = role.label().to_lowercase();
            return format!("The {who} can’t pay for that bid. It can afford {}.", grouped(&most));
        }
    };
    prompt.into()
}
