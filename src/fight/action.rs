//! Everything that has been chosen or rolled for one action.

use serde::{Deserialize, Serialize};

use crate::campaign::{Campaign, Id, Purpose};
use crate::notation::{Dice, Points, named};
use crate::rules::conditions::ActiveCondition;
use crate::rules::d00::{Ability, Roll};
use crate::rules::{Game, Modifier, Stat, WeaponSummary};

named! {
    #[derive(Default)]
    pub enum Kind {
        #[default]
        Attack = "attack" "Attack",
        Check = "check" "Check",
        Heal = "heal" "Heal",
        Other = "other" "Other",
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Action {
    pub kind: Kind,
    /// More than one make a volley. Any other action is the first one's.
    pub actors: Vec<Id>,
    /// Only an area has more than one.
    pub targets: Vec<Id>,
    /// An area's other targets, while a weapon that takes only one is chosen.
    #[serde(default)]
    pub set_aside: Vec<Id>,
    /// A place in the actor's list of weapons.
    pub weapon: usize,
    /// To the actor's check, or its advantages on a bid.
    pub modifier: Modifier,
    pub throws: Vec<ActorRolls>,
    pub bids: Bids,
    /// The most that each hit deals.
    pub limit: Option<Points>,
    /// For whoever is hit, or else is the target.
    pub condition: Option<ActiveCondition>,
    pub ability: Ability,
    pub purpose: Purpose,
    pub healing: Option<Dice>,
    pub note: String,
}

/// One actor's dice.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ActorRolls {
    pub actor: Id,
    pub d00: Option<Roll>,
    /// Each target that tried to resist, and its d00.
    pub resists: Vec<(Id, Roll)>,
    pub rolled: Option<Rolled>,
}

/// Dice on the table. They count only while these are still the dice called for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rolled {
    pub dice: Dice,
    /// For each term.
    pub sums: Vec<Option<i64>>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Bids {
    pub attack: Option<Stat>,
    pub defense: Option<Stat>,
    pub defender_extra: Modifier,
    /// A row of the called-shot table.
    pub part: Option<String>,
    pub unsuited: bool,
}

impl ActorRolls {
    pub fn resist(&self, target: Id) -> Option<Roll> {
        self.resists.iter().find(|(id, _)| *id == target).map(|(_, roll)| *roll)
    }

    pub fn set_resist(&mut self, target: Id, roll: Option<Roll>) {
        self.resists.retain(|(id, _)| *id != target);
        self.resists.extend(roll.map(|roll| (target, roll)));
    }

    pub fn sum(&self, dice: &Dice, term: usize) -> Option<i64> {
        *self.rolled.as_ref().filter(|rolled| rolled.dice == *dice)?.sums.get(term)?
    }

    /// Once every term has one.
    pub fn sums(&self, dice: &Dice) -> Option<Vec<i64>> {
        (0..dice.terms().len()).map(|term| self.sum(dice, term)).collect()
    }

    pub fn set_sum(&mut self, dice: &Dice, term: usize, sum: Option<i64>) {
        let terms = 0..dice.terms().len();
        let sums =
            terms.map(|each| if each == term { sum } else { self.sum(dice, each) }).collect();
        self.rolled = Some(Rolled { dice: dice.clone(), sums });
    }
}

impl Action {
    /// An attack by these fighters, with the weapon that they used last. If that has run out, it is
    /// the first that has not.
    pub fn new(actors: Vec<Id>, campaign: &Campaign, game: Game) -> Self {
        let usable = actors.first().and_then(|id| campaign.combatant(*id)).and_then(|actor| {
            let weapons = game.weapons(actor.unit);
            let has_uses =
                |at: &usize| weapons.get(*at).is_some_and(|it| actor.uses_left(it) != Some(0));
            [actor.state.weapon].into_iter().chain(0..weapons.len()).find(has_uses)
        });
        Self { actors, weapon: usable.unwrap_or(0), ..Self::default() }
    }

    /// A fresh action for whoever's turn it is.
    pub fn for_turn(campaign: &Campaign, game: Game) -> Self {
        let mut actors = campaign.turn(game).map(|row| row.members).unwrap_or_default();
        if actors.iter().any(|id| campaign.takes_turns(*id, game)) {
            actors.retain(|id| campaign.takes_turns(*id, game));
        }
        Self::new(actors, campaign, game)
    }

    /// Starts over as another kind of action by the same fighters.
    pub fn change_kind(&mut self, kind: Kind) {
        if kind != self.kind {
            let actors = std::mem::take(&mut self.actors);
            *self = Self { kind, actors, weapon: self.weapon, ..Self::default() };
        }
    }

    pub fn weapon_summary(&self, campaign: &Campaign, game: Game) -> Option<WeaponSummary> {
        let mut weapons = game.weapons(campaign.combatant(*self.actors.first()?)?.unit);
        Some(weapons.swap_remove(if self.weapon < weapons.len() { self.weapon } else { 0 }))
    }

    pub fn is_area(&self, campaign: &Campaign, game: Game) -> bool {
        self.kind == Kind::Attack && self.weapon_summary(campaign, game).is_some_and(|it| it.area)
    }

    /// The d00 stays. Damage rolled for other dice stops counting by itself.
    pub fn choose_weapon(&mut self, weapon: usize, campaign: &Campaign, game: Game) {
        (self.weapon, self.limit) = (weapon, None);
        self.targets.append(&mut self.set_aside);
        if !self.is_area(campaign, game) && !self.targets.is_empty() {
            self.set_aside = self.targets.split_off(1);
        }
    }

    pub fn choose_purpose(&mut self, purpose: Purpose) {
        self.purpose = purpose;
        self.ability = if purpose == Purpose::Perception { Ability::Log } else { Ability::Dex };
    }

    /// Whether any of these fighters could be the target. Only help can be aimed at the actor.
    pub fn can_target(&self, fighters: &[Id]) -> bool {
        matches!(self.kind, Kind::Heal | Kind::Other)
            || fighters.iter().all(|id| !self.actors.contains(id))
    }

    /// A tap on a fighter or a group. An area takes or drops all of them that stand. Healing takes
    /// the one that has least left, and anything else the first that stands.
    pub fn aim_at(&mut self, fighters: &[Id], campaign: &Campaign, game: Game) {
        let mut able = fighters.to_vec();
        if self.kind == Kind::Heal {
            able.sort_by_key(|id| campaign.combatant(*id).map(|fighter| fighter.left(game)));
        } else if fighters.iter().any(|id| campaign.is_standing(*id, game)) {
            able.retain(|id| campaign.is_standing(*id, game));
        }
        let is_chosen = |id: &Id| self.targets.contains(id);
        if !self.is_area(campaign, game) {
            if !fighters.iter().any(is_chosen) {
                (self.targets, self.limit) = (able.into_iter().take(1).collect(), None);
                self.set_aside.clear();
            }
        } else if able.iter().all(is_chosen) {
            self.targets.retain(|id| !fighters.contains(id));
        } else {
            able.retain(|id| !is_chosen(id));
            self.targets.append(&mut able);
        }
    }

    pub fn throw(&self, actor: Id) -> ActorRolls {
        let thrown = self.throws.iter().find(|throw| throw.actor == actor);
        thrown.cloned().unwrap_or(ActorRolls { actor, ..ActorRolls::default() })
    }

    pub fn edit_throw(&mut self, actor: Id, edit: impl FnOnce(&mut ActorRolls)) {
        let mut throw = self.throw(actor);
        edit(&mut throw);
        self.throws.retain(|throw| throw.actor != actor);
        self.throws.push(throw);
    }

    /// Whether this kind of action starts with a d00.
    pub fn is_rolled(&self, game: Game) -> bool {
        game.has_dice() && matches!(self.kind, Kind::Attack | Kind::Check)
    }

    /// Whether any d00 is on the table.
    pub fn has_dice(&self) -> bool {
        self.throws.iter().any(|throw| throw.d00.is_some())
    }

    /// Whether anything has been rolled, bid or written that moving on would lose.
    pub fn is_under_way(&self) -> bool {
        let has_bid = self.bids.attack.or(self.bids.defense).is_some();
        let has_more = self.healing.is_some() || !self.note.is_empty() || self.condition.is_some();
        self.has_dice() || has_bid || has_more
    }

    /// Takes all of that back, and keeps who does what to whom.
    pub fn cancel(&mut self) {
        (self.throws, self.limit, self.condition) = (Vec::new(), None, None);
        (self.bids.attack, self.bids.defense) = (None, None);
        (self.healing, self.note) = (None, String::new());
    }
}
