//! What happens in a fight, in words.

use super::rule_sets::striker;
use super::units::abilities;
use super::{Label, explained_damage, side_name};
use crate::campaign::{ActionResult, Combatant, Effect, Event, Purpose, library};
use crate::fight::{Incomplete, TargetAttack};
use crate::notation::words::{counted, grouped, percent, signed, span, times};
use crate::rules::d00::{Check, D00Outcome, ExplainedCheck, Resisted, Roll, RollResult};
use crate::rules::unit::{Appearance, Health};
use crate::rules::{ActiveRules, Game, Names, Resolved, Role, covenant};

/// `BP`, `Giant BP` or `Discipline`.
pub fn pool_name(health: Health, game: Game) -> String {
    let pool = match game {
        Game::D00Lite => "BP",
        Game::Covenant => "Discipline",
    };
    health.magnitude.map_or(pool.into(), |scale| format!("{} {pool}", scale.name()))
}

/// `25.5 Giant BP`, or `down`.
pub fn health(health: Health, game: Game) -> String {
    match health.is_down() {
        true => "down".into(),
        false => format!("{} {}", grouped(&health.left), pool_name(health, game)),
    }
}

/// `32 → 3 BP`
pub fn change(effect: &Effect, game: Game) -> String {
    format!("{} → {}", grouped(&effect.before.left), health(effect.after, game))
}

/// The line under the name of whoever acts.
pub fn stats_in_turn(fighter: Combatant, active_rules: &ActiveRules) -> String {
    let (game, unit) = (active_rules.rules.game(), fighter.unit);
    let left = || health(fighter.health(active_rules.rules), game);
    match game {
        Game::D00Lite => {
            format!("Action {} · {}", fighter.next_action(), abilities(fighter, active_rules))
        }
        Game::Covenant if unit.discipline.is_none() && unit.covenant_weapons.is_empty() => {
            left() + " · It has no Covenant stats, so these are the defaults"
        }
        Game::Covenant => left(),
    }
}

/// A fighter's notes, less the library's credit, which is no help in a turn.
pub fn notes_in_play(fighter: Combatant) -> String {
    fighter.unit.notes.replace(library::CREDIT, "").trim().into()
}

/// Those notes on one line. What a 5e creature does in a turn is far down its notes, so it leads.
pub fn notes_in_brief(fighter: Combatant) -> String {
    let notes = notes_in_play(fighter);
    let mut lines = Vec::from_iter(notes.lines().map(str::trim).filter(|line| !line.is_empty()));
    lines.sort_by_key(|line| !(line.starts_with("Multiattack") || line.contains("(Recharge")));
    lines.join(" · ")
}

/// `2 unhurt · 1 down`, for fighters whose numbers are not to be seen.
pub fn appearances(healths: &[Health]) -> String {
    let counted = |appearance: &Appearance| {
        let count = healths.iter().filter(|it| it.appearance() == *appearance).count();
        (count > 0).then(|| format!("{count}\u{a0}{}", appearance.label().to_lowercase()))
    };
    Appearance::ALL.iter().filter_map(counted).collect::<Vec<_>>().join(" · ")
}

/// The chance that one attack drops its target.
pub fn drop_in_one(chance: f64) -> String {
    match percent(chance) {
        never if never == "0%" => "One attack can’t drop it".into(),
        percent => format!("One attack drops it {percent} of the time"),
    }
}

/// An attack before its roll: the score, the damage, and a warning or else the chance to drop.
pub fn odds_lines(outcome: &D00Outcome, test: &ExplainedCheck, drop: Option<f64>) -> Vec<String> {
    let by_size = outcome.size_to_hit().unwrap_or(0);
    let rest = test.check.score - by_size - i128::from(test.base);
    let rest = if rest == 0 { String::new() } else { format!(", {} for the rest", signed(rest)) };
    let score = format!("Score {}, {} for size{rest}", test.base, signed(by_size));
    let damage = outcome.damage().ok().zip(outcome.factor.ok());
    let damage = damage.map(|(it, factor)| {
        format!("{} damage, {} for size", span(&it.min, &it.max), times(factor))
    });
    let warning = outcome.warnings().last().map(super::warning);
    [Some(score), damage, warning.or(drop.map(drop_in_one))].into_iter().flatten().collect()
}

/// What the button that applies an action says.
pub fn apply_label(result: &ActionResult) -> String {
    match &result.event {
        Event::Blows(blows) if blows.iter().all(|(_, landed)| landed.missed) => {
            "Apply the miss".into()
        }
        Event::Blows(_) if result.changes().count() > 1 => {
            format!("Apply to {}", result.changes().count())
        }
        Event::Blows(_) => format!("Apply {} damage", grouped(&result.damage())),
        Event::Healing { healed, .. } => format!("Apply {} healing", grouped(healed)),
        _ => "Apply".into(),
    }
}

/// What an attack's hits come to, as a figure and its caption. Across several targets a sum would
/// say nothing, so it is a range.
pub fn dealt(blows: &[TargetAttack], result: &ActionResult) -> Option<(String, String)> {
    let hits: Vec<&RollResult> =
        blows.iter().filter_map(|blow| blow.landed.as_ref()).filter(|it| !it.missed).collect();
    let each = || hits.iter().filter_map(|hit| hit.damage().ok());
    let (least, most, count) = (each().min()?, each().max()?, counted(hits.len(), "hit"));
    let criticals = match hits.iter().filter(|hit| hit.critical).count() {
        0 => String::new(),
        criticals => format!(", {criticals} critical"),
    };
    Some(match blows {
        [_] => (grouped(&most), "damage".into()),
        _ if blows.iter().any(|blow| blow.target != blows[0].target) => {
            let fallen = result.changes().filter(|effect| effect.after.is_down()).count();
            let fallen = if fallen > 0 { format!(" · {fallen} down") } else { String::new() };
            (span(&least, &most), format!("each, on {count}{fallen}"))
        }
        _ => (grouped(&result.damage()), format!("from {count}{criticals}")),
    })
}

/// What an action waits for, as a prompt.
pub fn waiting(waiting: Incomplete) -> String {
    match waiting {
        Incomplete::NoActor => "No one is left to act in this round.",
        Incomplete::ActorDown => "A fighter that is down can’t act.",
        Incomplete::NoUsesLeft => "That weapon has no uses left.",
        Incomplete::Target => "Tap the target in the list.",
        Incomplete::OffScale => {
            "One of them is off the size scales, and can’t fight under these rules."
        }
        Incomplete::D00 => "Roll, or type the d00.",
        Incomplete::Dice => "Roll, or type what the dice show.",
        Incomplete::Amount => "Type a number or dice.",
        Incomplete::Bids => "Enter both bids. The attacker must bid more.",
        Incomplete::TooDear { role, most } => {
            let who = role.label().to_lowercase();
            return format!("The {who} can’t pay for that bid. It can afford {}.", grouped(&most));
        }
    }
    .into()
}

fn against((roll, check): (Roll, Check)) -> String {
    format!("{:02} against {:02}", roll.get(), check.highest)
}

fn blow((names, landed): &(Names, RollResult)) -> String {
    let (striker, defender) = (striker(names), side_name(names, Role::Defender));
    let d00 = landed.attack.map(|roll| format!(" ({})", against(roll))).unwrap_or_default();
    if landed.missed {
        return format!("{striker} misses {defender}{d00}.");
    }
    let resistance = landed.resistance.map(|roll| {
        let verb = if landed.resisted == Resisted::No { "fails to resist" } else { "resists" };
        format!(", who {verb} ({}),", against(roll))
    });
    let dealt = match landed.negated {
        true => "nothing".into(),
        false => explained_damage(landed),
    };
    format!("{striker} hits {defender}{d00}{} for {dealt}.", resistance.unwrap_or_default())
}

fn bids(outcome: &covenant::CovenantOutcome) -> String {
    let bid = |role| {
        let bid = outcome.bid(role).ok()?;
        let name = side_name(&outcome.names, role);
        Some(format!("{name} bids {} and pays {}", bid.amount.ok()?, bid.cost().ok()?))
    };
    Role::BOTH.into_iter().filter_map(bid).collect::<Vec<_>>().join("; ")
}

fn event(actor: &str, event: &Event) -> String {
    let kind = |purpose: Purpose| match purpose {
        Purpose::Plain => String::new(),
        purpose => format!(" for {}", purpose.label().to_lowercase()),
    };
    match event {
        Event::Blows(blows) => match &blows[..] {
            [only] => blow(only),
            all => {
                let hits = all.iter().filter(|(_, landed)| !landed.missed).count();
                format!("{actor}: {} of {}.", counted(hits, "hit"), all.len())
            }
        },
        Event::Bids(outcome) => {
            let (striker, defender) =
                (striker(&outcome.names), side_name(&outcome.names, Role::Defender));
            let result = match (outcome.winner(), outcome.dealt()) {
                (Ok(Role::Attacker), Ok(dealt)) => {
                    format!("hits {defender} for {}", grouped(&dealt))
                }
                _ => format!("misses {defender}"),
            };
            format!("{}. {striker} {result}.", bids(outcome))
        }
        Event::Contest(purpose, outcome) => {
            let winner = side_name(&outcome.names, outcome.winner().unwrap_or(Role::Defender));
            format!("{}. {winner} wins the bid{}.", bids(outcome), kind(*purpose))
        }
        Event::Check { ability, purpose, against: other, roll, check } => {
            let verb = if check.succeeds(*roll) { "passes" } else { "fails" };
            let other = other.as_ref().map(|name| format!(" against {name}")).unwrap_or_default();
            let (ability, kind) = (ability.label(), kind(*purpose));
            format!("{actor} {verb} a {ability} check{kind}{other} ({}).", against((*roll, *check)))
        }
        Event::Healing { target, rolled, healed } => {
            let spare =
                if healed < rolled { format!(" of {}", grouped(rolled)) } else { String::new() };
            format!("{actor} heals {target} by {}{spare}.", grouped(healed))
        }
        Event::Other { note } if note.is_empty() => format!("{actor} takes an action."),
        Event::Other { note } => format!("{actor}: {}.", note.trim_end_matches('.')),
    }
}

/// The whole of an action, for the log and for a screen reader. Several blows get a line each.
pub fn report(result: &ActionResult, game: Game) -> String {
    let mut line = event(&result.actor, &result.event);
    for effect in result.changes() {
        line += &format!(" {}: {}.", effect.name, health(effect.after, game));
    }
    for effect in &result.effects {
        line.extend(effect.condition.iter().map(|name| format!(" {} is now {name}.", effect.name)));
    }
    if let Event::Blows(blows) = &result.event
        && blows.len() > 1
    {
        line.extend(blows.iter().map(|each| format!("\n{}", blow(each))));
    }
    line
}
