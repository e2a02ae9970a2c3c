//! A fight as plain bookkeeping, written from the rules. `random_fights` plays the engine against it.

use tall_order::rules::{Relation, RuleSet};

pub const FULL: i64 = 60;
pub const SCORE: i64 = 70;
pub const DEX: i64 = 60;
/// Low enough to add nothing to damage.
pub const STR: i64 = 55;
const GRABBED: u32 = 2;
pub const COVENANT_WEAPON: i64 = 20;
pub const STUNNED: u32 = 5;
/// Each condition's id, its modifier to its bearer's checks, and to attacks on it.
pub const CONDITIONS: [(u32, i64, i64); 3] = [(GRABBED, -20, 10), (7, 10, 0), (STUNNED, 0, 20)];

/// Three sizes, each as a scale size, a multiplier and a Covenant size.
pub const SIZES: [(&str, f64, i64); 3] = [("1.9", 0.5, 3), ("2.4", 1.0, 5), ("3.1", 2.0, 6)];
/// What size adds to an attack under the scales, by attacker and target.
const TO_HIT: [[i64; 3]; 3] = [[0, 40, 100], [-40, 0, 10], [-100, -10, 0]];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Fighter {
    /// In thousandths of a point.
    pub left: i64,
    pub actions: i64,
    /// Each with its turns left, in order of id.
    pub conditions: Vec<(u32, i32)>,
    pub host: Option<(usize, Relation)>,
    /// It has a fall to take that would hurt.
    pub is_falling: bool,
}

impl Fighter {
    fn rows(&self) -> impl Iterator<Item = (u32, i64, i64)> {
        let is_held = matches!(self.host, Some((_, Relation::Held)));
        CONDITIONS.into_iter().filter(move |row| {
            self.conditions.iter().any(|(id, _)| *id == row.0) || (is_held && row.0 == GRABBED)
        })
    }

    pub fn needs(&self, score: i64) -> i64 {
        (score + self.rows().map(|row| row.1).sum::<i64>() - 20 * self.actions).clamp(0, 98)
    }

    pub fn can_act(&self) -> bool {
        self.left > 0 && self.rows().all(|row| row.0 != STUNNED)
    }

    pub fn give(&mut self, condition: u32, turns: i32) {
        self.conditions.retain(|(id, _)| *id != condition);
        self.conditions.push((condition, turns));
        self.conditions.sort();
    }
}

#[derive(Clone, Default)]
pub struct Group {
    pub members: Vec<usize>,
    pub size: usize,
    pub armor: i64,
    pub initiative: i32,
    pub has_had_turn: bool,
    /// If it was passed over: each member's conditions before that.
    pub passed_with: Option<Vec<Vec<(u32, i32)>>>,
}

/// One attacker's dice. Every damage die shows `face`, and every target that is hit rolls `resist`.
#[derive(Clone, Copy)]
pub struct Dice {
    pub d00: i64,
    pub face: i64,
    pub resist: Option<i64>,
}

/// The app rolls 1 for every initiative, and all have one DEX and side, so ties go by joining.
pub struct Model {
    pub rules: RuleSet,
    pub fighters: Vec<Fighter>,
    pub groups: Vec<Group>,
    pub order: Vec<usize>,
    pub turn: Option<usize>,
    pub round: i32,
}

impl Model {
    pub fn group_of(&self, fighter: usize) -> &Group {
        self.groups.iter().find(|group| group.members.contains(&fighter)).unwrap()
    }

    fn count_turn_off(&mut self, group: usize) {
        for &member in &self.groups[group].members {
            self.fighters[member].conditions.retain_mut(|(_, turns)| {
                *turns -= 1;
                *turns > 0
            });
        }
    }

    fn find_turn(&mut self) {
        self.turn = None;
        for index in self.order.clone() {
            let group = &self.groups[index];
            if group.has_had_turn || group.passed_with.is_some() {
                continue;
            }
            if group.members.iter().any(|member| self.takes_turns(*member)) {
                self.turn = Some(index);
                return;
            }
            let before =
                group.members.iter().map(|member| self.fighters[*member].conditions.clone());
            self.groups[index].passed_with = Some(before.collect());
            self.count_turn_off(index);
        }
    }

    pub fn next(&mut self) {
        if let Some(group) = self.turn {
            self.groups[group].has_had_turn = true;
            self.count_turn_off(group);
        }
        self.find_turn();
        if self.turn.is_some() {
            return;
        }
        self.round += 1;
        for fighter in &mut self.fighters {
            fighter.actions = 0;
        }
        for group in &mut self.groups {
            *group =
                Group { initiative: 1, has_had_turn: false, passed_with: None, ..group.clone() };
        }
        self.order.sort();
        self.find_turn();
    }

    pub fn type_initiative(&mut self, group: usize, initiative: i32) {
        self.groups[group].initiative = initiative;
        self.order.sort_by_key(|group| (-self.groups[*group].initiative, *group));
        let has_begun = self.groups.iter().any(|group| group.has_had_turn)
            || self.fighters.iter().any(|fighter| fighter.actions > 0);
        let turn = self.order.iter().position(|group| has_begun && Some(*group) == self.turn);
        for &index in &self.order[turn.map_or(0, |turn| turn + 1)..] {
            let passed_with = self.groups[index].passed_with.take().unwrap_or_default();
            for (member, conditions) in self.groups[index].members.iter().zip(passed_with) {
                let fighter = &mut self.fighters[*member];
                for (condition, turns) in conditions {
                    let now = fighter.conditions.iter().find(|(id, _)| *id == condition);
                    if now.map_or(0, |(_, turns)| *turns) == turns - 1 {
                        fighter.give(condition, turns);
                    }
                }
            }
        }
        if turn.is_none() {
            self.find_turn();
        }
    }

    /// What size adds to the attack and to resisting, and what it multiplies damage by.
    fn by_size(&self, from: usize, to: usize) -> (i64, i64, f64) {
        let (from, to) = (self.group_of(from).size, self.group_of(to).size);
        if self.rules == RuleSet::Scale {
            return (TO_HIT[from][to], 0, 10f64.powi(from as i32 - to as i32));
        }
        let ratio = SIZES[from].1 / SIZES[to].1;
        let to_hit = if from < to {
            2.0 / ratio
        } else if from > to {
            -2.0 * ratio
        } else {
            0.0
        };
        (to_hit as i64, -to_hit as i64, ratio)
    }

    /// Gives the number of hits. With `is_crewed`, each uses the weapon of what it is aboard.
    pub fn attack(
        &mut self,
        attackers: &[(usize, Dice)],
        targets: &[usize],
        is_area: bool,
        is_crewed: bool,
    ) -> usize {
        let mut wounds = Vec::new();
        for (place, &(from, Dice { d00, face, resist })) in attackers.iter().enumerate() {
            let owner = self.owner(from, is_crewed);
            let dealt_out = [targets[place % targets.len()]];
            for &to in if is_area { targets } else { &dealt_out } {
                let (to_hit, to_resist, factor) = self.by_size(owner, to);
                let mut exposed: i64 = self.fighters[to].rows().map(|row| row.2).sum();
                if self.climbs(to, owner) {
                    exposed -= 20;
                }
                if d00
                    > self.fighters[from].needs(SCORE + exposed + if is_area { 0 } else { to_hit })
                {
                    continue;
                }
                let is_weak_spot = self.climbs(owner, to);
                let armor = if is_weak_spot { 0 } else { self.group_of(to).armor };
                let mut share = if is_weak_spot || d00 % 11 == 0 { 2.0 } else { 1.0 };
                let target = &mut self.fighters[to];
                if let (Some(roll), true) = (resist, target.can_act()) {
                    if roll <= target.needs(DEX + to_resist) {
                        share *= if roll % 11 == 0 { 0.0 } else { 0.5 };
                    }
                    target.actions += 1;
                }
                let before_armor = (1000.0 * face as f64 * factor * share).round() as i64;
                let exact = (before_armor - 1000 * armor).max(0);
                let dealt = match (self.rules, exact) {
                    (RuleSet::Scale, ..100) => 0,
                    (RuleSet::Scale, ..1000) => 500,
                    (RuleSet::Scale, _) => (exact + 999) / 1000 * 1000,
                    _ => exact,
                };
                wounds.push((to, dealt));
            }
            self.fighters[from].actions += 1;
        }
        for (to, dealt) in &wounds {
            self.hurt(*to, *dealt);
        }
        wounds.len()
    }

    /// A Covenant attack. Gives whether both could pay.
    pub fn bid(
        &mut self,
        from: usize,
        to: usize,
        [attack, defense]: [i64; 2],
        is_crewed: bool,
    ) -> bool {
        let owner = self.owner(from, is_crewed);
        let smaller_by = SIZES[self.group_of(to).size].2 - SIZES[self.group_of(owner).size].2;
        let armor = if self.climbs(owner, to) { 0 } else { self.group_of(to).armor };
        let own =
            |fighter: usize| self.fighters[fighter].rows().map(|row| row.1.signum()).sum::<i64>();
        let exposed: i64 = self.fighters[to].rows().map(|row| row.2.signum()).sum::<i64>()
            - i64::from(self.climbs(to, owner));
        let cost = |bid: i64, advantages: i64| match advantages.signum() {
            1 => (bid + 1) / 2,
            0 => bid,
            _ => 2 * bid,
        };
        let costs =
            [(from, cost(attack, smaller_by + own(from) + exposed)), (to, cost(defense, own(to)))];
        if costs.iter().any(|(fighter, cost)| 1000 * cost > self.fighters[*fighter].left) {
            return false;
        }
        for (fighter, cost) in costs {
            self.hurt(fighter, 1000 * cost);
        }
        self.fighters[from].actions += 1;
        if attack > defense {
            let dealt = (COVENANT_WEAPON - 5 * smaller_by - armor).max(0);
            self.hurt(to, 1000 * dealt);
        }
        true
    }
}
