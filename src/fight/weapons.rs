//! The weapons that a fighter can use, and whom they reach. A weapon is known by its place: first
//! come the fighter's own, and then those of the vessel that it is in.

use super::FightState;
use crate::notation::Name;
use crate::rules::relation::RelationEffects;
use crate::rules::{AttackInputs, Modifier, Reach, Relation, WeaponSummary};

/// Why a weapon cannot be used on a target.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum OutOfReach {
    /// The target is aboard something that the attacker is not.
    TargetIsAboard,
    /// Only the vessel's weapons reach outside it.
    NeedsVesselWeapon,
    /// The vessel's weapons reach nothing inside it.
    NeedsOwnWeapon,
    AreaOnClimber,
}

impl FightState {
    /// Its own weapons. Never empty.
    pub fn weapons(&self, fighter: usize) -> &[WeaponSummary] {
        self.setup.weapons(fighter)
    }

    /// How many it has to choose from, with those of its vessel.
    pub fn weapon_count(&self, fighter: usize) -> usize {
        let of_vessel = self.vessel_of(fighter).map_or(0, |vessel| self.weapons(vessel).len());
        self.weapons(fighter).len() + of_vessel
    }

    /// Copies can attack together only if all are on foot, or in vessels of one kind.
    pub fn split_by_weapons(&self, copies: &[usize]) -> Vec<Vec<usize>> {
        let vessel_unit = |copy: usize| Some(&self.entrants()[self.vessel_of(copy)?].unit);
        let mut parts: Vec<Vec<usize>> = Vec::new();
        for &copy in copies {
            match parts.iter_mut().find(|part| vessel_unit(part[0]) == vessel_unit(copy)) {
                Some(part) => part.push(copy),
                None => parts.push(vec![copy]),
            }
        }
        parts
    }

    /// Whose weapon it is, and its place among that owner's own. Past the end, it is the first.
    #[inline]
    pub fn owner_of(&self, fighter: usize, weapon: usize) -> (usize, usize) {
        let Some(place) = weapon.checked_sub(self.weapons(fighter).len()) else {
            return (fighter, weapon);
        };
        match self.vessel_of(fighter) {
            Some(vessel) if place < self.weapons(vessel).len() => (vessel, place),
            _ => (fighter, 0),
        }
    }

    pub fn weapon(&self, fighter: usize, weapon: usize) -> &WeaponSummary {
        let (owner, place) = self.owner_of(fighter, weapon);
        &self.weapons(owner)[place]
    }

    pub fn last_weapon(&self, fighter: usize) -> usize {
        self.fighters[fighter].last_weapon
    }

    /// `None` where the weapon never runs out.
    pub fn uses_left(&self, fighter: usize, weapon: usize) -> Option<i32> {
        let (owner, place) = self.owner_of(fighter, weapon);
        let uses = self.weapons(owner)[place].uses?;
        Some((uses.get() - i32::from(self.fighters[owner].uses_spent[place])).max(0))
    }

    /// The score that a fighter rolls with it, before any modifier. A crew brings its own.
    pub fn score_with(&self, fighter: usize, weapon: usize) -> Option<i32> {
        let (owner, place) = self.owner_of(fighter, weapon);
        let own = self.weapons(owner)[place].score?;
        Some(if owner == fighter { own } else { self.setup.attack_score(fighter) })
    }

    pub fn are_friends(&self, one: usize, other: usize) -> bool {
        self.entrants()[one].side == self.entrants()[other].side
    }

    /// It is an action, and spends a use. One that deals damage is remembered for the next turn.
    pub fn use_weapon(&mut self, fighter: usize, weapon: usize) {
        self.count_action(fighter);
        let (owner, place) = self.owner_of(fighter, weapon);
        let weapons = self.setup.weapons(owner);
        if weapons[place].deals_damage() {
            self.fighters[fighter].last_weapon = weapon;
        }
        if weapons[place].uses.is_none() {
            return;
        }
        // A save counts uses by name, so weapons of one name share them.
        for (spent, other) in self.fighters[owner].uses_spent.iter_mut().zip(weapons) {
            if other.name == weapons[place].name {
                *spent = spent.saturating_add(1);
            }
        }
    }

    /// Whose weapons a fighter must use on this target: its own, or else its vessel's.
    #[inline]
    pub fn owner_against(&self, attacker: usize, target: usize) -> usize {
        match self.vessel_of(attacker) {
            Some(vessel) if vessel != target && self.vessel_of(target) != Some(vessel) => vessel,
            _ => attacker,
        }
    }

    /// `None` where the attack can be made.
    #[inline]
    pub fn out_of_reach(
        &self,
        attacker: usize,
        weapon: usize,
        target: usize,
    ) -> Option<OutOfReach> {
        if self.host_of(attacker).is_none() && self.host_of(target).is_none() {
            return None;
        }
        self.out_of_reach_by_host(attacker, weapon, target)
    }

    fn out_of_reach_by_host(
        &self,
        attacker: usize,
        weapon: usize,
        target: usize,
    ) -> Option<OutOfReach> {
        let (owner, place) = self.owner_of(attacker, weapon);
        let needed = self.owner_against(attacker, target);
        let around = self.vessel_of(needed);
        if self.vessel_of(target) != around && Some(target) != around {
            Some(OutOfReach::TargetIsAboard)
        } else if owner != needed && owner == attacker {
            Some(OutOfReach::NeedsVesselWeapon)
        } else if owner != needed {
            Some(OutOfReach::NeedsOwnWeapon)
        } else if self.weapons(owner)[place].area && self.is_climbing(target, owner) {
            Some(OutOfReach::AreaOnClimber)
        } else {
            None
        }
    }

    #[inline]
    pub fn is_climbing(&self, fighter: usize, host: usize) -> bool {
        self.host_of(fighter) == Some((host, Relation::Climbing))
    }

    /// An attack as Attack would take it, for its working and for Covenant's bids.
    pub fn attack_inputs(&self, attacker: usize, weapon: usize, target: usize) -> AttackInputs {
        let (owner, place) = self.owner_of(attacker, weapon);
        let house = &self.active_rules().house;
        let is_crewed = owner != attacker;
        let mut striker = self.current_entrant(attacker);
        let (name, own_score) = (striker.combatant().name(), striker.unit.attack_score());
        // A crew brings its own actions and conditions to its vessel's size and weapon.
        striker.unit = self.entrants()[owner].unit.clone();
        striker.state.resized = self.entrants()[owner].state.resized;

        let mut inputs = AttackInputs::new(self.active_rules().rules);
        inputs.set_attacker(striker.combatant(), place, house);
        inputs.set_defender(self.current_entrant(target).combatant(), house);
        inputs.pair_mut().attacker_name.set(Name::cut(&name));
        if is_crewed && let Some(d00) = inputs.d00_inputs_mut() {
            d00.score.set(Modifier::clamped(own_score));
        }
        let deals_damage = self.weapons(owner)[place].deals_damage();
        let is_melee = self.weapons(owner)[place].reach == Reach::Melee;
        inputs.set_relations(RelationEffects {
            is_crewed,
            finds_weak_spot: deals_damage && is_melee && self.is_climbing(owner, target),
            is_on_climber: self.is_climbing(target, owner),
            is_on_friend: !deals_damage && self.are_friends(attacker, target),
        });
        inputs
    }
}
