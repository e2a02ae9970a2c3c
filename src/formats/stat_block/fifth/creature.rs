//! A 5e creature as its source gives it, whatever the format.

use std::collections::BTreeMap;

use crate::formats::stat_block::lines::capitalized;
use crate::notation::{Named, named};

named! {
    /// The labeled lines of a stat block, in their order.
    #[derive(PartialOrd, Ord)]
    pub enum Detail {
        ArmorClass = "ac" "Armor Class",
        Initiative = "initiative" "Initiative",
        HitPoints = "hp" "Hit Points",
        Speed = "speed" "Speed",
        Saves = "saves" "Saving Throws",
        Skills = "skills" "Skills",
        Vulnerabilities = "vulnerabilities" "Damage Vulnerabilities",
        Resistances = "resistances" "Damage Resistances",
        Immunities = "immunities" "Damage Immunities",
        ConditionImmunities = "condition immunities" "Condition Immunities",
        Gear = "gear" "Gear",
        Senses = "senses" "Senses",
        Languages = "languages" "Languages",
        Challenge = "cr" "Challenge",
        Proficiency = "pb" "Proficiency Bonus",
    }
}

impl Detail {
    /// Whether its value starts with a number, and not with words.
    pub fn is_numeric(self) -> bool {
        matches!(
            self,
            Self::ArmorClass
                | Self::Initiative
                | Self::HitPoints
                | Self::Speed
                | Self::Challenge
                | Self::Proficiency
        )
    }

    /// Every stat block has these two near its top.
    pub fn is_vital(self) -> bool {
        matches!(self, Self::ArmorClass | Self::HitPoints)
    }
}

named! {
    #[derive(Default, PartialOrd, Ord)]
    pub enum Section {
        #[default]
        Traits = "traits" "Traits",
        Actions = "actions" "Actions",
        BonusActions = "bonus" "Bonus Actions",
        Reactions = "reactions" "Reactions",
        Legendary = "legendary" "Legendary Actions",
        Mythic = "mythic" "Mythic Actions",
        Lair = "lair" "Lair Actions",
        Regional = "regional" "Regional Effects",
    }
}

impl Section {
    /// Whether the creature itself does these things in a fight.
    pub fn holds_actions(self) -> bool {
        !matches!(self, Self::Traits | Self::Lair | Self::Regional)
    }
}

named! {
    pub enum Ability {
        Strength = "str" "Strength",
        Dexterity = "dex" "Dexterity",
        Constitution = "con" "Constitution",
        Intelligence = "int" "Intelligence",
        Wisdom = "wis" "Wisdom",
        Charisma = "cha" "Charisma",
    }
}

impl Ability {
    /// `Dex +4`
    pub fn with_bonus(self, bonus: i64) -> String {
        format!("{} {bonus:+}", capitalized(self.key().into()))
    }
}

/// A trait or an action. Text that opens a section has no name.
#[derive(Clone, Debug, Default)]
pub struct Feature {
    pub section: Section,
    pub name: String,
    pub text: String,
}

#[derive(Clone, Debug, Default)]
pub struct Creature {
    pub name: String,
    /// Such as `Small humanoid (goblinoid), neutral evil`.
    pub kind: String,
    pub details: BTreeMap<Detail, String>,
    pub abilities: [Option<i32>; 6],
    /// Whether the source has abilities at all, even ones that could not be read.
    pub lists_abilities: bool,
    pub features: Vec<Feature>,
    /// Anything else that the source says.
    pub extras: Vec<String>,
    /// Another creature, from which its own tool would take whatever is missing.
    pub based_on: String,
}

impl Creature {
    pub fn ability(&self, ability: Ability) -> Option<i32> {
        self.abilities[ability as usize]
    }

    pub fn detail(&self, detail: Detail) -> &str {
        self.details.get(&detail).map_or("", String::as_str)
    }

    /// Everything that is not converted, in one order whatever the source's.
    pub fn notes(&self) -> Vec<String> {
        let mut lines = vec![capitalized(self.kind.to_lowercase())];
        for (detail, text) in &self.details {
            if text.contains(char::is_alphanumeric) && !text.eq_ignore_ascii_case("none") {
                lines.push(format!("{} {text}", detail.spelled()));
            }
        }
        let mut scores = Vec::new();
        for ability in [Ability::Constitution, Ability::Charisma] {
            if let Some(score) = self.ability(ability) {
                scores.push(format!("{} {score}", ability.spelled()));
            }
        }
        lines.push(scores.join(", "));
        for section in Section::ALL {
            let features = self.features.iter().filter(|feature| feature.section == *section);
            for (place, Feature { name, text, .. }) in features.enumerate() {
                if place == 0 {
                    lines.push(format!("\n{}", section.spelled()));
                }
                lines.push(if name.is_empty() { text.clone() } else { format!("{name}. {text}") });
            }
        }
        if !self.extras.is_empty() {
            lines.push(format!("\n{}", self.extras.join("\n")));
        }
        lines.retain(|line| !line.is_empty());
        lines
    }
}
