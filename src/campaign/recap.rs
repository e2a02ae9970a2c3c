//! How a fight ended, as bare facts. The three lines of the recap and the last stage are both made
//! from them. They name no unit by its id, so editing or deleting one changes nothing here.

use serde::{Deserialize, Serialize};

use super::{Campaign, Figure, Id, MOST_FIGHTERS, Side};
use crate::fight::{Entrant, FightState, Outcome};
use crate::notation::{is_default, named};
use crate::rules::unit::{Appearance, State, Withdrawal};
use crate::rules::{ActiveRules, Relation, RuleSet, Sizes};

/// For each side. Any more are only counted, so that hundreds of recaps fit in storage.
const MOST_NAMED: usize = 12;
/// In characters.
const LONGEST_NAME: usize = 40;

named! {
    /// What became of a fighter.
    pub enum Fate {
        Down = "down" "down",
        Fled = "fled" "fled",
        Surrendered = "surrendered" "surrendered",
        BadlyHurt = "badly-hurt" "badly hurt",
        Hurt = "hurt" "hurt",
        Unhurt = "unhurt" "unhurt",
        SatOut = "sat-out" "sat out",
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recap {
    pub outcome: Outcome,
    pub round: i32,
    pub cast: Vec<CastMember>,
}

/// Copies of a unit that ended the fight alike.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CastMember {
    /// Those who are only counted have no name, figure or size.
    #[serde(default, skip_serializing_if = "is_default")]
    pub name: String,
    pub count: u8,
    pub side: Side,
    pub fate: Fate,
    #[serde(default, skip_serializing_if = "is_default")]
    pub figure: Option<Figure>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub sizes: Sizes,
    /// The host's place in the cast.
    #[serde(default, skip_serializing_if = "is_default")]
    pub host: Option<(usize, Relation)>,
}

impl Fate {
    fn of(fighter: usize, fight: &FightState) -> Self {
        match (fight.withdrawal(fighter), fight.health(fighter).appearance()) {
            (Some(Withdrawal::SittingOut), _) => Self::SatOut,
            (_, Appearance::Down) => Self::Down,
            (Some(Withdrawal::Fled), _) => Self::Fled,
            (Some(Withdrawal::Surrendered), _) => Self::Surrendered,
            (None, Appearance::BadlyHurt) => Self::BadlyHurt,
            (None, Appearance::Hurt) => Self::Hurt,
            (None, Appearance::Unhurt) => Self::Unhurt,
        }
    }
}

impl Campaign {
    /// The recap of the fight as it stands, with the foes who were removed once hurt or beaten.
    pub(super) fn recap(&self, rules: RuleSet) -> Recap {
        let mut entrants = self.entrants();
        let listed = entrants.len();
        entrants.extend(self.removed_entrants());
        entrants.truncate(MOST_FIGHTERS);
        let fight = FightState::new(ActiveRules::new(rules, self.house().clone()), entrants);

        // One who was removed while it still stood does not keep the fight undecided.
        let mut still_standing = Vec::from_iter(listed..fight.entrants().len());
        still_standing.retain(|fighter| fight.is_standing(*fighter));
        let mut without_them = fight.clone();
        without_them.withdraw(&still_standing, Withdrawal::SittingOut);
        Recap::of(&fight, without_them.outcome(), self.fight().round.get())
    }

    /// They have lost their ids, so each gets one that no record has.
    fn removed_entrants(&self) -> Vec<Entrant> {
        let mut entrants = Vec::new();
        for (id, fighter) in (0..Id::MAX).rev().zip(&self.fight().removed) {
            if fighter.is_hurt_or_beaten_foe()
                && let Some(unit) = self.unit(fighter.unit)
            {
                entrants.push(Entrant {
                    id,
                    group: id,
                    side: fighter.side,
                    unit: unit.clone(),
                    number: fighter.number,
                    state: State { host: None, ..fighter.state.clone() },
                });
            }
        }
        entrants
    }
}

impl Recap {
    fn of(fight: &FightState, outcome: Outcome, round: i32) -> Self {
        let mut recap = Self { outcome, round, cast: Vec::new() };
        let mut places = Vec::new();
        for (fighter, entrant) in fight.entrants().iter().enumerate() {
            places.push(recap.add(CastMember {
                name: shortened(&entrant.unit.title()),
                count: 1,
                side: entrant.side,
                fate: Fate::of(fighter, fight),
                figure: Some(fight.figures()[fighter]),
                sizes: entrant.combatant().sizes(),
                host: None,
            }));
        }
        for (fighter, &place) in places.iter().enumerate() {
            if let Some((host, relation)) = fight.host_of(fighter) {
                recap.cast[place].host = Some((places[host], relation));
            }
        }
        recap
    }

    /// Gives its place in the cast.
    fn add(&mut self, new: CastMember) -> usize {
        let is_alike = |other: &CastMember| CastMember { count: 1, ..other.clone() } == new;
        if let Some(place) = self.cast.iter().position(is_alike) {
            self.cast[place].count = self.cast[place].count.saturating_add(1);
            return place;
        }
        let named = self.cast.iter().filter(|other| other.side == new.side).count();
        if named >= MOST_NAMED && !new.name.is_empty() {
            return self.add(CastMember {
                name: String::new(),
                figure: None,
                sizes: Sizes::default(),
                ..new
            });
        }
        self.cast.push(new);
        self.cast.len() - 1
    }

    /// How many fighters it tells of.
    pub(super) fn headcount(&self) -> usize {
        self.cast.iter().map(|member| usize::from(member.count)).sum()
    }
}

fn shortened(name: &str) -> String {
    if name.chars().count() > LONGEST_NAME {
        name.chars().take(LONGEST_NAME - 1).chain(['…']).collect()
    } else {
        name.into()
    }
}
