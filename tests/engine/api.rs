//! The typed interface, used as another program would use it.

use tall_order::{Attack, Body, Dice, HouseRule, HouseRules, Length, Multiplier, Origin, Reach};
use tall_order::{RuleSet, Scale, Size, Stance, answer};

fn dice(text: &str) -> Dice {
    text.parse().unwrap()
}

fn size(text: &str) -> Size {
    text.parse().unwrap()
}

#[test]
fn an_attack_under_the_size_scales() {
    let drake: Length = "40 ft".parse().unwrap();
    let bite =
        Attack::new(RuleSet::Scale, drake, size("2.4")).names("Drake", "Knight").weapon("Bite");
    let bite = bite.damage(&dice("1D")).score(90).armor(6).points_left(32.0);
    let outcome = bite.resolve().unwrap();
    assert_eq!((outcome.size_modifier(), outcome.hit_chance()), (Some(-30), Some(0.61)));
    assert_eq!((outcome.damage_range(), outcome.dice()), (Some((4.0, 94.0)), Some(&dice("1D"))));
    // A plain hit needs 4 or more on the die, and a critical 2.
    let drop = outcome.drop_in_one().unwrap();
    assert!(
        (drop - (0.55 * 0.7 + 0.06 * 0.9)).abs() < 1e-12 && outcome.drop_in_three().unwrap() > drop
    );
    assert!((outcome.mean_damage().unwrap() - 49.0).abs() < 1e-9);
    assert!(
        (outcome.damage_chances().unwrap().iter().map(|it| it.1).sum::<f64>() - 1.0).abs() < 1e-9
    );
    let step = &outcome.working()[1];
    assert_eq!((&*step.value, step.origin), ("−30", Some(Origin::Ruling)));
    assert!(outcome.sentence().starts_with("Drake’s Bite hits Knight on 60 or under"));

    let beyond =
        bite.house_rules(&HouseRules::default().switched(HouseRule::Far)).magnitude(Scale::Medium);
    assert_eq!(beyond.resolve().unwrap().size_modifier(), Some(-60));
    assert_eq!(
        ["hit", "max"].map(|name| answer(&beyond.link()).result(name).unwrap().to_owned()),
        ["0.31", "4"]
    );
}

#[test]
fn an_attack_under_multipliers() {
    let [giant, human] = ["8", "1"].map(|text| text.parse::<Multiplier>().unwrap());
    let outcome =
        Attack::new(RuleSet::Multiplier, giant, human).damage(&dice("1D+3")).resolve().unwrap();
    assert_eq!(
        (outcome.dice(), outcome.size_modifier(), outcome.hit_chance()),
        (Some(&dice("8D+24")), Some(-16), None)
    );
}

#[test]
fn an_attack_in_covenant() {
    let house = HouseRules::default().called_shot("eye", 4);
    let shot =
        Attack::new(RuleSet::Covenant, Body::covenant(3), Body::covenant(5)).house_rules(&house);
    let shot =
        shot.damage(&dice("40")).reach(Reach::Ranged).stances(Stance::Kneeling, Stance::Prone);
    let outcome = shot.called_shot("eye").bids(9, 4).resolve().unwrap();
    assert_eq!((outcome.advantages(), outcome.bid_costs()), (Some((-1, 2)), Some((18, 2))));
    assert_eq!((outcome.attacker_wins(), outcome.damage_range()), (Some(true), Some((30.0, 30.0))));
}

#[test]
fn a_value_out_of_range_is_an_error() {
    let gnat: Length = "1 mm".parse().unwrap();
    let error = Attack::new(RuleSet::Scale, gnat, size("2.4")).resolve().unwrap_err();
    assert_eq!(error.parameter(), "a.len");
    let error: Box<dyn std::error::Error> = Attack::new(RuleSet::Scale, size("2.4"), size("2.4"))
        .action(0)
        .resolve()
        .unwrap_err()
        .into();
    assert!(error.to_string().starts_with("a.action: That is out of range"));
}

#[test]
fn dice_roll_with_a_given_generator() {
    let mut faces = [3, 99, 4].into_iter();
    assert_eq!(dice("2Dx10+1D6/2-1").roll(|_| faces.next().unwrap()), 131);
}
