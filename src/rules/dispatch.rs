//! The one place in the rules that knows which rule sets there are. Each enum here hands a call on
//! to its rule set's own module, so other code never asks which one it has.

use super::covenant::{Covenant, CovenantInputs, CovenantOutcome};
use super::d00::multiplier::{MultiplierInputs, Multipliers};
use super::d00::scale::{ScaleInputs, SizeScales};
use super::d00::{D00Inputs, D00Outcome, Odds, OddsQuery};
use super::relation::RelationEffects;
use super::unit::Combatant;
use super::{ActiveRules, Attacking, Band, Chapter, Field, Game, Gap, House, Inputs, Known, Names};
use super::{
    Pair, Resolved, Role, Rule, Rules, Sizes, Slot, Step, Summary, Switch, Value, Warning,
};
use crate::notation::{InputError, named};

named! {
    /// A way to size things and to settle attacks between them.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum RuleSet {
        #[default]
        Scale = "scale" "Size scales",
        Multiplier = "multiplier" "Multipliers",
        Covenant = "covenant" "Covenant",
    }
}

/// The trait `Rules` says what each of these gives.
#[doc(hidden)]
impl RuleSet {
    pub(crate) fn implementation(self) -> &'static dyn Rules {
        match self {
            Self::Scale => &SizeScales,
            Self::Multiplier => &Multipliers,
            Self::Covenant => &Covenant,
        }
    }

    pub fn game(self) -> Game {
        self.implementation().game()
    }

    pub fn chapters(self) -> &'static [Chapter] {
        self.implementation().chapters()
    }

    pub fn switches(self) -> &'static [Switch] {
        self.implementation().switches()
    }

    pub fn has_magnitudes(self) -> bool {
        self.implementation().has_magnitudes()
    }

    pub fn size(self, sizes: &Sizes) -> (Value, Rule) {
        self.implementation().size(sizes)
    }

    pub fn is_set(self, sizes: &Sizes) -> bool {
        self.implementation().is_set(sizes)
    }

    pub fn read_size(self, text: &str) -> Result<Sizes, InputError> {
        self.implementation().read_size(text)
    }

    pub fn stepped(self, sizes: &Sizes, up: bool) -> Option<Sizes> {
        self.implementation().stepped(sizes, up)
    }

    pub fn bands(self) -> Vec<Band> {
        self.implementation().bands()
    }

    pub fn gap(self, a: &Sizes, b: &Sizes) -> Gap {
        self.implementation().gap(a, b)
    }

    pub fn stealth(self, unit: &Sizes, other: &Sizes) -> Option<(i128, Rule)> {
        self.implementation().stealth(unit, other)
    }
}

/// Everything that one attack depends on.
#[derive(Clone, Debug, PartialEq)]
pub enum AttackInputs {
    Scale(Box<ScaleInputs>),
    Multiplier(Box<MultiplierInputs>),
    Covenant(Box<CovenantInputs>),
}

impl AttackInputs {
    /// An attack with nothing filled in.
    pub fn new(rules: RuleSet) -> Self {
        match rules {
            RuleSet::Scale => Self::Scale(Box::default()),
            RuleSet::Multiplier => Self::Multiplier(Box::default()),
            RuleSet::Covenant => Self::Covenant(Box::default()),
        }
    }

    /// Blocked as a whole only by the rule set or by a side's size.
    pub fn resolve(&self, active_rules: &ActiveRules) -> Known<AttackOutcome> {
        active_rules.rule_set()?;
        Ok(match self {
            Self::Scale(attack) => AttackOutcome::D00(Box::new(attack.resolve(active_rules)?)),
            Self::Multiplier(attack) => AttackOutcome::D00(Box::new(attack.resolve(active_rules)?)),
            Self::Covenant(attack) => {
                AttackOutcome::Covenant(Box::new(attack.resolve(active_rules)?))
            }
        })
    }

    /// The dice and scores, where the attack has them.
    pub fn d00_inputs_mut(&mut self) -> Option<&mut D00Inputs> {
        match self {
            Self::Scale(attack) => Some(&mut attack.d00),
            Self::Multiplier(attack) => Some(&mut attack.d00),
            Self::Covenant(_) => None,
        }
    }

    fn implementation(&self) -> &dyn Attacking {
        match self {
            Self::Scale(attack) => attack.as_ref(),
            Self::Multiplier(attack) => attack.as_ref(),
            Self::Covenant(attack) => attack.as_ref(),
        }
    }

    fn implementation_mut(&mut self) -> &mut dyn Attacking {
        match self {
            Self::Scale(attack) => attack.as_mut(),
            Self::Multiplier(attack) => attack.as_mut(),
            Self::Covenant(attack) => attack.as_mut(),
        }
    }

    pub fn as_inputs(&self) -> &dyn Inputs {
        self.implementation()
    }

    pub fn as_inputs_mut(&mut self) -> &mut dyn Inputs {
        self.implementation_mut()
    }

    pub fn slot(&self, field: Field) -> Option<&dyn Slot> {
        self.as_inputs().slot(field)
    }

    pub fn errors(&self) -> Vec<(Field, &InputError)> {
        self.as_inputs().errors()
    }

    pub fn pair(&self) -> &Pair {
        self.implementation().pair()
    }

    pub fn sizes(&self, role: Role) -> Known<Sizes> {
        self.implementation().sizes(role)
    }

    pub fn set_attacker(&mut self, attacker: Combatant, weapon: usize, house: &House) {
        self.implementation_mut().set_attacker(attacker, weapon, house);
    }

    pub fn set_defender(&mut self, defender: Combatant, house: &House) {
        self.implementation_mut().set_defender(defender, house);
    }

    pub fn pair_mut(&mut self) -> &mut Pair {
        match self {
            Self::Scale(attack) => &mut attack.pair,
            Self::Multiplier(attack) => &mut attack.pair,
            Self::Covenant(attack) => &mut attack.pair,
        }
    }

    pub fn set_relations(&mut self, relations: RelationEffects) {
        match self {
            Self::Scale(attack) => attack.d00.relations = relations,
            Self::Multiplier(attack) => attack.d00.relations = relations,
            Self::Covenant(attack) => attack.relations = relations,
        }
    }

    pub fn share_roll(&mut self) {
        self.implementation_mut().share_roll();
    }

    pub fn cross_check(&mut self, active_rules: &ActiveRules) {
        self.implementation_mut().cross_check(active_rules);
    }
}

/// What the rules make of some [`AttackInputs`].
#[derive(Clone, Debug, PartialEq)]
pub enum AttackOutcome {
    D00(Box<D00Outcome>),
    Covenant(Box<CovenantOutcome>),
}

impl AttackOutcome {
    pub fn d00(&self) -> Option<&D00Outcome> {
        match self {
            Self::D00(outcome) => Some(outcome),
            Self::Covenant(_) => None,
        }
    }

    pub fn covenant(&self) -> Option<&CovenantOutcome> {
        match self {
            Self::Covenant(outcome) => Some(outcome),
            Self::D00(_) => None,
        }
    }

    fn implementation(&self) -> &dyn Resolved {
        match self {
            Self::D00(outcome) => outcome.as_ref(),
            Self::Covenant(outcome) => outcome.as_ref(),
        }
    }

    pub fn names(&self) -> &Names {
        self.implementation().names()
    }

    pub fn steps(&self, odds: Known<&Odds>) -> Vec<Step> {
        self.implementation().steps(odds)
    }

    pub fn warnings(&self) -> Vec<Warning> {
        self.implementation().warnings()
    }

    pub fn summary(&self) -> Summary {
        self.implementation().summary()
    }

    pub fn odds_query(&self) -> Known<OddsQuery> {
        self.implementation().odds_query()
    }
}
