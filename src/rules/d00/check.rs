//! Rolling d00 against a score: to hit, to resist, or against an ability.

use super::{Ability, D00Inputs, Resisted, SizeModifier};
use crate::notation::{InputError, Whole, optional};
use crate::rules::conditions::Condition;
use crate::rules::relation::ATTACK_ON_CLIMBER;
use crate::rules::unit::Combatant;
use crate::rules::{ActiveRules, Known, Reason, Rule, Switch, Value, Working};

/// What d00 shows.
pub type Roll = Whole<0, 99>;
/// Which action of its turn a unit is taking.
pub type ActionNumber = Whole<1, 99>;

/// Reads a d00 as it was typed. Two zeros on the dice are 00, though many people call that 100.
pub fn read_d00(text: &str) -> Result<Option<Roll>, InputError> {
    optional(if text.trim() == "100" { "00" } else { text })
}

/// What a check takes for each action that came before it in the round.
pub fn action_penalty(actions_taken: i32) -> i32 {
    -20 * actions_taken
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Check {
    pub score: i128,
    /// The highest roll that succeeds, once sure hits and misses are counted.
    pub highest: i32,
    /// Every success is critical, as at a weak spot.
    pub is_always_critical: bool,
    pub needs_no_roll: bool,
}

impl Check {
    /// For an action that always works. With no roll, there are no doubles.
    pub const NO_ROLL: Self =
        Self { score: 99, highest: 99, is_always_critical: false, needs_no_roll: true };

    /// `sure_bands` is the second reading of [`Switch::Sure`].
    pub fn new(score: i128, sure_bands: bool) -> Self {
        let (always, at_most) = if sure_bands { (5, 94) } else { (0, 98) };
        let highest = score.clamp(always, at_most) as i32;
        Self { score, highest, is_always_critical: false, needs_no_roll: false }
    }

    pub fn chance(self) -> f64 {
        f64::from(self.highest + 1) / 100.0
    }

    /// The chance of a critical success.
    pub fn critical_chance(self) -> f64 {
        if self.is_always_critical {
            return self.chance();
        }
        if self.needs_no_roll {
            return 0.0;
        }
        f64::from(self.highest / 11 + 1) / 100.0
    }

    pub fn succeeds(self, roll: Roll) -> bool {
        roll.get() <= self.highest
    }

    pub fn is_critical(self, roll: Roll) -> bool {
        self.succeeds(roll) && (self.is_always_critical || roll.get() % 11 == 0)
    }

    /// Whether it has hit, and whether critically. `None` while it waits for its roll.
    pub fn judge(self, roll: Option<Roll>) -> Option<(bool, bool)> {
        if self.needs_no_roll {
            return Some((true, self.is_always_critical));
        }
        roll.map(|roll| (self.succeeds(roll), self.is_critical(roll)))
    }

    /// What a defender's roll against this check comes to.
    pub fn resisted(self, roll: Roll) -> Resisted {
        if self.is_critical(roll) {
            Resisted::Critically
        } else if self.succeeds(roll) {
            Resisted::Yes
        } else {
            Resisted::No
        }
    }

    /// Whether nothing but the sure rolls can succeed.
    pub fn is_hopeless(self) -> bool {
        self.score < self.highest.into() || self.highest == 0
    }
}

/// A check with the steps that led to it.
#[derive(Clone, Debug, PartialEq)]
pub struct ExplainedCheck {
    /// The score before any modifier.
    pub base: i32,
    pub check: Check,
    pub working: Working,
}

/// A score being added up.
struct ScoreSum {
    base: i32,
    score: i128,
    working: Working,
}

impl ScoreSum {
    fn new(rule: Rule, reason: Reason, base: i32) -> Self {
        let mut working = Working::default();
        working.record(rule, reason, Value::Number(base.into()));
        Self { base, score: base.into(), working }
    }

    fn add(&mut self, rule: Rule, reason: Reason, by: impl Into<i128>) {
        self.score += self.working.modify(rule, reason, by);
    }

    /// What any check counts: the actions before it, its maker's conditions, and the GM's modifier.
    fn add_own(&mut self, action: ActionNumber, conditions: &[Condition], modifier: i32) {
        self.add(Rule::Actions, Reason::ActionNumber(action), action_penalty(action.get() - 1));
        for row in conditions {
            self.add(Rule::Conditions, Reason::Condition(row.name.clone()), row.own_checks.get());
        }
        self.add(Rule::Check, Reason::OtherModifiers, modifier);
    }

    fn conclude(
        mut self,
        sure_bands: bool,
        sure_rule: Rule,
        verdict: fn(Check) -> Reason,
    ) -> ExplainedCheck {
        let check = Check::new(self.score, sure_bands);
        if self.score != check.highest.into() {
            let reason = Reason::SureRolls { score: self.score };
            self.working.record(sure_rule, reason, Value::Number(check.highest.into()));
        }
        self.working.conclude(verdict(check), Value::Chance(check.chance()));
        ExplainedCheck { base: self.base, check, working: self.working }
    }
}

pub(super) fn hit(
    inputs: &D00Inputs,
    by_size: &Known<SizeModifier>,
    active_rules: &ActiveRules,
) -> Known<ExplainedCheck> {
    if inputs.needs_no_roll.is_on()? {
        let mut working = Working::default();
        working.record(Rule::OwnActions, Reason::NeedsNoRoll, Value::Chance(1.0));
        let check =
            Check { is_always_critical: inputs.relations.finds_weak_spot, ..Check::NO_ROLL };
        return Ok(ExplainedCheck { base: check.highest, check, working });
    }
    let sure_bands = active_rules.is_switched(Switch::Sure)?;
    let (action, modifier) = (inputs.action.or_default()?, inputs.modifier.or_default()?);
    let SizeModifier { by, rule, reason } = by_size.clone()?;
    let mut sum = match inputs.score.optional()? {
        Some(score) if inputs.relations.is_crewed => {
            ScoreSum::new(Rule::Aboard, Reason::CrewScore, score.get())
        }
        Some(score) => ScoreSum::new(Rule::Score, Reason::AttackScore, score.get()),
        None => ScoreSum::new(Rule::Score, Reason::Skill(inputs.skill()?), inputs.skill()?.score()),
    };
    // Size is shown even where it adds nothing, since it is what the app is asked about.
    sum.working.record(rule, reason, Value::Modifier(by));
    sum.score += by;
    for row in &inputs.defender_conditions {
        sum.add(Rule::Conditions, Reason::Condition(row.name.clone()), row.attacks_on.get());
    }
    if inputs.relations.is_on_climber {
        sum.add(Rule::Climbing, Reason::OnClimber, ATTACK_ON_CLIMBER);
    }
    sum.add_own(action, &inputs.attacker_conditions, modifier.get());
    let sure_rule = if sure_bands { Rule::SureChecks } else { Rule::Sure };
    let mut explained = sum.conclude(sure_bands, sure_rule, Reason::HitsOn);
    explained.check.is_always_critical = inputs.relations.finds_weak_spot;
    Ok(explained)
}

/// `None` where the defender does not resist.
pub(super) fn resistance(
    inputs: &D00Inputs,
    by_size: i128,
    active_rules: &ActiveRules,
) -> Known<Option<ExplainedCheck>> {
    let sure_bands = active_rules.is_switched(Switch::Sure)?;
    let action = inputs.defender_action.or_default()?;
    let modifier = inputs.defender_modifier.or_default()?;
    let Some(ability) = inputs.resisted_with.or_default()?.ability() else { return Ok(None) };
    let (score, rule) = if ability == Ability::Dex {
        (&inputs.defender_dex, Rule::ResistCheck)
    } else {
        (&inputs.defender_ability, Rule::Spells)
    };
    let Some(score) = score.optional()? else { return Ok(None) };
    if inputs.defender_conditions.iter().any(|row| !row.resists) {
        return Ok(None);
    }
    let mut sum = ScoreSum::new(rule, Reason::DefenderAbility(ability), score.get());
    sum.add(Rule::RatioModifier, Reason::Size, by_size);
    sum.add_own(action, &inputs.defender_conditions, modifier.get());
    Ok(Some(sum.conclude(sure_bands, Rule::SureChecks, Reason::ResistsOn)))
}

/// A fighter's check against an ability, with whatever size adds to it.
pub fn ability_check(
    fighter: Combatant,
    ability: Ability,
    rule: Rule,
    by_size: Option<(i128, Rule)>,
    modifier: i32,
    active_rules: &ActiveRules,
) -> Known<ExplainedCheck> {
    let score = ability.of(fighter.unit);
    score_check(fighter, (rule, Reason::Ability(ability), score), by_size, modifier, active_rules)
}

/// The same against any score, such as a skill's.
pub fn score_check(
    fighter: Combatant,
    (rule, reason, score): (Rule, Reason, i32),
    by_size: Option<(i128, Rule)>,
    modifier: i32,
    active_rules: &ActiveRules,
) -> Known<ExplainedCheck> {
    let mut sum = ScoreSum::new(rule, reason, score);
    if let Some((by, rule)) = by_size {
        sum.add(rule, Reason::Size, by);
    }
    sum.add_own(fighter.next_action(), &fighter.conditions(&active_rules.house), modifier);
    Ok(sum.conclude(active_rules.is_switched(Switch::Sure)?, Rule::SureChecks, Reason::SucceedsOn))
}
