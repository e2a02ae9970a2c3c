//! The steps behind an answer. The code that applies a rule also records it, as a fact.

use super::covenant::{self, Cover, Rate, Stance};
use super::d00::multiplier::Multiplier;
use super::d00::scale::{OffScale, Scale, Size};
use super::d00::{Ability, ActionNumber, Check, Rounded, Skill};
use super::{Reach, Role, Rule, Stat};
use crate::notation::{Dice, Exact, Length, Points};

/// A figure that the rules give. `text` shows it, and `formats` writes it for scripts.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Number(i128),
    Modifier(i128),
    /// Net advantages on a bid.
    Advantages(i128),
    Amount(Exact),
    Factor(Exact),
    Average(f64),
    Chance(f64),
    Dice(Dice),
    Points(Points),
    Less(Points),
    Range(Points, Points),
    Rate(Rate),
    Side(Role),
    /// For a step that is a sentence, with no figure.
    Blank,
    Meters(Length),
    Size(Result<Size, OffScale>),
    Scale(Scale),
    /// A name out of a game's own table.
    Name(&'static str),
    /// The rule gives nothing for this case.
    Nothing,
}

/// Why a step is there.
#[derive(Clone, Debug, PartialEq)]
pub enum Reason {
    Weapon,
    Armor,
    Condition(String),
    SameSize,
    CrewScore,
    HostsWeapon,
    WeakSpot,
    OnClimber,
    HostSize,
    IgnoresArmor,

    AttackScore,
    Skill(Skill),
    Ability(Ability),
    DefenderAbility(Ability),
    /// The score of a skill or a healing, by its name.
    OwnScore(String),
    NeedsNoRoll,
    CannotBeResisted,
    AimedAtFriend,
    Gives(String),
    StrAsWritten(Scale),
    Size,
    AreaIgnoresSize,
    ActionNumber(ActionNumber),
    OtherModifiers,
    SureRolls {
        score: i128,
    },
    HitsOn(Check),
    ResistsOn(Check),
    SucceedsOn(Check),
    StrBonus(Stat),
    Swarm,
    Rounded(Rounded),
    PlainHit,
    WeakSpotHit,
    Drop {
        hit: f64,
        enough: f64,
        bp: Points,
    },
    AlreadyDown,

    /// Negative where the target is the smaller.
    StepsLarger(i32),
    BelowScale {
        subsizes: i32,
        scale: Scale,
    },
    AboveScale {
        larger: Role,
        subsizes: i32,
        scale: Scale,
    },
    AttackOnBp {
        attack: Scale,
        bp: Scale,
    },
    /// The damage so far is on this scale.
    OnHeroesScale(Scale),
    BonusOnBp {
        strength: Scale,
        bp: Scale,
    },

    /// Negative where the target is the smaller.
    WholeTimesLarger(i128),
    Unsized,
    /// `dice` is how many times over the dice are rolled.
    Ratio {
        sizes: [Multiplier; 2],
        dice: i128,
    },
    BonusAtRatio([Multiplier; 2]),

    CovenantSizes([covenant::Size; 2]),
    Covered(Cover),
    CoverShrinks,
    Shooting(Stance),
    StanceAgainst(Stance, Reach),
    Aiming(String),
    OtherAdvantages,
    BidCost(Role, Rate),
    UnsuitedArmor,
    DamageOnHit,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    /// The rule applied, which has the origin. A total has none.
    pub rule: Option<Rule>,
    pub reason: Reason,
    pub value: Value,
}

impl Step {
    /// Says that a check does not restate STR, though it is on this scale.
    pub fn str_as_written(scale: Scale) -> Self {
        Self {
            rule: Some(Rule::Magnitude),
            reason: Reason::StrAsWritten(scale),
            value: Value::Blank,
        }
    }
}

/// Steps in order. The last is the answer.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Working(pub Vec<Step>);

impl Working {
    pub(super) fn record(&mut self, rule: Rule, reason: Reason, value: Value) {
        self.0.push(Step { rule: Some(rule), reason, value });
    }

    /// Records a modifier unless it is zero, and hands it back for the sum.
    pub(super) fn modify(&mut self, rule: Rule, reason: Reason, by: impl Into<i128>) -> i128 {
        let by = by.into();
        if by != 0 {
            self.record(rule, reason, Value::Modifier(by));
        }
        by
    }

    pub(super) fn conclude(&mut self, reason: Reason, value: Value) {
        self.0.push(Step { rule: None, reason, value });
    }
}
