//! The library is never a reason to lose something, and a deletion says what goes with it.

use tall_order::campaign::{
    Campaign, Encounter, Fighter, History, Id, Member, Record, Reversal, Side, Unit, UnitPart,
    library,
};
use tall_order::text::deleted_units;

use crate::support::{GIANT, KNIGHT, Table, unit};

const BANDIT: Id = 1003;

fn fetch_library(table: &mut Table) {
    let units = library::read(include_str!("../../../static/library.jsonl")).unwrap();
    table.history.campaign.add_to_library(units);
}

/// Two of the unit are in an encounter, which has begun.
fn start_ambush(table: &mut Table, unit: Id) {
    let members = vec![Member { unit, count: 2, side: Side::Foes }];
    let ambush = Encounter::new("Ambush", members);
    let id = table.act(|change| change.add_encounter(ambush.clone()));
    table.act(|change| change.start_saved(id));
}

#[test]
fn deleting_an_edited_library_unit_keeps_its_copies_whether_or_not_the_library_is_here() {
    let mut table = Table::default();
    fetch_library(&mut table);
    start_ambush(&mut table, BANDIT);
    let unedited = table.campaign().clone();
    let chief = Unit { name: "Chief".into(), ..Unit::clone(unedited.unit(BANDIT).unwrap()) };
    table.act(|change| change.edit_unit(BANDIT, UnitPart::Stats, chief.clone()));

    let mut offline =
        Table { history: History::new(Campaign::with_starters()), ..Table::default() };
    let records = Vec::from_iter(
        table.campaign().full_keys().iter().map(|key| table.campaign().get_full(*key)),
    );
    offline.act(|change| change.restore(&records));
    for table in [&mut table, &mut offline] {
        let message = deleted_units(table.campaign(), &[BANDIT]);
        assert_eq!(message, "Chief went back to the library’s stats.");
        table.act(|change| change.delete_unit(BANDIT));
    }
    assert!(offline.campaign().lacks_units());
    fetch_library(&mut offline);
    for table in [table, offline] {
        assert_eq!(table.order(), ["Bandit ×2"]);
        assert!(table.campaign().encounters().eq(unedited.encounters()));
    }
}

#[test]
fn any_other_deletion_says_what_goes_with_it() {
    let mut table = Table::default();
    let [giant, knight] =
        [GIANT, KNIGHT].map(|json| table.act(|change| change.add_units(&[unit(json)])));
    start_ambush(&mut table, giant);
    let message = |ids: &[Id]| deleted_units(table.campaign(), ids);
    assert_eq!(message(&[knight]), "Deleted Knight.");
    assert_eq!(
        message(&[giant]),
        "Deleted Giant. It has also left the fight and the encounter Ambush."
    );
    assert!(message(&[giant, knight]).starts_with("Deleted 2 units. They have also left"));
}

#[test]
fn an_orphan_from_an_earlier_release_holds_nothing_up_and_leaves_with_the_fight() {
    let mut table = Table::default();
    table.enlist(GIANT, 1);
    let orphan = Fighter { unit: 1 << 40, side: Side::Party, ..Fighter::default() };
    table.history.campaign.put(Record::Fighter(5, Some(orphan.into())));
    table.history.note_missing_units();
    assert!(!table.campaign().lacks_units());
    table.act(|change| change.end_fight());
    assert_eq!(table.campaign().fighters().len(), 0);
    assert!(table.history.reverse(Reversal::Undo).unwrap().is_ok());
}
