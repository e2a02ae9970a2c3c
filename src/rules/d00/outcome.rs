//! A strike resolved: the chance to hit, the damage, and the reasons for each.

use super::check;
use super::formula::HitMultiplier;
use super::{
    D00Inputs, Damage, ExplainedCheck, Odds, OddsQuery, Resisted, RollResult, SizeEffect,
    SizeModifier,
};
use crate::notation::{Exact, Points};
use crate::odds::Expected;
use crate::rules::{ActiveRules, Switch, Value, Warning};
use crate::rules::{
    Aspect, Blocked, Known, Names, Reason, Resolved, Rule, SizeLine, Step, Summary,
};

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
    /// What the rolls that came with the strike did.
    pub landed: Known<RollResult>,
    pub(super) resisting_negates: Known<bool>,
}

impl D00Outcome {
    pub(super) fn new(
        names: Names,
        inputs: &D00Inputs,
        size: SizeEffect,
        active_rules: &ActiveRules,
    ) -> Self {
        let attack_modifier = attack_modifier(inputs, &size);
        let factor = size.scaling.as_ref().map(|scaling| scaling.factor).map_err(|why| *why);
        let mut outcome = Self {
            names,
            hit: check::hit(inputs, &attack_modifier, active_rules),
            resistance: check::resistance(inputs, size.defense_modifier, active_rules),
            damage: Damage::new(inputs, &size, active_rules),
            bp_left: inputs.bp_left.required(),
            factor: inputs.reach.optional().and(factor),
            landed: Err(Blocked::Pending),
            resisting_negates: active_rules.is_switched(Switch::Resist),
            attack_modifier,
            size,
        };
        outcome.landed = inputs.rolls(&outcome.size.pool).and_then(|rolls| outcome.land(&rolls));
        outcome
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
        Ok(damage
            .formula
            .dealt(damage.pool.min(), HitMultiplier::of(false, Resisted::Yes, negates)))
    }

    fn by_size(&self) -> Vec<SizeLine> {
        let line = |aspect, rule, value| Some(SizeLine { aspect, rule, value });
        let to_hit = self.attack_modifier.as_ref().ok();
        let scaling = self.factor.ok().zip(self.size.scaling.as_ref().ok());
        let lines = [
            to_hit.and_then(|size| line(Aspect::ToHit, size.rule, Value::Modifier(size.by))),
            scaling.and_then(|(by, how)| line(Aspect::Damage, how.rule, Value::Factor(by))),
            match (self.size.stealth_modifier, -self.size.defense_modifier) {
                (Some(by), _) => line(Aspect::Stealth, Rule::Stealth, Value::Modifier(by)),
                (None, by) => line(Aspect::Defense, Rule::RatioModifier, Value::Modifier(by)),
            },
        ];
        lines.into_iter().flatten().collect()
    }
}

fn attack_modifier(inputs: &D00Inputs, size: &SizeEffect) -> Known<SizeModifier> {
    let usual = size.attack.clone()?;
    Ok(match inputs.area.is_on()? {
        true => SizeModifier { by: 0, rule: Rule::Area, reason: Reason::AreaIgnoresSize },
        false => usual,
    })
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
        steps.extend(self.resistance.iter().flatten().flat_map(|test| test.working.0.clone()));
        steps.extend(self.damage.iter().flat_map(|damage| damage.working.0.clone()));
        steps.extend(odds.and_then(Odds::drop_step));
        steps
    }

    fn warnings(&self) -> Vec<Warning> {
        let check = self.hit().ok().map(|hit| hit.check).filter(|check| check.is_hopeless());
        let hopeless = check.zip(self.size_to_hit().ok());
        let hopeless = hopeless.map(|(check, by_size)| Warning::Hopeless { check, by_size });
        hopeless.into_iter().chain(self.damage().ok().and_then(Damage::warning)).collect()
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

    /// A grid asks this thousands of times, so it gets one slice of work. Dice that need more are
    /// judged by the middle of their range.
    fn attacks_to_drop(&self) -> Known<Option<Expected>> {
        let (hit, damage, bp) = (self.hit()?.check.chance(), self.damage()?, self.bp_left?);
        if let Some(Ok(odds)) = self.odds_query()?.work().advance() {
            return Ok(odds.harm()?.attacks_to_drop(hit, bp));
        }
        let middle = (damage.min + damage.max).approximate() / 2.0;
        let attacks = (bp.approximate() / middle).ceil() / hit;
        Ok((middle > 0.0).then_some(Expected { attacks, exact: false }))
    }
}
