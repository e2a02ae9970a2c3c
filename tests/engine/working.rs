//! The working always ends at the answer, and its steps add up to it.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use tall_order::answer;
use tall_order::rules::{Value, Working};

use crate::support::reading;

const SIZE: &str = "[0-9]\\.[1-9]";
const DICE: &str = "[1-9]D(6)?(/2)?(x10)?([+-][1-9])?";
const OPTIONS: &str = "(&sure=bands)?(&far=beyond)?(&near=each)?(&area=1)?(&kind=ranged)?(&a[.]hero=1)?(&a[.]action=[1-4])?(&mod=-?[1-3]0)?";
const CIRCUMSTANCES: &str = "(&kind=ranged)?(&d[.]cover=(50|75|90))?(&cover=damage)?(&a[.]stance=prone)?(&d[.]stance=kneeling)?(&part=head)?(&unsuited=1)?(&[ad][.]extra=-?[1-3])?";

fn last(working: &Working) -> &Value {
    &working.0.last().unwrap().value
}

/// What the steps before the conclusion come to. A number starts the sum afresh.
fn sum(working: &Working) -> i128 {
    working.0.iter().filter(|step| step.rule.is_some()).fold(0, |sum, step| match step.value {
        Value::Number(number) => number,
        Value::Modifier(modifier) => sum + modifier,
        _ => sum,
    })
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn in_d00lite(
        rules in "scale|multiplier", a in SIZE, d in SIZE, dice in DICE, options in OPTIONS,
        score in 0..150, strength in 0..120, armor in 0..9, bp in 1..90,
    ) {
        let link = format!("#/attack?rules={rules}&a.size={a}&d.size={d}&dmg={dice}&score={score}&a.str={strength}&d.armor={armor}&d.bp={bp}{options}");
        let (results, reading) = (answer(&link), reading(&link));
        let result = |name| results.result(name).unwrap();
        let attack = reading.d00().unwrap().0;
        let hit = attack.hit.as_ref().unwrap();

        prop_assert_eq!(last(&hit.working), &Value::Chance(result("hit").parse().unwrap()));
        prop_assert_eq!(sum(&hit.working), i128::from(hit.check.highest));
        let Value::Range(min, max) = last(&attack.damage.as_ref().unwrap().working) else { panic!("{link}") };
        prop_assert_eq!([min.to_string(), max.to_string()], [result("min"), result("max")]);
        prop_assert_eq!(attack.steps().pop().unwrap().value, Value::Chance(result("drop-1").parse().unwrap()));
    }

    #[test]
    fn in_covenant(a in 1..15, d in 1..15, weapon in 0..60, armor in 0..30, circumstances in CIRCUMSTANCES) {
        let link = format!("#/attack?rules=covenant&a.size={a}&d.size={d}&dmg={weapon}&d.armor={armor}{circumstances}");
        let (results, reading) = (answer(&link), reading(&link));
        let result = |name| results.result(name).unwrap().parse::<i128>().unwrap();
        let clash = reading.covenant().unwrap();

        for (bid, name) in [(&clash.attack, "attack-mod"), (&clash.defense, "defense-mod")] {
            prop_assert_eq!(last(&bid.working), &Value::Modifier(result(name)));
            prop_assert_eq!(sum(&bid.working), result(name));
        }
        prop_assert_eq!(last(&clash.damage_working), &Value::Number(result("damage")));
        prop_assert_eq!(sum(&clash.damage_working).max(0), result("damage"));
    }
}
