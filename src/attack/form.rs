//! The attack being asked about: a unit on either side, if one is picked, and what is typed over it.

use std::mem;

use crate::campaign::library::{FIRE_DRAKE, KNIGHT};
use crate::campaign::{Campaign, Combatant, Id, Unit};
use crate::notation::Dice;
use crate::rules::{ActiveRules, AttackInputs, Field, RawFields, Role, RuleSet, Topic};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct AttackForm {
    /// The rule set whose notation the fields are in.
    pub rules: RuleSet,
    pub attacker: Option<Id>,
    pub defender: Option<Id>,
    /// A place in the attacker's list of weapons.
    pub weapon: usize,
    pub typed: RawFields,
    /// What was typed and chosen for the opposite direction, kept across a swap.
    pub reversed: RawFields,
    pub reversed_weapon: usize,
    /// Set where the app rolled the dice in `typed`. That roll counts only for these dice.
    pub rolled_dice: Option<Dice>,
    /// What the address said of the picked units. It stands in for one that is missing, because
    /// the library has not come yet or the unit was deleted.
    pub last_known: RawFields,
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

    /// Whether a side's unit is picked, but is not in the campaign.
    pub fn lacks_unit(&self, role: Role, campaign: &Campaign) -> bool {
        self.unit(role).is_some_and(|id| campaign.unit(id).is_none())
    }

    pub fn attack(&self, campaign: &Campaign, active_rules: &ActiveRules) -> AttackInputs {
        self.up_to_date(campaign, active_rules).inputs(campaign, active_rules)
    }

    /// The form under the rules in force, less any roll that was tried with other dice.
    pub fn up_to_date(&self, campaign: &Campaign, active_rules: &ActiveRules) -> Self {
        let mut form = self.clone().under(active_rules.rules);
        if form.has_stale_roll(campaign, active_rules) {
            form.clear_rolls();
        }
        form
    }

    /// The form must be in the notation of `active_rules`.
    pub fn inputs(&self, campaign: &Campaign, active_rules: &ActiveRules) -> AttackInputs {
        let mut attack = AttackInputs::new(active_rules.rules);
        for role in Role::BOTH {
            if role == Role::Defender {
                // What is typed may change which of the defender's abilities resists.
                self.typed.fill(attack.as_inputs_mut());
            }
            let Some(id) = self.unit(role) else { continue };
            if let Some(unit) = campaign.unit(id) {
                set_side(&mut attack, role, unit, self.weapon, active_rules);
            } else {
                let mut last_known = self.last_known.clone();
                last_known.retain(|field| field.role() == Some(role));
                last_known.fill(attack.as_inputs_mut());
            }
        }
        self.typed.fill(attack.as_inputs_mut());
        attack.cross_check(active_rules);
        attack
    }

    /// The same question under another rule set.
    pub fn under(mut self, rules: RuleSet) -> Self {
        if rules == self.rules {
            return self;
        }
        self.clear_rolls();
        for fields in [&mut self.typed, &mut self.last_known] {
            convert(fields, self.rules, rules);
        }
        if rules.game() != self.rules.game() {
            self.weapon = 0;
            self.reversed = RawFields::default();
            self.reversed_weapon = 0;
        }
        Self { rules, ..self }
    }

    /// Types in one field, and clears any other that would overrule it.
    pub fn type_in(&mut self, field: Field, text: &str) {
        self.typed.set(field, text);
        match field {
            Field::ALength => self.typed.set(Field::ASize, ""),
            Field::DLength => self.typed.set(Field::DSize, ""),
            Field::ASize => self.replace_length(Field::ALength, text),
            Field::DSize => self.replace_length(Field::DLength, text),
            Field::Critical => self.typed.remove(&[Field::AttackRoll]),
            Field::Resisted => self.typed.remove(&[Field::ResistRoll]),
            Field::Damage => self.typed.remove(&[Field::Roll]),
            Field::Roll => self.rolled_dice = None,
            _ => {}
        }
    }

    /// A size hides its side's length. Once it is cleared, a picked unit's own length shows again.
    fn replace_length(&mut self, length: Field, size: &str) {
        if !size.trim().is_empty() {
            self.typed.set(length, "");
        } else if self.typed.text(length).is_empty() {
            self.typed.remove(&[length]);
        }
    }

    /// Puts a unit on one side, or with `None` clears that side for typing.
    pub fn pick(&mut self, role: Role, unit: Option<Id>) {
        match role {
            Role::Attacker => {
                self.attacker = unit;
                self.weapon = 0;
            }
            Role::Defender => {
                self.defender = unit;
                self.reversed_weapon = 0;
            }
        }
        for fields in [&mut self.typed, &mut self.last_known] {
            fields.retain(|field| field.role() != Some(role));
        }
        self.reversed = RawFields::default();
        self.clear_rolls();
    }

    /// Types in one side from a unit that has no id, such as a landmark.
    pub fn type_unit(&mut self, role: Role, unit: &Unit, active_rules: &ActiveRules) {
        let mut attack = AttackInputs::new(active_rules.rules);
        set_side(&mut attack, role, unit, 0, active_rules);
        *self = mem::take(self).under(active_rules.rules);
        self.pick(role, None);
        for (field, text) in RawFields::of(attack.as_inputs()).iter() {
            self.typed.set(field, text);
        }
    }

    pub fn pick_weapon(&mut self, weapon: usize) {
        self.weapon = weapon;
        self.typed.retain(|field| field.topic() != Topic::Weapon);
        self.clear_rolls();
    }

    pub fn swap(&mut self) {
        self.clear_rolls();
        mem::swap(&mut self.attacker, &mut self.defender);
        mem::swap(&mut self.weapon, &mut self.reversed_weapon);
        mem::swap(&mut self.typed, &mut self.reversed);
        copy_to_opposite_sides(&self.reversed, &mut self.typed);
        copy_to_opposite_sides(&mem::take(&mut self.last_known), &mut self.last_known);
    }
}

fn set_side(
    attack: &mut AttackInputs,
    role: Role,
    unit: &Unit,
    weapon: usize,
    active_rules: &ActiveRules,
) {
    match role {
        Role::Attacker => {
            let weapon = active_rules.rules.game().damaging_weapon(unit, weapon);
            attack.set_attacker(Combatant::saved(unit), weapon, &active_rules.house);
        }
        Role::Defender => attack.set_defender(Combatant::saved(unit), &active_rules.house),
    }
}

/// A size in the old notation becomes a length, and another game's stats are dropped.
fn convert(fields: &mut RawFields, from: RuleSet, to: RuleSet) {
    for (length, size) in [(Field::ALength, Field::ASize), (Field::DLength, Field::DSize)] {
        if let Ok(sizes) = from.read_size(fields.text(size))
            && fields.text(length).trim().is_empty()
        {
            fields.set(length, &sizes.length().to_string());
        }
    }
    fields.retain(|field| field.topic() != Topic::Size);
    if from.game() != to.game() {
        fields.retain(|field| !field.differs_by_game());
    }
}

/// Makes the attacker of `from` the defender of `to`, and its defender the attacker.
fn copy_to_opposite_sides(from: &RawFields, to: &mut RawFields) {
    to.retain(|field| field.opposite().is_none());
    for (field, text) in from.iter() {
        if let Some(opposite) = field.opposite() {
            to.set(opposite, text);
        }
    }
}
