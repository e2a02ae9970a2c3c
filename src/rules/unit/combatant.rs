//! A unit as it stands: saved, or with whatever a fight has done to it.

use std::sync::LazyLock;

use super::{State, Unit, Weapon, WrittenFor};
use crate::notation::{Named, Points, Whole};
use crate::rules::conditions::{Condition, GRABBED};
use crate::rules::covenant::Cover;
use crate::rules::d00::ActionNumber;
use crate::rules::d00::scale::{Movement, Scale, ShownScale, Size, movement, movement_on};
use crate::rules::{ActiveRules, Game, House, Known, Reach, RuleSet, Sizes, WeaponSummary};

/// Tells copies of one unit apart.
pub type CopyNumber = Whole<1, 9999>;

static UNTOUCHED: LazyLock<State> = LazyLock::new(State::default);

#[derive(Clone, Copy, Debug)]
pub struct Combatant<'a> {
    pub unit: &'a Unit,
    pub state: &'a State,
    pub number: Option<CopyNumber>,
}

/// BP or Discipline.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Health {
    pub left: Points,
    pub full: Points,
    /// The magnitude that the points are on, and how they are shown.
    pub scale: ShownScale,
}

/// All that players are told of a foe's health.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Appearance {
    Unhurt,
    Hurt,
    BadlyHurt,
    Down,
}

impl Appearance {
    pub const ALL: [Self; 4] = [Self::Unhurt, Self::Hurt, Self::BadlyHurt, Self::Down];
}

impl Health {
    pub fn is_down(self) -> bool {
        self.left == Points::ZERO
    }

    pub fn shown_on_heroes_scale(self, on_heroes_scale: bool) -> Self {
        Self { scale: ShownScale::new(self.scale.magnitude(), on_heroes_scale), ..self }
    }

    /// What is left, as it is shown.
    pub fn shown_left(self) -> Points {
        self.scale.show(self.left)
    }

    /// From 0 to 1.
    pub fn share(self) -> f64 {
        self.left.approximate() / self.full.approximate().max(f64::MIN_POSITIVE)
    }

    pub fn appearance(self) -> Appearance {
        if self.is_down() {
            Appearance::Down
        } else if self.left == self.full {
            Appearance::Unhurt
        } else if self.left + self.left > self.full {
            Appearance::Hurt
        } else {
            Appearance::BadlyHurt
        }
    }
}

impl<'a> Combatant<'a> {
    pub fn saved(unit: &'a Unit) -> Self {
        Self { unit, state: &UNTOUCHED, number: None }
    }

    pub fn name(self) -> String {
        match self.number {
            Some(number) => format!("{} {number}", self.unit.title()),
            None => self.unit.title(),
        }
    }

    pub fn sizes(self) -> Sizes {
        self.state.resized.unwrap_or(self.unit.sizes)
    }

    /// The better of its own cover and a raised shield.
    pub fn cover(self) -> Cover {
        let shield = if self.state.shield_raised { self.unit.shield } else { Cover::NONE };
        self.state.cover_in_play().max(shield)
    }

    pub fn scale(self) -> Scale {
        self.sizes().scale().map_or(Scale::Medium, Size::scale)
    }

    /// A magnitude that was set, or else `own`, the one that follows from the unit's scale. In a
    /// stat block written for the character scale, each moves by as many scales as the unit has.
    fn magnitude(self, set: Option<Scale>, own: Scale) -> Scale {
        match self.unit.stat_scale() {
            WrittenFor::Own => set.unwrap_or(own),
            WrittenFor::Character => {
                let grown_by = self.scale().above(self.unit.size().scale());
                let place = set.unwrap_or(Scale::Medium) as i32 + grown_by;
                Scale::ALL[place.clamp(0, Scale::Planetary as i32) as usize]
            }
        }
    }

    pub fn str_magnitude(self) -> Scale {
        self.magnitude(self.unit.str_magnitude, self.scale())
    }

    /// The scale to name beside its STR: none for the character scale, or without magnitudes.
    pub fn named_str_scale(self, rules: RuleSet) -> Option<Scale> {
        let scale = self.str_magnitude();
        if rules.has_magnitudes() && scale != Scale::Medium { Some(scale) } else { None }
    }

    pub fn bp_magnitude(self) -> Scale {
        self.magnitude(self.unit.bp_magnitude, self.str_magnitude())
    }

    pub fn magnitude_of(self, weapon: &Weapon) -> Scale {
        let follows = match weapon.reach {
            Reach::Melee => self.unit.str_magnitude,
            Reach::Ranged => None,
        };
        self.magnitude(weapon.magnitude.or(follows), self.scale())
    }

    /// Stats that are written for the character scale include MOV, so it is not converted again.
    pub fn movement(self, rules: &ActiveRules) -> Known<Movement> {
        match self.unit.mov {
            Some(rating) => movement_on(self.magnitude(None, self.scale()), rating, rules),
            None => movement(self.sizes().scale().unwrap_or(Size::HUMAN), None, rules),
        }
    }

    /// BP or Discipline left.
    pub fn left(self, game: Game) -> Points {
        game.full(self.unit, self.state) - game.lost(self.state)
    }

    pub fn health(self, rules: RuleSet) -> Health {
        let magnitude = rules.has_magnitudes().then(|| self.bp_magnitude());
        Health {
            left: self.left(rules.game()),
            full: rules.game().full(self.unit, self.state),
            scale: ShownScale::new(magnitude, false),
        }
    }

    /// Which action of its turn the next one is.
    pub fn next_action(self) -> ActionNumber {
        ActionNumber::clamped(self.state.actions.get() + 1)
    }

    /// `None` where the weapon never runs out.
    pub fn uses_left(self, weapon: &WeaponSummary) -> Option<u32> {
        Some(weapon.uses?.get().unsigned_abs().saturating_sub(self.state.spent(&weapon.name)))
    }

    /// The rows of the house table that it bears.
    pub fn conditions(self, house: &House) -> Vec<Condition> {
        let is_borne = |row: &&Condition| {
            self.state.has_condition(row.id) || (row.id == GRABBED && self.state.is_held())
        };
        house.conditions.iter().filter(is_borne).cloned().collect()
    }
}

/// `Goblin 2`, or `Goblin ×3`. Where another group has the same unit, the copies' numbers tell the
/// two apart: `Goblin 4–6`.
pub fn name_of_copies(copies: &[Combatant], has_namesakes: bool) -> String {
    let first = match copies {
        [] => return String::new(),
        [only] => return only.name(),
        [first, ..] => first,
    };
    if !has_namesakes {
        return format!("{} ×{}", first.unit.title(), copies.len());
    }
    let mut runs: Vec<(i32, i32)> = Vec::new();
    for copy in copies {
        let number = copy.number.unwrap_or_default().get();
        match runs.last_mut() {
            Some((_, last)) if *last + 1 == number => *last = number,
            _ => runs.push((number, number)),
        }
    }
    let show = |&(from, to): &(i32, i32)| {
        if from == to { from.to_string() } else { format!("{from}–{to}") }
    };
    let runs: Vec<String> = runs.iter().map(show).collect();
    format!("{} {}", first.unit.title(), runs.join(", "))
}
