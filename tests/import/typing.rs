//! The words that people put around dice and lengths, and what the editor makes of them.

use tall_order::campaign::{Combatant, Unit, UnitField, Weapon, WeaponField};
use tall_order::notation::Damage;
use tall_order::{Length, Scale};

use crate::support::{fields, propose, read, unit};

#[test]
fn words_after_dice_are_kept_apart() {
    for (typed, dice, words) in [
        ("2d10 cut", "2D", "cut"),
        ("1 + poison", "1", "poison"),
        ("3 wounds", "3", "wounds"),
        ("2 D drain", "2D", "drain"),
        ("2D x 10 xeno-acid", "2Dx10", "xeno-acid"),
        ("13 (2d8 + 4) Slashing damage plus 3 (1d6) fire damage", "2D8+1D6+4", "Slashing, fire"),
        ("3D-(1D+1)x2", "3D-1Dx2-2", ""),
    ] {
        let read: Damage = typed.parse().unwrap();
        assert_eq!((read.dice.to_string().as_str(), read.words.as_str()), (dice, words), "{typed}");
    }
}

#[test]
fn a_word_that_could_change_the_number_is_refused() {
    for typed in
        ["3 dice", "2D max", "1D fire-STR", "1D - poison", "2Dfire", "fire", "7 (3)", "(2D", "2D q"]
    {
        assert!(typed.parse::<Damage>().is_err(), "{typed}");
    }
    let error = "1D per level".parse::<Damage>().unwrap_err().to_string();
    assert!(error.starts_with("“per” could change the number"), "{error}");
}

#[test]
fn words_of_direction_and_roughness_are_passed_over() {
    let six_feet: Length = "6 ft".parse().unwrap();
    for typed in [
        "~6 ft tall",
        "approx. 6 ft",
        "6 ft at the shoulder",
        "6 ft in length",
        "a wingspan of 6 ft",
        "6' tall (1.8 m)",
    ] {
        assert_eq!(typed.parse(), Ok(six_feet), "{typed}");
    }
    assert!("about".parse::<Length>().is_err() && "6 ft of".parse::<Length>().is_err());
}

#[test]
fn a_units_fields_take_size_words_and_tags() {
    let mut ogre = Unit::default();
    UnitField::Length.set(&mut ogre, " large ").unwrap();
    UnitField::Tags.set(&mut ogre, "Fen;  the  North, fen,").unwrap();
    assert_eq!(fields(&ogre, "Length,Tags"), "10 ft|Fen, the North");
    assert!(UnitField::Tags.set(&mut ogre, &"x".repeat(41)).is_err());
}

#[test]
fn a_weapon_keeps_the_words_as_its_note() {
    let mut sword = Weapon::default();
    WeaponField::Damage.set(&mut sword, "2d10 cut").unwrap();
    WeaponField::Damage.set(&mut sword, "3D").unwrap();
    assert_eq!((sword.dice.to_string().as_str(), sword.note.as_str()), ("3D", "cut"));
}

#[test]
fn a_bigger_copy_has_the_same_numbers_on_its_new_scale() {
    let magnitudes = |unit: &Unit| {
        let saved = Combatant::saved(unit);
        [saved.str_magnitude(), saved.bp_magnitude(), saved.magnitude_of(&unit.weapons[0])]
    };
    let spit = r#""bp":"240","weapons":[{"name":"Spit","dice":"2D","reach":"ranged"}]"#;
    for (length, written_for, expected) in [
        ("4 ft", "character", Scale::Giant),
        ("40 ft", "own", Scale::Massive),
        ("40 ft", "character", Scale::Giant),
    ] {
        let toad = unit(&format!(
            r#"{{"name":"toad","sizes":{{"length":"{length}"}},"written_for":"{written_for}",{spit}}}"#
        ));
        let copy = toad.resized_copy(toad.length_times(10, 1));
        assert_eq!(fields(&copy, "Name,BP"), "Giant toad|240");
        assert_eq!(magnitudes(&copy), [expected; 3], "{length}, {written_for}");
    }
}

#[test]
fn a_stat_is_one_number_and_never_a_sum_to_work_out() {
    for (field, typed) in [
        (UnitField::Bp, "45/45"),
        (UnitField::Bp, "50%"),
        (UnitField::Armor, "2/4"),
        (UnitField::Mov, "8/16"),
        (UnitField::Strength, "18/00"),
        (UnitField::Score, "60/30"),
        (UnitField::Shield, "50/25"),
        (UnitField::Length, "10/20 ft"),
    ] {
        let mut ogre = Unit::default();
        assert!(field.set(&mut ogre, typed).is_err(), "{typed}");
        assert_eq!(ogre, Unit::default());
    }
    let mut ogre = Unit::default();
    for (field, typed) in
        [(UnitField::Dex, "45%"), (UnitField::Bp, "7½"), (UnitField::Length, "1 1/2 in")]
    {
        field.set(&mut ogre, typed).unwrap();
    }
    assert_eq!(fields(&ogre, "DEX,BP,Length"), "45|7.5|1.5 in");
}

#[test]
fn a_weapon_takes_a_percentage_and_no_range_of_damage() {
    let mut claw = Weapon::default();
    WeaponField::Score.set(&mut claw, "60%").unwrap();
    assert_eq!(WeaponField::Score.get(&claw), "60");
    for typed in ["2-12", "2 – 12 fire", "2-12 (2d6)", "1D-3D"] {
        assert!(WeaponField::Damage.set(&mut claw, typed).is_err(), "{typed}");
    }
    for typed in ["1D-3", "3D-1D", "4 armor-piercing"] {
        assert!(WeaponField::Damage.set(&mut claw, typed).is_ok(), "{typed}");
    }
}

#[test]
fn a_number_that_measures_something_else_is_never_folded_into_damage() {
    for damage in ["2D - 30 ft range", "1D -10 to hit", "1D x2 attacks", "2D - 12 spaces"] {
        let block = format!("Archer\nSTR 60, BP 20\nBow - 60% {damage}\nHeight: 6 ft");
        let sheet = format!("Name,Length,Weapon,Damage\nArcher,6 ft,Bow,{damage}");
        for file in [block, sheet] {
            let entry = &read(&file).entries[0];
            assert!(entry.unit.weapons.is_empty() && !entry.remarks.is_empty(), "{file}");
            assert!(entry.unit.notes.contains(damage), "{file}");
        }
    }
    let entry = &read("Archer\nSTR 60, BP 20\nBow - 60% 2D+3 piercing").entries[0];
    assert_eq!(entry.unit.weapons[0].dice.to_string(), "2D+3");
}

#[test]
fn a_range_of_lengths_is_remarked_on() {
    for (length, is_range) in
        [("10-20 ft", true), ("5 to 7 ft", true), ("5'-10", false), ("1-1/2 ft", false)]
    {
        for file in [
            format!("Ogre\nSTR 60, BP 40\nLength: {length}"),
            format!("Name,Length\nOgre,{length}"),
        ] {
            let remarks = read(&file).entries[0].remarks.join(" ");
            assert_eq!(remarks.contains(length), is_range, "{file}: {remarks}");
        }
    }
}

/// This holds only while fingerprints are worked out as they were when the unit was saved.
#[test]
fn a_unit_imported_under_version_3_keeps_an_edit_when_its_file_comes_again() {
    let mut queen = unit(include_str!("../formats/v3/imported-unit.json"));
    queen.bp = "77".parse().ok();
    let proposals = propose(include_str!("../formats/v3/source.csv"), &[(1 << 21, queen.into())]);
    assert_eq!(proposals[0].unit.bp, "77".parse().ok());
}
