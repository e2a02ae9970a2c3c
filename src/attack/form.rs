//! The attack being asked about: a unit on either side, if one is picked, and what is typed over it.

use crate::campaign::library::{FIRE_DRAKE, KNIGHT};
use crate::campaign::{Campaign, Combatant, Id, Unit};
use crate::rules::Field::{self, *};
use crate::rules::{ActiveRules, AttackInputs, AttackOutcome, RawFields, Role, RuleSet};

/// What says who a side is, for the attacker and for the defender.
const IDENTITY: [(Field, Field); 5] =
    [(AName, DName), (AFigure, DFigure), (ALength, DLength), (ASize, DSize), (AStance, DStance)];
const WEAPON: &[Field] = &[Weapon, Reach, Damage, Area, Magnitude, Sized, Score];
const ROLLS: &[Field] = &[AttackRoll, ResistRoll, Roll, Critical, Resisted, Limit];
/// These mean something else in another game.
const GAME_STATS: &[Field] = &[Damage, DArmor, DBp];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct AttackForm {
    /// The rule set whose notation `typed` is in.
    pub rules: RuleSet,
    pub attacker: Option<Id>,
    pub defender: Option<Id>,
    /// A place in the attacker's list of weapons.
    pub weapon: usize,
    pub typed: RawFields,
    /// What was typed for the opposite direction, kept across a swap.
    pub reversed: RawFields,
}

impl AttackForm {
    /// What a first visit opens on.
    pub fn example() -> Self {
        Self::between(Some(FIRE_DRAKE), Some(KNIGHT))
    }

    pub fn between(attacker: Option<Id>, defender: Option<Id>) -> Self {
        Self { attacker, defender, ..Self::default() }
    }

    pub fn unit(&self, role: Role) -> Option<Id> {
        role.pick(self.attacker, self.defender)
    }

    pub fn attack(&self, campaign: &Campaign, active_rules: &ActiveRules) -> AttackInputs {
        let form = self.clone().under(active_rules.rules);
        let picked = |role| Some(Combatant::saved(campaign.unit(form.unit(role)?)?));
        let mut attack = AttackInputs::new(active_rules.rules);
        if let Some(attacker) = picked(Role::Attacker) {
            attack.set_attacker(attacker, form.weapon, &active_rules.house);
        }
        if let Some(defender) = picked(Role::Defender) {
            attack.set_defender(defender, &active_rules.house);
        }
        form.typed.fill(&mut *attack);
        attack.cross_check(active_rules);
        attack
    }

    /// The same question under another rule set. A size in the old notation becomes a length.
    pub fn under(mut self, rules: RuleSet) -> Self {
        if rules == self.rules {
            return self;
        }
        for (length, size) in [(ALength, ASize), (DLength, DSize)] {
            if let Ok(sizes) = self.rules.read_size(self.typed.text(size))
                && self.typed.text(length).trim().is_empty()
            {
                self.typed.set(length, &sizes.length().to_string());
            }
        }
        self.typed.remove(&[ASize, DSize]);
        self.typed.remove(ROLLS);
        if rules.game() != self.rules.game() {
            self.typed.remove(GAME_STATS);
            (self.weapon, self.reversed) = Default::default();
        }
        Self { rules, ..self }
    }

    /// A length replaces its side's size, and a size its length. Any other change makes a new
    /// attack, which the dice on the table were not rolled for.
    pub fn type_in(&mut self, field: Field, text: &str) {
        self.typed.set(field, text);
        match field {
            ALength => self.typed.set(ASize, ""),
            DLength => self.typed.set(DSize, ""),
            ASize if !text.trim().is_empty() => self.typed.set(ALength, ""),
            DSize if !text.trim().is_empty() => self.typed.set(DLength, ""),
            ASize | DSize => self.restore_length(field),
            Critical => self.typed.remove(&[AttackRoll]),
            Resisted => self.typed.remove(&[ResistRoll]),
            Damage => self.typed.remove(&[Roll]),
            _ => {}
        }
    }

    /// Lets a picked unit's own length show again once the size that hid it is cleared.
    fn restore_length(&mut self, size: Field) {
        let length = if size == ASize { ALength } else { DLength };
        if self.typed.text(length).is_empty() {
            self.typed.remove(&[length]);
        }
    }

    /// Puts a unit on one side, or with `None` clears that side for typing.
    pub fn pick(&mut self, role: Role, unit: Option<Id>) {
        *role.pick(&mut self.attacker, &mut self.defender) = unit;
        self.weapon = role.pick(0, self.weapon);
        self.typed.retain(|field| field.role() != role && !ROLLS.contains(&field));
        self.reversed = RawFields::default();
    }

    /// Types in one side from a unit that has no id, such as a landmark.
    pub fn type_unit(&mut self, role: Role, unit: &Unit, active_rules: &ActiveRules) {
        let mut attack = AttackInputs::new(active_rules.rules);
        match role {
            Role::Attacker => attack.set_attacker(Combatant::saved(unit), 0, &active_rules.house),
            Role::Defender => attack.set_defender(Combatant::saved(unit), &active_rules.house),
        }
        *self = std::mem::take(self).under(active_rules.rules);
        self.pick(role, None);
        RawFields::of(&*attack).iter().for_each(|(field, text)| self.typed.set(field, text));
    }

    pub fn pick_weapon(&mut self, weapon: usize) {
        self.weapon = weapon;
        self.typed.remove(WEAPON);
        self.clear_rolls();
    }

    pub fn swap(&mut self) {
        self.clear_rolls();
        std::mem::swap(&mut self.attacker, &mut self.defender);
        std::mem::swap(&mut self.typed, &mut self.reversed);
        self.weapon = 0;
        for (from, to) in IDENTITY.into_iter().flat_map(|(a, d)| [(a, d), (d, a)]) {
            match self.reversed.get(from) {
                Some(text) => self.typed.set(to, text),
                None => self.typed.remove(&[to]),
            }
        }
    }

    pub fn clear_rolls(&mut self) {
        self.typed.remove(ROLLS);
    }

    /// Types in a roll of every die that the attack has. `die(n)` must give 1 to `n`.
    pub fn roll(&mut self, outcome: &AttackOutcome, die: &mut dyn FnMut(i64) -> i64) {
        let Some(outcome) = outcome.d00() else { return };
        self.clear_rolls();
        let checks = [
            (AttackRoll, outcome.hit.is_ok()),
            (ResistRoll, matches!(outcome.resistance, Ok(Some(_)))),
        ];
        for (field, _) in checks.into_iter().filter(|(_, is_rolled)| *is_rolled) {
            self.typed.set(field, &(die(100) - 1).to_string());
        }
        if let Ok(pool) = &outcome.size.pool {
            let sum = |faces: &Vec<i64>| faces.iter().sum::<i64>().to_string();
            self.typed.set(Roll, &pool.faces(die).iter().map(sum).collect::<Vec<_>>().join(","));
        }
    }
}
