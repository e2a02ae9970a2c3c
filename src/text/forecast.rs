//! What a forecast says.

use super::Label;
use crate::campaign::MOST_FIGHTERS;
use crate::fight::{FightState, Side};
use crate::forecast::{
    EvenOdds, NoForecast, Peak, Reason, Setting, Summary, Tally, Varied, Verdict,
};
use crate::notation::System;
use crate::notation::words::{counted, grouped, rounded, signed};
use crate::rules::unit::WeaponKind;

pub const SIMULATED: &str = "The app plays the whole fight out many times, and counts what happens. No rulebook gives tactics, so these are ours.";
pub const USUAL_AIMS: &str = "The party attacks its best target, and the foes attack anyone.";
pub const DUEL: &str = "Played out many times, one against one, with all their weapons.";

/// The tactics, which are one ruling.
pub const TACTICS: [&str; 6] = [
    "Everyone starts as they now stand, and every blow follows the rules in force.",
    "Each fighter uses the weapon that does most to its target. It attacks again, up to three times, while it has at least a 50% chance to hit.",
    "An area attack catches up to three enemies.",
    "A fighter resists when it has at least a 25% chance, and the blow would take a fifth of the BP it has left.",
    "A crew fights with its host’s weapons, and is safe until the host is down. No one gets on or off by choice.",
    "After 20 rounds, the fight is undecided. Range, movement, healing, climbing, grabbing, new conditions and running away are left out.",
];

pub fn no_forecast(reason: &NoForecast) -> String {
    match reason {
        NoForecast::NoDice => "Covenant has no dice, so there are no odds to play out.".into(),
        NoForecast::NoOne(Side::Party) => "Add the party to see who wins.".into(),
        NoForecast::NoOne(_) => "Add some foes to see who wins.".into(),
        NoForecast::AllDown(Side::Party) => "No one in the party is left fighting.".into(),
        NoForecast::AllDown(_) => "No foe is left fighting.".into(),
        NoForecast::OffScale(name) => {
            format!("{name} is off the size chart, so this fight can’t be played out.")
        }
        NoForecast::MissingUnits => "Waiting for the library’s units.".into(),
        NoForecast::TooManyFighters => {
            format!("With the party, that is more than {MOST_FIGHTERS} fighters.")
        }
    }
}

/// A simulated chance, as the words before its number and that number. It is rounded down, so that
/// it never crosses the line between two verdicts.
pub fn chance_parts(chance: f64, is_certain: bool) -> (&'static str, u32) {
    let percent = chance * 100.0;
    if percent > 99.0 && !(is_certain && chance == 1.0) {
        ("over ", 99)
    } else if percent < 1.0 && !(is_certain && chance == 0.0) {
        ("under ", 1)
    } else {
        ("", (percent + 1e-9) as u32)
    }
}

pub fn chance(chance: f64, is_certain: bool) -> String {
    let (before, percent) = chance_parts(chance, is_certain);
    format!("{before}{percent}%")
}

/// Whether a chance to win of all or nothing is so because the loser can do no harm.
pub fn is_win_certain(summary: &Summary) -> bool {
    if summary.tally.wins == 0 { !summary.can_party_harm } else { !summary.can_foes_harm }
}

pub fn win(summary: &Summary) -> String {
    chance(summary.tally.win(), is_win_certain(summary))
}

/// A caption and its figure. A low chance would read as defeat, so a stalemate is named instead.
pub fn in_brief(summary: &Summary) -> (&'static str, String) {
    match summary.tally.verdict() {
        Verdict::Stalemate => ("Likely a", "stalemate".into()),
        _ => ("Party wins", win(summary)),
    }
}

/// `About 4 rounds.`
pub fn rounds(tally: &Tally) -> String {
    format!("About {}.", counted(tally.mean_rounds().round() as u32, "round"))
}

pub fn falls(summary: &Summary) -> String {
    if summary.can_foes_harm {
        let is_fair = summary.tally.verdict() == Verdict::Fair;
        let so = if is_fair { ", so it is not Easy" } else { "" };
        format!("Someone falls {} of the time{so}.", chance(summary.tally.fall(), false))
    } else {
        "No one falls.".into()
    }
}

/// Empty where that hardly ever happens.
pub fn undecided(tally: &Tally) -> String {
    match tally.share(tally.undecided) {
        ..0.01 => String::new(),
        share => format!("It drags on past 20 rounds {} of the time.", chance(share, false)),
    }
}

/// `10,000 fights, within 1 point`
pub fn precision(tally: &Tally) -> String {
    let points = (tally.margin() * 100.0).ceil() as u32;
    format!("{}, within {}", counted(tally.fights, "fight"), counted(points, "point"))
}

pub fn reason(reason: &Reason) -> String {
    match reason {
        Reason::SideIsHarmless(Side::Party) => "The party can’t hurt them at all.".into(),
        Reason::SideIsHarmless(_) => "They can’t hurt the party at all.".into(),
        Reason::Harmless(names) => format!("{} can’t hurt anyone here.", listed(names)),
        Reason::Weapon { foe, weapon, share } => {
            format!("{foe}’s {weapon} deals {} of the party’s wounds.", portion(*share))
        }
        Reason::SizeOnDamage { attacker, foe, factor } => {
            let attacker = attacker.as_deref().unwrap_or("the party");
            format!("Size makes {attacker}’s blows count ×{} against {foe}.", rounded(*factor, 2))
        }
        Reason::SizeToHit { foe, target, modifier } => {
            format!("Size gives {foe} {} to hit {target}.", signed((*modifier).into()))
        }
    }
}

fn portion(share: f64) -> &'static str {
    match share {
        ..0.42 => "about a third",
        ..0.58 => "about half",
        ..0.71 => "two thirds",
        ..0.82 => "three quarters",
        ..0.93 => "most",
        _ => "nearly all",
    }
}

fn listed(names: &[String]) -> String {
    match names {
        [] => String::new(),
        [one] => one.clone(),
        [first, second, others @ ..] if others.len() > 1 => {
            format!("{first}, {second} and {}", counted(others.len(), "other"))
        }
        [most @ .., last] => format!("{} and {last}", most.join(", ")),
    }
}

/// What a GM might not expect of how these fighters are played.
pub fn caveats(fight: &FightState) -> Vec<String> {
    let mut unarmed = Vec::new();
    let mut caveats = Vec::new();
    for entrant in fight.entrants() {
        let name = entrant.unit.title();
        if entrant.side != Side::Others && !entrant.unit.is_armed() && !unarmed.contains(&name) {
            unarmed.push(name);
        }
    }
    if !unarmed.is_empty() {
        caveats.push(format!(
            "No weapon is listed for {}, so a 1D strike stands in.",
            listed(&unarmed)
        ));
    }
    let left_out = actions_left_out(fight);
    if !left_out.is_empty() {
        caveats.push(format!("Healing and new conditions are not played: {}.", listed(&left_out)));
    }
    if fight.entrants().iter().any(|entrant| entrant.side == Side::Others) {
        caveats.push(format!("Those marked {} sit this out.", Side::Others.label()));
    }
    caveats
}

/// `Priest’s Heal`, or `the condition from Ghoul’s Claws` where its damage is still played.
fn actions_left_out(fight: &FightState) -> Vec<String> {
    let mut left_out = Vec::new();
    for (fighter, entrant) in fight.entrants().iter().enumerate() {
        for weapon in fight.weapons(fighter) {
            let opening = match weapon.kind {
                WeaponKind::Healing | WeaponKind::Condition => "",
                WeaponKind::Damage if weapon.gives.is_some() => "the condition from ",
                WeaponKind::Damage | WeaponKind::Skill => continue,
            };
            let named = format!("{opening}{}’s {}", entrant.unit.title(), weapon.name);
            if entrant.side != Side::Others && !left_out.contains(&named) {
                left_out.push(named);
            }
        }
    }
    left_out
}

pub fn setting(setting: Setting, system: System) -> String {
    match setting {
        Setting::Length(length) => system.show(length.meters()),
        Setting::Count(count) => format!("×{}", grouped(&count)),
    }
}

pub fn copy(name: &str, is_bigger: bool) -> String {
    let kind = if is_bigger { "bigger" } else { "smaller" };
    format!("A {kind} copy of {name}, not yet saved.")
}

pub fn nowhere_fair(varied: Varied) -> &'static str {
    match varied {
        Varied::Length => "No length on this dial makes it fair. Try changing how many there are.",
        Varied::Count => "No number of them makes it fair. Try changing the length.",
    }
}

pub fn jump(at: Setting, system: System) -> String {
    format!(
        "The curve jumps near {}. Size changes the chance to hit in steps, and a fighter attacks again only at 50% or better.",
        setting(at, system)
    )
}

pub fn peak(peak: Peak, system: System) -> String {
    let what = match peak.worst {
        Some(worst) => {
            format!("Bigger isn’t always deadlier: it is worst near {}.", setting(worst, system))
        }
        None => "Bigger isn’t deadlier here.".into(),
    };
    let why = match (peak.hardly_hits, peak.has_area) {
        (false, _) => "",
        (true, false) => {
            " Once it is huge, it can hardly hit them. An area attack would change that."
        }
        (true, true) => " Once it is huge, only its area attack can hit them, and that runs out.",
    };
    what + why
}

/// One against one, where the party is `first`.
pub fn duel(summary: &Summary, first: &str, second: &str) -> String {
    let tally = &summary.tally;
    if tally.share(tally.undecided) > 0.5 {
        return "Neither: it usually drags on past 20 rounds.".into();
    }
    let (winner, share, can_loser_harm) = if tally.win() >= tally.loss() {
        (first, tally.win(), summary.can_foes_harm)
    } else {
        (second, tally.loss(), summary.can_party_harm)
    };
    let rounds = counted(tally.mean_rounds().round() as u32, "round");
    format!("{winner} wins {} of the time, in about {rounds}.", chance(share, !can_loser_harm))
}

pub fn even_odds(odds: EvenOdds, weaker: &str) -> String {
    match odds.count {
        Some(count) => format!("It would take {weaker} ×{count} to have an even chance."),
        None => format!("Not even {weaker} ×{} would win half the time.", MOST_FIGHTERS - 1),
    }
}
