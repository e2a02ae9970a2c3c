//! What a table may change: seven rulings with two readings each, and three house tables.

mod editing;

pub use editing::RowTable;
use serde::{Deserialize, Serialize};

use super::RuleSet;
use crate::notation::{InputError, Named, Points, Whole, find_name, named};

named! {
    /// A ruling that has two readings.
    pub enum Switch {
        Sure = "sure" "Sure hits and misses",
        Resist = "resist" "Resisting",
        Bonus = "bonus" "STR bonus rounding",
        Near = "near" "Attacks within a scale",
        Far = "far" "Attacks across scales",
        Move = "move" "Movement across scales",
        Cover = "cover" "Cover and damage",
    }
}

impl Switch {
    /// The key and the meaning of the default reading, then of the other.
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
        }
    }

    pub fn changes_attacks_under(self, rules: RuleSet) -> bool {
        match self {
            Self::Sure | Self::Resist | Self::Bonus => rules != RuleSet::Covenant,
            Self::Near | Self::Far => rules == RuleSet::Scale,
            Self::Cover => rules == RuleSet::Covenant,
            Self::Move => false,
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

/// The most rows in the table of drives or of called shots.
pub const MOST_ROWS: usize = 40;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct House {
    /// The switches that are on their second reading.
    switched: Vec<Switch>,
    pub subsizes: Vec<SubsizeRow>,
    pub drives: Vec<Row<Points>>,
    pub parts: Vec<Row<Disadvantages>>,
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

    /// What is different here from `other`, in words.
    pub fn differences(&self, other: &Self) -> Vec<String> {
        let switches =
            Switch::ALL.iter().filter(|each| self.is_switched(**each) != other.is_switched(**each));
        let readings =
            switches.map(|each| format!("{} ({})", each.spelled(), self.reading(*each).1));
        let tables = [
            (self.subsizes != other.subsizes, "the subsize table"),
            (self.drives != other.drives, "the drives"),
            (self.parts != other.parts, "the called shots"),
        ];
        readings
            .chain(tables.into_iter().filter(|(differs, _)| *differs).map(|(_, name)| name.into()))
            .collect()
    }

    pub(crate) fn is_well_formed(&self) -> bool {
        self.subsizes.len() == 9 && self.drives.len().max(self.parts.len()) <= MOST_ROWS
    }
}

/// The row called `name`, in any letter case.
pub fn row<'a, T>(rows: &'a [Row<T>], name: &str) -> Option<&'a Row<T>> {
    rows.iter().find(|row| row.name.trim().eq_ignore_ascii_case(name.trim()))
}
