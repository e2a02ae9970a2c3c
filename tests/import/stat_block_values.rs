//! Values in a stat block that could be taken for another number.

use tall_order::campaign::{Unit, WrittenFor};
use tall_order::rules::{ActiveRules, House, RuleSet};
use tall_order::text::stat_block;

use crate::support::*;

/// The troll's weapons and remarks, with this as its only action.
fn with_action(text: &str) -> (String, Vec<String>) {
    let (head, _) = TROLL.split_once("Multiattack").unwrap();
    let entry = read(format!("{head}Claw. {text}")).entries.remove(0);
    (weapons(&entry.unit).concat(), entry.remarks)
}

#[test]
fn a_5e_attack_needs_no_hit_label() {
    for (text, expected) in [
        (
            "Melee Attack Roll: +6, reach 5 ft. 13 (2d8 + 4) Bludgeoning damage.",
            "Claw 2D8+4 melee 70",
        ),
        ("Ranged Attack Roll: +4, range 80/320 ft. 1 Piercing damage.", "Claw 1 ranged 60"),
        ("+8 to hit, 10 ft., one target, 18 (3d8+5) slashing damage.", "Claw 3D8+5 melee 80"),
        (
            "Melee Weapon Attack: +8 to hit, 10 ft., one target, 18 (3d8+5) slashing damage.",
            "Claw 3D8+5 melee 80",
        ),
        (
            "Melee Attack Roll: +4, reach 5 ft. 4 (1d4 + 2) Slashing damage. It then makes a \
             Constitution Saving Throw: DC 10. Failure: It drops to 0 Hit Points.",
            "Claw 1D4+2 melee 60",
        ),
    ] {
        assert_eq!(with_action(text), (expected.into(), vec![]), "{text}");
    }
}

#[test]
fn added_damage_counts_unless_it_has_a_condition() {
    for (added, dice) in [
        (" plus 3 (1d6) fire damage, and the target falls", "1D8+1D6"),
        (", plus an extra 3 (1d6) fire damage", "1D8+1D6"),
        (", or 5 (1d10) slashing damage in two hands, plus 3 (1d6) fire damage", "1D8+1D6"),
        (", plus 3 (1d6) fire damage if the roll had Advantage", "1D8"),
        (" plus 3 (1d6) fire damage against trolls", "1D8"),
        (" and 3 (1d6) fire damage at the start of each turn", "1D8"),
    ] {
        let text =
            format!("Melee Attack Roll: +2, reach 5 ft. Hit: 4 (1d8) slashing damage{added}.");
        assert_eq!(with_action(&text).0, format!("Claw {dice} melee 50"), "{text}");
    }
}

#[test]
fn an_unreadable_bonus_leaves_the_score_unset() {
    for bonus in ["your spell attack modifier", "+3 + PB", "+4/+6"] {
        let text = format!("Melee Weapon Attack: {bonus} to hit. Hit: 4 (1d8) acid damage.");
        let (weapon, remarks) = with_action(&text);
        assert_eq!(weapon, "Claw 1D8 melee", "{text}");
        assert!(remarks[0].contains("score is not set"), "{text}");
    }
}

#[test]
fn a_5e_block_is_never_read_as_d00lite() {
    let review = read("Storm King\nSTR 24 DEX 14 CON 20 INT 16 WIS 18 CHA 18");
    assert!(review.entries.is_empty() && review.skipped[0].reason.contains("5e’s abilities"));
}

#[test]
fn a_d00lite_stat_is_one_plain_number() {
    for (stat, field) in [
        ("BP 45/45", "BP"),
        ("BP 1.200", "BP"),
        ("BP 10 per rank", "BP"),
        ("BP: varies", "BP"),
        ("DR 2/4", "Armor"),
        ("DR 2 against fire", "Armor"),
        ("DR 50%", "Armor"),
        ("Its hide grants DR 5.", "Armor"),
        ("MOV 8/16", "MOV"),
        ("MOV 30 ft", "MOV"),
        ("DEX 2D+20", "DEX"),
        ("INIT +2", "INIT"),
    ] {
        let ogre = &read(format!("Ogre\nSTR 65, {stat}, WIL 40")).entries[0];
        assert_eq!(fields(&ogre.unit, &format!("STR,{field},WIL")), "65||40", "{stat}");
        assert_eq!(ogre.unit.notes, stat);
        assert!(matches!(&ogre.remarks[..], [remark] if remark.contains(stat)), "{ogre:?}");
    }
}

#[test]
fn a_length_from_prose_is_quoted() {
    let troll = |line: &str| read(format!("Troll\nBP 40\n{line}")).entries.remove(0);
    assert!(troll("It can jump 20 feet high.").needs_length());
    let tall = troll("It stands 9 feet tall and can jump 20 feet high.");
    assert_eq!(fields(&tall.unit, "Length"), "9 ft");
    assert_eq!(
        tall.remarks,
        ["Its length is taken from “It stands 9 feet tall and can jump 20 feet high.”"]
    );
    let labeled = troll("Its tusks are 2 feet long.\nHeight: 9 ft");
    assert_eq!((fields(&labeled.unit, "Length"), labeled.remarks), ("9 ft".into(), vec![]));
}

#[test]
fn a_count_after_the_dice_is_not_their_sides() {
    let robot = &units("Robot\nBP 40\nLaser 60% 3D 6 shots")[0];
    assert_eq!(weapons(robot), ["Laser 3D ranged 60"]);
    assert_eq!(robot.weapons[0].note, "6 shots");
}

#[test]
fn the_21st_attack_is_over_the_limit() {
    let hydra = &read(format!("Hydra\nBP 90\n{}", "Bite 50% 2D\n".repeat(22))).entries[0];
    assert_eq!(hydra.unit.weapons.len(), 20);
    assert_eq!(hydra.remarks, ["Its attacks after the 20th are only in the notes."]);
}

#[test]
fn a_books_mov_is_not_converted_for_its_scale() {
    let rules = ActiveRules::new(RuleSet::default(), House::default().into());
    let mov = |unit: &Unit| stat_block::speed(unit, &rules);
    let wyrm = units(D00LITE).remove(0);
    assert_eq!(mov(&wyrm), "MOV 12");
    assert_eq!(mov(&Unit { mov: None, ..wyrm.clone() }), "MOV 80");
    assert_eq!(mov(&Unit { written_for: Some(WrittenFor::Own), ..wyrm }), "MOV 120");
}
