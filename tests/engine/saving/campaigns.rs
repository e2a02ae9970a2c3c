//! Several campaigns in one save.

use tall_order::RuleSet;
use tall_order::campaign::{
    Campaign, Encounter, FIRST_CAMPAIGN, HouseChange, Id, MOST_CAMPAIGNS, Member, Refusal,
    Reversal, Side, Unit,
};
use tall_order::formats::backup::{self, Backup};
use tall_order::formats::backup_campaigns::open_campaign_alone;
use tall_order::formats::merge::MergeOptions;
use tall_order::notation::System;
use tall_order::rules::House;
use tall_order::rules::house::{Column, RowTable};
use tall_order::text;

use super::browser::{Memory, Tab};
use crate::support::{GIANT, KNIGHT, Table, unit};

fn titles(campaign: &Campaign) -> Vec<String> {
    campaign.campaign_ids().into_iter().map(|id| campaign.details_of(id).title()).collect()
}

fn encounters(campaign: &Campaign) -> Vec<&str> {
    campaign.encounters().map(|(_, encounter)| encounter.name.as_str()).collect()
}

fn of(unit: Id, name: &str) -> Encounter {
    Encounter::new(name, vec![Member { unit, count: 2, side: Side::Foes }])
}

/// Vale, with a wounded knight in a fight, and then Reach, which is open. Gives the giant's id.
fn two_campaigns() -> (Table, Id) {
    let mut table = Table::default();
    let knight = table.enlist(KNIGHT, 1)[0];
    let giant = table.act(|change| change.add_units(&[unit(GIANT)]));
    table.act(|change| change.add_encounter(of(giant, "Pass")));
    table.act(|change| change.start_fight(&of(giant, "Pass")));
    table.act(|change| change.hurt(knight, "7".parse().unwrap()));
    table.act(|change| change.rename_campaign("Vale"));
    table.act(|change| change.add_campaign("Reach", RuleSet::Covenant));
    table.act(|change| change.add_encounter(of(giant, "Moon")));
    (table, giant)
}

fn whole_backup(campaign: &Campaign) -> Backup {
    let records = campaign.full_keys().into_iter().map(|key| campaign.get_full(key));
    let entries = Vec::from_iter(records.filter_map(|record| backup::entry(&record)));
    Backup::read(&backup::write(&entries)).unwrap()
}

fn backup_of_open(campaign: &Campaign) -> Backup {
    let entries = Vec::from_iter(open_campaign_alone(campaign).iter().filter_map(backup::entry));
    Backup::read(&backup::write_one_campaign(campaign.open_id(), &entries)).unwrap()
}

fn restore(table: &mut Table, backup: &Backup, options: Option<MergeOptions>) {
    let options = options.unwrap_or(backup.usual_merge(table.campaign()));
    let records = backup.records_for(table.campaign(), options);
    table.act(|change| change.restore(&records));
}

#[test]
fn a_new_campaign_shares_the_units_and_nothing_else() {
    let (mut table, _) = two_campaigns();
    let reach = table.campaign();
    assert_eq!((reach.units().len(), reach.fighters().len(), reach.log().len()), (2, 0, 0));
    assert_eq!((encounters(reach), reach.details().rules), (vec!["Moon"], RuleSet::Covenant));
    assert_eq!(
        text::campaign_summary(reach, FIRST_CAMPAIGN),
        "d00Lite · size scales · 1 encounter · in round 1 of Pass"
    );

    table.history.campaign.open(FIRST_CAMPAIGN);
    let (knight, _) = table.campaign().fighters().next().unwrap();
    assert_eq!((encounters(table.campaign()), &*table.health(knight)), (vec!["Pass"], "23 BP"));
}

#[test]
fn undo_reaches_only_the_open_campaign() {
    let (mut table, _) = two_campaigns();
    let reach = table.campaign().open_id();
    table.history.campaign.open(FIRST_CAMPAIGN);
    table.history.reverse(Reversal::Undo).unwrap().unwrap();
    assert_eq!(titles(table.campaign()), ["My campaign", "Reach"]);

    table.history.campaign.open(reach);
    assert_eq!(table.history.peek(Reversal::Redo), None);
    assert_eq!(encounters(table.campaign()), ["Moon"]);
    for _ in 0..2 {
        table.history.reverse(Reversal::Undo).unwrap().unwrap();
    }
    assert_eq!((table.campaign().open_id(), table.campaign().has_several()), (0, false));
}

#[test]
fn any_campaign_can_be_deleted_and_undo_opens_it_again() {
    for (deleted, left) in [(0, "Reach"), (1, "Vale")] {
        let (mut table, _) = two_campaigns();
        let id = table.campaign().campaign_ids()[deleted];
        table.history.campaign.open(id);
        let before = table.campaign().clone();
        table.act(|change| change.delete_campaign());
        assert_eq!(titles(table.campaign()), [left]);
        assert_eq!((&*table.campaign().details().name, table.campaign().units().len()), (left, 2));
        table.history.reverse(Reversal::Undo).unwrap().unwrap();
        assert_eq!(table.campaign(), &before);
    }
}

#[test]
fn deleting_a_unit_names_the_other_campaigns_that_lose_it() {
    let (mut table, giant) = two_campaigns();
    assert_eq!(
        text::deleted_units(table.campaign(), &[giant]),
        "Deleted Giant. It has also left the encounter Moon and the campaign Vale."
    );
    let before = table.campaign().clone();
    table.act(|change| change.delete_unit(giant));
    assert!(!table.campaign().units_in(FIRST_CAMPAIGN).contains(&giant));
    table.history.reverse(Reversal::Undo).unwrap().unwrap();
    assert_eq!(table.campaign(), &before);
}

#[test]
fn undo_does_not_take_away_a_unit_that_another_campaign_uses() {
    let (mut table, _) = two_campaigns();
    let reach = table.campaign().open_id();
    let squire = table.act(|change| change.add_units(&[unit(KNIGHT)]));
    table.history.campaign.open(FIRST_CAMPAIGN);
    table.act(|change| change.add_encounter(of(squire, "Joust")));
    table.history.campaign.open(reach);
    assert_eq!(table.history.reverse(Reversal::Undo), Some(Err(Refusal::ChangedElsewhere)));
    assert!(table.campaign().is_saved(squire));
}

#[test]
fn renaming_a_drive_leaves_units_that_another_campaign_may_need() {
    let (mut table, _) = two_campaigns();
    let mut house = House::default();
    let drive = std::mem::replace(&mut house.drives[0].name, "ion".into());
    let cart = Unit { drive: drive.clone(), ..Unit::clone(&unit(GIANT)) };
    let cart = table.act(|change| change.add_units(&[cart.clone().into()]));
    let renaming = HouseChange::Cell(RowTable::Drives, 0, Column::Name);
    table.act(|change| change.set_house(renaming, house.clone()));
    assert_eq!(table.campaign().unit(cart).unwrap().drive, drive);
}

#[test]
fn the_limit_on_campaigns_holds() {
    let mut table = Table::default();
    for _ in 1..MOST_CAMPAIGNS {
        table.act(|change| change.add_campaign("More", RuleSet::Scale));
    }
    let before = table.campaign().clone();
    let refusal = table.try_to(|change| change.add_campaign("Too many", RuleSet::Scale));
    assert_eq!((refusal, table.campaign()), (Err(Refusal::TooManyCampaigns), &before));
}

#[test]
fn an_earlier_save_is_the_first_campaign_with_its_game_and_measures() {
    let storage = Memory::from_json(include_str!("../../formats/v2/storage.json"));
    let mut tab = Tab::open_with(&storage, Campaign::with_starters());
    let before = tab.campaign().clone();
    assert_eq!(before.details().system, System::Metric);
    tab.act(&storage, |change| change.add_campaign("Reach", RuleSet::Covenant));

    let reopened = Tab::open_with(&storage, Campaign::with_starters());
    assert_eq!(titles(reopened.campaign()), ["My campaign", "Reach"]);
    assert_eq!(reopened.campaign().details(), before.details());
    for key in before.full_keys() {
        assert_eq!(reopened.campaign().get_full(key), before.get_full(key));
    }
}

#[test]
fn two_tabs_play_different_campaigns_without_hearing_from_each_other() {
    let storage = Memory::default();
    let mut first = Tab::open(&storage);
    let knight = first.add_knight(&storage);
    first.act(&storage, |change| change.add_campaign("Reach", RuleSet::Scale));
    let mut second = Tab::open(&storage);
    for (tab, name) in [(&mut first, "Moon"), (&mut second, "Pass")] {
        tab.act(&storage, |change| change.start_fight(&of(knight, name)));
    }
    for (tab, name) in [(&mut first, "Moon"), (&mut second, "Pass")] {
        tab.act(&storage, |change| change.next_turn());
        tab.catch_up(&storage);
        assert_eq!((tab.refusal, &*tab.campaign().fight().name), (None, name));
        assert_eq!(tab.campaign().fighters().len(), 2);
    }
}

#[test]
fn a_backup_of_everything_brings_every_campaign_once() {
    let (source, _) = two_campaigns();
    let backup = whole_backup(source.campaign());
    for options in [None, Some(MergeOptions::EVERYTHING)] {
        let mut table = Table::default();
        restore(&mut table, &backup, options);
        let once = table.campaign().clone();
        restore(&mut table, &backup, options);
        assert_eq!(table.campaign(), &once);
        assert_eq!(titles(&once), ["Vale", "Reach"]);
        assert_eq!((once.fighters().len(), encounters(&once)), (3, vec!["Pass"]));
    }
}

#[test]
fn another_gms_first_campaign_stands_beside_mine() {
    let (mut theirs, _) = two_campaigns();
    theirs.history.campaign.open(FIRST_CAMPAIGN);
    let backup = backup_of_open(theirs.campaign());
    let mut mine = Table::default();
    mine.act(|change| change.add_encounter(Encounter::new("Mine", vec![])));
    assert_eq!(backup.compare(mine.campaign()).new_campaigns, ["Vale"]);
    for _ in 0..2 {
        restore(&mut mine, &backup, None);
        assert_eq!(titles(mine.campaign()), ["My campaign", "Vale"]);
        assert_eq!((encounters(mine.campaign()), mine.order().len()), (vec!["Mine"], 0));
    }
    mine.history.campaign.open(backup.campaign_to_open(mine.campaign()).unwrap());
    assert_eq!(mine.order(), theirs.order());
}

#[test]
fn replacing_one_campaign_leaves_the_others_and_the_units() {
    let (mut table, giant) = two_campaigns();
    let reach = table.campaign().open_id();
    let alone = backup_of_open(table.campaign());
    let narrowed = whole_backup(table.campaign()).narrowed_to(reach);
    assert_eq!(alone.compare(&Campaign::default()).units, 1);
    table.history.campaign.open(FIRST_CAMPAIGN);
    table.act(|change| change.add_encounter(of(giant, "Bridge")));
    table.history.campaign.open(reach);
    let expected = table.campaign().clone();

    for backup in [alone, narrowed] {
        table.act(|change| change.start_fight(&of(giant, "Later")));
        table.act(|change| change.add_encounter(of(giant, "Later")));
        table.act(|change| change.set_rules(RuleSet::Scale));
        assert_eq!(backup.compare(table.campaign()).missing_encounters, ["Later"]);
        restore(&mut table, &backup, Some(MergeOptions::EVERYTHING));
        assert_eq!(table.campaign(), &expected);
    }
}

#[test]
fn replacing_everything_names_the_campaigns_that_go() {
    let (mut table, _) = two_campaigns();
    let backup = Backup::read(include_str!("../../formats/v2/backup.json")).unwrap();
    assert_eq!(backup.compare(table.campaign()).missing_campaigns, ["Reach"]);
    restore(&mut table, &backup, Some(MergeOptions::EVERYTHING));
    assert_eq!(titles(table.campaign()), ["My campaign"]);
    assert_eq!(encounters(table.campaign()), ["The nest"]);
}

#[test]
fn a_version_3_campaign_opens_whole() {
    let file = include_str!("../../formats/v3/campaign.json");
    let mut table = Table::default();
    restore(&mut table, &Backup::read(file).unwrap(), None);
    let campaign = table.campaign();
    let entries = Vec::from_iter(open_campaign_alone(campaign).iter().filter_map(backup::entry));
    let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    assert_eq!(json(&backup::write_one_campaign(campaign.open_id(), &entries)), json(file));
}

#[test]
fn an_unnamed_campaign_exported_alone_does_not_land_in_a_named_one() {
    let mut theirs = Table::default();
    theirs.enlist(KNIGHT, 1);
    let mut mine = Table::default();
    mine.act(|change| change.rename_campaign("Space"));
    for _ in 0..2 {
        restore(&mut mine, &backup_of_open(theirs.campaign()), None);
        assert_eq!(titles(mine.campaign()), ["Space", "My campaign"]);
        assert_eq!(mine.campaign().fighters().len(), 0);
    }
}

#[test]
fn the_first_campaign_outlasts_its_last_hero_once_another_is_restored() {
    let mut table = Table::default();
    let knight = table.enlist(KNIGHT, 1);
    let other = Backup::read(include_str!("../../formats/v3/campaign.json")).unwrap();
    restore(&mut table, &other, None);
    table.act(|change| change.remove_fighters(&knight));
    assert_eq!(titles(table.campaign()), ["My campaign", "Far Reach"]);
}

#[test]
fn undo_does_not_take_away_a_campaign_that_has_been_played_since() {
    let mut table = Table::default();
    table.enlist(KNIGHT, 1);
    let other = Backup::read(include_str!("../../formats/v3/campaign.json")).unwrap();
    restore(&mut table, &other, None);
    table.history.campaign.open(other.only_campaign.unwrap());
    table.act(|change| change.add_encounter(Encounter::new("Later", vec![])));
    table.history.campaign.open(FIRST_CAMPAIGN);
    let before = table.campaign().clone();
    assert_eq!(table.history.reverse(Reversal::Undo), Some(Err(Refusal::ChangedElsewhere)));
    assert_eq!(table.campaign(), &before);
}

#[test]
fn taking_a_backups_fight_spares_a_campaign_that_it_has_none_for() {
    let (mut table, giant) = two_campaigns();
    let backup = whole_backup(table.campaign());
    table.act(|change| change.start_fight(&of(giant, "Later")));
    let options = MergeOptions { fight: true, ..backup.usual_merge(table.campaign()) };
    restore(&mut table, &backup, Some(options));
    assert_eq!(table.order(), ["Giant ×2"]);
}
