//! The attack being set up. It is written out as a link, and the screen answers that link, so the
//! address always gives the numbers on screen.

mod choosing;

use serde::{Deserialize, Serialize};

use crate::campaign::{Campaign, Id, Side, Who};
use crate::formats::link::Param::{self, *};
use crate::formats::link::{Params, Role, fill_attacker, fill_defender};
use crate::notation::{Flag, Named};
use crate::rules::{RuleSet, Sizes};

const WEAPON: &[Param] = &[Weapon, Kind, Damage, Area, Magnitude, Sized];
const ROLLS: &[Param] = &[AttackRoll, ResistRoll, Roll, Critical, Resisted, Limit, ABid, DBid];
/// What holds for one attack only.
const PASSING: &[Param] = &[Modifier, AExtra, DExtra, Part, Unsuited];

/// One side: a unit if one is chosen, and whatever is typed over it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Party {
    pub who: Option<Who>,
    pub typed: Params,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    pub(super) attacker: Party,
    pub(super) defender: Party,
    /// The other targets of an area weapon.
    pub(super) others: Vec<Party>,
    weapon: usize,
    /// What the next tap on a fighter chooses.
    picking: Role,
    /// Whether the GM has yet to choose a target for this attacker.
    fresh: bool,
    /// What was typed for the opposite direction, kept across a swap.
    reverse: [Params; 2],
    /// The faces that the app rolled for damage.
    #[serde(skip)]
    pub faces: Vec<Vec<i64>>,
    /// Nothing has been chosen since the last attack was applied.
    #[serde(skip)]
    pub just_applied: bool,
}

impl Draft {
    pub fn from_link(params: &Params) -> Self {
        let mut draft = Self::default();
        draft.type_in(params);
        draft
    }

    pub fn type_in(&mut self, params: &Params) {
        for param in Param::ALL.iter().filter(|param| params.has(**param) && **param != Rules) {
            self.set(0, *param, params.text(*param));
        }
    }

    /// A foe against the other side, or else the largest saved unit against the smallest.
    pub fn opening(campaign: &Campaign) -> Self {
        let fighters = campaign.fighters();
        let is_foe = |(_, combatant): &&(_, crate::campaign::Combatant)| {
            combatant.fighter.is_some_and(|fighter| fighter.side == Side::Foes)
        };
        let in_fight = fighters
            .iter()
            .filter(is_foe)
            .take(1)
            .chain(&fighters)
            .map(|(id, _)| Who::Fighter(*id));
        let saved = campaign.units().next_back().into_iter().chain(campaign.units().take(1));
        let mut candidates = in_fight.chain(saved.map(|(id, _)| Who::Unit(id)));
        let attacker = candidates.next();
        Self::between(attacker, candidates.find(|who| Some(*who) != attacker), 0)
    }

    pub fn between(attacker: Option<Who>, defender: Option<Who>, weapon: usize) -> Self {
        let party = |who| Party { who, ..Party::default() };
        Self { attacker: party(attacker), defender: party(defender), weapon, ..Self::default() }
    }

    pub fn who(&self, role: Role) -> Option<Who> {
        role.of(&self.attacker, &self.defender).who
    }

    pub fn picking(&self) -> Role {
        self.picking
    }

    pub fn weapon(&self) -> usize {
        self.weapon
    }

    pub(super) fn targets(&self) -> impl Iterator<Item = &Party> {
        [&self.defender].into_iter().chain(&self.others)
    }

    pub fn target(&self, place: usize) -> Option<Who> {
        self.targets().nth(place)?.who
    }

    pub fn target_count(&self) -> usize {
        1 + self.others.len()
    }

    pub fn role_of(&self, who: Who) -> Option<Role> {
        match self.attacker.who == Some(who) {
            true => Some(Role::Attacker),
            false => self.targets().any(|target| target.who == Some(who)).then_some(Role::Defender),
        }
    }

    /// The link for the attack on one of the targets, without house rules.
    pub fn params(&self, campaign: &Campaign, rules: RuleSet, target: usize) -> Params {
        let target = self.targets().nth(target).unwrap_or(&self.defender);
        let mut params = Params::default();
        params.set_some(Rules, (rules != RuleSet::Scale).then_some(rules));
        if let Some(attacker) = self.attacker.who.and_then(|who| campaign.combatant(who)) {
            fill_attacker(&mut params, attacker, self.weapon, rules);
        }
        if let Some(defender) = target.who.and_then(|who| campaign.combatant(who)) {
            fill_defender(&mut params, defender, rules);
        }
        if [ADex, ALevel, AFocus].iter().any(|param| self.attacker.typed.has(*param)) {
            params.remove(&[Score]);
        }
        params.overlay(&self.attacker.typed);
        params.overlay(&target.typed);
        params.set_some(
            SharedRoll,
            (rules == RuleSet::Multiplier && !self.others.is_empty()).then_some(1),
        );
        params
    }

    pub fn set(&mut self, target: usize, param: Param, text: &str) {
        let party = match (param.is_about_target(), target.checked_sub(1)) {
            (false, _) => Some(&mut self.attacker),
            (true, None) => Some(&mut self.defender),
            (true, Some(other)) => self.others.get_mut(other),
        };
        if let Some(party) = party {
            party.typed.set(param, &text);
        }
        match param {
            Roll => self.faces.clear(),
            Area if text.parse() == Ok(Flag(true)) => self.picking = Role::Defender,
            Area => self.others.clear(),
            _ => {}
        }
    }

    /// Drops what was typed for these, so that the units' own values show again.
    pub fn forget(&mut self, params: &[Param]) {
        let parties = [&mut self.attacker, &mut self.defender].into_iter().chain(&mut self.others);
        parties.for_each(|party| party.typed.remove(params));
    }

    pub fn clear_rolls(&mut self) {
        self.forget(ROLLS);
        self.faces.clear();
        self.just_applied = false;
    }

    pub fn applied(&mut self) {
        self.next_attack();
        self.just_applied = true;
    }

    /// Carries on with a side's unit now that it has joined the fight.
    pub fn enlist(&mut self, role: Role, fighter: Id) {
        role.of(&mut self.attacker, &mut self.defender).who = Some(Who::Fighter(fighter));
    }

    /// Readies the same sides for another attack.
    pub fn next_attack(&mut self) {
        self.clear_rolls();
        self.forget(PASSING);
        for party in [&mut self.attacker, &mut self.defender].into_iter().chain(&mut self.others) {
            if party.who.is_some() {
                party.typed = Params::default();
            }
        }
        self.others.clear();
        self.picking = Role::Attacker;
        self.fresh = true;
    }

    /// Carries typed sizes over to another rule set, whose notation is different.
    pub fn change_rules(&mut self, from: RuleSet, to: RuleSet) {
        for (party, length, size) in
            [(&mut self.attacker, ALength, ASize), (&mut self.defender, DLength, DSize)]
        {
            let mut sizes = Sizes::default();
            if sizes.state(from, party.typed.text(size)).is_ok() && !party.typed.has(length) {
                party.typed.set(length, &sizes.length());
            }
        }
        self.forget(&[ASize, DSize]);
        if [from, to].contains(&RuleSet::Covenant) {
            self.forget(&[Damage, DArmor, DBp]);
            (self.weapon, self.others, self.reverse) = Default::default();
        }
        self.clear_rolls();
    }
}
