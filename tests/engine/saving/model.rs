//! Two tabs edit, preview, undo and switch campaigns at random, while storage fills, word between them comes late,
//! writes pause and tabs crash.
//!
//! The model is what has been called saved, record by record. A tab may replace such a record only
//! if it had seen it, and storage must hold just what the model does, unless a notice says otherwise.

use std::cell::Cell;
use std::collections::BTreeMap;

use fastrand::Rng;
use tall_order::RuleSet;
use tall_order::campaign::{
    Campaign, Encounter, FullKey, FullRecord, Id, Member, Refusal, Reversal, Side, Transaction,
    Unit, UnitPart,
};
use tall_order::formats::backup::{self, Backup};
use tall_order::formats::merge::MergeOptions;
use tall_order::formats::save::journal::Recovery;

use super::browser::{Memory, Tab};
use crate::support::{BOOK_DRAGON, GIANT, KNIGHT, unit};

/// For each record that a tab has changed and not yet saved, what it had before.
type Unsaved = BTreeMap<FullKey, FullRecord>;

#[derive(Default)]
struct World {
    storage: Memory,
    tabs: [Tab; 2],
    unsaved: [Unsaved; 2],
    /// A backup that was opened some time ago, and has not been confirmed.
    previews: [Option<Backup>; 2],
    saved: Campaign,
    clock: Id,
    tally: BTreeMap<&'static str, usize>,
}

fn random_change(rng: &mut Rng, change: &mut Transaction) -> Result<(), Refusal> {
    let campaign = change.campaign().clone();
    let units = Vec::from_iter(campaign.units().map(|(id, _)| id));
    let fighter = rng.choice(Vec::from_iter(campaign.fighters().map(|(id, _)| id)));
    let Some(id) = rng.choice(units).filter(|_| rng.u8(..8) > 0) else {
        let units = [unit(KNIGHT), unit(GIANT), unit(BOOK_DRAGON)];
        return change.add_units(&units[rng.usize(..3)..]).map(drop);
    };
    let member = Member { unit: id, count: rng.usize(1..4), side: Side::Foes };
    let encounter = Encounter::new("Lair", vec![member]);
    match (rng.u8(..11), fighter) {
        (0 | 1, _) => {
            let notes = rng.u64(..).to_string();
            let edited = Unit { notes, ..Unit::clone(campaign.unit(id).unwrap()) };
            change.edit_unit(id, UnitPart::Stats, edited)
        }
        (2, _) => change.delete_unit(id),
        (3, _) => change.add_encounter(encounter).map(drop),
        (4, _) => change.start_fight(&encounter),
        (5, Some(fighter)) => change.remove_fighters(&[fighter]),
        (6, Some(fighter)) => change.hurt(fighter, "1".parse().unwrap()),
        (7, Some(_)) => change.next_turn(),
        (8, _) if campaign.campaign_ids().len() > 2 => change.delete_campaign(),
        (8, _) => change.add_campaign(&rng.u64(..).to_string(), RuleSet::Covenant).map(drop),
        _ => change.add_fighters(member).map(drop),
    }
}

fn all_keys(one: &Campaign, other: &Campaign) -> impl Iterator<Item = FullKey> {
    one.full_keys().into_iter().chain(other.full_keys())
}

fn assert_no_orphans(campaign: &Campaign) {
    for key in campaign.full_keys() {
        assert!(
            campaign.get_full(key).record.units_named().iter().all(|id| campaign.is_saved(*id)),
            "{key:?}"
        );
    }
}

impl World {
    fn count(&mut self, what: &'static str) {
        *self.tally.entry(what).or_default() += 1;
    }

    /// What a browser would have if it started now, and whether it would say that this is partial.
    fn next_start(&self) -> (Campaign, bool) {
        let tab = Tab::open(&self.storage.clone());
        assert_eq!(tab.saver.status.damaged, []);
        (tab.campaign().clone(), tab.saver.status.cut_short == Some(Recovery::Partial))
    }

    fn make_change(&mut self, at: usize, rng: &mut Rng) {
        let tab = &mut self.tabs[at];
        if rng.u8(..4) == 0 {
            let id = rng.choice(tab.campaign().campaign_ids()).unwrap();
            tab.table.history.campaign.open(id);
        }
        let before = tab.campaign().clone();
        match (rng.u8(..12), self.previews[at].take()) {
            (0 | 1, _) => tab.reverse(Reversal::Undo),
            (2, _) => tab.reverse(Reversal::Redo),
            (3, None) => {
                let keys = before.full_keys().into_iter();
                let entries =
                    Vec::from_iter(keys.filter_map(|key| backup::entry(&before.get_full(key))));
                self.previews[at] = Backup::read(&backup::write(&entries)).ok();
            }
            (3 | 4, Some(backup)) => {
                let usual = backup.usual_merge(&before);
                let options = if rng.bool() { usual } else { MergeOptions::EVERYTHING };
                let _ = tab.commit(|change| {
                    let records = backup.records_for(change.campaign(), options);
                    change.restore(&records)
                });
            }
            (_, preview) => {
                self.previews[at] = preview;
                let _ = tab.commit(|change| random_change(rng, change));
            }
        }
        for key in all_keys(&before, tab.campaign()) {
            if before.get_full(key) != tab.campaign().get_full(key) {
                self.unsaved[at].entry(key).or_insert(before.get_full(key));
            }
        }
    }

    /// Lets a tab write and read, and checks whatever that does to the next start.
    fn sync(&mut self, at: usize, steps: usize) {
        let wanted = self.tabs[at].campaign().clone();
        let steps = Cell::new(steps);
        let should_pause = || steps.replace(steps.get().saturating_sub(1)) == 0;
        let has_paused = self.tabs[at].sync_until(&self.storage, &should_pause);
        let has_crashed = self.storage.writes_left.take() == Some(0);
        if has_paused && !has_crashed {
            // A tab that opens now takes the pause for a crash.
            self.count("pauses");
            self.reopen(1 - at);
            self.tabs[at].sync(&self.storage);
        }
        let (stored, is_partial) = self.next_start();
        if is_partial {
            assert!(has_crashed || has_paused);
            return self.start_over_after_notice();
        }
        assert_no_orphans(&stored);
        self.check_writes(at, &wanted, &stored);
        self.saved = stored;
        if has_crashed {
            self.count("crashes");
            self.reopen(at);
        } else {
            self.check_claims(at, &wanted);
        }
    }

    /// Storage changes only to what the GM asked for, and only over what that tab had seen.
    fn check_writes(&self, at: usize, wanted: &Campaign, stored: &Campaign) {
        let mut has_written = false;
        for key in all_keys(&self.saved, stored) {
            if stored.get_full(key) != self.saved.get_full(key) {
                assert_eq!(stored.get_full(key), wanted.get_full(key));
                assert_eq!(
                    self.unsaved[at].get(&key),
                    Some(&self.saved.get_full(key)),
                    "a stale write"
                );
                has_written = true;
            }
        }
        if has_written && self.tabs[at].refusal.is_none() {
            for (key, before) in &self.unsaved[at] {
                let is_unchanged = *before == wanted.get_full(*key);
                assert!(
                    is_unchanged || stored.get_full(*key) == wanted.get_full(*key),
                    "a partial write"
                );
            }
        }
    }

    /// Each change is stored, or is waiting under a warning, or was refused with a message.
    fn check_claims(&mut self, at: usize, wanted: &Campaign) {
        let tab = &mut self.tabs[at];
        let was_refused = tab.refusal.take().is_some();
        let is_full = tab.saver.status.full;
        self.unsaved[at].retain(|key, before| {
            if tab.saver.has_unsaved(&[*key]) {
                assert!(is_full && tab.campaign().get_full(*key) == wanted.get_full(*key));
                if self.saved.get_full(*key) == wanted.get_full(*key) {
                    *before = wanted.get_full(*key);
                }
                return true;
            }
            let is_stored = self.saved.get_full(*key) == wanted.get_full(*key);
            assert!(is_stored || was_refused || *before == wanted.get_full(*key), "a silent loss");
            false
        });
        self.count(if was_refused {
            "refusals"
        } else if is_full {
            "full"
        } else {
            "saved"
        });
    }

    fn reopen(&mut self, at: usize) {
        self.tabs[at] = Tab::open(&self.storage);
        self.unsaved[at].clear();
    }

    /// The GM was told, and the model carries on from an empty save.
    fn start_over_after_notice(&mut self) {
        self.count("partial");
        *self = Self { tally: std::mem::take(&mut self.tally), ..Self::default() };
    }

    fn step(&mut self, rng: &mut Rng) {
        let at = rng.usize(..2);
        self.clock += 1000;
        self.tabs[at].clock = (1 << 30) + self.clock;
        match rng.u8(..12) {
            0 => self.storage.leave_room(rng.usize(80..700)),
            1 => self.storage.leave_room(1_000_000),
            2..6 => {
                self.tabs[at].hear(&self.storage);
                self.sync(at, usize::MAX);
            }
            kind => {
                self.make_change(at, rng);
                // With no room even to mark a change, its first deletion has nothing to guard it.
                if kind == 6 && self.storage.room() >= 80 {
                    self.storage.writes_left.set(Some(rng.usize(..8)));
                }
                self.sync(at, if kind == 7 { rng.usize(..12) } else { usize::MAX });
            }
        }
    }

    /// Given room and time, both tabs show what is stored.
    fn settle(&mut self) {
        self.storage.leave_room(1_000_000);
        for at in [0, 1, 0] {
            let _ = self.tabs[at].commit(|change| change.add_units(&[unit(GIANT)]));
            self.tabs[at].catch_up(&self.storage);
        }
        self.tabs[1].catch_up(&self.storage);
        let (stored, _) = self.next_start();
        assert_no_orphans(&stored);
        for tab in &mut self.tabs {
            tab.table.history.campaign.open(stored.open_id());
            assert!(tab.saver.status.can_save() && *tab.campaign() == stored);
        }
    }
}

#[test]
fn nothing_saved_is_lost_without_a_notice_and_nothing_is_orphaned() {
    let mut tally = BTreeMap::new();
    for seed in 0..120 {
        println!("seed {seed}");
        let mut rng = Rng::with_seed(seed);
        let mut world = World { tally, ..World::default() };
        for _ in 0..60 {
            world.step(&mut rng);
        }
        world.settle();
        tally = world.tally;
    }
    for what in ["saved", "full", "refusals", "pauses", "crashes", "partial"] {
        assert!(tally.get(what) >= Some(&5), "{tally:?}");
    }
}
