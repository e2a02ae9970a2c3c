//! Covenant: doubling sizes, and attacks settled by bids.

mod cover;
mod size;

pub use cover::Cover;
pub use size::{Build, Size, listed_length, longest, size_of};

use super::house::{Disadvantages, Row};
use super::{House, Modifier, Names, Reach, Rule, Stat, Step, Switch, Value, Working};
use crate::notation::words::{counted, grouped};
use crate::notation::{InputError, Named, Points, Problem, named};

named! {
    #[derive(Default)]
    pub enum Stance {
        #[default]
        Standing = "standing" "Standing",
        Kneeling = "kneeling" "Kneeling",
        Prone = "prone" "Prone",
    }
}

named! {
    /// What a bid costs, against its face value.
    pub enum Rate {
        Half = "half" "Half",
        Normal = "normal" "Normal",
        Double = "double" "Double",
    }
}

/// What a one-handed weapon deals.
pub const ONE_HANDED: i32 = 30;

/// Reads a percentage of cover, with or without its sign. Nothing is none.
pub fn read_cover(text: &str) -> Result<Points, InputError> {
    let cover = match text.trim().trim_end_matches('%') {
        "" => Some(Points::ZERO),
        text => text.parse().ok().filter(|cover| *cover <= Points::whole(100)),
    };
    cover.ok_or_else(|| Problem::not_allowed("Cover is a percentage from 0 to 100").suggest("50"))
}

/// How many sizes smaller a target counts with this percentage of it covered.
pub fn cover_sizes(percentage: Points) -> i128 {
    match percentage.thousandths {
        ..50_000 => 0,
        50_000..75_000 => 1,
        75_000 => 2,
        _ => 3,
    }
}

/// One side of a [`Clash`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Bidder {
    pub size: Size,
    pub stance: Stance,
    /// Other advantages, less disadvantages.
    pub extra: Modifier,
    pub bid: Option<Stat>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Clash {
    pub names: Names,
    pub attacker: Bidder,
    pub defender: Bidder,
    pub reach: Reach,
    pub weapon: Option<Stat>,
    pub armor: Stat,
    /// The armor was not made for this kind of damage.
    pub unsuited: bool,
    pub cover: Points,
    pub part: Option<Row<Disadvantages>>,
    pub discipline_left: Option<Points>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Bid {
    pub advantages: i128,
    pub rate: Rate,
    pub cost: Option<i128>,
    pub working: Working,
}

impl Bid {
    fn new(mut working: Working, advantages: i128, side: Bidder, what: &str) -> Self {
        let advantages =
            advantages + working.modify(Rule::Net, "Other advantages", side.extra.get().into());
        let rate = match advantages {
            1.. => Rate::Half,
            0 => Rate::Normal,
            _ => Rate::Double,
        };
        working.conclude(format!("{what} bid: {} cost", rate.key()), Value::Modifier(advantages));
        let cost = side.bid.map(|bid| match (rate, i128::from(bid.get())) {
            (Rate::Half, bid) => (bid + 1) / 2,
            (Rate::Normal, bid) => bid,
            (Rate::Double, bid) => 2 * bid,
        });
        Self { advantages, rate, cost, working }
    }

    /// `2 disadvantages`
    pub fn standing(&self) -> String {
        match self.advantages {
            count @ 0.. => counted(count, "advantage"),
            count => counted(-count, "disadvantage"),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Answer {
    pub clash: Clash,
    pub attack: Bid,
    pub defense: Bid,
    pub stealth_modifier: i128,
    pub damage_modifier: i128,
    /// What a hit deals.
    pub damage: Option<i128>,
    pub damage_working: Working,
    /// Known once both have bid.
    pub attacker_wins: Option<bool>,
}

pub fn resolve(clash: Clash, house: &House) -> Answer {
    let Clash { attacker, defender, .. } = clash;
    let smaller_by = i128::from(defender.size.get() - attacker.size.get());
    let cover = cover_sizes(clash.cover);
    let ranged = clash.reach == Reach::Ranged;
    let sizes = format!("Size {} against size {}", attacker.size, defender.size);

    let mut working = Working::default();
    working.record(Rule::SizeBids, &sizes, Value::Modifier(smaller_by));
    let mut advantages = smaller_by;
    let is_printed = ranged && (cover != 1 || clash.cover == Points::whole(50));
    let cover_rule = if is_printed { Rule::Cover } else { Rule::CoverReach };
    advantages += working.modify(cover_rule, format!("{}% covered", clash.cover), -cover);
    if ranged {
        let label = format!("Shooting {}", attacker.stance);
        advantages += working.modify(Rule::Stance, label, attacker.stance as i128);
    }
    if let Some(Row { name, value }) = &clash.part {
        advantages += working.modify(
            Rule::CalledShots,
            format!("Aiming at the {name}"),
            (-value.get()).into(),
        );
    }
    let attack = Bid::new(working, advantages, attacker, "Attack");

    let mut working = Working::default();
    let (against, sign) = if ranged { ("a ranged", 1) } else { ("a close", -1) };
    let label = format!("{} against {against} attack", defender.stance.spelled());
    let advantages = working.modify(Rule::Stance, label, sign * defender.stance as i128);
    let defense = Bid::new(working, advantages, defender, "Defense");

    let mut working = Working::default();
    if let Some(weapon) = clash.weapon {
        working.record(Rule::Discipline, clash.names.weapon(), Value::Number(weapon.get().into()));
    }
    let mut damage_modifier = working.modify(Rule::SizeBids, sizes, -5 * smaller_by);
    if house.is_switched(Switch::Cover) {
        damage_modifier +=
            working.modify(Rule::CoverReach, "Cover makes the target smaller", 5 * cover);
    }
    let damage = clash.weapon.map(|weapon| {
        let (label, share) =
            if clash.unsuited { ("Unsuited armor, halved", 2) } else { ("Armor", 1) };
        let armor = working.modify(Rule::Discipline, label, (-(clash.armor.get() / share)).into());
        let damage = (i128::from(weapon.get()) + damage_modifier + armor).max(0);
        working.conclude("Damage on a hit", Value::Number(damage));
        damage
    });
    Answer {
        attacker_wins: attacker.bid.zip(defender.bid).map(|(attack, defense)| attack > defense),
        stealth_modifier: smaller_by,
        damage_working: working,
        clash,
        attack,
        defense,
        damage_modifier,
        damage,
    }
}

impl Answer {
    /// The Discipline that the attacker and the defender lose, once both have bid.
    pub fn losses(&self) -> Option<(Points, Points)> {
        let damage = if self.attacker_wins? { self.damage? } else { 0 };
        Some((Points::whole(self.attack.cost?), Points::whole(self.defense.cost? + damage)))
    }

    /// One sentence to read out or paste.
    pub fn sentence(&self) -> String {
        let (striker, Names { attacker, defender, .. }) =
            (self.clash.names.striker(), &self.clash.names);
        let damage = self.damage.map(|damage| format!(" for {} damage", grouped(&damage)));
        let damage = damage.unwrap_or_default();
        match (self.attacker_wins, self.attack.cost.zip(self.defense.cost)) {
            (Some(wins), Some((attack, defense))) => {
                let (verb, damage) = if wins { ("hits", damage.as_str()) } else { ("misses", "") };
                format!(
                    "{striker} {verb} {defender}{damage}; the bids cost {attacker} {attack} Discipline and {defender} {defense}."
                )
            }
            _ => format!(
                "{striker} attacks {defender}{damage}, bidding at {} cost against a defense at {} cost.",
                self.attack.rate, self.defense.rate
            ),
        }
    }

    /// Why a hit would be pointless, where it would.
    pub fn warnings(&self) -> Option<String> {
        let weapon = self.clash.weapon.filter(|_| self.damage == Some(0))?;
        Some(format!("This weapon can do no harm: size and armor take all {weapon} of its damage."))
    }

    /// The working for both bids, then for the damage.
    pub fn steps(&self) -> Vec<Step> {
        [&self.attack.working, &self.defense.working, &self.damage_working]
            .map(|working| &working.0[..])
            .concat()
    }
}
