//! Choosing who attacks whom, and with what.

use super::{Draft, PASSING, Party, WEAPON};
use crate::campaign::{Campaign, Who};
use crate::formats::link::Param::{self, *};
use crate::formats::link::{Params, Role};
use crate::notation::Flag;
use crate::rules::RuleSet;

/// What says who a typed side is, for the attacker and for the defender.
const IDENTITY: [(Param, Param); 5] =
    [(AName, DName), (AFigure, DFigure), (ALength, DLength), (ASize, DSize), (AStance, DStance)];

impl Draft {
    /// Puts a unit on one side, or with `None` clears that side for typing.
    pub fn choose(&mut self, role: Role, who: Option<Who>) {
        if who.is_some() && self.who(role.of(Role::Defender, Role::Attacker)) == who {
            self.swap();
        } else if who.is_none() || self.who(role) != who {
            *role.of(&mut self.attacker, &mut self.defender) = Party { who, ..Party::default() };
            self.reverse = Default::default();
            self.weapon = role.of(0, self.weapon);
        }
        self.others.clear();
        self.clear_rolls();
        self.forget(PASSING);
    }

    pub fn choose_weapon(&mut self, weapon: usize, campaign: &Campaign, rules: RuleSet) {
        self.weapon = weapon;
        self.forget(WEAPON);
        self.clear_rolls();
        if self.is_area(campaign, rules) {
            self.picking = Role::Defender;
        } else {
            self.others.clear();
            if !self.fresh {
                self.picking = Role::Attacker;
            }
        }
    }

    pub fn is_area(&self, campaign: &Campaign, rules: RuleSet) -> bool {
        rules != RuleSet::Covenant
            && self.params(campaign, rules, 0).value(Area) == Some(Flag(true))
    }

    /// A tap on a fighter: the attacker, then the target. An area weapon gathers more targets.
    pub fn tap(&mut self, who: Who, campaign: &Campaign, rules: RuleSet) {
        let is_area = self.is_area(campaign, rules);
        if self.picking == Role::Attacker {
            self.choose(Role::Attacker, Some(who));
            (self.picking, self.fresh) = (Role::Defender, true);
        } else if self.attacker.who == Some(who) {
            (self.picking, self.fresh) = (Role::Attacker, false);
        } else if self.fresh || !is_area {
            self.choose(Role::Defender, Some(who));
            (self.picking, self.fresh) =
                (if is_area { Role::Defender } else { Role::Attacker }, false);
        } else if self.role_of(who).is_none() {
            self.others.push(Party { who: Some(who), ..Party::default() });
        } else {
            self.drop_targets(&|target| target == who);
        }
    }

    /// The last target always stays.
    fn drop_targets(&mut self, unwanted: &dyn Fn(Who) -> bool) {
        self.others.retain(|target| !target.who.is_some_and(unwanted));
        if self.defender.who.is_some_and(unwanted) && !self.others.is_empty() {
            self.defender = self.others.remove(0);
        }
    }

    pub fn swap(&mut self) {
        self.clear_rolls();
        let [mut attacker, mut defender] = std::mem::take(&mut self.reverse);
        for (ours, theirs) in IDENTITY {
            let carry = |from: &Params, param, to: &mut Params, as_param| {
                to.remove(&[as_param]);
                to.set_some(as_param, from.has(param).then(|| from.text(param)));
            };
            carry(&self.defender.typed, theirs, &mut attacker, ours);
            carry(&self.attacker.typed, ours, &mut defender, theirs);
        }
        *self = Self {
            attacker: Party { who: self.defender.who, typed: attacker },
            defender: Party { who: self.attacker.who, typed: defender },
            reverse: [self.attacker.typed.clone(), self.defender.typed.clone()],
            ..Self::default()
        };
    }

    /// Replaces units that are no longer there. `None` where all of them are.
    pub fn mended(&self, campaign: &Campaign) -> Option<Self> {
        let is_gone = |who: Who| campaign.combatant(who).is_none();
        self.targets().chain([&self.attacker]).find(|party| party.who.is_some_and(is_gone))?;
        let (mut draft, opening) = (self.clone(), Self::opening(campaign));
        draft.drop_targets(&is_gone);
        for role in Role::BOTH.into_iter().filter(|role| self.who(*role).is_some_and(is_gone)) {
            let spare =
                [role, role.of(Role::Defender, Role::Attacker)].map(|role| opening.who(role));
            let unused = spare.into_iter().flatten().find(|who| draft.role_of(*who).is_none());
            if draft.who(role).is_some_and(is_gone) {
                draft.choose(role, unused);
            }
        }
        Some(draft)
    }
}
