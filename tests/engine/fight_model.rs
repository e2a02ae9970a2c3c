//! Long random fights, played against a few lines of plain bookkeeping.

use fastrand::Rng;
use tall_order::campaign::{Id, Reversal};
use tall_order::fight::{Action, Kind};
use tall_order::rules::Game;
use tall_order::rules::conditions::ActiveCondition;

use crate::support::Table;

const FULL: i64 = 60;
const SCORE: i64 = 70;
const DEX: i64 = 60;
/// Each condition's id, its modifier to its bearer's checks, and to attacks on it.
const CONDITIONS: [(u32, i64, i64); 3] = [(1, -10, 10), (7, 10, 0), (STUNNED, 0, 20)];
const STUNNED: u32 = 5;

#[derive(Clone, Debug, Default, PartialEq)]
struct Entry {
    bp: i64,
    actions: i64,
    /// Each with its turns left.
    conditions: Vec<(u32, i32)>,
}

impl Entry {
    fn modifier(&self, of: fn(&(u32, i64, i64)) -> i64) -> i64 {
        CONDITIONS.iter().filter(|row| self.conditions.iter().any(|it| it.0 == row.0)).map(of).sum()
    }

    fn needs(&self, score: i64) -> i64 {
        (score + self.modifier(|row| row.1) - 20 * self.actions).clamp(0, 98)
    }

    fn can_act(&self) -> bool {
        self.bp > 0 && self.conditions.iter().all(|it| it.0 != STUNNED)
    }
}

/// Everyone rolls the same initiative, so the order is the order of joining.
struct Book {
    entries: Vec<Entry>,
    turn: Option<usize>,
    round: i32,
}

impl Book {
    fn tick(&mut self, place: usize) {
        self.entries[place].conditions.retain_mut(|it| {
            it.1 -= 1;
            it.1 > 0
        });
    }

    fn first_able(&mut self, from: usize) -> Option<usize> {
        (from..self.entries.len()).find(|place| {
            let is_able = self.entries[*place].can_act();
            if !is_able {
                self.tick(*place);
            }
            is_able
        })
    }

    fn next(&mut self) {
        self.turn = self.turn.and_then(|now| {
            self.tick(now);
            self.first_able(now + 1)
        });
        if self.turn.is_none() {
            self.round += 1;
            self.entries.iter_mut().for_each(|entry| entry.actions = 0);
            self.turn = self.first_able(0);
        }
    }

    fn attack(&mut self, from: usize, to: usize, [d00, resist, die]: [i64; 3], resists: bool) {
        let is_hit =
            d00 <= self.entries[from].needs(SCORE + self.entries[to].modifier(|row| row.2));
        self.entries[from].actions += 1;
        let target = &mut self.entries[to];
        let mut damage = if d00 % 11 == 0 { 2 * die } else { die };
        if is_hit && resists && target.can_act() {
            if resist <= target.needs(DEX) {
                damage = if resist % 11 == 0 { 0 } else { (damage + 1) / 2 };
            }
            target.actions += 1;
        }
        if is_hit {
            target.bp = (target.bp - damage).max(0);
        }
    }
}

fn entries_of(table: &Table, ids: &[Id]) -> Vec<Entry> {
    let entry = |id: &Id| {
        let fighter = table.campaign().combatant(*id).unwrap();
        let conditions = fighter.state.conditions.iter();
        Entry {
            bp: fighter.left(Game::D00Lite).to_string().parse().unwrap(),
            actions: fighter.state.actions.get().into(),
            conditions: conditions.map(|it| (it.condition, it.turns.unwrap().get())).collect(),
        }
    };
    ids.iter().map(entry).collect()
}

fn apply(table: &mut Table, action: &Action) {
    let result = action.resolve(table.campaign(), &table.active_rules()).result.unwrap();
    table.act(|change| change.apply(&result));
}

fn play_one_step(table: &mut Table, book: &mut Book, ids: &[Id], random: &mut Rng) {
    let (from, to) = (random.usize(..ids.len()), random.usize(..ids.len()));
    let mut action =
        Action { actors: vec![ids[from]], targets: vec![ids[to]], ..Action::default() };
    match random.u8(..10) {
        0..=2 => {
            table.act(|change| change.next_turn());
            book.next();
        }
        _ if book.entries[from].bp == 0 => {}
        3 => {
            let amount = random.i64(1..15);
            (action.kind, action.healing) = (Kind::Heal, amount.to_string().parse().ok());
            apply(table, &action);
            book.entries[from].actions += 1;
            book.entries[to].bp = (book.entries[to].bp + amount).min(FULL);
        }
        4 => {
            let (condition, turns) = (random.choice(CONDITIONS).unwrap().0, random.i32(1..4));
            action.kind = Kind::Other;
            action.condition = Some(ActiveCondition { condition, turns: turns.try_into().ok() });
            apply(table, &action);
            book.entries[from].actions += 1;
            book.entries[to].conditions.retain(|it| it.0 != condition);
            book.entries[to].conditions.push((condition, turns));
        }
        _ if from == to => {}
        _ => {
            // A die of 1 could be halved to half a point, which the book does not keep.
            let (dice, resists) =
                ([random.i64(0..100), random.i64(0..100), random.i64(2..=10)], random.bool());
            action.roll(table.campaign(), &table.active_rules(), &mut |sides| {
                if sides == 100 { dice[0] + 1 } else { dice[2] }
            });
            if resists {
                action.roll_resistance(ids[from], ids[to], &mut |_| dice[1] + 1);
            }
            apply(table, &action);
            book.attack(from, to, dice, resists);
        }
    }
}

#[test]
fn random_fights_agree_with_the_book_and_undo_to_the_start() {
    let mut fallen = 0;
    for seed in 0..40 {
        let (mut table, mut random) = (Table::default(), Rng::with_seed(seed));
        let unit =
            format!(r#"{{"sizes":{{"scale":"2.4"}},"bp":"{FULL}","dex":{DEX},"score":{SCORE}}}"#);
        let ids: Vec<Id> = (0..random.usize(2..6)).map(|_| table.enlist(&unit, 1)[0]).collect();
        let entries = vec![Entry { bp: FULL, ..Entry::default() }; ids.len()];
        let (mut book, start) =
            (Book { entries, turn: Some(0), round: 1 }, table.campaign().clone());
        for step in 0..190 {
            play_one_step(&mut table, &mut book, &ids, &mut random);
            assert_eq!(entries_of(&table, &ids), book.entries, "seed {seed}, step {step}");
            let turn = table.campaign().turn(Game::D00Lite).map(|row| row.members[0]);
            let round = table.campaign().fight().round.get();
            assert_eq!(
                (turn, round),
                (book.turn.map(|place| ids[place]), book.round),
                "seed {seed}, step {step}"
            );
        }
        fallen += book.entries.iter().filter(|entry| entry.bp == 0).count();
        while *table.campaign() != start {
            table.history.reverse(Reversal::Undo).unwrap().unwrap();
        }
    }
    assert!(fallen > 0);
}
