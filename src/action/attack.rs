//! An attack with the dice that are on the table.

use super::play::ActionInPlay;
use super::{Action, Event, Incomplete, PreviewDetails, name_of};
use crate::fight::{AttackDice, AttackMove, AttackOnTarget, FightState, FighterId};
use crate::notation::{Dice, Points};
use crate::rules::d00::scale::ShownScale;
use crate::rules::d00::{Check, D00Outcome, Damage, ResistedWith, Roll, RollResult};
use crate::rules::{Blocked, Field, Names, Reason};

/// One attacker against one target, ready to be shown.
#[derive(Clone, Debug, PartialEq)]
pub struct AttackDetails {
    pub attacker: FighterId,
    pub target: FighterId,
    pub names: Names,
    pub to_hit: Check,
    /// What the target would need, if it may resist.
    pub to_resist: Option<Check>,
    pub resisted_with: ResistedWith,
    /// `None` where it only gives a condition.
    pub dice: Option<Dice>,
    /// How the target's BP, and so the damage, are shown.
    pub scale: ShownScale,
    /// It holds the target, in place of damage.
    pub grabs: bool,
    /// It does no damage, and its target is on the same side.
    pub is_on_friend: bool,
    /// Once the d00 is in, if it needs one.
    pub result: Option<RollResult>,
}

impl AttackDetails {
    pub fn is_hit(&self) -> bool {
        self.result.as_ref().is_some_and(|result| !result.missed)
    }

    /// Whether it has hit, and some of it gets through.
    pub fn needs_damage(&self) -> bool {
        let deals_damage = self.dice.is_some() && !self.grabs;
        deals_damage && self.result.as_ref().is_some_and(|result| !result.missed && !result.negated)
    }

    /// `None` while it waits for a die. Whatever needs no damage deals zero.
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
        if grabs && let Some(hit) = results.iter().find(|hit| hit.lands_unresisted()) {
            self.grab(hit.attacker, hit.target);
        }
        for hit in results.iter().filter(|hit| hit.lands_unresisted()) {
            self.give_conditions(hit.target);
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
    let weapon = fight.weapon(made.attacker, attack.weapon);
    let mut result = roll_result(made, damage, attack.limit);
    if (grabs || !matchup.deals_damage)
        && let Some(result) = &mut result
    {
        result.critical &= matchup.deals_damage;
        result.dealt = Ok(None);
    }
    Some(AttackDetails {
        attacker: fight.entrants()[made.attacker].id,
        target: fight.entrants()[made.target].id,
        names: Names {
            attacker: Some(name_of(&[made.attacker], fight)),
            defender: Some(name_of(&[made.target], fight)),
            weapon: Some(weapon.name.clone()).filter(|name| !name.trim().is_empty()),
        },
        to_hit: made.to_hit,
        to_resist: made.to_resist,
        resisted_with: weapon.resisted_with,
        dice: matchup.deals_damage.then(|| damage.pool.clone()),
        scale: fight.health(made.target).scale,
        grabs,
        is_on_friend: !matchup.deals_damage && fight.are_friends(made.attacker, made.target),
        result,
    })
}

/// `None` while it waits for its d00.
fn roll_result(
    made: &AttackOnTarget,
    damage: &Damage,
    limit: Option<Points>,
) -> Option<RollResult> {
    let (is_hit, critical) = made.to_hit.judge(made.d00)?;
    let dealt = match made.damage_total {
        Some(total) => Ok(Some(damage.breakdown(total, made.multiplier, limit))),
        None if !made.lands() => Ok(None),
        None => Err(Blocked::Missing(Field::Roll)),
    };
    let d00 = if made.to_hit.needs_no_roll { None } else { made.d00 };
    Some(RollResult {
        attack: d00.map(|d00| (d00, made.to_hit)),
        resistance: made.resistance.zip(made.to_resist),
        missed: !is_hit,
        critical,
        resisted: made.resisted,
        negated: is_hit && !made.lands(),
        dealt,
    })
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
        let mut outcome = inputs.resolve(fight.active_rules()).ok()?.d00()?.clone();
        let own = self.own(fight)?;
        if !own.deals_damage() {
            outcome.damage = Err(Blocked::Inapplicable);
        }
        let target = fight.entrants()[targets[0]].combatant();
        if own.resisted_with == ResistedWith::Str
            && let Some(scale) = target.named_str_scale(fight.active_rules().rules)
        {
            outcome.remark_on_str(scale);
        }
        if let Some((name, _)) = &own.gives {
            outcome.remark(Reason::Gives(name.clone()));
        }
        Some(outcome)
    }
}
