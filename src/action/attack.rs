//! An attack with the dice that are on the table.

use super::play::ActionInPlay;
use super::{Action, Event, Incomplete, PreviewDetails, name_of};
use crate::fight::{AttackDice, AttackMove, AttackOnTarget, FightState, FighterId};
use crate::notation::{Dice, Points};
use crate::rules::d00::scale::ShownScale;
use crate::rules::d00::{Check, D00Outcome, Damage, Resisted, Roll, RollResult};
use crate::rules::{Blocked, Field, Names};

/// One attacker against one target, ready to be shown.
#[derive(Clone, Debug, PartialEq)]
pub struct AttackDetails {
    pub attacker: FighterId,
    pub target: FighterId,
    pub names: Names,
    pub to_hit: Check,
    /// What the target would need, if it may resist.
    pub to_resist: Option<Check>,
    pub dice: Dice,
    /// How the target's BP, and so the damage, are shown.
    pub scale: ShownScale,
    /// It holds the target, in place of damage.
    pub grabs: bool,
    /// Once the d00 is in.
    pub result: Option<RollResult>,
}

impl AttackDetails {
    pub fn is_hit(&self) -> bool {
        self.result.as_ref().is_some_and(|result| !result.missed)
    }

    /// Whether it has hit, and some of it gets through.
    pub fn needs_damage(&self) -> bool {
        !self.grabs && self.result.as_ref().is_some_and(|result| !result.missed && !result.negated)
    }

    /// `None` while it waits for a die. A miss, a hit resisted whole and a grab deal zero.
    pub fn damage(&self) -> Option<Points> {
        self.result.as_ref()?.damage().ok()
    }
}

/// Hands the fight the rolls that an action has so far.
struct DiceOnTable<'a> {
    action: &'a Action,
    /// Of every fighter, by index.
    ids: Vec<FighterId>,
}

impl AttackDice for DiceOnTable<'_> {
    fn d00(&mut self, attacker: usize) -> Option<Roll> {
        self.action.rolls_of(self.ids[attacker]).d00
    }

    fn resistance(&mut self, _: &FightState, hit: &AttackOnTarget) -> Option<Roll> {
        self.action.rolls_of(self.ids[hit.attacker]).resistance(self.ids[hit.target])
    }

    fn damage_total(&mut self, attacker: usize, damage: &Damage) -> Option<i128> {
        if self.action.grabs {
            return None;
        }
        self.action.rolls_of(self.ids[attacker]).total(&damage.pool)
    }
}

impl ActionInPlay<'_> {
    pub(super) fn attack(&mut self) -> Result<Event, Incomplete> {
        if self.targets.is_empty() {
            return Err(Incomplete::NoTarget);
        }
        let attack = AttackMove {
            attackers: &self.actors,
            weapon: self.action.weapon_of(self.actors[0], self.fight),
            targets: &self.targets,
            modifier: self.action.modifier.get(),
            limit: self.action.limit,
            condition: self.action.condition,
        };
        let ids = self.fight.entrants().iter().map(|entrant| entrant.id).collect();
        let mut results = Vec::new();
        // Hits can end relations, so each is described as things stood before any of them.
        let before = self.fight.clone();
        self.fight.apply(&attack, &mut DiceOnTable { action: self.action, ids }, &mut results);

        let lacks_size = |actor: &usize| {
            self.targets
                .iter()
                .any(|target| before.matchup(*actor, attack.weapon, *target).is_none())
        };
        if self.actors.iter().any(lacks_size) {
            return Err(Incomplete::OffScale);
        }
        let grabs = self.action.grabs;
        let shown = results.iter().filter_map(|result| describe(result, &attack, grabs, &before));
        let attacks: Vec<AttackDetails> = shown.collect();
        self.actors.retain(|actor| results.iter().any(|result| result.attacker == *actor));
        let takes_hold = |hit: &&AttackOnTarget| hit.lands() && hit.resisted == Resisted::No;
        if grabs && let Some(hit) = results.iter().find(takes_hold) {
            self.grab(hit.attacker, hit.target);
        }
        // The fight has already given the condition, if any. This only notes who got it.
        for result in results.iter().filter(|result| result.lands()) {
            self.given_condition.push(result.target);
        }
        self.details = PreviewDetails::Attacks(attacks.clone());
        if attacks.iter().any(|attack| attack.result.is_none()) {
            Err(Incomplete::NoD00)
        } else if attacks.iter().any(|attack| attack.damage().is_none()) {
            Err(Incomplete::NoDice)
        } else {
            Ok(Event::Attacks(attacks))
        }
    }
}

fn describe(
    made: &AttackOnTarget,
    attack: &AttackMove,
    grabs: bool,
    fight: &FightState,
) -> Option<AttackDetails> {
    let matchup = fight.matchup(made.attacker, attack.weapon, made.target)?;
    let damage = matchup.damage_among(attack.targets.len());
    let weapon = &fight.weapon(made.attacker, attack.weapon).name;
    let mut result = made.d00.map(|d00| roll_result(made, d00, damage, attack.limit));
    if grabs && let Some(result) = &mut result {
        result.dealt = Ok(None);
    }
    Some(AttackDetails {
        attacker: fight.entrants()[made.attacker].id,
        target: fight.entrants()[made.target].id,
        names: Names {
            attacker: Some(name_of(&[made.attacker], fight)),
            defender: Some(name_of(&[made.target], fight)),
            weapon: Some(weapon.clone()).filter(|name| !name.trim().is_empty()),
        },
        to_hit: made.to_hit,
        to_resist: made.to_resist,
        dice: damage.pool.clone(),
        scale: fight.health(made.target).scale,
        grabs,
        result,
    })
}

fn roll_result(
    made: &AttackOnTarget,
    d00: Roll,
    damage: &Damage,
    limit: Option<Points>,
) -> RollResult {
    let missed = !made.to_hit.succeeds(d00);
    let dealt = match made.damage_total {
        Some(total) => Ok(Some(damage.breakdown(total, made.multiplier, limit))),
        None if !made.lands() => Ok(None),
        None => Err(Blocked::Missing(Field::Roll)),
    };
    RollResult {
        attack: Some((d00, made.to_hit)),
        resistance: made.resistance.zip(made.to_resist),
        missed,
        critical: made.to_hit.is_critical(d00),
        resisted: made.resisted,
        negated: !missed && !made.lands(),
        dealt,
    }
}

impl Action {
    /// The working behind one actor's attack on the first target, as Attack would show it.
    pub fn explain_attack(&self, actor: FighterId, fight: &FightState) -> Option<D00Outcome> {
        let targets = fight.indexes_of(&self.targets);
        let mut inputs =
            fight.attack_inputs(fight.index_of(actor)?, self.weapon, *targets.first()?);
        if self.is_area(fight) && targets.len() > 1 {
            inputs.share_roll();
        }
        inputs.d00_inputs_mut()?.modifier.set_unless_default(self.modifier);
        inputs.resolve(fight.active_rules()).ok()?.d00().cloned()
    }
}
