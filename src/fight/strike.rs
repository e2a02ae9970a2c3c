//! An attack with dice: one blow, an area, or a volley.

use super::resolve::{ActionPreview, Incomplete, Resolver};
use crate::campaign::{Event, Id};
use crate::notation::{Dice, Points};
use crate::rules::d00::{self, Ability, Check, RollResult, Rolls};
use crate::rules::{AttackOutcome, Names, Stat, WeaponSummary};

/// One attacker against one target.
#[derive(Clone, Debug, PartialEq)]
pub struct TargetAttack {
    pub attacker: Id,
    pub target: Id,
    pub names: Names,
    pub to_hit: Check,
    /// What the target would need, if it is able to resist.
    pub to_resist: Option<Check>,
    pub dice: Dice,
    /// Once the d00 is in.
    pub landed: Option<RollResult>,
}

impl TargetAttack {
    pub fn is_hit(&self) -> bool {
        self.landed.as_ref().is_some_and(|landed| !landed.missed)
    }

    /// Whether it has hit, and some of it gets through.
    pub fn needs_damage(&self) -> bool {
        self.is_hit() && self.landed.as_ref().is_some_and(|landed| !landed.negated)
    }
}

impl Resolver<'_> {
    pub(super) fn strike(
        &mut self,
        odds: Box<d00::D00Outcome>,
        weapon: &WeaponSummary,
    ) -> Result<Event, Incomplete> {
        let mut blows = Vec::new();
        for actor in self.actors.clone() {
            self.ledger.use_weapon(actor, self.action.weapon, weapon);
            for target in self.targets.clone() {
                let blow = self.blow(actor, target).ok_or(Incomplete::OffScale)?;
                self.enter(&blow);
                blows.push(blow);
            }
        }
        let landed = |blow: &TargetAttack| Some((blow.names.clone(), blow.landed.clone()?));
        let all_landed: Option<Vec<_>> = blows.iter().map(landed).collect();
        self.preview = ActionPreview::Strike { odds, blows };
        let all_landed = all_landed.ok_or(Incomplete::D00)?;
        match all_landed.iter().all(|(_, landed)| landed.damage().is_ok()) {
            true => Ok(Event::Blows(all_landed)),
            false => Err(Incomplete::Dice),
        }
    }

    fn blow(&self, attacker: Id, target: Id) -> Option<TargetAttack> {
        let mut attack = self.attack(attacker, target);
        // A volley's hits arrive together, so whoever stood before it may resist any of them.
        let defender = self.campaign.combatant(target)?;
        let stands = defender.left(self.active_rules.rules.game()) > Points::ZERO;
        let strike = attack.d00_inputs_mut()?;
        strike.defender_dex.set(stands.then(|| Stat::clamped(Ability::Dex.of(defender.unit))));
        strike.defender_conditions = defender.conditions(&self.active_rules.house);

        let AttackOutcome::D00(outcome) = attack.resolve(self.active_rules).ok()? else {
            return None;
        };
        let (throw, dice) = (self.action.throw(attacker), outcome.size.pool.clone().ok()?);
        let rolls = Rolls {
            attack: throw.d00,
            resistance: throw.resist(target),
            sums: throw.sums(&dice),
            limit: self.action.limit,
            ..Rolls::default()
        };
        Some(TargetAttack {
            attacker,
            target,
            to_hit: outcome.hit().ok()?.check,
            to_resist: outcome.resistance().ok()?.map(|test| test.check),
            landed: throw.d00.and_then(|_| outcome.land(&rolls).ok()),
            names: outcome.names,
            dice,
        })
    }

    fn enter(&mut self, blow: &TargetAttack) {
        let Some(landed) = &blow.landed else { return };
        if landed.resistance.is_some() {
            self.ledger.count_action(blow.target);
        }
        self.ledger.hurt(blow.target, landed.damage().unwrap_or_default());
        if blow.needs_damage() {
            self.ledger.add_condition(blow.target, self.action.condition);
        }
    }
}
