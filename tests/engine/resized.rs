//! A bigger or smaller copy, with values worked out from the rule.

use tall_order::RuleSet;
use tall_order::notation::Named;
use tall_order::rules::unit::{Combatant, Unit};

use crate::support::unit;

const OGRE: &str = r#"{"name":"Ogre","sizes":{"length":"10 ft"},"strength":120,"dex":38,"armor":"2",
    "weapons":[{"name":"Club","dice":"2D+2"},{"name":"Rock","dice":"1D","reach":"ranged"}]}"#;

/// Each number, with its magnitude after an `@`.
fn stats(unit: &Unit) -> String {
    let saved = Combatant::saved(unit);
    let strength = unit.strength.map_or("-".into(), |strength| strength.to_string());
    let mut stats = format!(
        "STR {strength}@{} BP {}@{} armor {}",
        saved.str_magnitude() as u8,
        unit.body_points(),
        saved.bp_magnitude() as u8,
        unit.armor,
    );
    for weapon in unit.weapons().iter() {
        stats += &format!(" {}@{}", weapon.dice, saved.magnitude_of(weapon) as u8);
    }
    stats
}

fn copy(json: &str, length: &str) -> Unit {
    unit(json).resized_copy(length.parse().unwrap())
}

#[test]
fn strength_and_damage_grow_in_step_with_length() {
    for (length, expected) in [
        ("10 ft", "STR 120@2 BP 60@2 armor 2 2D+2@2 1D@2"),
        // The club averages 15.6, and the rock 6.6.
        ("12 ft", "STR 144@2 BP 72@2 armor 2.4 3D-1@2 1D+1@2"),
        // 6.5 and 2.75.
        ("5 ft", "STR 60@2 BP 30@2 armor 1 1D+1@2 1D/2@2"),
        // On the Giant scale, 2.6 and 1.1, which is too little and becomes 11 Medium.
        ("20 ft", "STR 24@3 BP 12@3 armor 0.4 1D/2@3 2D@2"),
        ("60 ft", "STR 72@3 BP 36@3 armor 1.2 1D/2+5@3 1D/2@3"),
        ("100 ft", "STR 120@3 BP 60@3 armor 2 2D+2@3 1D@3"),
        ("1000 ft", "STR 120@4 BP 60@4 armor 2 2D+2@4 1D@4"),
        ("1 ft", "STR 120@1 BP 60@1 armor 2 2D+2@1 1D@1"),
    ] {
        let copy = copy(OGRE, length);
        assert_eq!(stats(&copy), expected, "{length}");
        assert_eq!(copy.attack_score(), unit(OGRE).attack_score());
    }
}

#[test]
fn magnitudes_that_were_set_or_came_from_a_book_move_with_the_scale() {
    let dragon = r#"{"sizes":{"length":"40 ft"},"written_for":"character","bp":"240",
        "weapons":[{"name":"Bite","dice":"10D"}]}"#;
    assert_eq!(stats(&copy(dragon, "80 ft")), "STR -@2 BP 480@2 armor 0 20D@2");
    assert_eq!(stats(&copy(dragon, "200 ft")), "STR -@3 BP 120@3 armor 0 5D@3");
    assert_eq!(stats(&copy(dragon, "8 ft")), "STR -@1 BP 480@1 armor 0 20D@1");
    let galleon = r#"{"sizes":{"length":"160 ft"},"written_for":"own","strength":16,
        "weapons":[{"name":"Broadside","dice":"3D","reach":"ranged","magnitude":"3"}]}"#;
    assert_eq!(stats(&copy(galleon, "1600 ft")), "STR 16@5 BP 8@5 armor 0 3D@4");
}

#[test]
fn a_slightly_bigger_copy_is_not_called_giant() {
    let lurker = r#"{"name":"Lurker","sizes":{"length":"5 ft"},"bp":"24","armor":"2"}"#;
    let copy = copy(lurker, "6.2 ft");
    assert_eq!(copy.name, "Big Lurker");
    // 29.76 and 2.48, to three digits.
    assert_eq!(format!("{} {}", copy.body_points(), copy.armor), "29.8 2.48");
}

#[test]
fn under_the_other_rule_sets_only_the_length_changes() {
    let ogre = unit(OGRE);
    for rules in RuleSet::ALL.iter().filter(|rules| !rules.has_magnitudes()) {
        let length = "25 ft".parse().unwrap();
        let copy = ogre.resized_copy_under(*rules, length);
        assert_eq!((copy.name.as_str(), copy.sizes.length()), ("Giant Ogre", length));
        assert_eq!((copy.strength, copy.body_points()), (ogre.strength, ogre.body_points()));
        assert_eq!((copy.armor, &copy.weapons), (ogre.armor, &ogre.weapons));
    }
}

#[test]
fn a_copy_of_any_length_can_be_saved_and_can_still_fight() {
    let huge = r#"{"sizes":{"length":"6 ft"},"strength":1000000,"bp":"1000000000000",
        "weapons":[{"name":"Doom","dice":"1000D100x100000"},{"name":"Pin","dice":"1"}]}"#;
    for json in [OGRE, huge, r#"{"sizes":{"length":"6 ft"}}"#] {
        for length in ["0.001 mm", "1 in", "15 in", "12 ft", "13 ft", "900000000 km"] {
            let copy = copy(json, length);
            assert_eq!(*unit(&serde_json::to_string(&copy).unwrap()), copy, "{length}");
            assert!(copy.body_points().thousandths > 0, "{length}");
            assert!(copy.weapons.iter().all(|weapon| weapon.dice.min() > 0), "{length}");
        }
    }
}
