//! What every rule set provides: its sizes, its attack, and that attack's outcome.

use super::d00::scale::Scale;
use super::d00::{Check, Odds, OddsQuery, SizeEffect};
use super::unit::{Combatant, Weapon};
use super::{ActiveRules, Blocked, Switch, Value};
use super::{Chapter, Game, House, Inputs, Known, Names, Pair, Role, Rule, Sizes, Step};
use crate::notation::{Exact, InputError, Points};

pub trait Rules: Sync {
    /// Whose stats it reads from a unit.
    fn game(&self) -> Game;

    /// The parts of the catalog that it plays by.
    fn chapters(&self) -> &'static [Chapter];

    /// The house rules that change its attacks.
    fn switches(&self) -> &'static [Switch];

    /// Whether BP and damage sit on scales, with half points between them.
    fn has_magnitudes(&self) -> bool {
        false
    }

    /// A thing's size, and the rule that gives it.
    fn size(&self, sizes: &Sizes) -> (Value, Rule);

    /// Whether that size is set by hand.
    fn is_set(&self, sizes: &Sizes) -> bool;

    /// Reads a size in this rule set's notation.
    fn read_size(&self, text: &str) -> Result<Sizes, InputError>;

    /// One large step up or down, if there is one.
    fn stepped(&self, sizes: &Sizes, up: bool) -> Option<Sizes>;

    /// Every size, smallest first.
    fn bands(&self) -> Vec<Band>;

    fn gap(&self, a: &Sizes, b: &Sizes) -> Gap;

    /// What size does to a d00Lite attack. With `shares_roll`, one roll serves several targets.
    fn size_effect(
        &self,
        _attacker: Combatant,
        _weapon: &Weapon,
        _defender: Combatant,
        _shares_roll: bool,
        _active_rules: &ActiveRules,
    ) -> Known<SizeEffect> {
        Err(Blocked::Inapplicable)
    }

    /// What size adds to a unit's stealth against another, and the rule, if there is one.
    fn stealth(&self, unit: &Sizes, other: &Sizes) -> Option<(i128, Rule)>;
}

/// The lengths, in meters, that share one size.
#[derive(Clone, Debug, PartialEq)]
pub struct Band {
    pub start: f64,
    pub end: f64,
    pub size: Value,
    /// The scale that it lies in.
    pub scale: Option<Scale>,
}

/// How far apart two sizes are.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gap {
    Steps(i32),
    Ratio(Exact),
    Sizes(i32),
    OffScale,
}

pub trait Attacking: Inputs + Send + Sync {
    fn pair(&self) -> &Pair;

    fn sizes(&self, role: Role) -> Known<Sizes>;

    /// `weapon` is a place in the unit's list. Past the end, it is the first.
    fn set_attacker(&mut self, attacker: Combatant, weapon: usize, house: &House);

    fn set_defender(&mut self, defender: Combatant, house: &House);

    /// Makes one roll of the dice serve several targets, where the dice would depend on this one.
    fn share_roll(&mut self) {}

    /// Refuses values that read well alone but not beside the others, such as a roll that the
    /// dice cannot show.
    fn cross_check(&mut self, active_rules: &ActiveRules);
}

pub trait Resolved: Send + Sync {
    fn names(&self) -> &Names;

    /// The working for every result that is not blocked.
    fn steps(&self, odds: Known<&Odds>) -> Vec<Step>;

    fn warnings(&self) -> Vec<Warning>;

    fn summary(&self) -> Summary;

    /// The odds can take long, so they are worked out apart from the rest.
    fn odds_query(&self) -> Known<OddsQuery>;
}

/// An outcome in the few figures that fit a line or a cell.
#[derive(Clone, Debug, PartialEq)]
pub struct Summary {
    /// A chance, or what a bid costs.
    pub to_hit: Known<Value>,
    pub damage: Known<Value>,
    /// What size alone does. Blocked lines are left out.
    pub by_size: Vec<SizeLine>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SizeLine {
    pub aspect: Aspect,
    pub rule: Rule,
    pub value: Value,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Aspect {
    ToHit,
    AttackBid,
    Damage,
    Defense,
    Stealth,
}

/// Why an attack is all but pointless.
#[derive(Clone, Debug, PartialEq)]
pub enum Warning {
    /// Only the sure rolls hit.
    Hopeless { check: Check, by_size: i128 },
    /// A plain hit deals nothing.
    Harmless {
        critical_harms: bool,
        /// The best hit that does no harm, before armor and rounding.
        best: Exact,
        armor: Points,
        /// The least total on the dice that would do harm.
        roll_needed: Option<i128>,
        /// The least magnitude at which these dice would.
        magnitude_needed: Option<Scale>,
    },
    /// Size and armor take all of a weapon's fixed damage.
    Absorbed { weapon: i128, needed: i128 },
}
