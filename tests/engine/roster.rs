//! Browsing, tagging and restoring the saved units.

use std::sync::Arc;

use tall_order::attack::comparison::damage_dealt;
use tall_order::campaign::{
    Campaign, Encounter, History, Member, RosterLine, Side, Unit, UnitField, UnitPart,
};
use tall_order::formats::backup::{self, Backup};
use tall_order::formats::merge::{MergeOptions, overwrites_newer_work};
use tall_order::rules::{ActiveRules, Sizes};
use tall_order::{Length, Scale};

use crate::support::{BOOK_DRAGON, GIANT, KNIGHT, Table, unit};

fn names(table: &Table) -> Vec<String> {
    table.campaign().units().map(|(_, unit)| unit.title()).collect()
}

fn backup_of(campaign: &Campaign) -> Backup {
    let entries =
        campaign.full_keys().into_iter().filter_map(|key| backup::entry(&campaign.get_full(key)));
    Backup::read(&backup::write(&entries.collect::<Vec<_>>())).unwrap()
}

fn restore(table: &mut Table, backup: &Backup, options: MergeOptions) {
    let records = backup.records_for(table.campaign(), options);
    table.act(|change| change.restore(&records));
}

#[test]
fn the_roster_lists_by_scale_and_filters_by_tag() {
    let mut table = Table { history: History::new(Campaign::with_starters()), ..Table::default() };
    let [giant, knight] = [GIANT, KNIGHT].map(|json| table.act(|it| it.add_units(&[unit(json)])));
    let (medium, large) =
        (RosterLine::Scale(Ok(Scale::Medium)), RosterLine::Scale(Ok(Scale::Giant)));
    assert_eq!(
        table.campaign().roster("", "")[..5],
        [medium, RosterLine::Unit(knight), large, RosterLine::Unit(giant), RosterLine::Library]
    );

    table.act(|change| change.tag_units(&[giant, knight], &["Fen".into()], true));
    table.act(|change| change.tag_units(&[knight], &["FEN".into()], false));
    assert_eq!(table.campaign().roster("", "fen"), [large, RosterLine::Unit(giant)]);
    assert_eq!(table.campaign().tags()[0], "Fen");
}

#[test]
fn a_name_suggests_a_length() {
    let campaign = Campaign::with_starters();
    assert_eq!(
        campaign.length_of("drake"),
        Some(("Fire drake".into(), "40 ft".parse::<Length>().unwrap()))
    );
    assert_eq!(campaign.length_of("rake"), None);
}

#[test]
fn the_editors_damage_counts_the_str_bonus_unless_it_is_included() {
    let mut dragon = Unit::clone(&unit(BOOK_DRAGON));
    UnitField::Strength.set(&mut dragon, "120").unwrap();
    let dealt = |dragon: &Unit| {
        damage_dealt(dragon, 0, Sizes::human_length().into(), &ActiveRules::default())
            .unwrap()
            .to_string()
    };
    assert_eq!(dealt(&dragon), "23–113");
    dragon.weapons[0].str_included = true;
    assert_eq!(dealt(&dragon), "10–100");
}

#[test]
fn a_merge_names_what_differs_and_can_leave_it() {
    let mut table = Table::default();
    let [knight, giant] = [KNIGHT, GIANT].map(|json| table.act(|it| it.add_units(&[unit(json)])));
    let backup = backup_of(table.campaign());
    let squire = Unit { name: "Squire".into(), ..Unit::clone(&unit(KNIGHT)) };
    table.act(|change| change.edit_unit(knight, UnitPart::Stats, squire.clone()));
    table.act(|change| change.delete_units(&[giant]));

    let tally = backup.compare(table.campaign());
    assert_eq!((tally.new, tally.differing), (1, vec!["Squire".into()]));
    let usual = backup.usual_merge(table.campaign());
    restore(&mut table, &backup, usual);
    assert_eq!(names(&table), ["Squire", "Giant"]);
    restore(&mut table, &backup, MergeOptions { differing: true, ..usual });
    assert_eq!(names(&table), ["Knight", "Giant"]);
}

#[test]
fn a_restore_notices_work_done_since_its_preview() {
    let mut table = Table::default();
    let knight = table.act(|change| change.add_units(&[unit(KNIGHT)]));
    let backup = backup_of(table.campaign());
    let previewed = table.campaign().clone();
    let squire = Unit { name: "Squire".into(), ..Unit::clone(&unit(KNIGHT)) };
    table.act(|change| change.edit_unit(knight, UnitPart::Stats, squire.clone()));

    let now = table.campaign();
    let is_refused = |options, previewed| {
        overwrites_newer_work(&backup.records_for(now, options), previewed, now)
    };
    let usual = backup.usual_merge(now);
    assert!(!is_refused(usual, &previewed));
    assert!(is_refused(MergeOptions { differing: true, ..usual }, &previewed));
    assert!(is_refused(MergeOptions::EVERYTHING, &previewed));
    assert!(!is_refused(MergeOptions::EVERYTHING, now));
}

#[test]
fn a_preview_names_the_encounters_that_replacing_would_remove() {
    let mut table = Table::default();
    let add = |table: &mut Table, name: &str| {
        table.act(|change| change.add_encounter(Encounter::new(name, vec![])));
    };
    add(&mut table, "Ambush");
    let backup = backup_of(table.campaign());
    add(&mut table, "Siege");
    assert_eq!(backup.compare(table.campaign()).missing_encounters, ["Siege"]);
}

#[test]
fn a_merge_does_not_double_what_came_by_a_link() {
    let prepare = |table: &mut Table| {
        let unit = table.act(|change| change.add_units(&[unit(GIANT)]));
        let members = vec![Member { unit, count: 2, side: Side::Foes }];
        let ambush = Encounter::new("Ambush", members);
        table.act(|change| change.add_encounter(ambush.clone()))
    };
    let (mut laptop, mut tablet) = (Table::default(), Table::default());
    let ambush = prepare(&mut laptop);
    laptop.act(|change| change.start_saved(ambush));
    // Uses up the ids that the laptop has given out.
    tablet.act(|change| change.add_units(&vec![unit(KNIGHT); 50]));
    let knights = Vec::from_iter(tablet.campaign().units().map(|(id, _)| id));
    tablet.act(|change| change.delete_units(&knights));
    prepare(&mut tablet);

    let backup = backup_of(laptop.campaign());
    assert_eq!(backup.compare(tablet.campaign()).new, 0);
    let usual = backup.usual_merge(tablet.campaign());
    restore(&mut tablet, &backup, usual);
    assert_eq!(names(&tablet), ["Giant"]);
    assert_eq!(tablet.campaign().encounters().len(), 1);
    assert_eq!(tablet.order(), laptop.order());
}

#[test]
fn a_merge_brings_back_no_sample() {
    let mut table = Table::default();
    let sample = Arc::new(Unit { sample: true, ..Unit::clone(&unit(GIANT)) });
    table.act(|change| change.add_units(&[sample.clone(), unit(KNIGHT)]));
    let backup = backup_of(table.campaign());
    table.act(|change| change.remove_samples());
    let usual = backup.usual_merge(table.campaign());
    restore(&mut table, &backup, usual);
    assert_eq!(names(&table), ["Knight"]);
    restore(&mut table, &backup, MergeOptions::EVERYTHING);
    assert_eq!(names(&table), ["Knight", "Giant"]);
}

#[test]
fn a_unit_that_could_not_be_typed_is_told_apart() {
    let knight = Unit::clone(&unit(KNIGHT));
    assert!(knight.is_within_limits());
    assert!(!Unit { name: "n".repeat(121), ..knight }.is_within_limits());
}
