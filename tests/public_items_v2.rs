//! A program written against the second release. It uses every public item that the first lacked,
//! and is never edited.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::str::FromStr;

use serde::Serialize;
use serde::de::DeserializeOwned;
use tall_order::{
    Attack, AttackError, Body, Dice, HouseRule, HouseRules, InputError, Length, Multiplier,
    OffScale, Origin, Outcome, Reach, RuleSet, Scale, Size, Skipped, Stance, WorkingStep, answer,
    read_roster,
};

fn parse<T: FromStr<Err = InputError>>(text: &str) -> T {
    text.parse().unwrap()
}

/// Each choice is read, written and saved as its key.
fn check_keys<T>(choices: &[(T, &str)])
where
    T: FromStr<Err = InputError> + Display + Serialize + DeserializeOwned,
    T: Copy + Debug + Eq + Hash + Send + Sync,
{
    for (choice, key) in choices {
        assert_eq!((parse::<T>(key), choice.to_string()), (*choice, key.to_string()));
        let json = serde_json::to_string(choice).unwrap();
        assert_eq!(json, format!("\"{key}\""));
        assert_eq!(serde_json::from_str::<T>(&json).unwrap(), *choice);
    }
}

fn is_plain_value<T: Clone + Debug + PartialEq + Send + Sync>(value: &T) -> bool {
    value.clone() == *value
}

fn as_error<E: Error + Clone + Eq + Send + Sync + 'static>(error: E) -> String {
    Box::<dyn Error>::from(error).to_string()
}

fn humans(rules: RuleSet) -> Attack {
    Attack::new(rules, parse::<Length>("6 ft"), parse::<Length>("6 ft"))
}

fn is_near(chance: Option<f64>, expected: f64) -> bool {
    (chance.unwrap() - expected).abs() < 1e-9
}

#[test]
fn choices() {
    check_keys(&[
        (RuleSet::Scale, "scale"),
        (RuleSet::Multiplier, "multiplier"),
        (RuleSet::Covenant, "covenant"),
    ]);
    check_keys(&[
        (HouseRule::Sure, "sure"),
        (HouseRule::Resist, "resist"),
        (HouseRule::Bonus, "bonus"),
        (HouseRule::Near, "near"),
        (HouseRule::Far, "far"),
        (HouseRule::Move, "move"),
        (HouseRule::Cover, "cover"),
        (HouseRule::Init, "init"),
    ]);
    // These three can be matched with no wildcard.
    let reach = |reach| match reach {
        Reach::Melee => (reach, "melee"),
        Reach::Ranged => (reach, "ranged"),
    };
    check_keys(&[Reach::Melee, Reach::Ranged].map(reach));
    let stance = |stance| match stance {
        Stance::Standing => (stance, "standing"),
        Stance::Kneeling => (stance, "kneeling"),
        Stance::Prone => (stance, "prone"),
    };
    check_keys(&[Stance::Standing, Stance::Kneeling, Stance::Prone].map(stance));
    let origin = |origin| match origin {
        Origin::Printed => (origin, "printed"),
        Origin::BaseGame => (origin, "base-game"),
        Origin::Ruling => (origin, "ruling"),
        Origin::HouseTable => (origin, "house-table"),
    };
    let origins = [Origin::Printed, Origin::BaseGame, Origin::Ruling, Origin::HouseTable];
    check_keys(&origins.map(origin));
    assert_eq!((RuleSet::Scale, Reach::Melee, Stance::Standing), Default::default());
}

#[test]
fn additions_to_the_first_releases_types() {
    let mut faces = [3u32, 4].into_iter();
    assert_eq!(parse::<Dice>("2D+1").roll(|_sides: u32| faces.next().unwrap()), 8i128);

    assert_ne!(as_error(OffScale::Insect), as_error(OffScale::OffChart));
    assert_eq!(std::collections::HashSet::from([OffScale::Insect, OffScale::Insect]).len(), 1);

    let roster = read_roster(b"Name,Length\nOgre,3 m\nGhost,\n", None).unwrap();
    let json = serde_json::to_string(&roster.skipped[0]).unwrap();
    assert_eq!(serde_json::from_str::<Skipped>(&json).unwrap(), roster.skipped[0]);
}

#[test]
fn bodies() {
    let bodies: [Body; 4] = [
        parse::<Length>("40 ft").into(),
        parse::<Size>("3.3").into(),
        parse::<Multiplier>("8").into(),
        Body::covenant(5u32),
    ];
    let attack = |rules, body| Attack::new(rules, body, body).link();
    assert!(is_plain_value(&bodies[0]));
    assert!(attack(RuleSet::Scale, bodies[0]).contains("a.len=40"));
    assert!(attack(RuleSet::Scale, bodies[1]).contains("a.size=3.3"));
    assert!(attack(RuleSet::Multiplier, bodies[2]).contains("a.size=8"));
    assert!(attack(RuleSet::Covenant, bodies[3]).contains("a.size=5"));
}

#[test]
fn an_outcome_in_d00lite() {
    let bite = Attack::new(RuleSet::Scale, parse::<Length>("40 ft"), parse::<Size>("2.4"))
        .names("Drake", "Knight")
        .weapon("Bite")
        .damage(&parse("1D"))
        .score(90i32)
        .armor(6u32)
        .points_left(32.0f64);
    let outcome: Outcome = bite.resolve().unwrap();
    assert!(is_plain_value(&bite) && is_plain_value(&outcome));
    assert_eq!((outcome.size_modifier(), outcome.hit_chance()), (Some(-30i128), Some(0.61f64)));
    assert_eq!(outcome.dice(), Some(&parse::<Dice>("1D")));
    assert_eq!(outcome.damage_range(), Some((4.0f64, 94.0f64)));
    assert!(is_near(outcome.mean_damage(), 49.0));
    assert!(is_near(outcome.drop_in_one(), 0.55 * 0.7 + 0.06 * 0.9));
    assert!(outcome.drop_in_three() > outcome.drop_in_one());
    let chances: Vec<(f64, f64)> = outcome.damage_chances().unwrap();
    assert!(is_near(Some(chances.iter().map(|(_, chance)| chance).sum()), 1.0));
    assert_eq!(answer(&bite.link()).result("hit"), Some("0.61"));

    let sentence: String = outcome.sentence();
    assert!(sentence.contains("Drake") && sentence.contains("Knight"));
    let working: Vec<WorkingStep> = outcome.working();
    let ruling = working.iter().find(|step| step.origin == Some(Origin::Ruling)).unwrap();
    let WorkingStep { reason, value, .. } = ruling.clone();
    let words: [String; 2] = [reason, value];
    assert!(is_plain_value(ruling) && !words.contains(&String::new()));

    let house = HouseRules::default().switched(HouseRule::Far);
    assert!(is_plain_value(&house));
    assert_eq!(bite.house_rules(&house).resolve().unwrap().size_modifier(), Some(-60));
}

#[test]
fn an_outcome_in_covenant() {
    let shot = Attack::new(RuleSet::Covenant, Body::covenant(3), Body::covenant(5))
        .house_rules(&HouseRules::default().called_shot("eye", 4i32))
        .damage(&parse("40"))
        .reach(Reach::Ranged)
        .stances(Stance::Kneeling, Stance::Prone)
        .called_shot("eye")
        .bids(9u32, 4u32);
    let outcome = shot.resolve().unwrap();
    assert_eq!(outcome.advantages(), Some((-1i128, 2i128)));
    assert_eq!(outcome.bid_costs(), Some((18i128, 2i128)));
    assert_eq!((outcome.attacker_wins(), outcome.hit_chance()), (Some(true), None));
}

#[test]
fn each_other_setting_reaches_the_link() {
    let check = |rules, settings: &[fn(Attack) -> Attack]| {
        let mut links = vec![humans(rules).link()];
        for set in settings {
            let attack = set(humans(rules));
            assert!(attack.resolve().is_ok() && !links.contains(&attack.link()), "{attack:?}");
            links.push(attack.link());
        }
    };
    check(
        RuleSet::Scale,
        &[
            |attack| attack.resisted_with(60u32),
            |attack| attack.modifier(-10i32),
            |attack| attack.defender_modifier(-10i32),
            |attack| attack.action(2u32),
            |attack| attack.defender_action(2u32),
            |attack| attack.strength(70u32),
            |attack| attack.hero(true),
            |attack| attack.area(true),
            |attack| attack.swarm(true),
            |attack| attack.strength_magnitude(Scale::Giant),
            |attack| attack.magnitude(Scale::Giant),
            |attack| attack.bp_magnitude(Scale::Giant),
        ],
    );
    check(RuleSet::Multiplier, &[|attack| attack.sized_to_wielder(false)]);
    check(
        RuleSet::Covenant,
        &[
            |attack| attack.advantages(1i32, -1i32),
            |attack| attack.cover(50u32),
            |attack| attack.unsuited_armor(true),
        ],
    );
}

#[test]
fn a_value_out_of_range() {
    let gnat: Length = parse("1 mm");
    let error: AttackError = Attack::new(RuleSet::Scale, gnat, gnat).resolve().unwrap_err();
    assert_eq!(error.parameter(), "a.len");
    assert!(as_error(error).starts_with("a.len: "));
}
