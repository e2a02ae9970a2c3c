//! A d00Lite attack worked out: the chance to hit, the damage, and the reasons for each.

use super::check;
use super::formula::HitMultiplier;
use super::scale::Scale;
use super::scale::ShownScale;
use super::{
    D00Inputs, Damage, ExplainedCheck, Odds, OddsQuery, Resisted, RollResult, SizeEffect,
    SizeModifier,
};
use crate::notation::{Exact, Points};
use crate::rules::{ActiveRules, Reason, Switch, Value, Warning};
use crate::rules::{Aspect, Blocked, Known, Names, Resolved, Rule, SizeLine, Step, Summary};

#[derive(Clone, Debug, PartialEq)]
pub struct D00Outcome {
    pub names: Names,
    pub size: SizeEffect,
    /// What size adds to the attack score, once an area is allowed for.
    pub attack_modifier: Known<SizeModifier>,
    /// What size multiplies the weapon's own damage by.
    pub factor: Known<Exact>,
    pub hit: Known<ExplainedCheck>,
    /// `None` where the defender does not resist.
    pub resistance: Known<Option<ExplainedCheck>>,
    pub damage: Known<Damage>,
    pub bp_left: Known<Points>,
    /// How the weapon's dice are shown.
    pub dice_scale: ShownScale,
    /// How damage, armor and BP are shown.
    pub scale: ShownScale,
    /// What the rolls that came with the attack did.
    pub landed: Known<RollResult>,
    pub(super) resisting_negates: Known<bool>,
    pub(super) can_be_resisted: Known<bool>,
    /// What the working says of the action itself, after who resists it.
    remarks: Vec<Step>,
}

/// Size counts only for a roll, at one enemy.
fn attack_modifier(inputs: &D00Inputs, size: &SizeEffect) -> Known<SizeModifier> {
    let reason = if inputs.needs_no_roll.is_on()? {
        Reason::NeedsNoRoll
    } else if inputs.relations.is_on_friend {
        Reason::AimedAtFriend
    } else {
        return size.attack_modifier(inputs.area.is_on()?);
    };
    Ok(SizeModifier { by: 0, rule: Rule::OwnActions, reason })
}

impl D00Outcome {
    pub(super) fn new(
        names: Names,
        inputs: &D00Inputs,
        size: SizeEffect,
        active_rules: &ActiveRules,
    ) -> Self {
        let attack_modifier = attack_modifier(inputs, &size);
        let damage =
            inputs.damage_inputs().and_then(|damage| Damage::new(&damage, &size, active_rules));
        let factor = size.scaling.as_ref().map(|scaling| scaling.factor).map_err(|why| *why);
        let scaling = size.scaling.as_ref().ok();
        let shown = |magnitude| ShownScale::new(magnitude, active_rules.on_heroes_scale);
        let mut outcome = Self {
            dice_scale: shown(scaling.and_then(|scaling| scaling.magnitude)),
            scale: shown(scaling.and_then(|scaling| scaling.bp_magnitude)),
            names,
            hit: check::hit(inputs, &attack_modifier, active_rules),
            resistance: check::resistance(inputs, size.defense_modifier, active_rules),
            damage,
            bp_left: inputs.bp_left.required(),
            factor: inputs.reach.optional().and(factor),
            landed: Err(Blocked::Pending),
            resisting_negates: active_rules.is_switched(Switch::Resist),
            attack_modifier,
            size,
            can_be_resisted: inputs.resisted_with.or_default().map(|with| with.ability().is_some()),
            remarks: Vec::new(),
        };
        if outcome.can_be_resisted == Ok(false) {
            outcome.remark(Reason::CannotBeResisted);
        }
        outcome.landed =
            inputs.rolls(&outcome.size.pool).and_then(|rolls| outcome.result_of(&rolls));
        outcome
    }

    /// Adds a step to the working, under the ruling on a fighter's own actions.
    pub fn remark(&mut self, reason: Reason) {
        self.remarks.push(Step { rule: Some(Rule::OwnActions), reason, value: Value::Blank });
    }

    /// Says that the STR which resists is not restated, though it is on this scale.
    pub fn remark_on_str(&mut self, scale: Scale) {
        self.remarks.insert(0, Step::str_as_written(scale));
    }

    pub fn hit(&self) -> Known<&ExplainedCheck> {
        self.hit.as_ref().map_err(|why| *why)
    }

    pub fn damage(&self) -> Known<&Damage> {
        self.damage.as_ref().map_err(|why| *why)
    }

    pub fn resistance(&self) -> Known<Option<&ExplainedCheck>> {
        self.resistance.as_ref().map(Option::as_ref).map_err(|why| *why)
    }

    pub fn size_to_hit(&self) -> Known<i128> {
        self.attack_modifier.as_ref().map(|modifier| modifier.by).map_err(|why| *why)
    }

    /// The least that a hit deals after an ordinary resistance.
    pub fn worst(&self) -> Known<Points> {
        let (damage, negates) = (self.damage()?, self.resisting_negates?);
        if !self.can_be_resisted? {
            return Ok(damage.min);
        }
        Ok(damage
            .formula
            .dealt(damage.pool.min(), HitMultiplier::of(false, Resisted::Yes, negates)))
    }

    fn by_size(&self) -> Vec<SizeLine> {
        let mut lines = Vec::new();
        let mut add = |aspect, rule, value| lines.push(SizeLine { aspect, rule, value });
        if let Ok(modifier) = &self.attack_modifier {
            add(Aspect::ToHit, modifier.rule, Value::Modifier(modifier.by));
        }
        if let (Ok(factor), Ok(scaling)) = (self.factor, &self.size.scaling) {
            add(Aspect::Damage, scaling.rule, Value::Factor(factor));
        }
        match self.size.stealth_modifier {
            Some(by) => add(Aspect::Stealth, Rule::Stealth, Value::Modifier(by)),
            None => {
                let by = -self.size.defense_modifier;
                add(Aspect::Defense, Rule::RatioModifier, Value::Modifier(by));
            }
        }
        lines
    }
}

impl Resolved for D00Outcome {
    fn names(&self) -> &Names {
        &self.names
    }

    fn steps(&self, odds: Known<&Odds>) -> Vec<Step> {
        let mut steps = match (&self.hit, self.attack_modifier.clone()) {
            (Ok(hit), _) => hit.working.0.clone(),
            (Err(_), Ok(SizeModifier { by, rule, reason })) => {
                vec![Step { rule: Some(rule), reason, value: Value::Modifier(by) }]
            }
            (Err(_), Err(_)) => Vec::new(),
        };
        if let Ok(Some(resistance)) = &self.resistance {
            steps.extend_from_slice(&resistance.working.0);
        }
        steps.extend_from_slice(&self.remarks);
        if let Ok(damage) = &self.damage {
            steps.extend_from_slice(&damage.working.0);
            if let Some(magnitude) = self.scale.magnitude() {
                let heroes = ShownScale::new(Some(magnitude), true);
                let value = Value::Range(heroes.show(damage.min), heroes.show(damage.max));
                let reason = Reason::OnHeroesScale(magnitude);
                steps.push(Step { rule: Some(Rule::WrittenFor), reason, value });
            }
        }
        steps.extend(odds.and_then(Odds::drop_step));
        steps
    }

    fn warnings(&self) -> Vec<Warning> {
        let mut warnings = Vec::new();
        if let (Ok(hit), Ok(by_size)) = (self.hit(), self.size_to_hit())
            && hit.check.is_hopeless()
        {
            warnings.push(Warning::Hopeless { check: hit.check, by_size });
        }
        if let Ok(damage) = self.damage() {
            warnings.extend(damage.warning());
        }
        warnings
    }

    fn summary(&self) -> Summary {
        Summary {
            to_hit: self.hit().map(|hit| Value::Chance(hit.check.chance())),
            damage: self.damage().map(|damage| Value::Range(damage.min, damage.max)),
            by_size: self.by_size(),
        }
    }

    fn odds_query(&self) -> Known<OddsQuery> {
        OddsQuery::new(self)
    }
}
