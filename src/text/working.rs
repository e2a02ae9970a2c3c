//! The reasons in a working.

use super::Label;
use crate::notation::words::{amount, counted, grouped, percent};
use crate::rules::d00::multiplier::Multiplier;
use crate::rules::d00::{Check, Focus, Rounded};
use crate::rules::{Names, Reach, Reason, Role};

pub fn side_name(names: &Names, role: Role) -> &str {
    role.pick(&names.attacker, &names.defender).as_deref().unwrap_or(role.label())
}

/// `00`, or `00 to 30`.
pub fn rolls(check: Check) -> String {
    match check.highest {
        0 => "00".into(),
        highest => format!("00 to {highest:02}"),
    }
}

/// `60 or under`, or `00`.
pub fn needed_roll(check: Check) -> String {
    match check.highest {
        0 => "00".into(),
        highest => format!("{highest:02} or under"),
    }
}

pub fn reason(reason: &Reason, names: &Names) -> String {
    let defender = side_name(names, Role::Defender);
    let direction = |is_larger: bool| if is_larger { "larger" } else { "smaller" };
    let on = |[attacker, defender]: &[Multiplier; 2]| {
        format!("size {} on size {}", amount(attacker.exact()), amount(defender.exact()))
    };
    match reason {
        Reason::Weapon => names.weapon.as_deref().unwrap_or("Weapon").into(),
        Reason::Armor => format!("{defender}’s armor"),
        Reason::Condition(name) => name.clone(),
        Reason::SameSize => "Target is the same size".into(),
        Reason::CrewScore => "Its own score, with its host’s weapon".into(),
        Reason::HostsWeapon => "Its host’s weapon, at its host’s size".into(),
        Reason::WeakSpot => "A weak spot ignores armor".into(),
        Reason::IgnoresArmor => "It ignores armor".into(),
        Reason::OnClimber => format!("{defender} is climbing it"),
        Reason::HostSize => "The other’s size, in a hold".into(),

        Reason::AttackScore => "Attack score".into(),
        Reason::Skill(skill) => {
            let focus = match skill.focus {
                Focus::Primary => ", primary",
                Focus::Secondary => ", secondary",
                Focus::Neither => "",
            };
            format!("DEX {} ÷ 2, level {}{focus}", skill.dex, skill.level)
        }
        Reason::Ability(ability) => ability.label().into(),
        Reason::DefenderAbility(ability) => format!("{defender}’s {}", ability.label()),
        Reason::OwnScore(name) => name.clone(),
        Reason::NeedsNoRoll => "It needs no roll".into(),
        Reason::CannotBeResisted => "It can’t be resisted".into(),
        Reason::AimedAtFriend => "Size counts only against an enemy".into(),
        Reason::Gives(name) => format!("Gives {name}, unless it is resisted"),
        Reason::Size => "Size".into(),
        Reason::AreaIgnoresSize => "Size doesn’t hinder an area weapon".into(),
        Reason::ActionNumber(action) => format!("Action {action} this turn"),
        Reason::OtherModifiers => "Other modifiers".into(),
        Reason::SureRolls { score: score @ ..50 } => {
            format!("The lowest rolls always succeed, even on a score of {}", grouped(score))
        }
        Reason::SureRolls { score } => {
            format!("The highest rolls always fail, even on a score of {}", grouped(score))
        }
        Reason::StrAsWritten(scale) => {
            format!("A check uses {} STR as written: a magnitude changes only damage", scale.name())
        }
        Reason::HitsOn(check) => format!("Hits on {}", rolls(*check)),
        Reason::ResistsOn(check) => format!("Resists on {}", rolls(*check)),
        Reason::SucceedsOn(check) => format!("Succeeds on {}", rolls(*check)),
        Reason::StrBonus(strength) => format!("STR {strength} bonus"),
        Reason::Swarm => "A swarm takes half".into(),
        Reason::Rounded(Rounded::HalfPoint) => "Under 1 is half a point".into(),
        Reason::Rounded(Rounded::HalfPointOrNothing) => {
            "Under 1 is half a point; under 0.1, nothing".into()
        }
        Reason::Rounded(Rounded::Up) => "Rounded up".into(),
        Reason::Rounded(Rounded::HeroUp) => "A hero rounds up".into(),
        Reason::Rounded(Rounded::Thousandths) => "Kept to a thousandth".into(),
        Reason::PlainHit => "Damage on a plain hit".into(),
        Reason::WeakSpotHit => "At a weak spot, every hit is critical".into(),
        Reason::Drop { hit, enough, bp } => {
            format!(
                "Drop: {} hit × {} deal {} or more",
                percent(*hit),
                percent(*enough),
                grouped(bp)
            )
        }
        Reason::AlreadyDown => "Drop: already down".into(),

        Reason::StepsLarger(steps) => {
            format!("Target is {} {}", counted(steps.abs(), "step"), direction(*steps > 0))
        }
        Reason::BelowScale { subsizes, scale } => {
            format!("{} below {}, −10 each", counted(*subsizes, "subsize"), scale.name())
        }
        Reason::AboveScale { larger, subsizes, scale } => {
            let (who, each) = larger.pick(("Attacker", "−10"), ("Target", "+10"));
            format!("{who} {} above {}, {each} each", counted(*subsizes, "subsize"), scale.name())
        }
        Reason::AttackOnBp { attack, bp } => {
            format!("{} attack on {} BP", attack.name(), bp.name())
        }
        Reason::OnHeroesScale(scale) => {
            format!("That is {} damage. On the heroes’ scale", scale.name())
        }
        Reason::BonusOnBp { strength, bp } => {
            format!("{} STR bonus on {} BP", strength.name(), bp.name())
        }

        Reason::WholeTimesLarger(times) => {
            let count = counted(times.abs(), "whole time");
            let each = if *times > 0 { "+2" } else { "−2" };
            format!("Target is {count} {}, {each} each", direction(*times > 0))
        }
        Reason::Unsized => "Weapon is not sized to its wielder".into(),
        Reason::Ratio { sizes, dice: 1 } => format!("Ratio of {}", on(sizes)),
        Reason::Ratio { sizes, dice } => format!("Dice ×{dice}, then the rest of {}", on(sizes)),
        Reason::BonusAtRatio(sizes) => format!("STR bonus at {}", on(sizes)),

        Reason::CovenantSizes([own, other]) => format!("Size {own} against size {other}"),
        Reason::Covered(cover) => format!("{cover}% covered"),
        Reason::CoverShrinks => "Cover makes the target smaller".into(),
        Reason::Shooting(stance) => format!("Shooting {}", stance.label().to_lowercase()),
        Reason::StanceAgainst(stance, reach) => {
            let attack = if *reach == Reach::Ranged { "ranged" } else { "close" };
            format!("{} against a {attack} attack", stance.label())
        }
        Reason::Aiming(part) => format!("Aiming at the {part}"),
        Reason::OtherAdvantages => "Other advantages".into(),
        Reason::BidCost(role, rate) => {
            format!("{} bid: {} cost", role.pick("Attack", "Defense"), rate.label().to_lowercase())
        }
        Reason::UnsuitedArmor => "Unsuited armor, halved".into(),
        Reason::DamageOnHit => "Damage on a hit".into(),
    }
}
