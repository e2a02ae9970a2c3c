//! Building an attack from typed values.

use std::fmt::{self, Display};
use std::sync::Arc;

use super::Outcome;
use crate::attack::AttackForm;
use crate::campaign::Campaign;
use crate::formats::link::{Link, Screen, plain_value};
use crate::rules::house::{Disadvantages, Row, row};
use crate::rules::{ActiveRules, Field, House, Role, Sizes, covenant};
use crate::{Dice, HouseRule, InputError, Length, Multiplier, Reach, RuleSet, Scale, Size, Stance};

/// How big one side of an attack is. A [`Length`], a [`Size`] or a [`Multiplier`] converts to one.
///
/// A size of one rule set that is used under another stands for its typical length.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Body(Sizes);

impl Body {
    /// A Covenant size, held to 1 to 1,000.
    pub fn covenant(size: u32) -> Self {
        let size = covenant::Size::clamped(size.try_into().unwrap_or(i32::MAX));
        Self(Sizes { covenant: Some(size), ..Default::default() })
    }
}

impl From<Length> for Body {
    fn from(length: Length) -> Self {
        Self(length.into())
    }
}

impl From<Size> for Body {
    fn from(size: Size) -> Self {
        Self(Sizes { scale: Some(size), ..Default::default() })
    }
}

impl From<Multiplier> for Body {
    fn from(multiplier: Multiplier) -> Self {
        Self(Sizes { multiplier: Some(multiplier), ..Default::default() })
    }
}

/// A table's house rules. The default has the first reading of each, as `docs/rules.md` lists them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct HouseRules(pub(super) House);

impl HouseRules {
    /// Takes the second reading of a rule.
    pub fn switched(mut self, rule: HouseRule) -> Self {
        self.0.switch(rule, true);
        self
    }

    /// Sets the disadvantages, held to ±99, for aiming at a body part in Covenant.
    pub fn called_shot(mut self, part: &str, disadvantages: i32) -> Self {
        let replaced = row(&self.0.parts, part).cloned();
        self.0.parts.retain(|row| Some(row) != replaced.as_ref());
        let value = Disadvantages::clamped(disadvantages);
        self.0.parts.push(Row { name: part.trim().into(), value });
        self
    }
}

/// A value that the rules cannot take.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AttackError {
    parameter: &'static str,
    cause: InputError,
}

impl AttackError {
    /// The value at fault, by its name in `docs/links.md`.
    pub fn parameter(&self) -> &str {
        self.parameter
    }
}

impl Display for AttackError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.parameter, self.cause)
    }
}

impl std::error::Error for AttackError {}

/// One attack, under any rule set. A value that the rule set does not use is passed over.
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct Attack {
    form: AttackForm,
    active_rules: ActiveRules,
}

/// Declares builder methods that each set one field.
macro_rules! setters {
    ($($(#[$doc:meta])* $name:ident($kind:ty) => $field:ident;)+) => {
        $($(#[$doc])* pub fn $name(self, $name: $kind) -> Self {
            self.with(Field::$field, &$name)
        })+
    };
}

impl Attack {
    /// An attack between two things of these sizes, under the default house rules.
    pub fn new(rules: RuleSet, attacker: impl Into<Body>, defender: impl Into<Body>) -> Self {
        let form = AttackForm { rules, ..AttackForm::default() };
        let attack = Self { form, active_rules: ActiveRules::new(rules, Arc::default()) };
        attack.sized(Role::Attacker, attacker.into()).sized(Role::Defender, defender.into())
    }

    fn sized(self, role: Role, Body(sizes): Body) -> Self {
        let rules = self.active_rules.rules;
        if rules.is_set(&sizes) {
            self.with(role.pick(Field::ASize, Field::DSize), &plain_value(&rules.size(&sizes).0))
        } else {
            self.with(role.pick(Field::ALength, Field::DLength), &sizes.length())
        }
    }

    /// Values pass the same gate as typed ones, so they are held to the same limits.
    fn with(mut self, field: Field, value: &dyn Display) -> Self {
        self.form.typed.set(field, &value.to_string());
        self
    }

    /// Plays by these house rules.
    pub fn house_rules(mut self, house: &HouseRules) -> Self {
        self.active_rules.house = Arc::new(house.0.clone());
        self
    }

    /// Names the two sides, for the sentence and the working.
    pub fn names(self, attacker: &str, defender: &str) -> Self {
        self.with(Field::AName, &attacker).with(Field::DName, &defender)
    }

    /// d00Lite: the defender resists with this DEX.
    pub fn resisted_with(self, dex: u32) -> Self {
        self.with(Field::DDex, &dex)
    }

    /// Covenant: the attacker's bid and the defender's.
    pub fn bids(self, attack: u32, defense: u32) -> Self {
        self.with(Field::ABid, &attack).with(Field::DBid, &defense)
    }

    /// Covenant: each side's stance.
    pub fn stances(self, attacker: Stance, defender: Stance) -> Self {
        self.with(Field::AStance, &attacker).with(Field::DStance, &defender)
    }

    /// Covenant: each side's other advantages, net and negative for disadvantages.
    pub fn advantages(self, attacker: i32, defender: i32) -> Self {
        self.with(Field::AExtra, &attacker).with(Field::DExtra, &defender)
    }

    setters! {
        /// Names the weapon.
        weapon(&str) => Weapon;
        /// The weapon's damage. In Covenant it must be a bare number.
        damage(&Dice) => Damage;
        /// Melee unless set.
        reach(Reach) => Reach;
        /// The defender's armor.
        armor(u32) => DArmor;
        /// The BP or Discipline that the defender has left.
        points_left(f64) => DBp;
        /// d00Lite: the attack score before size.
        score(i32) => Score;
        /// d00Lite: any other modifier to the score.
        modifier(i32) => Modifier;
        /// d00Lite: any other modifier to the defender's check.
        defender_modifier(i32) => DModifier;
        /// d00Lite: which action of its turn this is for the attacker, from 1.
        action(u32) => AAction;
        /// d00Lite: the same for the defender.
        defender_action(u32) => DAction;
        /// d00Lite: the attacker's STR.
        strength(u32) => AStrength;
        /// d00Lite: whether the attacker is a hero.
        hero(bool) => AHero;
        /// d00Lite: whether the weapon covers an area.
        area(bool) => Area;
        /// d00Lite: whether the defender is a swarm.
        swarm(bool) => DSwarm;
        /// Size scales: the magnitude of the attacker's STR.
        strength_magnitude(Scale) => AMagnitude;
        /// Size scales: the magnitude of the attack.
        magnitude(Scale) => Magnitude;
        /// Size scales: the magnitude of the defender's BP.
        bp_magnitude(Scale) => DMagnitude;
        /// Multipliers: whether the weapon is sized to its wielder, as it is unless set.
        sized_to_wielder(bool) => Sized;
        /// Covenant: the percentage of the defender that is covered.
        cover(u32) => DCover;
        /// Covenant: the body part aimed at.
        called_shot(&str) => Part;
        /// Covenant: whether the armor was not made for this kind of damage.
        unsuited_armor(bool) => Unsuited;
    }

    /// The link that opens this attack in the app.
    pub fn link(&self) -> String {
        let attack = self.form.attack(&Campaign::default(), &self.active_rules);
        Link::encode(Screen::Attack, attack.as_inputs(), &self.active_rules).to_string()
    }

    /// Works the attack out, unless a value is out of range.
    pub fn resolve(&self) -> Result<Outcome, AttackError> {
        let attack = self.form.attack(&Campaign::default(), &self.active_rules);
        if let Some((field, cause)) = attack.errors().first() {
            return Err(AttackError { parameter: field.key(), cause: (*cause).clone() });
        }
        let outcome =
            attack.resolve(&self.active_rules).expect("both sides have a size, and none is bad");
        Ok(Outcome::new(outcome))
    }
}
