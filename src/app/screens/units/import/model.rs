//! An import under way: the file, the worker that reads it, and what it has given.

use std::sync::Arc;

use leptos::prelude::*;
use leptos::task::spawn_local;
use tall_order::campaign::WrittenFor;
use tall_order::formats::backup::Backup;
use tall_order::formats::import::{self, Proposal, Reply};
use tall_order::formats::review::{Entry, Review};
use tall_order::formats::sheet::{Choices, Layout, Skipped};

use crate::app::platform::reader::Reader;
use crate::app::platform::time_slicer::TimeSlicer;
use crate::app::stores::CampaignStore;

#[derive(Clone, Default)]
pub enum ImportStep {
    #[default]
    Empty,
    Reading,
    Refused(String),
    Backup(Arc<Backup>),
    /// Its entries have become the model's proposals.
    Review(Arc<Review>),
}

/// The replies so far.
#[derive(Default)]
struct Arriving {
    entries: Vec<Entry>,
    skipped: Vec<Skipped>,
    passed_over: Vec<Skipped>,
}

#[derive(Clone, Copy)]
pub struct ImportModel {
    pub stage: RwSignal<ImportStep>,
    pub progress: RwSignal<Option<(usize, usize)>>,
    /// It stays on show while the sheet is read again.
    pub layout: RwSignal<Option<Layout>>,
    pub choices: RwSignal<Choices>,
    pub proposals: RwSignal<Vec<Proposal>>,
    pub written_for: RwSignal<Option<WrittenFor>>,
    file: StoredValue<Vec<u8>>,
    /// Counts the things given, so that only the last is shown however long the others take.
    turn: StoredValue<u32>,
    arriving: StoredValue<Option<Arriving>>,
    reader: StoredValue<Option<Reader>, LocalStorage>,
    campaign: CampaignStore,
}

impl ImportModel {
    pub fn new() -> Self {
        let model = Self {
            stage: RwSignal::default(),
            progress: RwSignal::default(),
            layout: RwSignal::default(),
            choices: RwSignal::default(),
            proposals: RwSignal::default(),
            written_for: RwSignal::default(),
            file: StoredValue::default(),
            turn: StoredValue::default(),
            arriving: StoredValue::default(),
            reader: StoredValue::new_local(None),
            campaign: expect_context(),
        };
        // The worker loads while the GM finds the file.
        let _ = model.start_reader();
        model
    }

    fn start_reader(self) -> Result<(), &'static str> {
        if self.reader.read_value().is_none() {
            self.reader.set_value(Some(Reader::start(move |reply| self.receive(reply))?));
        }
        Ok(())
    }

    /// Stops any reading, and gives the turn of the one that starts now.
    pub fn begin(self) -> u32 {
        if self.arriving.write_value().take().is_some() {
            self.reader.set_value(None);
        }
        *self.turn.write_value() += 1;
        self.progress.set(None);
        self.stage.set(ImportStep::Reading);
        self.turn.get_value()
    }

    pub fn is_current(self, turn: u32) -> bool {
        self.turn.try_get_value() == Some(turn)
    }

    pub fn cancel(self) {
        self.begin();
        self.layout.set(None);
        self.stage.set(ImportStep::Empty);
    }

    pub fn refuse(self, message: String) {
        self.begin();
        self.stage.set(ImportStep::Refused(message));
    }

    pub fn take(self, file: Vec<u8>) {
        self.cancel();
        self.choices.set(Choices::default());
        self.written_for.set(None);
        if Backup::is_likely(&file) {
            spawn_local(self.read_backup(file, self.begin()));
        } else if !file.trim_ascii().is_empty() {
            self.file.set_value(file);
            self.proposals.set(Vec::new());
            self.read();
        }
    }

    /// Reads the file again with a correction.
    pub fn choose(self, change: &dyn Fn(&mut Choices)) {
        self.choices.update(change);
        self.read();
    }

    pub fn answer_stat_scale(self, written_for: Option<WrittenFor>) {
        self.written_for.set(written_for);
        for proposal in self.proposals.write().iter_mut() {
            proposal.answer_stat_scale(written_for);
        }
    }

    /// Takes in what other tabs have saved since the file was read. Gives the names of the units
    /// that need a second look.
    pub fn catch_up(self) -> Vec<String> {
        let names = self
            .campaign
            .untracked(|campaign| import::catch_up(&mut self.proposals.write(), campaign));
        self.answer_stat_scale(self.written_for.get_untracked());
        names
    }

    fn read(self) {
        self.begin();
        if let Err(message) = self.start_reader() {
            return self.refuse(message.into());
        }
        self.arriving.set_value(Some(Arriving::default()));
        if let Some(reader) = &*self.reader.read_value() {
            reader.read(&self.file.read_value(), &self.choices.read_untracked());
        }
    }

    fn receive(self, reply: Reply) {
        // A worker that fails to load does so before it has been asked for anything.
        let Some(mut so_far) = self.arriving.write_value().take() else {
            return self.reader.set_value(None);
        };
        match reply {
            Reply::Progress { done, total } => self.progress.set(Some((done, total))),
            Reply::Entries(entries) => so_far.entries.extend(entries),
            Reply::Skipped(rows) => so_far.skipped.extend(rows),
            Reply::PassedOver(rows) => so_far.passed_over.extend(rows),
            Reply::Refused(message) => {
                self.reader.set_value(None);
                return self.refuse(message);
            }
            Reply::Done(review) => {
                let Arriving { entries, skipped, passed_over } = so_far;
                let review = Review { entries, skipped, passed_over, ..review };
                return spawn_local(self.show_review(review, self.turn.get_value()));
            }
        }
        self.arriving.set_value(Some(so_far));
    }

    /// Choices and corrections from an earlier reading of the same file are kept.
    async fn show_review(self, mut review: Review, turn: u32) {
        if !self.is_current(turn) {
            return;
        }
        let entries = std::mem::take(&mut review.entries);
        let pending = self.campaign.untracked(|campaign| {
            import::propose(entries, campaign, &self.proposals.read_untracked())
        });
        let mut proposals = Vec::new();
        let mut time_slicer = TimeSlicer::new();
        for proposal in pending {
            proposals.push(proposal);
            if time_slicer.is_spent() {
                time_slicer.rest().await;
            }
        }
        if self.is_current(turn) {
            self.proposals.set(proposals);
            self.answer_stat_scale(self.written_for.get_untracked());
            self.layout.set(review.layout.take());
            self.stage.set(ImportStep::Review(Arc::new(review)));
        }
    }

    async fn read_backup(self, file: Vec<u8>, turn: u32) {
        let mut time_slicer = TimeSlicer::new();
        time_slicer.rest().await;
        let opened = match str::from_utf8(&file) {
            Ok(text) => Backup::open(text).map_err(|error| error.to_string()),
            Err(_) => Err("This backup is not UTF-8 text. Export it again.".into()),
        };
        let stage = match opened {
            Ok(mut backup) => {
                time_slicer.repeat(&mut || self.is_current(turn) && backup.read_record()).await;
                ImportStep::Backup(Arc::new(backup))
            }
            Err(message) => ImportStep::Refused(message),
        };
        if self.is_current(turn) {
            self.stage.set(stage);
        }
    }
}
