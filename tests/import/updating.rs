//! Importing again, and the app's own export.

use std::sync::Arc;

use tall_order::campaign::{Id, Unit, UnitField};
use tall_order::formats::import::{self, Change, ImportStatus, Proposal};
use tall_order::formats::sheet::Choices;
use tall_order::rules::RuleSet;
use tall_order::text::stat_block;

use crate::support::*;

fn statuses(proposals: &[Proposal]) -> Vec<ImportStatus> {
    proposals.iter().map(Proposal::status).collect()
}

fn roster() -> Vec<(Id, Arc<Unit>)> {
    let made = [
        r#"{"name":"Knight","sizes":{"length":"6 ft"},"strength":64,"armor":"1.125","tags":["Fen","-x"],
            "notes":" Brave.\n=1+1\n'-a; @b","weapons":[{"name":"","dice":"2D","note":"cut","uses":3}],
            "covenant_weapons":[{"name":"Gun","damage":40,"reach":"ranged"}]}"#,
        r#"{"name":"Knight","sizes":{"scale":"3.3"},"bp":"20","score":-99,"drive":"None"}"#,
        r#"{"sizes":{"length":"40 ft"}}"#,
    ];
    let all = made.map(unit).into_iter().chain(units(TROLL)).chain(units(D00LITE));
    (1..).zip(all.map(Arc::new)).collect()
}

#[test]
fn an_unedited_export_changes_nothing() {
    let saved = roster();
    for file in [export(&saved), export(&saved).replace("\",\"", "\";\"").replace('\n', "\r\n")] {
        let proposals = propose(&file, &saved);
        assert_eq!(proposals.iter().flat_map(Proposal::changes).collect::<Vec<_>>(), []);
        assert_eq!(statuses(&proposals), vec![ImportStatus::Same; saved.len()]);
    }
}

#[test]
fn an_edited_export_changes_exactly_what_was_edited() {
    let saved = roster();
    let file = export(&saved).replacen("\"64\"", "\"70\"", 1).replace("\"Bandit\"", "\"Brigand\"");
    let changes: Vec<Change> = propose(&file, &saved).iter().flat_map(Proposal::changes).collect();
    let change =
        |field, from: &str, to: &str| Change::Field { field, from: from.into(), to: to.into() };
    assert_eq!(
        changes,
        [change(UnitField::Strength, "64", "70"), change(UnitField::Name, "Bandit", "Brigand")]
    );
}

#[test]
fn a_slip_in_an_export_loses_nothing() {
    let saved = roster();
    let file = export(&saved).replacen("\"64\"", "\"6o\"", 1).replacen("\"2D\"", "\"2Q\"", 1);
    let knight = &propose(&file, &saved)[0];
    assert_eq!(knight.entry.remarks.len(), 2);
    let notes = format!("{}\nSTR: 6o\nWeapon: 2Q melee uses-3 cut", saved[0].1.notes);
    assert_eq!(*knight.unit, Unit { notes, ..Unit::clone(&saved[0].1) });
}

#[test]
fn a_formula_after_a_line_break_stays_text() {
    assert!(export(&roster()).contains("Brave.\n'=1+1\n''-a;' @b"));
}

#[test]
fn importing_again_updates_and_keeps_what_was_added_in_the_app() {
    let mut saved: Vec<_> =
        (1..).zip(propose(MONSTERS, &[]).into_iter().map(|new| new.to_save().unwrap().1)).collect();
    let ogre = Arc::make_mut(&mut saved[0].1);
    (ogre.hero, ogre.weapons[0].area) = (true, true);
    let file = MONSTERS.replace("60,3,8,55,Club,3D+2", "66,3,8,55,Club,4D") + "Imp,1 ft\n";
    let proposals = propose(&file, &saved);
    assert_eq!(
        statuses(&proposals),
        [ImportStatus::Changed, ImportStatus::Same, ImportStatus::New]
    );
    assert_eq!(fields(&proposals[0].unit, "BP,Hero"), "66|yes");
    assert_eq!(weapons(&proposals[0].unit), ["Club 4D melee area"]);
    let preview =
        stat_block::changes(&proposals[0], RuleSet::Scale).replace(['\u{2068}', '\u{2069}'], "");
    assert_eq!(preview, "BP 60 → 66 · Club 55% 3D+2 → Club 55% 4D");
    let in_covenant = stat_block::changes(&proposals[0], RuleSet::Covenant);
    assert_eq!(in_covenant, "Attacks · Changes its stats for other rules");
}

#[test]
fn a_namesake_made_by_hand_is_replaced_only_on_request() {
    let saved = [(1, Arc::new(unit(r#"{"name":"ogre","sizes":{"length":"8 ft"}}"#)))];
    let mut ogre = propose(MONSTERS, &saved).remove(0);
    assert_eq!((ogre.status(), ogre.saved.is_some()), (ImportStatus::New, true));
    ogre.set_replaces(true);
    assert_eq!(
        (ogre.status(), fields(&ogre.unit, "Name,Length")),
        (ImportStatus::Changed, "ogre|9 ft".into())
    );
}

fn saved_bandit() -> [(Id, Arc<Unit>); 1] {
    let bandit = r#"{"name":"Bandit","imported":true,"sizes":{"length":"6 ft"},"bp":"12",
        "notes":"Knows the password.","weapons":[{"name":"Sword","dice":"2D"}]}"#;
    [(1, Arc::new(unit(bandit)))]
}

#[test]
fn importing_again_leaves_what_the_file_does_not_speak_of() {
    for (file, notes) in [
        ("Bandit 45%, BP 15", "Knows the password."),
        ("Name,Size,BP\nBandit,2.2,15", "Knows the password."),
        ("Name,BP,Notes\nBandit,15,", "Knows the password."),
        ("Name,Length,Height,BP\nBandit,2 ft,6 ft,15", "Knows the password.\nLength: 2 ft"),
    ] {
        let bandit = propose(file, &saved_bandit()).remove(0).unit;
        assert_eq!(fields(&bandit, "Length,BP,Notes"), format!("6 ft|15|{notes}"), "{file}");
        assert_eq!(weapons(&bandit), ["Sword 2D melee"], "{file}");
        assert_eq!(statuses(&propose(file, &[(1, bandit)])), [ImportStatus::Same], "{file}");
    }
}

fn correct(proposal: &mut Proposal, field: UnitField, text: &str) {
    let mut unit = Unit::clone(&proposal.unit);
    field.set(&mut unit, text).unwrap();
    proposal.correct(unit, None);
}

#[test]
fn a_length_typed_in_the_review_raises_the_question_of_scale() {
    let mut dragon = propose("Name,BP,Damage\nYoung dragon,45,3D", &[]).remove(0);
    assert!(dragon.needs_length() && !dragon.asks_stat_scale);
    correct(&mut dragon, UnitField::Length, "40 ft");
    assert!(dragon.asks_stat_scale);
}

#[test]
fn corrections_outlast_a_second_reading_and_a_change_of_mind() {
    let mut first = propose("Name,BP,STR\nBandit,15,50\nRat,2,10", &saved_bandit());
    correct(&mut first[0], UnitField::Strength, "55");
    first[0].set_replaces(false);
    first[1].is_left_out = true;

    let entries = read("Name,DR,STR\nBandit,15,50\nRat,2,10").entries;
    let second = Vec::from_iter(import::propose(entries, &campaign_of(&saved_bandit()), &first));
    assert_eq!(fields(&second[0].unit, "STR,BP,Armor"), "55||15");
    assert_eq!((second[0].status(), second[1].is_left_out), (ImportStatus::New, true));
}

#[test]
fn a_score_in_a_percent_cell_is_the_percentage() {
    assert_eq!(units(MONSTERS.replace(",55,", ",0.55,")), units(MONSTERS));
}

#[test]
fn a_sheet_can_be_told_that_its_damage_includes_str() {
    let file = "Name,Length,Might,Damage\nOgre,9 ft,90,3D";
    assert!(read(file).layout.unwrap().has_unclear_damage);
    assert!(!read(export(&roster())).layout.unwrap().has_unclear_damage);
    let (_, first) = propose(file, &[])[0].to_save().unwrap();
    assert!(!first.weapons[0].str_included);

    let told = read_with(file, Choices { str_included: true, ..Choices::default() }).entries;
    let second = import::propose(told, &campaign_of(&[(1, first)]), &[]).next().unwrap();
    assert!(second.unit.weapons[0].str_included);
}

#[test]
fn a_files_notes_join_those_written_in_the_app() {
    let bandit = propose("Name,BP,Notes\nBandit,12,Limps", &saved_bandit()).remove(0);
    assert_eq!(bandit.unit.notes, "Knows the password.\nLimps");
    assert_eq!(stat_block::changes(&bandit, RuleSet::Scale), "Adds to the notes");
}

#[test]
fn an_export_keeps_a_nul_in_a_name() {
    let saved = [(1, Arc::new(unit(r#"{"name":"Or\u0000c","sizes":{"length":"6 ft"}}"#)))];
    assert_eq!(statuses(&propose(&export(&saved), &saved)), [ImportStatus::Same]);
}
