//! The questions that the page asks the worker: the dials, Make it fair, and even odds.

use std::cell::RefCell;
use std::rc::Rc;

use tall_order::campaign::{Member, Side};
use tall_order::forecast::{Curve, Dial, EvenOdds, Fair, Question, Reply, Scenario, Setting};
use tall_order::forecast::{Summary, Topic, Varied, Verdict};
use tall_order::notation::System;
use tall_order::rules::ActiveRules;
use tall_order::text::forecast as words;

use crate::support::{Table, unit};

const HERO: &str = r#"{"name":"Hero","sizes":{"length":"6 ft"},"bp":"30","score":65,"hero":true,"weapons":[{"name":"Sword","dice":"3D"}]}"#;
const BRUTE: &str = r#"{"name":"Brute","sizes":{"length":"20 ft"},"written_for":"own","bp":"12","score":70,"weapons":[{"name":"Club","dice":"1D"}]}"#;
const RAT: &str = r#"{"name":"Rat","sizes":{"length":"3 ft"},"bp":"8","score":45,"weapons":[{"name":"Bite","dice":"1D"}]}"#;

fn scenario(heroes: usize, foe: &str) -> Scenario {
    let mut scenario = Scenario::new(&ActiveRules::default());
    for (json, count, side) in [(foe, 1, Side::Foes), (HERO, heroes, Side::Party)] {
        let unit = scenario.add_unit((*unit(json)).clone());
        scenario.encounter.add(Member { unit, count, side });
    }
    scenario
}

/// The last reply. Both it and the question cross as JSON, as they do in the browser.
fn ask(scenario: &Scenario, topic: Topic) -> Reply {
    let sent = serde_json::to_string(&Question { scenario: scenario.clone(), topic }).unwrap();
    let last = Rc::new(RefCell::new(String::new()));
    let replies = last.clone();
    let question: Question = serde_json::from_str(&sent).unwrap();
    question
        .work(move |reply| *replies.borrow_mut() = serde_json::to_string(&reply).unwrap())
        .finish();
    serde_json::from_str(&last.take()).unwrap()
}

fn summary(scenario: &Scenario) -> Summary {
    let Reply::Summary(summary) = ask(scenario, Topic::WhoWins) else { panic!("no summary") };
    summary
}

fn curve(scenario: &Scenario, varied: Varied) -> (Dial, Curve) {
    let dial = Dial { member: 0, varied, system: System::Imperial };
    let Reply::Curve(curve) = ask(scenario, Topic::Curve(dial)) else { panic!("no curve") };
    (dial, curve)
}

#[test]
fn make_it_fair_gives_the_nearest_count_that_is_fair() {
    let rats = scenario(4, RAT);
    let (dial, curve) = curve(&rats, Varied::Count);
    assert_eq!(curve.points.last().unwrap().setting, Setting::Count(96));
    let Fair::At(Setting::Count(fair)) = curve.fair else { panic!("{curve:?}") };
    let verdict = |count| summary(&dial.turned(&rats, Setting::Count(count))).tally.verdict();
    assert_eq!([verdict(fair - 1), verdict(fair)], [Verdict::Easy, Verdict::Fair]);
}

#[test]
fn bigger_is_not_always_deadlier_and_the_curve_says_so() {
    let brute = scenario(3, BRUTE);
    let (dial, curve) = curve(&brute, Varied::Length);
    let lengths = [curve.points[0], *curve.points.last().unwrap()];
    assert_eq!(
        lengths.map(|point| words::setting(point.setting, System::Imperial)),
        ["2′6″", "160 ft"]
    );
    let Fair::At(fair) = curve.fair else { panic!("{curve:?}") };
    assert_eq!(summary(&dial.turned(&brute, fair)).tally.verdict(), Verdict::Fair);

    let frail = scenario(6, &BRUTE.replace("\"12\"", "\"3\""));
    let peak = self::curve(&frail, Varied::Length).1.peak.unwrap();
    assert!(words::peak(peak, System::Imperial).ends_with("An area attack would change that."));
}

#[test]
fn a_jump_in_the_curve_is_where_size_costs_the_foe_its_second_attack() {
    // At 12 ft it is five steps above a human, and its second attack falls from 51% to 46%.
    let (_, curve) = curve(&scenario(2, BRUTE), Varied::Length);
    assert_eq!(curve.jump(), Some(Setting::Length("12 ft".parse().unwrap())));
    assert_eq!(self::curve(&scenario(4, RAT), Varied::Count).1.jump(), None);
}

#[test]
fn even_odds_is_the_least_count_that_wins_half_the_time() {
    let duel = scenario(1, RAT);
    let Reply::EvenOdds(EvenOdds { weaker: Side::Foes, count: Some(count) }) =
        ask(&duel, Topic::EvenOdds)
    else {
        panic!("rats should be the weaker, and enough of them should win");
    };
    let dial = Dial { member: 0, varied: Varied::Count, system: System::Imperial };
    let rats_win = |count| summary(&dial.turned(&duel, Setting::Count(count))).tally.loss();
    assert!(rats_win(count - 1) < 0.53 && rats_win(count) > 0.47);

    let untouchable =
        scenario(1, &RAT.replace("\"bp\"", "\"armor\":\"99\",\"bp\"").replace("1D", "99"));
    let never = EvenOdds { weaker: Side::Party, count: None };
    assert_eq!(ask(&untouchable, Topic::EvenOdds), Reply::EvenOdds(never));
}

#[test]
fn an_encounter_meets_the_party_as_it_stands() {
    let mut table = Table::default();
    let hero = table.enlist(HERO, 1)[0];
    let rat = table.act(|change| change.add_units(&[unit(RAT)]));
    let mut rats = tall_order::campaign::Encounter::default();
    rats.add(Member { unit: rat, count: 3, side: Side::Foes });
    let win = |table: &Table| {
        summary(&Scenario::of_encounter(&rats, table.campaign(), &table.active_rules())).tally.win()
    };
    let unhurt = win(&table);
    // The foes of a fight under way are no part of the next.
    table.enlist(BRUTE, 1);
    assert_eq!(win(&table), unhurt);
    table.act(|change| change.hurt(hero, "25".parse().unwrap()));
    assert!(win(&table) < unhurt - 0.3);
}
