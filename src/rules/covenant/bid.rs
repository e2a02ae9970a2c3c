//! One side's bid: its advantages, and what it costs.

use crate::notation::named;
use crate::rules::conditions::{BEHIND_COVER, Condition, ConditionModifier, PRONE};
use crate::rules::{Known, Modifier, Reason, Role, Rule, Stat, Value, Working};

named! {
    /// What a bid costs, against its face value.
    pub enum Rate {
        Half = "half" "Half",
        Normal = "normal" "Normal",
        Double = "double" "Double",
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Bid {
    /// Net, and negative for disadvantages.
    pub advantages: i128,
    pub rate: Rate,
    pub amount: Known<Stat>,
    pub working: Working,
}

impl Bid {
    /// In Discipline.
    pub fn cost(&self) -> Known<i128> {
        let amount = i128::from(self.amount?.get());
        Ok(match self.rate {
            Rate::Half => (amount + 1) / 2,
            Rate::Normal => amount,
            Rate::Double => 2 * amount,
        })
    }

    /// The highest bid that this much Discipline pays for.
    pub fn most_affordable(&self, discipline: i128) -> i128 {
        match self.rate {
            Rate::Half => 2 * discipline,
            Rate::Normal => discipline,
            Rate::Double => discipline / 2,
        }
    }
}

/// Advantages being counted.
#[derive(Default)]
pub(super) struct Advantages {
    net: i128,
    working: Working,
}

impl Advantages {
    /// Size is shown even where it counts for nothing, since it is what the app is asked about.
    pub fn add_size(&mut self, reason: Reason, by: i128) {
        self.working.record(Rule::SizeBids, reason, Value::Modifier(by));
        self.net += by;
    }

    /// Names a rule that applies, but adds nothing.
    pub fn note(&mut self, rule: Rule, reason: Reason) {
        self.working.record(rule, reason, Value::Modifier(0));
    }

    pub fn add(&mut self, rule: Rule, reason: Reason, by: impl Into<i128>) {
        self.net += self.working.modify(rule, reason, by);
    }

    /// Each modifier counts as one. Prone and cover are counted by their printed rules instead.
    pub fn add_conditions(&mut self, rows: &[Condition], by: fn(&Condition) -> ConditionModifier) {
        for row in rows.iter().filter(|row| ![PRONE, BEHIND_COVER].contains(&row.id)) {
            let reason = Reason::Condition(row.name.clone());
            self.add(Rule::ConditionBids, reason, by(row).get().signum());
        }
    }

    pub fn bid(mut self, role: Role, extra: Modifier, amount: Known<Stat>) -> Bid {
        self.add(Rule::Net, Reason::OtherAdvantages, extra.get());
        let rate = match self.net {
            1.. => Rate::Half,
            0 => Rate::Normal,
            _ => Rate::Double,
        };
        self.working.conclude(Reason::BidCost(role, rate), Value::Modifier(self.net));
        Bid { advantages: self.net, rate, amount, working: self.working }
    }
}
