//! The forecast's figures: against known answers, against exact chances, and against the app's own play.

use std::cell::RefCell;
use std::collections::BTreeMap;

use serde_json::Value;
use tall_order::Units;
use tall_order::action::Action;
use tall_order::campaign::FighterPart;
use tall_order::fight::{AttackOnTarget, FightState, Side};
use tall_order::forecast::{Aims, Effort, NoForecast, Player, Simulation, Step, Tally, Verdict};
use tall_order::rules::RuleSet;
use tall_order::text::forecast as words;

use crate::support::{BOOK_DRAGON, KNIGHT, STUNNED, Table};

const ARCHER: &str = r#"{"name":"Archer","sizes":{"length":"6 ft"},"bp":"40","dex":70,"score":85,"hero":true,"weapons":[{"name":"Bow","dice":"2D+1","reach":"ranged"},{"name":"Flask","dice":"2D","reach":"ranged","area":true,"uses":2}]}"#;
const ORC: &str =
    r#"{"name":"Orc","sizes":{"length":"7 ft"},"bp":"25","strength":70,"score":60,"armor":"1"}"#;
const OGRE: &str = r#"{"name":"Ogre","sizes":{"length":"11 ft"},"bp":"60","weapons":[{"name":"Sweep","dice":"1D+2","area":true}]}"#;

fn tally_of(fight: &FightState) -> Tally {
    Simulation::new(fight, Aims::default(), Effort::FULL).unwrap().finish()
}

#[test]
fn the_cases_agree() {
    let backup = include_str!("../cases/forecast-units.json");
    let units = Units::library().with_backup(backup).unwrap();
    let cases: Vec<&str> = include_str!("../cases/forecast.jsonl").lines().collect();
    assert_eq!(cases.len(), 24);
    let mut faults = Vec::new();
    for line in cases {
        let case: Value = serde_json::from_str(line).unwrap();
        let answer = units.answer(case["link"].as_str().unwrap());
        for (name, expected) in case["expect"].as_object().unwrap() {
            let expected = expected.as_f64().unwrap();
            let found: f64 = answer.result(name).unwrap().parse().unwrap();
            let allowed = if name == "rounds" { 0.03 * expected } else { 0.025 };
            if (found - expected).abs() > allowed {
                faults.push(format!("{}: {name} is {found}, not {expected}", case["link"]));
            }
        }
    }
    assert_eq!(faults, [""; 0]);
}

/// A duelist with one die of damage, whose DEX is too low to resist and whose score is too low to
/// attack twice.
#[derive(Clone, Copy)]
struct Duelist {
    bp: i32,
    score: i32,
    sides: i32,
    armor: i32,
}

impl Duelist {
    fn json(self, is_hero: bool) -> String {
        let Self { bp, score, sides, armor } = self;
        format!(
            r#"{{"name":"Duelist","sizes":{{"length":"6 ft"}},"bp":"{bp}","dex":10,"score":{score},"armor":"{armor}","hero":{is_hero},"weapons":[{{"name":"Blade","dice":"1D{sides}"}}]}}"#
        )
    }

    /// The damage of each equally likely pair of a d00 and a die.
    fn blows_on(self, target: Self) -> Vec<i32> {
        let mut blows = Vec::new();
        for d00 in 0..100 {
            for face in 1..=self.sides {
                let rolled = if d00 % 11 == 0 { 2 * face } else { face };
                blows.push(if d00 <= self.score { (rolled - target.armor).max(0) } else { 0 });
            }
        }
        blows
    }
}

/// The chance to win and the mean rounds, from the chance of every pair of BP in every round.
fn solve(duelists: [Duelist; 2]) -> (f64, f64) {
    let blows = [duelists[0].blows_on(duelists[1]), duelists[1].blows_on(duelists[0])];
    let mut standing = BTreeMap::from([([duelists[0].bp, duelists[1].bp], 1.0)]);
    let mut win = 0.0;
    let mut rounds = 0.0;
    for _ in 0..20 {
        rounds += standing.values().sum::<f64>();
        let mut after_round = BTreeMap::new();
        // One d10 each, and the party wins a tie.
        for (order, chance_of_order) in [([0, 1], 0.55), ([1, 0], 0.45)] {
            let mut states = standing.clone();
            for attacker in order {
                let mut next = BTreeMap::new();
                for (left, chance) in states {
                    for blow in &blows[attacker] {
                        let chance = chance / blows[attacker].len() as f64;
                        let mut left = left;
                        left[1 - attacker] -= blow;
                        if left[1 - attacker] > 0 {
                            *next.entry(left).or_insert(0.0) += chance;
                        } else if attacker == 0 {
                            win += chance * chance_of_order;
                        }
                    }
                }
                states = next;
            }
            for (left, chance) in states {
                *after_round.entry(left).or_insert(0.0) += chance * chance_of_order;
            }
        }
        standing = after_round;
    }
    (win, rounds)
}

#[test]
fn a_small_duel_is_within_the_margin_of_its_exact_chance() {
    let duelist = |bp, score, sides, armor| Duelist { bp, score, sides, armor };
    for duelists in [
        [duelist(1, 50, 2, 0), duelist(1, 50, 2, 0)],
        [duelist(8, 60, 4, 0), duelist(6, 45, 6, 1)],
        [duelist(4, 15, 4, 2), duelist(7, 30, 3, 1)],
    ] {
        let mut table = Table::default();
        table.enlist(&duelists[0].json(true), 1);
        table.enlist(&duelists[1].json(false), 1);
        let tally = tally_of(&FightState::new(table.active_rules(), table.campaign().entrants()));
        let (win, rounds) = solve(duelists);
        assert!((tally.win() - win).abs() <= tally.margin(), "{tally:?} is not {win}");
        assert!((tally.mean_rounds() / rounds - 1.0).abs() <= 0.02, "{tally:?} is not {rounds}");
    }
}

enum Played {
    Attack { weapon: usize, results: Vec<AttackOnTarget>, dice: Vec<i64> },
    NextTurn { dice: Vec<i64> },
}

fn replay(table: &mut Table, played: Played) {
    let (weapon, results, dice) = match played {
        Played::Attack { weapon, results, dice } => (weapon, results, dice),
        Played::NextTurn { dice } => {
            table.dice = dice;
            table.next();
            return assert_eq!(table.dice, [0; 0]);
        }
    };
    let fight = table.fight();
    let id = |fighter: usize| fight.entrants()[fighter].id;
    let attacker = id(results[0].attacker);
    let targets: Vec<_> = results.iter().map(|hit| id(hit.target)).collect();
    let mut action: Action = table.aim(&[attacker], weapon, &targets);

    // The d00 comes first. The rest are the damage dice, with the resistance rolls among them.
    let mut faces = dice;
    let mut place = 0;
    let mut has_rolled_damage = false;
    let rolls = action.rolls_mut(attacker);
    rolls.d00 = results[0].d00;
    faces.remove(0);
    let resists = results.iter().filter(|hit| hit.resistance.is_some()).count();
    let damage_dice = faces.len() - resists;
    for hit in &results {
        if hit.resistance.is_some() {
            rolls.set_resistance(id(hit.target), hit.resistance);
            faces.remove(place);
        }
        if hit.damage_total.is_some() && !has_rolled_damage {
            has_rolled_damage = true;
            place += damage_dice;
        }
    }
    if has_rolled_damage {
        table.roll(&mut action, &faces);
    }
    table.apply(&action);
}

#[test]
fn with_the_same_dice_and_choices_the_app_ends_in_the_same_state() {
    for seed in 0..24 {
        let rules = if seed % 2 == 0 { RuleSet::Scale } else { RuleSet::Multiplier };
        let mut table = Table { rules, ..Table::default() };
        let archers = table.enlist(ARCHER, 3);
        table.enlist(KNIGHT, 1);
        let orcs = table.enlist(ORC, 3);
        table.enlist(OGRE, 1);
        table.add_condition(archers[1], STUNNED, "2");
        table.act(|change| change.hurt(orcs[0], "9".parse().unwrap()));

        let start = table.fight();
        let mut random = fastrand::Rng::with_seed(seed);
        let rolled = RefCell::new(Vec::new());
        let mut die = |sides| {
            let face = random.u32(1..=sides);
            rolled.borrow_mut().push(i64::from(face));
            face
        };
        let mut steps = Vec::new();
        let mut note = |_: &FightState, step: Step| {
            let dice = rolled.take();
            steps.push(match step {
                Step::Attack { attack, results } => {
                    Played::Attack { weapon: attack.weapon, results: results.to_vec(), dice }
                }
                Step::NextTurn => Played::NextTurn { dice },
            });
        };
        let (end, _) = Player::new(&start, Aims::default(), seed).play(&mut die, &mut note);

        assert!(steps.len() > 10);
        for step in steps {
            replay(&mut table, step);
        }
        let replayed = table.fight();
        assert!(replayed.is_beaten(Side::Party) || replayed.is_beaten(Side::Foes));
        assert_eq!((replayed.round(), replayed.order()), (end.round(), end.order()));
        for fighter in 0..end.entrants().len() {
            assert_eq!(
                replayed.current_entrant(fighter),
                end.current_entrant(fighter),
                "seed {seed}"
            );
        }
    }
}

#[test]
fn a_fight_under_way_is_played_from_where_it_stands() {
    let mut table = Table::default();
    let knights = table.enlist(KNIGHT, 2);
    let orc = table.enlist(ORC, 1)[0];
    let before = tally_of(&table.fight());
    assert_eq!(tally_of(&table.fight()), before);

    for _ in 0..50 {
        table.next();
    }
    table.act(|change| change.hurt(knights[0], "30".parse().unwrap()));
    table.act(|change| change.hurt(orc, "24".parse().unwrap()));
    let after = tally_of(&table.fight());
    assert!(after.mean_rounds() < 3.0 && before.mean_rounds() > 4.0, "{before:?} {after:?}");
    // One who is down already is not counted as falling.
    assert_eq!(after.falls.len(), 1);
    assert!(after.fall() < 0.05);
}

#[test]
fn others_take_no_part() {
    let mut table = Table::default();
    table.enlist(ARCHER, 4);
    table.enlist(ORC, 1);
    let dragon = table.enlist(BOOK_DRAGON, 1)[0];
    assert_ne!(tally_of(&table.fight()).verdict(), Verdict::Easy);
    let mut entrants = table.campaign().entrants();
    entrants.iter_mut().find(|entrant| entrant.id == dragon).unwrap().side = Side::Others;
    let fight = FightState::new(table.active_rules(), entrants);
    assert_eq!(tally_of(&fight).verdict(), Verdict::Easy);
    assert_eq!(words::caveats(&fight).last().unwrap(), "Those marked Others sit this out.");
}

#[test]
fn what_cannot_be_played_says_why() {
    let refusal =
        |table: &Table| Simulation::new(&table.fight(), Aims::default(), Effort::FULL).err();
    let mut table = Table::default();
    assert_eq!(refusal(&table), Some(NoForecast::NoOne(Side::Party)));
    table.enlist(KNIGHT, 1);
    assert_eq!(refusal(&table), Some(NoForecast::NoOne(Side::Foes)));
    let gnat = table.enlist(r#"{"name":"Gnat","sizes":{"length":"1 mm"},"bp":"1"}"#, 1)[0];
    assert_eq!(refusal(&table), Some(NoForecast::OffScale("Gnat".into())));
    table.rules = RuleSet::Multiplier;
    assert_eq!(refusal(&table), None);
    table.act(|change| change.hurt(gnat, "1".parse().unwrap()));
    assert_eq!(refusal(&table), Some(NoForecast::AllDown(Side::Foes)));
    table.rules = RuleSet::Covenant;
    assert_eq!(refusal(&table), Some(NoForecast::NoDice));
}

#[test]
fn only_a_side_that_can_do_no_harm_makes_a_chance_certain() {
    let said = |foe: &str| {
        let mut table = Table::default();
        table.enlist(ARCHER, 3);
        let foe = table.enlist(foe, 1)[0];
        table.act(|change| {
            change.edit_fighter(foe, FighterPart::Actions, &|state| state.set_spent("Sting", 1))
        });
        let fight = table.fight();
        let mut simulation = Simulation::new(&fight, Aims::default(), Effort::ROUGH).unwrap();
        simulation.advance();
        let summary = simulation.summary();
        let reasons: Vec<String> = summary.reasons.iter().map(words::reason).collect();
        format!("{} {:?} {}", words::win(&summary), summary.tally.verdict(), reasons.join(" "))
    };
    let bee = r#"{"name":"Bee","sizes":{"length":"6 ft"},"bp":"5","weapons":[{"name":"Sting","dice":"1D","uses":1}]}"#;
    assert_eq!(said(bee), "100% Easy They can’t hurt the party at all.");
    assert_eq!(said(&bee.replace("\"uses\":1", "\"uses\":2")), "over 99% Easy ");
    let armored = bee.replace("\"bp\"", "\"armor\":\"99\",\"bp\"");
    assert_eq!(
        said(&armored),
        "0% Stalemate The party can’t hurt them at all. They can’t hurt the party at all."
    );
    assert_eq!(words::chance(0.899, false), "89%");
    assert_eq!(words::chance(0.0, false), "under 1%");
}

#[test]
fn a_huge_fight_is_played_fewer_times_and_says_so() {
    let mut table = Table::default();
    let titan = r#"{"name":"Titan","sizes":{"length":"6 ft"},"bp":"100000","hero":true,"weapons":[{"name":"Storm","dice":"1000D100"}]}"#;
    table.enlist(titan, 50);
    table.enlist(&titan.replace("true", "false"), 50);
    let fight = table.fight();
    let tally = Simulation::new(&fight, Aims::default(), Effort::ROUGH).unwrap().finish();
    assert_eq!(words::precision(&tally), "25 fights, within 20 points");
}
