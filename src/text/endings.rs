//! How fights end: who has left one, the recap, and who would come back.

use super::{Label, health};
use crate::action::name_of;
use crate::campaign::{Campaign, CastMember, Combatant, Encounter, Fate, Id, Recap, Side};
use crate::fight::{FightState, Outcome};
use crate::notation::Named;
use crate::notation::words::counted;
use crate::rules::RuleSet;
use crate::rules::unit::Withdrawal;

/// How many of one fate are named before the rest are counted.
const MOST_NAMED: usize = 4;

/// Why the fight can be ended, once one side is out of it.
pub fn decided(fight: &FightState) -> Option<&'static str> {
    let fled = fight.has_any_withdrawn(Side::Foes, Withdrawal::Fled);
    let surrendered = fight.has_any_withdrawn(Side::Foes, Withdrawal::Surrendered);
    Some(match fight.outcome() {
        Outcome::Undecided => return None,
        Outcome::Won if fled || surrendered => "No foe is left fighting.",
        Outcome::Won => "Every foe is down.",
        Outcome::Retreated => "The party has retreated.",
        Outcome::Surrendered => "The party has surrendered.",
        Outcome::Defeated => "The whole party is down.",
    })
}

/// `Fled: Knight and Horse.`
pub fn withdrew(names: &[String], how: Option<Withdrawal>) -> String {
    format!("{}: {}.", how.map_or("Back in", Label::label), listed(names))
}

/// To follow "Undo".
pub(super) fn withdrawal_name(names: &[String], how: Option<Withdrawal>) -> String {
    let what = match how {
        Some(Withdrawal::Fled) => "the flight of",
        Some(Withdrawal::Surrendered) => "the surrender of",
        Some(Withdrawal::SittingOut) => "leaving out",
        None => "bringing back",
    };
    format!("{what} {}", listed(names))
}

pub(super) fn listed(names: &[String]) -> String {
    match names.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => names.concat(),
    }
}

/// How it ended, what became of the party, and what became of everyone else.
pub fn recap(recap: &Recap) -> [String; 3] {
    let ending = match recap.outcome {
        Outcome::Undecided => "The fight was broken off",
        Outcome::Won => "The party won",
        Outcome::Retreated => "The party retreated",
        Outcome::Surrendered => "The party surrendered",
        Outcome::Defeated => "The party fell",
    };
    let on = |side: Side| Vec::from_iter(recap.cast.iter().filter(|member| member.side == side));
    let mut third = format!("Foes: {}.", fates(&on(Side::Foes)));
    if !on(Side::Others).is_empty() {
        third += &format!(" Others: {}.", fates(&on(Side::Others)));
    }
    [
        format!("{ending} in round {}.", recap.round),
        format!("Party: {}.", fates(&on(Side::Party))),
        third,
    ]
}

/// `Knight down; Wizard and Wolf fled`
fn fates(cast: &[&CastMember]) -> String {
    let mut parts = Vec::new();
    for fate in Fate::ALL {
        let mut names = Vec::new();
        let mut unnamed = 0;
        for member in cast.iter().filter(|member| member.fate == *fate) {
            if member.name.is_empty() || names.len() == MOST_NAMED {
                unnamed += usize::from(member.count);
            } else if cast.iter().any(|other| other.name == member.name && other != member) {
                names.push(format!("{}\u{a0}×{}", member.name, member.count));
            } else {
                names.push(copies(&member.name, member.count.into()));
            }
        }
        if unnamed > 0 {
            names.push(counted(unnamed, "other"));
        }
        if !names.is_empty() {
            parts.push(format!("{} {}", listed(&names), fate.label()));
        }
    }
    if parts.is_empty() { "no one".into() } else { parts.join("; ") }
}

fn copies(name: &str, count: usize) -> String {
    if count > 1 { format!("{name}\u{a0}×{count}") } else { name.into() }
}

/// `Goblin ×2, surrendered`
pub fn stage_label(name: String, withdrawal: Option<Withdrawal>) -> String {
    match withdrawal {
        Some(how) => format!("{name}, {}", how.label().to_lowercase()),
        None => name,
    }
}

/// What is written under some of the cast on the last stage.
pub fn cast_label(member: &CastMember) -> String {
    let name = copies(&member.name, member.count.into());
    match member.fate {
        Fate::Fled => stage_label(name, Some(Withdrawal::Fled)),
        Fate::Surrendered => stage_label(name, Some(Withdrawal::Surrendered)),
        Fate::Down | Fate::BadlyHurt | Fate::Hurt | Fate::Unhurt | Fate::SatOut => name,
    }
}

/// `Dragon (9 Giant BP left), Goblin ×2 (1 hurt)`. `None` if it would start as it was prepared.
pub fn survivors(encounter: &Encounter, campaign: &Campaign, rules: RuleSet) -> Option<String> {
    if !encounter.has_casualties() {
        return None;
    }
    let mut names = Vec::new();
    for member in encounter.members.iter().filter(|member| member.side != Side::Party) {
        let Some(unit) = campaign.unit(member.unit) else { continue };
        let states = encounter.arrivals(member);
        let healths =
            states.iter().map(|state| Combatant { unit, state, number: None }.health(rules));
        let hurt = Vec::from_iter(healths.filter(|health| health.left < health.full));
        let name = copies(&unit.title(), states.len());
        match (states.len(), &hurt[..]) {
            (0, _) => {}
            (_, []) => names.push(name),
            (1, [only]) if only.is_down() => names.push(format!("{name} (down)")),
            (1, [only]) => names.push(format!("{name} ({} left)", health(*only, rules.game()))),
            _ => names.push(format!("{name} ({} hurt)", hurt.len())),
        }
    }
    Some(if names.is_empty() { "no one".into() } else { names.join(", ") })
}

/// What to say once this fight has been ended.
pub fn ended_fight(campaign: &Campaign, rules: RuleSet) -> String {
    let mut party =
        campaign.fighters().filter(|(_, fighter)| fighter.side == Side::Party).peekable();
    let ended = if party.peek().is_none() {
        "Ended the fight."
    } else if party.all(|(_, fighter)| fighter.guest) {
        "Ended the sample fight. Its heroes left with it."
    } else {
        "Ended the fight. The party keeps its wounds and lasting conditions."
    };
    let fight = campaign.fight_state(rules);
    let has_survivors = fight.taking_part(Side::Foes).any(|foe| !fight.is_down(foe));
    if !has_survivors || !campaign.has_fight_been_played() {
        ended.into()
    } else if campaign.can_keep_fight() {
        format!("{ended} Surviving foes are kept as they are.")
    } else {
        format!("{ended} To keep the foes that survive, undo this and delete an encounter.")
    }
}

/// What to say once this encounter has joined the fight.
pub fn sent_in(id: Id, encounter: &Encounter, campaign: &Campaign) -> String {
    let is_second_wave = campaign.is_in_fight(id);
    if encounter.has_casualties() && !is_second_wave {
        format!("Sent in the survivors of {}, as they were.", encounter.name)
    } else {
        format!("Sent in {}.", encounter.name)
    }
}

/// What to say once these fighters have been removed.
pub fn removed(fighters: &[usize], fight: &FightState) -> String {
    let is_hurt_hero = |fighter: &usize| {
        let health = fight.health(*fighter);
        fight.entrants()[*fighter].side == Side::Party && health.left < health.full
    };
    let removed = format!("Removed {}.", name_of(fighters, fight));
    if fighters.iter().any(is_hurt_hero) {
        removed + " To keep a hero’s wounds, undo this and have them sit out."
    } else {
        removed
    }
}
