//! Stat blocks, in each format that is recognized.

use tall_order::campaign::UnitField;
use tall_order::formats::import::ReadError;
use tall_order::formats::review::Format;

use crate::support::*;

const STATS: &str = "Name,Length,STR,DEX,LOG,WIL,BP,Armor,Swarm,Tags,Written for";

#[test]
fn a_5e_block_converts_by_the_ruling() {
    let review = read(TROLL);
    let [troll] = &review.entries[..] else { panic!("{review:?}") };
    assert_eq!(fields(&troll.unit, STATS), "Bog Troll|10 ft|95|40|30|45|68|3||giant|character");
    assert_eq!(
        weapons(&troll.unit),
        [
            "Bite 2D6+1D4+4 melee 70",
            "Log 1D8+4 melee 65",
            "Spit 1 ranged 45",
            "Marsh Gas 3D6 ranged area 70"
        ]
    );
    assert!(troll.unit.weapons.iter().all(|weapon| weapon.str_included));
    assert_eq!(
        troll.unit.weapons[1].note,
        "bludgeoning; or 9 (1d10 + 4) bludgeoning damage in both hands"
    );
    for kept in ["swim 20 ft.", "Constitution 16", "Mud Skin.", "Multiattack.", "(Recharge 5-6)"] {
        assert!(troll.unit.notes.contains(kept), "{kept}");
    }
    assert!(troll.originals.contains(&(UnitField::Armor, "AC 15".into())));
    assert_eq!(troll.original_weapons[2], "+1 to hit, 1 acid damage");
    assert_eq!((review.format, &troll.remarks[..]), (Format::FifthEdition, &[][..]));
}

#[test]
fn every_format_gives_the_same_unit() {
    for file in TROLL_ELSEWHERE {
        assert_eq!(units(file), units(TROLL), "{file}");
    }
    assert_eq!(units(MOTHS[1]), units(MOTHS[0]));
}

#[test]
fn the_2024_layout_is_read() {
    let moths = &units(MOTHS[0])[0];
    assert_eq!(
        fields(moths, STATS),
        "Swarm of Ember Moths|5'9\"|15|75|5|50|18|1|yes|beast|character"
    );
    assert_eq!(weapons(moths), ["Singe 2D4 melee 60", "Flare 2D6 ranged area 60"]);
    assert!(moths.notes.contains("Saving Throws Dex +4\n"), "{}", moths.notes);
}

#[test]
fn a_paste_from_a_pdf_gives_the_same_unit() {
    for width in [38, 47, 55, 70] {
        let mut pasted = String::new();
        for line in TROLL.lines() {
            let mut used = 0;
            for word in line.split(' ') {
                let is_full = used + word.len() > width;
                pasted.extend([if is_full || used == 0 { "\r\n" } else { " " }, word]);
                used = word.len() + 1 + if is_full { 0 } else { used };
            }
        }
        assert_eq!(units(&pasted), units(TROLL), "{pasted}");
    }
    let squeezed = TROLL
        .replace("Class 15", "Class15")
        .replace("Skills ", "Skills")
        .replace(". Melee", ".Melee");
    assert_eq!(units(squeezed), units(TROLL));
    let stacked = TROLL.replace(
        "STR DEX CON INT WIS CHA\n19 (+4) 8 (−1) 16 (+3) 6 (−2) 9 (−1) 5 (−3)",
        "STR\n19 (+4)\nDEX\n8\n(-1)\nCON\n16 (+3)\nINT\n6 (-2)\nWIS\n9 (-1)\nCHA\n5 (-3)",
    );
    assert_eq!(units(stacked.replace("Hit Points ", "Hit Points\n")), units(TROLL));
}

#[test]
fn a_block_on_one_line_or_under_its_source_gives_the_same_stats() {
    let sourced = format!("# {}", TROLL.replacen('\n', "\n*Source: my notes*\n", 1));
    for file in [TROLL.replace('\n', " "), sourced, TROLL.replace("Marsh Gas", "Marsh gas")] {
        let (troll, expected) = (&units(&file)[0], &units(TROLL)[0]);
        assert_eq!(fields(troll, STATS), fields(expected, STATS), "{file}");
        assert_eq!(
            weapons(troll).concat().replace("gas", "Gas"),
            weapons(expected).concat(),
            "{file}"
        );
    }
}

#[test]
fn one_paste_holds_many_and_lists_what_gave_none() {
    let broken = TROLL.replace("Bog", "Fen").replace("Hit Points 68 (8d10 + 24)\n", "");
    let review =
        read(format!("My notes for Friday.\n\n{TROLL}\nMoths\n\n{}{broken}{TROLL}", MOTHS[0]));
    let found: Vec<_> = review.entries.iter().map(|entry| entry.unit.clone()).collect();
    assert_eq!(found, [units(TROLL), units(MOTHS[0]), units(TROLL)].concat());
    let skipped = &review.skipped[0];
    assert_eq!(
        (skipped.line, &*skipped.name, &*skipped.reason),
        (40, "Fen Troll", "It has no hit points.")
    );
    assert_eq!(review.passed_over[0].name, "My notes for Friday.");
}

#[test]
fn an_attack_that_cannot_be_read_is_remarked_on() {
    let troll =
        &read(TROLL.replace("(2d6 + 4) piercing damage plus 2 (1d4)", "(Zd6 + 4)")).entries[0];
    assert_eq!(troll.remarks, ["“Bite” has no damage that could be read, so it is in the notes."]);
    let rolls = TROLL.lines().filter(|line| !line.contains("to hit")).collect::<Vec<_>>();
    assert_eq!(weapons(&units(rolls.join("\n"))[0]), ["Marsh Gas 3D6 ranged area 50"]);
}

#[test]
fn d00lite_labels_are_taken_wherever_they_stand() {
    for file in [D00LITE.into(), D00LITE.replace("\n\n", "\n"), D00LITE.replace('\n', "\r\n")] {
        let review = read(&file);
        let [wyrm, bandit, hag] = &review.entries[..] else { panic!("{review:?}") };
        assert_eq!(fields(&wyrm.unit, STATS), "Cave Wyrm|40 ft|120|45|30|60|240|6|||character");
        assert_eq!(fields(&wyrm.unit, "INIT,MOV"), "2|12");
        assert_eq!(weapons(&wyrm.unit), ["Bite 10D melee 65", "Tail 3D+2 melee 50"]);
        assert_eq!(
            wyrm.unit.notes,
            "Rank 4\nMOV 12 (burrow)\nGas Form - duration 3D turns\nIt is about 40 feet long, and blind."
        );
        assert_eq!(fields(&bandit.unit, "Name,Attack score,BP"), "Bandit|45|12");
        assert_eq!(fields(&hag.unit, "Name,Length,STR,WIL,BP"), "Marsh Hag|5'10\"|50|80|25");
        assert_eq!(weapons(&hag.unit), ["Claws 1D+3 melee 55", "Sling 1D ranged 40"]);
        assert!(wyrm.unit.weapons[0].str_included && hag.needs_length() && !wyrm.needs_length());
    }
}

#[test]
fn attacks_on_one_line_are_told_apart() {
    for between in [". ", ", ", "; ", "\n"] {
        let attacks = ["Club 70%, damage 4D+5", "Hvy. rock 50%, damage 3D"].join(between);
        let giant = &units(format!("Giant\nSTR 90 BP 80\n{attacks}."))[0];
        let weapons = giant.weapons.iter().map(|it| format!("{} {}{}", it.name, it.dice, it.note));
        assert_eq!(Vec::from_iter(weapons), ["Club 4D+5", "Hvy. rock 3D"], "{between:?}");
    }
}

#[test]
fn a_d00lite_block_is_not_taken_for_a_spreadsheet() {
    for figures in ["STR 65, DEX 50, BP 33, DR 2, INIT 1", "STR\tDEX\tBP\tDR\n65\t50\t33\t2"] {
        assert_eq!(
            fields(&units(format!("Ogre\n{figures}"))[0], "Name,STR,BP,Armor"),
            "Ogre|65|33|2"
        );
    }
}

#[test]
fn a_d00lite_block_takes_its_length_from_its_text() {
    let read =
        units("Dragon, Red (Rank 6)\nA 60-foot-long terror that breathes 90 ft of fire.\nBP 240");
    assert_eq!(fields(&read[0], "Name,Length"), "Dragon, Red|60 ft");
}

#[test]
fn a_speed_or_a_range_is_not_a_length() {
    for line in ["MOV 8 (40 ft)", "Darkvision (60 ft)", "Throws rocks, 120 ft"] {
        assert!(read(format!("Ogre\nBP 30\n{line}")).entries[0].needs_length(), "{line}");
        let ogre = &units(format!("Ogre\nBP 30\n{line}\nHeight: 9 ft"))[0];
        assert_eq!(fields(ogre, "Length"), "9 ft", "{line}");
    }
}

#[test]
fn d00lite_blocks_may_be_a_line_each() {
    let read = units("Drake, 40 ft, BP 45, Bite - 50% 3D\nRat (9 in long) STR 10 BP 2; Nip 30% 1");
    let described: Vec<_> =
        read.iter().map(|unit| (fields(unit, "Name,Length,BP"), weapons(unit).concat())).collect();
    assert_eq!(
        described,
        [
            ("Drake|40 ft|45".into(), "Bite 3D melee 50".into()),
            ("Rat|9 in|2".into(), "Nip 1 melee 30".into())
        ]
    );
}

#[test]
fn a_file_that_cannot_be_read_names_its_cause() {
    let json = TROLL_ELSEWHERE[2];
    for (file, error) in [
        (&json[..200], ReadError::JsonCutShort),
        (&json.replacen(':', "", 1), ReadError::BadJson { line: 3 }),
        (r#"{"spells": []}"#, ReadError::NotRecognized),
        ("Once upon a time", ReadError::NotRecognized),
        ("%PDF-1.7", ReadError::Pdf),
        (include_str!("../formats/v1/backup.json"), ReadError::Backup),
    ] {
        assert_eq!(try_read(file), Err(error), "{file}");
    }
    assert!(
        read("```statblock\nname: [Troll\n```").skipped[0].reason.starts_with("Its YAML is broken")
    );
}

#[test]
fn a_d00lite_block_gives_the_skills_and_spells_that_it_states() {
    let block = "Bog Shaman\nSTR 50 DEX 50 LOG 70 WIL 65, BP 25\nSkills: Stealth 45%, Herb lore 60%\n\
        Attacks: Staff 40% 1D\nMorale 70%\nSpellcaster 65% (charm, sleep)\n\
        Mind bolt 65% 2D, ignores armor, WIL to resist\nHeal 65% 1D+2\n\
        Spells\nSleep 55% 3D turns\nIt flees 30% of the time from fire, in any weather.";
    let shaman = &units(block)[0];
    let kinds = shaman.weapons.iter().map(|weapon| format!("{} {}", weapon.name, weapon.kind));
    assert_eq!(
        Vec::from_iter(kinds).join(", "),
        "Staff damage, Mind bolt damage, Heal healing, Stealth skill, Herb lore skill, \
            Spellcaster skill, Sleep skill"
    );
    let bolt = &shaman.weapons[1];
    assert!(bolt.ignores_armor && bolt.resisted_with.to_string() == "wil");
    assert_eq!(shaman.weapons[5].note, "charm, sleep");
    assert!(shaman.notes.contains("Morale 70%") && shaman.notes.contains("It flees 30%"));
}
