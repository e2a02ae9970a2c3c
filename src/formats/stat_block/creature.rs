//! A 5e creature as its source gives it, whatever the format.

use std::collections::BTreeMap;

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
    pub features: Vec<Feature>,
    /// Anything else that the source says.
    pub extras: Vec<String>,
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
        let mut kind = self.kind.to_lowercase();
        kind.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
        let mut lines = vec![kind];
        for (detail, text) in &self.details {
            if text.contains(char::is_alphanumeric) && !text.eq_ignore_ascii_case("none") {
                lines.push(format!("{} {text}", detail.spelled()));
            }
        }
        let unconverted = [Ability::Constitution, Ability::Charisma];
        let scores = unconverted
            .iter()
            .filter_map(|each| Some(format!("{} {}", each.spelled(), self.ability(*each)?)));
        lines.push(scores.collect::<Vec<_>>().join(", "));
        for section in Section::ALL {
            let mut features =
                self.features.iter().filter(|feature| feature.section == *section).peekable();
            lines.extend(features.peek().map(|_| format!("\n{}", section.spelled())));
            lines.extend(features.map(|Feature { name, text, .. }| match name.as_str() {
                "" => text.clone(),
                name => format!("{name}. {text}"),
            }));
        }
        lines.extend((!self.extras.is_empty()).then(|| format!("\n{}", self.extras.join("\n"))));
        lines.retain(|line| !line.is_empty());
        lines
    }
}
