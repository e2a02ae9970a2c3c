//! Long random fights under each rule set, played through transactions against `fight_model`.

use fastrand::Rng;
use tall_order::action::{Action, ActionKind};
use tall_order::campaign::{Id, Reversal};
use tall_order::rules::RuleSet;
use tall_order::rules::conditions::ActiveCondition;

use crate::fight_model::{CONDITIONS, COVENANT_WEAPON, DEX, FULL, SCORE, SIZES};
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
                r#"{{"sizes":{{"scale":"{scale}","multiplier":"{multiplier}","covenant":{covenant}}},"written_for":"own",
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
        match self.random.u8(..13) {
            0..=3 => {
                self.table.act(|change| change.next_turn());
                self.model.next();
            }
            4 if !is_covenant => self.type_initiative(seen),
            _ if !self.model.fighters[from].can_act() => {
                assert!(action.preview(&self.table.fight()).result.is_err());
            }
            5 | 6 => {
                let amount = self.random.i64(1..40);
                action.kind = ActionKind::Heal;
                action.healing = amount.to_string().parse().ok();
                self.table.act(|change| change.apply(&action));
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
                self.table.act(|change| change.apply(&action));
                self.model.fighters[from].actions += 1;
                self.model.fighters[to].give(condition, turns);
            }
            _ if from == to => {}
            _ if is_covenant => self.bid(from, to, seen),
            _ => self.attack(from, to, seen),
        }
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
        let mut action = self.action(&[from], &[to]);
        action.bids.attack = bids[0].to_string().parse().ok();
        action.bids.defense = bids[1].to_string().parse().ok();
        let is_applied = self.table.try_to(|change| change.apply(&action)).is_ok();
        assert_eq!(is_applied, self.model.bid(from, to, bids));
        seen.bids += usize::from(is_applied);
        seen.refused_bids += usize::from(!is_applied);
    }

    fn attack(&mut self, from: usize, to: usize, seen: &mut Seen) {
        let group = self.model.group_of(from).members.clone();
        let is_volley = self.random.bool() && !group.contains(&to);
        let actors = if is_volley { group } else { vec![from] };
        let is_area = self.random.bool();
        let mut targets = vec![to];
        for other in 0..self.ids.len() {
            if is_area && other != to && !actors.contains(&other) && self.random.bool() {
                targets.push(other);
            }
        }

        let mut action = Action { weapon: usize::from(is_area), ..self.action(&actors, &targets) };
        let face = self.random.i64(1..=10);
        let mut attackers = Vec::new();
        for actor in actors.into_iter().filter(|actor| self.model.fighters[*actor].can_act()) {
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
        self.table.act(|change| change.apply(&action));

        let hits = self.model.attack(&attackers, &targets, is_area);
        seen.area_hits += if targets.len() > 1 { hits } else { 0 };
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
    }
}

#[test]
fn covenant_fights_agree_with_the_model_and_undo_to_the_start() {
    let seen = play(RuleSet::Covenant);
    assert!(seen.bids.min(seen.refused_bids).min(seen.fallen) > 3, "{seen:?}");
}
