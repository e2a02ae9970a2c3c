//! Long random fights under each rule set, played through transactions against `fight_model`.

use fastrand::Rng;
use tall_order::action::{Action, ActionKind, Incomplete, Maneuver};
use tall_order::campaign::{Id, Reversal};
use tall_order::notation::Named;
use tall_order::rules::conditions::ActiveCondition;
use tall_order::rules::{Relation, RuleSet};

use crate::fight_model::{CONDITIONS, COVENANT_WEAPON, DEX, FULL, SCORE, SIZES, STR};
use crate::fight_model::{Dice, Fighter, Group, Model};
use crate::support::Table;

/// What the fights have covered, so that a change to the odds cannot empty the test.
#[derive(Debug, Default)]
struct Seen {
    area_hits: usize,
    volley_hits: usize,
    bids: usize,
    refused_bids: usize,
    passes_taken_back: usize,
    fallen: usize,
    spread_hits: usize,
    crewed_attacks: usize,
    out_of_reach: usize,
    weak_spots: usize,
    checks_for_hosts: usize,
    falls: usize,
}

struct Both {
    table: Table,
    model: Model,
    ids: Vec<Id>,
    random: Rng,
}

impl Both {
    fn new(rules: RuleSet, seed: u64) -> Self {
        let mut random = Rng::with_seed(seed);
        let mut table = Table { rules, ..Table::default() };
        let (mut ids, mut groups) = (Vec::new(), Vec::new());
        for _ in 0..random.usize(2..5) {
            let (size, armor, count) = (random.usize(..3), random.i64(0..3), random.usize(1..4));
            let (scale, multiplier, covenant) = SIZES[size];
            let unit = format!(
                r#"{{"figure":"person","strength":{STR},"sizes":{{"scale":"{scale}","multiplier":"{multiplier}","covenant":{covenant}}},"written_for":"own",
                "bp":"{FULL}","dex":{DEX},"score":{SCORE},"armor":"{armor}","discipline":{FULL},"covenant_armor":{armor},
                "weapons":[{{"name":"Club","dice":"1D"}},{{"name":"Blast","dice":"1D","area":true}}],
                "covenant_weapons":[{{"name":"Club","damage":{COVENANT_WEAPON}}}]}}"#
            );
            let members = (ids.len()..ids.len() + count).collect();
            ids.extend(table.enlist(&unit, count));
            groups.push(Group { members, size, armor, initiative: 1, ..Group::default() });
        }
        let fighters = vec![Fighter { left: 1000 * FULL, ..Fighter::default() }; ids.len()];
        let order = (0..groups.len()).collect();
        let model = Model { rules, fighters, groups, order, turn: Some(0), round: 1 };
        Self { table, model, ids, random }
    }

    fn action(&self, actors: &[usize], targets: &[usize]) -> Action {
        let ids = |fighters: &[usize]| fighters.iter().map(|fighter| self.ids[*fighter]).collect();
        Action { actors: ids(actors), targets: ids(targets), ..Action::default() }
    }

    fn step(&mut self, seen: &mut Seen) {
        let (from, to) = (self.random.usize(..self.ids.len()), self.random.usize(..self.ids.len()));
        let mut action = self.action(&[from], &[to]);
        let is_covenant = self.model.rules == RuleSet::Covenant;
        match self.random.u8(..18) {
            0..=3 => {
                self.table.act(|change| change.next_turn());
                self.model.next();
            }
            4 if !is_covenant => self.type_initiative(seen),
            13 | 14 => self.set_host(from, to),
            _ if self.model.fighters[from].is_falling && self.model.fighters[from].left > 0 => {
                let mut fall = Action::fall(self.ids[from]);
                fall.roll(&self.table.fight(), &mut |_| 10);
                self.table.apply(&fall);
                self.model.fall(from);
                seen.falls += 1;
            }
            _ if !self.model.fighters[from].can_act() => {
                assert!(action.preview(&self.table.fight()).result.is_err());
            }
            5 | 6 => {
                let amount = self.random.i64(1..40);
                action.kind = ActionKind::Heal;
                action.healing = amount.to_string().parse().ok();
                self.table.act(|change| change.apply_action(&action));
                self.model.fighters[from].actions += 1;
                let left = &mut self.model.fighters[to].left;
                *left = (*left + 1000 * amount).min(1000 * FULL);
            }
            7 | 8 => {
                let (condition, ..) = self.random.choice(CONDITIONS).unwrap();
                let turns = self.random.i32(1..4);
                action.kind = ActionKind::Other;
                action.condition =
                    Some(ActiveCondition { condition, turns: turns.try_into().ok() });
                self.table.act(|change| change.apply_action(&action));
                self.model.fighters[from].actions += 1;
                self.model.fighters[to].give(condition, turns);
            }
            _ if from == to => {}
            15..=17 if !is_covenant => self.maneuver(from, to, seen),
            _ if !self.model.takes_turns(from) => assert!(self.table.waits_for(&action).is_some()),
            _ if is_covenant => self.bid(from, to, seen),
            _ => self.attack(from, to, seen),
        }
    }

    /// Being aboard and climbing come up most, since they have most rules.
    fn set_host(&mut self, from: usize, to: usize) {
        let relation = *self
            .random
            .choice(&[Relation::ALL, &[Relation::Aboard, Relation::Climbing].repeat(2)].concat())
            .unwrap();
        self.table.act(|change| change.set_host(&[self.ids[from]], Some((self.ids[to], relation))));
        if self.model.can_carry(to, from) {
            self.model.fighters[from].host = Some((to, relation));
        }
    }

    /// Whichever it can of shaking, escaping, leaving and climbing.
    fn maneuver(&mut self, from: usize, to: usize, seen: &mut Seen) {
        let d00 = self.random.i64(0..100);
        let model = &mut self.model;
        let climbers = Vec::from_iter((0..self.ids.len()).filter(|each| model.climbs(*each, from)));
        let maneuver = match model.fighters[from].host {
            _ if !climbers.is_empty() => {
                for climber in climbers {
                    if !model.passes(climber, STR, d00) {
                        model.throw_off(climber);
                    }
                }
                model.fighters[from].actions += 1;
                Maneuver::Shake
            }
            Some((host, Relation::Held)) => {
                if model.passes(from, model.escape_score(from, host), d00) {
                    model.fighters[from].host = None;
                }
                Maneuver::Escape
            }
            Some(_) => {
                model.fighters[from].host = None;
                Maneuver::Leave
            }
            None if model.can_carry(to, from) => {
                if model.passes(from, DEX, d00) {
                    model.fighters[from].host = Some((to, Relation::Climbing));
                }
                Maneuver::Climb
            }
            None => return,
        };
        let mut action = Action { maneuver: Some(maneuver), ..self.action(&[from], &[to]) };
        action.roll(&self.table.fight(), &mut |_| d00 + 1);
        self.table.apply(&action);
        seen.checks_for_hosts += usize::from(action.has_d00());
    }

    fn type_initiative(&mut self, seen: &mut Seen) {
        let (group, number) = (self.random.usize(..self.model.groups.len()), self.random.i32(0..4));
        let id = self.table.fight().groups()[group].id;
        self.table.act(|change| change.set_initiative(id, number.try_into().ok()));
        let passed =
            |model: &Model| model.groups.iter().filter(|group| group.passed_with.is_some()).count();
        let before = passed(&self.model);
        self.model.type_initiative(group, number);
        seen.passes_taken_back += before.saturating_sub(passed(&self.model));
    }

    fn bid(&mut self, from: usize, to: usize, seen: &mut Seen) {
        let bids = [self.random.i64(0..12), self.random.i64(0..12)];
        let is_crewed = self.model.inside(from).is_some() && self.random.u8(..4) > 0;
        let mut action = Action { weapon: usize::from(is_crewed), ..self.action(&[from], &[to]) };
        action.bids.attack = bids[0].to_string().parse().ok();
        action.bids.defense = bids[1].to_string().parse().ok();
        let is_applied = self.table.try_to(|change| change.apply_action(&action)).is_ok();
        assert_eq!(
            is_applied,
            self.model.reaches(from, to, false, is_crewed)
                && self.model.bid(from, to, bids, is_crewed)
        );
        seen.crewed_attacks += usize::from(is_applied && is_crewed);
        seen.bids += usize::from(is_applied);
        seen.refused_bids += usize::from(!is_applied);
    }

    fn attack(&mut self, from: usize, to: usize, seen: &mut Seen) {
        let mut actors = self.model.group_of(from).members.clone();
        let is_crewed = self.model.inside(from).is_some() && self.random.u8(..4) > 0;
        if is_crewed || actors.contains(&to) || self.random.bool() {
            actors = vec![from];
        }
        let is_area = self.random.bool();
        let most_targets = if is_area { usize::MAX } else { actors.len() };
        let mut targets = vec![to];
        for other in 0..self.ids.len() {
            let is_free = other != to && !actors.contains(&other);
            if is_free && targets.len() < most_targets && self.random.bool() {
                targets.push(other);
            }
        }

        let weapon = usize::from(is_area) + 2 * usize::from(is_crewed);
        let mut action = Action { weapon, ..self.action(&actors, &targets) };
        let model = &self.model;
        actors.retain(|actor| {
            let reaches = |target: &usize| model.reaches(*actor, *target, is_area, is_crewed);
            model.takes_turns(*actor) && targets.iter().all(reaches)
        });
        if actors.is_empty() {
            assert!(matches!(self.table.waits_for(&action), Some(Incomplete::OutOfReach(_))));
            seen.out_of_reach += 1;
            return;
        }
        seen.crewed_attacks += usize::from(is_crewed);
        seen.weak_spots += usize::from(model.climbs(from, to));
        let face = self.random.i64(1..=10);
        let mut attackers = Vec::new();
        for actor in actors {
            let resist = self.random.bool().then(|| self.random.i64(0..100));
            let dice = Dice { d00: self.random.i64(0..100), face, resist };
            let rolls = action.rolls_mut(self.ids[actor]);
            rolls.d00 = dice.d00.to_string().parse().ok();
            for target in &targets {
                rolls.set_resistance(
                    self.ids[*target],
                    resist.and_then(|roll| roll.to_string().parse().ok()),
                );
            }
            attackers.push((actor, dice));
        }
        action.roll(&self.table.fight(), &mut |_| face);
        self.table.act(|change| change.apply_action(&action));

        let hits = self.model.attack(&attackers, &targets, is_area, is_crewed);
        if targets.len() > 1 {
            *if is_area { &mut seen.area_hits } else { &mut seen.spread_hits } += hits;
        }
        seen.volley_hits += if attackers.len() > 1 { hits } else { 0 };
    }

    fn assert_same(&self, when: &str) {
        let fight = self.table.fight();
        let mut fighters = Vec::new();
        for (index, entrant) in fight.entrants().iter().enumerate() {
            let left = fight.left(index).thousandths as i64;
            let mut fighter = Fighter {
                left,
                actions: fight.actions_taken(index).into(),
                conditions: Vec::new(),
                host: fight.host_of(index),
                // One that is down is offered no fall until it stands again.
                is_falling: match left {
                    0 => self.model.fighters[index].is_falling,
                    _ => fight.fall_of(index).is_some(),
                },
            };
            for active in &entrant.state.conditions {
                fighter.give(active.condition, active.turns.unwrap().get());
            }
            fighters.push(fighter);
        }
        assert_eq!(fighters, self.model.fighters, "{when}");
        let order: Vec<usize> = fight.order().iter().map(|slot| slot.group).collect();
        assert_eq!(order, self.model.order, "{when}");
        assert_eq!((fight.turn(), fight.round()), (self.model.turn, self.model.round), "{when}");
    }
}

fn play(rules: RuleSet) -> Seen {
    let mut seen = Seen::default();
    for seed in 0..30 {
        let mut both = Both::new(rules, seed);
        let start = both.table.campaign().clone();
        for step in 0..150 {
            both.step(&mut seen);
            both.assert_same(&format!("seed {seed}, step {step}"));
        }
        seen.fallen += both.model.fighters.iter().filter(|fighter| fighter.left == 0).count();
        while *both.table.campaign() != start {
            both.table.history.reverse(Reversal::Undo).unwrap().unwrap();
        }
    }
    seen
}

#[test]
fn d00_fights_agree_with_the_model_and_undo_to_the_start() {
    for rules in [RuleSet::Scale, RuleSet::Multiplier] {
        let seen = play(rules);
        let least =
            seen.area_hits.min(seen.volley_hits).min(seen.fallen).min(seen.passes_taken_back);
        assert!(least > 3, "{seen:?}");
        let Seen {
            spread_hits,
            crewed_attacks,
            out_of_reach,
            weak_spots,
            checks_for_hosts,
            falls,
            ..
        } = seen;
        let of_hosts =
            [spread_hits, crewed_attacks, out_of_reach, weak_spots, checks_for_hosts, falls];
        assert!(of_hosts.iter().all(|count| *count > 3), "{seen:?}");
    }
}

#[test]
fn covenant_fights_agree_with_the_model_and_undo_to_the_start() {
    let seen = play(RuleSet::Covenant);
    assert!(
        seen.bids.min(seen.refused_bids).min(seen.fallen).min(seen.crewed_attacks) > 3,
        "{seen:?}"
    );
}
