//! Everything that has been chosen or rolled for one action.

use serde::{Deserialize, Serialize};

use super::{ActorRolls, Maneuver};
use crate::fight::{FightState, FighterId};
use crate::notation::{Dice, Points, named};
use crate::rules::conditions::ActiveCondition;
use crate::rules::d00::Ability;
use crate::rules::{Game, Modifier, Stat};

named! {
    #[derive(Default)]
    pub enum ActionKind {
        #[default]
        /// One of the fighter's own weapons, spells or skills, or a maneuver.
        Own = "attack" "Own",
        Check = "check" "Check",
        Heal = "heal" "Heal",
        Other = "other" "Other",
    }
}

named! {
    /// What a check is for.
    #[derive(Default)]
    pub enum Purpose {
        #[default]
        Plain = "plain" "Plain",
        Stealth = "stealth" "Stealth",
        Perception = "perception" "Perception",
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Action {
    pub kind: ActionKind,
    /// One fighter, or copies of one group.
    pub actors: Vec<FighterId>,
    pub targets: Vec<FighterId>,
    /// An area's other targets, while a weapon that takes fewer is chosen.
    #[serde(default, alias = "set_aside")]
    pub spare_targets: Vec<FighterId>,
    /// An index into the actor's own weapons, followed by its vessel's.
    pub weapon: usize,
    /// Made in place of the attack.
    #[serde(default)]
    pub maneuver: Option<Maneuver>,
    /// A melee hit that is not resisted holds its target, in place of damage.
    #[serde(default)]
    pub grabs: bool,
    /// To the actor's check, or its advantages on a bid.
    pub modifier: Modifier,
    #[serde(alias = "throws")]
    pub rolls: Vec<ActorRolls>,
    pub bids: Bids,
    /// The most that each hit deals.
    pub limit: Option<Points>,
    /// For whoever is hit and does not resist, or else is the target.
    pub condition: Option<ActiveCondition>,
    pub ability: Ability,
    pub purpose: Purpose,
    pub healing: Option<Dice>,
    pub note: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Bids {
    pub attack: Option<Stat>,
    pub defense: Option<Stat>,
    pub defender_extra: Modifier,
    /// A row of the called-shot table.
    pub part: Option<String>,
    /// The armor was not made for this kind of damage.
    pub unsuited: bool,
}

impl Action {
    /// An attack by these fighters, with the weapon that they used last. If that has run out, it is
    /// the first that has not. A crew's first choice is a weapon of its vessel.
    pub fn new(actors: Vec<FighterId>, fight: &FightState) -> Self {
        let fighters = fight.indexes_of(&actors);
        let mut action = Self { actors, ..Self::default() };
        if let Some(&first) = fighters.first() {
            let first_vessel_weapon = fight.weapons(first).len();
            let count = fight.weapon_count(first);
            let is_usable = |weapon: &usize| {
                fighters.iter().any(|copy| fight.uses_left(*copy, *weapon) != Some(0))
            };
            // What deals damage leads: the vessel's and then its own, and in each the last one used.
            let last = fight.last_weapon(first);
            let mut candidates: Vec<usize> = (0..count).collect();
            candidates.sort_by_key(|weapon| {
                let deals_damage = fight.weapon(first, *weapon).deals_damage();
                (!deals_damage, *weapon < first_vessel_weapon, *weapon != last)
            });
            action.weapon = candidates.into_iter().find(is_usable).unwrap_or(0);
        }
        action
    }

    /// A fresh action for whoever's turn it is.
    pub fn for_turn(fight: &FightState) -> Self {
        Self::for_copies(&fight.actors_in_turn(), fight)
    }

    /// Where only some are in a vessel, it is for the part that has done least, and the crew first.
    pub fn for_copies(copies: &[usize], fight: &FightState) -> Self {
        let priority = |part: &Vec<usize>| {
            let least_done = part.iter().map(|copy| fight.actions_taken(*copy)).min();
            (least_done, fight.vessel_of(part[0]).is_none())
        };
        let part = fight.split_by_weapons(copies).into_iter().min_by_key(priority);
        Self::new(fight.ids_of(&part.unwrap_or_default()), fight)
    }

    /// Starts over as another kind of action by the same fighters.
    pub fn change_kind(&mut self, kind: ActionKind) {
        if kind != self.kind {
            let actors = std::mem::take(&mut self.actors);
            *self = Self { kind, actors, weapon: self.weapon, ..Self::default() };
        }
    }

    pub fn choose_purpose(&mut self, purpose: Purpose) {
        self.purpose = purpose;
        self.ability = if purpose == Purpose::Perception { Ability::Log } else { Ability::Dex };
    }

    pub fn rolls_of(&self, actor: FighterId) -> ActorRolls {
        let rolls = self.rolls.iter().find(|rolls| rolls.actor == actor);
        rolls.cloned().unwrap_or(ActorRolls::none(actor))
    }

    pub fn rolls_mut(&mut self, actor: FighterId) -> &mut ActorRolls {
        let known = self.rolls.iter().position(|rolls| rolls.actor == actor);
        let place = known.unwrap_or(self.rolls.len());
        if known.is_none() {
            self.rolls.push(ActorRolls::none(actor));
        }
        &mut self.rolls[place]
    }

    pub fn starts_with_d00(&self, fight: &FightState) -> bool {
        match fight.game() {
            Game::D00Lite => match self.maneuver {
                Some(maneuver) => maneuver.ability().is_some(),
                None if self.kind == ActionKind::Own => {
                    self.own(fight).is_none_or(|own| own.score.is_some())
                }
                None => self.kind == ActionKind::Check,
            },
            Game::Covenant => false,
        }
    }

    /// Whether any d00 is on the table.
    pub fn has_d00(&self) -> bool {
        self.rolls.iter().any(|rolls| rolls.d00.is_some())
    }

    /// Whether anything has been rolled, bid or written that moving on would lose.
    pub fn is_under_way(&self) -> bool {
        let has_bid = self.bids.attack.is_some() || self.bids.defense.is_some();
        let has_more = self.healing.is_some() || !self.note.is_empty() || self.condition.is_some();
        self.rolls.iter().any(ActorRolls::has_any) || has_bid || has_more
    }

    /// Takes all of that back, and keeps who does what to whom.
    pub fn cancel(&mut self) {
        self.rolls.clear();
        self.grabs = false;
        self.limit = None;
        self.condition = None;
        self.bids.attack = None;
        self.bids.defense = None;
        self.healing = None;
        self.note.clear();
    }
}
