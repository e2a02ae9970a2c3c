//! Results by name, as `data-result` and `data-value` carry them. A blocked result is left out.

use std::sync::Arc;

use crate::forecast::Tally;
use crate::games::OtherGame;
use crate::notation::words::plain;
use crate::notation::{Named, decimal, named};
use crate::rules::d00::scale::OffScale;
use crate::rules::d00::{self, Odds};
use crate::rules::{AttackOutcome, Blocked, Known, Role, RuleSet, Value, covenant};
use crate::sizing::{SizeOutcome, Stats};

macro_rules! result_names {
    ($($name:ident = $key:literal,)+) => {
        named! {
            pub enum ResultName { $($name = $key $key,)+ }
        }
    };
}

result_names! {
    AttackModifier = "attack-mod",
    DefenseModifier = "defense-mod",
    StealthModifier = "stealth-mod",
    PerceptionModifier = "perception-mod",
    Factor = "factor",
    Dice = "dice",
    Min = "min",
    Max = "max",
    Mean = "mean",
    Worst = "worst",
    Best = "best",
    Hit = "hit",
    DropInOne = "drop-1",
    DropInThree = "drop-3",
    Damage = "damage",
    DamageModifier = "damage-mod",
    AttackCost = "a.cost",
    DefenseCost = "d.cost",
    Winner = "winner",

    Win = "win",
    Undecided = "undecided",
    Fall = "fall",
    Rounds = "rounds",

    Meters = "meters",
    Size = "size",
    ScaleName = "scale-name",
    StrRoll = "str-roll",
    StrMin = "str-min",
    StrMax = "str-max",
    BpMin = "bp-min",
    BpMax = "bp-max",
    Bp = "bp",
    BpOnMedium = "bp-medium",
    Cost = "cost",
    Price = "price",
    Move = "move",
    TopSpeed = "top-speed",
    Multiplier = "multiplier",
    CovenantSize = "covenant",
    Bumped = "bumped",
    D20 = "game.d20",
    Fifth = "game.5e",
    Pathfinder2 = "game.pf2",
    Starship = "game.starship",
    Gurps = "game.gurps",
    Hero = "game.hero",
    Masterminds = "game.mnm",
    Fudge = "game.fudge",
}

impl ResultName {
    /// The result that holds a thing's size under a rule set.
    pub fn size_under(rules: RuleSet) -> Self {
        match rules {
            RuleSet::Scale => Self::Size,
            RuleSet::Multiplier => Self::Multiplier,
            RuleSet::Covenant => Self::CovenantSize,
        }
    }

    pub fn size_in(game: OtherGame) -> Self {
        match game {
            OtherGame::D20 => Self::D20,
            OtherGame::Fifth => Self::Fifth,
            OtherGame::Pathfinder2 => Self::Pathfinder2,
            OtherGame::Starship => Self::Starship,
            OtherGame::Gurps => Self::Gurps,
            OtherGame::Hero => Self::Hero,
            OtherGame::Masterminds => Self::Masterminds,
            OtherGame::Fudge => Self::Fudge,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Results(Vec<(ResultName, Value)>);

impl Results {
    pub fn get(&self, name: ResultName) -> Option<&Value> {
        self.iter().find(|(each, _)| *each == name).map(|(_, value)| value)
    }

    pub fn chance(&self, name: ResultName) -> Option<f64> {
        if let Value::Chance(chance) = self.get(name)? { Some(*chance) } else { None }
    }

    pub fn iter(&self) -> impl Iterator<Item = (ResultName, &Value)> {
        self.0.iter().map(|(name, value)| (*name, value))
    }

    fn add(&mut self, name: ResultName, value: Known<Value>) {
        if let Ok(value) = value {
            self.0.push((name, value));
        }
    }

    /// All but those that rest on the odds.
    pub fn of_attack(outcome: &AttackOutcome) -> Self {
        let mut results = Self::default();
        match outcome {
            AttackOutcome::D00(outcome) => results.add_d00(outcome),
            AttackOutcome::Covenant(outcome) => results.add_covenant(outcome),
        }
        results
    }

    pub fn of_odds(odds: &Known<Arc<Odds>>, in_three: Known<f64>) -> Self {
        let mut results = Self::default();
        if let Ok(odds) = odds {
            results.add(ResultName::Mean, Ok(Value::Average(odds.mean)));
            results.add(ResultName::DropInOne, odds.drop_in_one().map(Value::Chance));
            results.add(ResultName::DropInThree, in_three.map(Value::Chance));
        }
        results
    }

    pub fn of_forecast(tally: &Tally) -> Self {
        Self(vec![
            (ResultName::Win, Value::Chance(tally.win())),
            (ResultName::Undecided, Value::Chance(tally.share(tally.undecided))),
            (ResultName::Fall, Value::Chance(tally.fall())),
            (ResultName::Rounds, Value::Average(tally.mean_rounds())),
        ])
    }

    fn add_d00(&mut self, outcome: &d00::D00Outcome) {
        use ResultName::*;
        let stealth = outcome.size.stealth_modifier.ok_or(Blocked::Inapplicable);
        let damage = outcome.damage();
        self.add(AttackModifier, outcome.size_to_hit().map(Value::Modifier));
        self.add(DefenseModifier, Ok(Value::Modifier(outcome.size.defense_modifier)));
        self.add(StealthModifier, stealth.map(Value::Modifier));
        self.add(PerceptionModifier, stealth.map(Value::Modifier));
        self.add(Factor, outcome.factor.map(Value::Factor));
        self.add(Dice, outcome.size.pool.clone().map(Value::Dice));
        self.add(Min, damage.map(|damage| Value::Points(damage.min)));
        self.add(Max, damage.map(|damage| Value::Points(damage.max)));
        self.add(Worst, outcome.worst().map(Value::Points));
        self.add(Best, damage.map(|damage| Value::Points(damage.best)));
        self.add(Hit, outcome.hit().map(|hit| Value::Chance(hit.check.chance())));
        self.add(Damage, outcome.landed.clone().and_then(|roll| roll.damage()).map(Value::Points));
    }

    fn add_covenant(&mut self, outcome: &covenant::CovenantOutcome) {
        use ResultName::*;
        let [attack, defense] = Role::BOTH.map(|role| outcome.bid(role));
        self.add(AttackModifier, attack.map(|bid| Value::Advantages(bid.advantages)));
        self.add(DefenseModifier, defense.map(|bid| Value::Advantages(bid.advantages)));
        self.add(StealthModifier, Ok(Value::Modifier(outcome.stealth_modifier)));
        self.add(DamageModifier, outcome.damage_modifier.map(Value::Modifier));
        self.add(Damage, outcome.dealt().map(Value::Number));
        self.add(AttackCost, attack.and_then(|bid| bid.cost()).map(Value::Number));
        self.add(DefenseCost, defense.and_then(|bid| bid.cost()).map(Value::Number));
        self.add(Winner, outcome.winner().map(Value::Side));
    }

    pub fn of_size(outcome: &SizeOutcome) -> Self {
        use ResultName::*;
        let mut results = Self::default();
        results.add(Meters, outcome.length.map(Value::Meters));
        results.add(Size, outcome.scale.map(Value::Size));
        if let Ok(stats) = &outcome.stats {
            results.add_stats(stats);
        }
        results.add(Multiplier, outcome.multiplier.map(|size| Value::Factor(size.exact())));
        results.add(CovenantSize, outcome.covenant.map(|size| Value::Number(size.get().into())));
        let bumped = outcome.bumped.clone();
        results.add(Bumped, bumped.map(|dice| dice.map_or(Value::Nothing, Value::Dice)));
        for game in OtherGame::ALL {
            let value =
                |length| game.size_of(length).map_or(Value::Nothing, |size| size.rank.into());
            results.add(ResultName::size_in(*game), outcome.measured_length().map(value));
        }
        results
    }

    fn add_stats(&mut self, stats: &Stats) {
        use ResultName::*;
        let roll = &stats.str_roll.0;
        self.add(ScaleName, Ok(Value::Scale(stats.size.scale())));
        self.add(StrRoll, Ok(Value::Dice(roll.clone())));
        self.add(StrMin, Ok(Value::Number(roll.min())));
        self.add(StrMax, Ok(Value::Number(roll.max())));
        self.add(BpMin, Ok(Value::Number(stats.bp_range.0)));
        self.add(BpMax, Ok(Value::Number(stats.bp_range.1)));
        self.add(Bp, stats.bp.map(Value::Number));
        self.add(TopSpeed, stats.top_speed.map(Value::Average));
        self.add(BpOnMedium, stats.bp.map(|bp| Value::Amount(stats.on_medium(bp))));
        self.add(Cost, Ok(Value::Factor(stats.cost.0)));
        self.add(Price, stats.price.map(|(_, price)| Value::Amount(price)));
        self.add(Move, stats.movement.map(|movement| Value::Amount(movement.speed)));
    }
}

/// A value as scripts read it: a plain decimal, or a word that is frozen once released.
pub fn plain_value(value: &Value) -> String {
    match value {
        Value::Number(whole) | Value::Modifier(whole) | Value::Advantages(whole) => {
            whole.to_string()
        }
        Value::Amount(exact) | Value::Factor(exact) => decimal(*exact, 20),
        Value::Meters(length) => decimal(length.exact(), 20),
        Value::Average(average) => plain(*average, 13),
        Value::Chance(chance) => chance.to_string(),
        Value::Dice(dice) => dice.to_string(),
        Value::Points(points) | Value::Less(points) => points.to_string(),
        Value::Range(least, most) => format!("{least},{most}"),
        Value::Rate(rate) => rate.to_string(),
        Value::Side(role) => role.pick("attacker", "defender").into(),
        Value::Size(Ok(size)) => size.to_string(),
        Value::Size(Err(OffScale::Insect)) => "insect".into(),
        Value::Size(Err(OffScale::OffChart)) => "off-chart".into(),
        Value::Scale(scale) => scale.name().into(),
        Value::Name(name) => (*name).into(),
        Value::Nothing | Value::Blank => "none".into(),
    }
}
