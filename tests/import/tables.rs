//! Spreadsheets as GMs keep them.

use tall_order::campaign::UnitField;
use tall_order::formats::import::ReadError;
use tall_order::formats::sheet::{Choices, ColumnRole, DecimalMark, Special};
use tall_order::{LengthUnit, SheetError};

use crate::support::*;

fn all(file: &str, headings: &str) -> Vec<String> {
    units(file).iter().map(|unit| fields(unit, headings)).collect()
}

#[test]
fn common_headings_are_recognized() {
    let [ogre, dragon] = &units(MONSTERS)[..] else { panic!() };
    assert_eq!(
        fields(ogre, "Name,Length,STR,DEX,BP,Armor,MOV,Attack score,Notes"),
        "Ogre|9 ft|90|40|60|3|8|55|Slow"
    );
    assert_eq!(weapons(ogre), ["Club 3D+2 melee"]);
    assert_eq!(fields(dragon, "Attack score,Notes"), "60|Hoards, and\nsulks");
    assert_eq!(dragon.weapons[0].note, "fire");
    assert!(dragon.needs_stat_scale() && !ogre.needs_stat_scale());
}

#[test]
fn other_separators_line_ends_and_letter_case_change_nothing() {
    let (header, body) = MONSTERS.split_once('\n').unwrap();
    let separated =
        |mark: &str| MONSTERS.replace(", ", "\0").replace(',', mark).replace('\0', ", ");
    for file in [
        separated(";"),
        separated("\t"),
        MONSTERS.replace('\n', "\r\n"),
        MONSTERS.replace('\n', "\r"),
        format!("{}\n{body}", header.to_uppercase()),
        format!("\u{feff}Friday’s foes\n\n{}\n{body}", header.to_lowercase()),
    ] {
        assert_eq!(units(&file), units(MONSTERS), "{file}");
    }
}

#[test]
fn weapons_are_found_in_any_of_their_usual_columns() {
    for file in [
        "Name,Length,Weapon 1,Weapon 2,Damage 1,Damage 2\nOrc,6 ft,Axe,Bow,2D,1D",
        "Name,Length,Attack,Damage,Attack,Damage\nOrc,6 ft,Axe,2D,Bow,1D",
        "Name,Length,Axe,Bow\nOrc,6 ft,2D,1D",
        "Name,Length,Attacks\nOrc,6 ft,Axe 2D; Bow (1D)",
        "| Name | Length | Axe | Bow |\n|---|:-:|---|---|\n| Orc | 6 ft | 2D | 1D |",
    ] {
        assert_eq!(weapons(&units(file)[0]), ["Axe 2D melee", "Bow 1D ranged"], "{file}");
    }
}

#[test]
fn a_5e_sheet_is_converted() {
    let file = "Name,Size,Type,AC,HP,Speed,STR,DEX,To hit,Damage,CR\nTroll,Large,giant,15 (hide),68,30,19,8,+6,2d6+4,3";
    assert_eq!(
        all(file, "Length,Tags,Armor,BP,MOV,STR,DEX,Attack score,Written for,Notes"),
        ["10 ft|giant|3|68||95|40|70|character|Speed: 30\nCR: 3\nAC: 15 (hide)"]
    );
}

#[test]
fn no_cell_goes_missing() {
    let review =
        read("Name,Length,HP,Lair,Weapon,Damage\nOgre,9 ft,lots,Cave,Club,3Q,stray\nImp,1 ft,4,,,");
    let ogre = &review.entries[0];
    assert_eq!(ogre.unit.notes, "Lair: Cave\nColumn 7: stray\nHP: lots\nWeapon: Club 3Q");
    assert_eq!(ogre.remarks.len(), 3, "{:?}", ogre.remarks);
}

#[test]
fn a_column_can_be_made_something_else() {
    let file = "Name,Length,HP,Grit\nOgre,9 ft,60,70";
    let roles = read(file).layout.unwrap().roles_with(3, ColumnRole::Field(UnitField::Bp));
    let ogre = &read_with(file, Choices { roles: roles.clone(), ..Choices::default() }).entries[0];
    assert_eq!(fields(&ogre.unit, "BP,Notes"), "70|HP: 60");
    let roles = [&roles[..2], &[ColumnRole::Special(Special::LeftOut)], &roles[3..]].concat();
    assert_eq!(read_with(file, Choices { roles, ..Choices::default() }).entries[0].unit.notes, "");
}

#[test]
fn the_longest_measure_is_the_length() {
    let file = "Name,Length,Height (m)\nTree,6 ft,9\nGiraffe,,5\nSnake,20 ft,0.2";
    assert_eq!(all(file, "Length,Notes"), ["9 m|Length: 6 ft", "5 m|", "20 ft|Height (m): 0.2"]);
}

#[test]
fn a_sheet_with_no_sizes_starts_from_a_humans() {
    let orc = &read("Name,HP,Level\nOrc,20,2").entries[0];
    assert!(orc.needs_length());
    assert_eq!(fields(&orc.unit, "Length,BP,Skill level"), "5'10\"|20|2");
}

#[test]
fn every_row_is_a_unit_or_is_listed() {
    let file = "Name,Length,BP\nGoblin,3 ft,7\nGoblin,3 ft,12\ngoblin,3 ft,7";
    let review = read(file);
    assert_eq!(
        (review.entries.len(), review.skipped[0].line, review.passed_over[0].line),
        (1, 3, 4)
    );
    assert_eq!(
        read_with(file, Choices { keep_repeats: true, ..Choices::default() }).entries.len(),
        3
    );
    for first in ["Ghost,unknown", "Ghost,see-through", "Ghost,6 fet"] {
        let review = read(format!("{first}\nOgre,9 ft"));
        assert_eq!((review.entries.len(), &*review.skipped[0].name), (1, "Ghost"), "{first}");
    }
}

#[test]
fn names_come_from_the_column_that_tells_rows_apart() {
    for heading in ["Species", "Type"] {
        let file = format!("Who,{heading},Height\nBo,Orc,6 ft\nZa,Orc,7 ft\nEm,Elf,5 ft");
        assert_eq!(all(&file, "Name"), ["Bo", "Za", "Em"]);
    }
}

#[test]
fn a_number_that_could_be_two_is_never_guessed() {
    for file in [
        "Name;Length (m)\nOgre;2,500\nRat;0,250",
        "Name;Length (m)\nOgre;1.200\nRat;1",
        "Name;Length (m)\nOgre;1'200\nRat;1",
    ] {
        assert!(read(file).skipped[0].reason.contains("could be thousands"), "{file}");
    }
    let file = "Name;Length (m);BP\nOgre;2,5;1.200";
    let review = read(file);
    assert!(review.layout.unwrap().has_unclear_numbers && review.entries[0].unit.bp.is_none());
    let told =
        read_with(file, Choices { decimal_mark: Some(DecimalMark::Comma), ..Choices::default() });
    assert_eq!(fields(&told.entries[0].unit, "Length,BP"), "2.5 m|1200");
}

#[test]
fn bare_lengths_wait_for_their_unit() {
    let file = "Name,Length\nOgre,3";
    let review = read(file);
    assert!(review.entries.is_empty() && review.layout.unwrap().has_bare_lengths);
    let told = read_with(file, Choices { unit: Some(LengthUnit::Meter), ..Choices::default() });
    assert_eq!(fields(&told.entries[0].unit, "Length"), "3 m");
}

#[test]
fn a_line_of_commas_is_refused() {
    assert_eq!(try_read(",".repeat(1_000_000)), Err(ReadError::Sheet(SheetError::TooManyCells)));
}

#[test]
fn a_kind_gives_the_figure_where_the_name_does_not() {
    let sheet = "Name,Type,Length\nCompsognathus,small theropod,2 ft\nWolf,small theropod,5 ft";
    let figures = Vec::from_iter(units(sheet).iter().map(|unit| unit.figure().to_string()));
    assert_eq!(figures, ["raptor", "wolf"]);
}

#[test]
fn a_cell_that_does_not_fit_is_left_unset_even_if_its_whole_column_is_so() {
    let file = "Name,Length,BP,Armor,MOV,Weapon,Damage\nOgre,9 ft,45/45,2/4,8/16,Club,2-12";
    let ogre = &read(file).entries[0];
    assert_eq!((fields(&ogre.unit, "BP,Armor,MOV"), ogre.unit.weapons.len()), ("||".into(), 0));
    assert_eq!(ogre.unit.notes, "BP: 45/45\nArmor: 2/4\nMOV: 8/16\nWeapon: Club 2-12");
    assert_eq!(ogre.remarks.len(), 4, "{:?}", ogre.remarks);
}

#[test]
fn a_column_of_shares_is_read_as_percentages() {
    let scores = |cells: [&str; 3]| {
        let [first, second, third] = cells;
        all(
            &format!("Name,Length,Attack\nA,1 m,{first}\nB,1 m,{second}\nC,1 m,{third}"),
            "Attack score",
        )
    };
    assert_eq!(scores(["1", "2", "1.1"]), ["100", "200", "110"]);
    assert_eq!(scores(["1", "60", "0.5"]), ["1", "60", ""]);
    // These are how many attacks it has.
    assert_eq!(scores(["1", "2", "3"]), ["", "", ""]);
}

#[test]
fn one_cell_may_list_attacks() {
    for (cell, expected, remarks) in [
        ("2 Claws 1D, Bite 2D", &["2 Claws 1D melee", "Bite 2D melee"][..], 0),
        ("Club (55%, 2D+1); Bow 40% 1D", &["Club 2D+1 melee 55", "Bow 1D ranged 40"], 0),
        ("Bite 45% 2D fire plus 1D6 acid", &["Bite 2D+1D6 melee 45"], 0),
        ("Bite 45% 1D per level, Claw 1D", &["Claw 1D melee"], 1),
        ("Bite 40-60% 2D, Claw 1D", &["Claw 1D melee"], 1),
    ] {
        let ogre = &read(format!("Name,Length,Attacks\nOgre,9 ft,\"{cell}\"")).entries[0];
        assert_eq!(weapons(&ogre.unit), expected, "{cell}");
        assert_eq!(ogre.remarks.len(), remarks, "{cell}");
    }
}

#[test]
fn weapons_past_the_limit_go_to_the_notes() {
    let ogre =
        &read(format!("Name\tLength\tAttacks\nOgre\t9 ft\t{}Tail 3D", "Claw 1D; ".repeat(20)))
            .entries[0];
    assert_eq!((ogre.unit.weapons.len(), ogre.unit.notes.as_str()), (20, "Weapon: Tail 3D"));
    assert!(ogre.remarks[0].ends_with("The limit is 20 weapons."), "{:?}", ogre.remarks);
}

#[test]
fn a_date_is_called_one() {
    for date in ["6-May", "5/6/2026", "2026-05-06"] {
        let review = read(format!("Name,Length (ft)\nOgre,{date}\nImp,2"));
        assert!(review.skipped[0].reason.contains("made it a date"), "{date}");
    }
}

#[test]
fn a_5e_sheet_has_swarms_uses_and_a_bonus_for_each_weapon() {
    let file = "Name,Size,AC,Weapon,To hit,Damage,Weapon,To hit,Damage\n\
        Swarm of moths,Medium,12,Dust (3/Day),+2,1d4,Flare (Recharge 5-6),+6,2d6";
    let moths = &units(file)[0];
    assert_eq!(weapons(moths), ["Dust (3/Day) 1D4 melee 50", "Flare (Recharge 5-6) 2D6 melee 70"]);
    let uses = Vec::from_iter(moths.weapons.iter().map(|weapon| weapon.uses.unwrap().get()));
    assert_eq!((moths.swarm, uses), (true, vec![3, 2]));
}

#[test]
fn modifiers_are_not_taken_for_5e_scores() {
    let review = read("Name,Size,AC,STR,DEX\nTroll,Large,15,4,1\nImp,Tiny,13,-2,+3");
    for entry in &review.entries {
        assert_eq!((fields(&entry.unit, "STR,DEX,Armor"), entry.remarks.len()), ("||".into(), 3));
    }
}

#[test]
fn a_stat_column_with_nothing_readable_is_still_remarked_on() {
    for cell in ["９０", "about 90", "#REF!"] {
        let ogre = &read(format!("Name,Length,STR\nOgre,9 ft,{cell}")).entries[0];
        assert_eq!((ogre.unit.strength, ogre.remarks.len()), (None, 1), "{cell}");
    }
}
