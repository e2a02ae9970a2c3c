//! What each column of a spreadsheet becomes, and the other things that the GM can correct.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::campaign::UnitField;
use crate::notation::{InputError, LengthUnit, Named, named, serde_as_text};

named! {
    /// What a column can be, other than one of a unit's fields as it stands.
    pub enum Special {
        LeftOut = "left-out" "Left out",
        Weapon = "weapon" "Weapon",
        Damage = "damage" "Weapon damage",
        WeaponScore = "weapon-score" "Weapon score",
        Traits = "traits" "Weapon traits",
        WeaponNote = "weapon-note" "Weapon note",
        CovenantWeapon = "covenant-weapon" "Covenant weapon",
        CovenantDamage = "covenant-damage" "Covenant weapon damage",
        CovenantTraits = "covenant-traits" "Covenant weapon traits",
        LengthUnit = "length-unit" "Unit of length",
        ArmorClass = "5e-armor-class" "Armor, from 5e AC",
        AttackBonus = "5e-attack-bonus" "Attack score, from a 5e bonus",
        WeaponBonus = "5e-weapon-bonus" "Weapon score, from a 5e bonus",
        Strength = "5e-strength" "STR, from 5e Strength",
        Dexterity = "5e-dexterity" "DEX, from 5e Dexterity",
        Intelligence = "5e-intelligence" "LOG, from 5e Intelligence",
        Wisdom = "5e-wisdom" "WIL, from 5e Wisdom",
        Id = "id" "Tall Order ID",
    }
}

/// What a column becomes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ColumnRole {
    Field(UnitField),
    Special(Special),
}

impl ColumnRole {
    pub(super) const NAME: Self = Self::Field(UnitField::Name);
    pub(super) const LENGTH: Self = Self::Field(UnitField::Length);
    pub(super) const NOTES: Self = Self::Field(UnitField::Notes);

    pub fn all() -> impl Iterator<Item = Self> {
        let fields = UnitField::ALL.iter().copied().map(Self::Field);
        fields.chain(Special::ALL.iter().copied().map(Self::Special))
    }

    /// The field that a column of 5e figures is converted to.
    pub(super) fn converted(self) -> Option<UnitField> {
        match self {
            Self::Special(Special::ArmorClass) => Some(UnitField::Armor),
            Self::Special(Special::AttackBonus) => Some(UnitField::Score),
            Self::Special(Special::Strength) => Some(UnitField::Strength),
            Self::Special(Special::Dexterity) => Some(UnitField::Dex),
            Self::Special(Special::Intelligence) => Some(UnitField::Log),
            Self::Special(Special::Wisdom) => Some(UnitField::Wil),
            _ => None,
        }
    }

    pub(super) fn is_fifth_edition(self) -> bool {
        self.converted().is_some() || self == Self::Special(Special::WeaponBonus)
    }

    /// Whether it holds a d00Lite or Covenant percentage.
    pub(super) fn is_percentage(self) -> bool {
        use UnitField::{Dex, Log, Score, Shield, Strength, Wil};
        matches!(
            self,
            Self::Field(Score | Shield | Strength | Dex | Log | Wil)
                | Self::Special(Special::WeaponScore)
        )
    }

    /// Whether its cells are numbers, so that the decimal mark matters.
    pub(super) fn is_numeric(self) -> bool {
        match self {
            Self::NAME | Self::Field(UnitField::Drive) => false,
            Self::LENGTH | Self::Special(Special::WeaponScore | Special::CovenantDamage) => true,
            _ => self.sole_field().is_some(),
        }
    }

    /// The field that it fills, where only one column can.
    pub(super) fn sole_field(self) -> Option<UnitField> {
        match self {
            Self::Field(UnitField::Length | UnitField::Notes | UnitField::Tags) => None,
            Self::Field(field) => Some(field),
            Self::Special(_) => self.converted(),
        }
    }
}

impl FromStr for ColumnRole {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        text.parse().map(Self::Field).or_else(|_| text.parse().map(Self::Special))
    }
}

impl fmt::Display for ColumnRole {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Field(field) => field.fmt(f),
            Self::Special(special) => special.fmt(f),
        }
    }
}

serde_as_text!(ColumnRole);

named! {
    pub enum DecimalMark {
        Point = "point" "1.250 is 1¼, and 1,250 is 1250",
        Comma = "comma" "1,250 is 1¼, and 1.250 is 1250",
    }
}

/// The GM's corrections. Whatever is not set is guessed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Choices {
    /// Which sheet of a workbook.
    pub tab: Option<usize>,
    /// For each column, or empty.
    pub roles: Vec<ColumnRole>,
    /// For lengths that are bare numbers, where the file does not say.
    pub unit: Option<LengthUnit>,
    pub decimal_mark: Option<DecimalMark>,
    /// Rows with one name each become a unit.
    pub keep_repeats: bool,
    /// The damage dice count the STR bonus already, as a book's do.
    pub str_included: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SheetColumn {
    pub heading: String,
    /// Its first value.
    pub example: String,
    pub role: ColumnRole,
}

/// How a spreadsheet was read, and which choices would make a difference.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Layout {
    pub tabs: Vec<String>,
    pub tab: usize,
    pub columns: Vec<SheetColumn>,
    /// No unit is read until [`Choices::unit`] says what these are.
    pub has_bare_lengths: bool,
    pub has_unclear_numbers: bool,
    pub has_repeats: bool,
    /// It has STR and damage, and does not say whether the one is counted in the other.
    pub has_unclear_damage: bool,
}

impl Layout {
    /// The roles once `column` has `role`. A column that filled the same field goes to the notes.
    pub fn roles_with(&self, column: usize, role: ColumnRole) -> Vec<ColumnRole> {
        let is_displaced = |other: ColumnRole| {
            role.sole_field().is_some() && other.sole_field() == role.sole_field()
        };
        let mut roles: Vec<ColumnRole> = self.columns.iter().map(|column| column.role).collect();
        for (place, other) in roles.iter_mut().enumerate() {
            if place == column {
                *other = role;
            } else if is_displaced(*other) {
                *other = ColumnRole::NOTES;
            }
        }
        roles
    }
}
