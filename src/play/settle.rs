//! Rolling a draft's dice, and turning what they showed into a change to the fight.

use std::sync::Arc;

use super::Draft;
use crate::campaign::{Blow, Campaign, Combatant, Exchange, Id, Who};
use crate::formats::link::{AttackReading, Param, Role};
use crate::notation::Points;
use crate::notation::words::{counted, grouped};
use crate::rules::d00::Resisted;

/// What applying would do to one fighter.
#[derive(Clone, Debug, PartialEq)]
pub struct Preview {
    pub fighter: Id,
    pub role: Role,
    pub name: String,
    pub before: String,
    pub after: String,
}

/// An attack whose dice or bids are all in.
#[derive(Clone, Debug, PartialEq)]
pub struct Settlement {
    pub exchange: Exchange,
    pub previews: Vec<Preview>,
    /// For the button, such as `Apply 24 damage`.
    pub verb: String,
}

impl Draft {
    /// Rolls the attack and the damage once, and each target's resistance. `readings` has one
    /// reading for each target, and `die(n)` must give 1 to `n`.
    pub fn roll(&mut self, readings: &[Arc<AttackReading>], die: &mut dyn FnMut(i64) -> i64) {
        let Some((first, _)) = readings.first().and_then(|reading| reading.d00()) else { return };
        self.clear_rolls();
        if first.hit.is_some() {
            self.set(0, Param::AttackRoll, &format!("{:02}", die(100) - 1));
        }
        for (target, reading) in readings.iter().enumerate() {
            if reading.d00().is_some_and(|(answer, _)| answer.resistance.is_some()) {
                self.set(target, Param::ResistRoll, &format!("{:02}", die(100) - 1));
            }
        }
        if let Some(pool) = &first.size.pool {
            let faces = pool.roll(die);
            let sums: Vec<String> =
                faces.iter().map(|term| term.iter().sum::<i64>().to_string()).collect();
            self.set(0, Param::Roll, &sums.join(","));
            self.faces = faces;
        }
    }

    /// `None` until every roll or bid is in, or if no one involved is in the fight.
    pub fn settle(
        &self,
        readings: &[Arc<AttackReading>],
        campaign: &Campaign,
    ) -> Option<Settlement> {
        let first = readings.first()?;
        let exchange = Exchange {
            rules: first.rules,
            name: String::new(),
            blows: Vec::new(),
            log: Vec::new(),
        };
        let mut settlement = Settlement { exchange, previews: Vec::new(), verb: "Apply".into() };
        let mut strike = |role, who: Option<Who>, blow: (Points, _)| {
            if let Some((fighter, combatant)) =
                who.and_then(|who| who.fighter().zip(campaign.combatant(who)))
            {
                settlement.previews.extend(preview(fighter, role, combatant, blow.0, first));
                settlement.exchange.blows.push(Blow { fighter, loss: blow.0, action: blow.1 });
            }
        };
        let names = &first.names;
        let (name, verb, log) = if let Some(answer) = first.covenant() {
            let (attacker, defender) = answer.losses()?;
            strike(Role::Attacker, self.attacker.who, (attacker, None));
            strike(Role::Defender, self.defender.who, (defender, None));
            (
                format!("{}’s attack on {}", names.attacker, names.defender),
                "Apply".into(),
                vec![answer.sentence()],
            )
        } else {
            strike(
                Role::Attacker,
                self.attacker.who,
                (Points::ZERO, Some(first.d00()?.0.strike.action)),
            );
            let (mut log, mut hits) = (Vec::new(), Vec::new());
            for (target, reading) in self.targets().zip(readings) {
                let (answer, landed) = reading.d00()?;
                let resists = landed.tried_to_resist || landed.resisted != Resisted::No;
                strike(
                    Role::Defender,
                    target.who,
                    (landed.damage?, resists.then_some(answer.strike.defender_action)),
                );
                log.push(answer.report(landed));
                hits.extend(landed.damage.filter(|_| !landed.missed));
            }
            match (&hits[..], readings.len()) {
                ([], _) => (format!("{}’s miss", names.attacker), "Apply the miss".into(), log),
                ([damage], 1) => {
                    let damage = format!("{} damage", grouped(damage));
                    (format!("{damage} to {}", names.defender), format!("Apply {damage}"), log)
                }
                (_, targets) => {
                    let targets = counted(targets, "target");
                    (format!("damage to {targets}"), format!("Apply to {targets}"), log)
                }
            }
        };
        (settlement.exchange.name, settlement.verb, settlement.exchange.log) = (name, verb, log);
        (!settlement.exchange.blows.is_empty()).then_some(settlement)
    }
}

fn preview(
    fighter: Id,
    role: Role,
    combatant: Combatant,
    loss: Points,
    reading: &AttackReading,
) -> Option<Preview> {
    let (rules, left) = (reading.rules, combatant.left(reading.rules));
    (role == Role::Defender || reading.covenant().is_some()).then(|| Preview {
        fighter,
        role,
        name: combatant.name(),
        before: grouped(&combatant.reads_as(left, rules).0),
        after: combatant.describe(left - loss, rules),
    })
}
