//! An import under way: the file, the worker that reads it, and what it has given.

use std::sync::Arc;

use leptos::prelude::*;
use leptos::task::spawn_local;
use tall_order::campaign::WrittenFor;
use tall_order::formats::backup::Backup;
use tall_order::formats::import::{Matcher, Proposal, Reply};
use tall_order::formats::review::Review;
use tall_order::formats::sheet::{Choices, Layout, Skipped};

use crate::app::platform::reader::Reader;
use crate::app::platform::time_slicer::TimeSlicer;
use crate::app::stores::CampaignStore;

#[derive(Clone, Default)]
pub enum Stage {
    #[default]
    Incomplete,
    Reading,
    Refused(String),
    Backup(Arc<Backup>),
    /// Its entries have become the model's proposals.
    Review(Arc<Review>),
}

/// The replies so far.
#[derive(Default)]
struct Arriving {
    matcher: Matcher,
    proposals: Vec<Proposal>,
    skipped: Vec<Skipped>,
    passed_over: Vec<Skipped>,
}

#[derive(Clone, Copy)]
pub struct ImportModel {
    pub stage: RwSignal<Stage>,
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
        self.stage.set(Stage::Reading);
        self.turn.get_value()
    }

    pub fn is_current(self, turn: u32) -> bool {
        self.turn.try_get_value() == Some(turn)
    }

    pub fn cancel(self) {
        self.begin();
        self.layout.set(None);
        self.stage.set(Stage::Incomplete);
    }

    pub fn refuse(self, message: String) {
        self.begin();
        self.stage.set(Stage::Refused(message));
    }

    pub fn take(self, file: Vec<u8>) {
        self.cancel();
        self.choices.set(Choices::default());
        self.written_for.set(None);
        if Backup::is_likely(&file) {
            spawn_local(self.read_backup(file, self.begin()));
        } else if !file.trim_ascii().is_empty() {
            self.file.set_value(file);
            self.read(&[]);
        }
    }

    /// Reads the file again with a correction.
    pub fn choose(self, change: &dyn Fn(&mut Choices)) {
        self.choices.update(change);
        self.read(&self.proposals.read_untracked());
    }

    pub fn answer_stat_scale(self, written_for: Option<WrittenFor>) {
        self.written_for.set(written_for);
        self.proposals.write().iter_mut().for_each(|each| each.answer_stat_scale(written_for));
    }

    fn read(self, earlier: &[Proposal]) {
        self.begin();
        if let Err(message) = self.start_reader() {
            return self.refuse(message.into());
        }
        let matcher = self
            .campaign
            .untracked(|it| Matcher::new(it.units().map(|(id, unit)| (id, unit.clone()))))
            .remembering(earlier);
        self.arriving.set_value(Some(Arriving { matcher, ..Arriving::default() }));
        let (file, choices) = (self.file.read_value(), self.choices.read_untracked());
        self.reader.read_value().iter().for_each(|reader| reader.read(&file, &choices));
    }

    fn receive(self, reply: Reply) {
        // A worker that fails to load does so before it has been asked for anything.
        let Some(mut so_far) = self.arriving.write_value().take() else {
            return self.reader.set_value(None);
        };
        match reply {
            Reply::Progress { done, total } => self.progress.set(Some((done, total))),
            Reply::Entries(entries) => so_far
                .proposals
                .extend(entries.into_iter().map(|entry| so_far.matcher.propose(entry))),
            Reply::Skipped(rows) => so_far.skipped.extend(rows),
            Reply::PassedOver(rows) => so_far.passed_over.extend(rows),
            Reply::Refused(message) => {
                self.reader.set_value(None);
                return self.refuse(message);
            }
            Reply::Done(mut review) => {
                (review.skipped, review.passed_over) = (so_far.skipped, so_far.passed_over);
                self.proposals.set(so_far.proposals);
                self.answer_stat_scale(self.written_for.get_untracked());
                self.layout.set(review.layout.take());
                return self.stage.set(Stage::Review(Arc::new(review)));
            }
        }
        self.arriving.set_value(Some(so_far));
    }

    async fn read_backup(self, file: Vec<u8>, turn: u32) {
        let mut time_slicer = TimeSlicer::new();
        time_slicer.rest().await;
        let text = str::from_utf8(&file)
            .map_err(|_| "This backup is not UTF-8 text. Export it again.".into());
        let stage =
            match text.and_then(|text| Backup::open(text).map_err(|error| error.to_string())) {
                Ok(mut backup) => {
                    time_slicer.repeat(&mut || self.is_current(turn) && backup.read_record()).await;
                    Stage::Backup(Arc::new(backup))
                }
                Err(message) => Stage::Refused(message),
            };
        if self.is_current(turn) {
            self.stage.set(stage);
        }
    }
}
