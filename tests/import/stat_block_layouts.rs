//! Stat blocks as other tools and PDF readers give them.

use serde_json::{Value, json};
use tall_order::formats::import::ReadError;
use tall_order::formats::review::Entry;

use crate::support::*;

const STATS: &str = "Name,Length,STR,DEX,BP,Armor";

fn only(file: &str) -> Entry {
    let mut review = read(file);
    assert!(review.entries.len() == 1 && review.skipped.is_empty(), "{review:?}");
    review.entries.remove(0)
}

fn uses(entry: &Entry) -> Vec<Option<i32>> {
    entry.unit.weapons.iter().map(|weapon| weapon.uses.map(|uses| uses.get())).collect()
}

#[test]
fn lines_may_run_together() {
    let king = only(include_str!("files/pdf-lines-run-together.txt"));
    assert_eq!(fields(&king.unit, STATS), "Storm King|10 ft|120|70|210|4");
    assert_eq!(weapons(&king.unit), ["Spear 2D8+7 melee 100", "Thunderbolt 6D8 ranged 85"]);
    assert_eq!(king.remarks, [""; 0]);
    let two = units(format!("{TROLL}{}", MOTHS[0]).replace('\n', " "));
    assert_eq!(two, [units(TROLL), units(MOTHS[0])].concat());
}

#[test]
fn abilities_may_come_before_armor_class() {
    let raider = only(include_str!("files/pdf-abilities-before-ac.txt"));
    assert_eq!(fields(&raider.unit, STATS), "Ford Raider|5'9\"|70|60|22|2");
    assert_eq!(weapons(&raider.unit), ["Notched Axe 1D8+2 melee 60", "Spear 1D6+2 melee 60"]);
}

#[test]
fn the_name_and_the_kind_may_share_a_line() {
    let veteran = only(include_str!("files/name-and-type-on-one-line.txt"));
    assert_eq!(fields(&veteran.unit, STATS), "Gate Veteran|5'9\"|80|60|52|3");
    assert_eq!(weapons(&veteran.unit), ["War Pick 1D8+3 melee 65", "Crossbow 1D+1 ranged 55"]);
    for name in ["Ancient Huge Dragon", "Large Marge", "Tiny Tim, the Small"] {
        assert_eq!(only(&TROLL.replace("Bog Troll", name)).unit.name, name);
    }
}

#[test]
fn damage_with_a_condition_is_a_note() {
    let duke = only(include_str!("files/pdf-extra-damage-while.txt"));
    assert_eq!(weapons(&duke.unit), ["Quick Sabre 1D6+3 melee 65"]);
    assert_eq!(duke.unit.weapons[0].note, "slashing; plus 2 (1d4) slashing damage while grown");
}

#[test]
fn a_spell_that_always_hits_is_remarked_on() {
    let caller = only(include_str!("files/auto-hit-spell.txt"));
    assert_eq!(weapons(&caller.unit), ["Burst 4D6 ranged area 50"]);
    assert_eq!(uses(&caller), [Some(1)]);
    assert!(matches!(&caller.remarks[..], [remark] if remark.starts_with("“Grave Darts")));
}

#[test]
fn a_limit_in_the_name_gives_uses() {
    for (limit, expected) in [
        ("Recharge 5–6", Some(2)),
        ("3/Day", Some(3)),
        ("Recharges after a Short or Long Rest", Some(1)),
        ("Costs 2 Actions", None),
    ] {
        assert_eq!(
            uses(&only(&TROLL.replace("Recharge 5–6", limit))),
            [None, None, None, expected]
        );
    }
    let shared = "Breaths (Recharge 6). It uses one of the following.\nMarsh Gas";
    assert_eq!(uses(&only(&TROLL.replace("Marsh Gas (Recharge 5–6)", shared)))[3], Some(2));
}

#[test]
fn a_web_is_not_another_creature() {
    let web =
        "Web. The target is stuck in a web. The web has\nAC 10; HP 5; Immunity to Poison.\nSpit.";
    assert_eq!(weapons(&only(&TROLL.replace("Spit.", web)).unit), weapons(&units(TROLL)[0]));
}

#[test]
fn frontier_space_is_read_by_a_ruling() {
    let enforcer = only(include_str!("files/frontierspace-npc.txt"));
    assert_eq!(fields(&enforcer.unit, "STR,DEX,LOG,WIL,BP,INIT,MOV"), "55|45|45|65|28|2|6");
    assert_eq!(
        weapons(&enforcer.unit),
        ["Blast pistol 2D+1 ranged 60", "Stun baton 1D/2+1 melee 55"]
    );
    assert_eq!(enforcer.unit.notes, "CRD 60\nPER 55");
    assert!(matches!(&enforcer.remarks[..], [remark] if remark.contains("Agility is DEX")));
}

#[test]
fn five_etools_is_read() {
    let file = include_str!("files/5etools-download.json");
    let hag = only(file);
    assert_eq!(fields(&hag.unit, STATS), "Reed Hag|5'9\"|80|60|65|2");
    assert_eq!(weapons(&hag.unit), ["Claws 2D8+3 melee 65", "Spit 1D6+1 ranged 55"]);
    assert_eq!(uses(&hag), [None, Some(2)]);
    assert!(hag.unit.notes.starts_with("Medium fey (hag), neutral evil\nArmor Class 15 (natural"));

    let brew = format!(r#"{{"item": [{{"name": "Reed Mail", "ac": 13}}], "monster": {file}}}"#);
    assert_eq!(only(&brew), hag);
    let of_2024 = file.replace("{@atk mw} {@hit 5} to hit", "{@atkr m} {@hit 5}");
    assert_eq!(weapons(&only(&of_2024).unit), weapons(&hag.unit));
    let copy = read(r#"[{"name": "Old Hag", "_copy": {"name": "Reed Hag"}}]"#);
    assert_eq!(copy.skipped[0].reason, "It takes stats from “Reed Hag”, and they are not in it.");
}

#[test]
fn kobold_plus_is_read_without_abilities() {
    let titan = only(include_str!("files/kobold-plus.json"));
    assert_eq!(fields(&titan.unit, STATS), "Bog Titan|20 ft|||120|2");
    assert!(titan.remarks[0].starts_with("It has no ability scores"));
}

#[test]
fn improved_initiative_keeps_creatures_in_encounters_too() {
    let parsed: Value = serde_json::from_str(TROLL_ELSEWHERE[5]).unwrap();
    let troll = parsed.get(0).unwrap_or(&parsed).clone();
    let fighter = |name: &str, hit_points: u32| {
        let mut stat_block = troll.clone();
        stat_block["Name"] = name.into();
        stat_block["HP"]["Value"] = hit_points.into();
        json!({"StatBlock": stat_block, "CurrentHP": 3})
    };
    let fighters = [("Bog Troll", 68), ("Fen Troll", 68), ("Fen Troll", 68), ("Fen Troll", 90)];
    let encounter =
        json!({"Name": "Ford", "Combatants": fighters.map(|(name, points)| fighter(name, points))});
    for export in [
        json!({"SavedEncounters.a": encounter, "Creatures.b": troll}),
        json!({"SavedEncounters.a": encounter.to_string(), "Creatures.b": troll.to_string()}),
    ] {
        let review = read(export.to_string());
        let found = review.entries.iter().map(|entry| fields(&entry.unit, "Name,BP"));
        assert_eq!(Vec::from_iter(found), ["Bog Troll|68", "Fen Troll|68"]);
        assert_eq!((review.passed_over.len(), review.skipped.len()), (2, 1));
    }
}

#[test]
fn obsidian_may_have_bare_links_and_quoted_keys() {
    let file = TROLL_ELSEWHERE[1].replace("languages: Giant", "languages: [[Common]], [[Orc]]");
    assert!(only(&file).unit.notes.contains("Languages Common, Orc\n"));
    let quoted = TROLL_ELSEWHERE[1].replace("name: Bog Troll", r#""name": "Bog Troll""#);
    assert_eq!(units(quoted), units(TROLL));
}

#[test]
fn yaml_aliases_have_one_limit_for_the_whole_file() {
    let with = |more: &str| TROLL_ELSEWHERE[1].replace("cr: 3", more);
    assert_eq!(fields(&only(&with("cr: &n 3\n<<: {wis: *n, hp: 1}")).unit, "WIL,BP"), "15|68");
    // Each of these fences alone is well within the limit.
    let ten = |value: &str| [value; 10].join(", ");
    let fence = with(&format!("a: &a [{}]\nb: &b [{}]\nc: [{}]", ten("x"), ten("*a"), ten("*b")));
    let review = read(format!("{}\n{}", fence.repeat(40), TROLL_ELSEWHERE[1]));
    assert!(review.skipped.len() > 10 && review.skipped[0].reason.contains("aliases"));
    assert_eq!(review.entries.last().unwrap().unit, units(TROLL)[0]);
    assert_eq!(read(with("hp: 70")).skipped[0].reason, "Its YAML gives “hp” twice.");
}

#[test]
fn a_format_that_is_not_read_is_named() {
    let (_, backup_without_start) =
        include_str!("../formats/v1/backup.json").split_once('\n').unwrap();
    for (file, error, advice) in [
        (include_str!("files/tetra-cube.monster"), ReadError::TetraCube, "Markdown"),
        (include_str!("files/foundry-actor.json"), ReadError::Foundry, "stat block"),
        ("<?xml version=\"1.0\"?>\n<compendium/>", ReadError::Xml, "paste"),
        ("// Foes\n[{\n\"hp\": 7,\n\"ac\": 9}]", ReadError::BadJson { line: 1 }, "line 1"),
        (backup_without_start, ReadError::BackupWithoutStart, "first line"),
        (
            TROLL_ELSEWHERE[2].split_once("\"name\"").unwrap().1,
            ReadError::JsonCutShort,
            "all of it",
        ),
    ] {
        assert_eq!(try_read(file), Err(error), "{file}");
        assert!(error.to_string().contains(advice));
    }
}
