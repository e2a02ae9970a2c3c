//! The odds against brute force, and the words that explain them.

use tall_order::Dice;
use tall_order::notation::Points;
use tall_order::odds::Totals;

use crate::support::ask;

const EVEN: &str = "#/attack?a.size=2.4&d.size=2.4&score=60";

fn assert_near(found: f64, expected: f64) {
    assert!((found - expected).abs() < 1e-9, "{found} is not {expected}");
}

/// The total of every way that the dice can fall.
fn every_total(dice: &Dice) -> Vec<i128> {
    let ways: i64 = dice.terms().iter().map(|term| term.sides.pow(term.count as u32)).product();
    let total = |mut way: i64| {
        dice.roll(|sides| {
            let face = way % i64::from(sides) + 1;
            way /= i64::from(sides);
            face as u32
        })
    };
    (0..ways).map(total).collect()
}

#[test]
fn totals_match_brute_force() {
    for text in ["3D", "2D6-1D4+3", "3D/2+1D6x10", "1D100", "2D/3x2-9"] {
        let dice = text.parse().unwrap();
        let (all, totals) = (every_total(&dice), Totals::of(dice.clone()).finish().unwrap());
        assert_near(totals.iter().map(|(_, chance)| chance).sum(), 1.0);
        for (total, chance) in totals.iter() {
            let ways = all.iter().filter(|each| **each == total).count();
            assert_near(chance, ways as f64 / all.len() as f64);
        }
    }
}

#[test]
fn drops_match_brute_force() {
    for (dice, bp) in [("1D", 12), ("2D6", 20), ("1D100", 170)] {
        // At a score of 60, 6 rolls are critical, 55 hit and 39 miss.
        let (all, mut one) = (every_total(&dice.parse().unwrap()), vec![(0, 0.39)]);
        let share = 1.0 / all.len() as f64;
        one.extend(
            all.iter().flat_map(|n| [(*n as usize, 0.55 * share), (2 * *n as usize, 0.06 * share)]),
        );
        let at_least =
            |bp: usize| one.iter().filter(|each| each.0 >= bp).map(|each| each.1).sum::<f64>();
        let pairs = one.iter().flat_map(|a| one.iter().map(move |b| (a.0 + b.0, a.1 * b.1)));
        let three =
            pairs.map(|(dealt, chance)| chance * at_least(usize::saturating_sub(bp, dealt))).sum();
        let mut attacks = vec![0.0];
        for left in 1..=bp {
            let later: f64 =
                one[1..].iter().map(|(n, chance)| chance * attacks[left.saturating_sub(*n)]).sum();
            attacks.push((1.0 + later) / 0.61);
        }

        let asked = ask(&format!("{EVEN}&dmg={dice}&d.bp={bp}"));
        let odds = asked.odds().unwrap();
        let (hit, harm) = (0.61, odds.harm().unwrap());
        assert_near(harm.iter().map(|(_, chance)| chance).sum(), 1.0);
        assert_near(odds.drop_in_one().unwrap(), at_least(bp));
        assert_near(odds.drop_in_three().unwrap().finish(), three);
        let expected = harm.attacks_to_drop(hit, bp.to_string().parse::<Points>().unwrap());
        assert_near(expected.unwrap().attacks, attacks[bp]);
    }
}

#[test]
fn only_huge_pools_take_more_than_a_slice() {
    let odds = |dice| {
        ask(&format!("{EVEN}&dmg={dice}&d.dex=50")).outcome.unwrap().odds_query().unwrap().work()
    };
    assert!(odds("100D").advance().is_some());
    for (dice, mean) in [("1000D100", 50_500.0), ("20D100x2+9D100", 2_474.5)] {
        let mut work = odds(dice);
        assert!(work.advance().is_none(), "{dice}");
        assert!((work.finish().unwrap().mean - mean).abs() < 1e-6, "{dice}");
    }
}

#[test]
fn sentences() {
    let d00 =
        ask("#/attack?a.name=Drake&a.size=3.3&d.name=Knight&d.size=2.4&dmg=1D&score=90&d.bp=32");
    let covenant = ask(
        "#/attack?rules=covenant&a.name=Aco&a.size=3&d.name=Guard&d.size=5&dmg=40&a.bid=9&d.bid=4",
    );
    assert_eq!(
        [d00.sentence(), covenant.sentence()],
        [
            "Drake hits Knight on 60 or under (61%) for 10–100 damage, and drops Knight 44% of the time.",
            "Aco hits Guard for 30 damage; the bids cost Aco 5 Discipline and Guard 4."
        ]
    );
}
