//! Importing again changes only what changed in the file, whatever was done in the app meanwhile.

use std::sync::Arc;

use tall_order::campaign::{Id, Unit, UnitField, Weapon, WeaponKind};
use tall_order::formats::import::{ImportStatus, Proposal, catch_up};
use tall_order::formats::link::Param;
use tall_order::formats::link::share::SharePayload;

use crate::support::*;

const SHEET: &str =
    "Name,Length,STR,BP,Tags,Attacks,Notes\nOgre,9 ft,90,60,Fen,Club 3D; Rock 2D,Slow";
const KNIGHT: &str = r#"{"name":"Knight","sizes":{"length":"6 ft"},"strength":64,"bp":"30",
    "weapons":[{"name":"Sword","dice":"2D","uses":3},{"name":"Dagger","dice":"1D","reach":"ranged"}]}"#;

/// The saved units.
#[derive(Default)]
struct Saved(Vec<(Id, Arc<Unit>)>);

impl Saved {
    fn knight() -> Self {
        Self(vec![(1, Arc::new(unit(KNIGHT)))])
    }

    fn confirm(&mut self, proposals: &[Proposal]) -> Vec<ImportStatus> {
        for (id, unit) in proposals.iter().filter_map(Proposal::to_save) {
            match id {
                Some(id) => self.0[id as usize - 1].1 = unit,
                None => self.0.push((self.0.len() as Id + 1, unit)),
            }
        }
        proposals.iter().map(Proposal::status).collect()
    }

    fn import(&mut self, file: &str) -> Vec<ImportStatus> {
        self.confirm(&propose(file, &self.0))
    }

    fn first(&mut self) -> &mut Unit {
        Arc::make_mut(&mut self.0[0].1)
    }

    fn edit(&mut self, field: UnitField, text: &str) {
        field.set(self.first(), text).unwrap();
    }

    /// Changes a stat, and adds a note, a tag and a weapon.
    fn work_on_first(&mut self) {
        self.edit(UnitField::Strength, "77");
        let unit = self.first();
        unit.notes += "\nOwes us gold";
        unit.tags.push("Friday".into());
        unit.weapons.push(Weapon { name: "Net".into(), ..Weapon::default() });
    }
}

#[test]
fn an_unchanged_file_undoes_nothing() {
    for file in [SHEET, TROLL, D00LITE, TROLL_ELSEWHERE[2]] {
        let mut saved = Saved::default();
        saved.import(file);
        saved.work_on_first();
        saved.edit(UnitField::Name, "Grug");
        saved.first().weapons.remove(0);
        let before = saved.0.clone();
        assert_eq!(saved.import(file), vec![ImportStatus::Same; before.len()], "{file}");
        assert_eq!(saved.0, before);
    }
}

#[test]
fn a_changed_file_changes_that_much() {
    let mut saved = Saved::default();
    saved.import(SHEET);
    saved.work_on_first();
    saved.first().weapons[0].area = true;
    saved.import(&SHEET.replace("60,Fen,Club 3D; Rock 2D,Slow", "66,Moor,Club 4D; Horn 1D,Quick"));
    let ogre = saved.first();
    assert_eq!(fields(ogre, "STR,BP,Tags,Notes"), "77|66|Moor, Friday|Quick\nOwes us gold");
    assert_eq!(weapons(ogre), ["Club 4D melee area", "Horn 1D melee", "Net 1D melee"]);
}

#[test]
fn a_slip_or_a_missing_column_does_not_make_the_next_import_new() {
    let mut saved = Saved::default();
    saved.import(SHEET);
    saved.edit(UnitField::Strength, "77");
    saved.first().weapons[0].dice = "5D".parse().unwrap();
    saved.import("Name,BP\nOgre,60");
    saved.import(&SHEET.replace("90", "9o").replace("3D", "3Q"));
    saved.import(SHEET);
    assert_eq!(fields(saved.first(), "STR,Notes"), "77|Slow");
    assert_eq!(weapons(saved.first()), ["Club 5D melee", "Rock 2D melee"]);
}

#[test]
fn the_files_values_can_be_taken_instead() {
    let mut saved = Saved::default();
    saved.import(SHEET);
    let as_imported = saved.0[0].1.clone();
    saved.work_on_first();
    let mut ogre = propose(SHEET, &saved.0).remove(0);
    assert_eq!(ogre.own_changes().len(), 4);
    ogre.set_overwrites(true);
    assert_eq!(ogre.unit, as_imported);
}

#[test]
fn an_export_undoes_nothing_done_since_it_was_made() {
    let mut saved = Saved::knight();
    let file = export(&saved.0);
    saved.work_on_first();
    assert_eq!(propose(&file, &saved.0)[0].to_save(), None);

    let edited = file.replace("\"30\"", "\"35\"");
    saved.import(&edited);
    assert_eq!(fields(saved.first(), "STR,BP,Tags"), "77|35|Friday");
    saved.edit(UnitField::Bp, "40");
    assert_eq!(saved.import(&edited), [ImportStatus::Same]);
    saved.import(&file);
    assert_eq!(fields(saved.first(), "BP"), "30");
}

#[test]
fn a_trip_through_an_export_does_not_hand_the_apps_work_to_the_file() {
    let mut saved = Saved::default();
    saved.import(SHEET);
    saved.work_on_first();
    saved.import(&export(&saved.0).replace("\"60\"", "\"66\""));
    assert_eq!(saved.import(SHEET), [ImportStatus::Same]);
}

#[test]
fn an_id_is_enough_to_update() {
    let mut saved = Saved::knight();
    assert_eq!(saved.import("Name,BP,Tall Order ID\nDame,35,unit:1"), [ImportStatus::Changed]);
    assert_eq!(fields(saved.first(), "Name,STR,BP"), "Dame|64|35");
    assert_eq!(saved.first().weapons.len(), 2);
}

#[test]
fn a_copied_row_is_a_new_unit_and_is_asked_its_scale() {
    let mut saved = Saved::knight();
    let file = export(&saved.0);
    let (header, row) = file.split_once('\n').unwrap();
    let copy = row.replace("Knight", "Newt").replace("6 ft", "30 ft");
    let without_id = format!("{}\n", copy.rsplit_once(',').unwrap().0);
    for newt in [&copy, &without_id] {
        let proposals = propose(&format!("{header}\n{newt}{row}"), &saved.0);
        assert_eq!(
            (proposals[0].status(), proposals[1].status()),
            (ImportStatus::New, ImportStatus::Same)
        );
        assert!(proposals[0].asks_stat_scale);
    }
    let file = format!("{header}\n{copy}{row}");
    saved.edit(UnitField::Name, "Dame");
    assert_eq!(saved.import(&file), [ImportStatus::New, ImportStatus::Same]);
    assert_eq!(saved.import(&file), [ImportStatus::Same, ImportStatus::Same]);
}

#[test]
fn a_bad_trait_costs_no_edit_to_another_weapon() {
    let mut saved = Saved::knight();
    let file = export(&saved.0)
        .replace("uses-3", "usse-3")
        .replace("\"1D\",\"ranged\"", "\"1D+2\",\"melee\"");
    saved.import(&file);
    assert_eq!(weapons(saved.first()), ["Sword 2D melee", "Dagger 1D+2 melee"]);
    assert_eq!(saved.first().weapons[0].uses.unwrap().get(), 3);
}

#[test]
fn a_review_is_applied_to_what_is_saved_now() {
    // A unit from before format 3 remembers nothing of its file.
    for remembers in [true, false] {
        let mut saved = Saved::default();
        saved.import(SHEET);
        if !remembers {
            saved.first().last_import = Default::default();
        }
        let mut review = propose(&SHEET.replace("60", "66"), &saved.0);
        saved.work_on_first();
        assert_eq!(catch_up(&mut review, &campaign_of(&saved.0)), [""; 0]);
        saved.confirm(&review);
        assert_eq!(fields(saved.first(), "STR,BP,Tags"), "77|66|Fen, Friday");
    }
}

#[test]
fn a_review_that_clashes_with_another_tab_needs_a_second_look() {
    let mut saved = Saved::default();
    let mut second_tab = propose(SHEET, &saved.0);
    saved.import(SHEET);
    assert_eq!(catch_up(&mut second_tab, &campaign_of(&saved.0)), ["Ogre"]);
    assert_eq!(second_tab[0].to_save(), None);

    let mut review = propose(&SHEET.replace("60", "66"), &saved.0);
    saved.edit(UnitField::Bp, "70");
    assert_eq!(catch_up(&mut review, &campaign_of(&saved.0)), ["Ogre"]);
    assert_eq!(catch_up(&mut review, &campaign_of(&saved.0)), [""; 0]);
    assert_eq!(catch_up(&mut review, &campaign_of(&[])), ["Ogre"]);
}

fn shared(sender: &Saved) -> SharePayload {
    let link = SharePayload::of_units(&[sender.0[0].1.clone()]).link();
    SharePayload::read(link.params.text(Param::Add)).unwrap()
}

#[test]
fn a_unit_that_is_shared_again_updates_the_first() {
    let mut sender = Saved::knight();
    let mut receiver = Saved::default();
    receiver.confirm(&shared(&sender).proposals(&campaign_of(&[])));
    receiver.work_on_first();
    sender.edit(UnitField::Bp, "35");
    let proposals = shared(&sender).proposals(&campaign_of(&receiver.0));
    assert_eq!(receiver.confirm(&proposals), [ImportStatus::Changed]);
    assert_eq!(fields(receiver.first(), "STR,BP"), "77|35");

    let own = campaign_of(&Saved::knight().0);
    assert_eq!(shared(&sender).proposals(&own)[0].status(), ImportStatus::New);
    assert_eq!(shared(&sender).namesakes(&own), ["Knight"]);
}

#[test]
fn what_is_remembered_is_small_and_stays_out_of_links() {
    let mut saved = Saved::default();
    saved.import(SHEET);
    let ogre = saved.0[0].1.clone();
    // Saves hold this, so it must never be worked out another way.
    assert_eq!(
        serde_json::to_string(&ogre.last_import).unwrap(),
        r#"{"name":"ogre","file":"AU23KQj+mMcK6OIuFjBCtBynSsKJSMYtiVUziYlXi4KeU/wgntTSXp757b8"}"#
    );
    let sent = &SharePayload::of_units(std::slice::from_ref(&ogre)).units[0].1;
    assert!(sent.last_import == Default::default() && sent.is_like(&ogre));
}

#[test]
fn a_spell_made_in_the_app_stays_one_and_an_edit_to_its_traits_is_taken() {
    let mut saved = Saved::default();
    saved.import(SHEET);
    let rock = &mut saved.first().weapons[1];
    rock.kind = WeaponKind::Condition;
    rock.gives = "Dazed".into();
    saved.import(&SHEET.replace("Club 3D", "Club 4D"));
    let exported = export(&saved.0);
    saved.first().weapons[1].ignores_armor = true;
    saved.import(&exported.replace("gives: Dazed", "resist-wil gives: Slowed"));
    let rock = &saved.first().weapons[1];
    assert_eq!((rock.kind, rock.gives.as_str()), (WeaponKind::Condition, "Slowed"));
    assert!(rock.ignores_armor && rock.resisted_with.to_string() == "wil");
}
