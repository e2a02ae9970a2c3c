//! What a table may change: rulings with two readings each, and the house tables.

mod editing;

pub use editing::{Column, RowTable};
use serde::{Deserialize, Serialize};

use super::conditions::{Condition, ConditionId};
use crate::notation::{InputError, Named, Points, Problem, Whole, find_name, named};

named! {
    /// A ruling that has two readings.
    #[non_exhaustive]
    pub enum Switch {
        Sure = "sure" "Sure hits and misses",
        Resist = "resist" "Resisting",
        Bonus = "bonus" "STR bonus rounding",
        Near = "near" "Attacks within a scale",
        Far = "far" "Attacks across scales",
        Move = "move" "Movement across scales",
        Cover = "cover" "Cover and damage",
        Init = "init" "Rolling initiative",
    }
}

impl Switch {
    /// The default reading, then the other: each a key, and that spelled out.
    #[doc(hidden)]
    pub fn readings(self) -> [(&'static str, &'static str); 2] {
        match self {
            Self::Sure => [
                ("ends", "00 always succeeds and 99 always fails"),
                ("bands", "00 to 05 always succeed and 95 to 99 always fail"),
            ],
            Self::Resist => [
                ("halves", "Resisting halves the damage"),
                ("negates", "Resisting negates the damage"),
            ],
            Self::Bonus => [
                ("hero", "Heroes round up and others round down"),
                ("down", "Everyone rounds down"),
            ],
            Self::Near => [
                ("five", "Nothing under five steps, and 5 from there on"),
                ("each", "1 for each step"),
            ],
            Self::Far => [
                ("mirror", "Both count from the top of the smaller unit’s scale"),
                ("beyond", "Count the steps outside the attacker’s own scale"),
            ],
            Self::Move => {
                [("printed", "×10, ×20, ×30 and so on"), ("powers", "×10, ×100, ×1,000 and so on")]
            }
            Self::Cover => [
                ("bids", "Cover changes the attack bid only"),
                ("damage", "Cover changes damage too, so a covered target takes more"),
            ],
            Self::Init => [
                ("round", "Initiative is rolled again each round"),
                ("fight", "Initiative is rolled once for the fight"),
            ],
        }
    }
}

/// A row of the subsize table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SubsizeRow {
    pub name: String,
    pub mov: Points,
}

/// What a drive multiplies MOV by, or the disadvantages for aiming at a body part.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Row<T> {
    pub name: String,
    pub value: T,
}

pub type Disadvantages = Whole<-99, 99>;

/// The most rows in a table.
pub const MOST_ROWS: usize = 40;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct House {
    /// The switches that are on their second reading.
    switched: Vec<Switch>,
    pub subsizes: Vec<SubsizeRow>,
    pub drives: Vec<Row<Points>>,
    pub parts: Vec<Row<Disadvantages>>,
    pub conditions: Vec<Condition>,
}

impl Default for House {
    fn default() -> Self {
        let subsize = |name: &str| SubsizeRow { name: name.into(), mov: Self::HUMAN_MOV };
        let part = |(name, by): (&str, i32)| Row { name: name.into(), value: Whole::clamped(by) };
        let parts = [("torso", 1), ("arm", 1), ("leg", 1), ("head", 3), ("hand", 3), ("foot", 3)];
        Self {
            switched: Vec::new(),
            subsizes: ["Small", "", "", "", "", "Very Tall", "", "", ""].map(subsize).into(),
            drives: vec![Row { name: "legs".into(), value: Points::whole(1) }],
            parts: parts.map(part).into(),
            conditions: Condition::defaults(),
        }
    }
}

impl House {
    const HUMAN_MOV: Points = Points::whole(8);

    /// Whether `switch` is on its second reading.
    pub fn is_switched(&self, switch: Switch) -> bool {
        self.switched.contains(&switch)
    }

    pub fn switch(&mut self, switch: Switch, second_reading: bool) {
        let on =
            |each: &Switch| if *each == switch { second_reading } else { self.is_switched(*each) };
        self.switched = Switch::ALL.iter().copied().filter(on).collect();
    }

    pub fn reading(&self, switch: Switch) -> (&'static str, &'static str) {
        switch.readings()[usize::from(self.is_switched(switch))]
    }

    pub(crate) fn choose_reading(&mut self, switch: Switch, key: &str) -> Result<(), InputError> {
        self.switch(switch, find_name(&switch.readings(), key)? == 1);
        Ok(())
    }

    pub fn condition(&self, id: ConditionId) -> Option<&Condition> {
        self.conditions.iter().find(|row| row.id == id)
    }

    /// The condition with this name, in any letter case.
    pub fn condition_named(&self, name: &str) -> Option<&Condition> {
        self.conditions.iter().find(|row| row.name.trim().eq_ignore_ascii_case(name.trim()))
    }

    pub(crate) fn is_well_formed(&self) -> bool {
        let longest = self.drives.len().max(self.parts.len()).max(self.conditions.len());
        self.subsizes.len() == 9 && longest <= MOST_ROWS
    }
}

/// The row called `name`, in any letter case.
pub fn row<'a, T>(rows: &'a [Row<T>], name: &str) -> Option<&'a Row<T>> {
    rows.iter().find(|row| row.name.trim().eq_ignore_ascii_case(name.trim()))
}

/// As [`row`], with an error that lists the first few rows.
pub fn find_row<'a, T>(rows: &'a [Row<T>], name: &str) -> Result<&'a Row<T>, InputError> {
    row(rows, name).ok_or_else(|| {
        let names: Vec<&str> = rows.iter().take(6).map(|row| row.name.as_str()).collect();
        let remedy = if names.is_empty() { "leaving it empty".into() } else { names.join(" or ") };
        Problem::not_allowed("That is not in the house table").suggest(remedy)
    })
}
