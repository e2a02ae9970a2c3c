//! A strike resolved: the chance to hit, the damage, and the reasons for each.

use super::check;
use super::formula::Force;
use super::{Damage, Landed, Odds, OddsQuery, Resisted, SizeEffect, SizeModifier, Strike, Test};
use crate::notation::{Exact, Points};
use crate::odds::Expected;
use crate::rules::{Aspect, Blocked, Gist, Known, Names, Reason, Resolved, Rule, SizeLine, Step};
use crate::rules::{Switch, Terms, Value, Warning};

#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    pub names: Names,
    pub size: SizeEffect,
    /// What size adds to the attack score, once an area is allowed for.
    pub attack_modifier: Known<SizeModifier>,
    /// What size multiplies the weapon's own damage by.
    pub factor: Known<Exact>,
    pub hit: Known<Test>,
    /// `None` where the defender does not resist.
    pub resistance: Known<Option<Test>>,
    pub damage: Known<Damage>,
    pub bp_left: Known<Points>,
    /// What the rolls that came with the strike did.
    pub landed: Known<Landed>,
    pub(super) resisting_negates: Known<bool>,
}

impl Outcome {
    pub(super) fn new(names: Names, strike: &Strike, size: SizeEffect, terms: &Terms) -> Self {
        let attack_modifier = attack_modifier(strike, &size);
        let factor = size.scaling.as_ref().map(|scaling| scaling.factor).map_err(|why| *why);
        let mut outcome = Self {
            names,
            hit: check::hit(strike, &attack_modifier, terms),
            resistance: check::resistance(strike, size.defense_modifier, terms),
            damage: Damage::new(strike, &size, terms),
            bp_left: strike.bp_left.required(),
            factor: strike.reach.optional().and(factor),
            landed: Err(Blocked::Pending),
            resisting_negates: terms.is_switched(Switch::Resist),
            attack_modifier,
            size,
        };
        outcome.landed = strike.rolls(&outcome.size.pool).and_then(|rolls| outcome.land(&rolls));
        outcome
    }

    pub fn hit(&self) -> Known<&Test> {
        self.hit.as_ref().map_err(|why| *why)
    }

    pub fn damage(&self) -> Known<&Damage> {
        self.damage.as_ref().map_err(|why| *why)
    }

    pub fn resistance(&self) -> Known<Option<&Test>> {
        self.resistance.as_ref().map(Option::as_ref).map_err(|why| *why)
    }

    pub fn size_to_hit(&self) -> Known<i128> {
        self.attack_modifier.as_ref().map(|modifier| modifier.by).map_err(|why| *why)
    }

    /// The least that a hit deals after an ordinary resistance.
    pub fn worst(&self) -> Known<Points> {
        let (damage, negates) = (self.damage()?, self.resisting_negates?);
        Ok(damage.formula.dealt(damage.pool.min(), Force::of(false, Resisted::Yes, negates)))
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

fn attack_modifier(strike: &Strike, size: &SizeEffect) -> Known<SizeModifier> {
    let usual = size.attack.clone()?;
    Ok(match strike.area.is_on()? {
        true => SizeModifier { by: 0, rule: Rule::Area, reason: Reason::AreaIgnoresSize },
        false => usual,
    })
}

impl Resolved for Outcome {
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

    fn gist(&self) -> Gist {
        Gist {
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
