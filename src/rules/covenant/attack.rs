//! A Covenant attack, and the rules that count each side's advantages.

use super::bid::Advantages;
use super::{Bid, CovenantOutcome, Cover, Damage, Size, Stance, stated};
use crate::notation::{Flag, Name, Points, Text};
use crate::rules::conditions::Condition;
use crate::rules::house::find_row;
use crate::rules::relation::RelationEffects;
use crate::rules::unit::Combatant;
use crate::rules::{ActiveRules, Role, Rule, Sizes, Stat, Switch, Value, Working, inputs};
use crate::rules::{Attacking, Blocked, Field, Game, House, Known, Modifier, Pair, Reach, Reason};

/// What an opposed bid that is no attack is about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Contest {
    Plain,
    /// Size counts for the side that sneaks.
    Stealth(Role),
    /// To climb, or to shake a climber off.
    Climb,
    /// To escape a hold.
    Hold,
}

inputs! {
    pub struct CovenantInputs {
        groups {
            pair: Pair,
        }
        inputs {
            attacker_size: Size = ASize,
            defender_size: Size = DSize,
            reach: Reach = Reach,
            weapon: Stat = Damage,
            ignores_armor: Flag = IgnoresArmor,
            attacker_stance: Stance = AStance,
            /// Other advantages, less disadvantages.
            attacker_extra: Modifier = AExtra,
            attacker_bid: Stat = ABid,
            /// A row of the called-shot table.
            part: Text = Part,

            discipline_left: Points = DBp,
            armor: Stat = DArmor,
            /// The armor was not made for this kind of damage.
            unsuited: Flag = Unsuited,
            cover: Cover = DCover,
            defender_stance: Stance = DStance,
            defender_extra: Modifier = DExtra,
            defender_bid: Stat = DBid,
        }
        plain {
            attacker_conditions: Vec<Condition>,
            defender_conditions: Vec<Condition>,
            relations: RelationEffects,
        }
    }
}

impl CovenantInputs {
    pub fn resolve(&self, active_rules: &ActiveRules) -> Known<CovenantOutcome> {
        let sizes = self.both_sizes()?;
        let by_size = damage_modifier(sizes, self.cover.or_default(), active_rules);
        Ok(CovenantOutcome {
            names: self.pair.names(),
            attack: self.attack_bid(sizes, active_rules),
            defense: self.defense_bid(),
            stealth_modifier: smaller_by(sizes),
            damage_modifier: by_size.clone().map(|(by, _)| by),
            damage: by_size.and_then(|(by, working)| self.damage(by, working)),
            discipline_left: self.discipline_left.required(),
        })
    }

    /// The same two sides in an opposed bid that is no attack.
    pub fn contest(&self, contest: Contest) -> Known<CovenantOutcome> {
        let sizes = self.both_sizes()?;
        let bid = |role: Role| {
            let mut advantages = Advantages::default();
            let own_first @ [_, other] = role.pick(sizes, [sizes[1], sizes[0]]);
            let reason = Reason::CovenantSizes(own_first);
            match contest {
                Contest::Stealth(sneak) if sneak == role => {
                    advantages.add_size(reason, smaller_by(own_first));
                }
                Contest::Climb => advantages.note(Rule::ClimbingBids, reason),
                Contest::Hold => advantages.add(Rule::HoldSizes, Reason::HostSize, -other.get()),
                Contest::Plain | Contest::Stealth(_) => {}
            }
            let conditions = role.pick(&self.attacker_conditions, &self.defender_conditions);
            advantages.add_conditions(conditions, |row| row.own_checks);
            self.bid(role, advantages)
        };
        Ok(CovenantOutcome {
            names: self.pair.names(),
            attack: bid(Role::Attacker),
            defense: bid(Role::Defender),
            stealth_modifier: smaller_by(sizes),
            damage_modifier: Err(Blocked::Inapplicable),
            damage: Err(Blocked::Inapplicable),
            discipline_left: self.discipline_left.required(),
        })
    }

    fn both_sizes(&self) -> Known<[Size; 2]> {
        Ok([self.sizes(Role::Attacker)?.covenant(), self.sizes(Role::Defender)?.covenant()])
    }

    fn bid(&self, role: Role, advantages: Advantages) -> Known<Bid> {
        let extra = role.pick(&self.attacker_extra, &self.defender_extra).or_default()?;
        Ok(advantages.bid(
            role,
            extra,
            role.pick(&self.attacker_bid, &self.defender_bid).required(),
        ))
    }

    fn attack_bid(&self, sizes: [Size; 2], active_rules: &ActiveRules) -> Known<Bid> {
        let is_ranged = self.reach.or_default()? == Reach::Ranged;
        let (cover, stance) = (self.cover.or_default()?, self.attacker_stance.or_default()?);
        let parts = active_rules.called_shots()?;
        let mut advantages = Advantages::default();
        advantages.add_size(Reason::CovenantSizes(sizes), smaller_by(sizes));
        let is_printed = is_ranged && (cover.sizes() != 1 || cover == Cover::HALF);
        let cover_rule = if is_printed { Rule::Cover } else { Rule::CoverReach };
        advantages.add(cover_rule, Reason::Covered(cover), -cover.sizes());
        if is_ranged {
            advantages.add(Rule::Stance, Reason::Shooting(stance), stance.lowness());
        }
        if let Some(name) = self.part.optional()? {
            let part = find_row(parts, &name.0).map_err(|_| Blocked::Bad(Field::Part))?;
            advantages.add(Rule::CalledShots, Reason::Aiming(part.name.clone()), -part.value.get());
        }
        if self.relations.is_crewed {
            advantages.note(Rule::Aboard, Reason::HostsWeapon);
        }
        if self.relations.is_on_climber {
            advantages.add(Rule::ClimbingBids, Reason::OnClimber, -1);
        }
        advantages.add_conditions(&self.attacker_conditions, |row| row.own_checks);
        advantages.add_conditions(&self.defender_conditions, |row| row.attacks_on);
        self.bid(Role::Attacker, advantages)
    }

    fn defense_bid(&self) -> Known<Bid> {
        let (reach, stance) = (self.reach.or_default()?, self.defender_stance.or_default()?);
        let sign = if reach == Reach::Ranged { 1 } else { -1 };
        let mut advantages = Advantages::default();
        advantages.add(Rule::Stance, Reason::StanceAgainst(stance, reach), sign * stance.lowness());
        advantages.add_conditions(&self.defender_conditions, |row| row.own_checks);
        self.bid(Role::Defender, advantages)
    }

    fn damage(&self, by_size: i128, size_steps: Working) -> Known<Damage> {
        let (armor, reason) = match (self.armor.or_default()?.get(), self.unsuited.is_on()?) {
            (armor, true) => (armor / 2, Reason::UnsuitedArmor),
            (armor, false) => (armor, Reason::Armor),
        };
        let weapon = i128::from(self.weapon.required()?.get());
        let mut working = Working::default();
        working.record(Rule::Discipline, Reason::Weapon, Value::Number(weapon));
        working.0.extend(size_steps.0);
        let mut unbounded = weapon + by_size;
        if self.ignores_armor.is_on()? {
            working.record(Rule::OwnActionBids, Reason::IgnoresArmor, Value::Nothing);
        } else if self.relations.finds_weak_spot {
            working.record(Rule::ClimbingBids, Reason::WeakSpot, Value::Nothing);
        } else {
            unbounded += working.modify(Rule::Discipline, reason, -armor);
        }
        working.conclude(Reason::DamageOnHit, Value::Number(unbounded.max(0)));
        Ok(Damage {
            weapon,
            dealt: unbounded.max(0),
            least_weapon: weapon - unbounded + 1,
            working,
        })
    }

    fn set_side(&mut self, role: Role, side: Combatant, house: &House) {
        let sizes = side.sizes();
        let size = (sizes.covenant.is_some() || sizes.build.is_some()).then(|| sizes.covenant());
        role.pick(&mut self.attacker_size, &mut self.defender_size).set(size);
        self.pair.set_side(role, side, size.is_some());
        role.pick(&mut self.attacker_stance, &mut self.defender_stance)
            .set_unless_default(side.state.stance_in_play());
        *role.pick(&mut self.attacker_conditions, &mut self.defender_conditions) =
            side.conditions(house);
    }
}

fn smaller_by([attacker, defender]: [Size; 2]) -> i128 {
    (defender.get() - attacker.get()).into()
}

fn damage_modifier(
    sizes: [Size; 2],
    cover: Known<Cover>,
    active_rules: &ActiveRules,
) -> Known<(i128, Working)> {
    let mut working = Working::default();
    let mut by =
        working.modify(Rule::SizeBids, Reason::CovenantSizes(sizes), -5 * smaller_by(sizes));
    if active_rules.is_switched(Switch::Cover)? {
        by += working.modify(Rule::CoverReach, Reason::CoverShrinks, 5 * cover?.sizes());
    }
    Ok((by, working))
}

impl Attacking for CovenantInputs {
    fn pair(&self) -> &Pair {
        &self.pair
    }

    fn sizes(&self, role: Role) -> Known<Sizes> {
        let size = role.pick(&self.attacker_size, &self.defender_size).optional()?;
        self.pair.sizes(role, size.map(stated))
    }

    fn set_attacker(&mut self, attacker: Combatant, weapon: usize, house: &House) {
        self.set_side(Role::Attacker, attacker, house);
        let weapons = attacker.unit.covenant_weapons();
        let weapon = weapons.get(weapon).unwrap_or(&weapons[0]);
        self.pair.weapon.set(Name::cut(&weapon.name));
        self.reach.set_unless_default(weapon.reach);
        self.weapon.set(weapon.damage);
        self.ignores_armor.turn(weapon.ignores_armor);
    }

    fn set_defender(&mut self, defender: Combatant, house: &House) {
        self.set_side(Role::Defender, defender, house);
        self.discipline_left.set(defender.left(Game::Covenant));
        self.armor.set_unless_default(defender.unit.covenant_armor);
        self.cover.set_unless_default(defender.cover());
    }

    fn cross_check(&mut self, active_rules: &ActiveRules) {
        self.part.verify(|name| find_row(&active_rules.house.parts, &name.0));
    }
}
