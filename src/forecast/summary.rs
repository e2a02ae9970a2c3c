//! A forecast as the screen needs it: the figures, who they are about, and why.

use serde::{Deserialize, Serialize};

use super::play::standing;
use super::{Simulation, Tally};
use crate::action::name_of;
use crate::fight::Side;
use crate::notation::{Exact, approximate};
use crate::rules::unit::Figure;

const MOST_REASONS: usize = 2;
/// A weapon that deals less of the wounds than this explains little.
const TELLING_SHARE: f64 = 0.3;
/// Nor does a smaller modifier to hit.
const TELLING_MODIFIER: i128 = -20;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub tally: Tally,
    /// All the fights have been played.
    pub is_final: bool,
    pub can_party_harm: bool,
    pub can_foes_harm: bool,
    pub fallers: Vec<Faller>,
    pub reasons: Vec<Reason>,
}

/// One of the party, or one group of copies.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Faller {
    pub name: String,
    pub figure: Figure,
    /// For a group, the mean over its copies.
    pub chance: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reason {
    SideIsHarmless(Side),
    /// These can harm none of their enemies.
    Harmless(Vec<String>),
    /// The foe's weapon that deals the most of the party's wounds.
    Weapon {
        foe: String,
        weapon: String,
        share: f64,
    },
    /// What size multiplies damage by. With no attacker named, it holds for the whole party.
    SizeOnDamage {
        attacker: Option<String>,
        foe: String,
        factor: f64,
    },
    SizeToHit {
        foe: String,
        target: String,
        modifier: i32,
    },
}

impl Simulation<'_> {
    pub fn summary(&self) -> Summary {
        let party = standing(self.start, Side::Party);
        let foes = standing(self.start, Side::Foes);
        let can_party_harm = party.iter().any(|member| self.can_harm(*member, &foes));
        let can_foes_harm = foes.iter().any(|foe| self.can_harm(*foe, &party));

        let mut reasons = Vec::new();
        reasons.extend(self.harmless(Side::Party, &party, &foes));
        reasons.extend(self.harmless(Side::Foes, &foes, &party));
        let (worst_foe, weapon, share) = self.worst_weapon(&foes);
        if share >= TELLING_SHARE && self.has_several_weapons(&foes) {
            let weapon = self.start.weapons(worst_foe)[weapon].name.clone();
            reasons.push(Reason::Weapon { foe: self.title(worst_foe), weapon, share });
        }
        reasons.extend(self.size_on_damage(&party, worst_foe));
        reasons.extend(self.size_to_hit(worst_foe, weapon, party[0]));
        reasons.truncate(MOST_REASONS);

        Summary {
            tally: self.tally().clone(),
            is_final: self.is_done(),
            can_party_harm,
            can_foes_harm,
            fallers: self.fallers(),
            reasons,
        }
    }

    fn title(&self, fighter: usize) -> String {
        self.start.entrants()[fighter].unit.title()
    }

    fn fallers(&self) -> Vec<Faller> {
        let tally = self.tally();
        let mut fallers = Vec::new();
        for group in self.start.groups() {
            let counted = tally.falls.iter().filter(|(member, _)| group.members.contains(member));
            let (members, falls): (Vec<usize>, Vec<u32>) = counted.copied().unzip();
            if let Some(&first) = members.first() {
                fallers.push(Faller {
                    name: name_of(&members, self.start),
                    figure: self.start.entrants()[first].unit.figure(),
                    chance: tally.share(falls.iter().sum()) / members.len() as f64,
                });
            }
        }
        fallers
    }

    fn can_harm(&self, attacker: usize, enemies: &[usize]) -> bool {
        self.player.tactics.can_harm(self.start, attacker, enemies)
    }

    fn harmless(&self, side: Side, fighters: &[usize], enemies: &[usize]) -> Option<Reason> {
        let mut harmless = fighters.to_vec();
        harmless.retain(|fighter| !self.can_harm(*fighter, enemies));
        if harmless.len() == fighters.len() {
            return Some(Reason::SideIsHarmless(side));
        }
        let mut names: Vec<String> = harmless.iter().map(|fighter| self.title(*fighter)).collect();
        names.dedup();
        if names.is_empty() { None } else { Some(Reason::Harmless(names)) }
    }

    /// A foe, its weapon, and the share of all wounds that its kind dealt with it.
    fn worst_weapon(&self, foes: &[usize]) -> (usize, usize, f64) {
        let all: f64 = self.wounds.iter().flatten().sum();
        let mut worst = (foes[0], 0, 0.0);
        for &foe in foes {
            let is_alike =
                |other: &&usize| self.start.profile_of(**other) == self.start.profile_of(foe);
            for weapon in 0..self.wounds[foe].len() {
                let copies = foes.iter().filter(is_alike);
                let dealt: f64 = copies.filter_map(|copy| self.wounds[*copy].get(weapon)).sum();
                if dealt > worst.2 * all {
                    worst = (foe, weapon, dealt / all);
                }
            }
        }
        worst
    }

    fn has_several_weapons(&self, foes: &[usize]) -> bool {
        let first = self.start.profile_of(foes[0]);
        self.start.weapons(foes[0]).iter().filter(|weapon| weapon.deals_damage()).count() > 1
            || foes.iter().any(|foe| self.start.profile_of(*foe) != first)
    }

    fn size_on_damage(&self, party: &[usize], foe: usize) -> Option<Reason> {
        let factor_of =
            |member: usize| Some(self.start.matchup(member, 0, foe)?.damage.size_factor());
        let factor = factor_of(party[0])?;
        if factor == Exact::ONE {
            return None;
        }
        let is_for_all = party.len() > 1 && party.iter().all(|one| factor_of(*one) == Some(factor));
        let attacker = if is_for_all { None } else { Some(self.title(party[0])) };
        Some(Reason::SizeOnDamage { attacker, foe: self.title(foe), factor: approximate(factor) })
    }

    fn size_to_hit(&self, foe: usize, weapon: usize, target: usize) -> Option<Reason> {
        let modifier = self.start.matchup(foe, weapon, target)?.size_modifier;
        if modifier > TELLING_MODIFIER {
            return None;
        }
        let modifier = modifier.try_into().ok()?;
        Some(Reason::SizeToHit { foe: self.title(foe), target: self.title(target), modifier })
    }
}
