//! The working always ends at the answer, and its steps add up to it.

use proptest::prelude::*;
use tall_order::answer;
use tall_order::notation::approximate;
use tall_order::rules::{Reason, Role, Value, Working};

use crate::support::{ask, seeded};

const SIZE: &str = "[0-9]\\.[1-9]";
const DICE: &str = "[1-9]D(6)?(/2)?(x10)?([+-][1-9])?";
const OPTIONS: &str = "(&sure=bands)?(&far=beyond)?(&near=each)?(&area=1)?(&kind=ranged)?(&a[.]hero=1)?(&a[.]action=[1-4])?(&mod=-?[1-3]0)?(&d[.]swarm=1)?";
const CIRCUMSTANCES: &str = "(&kind=ranged)?(&d[.]cover=(50|75|90))?(&cover=damage)?(&a[.]stance=prone)?(&d[.]stance=kneeling)?(&part=head)?(&unsuited=1)?(&[ad][.]extra=-?[1-3])?";

/// What the steps before the conclusion come to. A number starts the sum afresh.
fn sum(working: &Working) -> i128 {
    working.0.iter().filter(|step| step.rule.is_some()).fold(0, |sum, step| match step.value {
        Value::Number(number) => number,
        Value::Modifier(modifier) => sum + modifier,
        _ => sum,
    })
}

/// The most damage, worked out from the steps alone, before rounding.
fn most_damage(working: &Working) -> f64 {
    let (mut roll, mut bonus, mut armor) = (0.0, 0.0, 0.0);
    for step in &working.0 {
        match (&step.reason, &step.value) {
            (_, Value::Dice(dice)) => roll = dice.max().max(0) as f64,
            (_, Value::Modifier(by)) => bonus = *by as f64,
            (Reason::BonusOnBp { .. } | Reason::BonusAtRatio(_), Value::Factor(by)) => {
                bonus *= approximate(*by)
            }
            (_, Value::Factor(by)) => {
                (roll, bonus) = (roll * approximate(*by), bonus * approximate(*by))
            }
            (_, Value::Less(points)) => armor = points.approximate(),
            _ => {}
        }
    }
    (roll + bonus - armor).max(0.0)
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn in_d00lite(
        rules in "scale|multiplier", a in SIZE, d in SIZE, dice in DICE, options in OPTIONS,
        score in 0..150, strength in 0..120, armor in 0..9, bp in 1..90,
    ) {
        let link = format!("#/attack?rules={rules}&a.size={a}&d.size={d}&dmg={dice}&score={score}&a.str={strength}&d.armor={armor}&d.bp={bp}{options}");
        let (results, asked) = (answer(&link), ask(&link));
        let result = |name| results.result(name).unwrap().parse::<f64>().unwrap();
        let outcome = asked.outcome.as_ref().unwrap();
        let attack = outcome.d00().unwrap();

        prop_assert_eq!((sum(&attack.hit().unwrap().working) + 1) as f64 / 100.0, result("hit"));
        let rounded_by = result("max") - most_damage(&attack.damage().unwrap().working);
        prop_assert!((-0.5001..1.0).contains(&(rounded_by / (1.0 + result("max") * 1e-12))), "{link}");
        let Reason::Drop { hit, enough, .. } = outcome.steps(asked.odds()).pop().unwrap().reason else { panic!("{link}") };
        let dropping = asked.odds().unwrap().harm().unwrap().iter().filter(|it| it.0.approximate() >= f64::from(bp));
        prop_assert!((dropping.map(|it| it.1).sum::<f64>() - enough).abs() < 1e-9);
        prop_assert!(hit == result("hit") && (hit * enough - result("drop-1")).abs() < 1e-12);
    }

    #[test]
    fn in_covenant(a in 1..15, d in 1..15, weapon in 0..60, armor in 0..30, circumstances in CIRCUMSTANCES) {
        let link = format!("#/attack?rules=covenant&a.size={a}&d.size={d}&dmg={weapon}&d.armor={armor}{circumstances}");
        let (results, outcome) = (answer(&link), ask(&link).outcome.unwrap());
        let result = |name| results.result(name).unwrap().parse::<i128>().unwrap();
        let clash = outcome.covenant().unwrap();

        for (role, name) in [(Role::Attacker, "attack-mod"), (Role::Defender, "defense-mod")] {
            prop_assert_eq!(sum(&clash.bid(role).unwrap().working), result(name));
        }
        prop_assert_eq!(sum(&clash.damage.as_ref().unwrap().working).max(0), result("damage"));
    }
}

#[test]
fn a_name_cannot_reorder_the_numbers_beside_it() {
    use tall_order::notation::words::in_reading_order;
    assert_eq!(in_reading_order("Imp\u{202e}: 12 BP"), "Imp: 12 BP");
    assert_eq!(in_reading_order("עוג מלך: 12 BP"), "עוג מלך\u{200e}: 12 BP");
}
