//! The view of the line-up: where it opens, its glides, and its place in the link.

use std::sync::Arc;

use gloo_timers::callback::Timeout;
use leptos::html::Div;
use leptos::prelude::*;
use tall_order::Length;
use tall_order::chart::{Frame, Member, Source, Stage, View};
use tall_order::formats::link::Param;
use tall_order::notation::words::plain;
use tall_order::notation::{approximate, read_number};

use super::model::{ChartModel, Shown};
use crate::app::platform::lasting::{Lasting, LastingMemo};
use crate::app::platform::page;
use crate::app::stores::Router;

/// The room for labels, in pixels.
const UNDER_GROUND: f64 = 56.0;
const GLIDE_MS: f64 = 380.0;
/// How long the view must be still before the address follows it.
const STILL_MS: u32 = 200;

#[derive(Clone, Copy)]
pub struct Camera {
    model: ChartModel,
    view: Lasting<View>,
    /// Where the view is going, once the GM has moved it. A glide stops when this changes.
    goal: Lasting<Option<View>>,
    /// The line-up that the view's place is a place in.
    aimed_at: StoredValue<Arc<Shown>>,
    /// The stage's width, and its height above the ground.
    pub size: LastingMemo<(f64, f64)>,
    pub frame: LastingMemo<Frame>,
}

fn with_stage<T>(
    model: ChartModel,
    (width, height): (f64, f64),
    read: impl FnOnce(Stage) -> T,
) -> T {
    read(Stage { lineup: &model.shown.read().lineup, width, height, picked: model.picked.get() })
}

impl Camera {
    pub fn new(model: ChartModel, stage: NodeRef<Div>) -> Self {
        let measured = page::measure(stage);
        let view = Lasting::new(View::of(0));
        let size = LastingMemo::new(move || {
            let (width, height) = measured.get();
            (width, (height - UNDER_GROUND).max(1.0))
        });
        let camera = Self {
            model,
            view,
            goal: Lasting::new(None),
            aimed_at: StoredValue::new(untrack(|| model.shown.read())),
            size,
            frame: LastingMemo::new(move || {
                with_stage(model, size.get(), |stage| stage.frame(view.get()))
            }),
        };
        camera.open_on_link(expect_context());
        camera.write_to_link(expect_context());
        camera
    }

    /// Where the view is, or is gliding to.
    fn destination(self) -> View {
        self.goal.get().unwrap_or(self.view.get())
    }

    /// The member in the middle of the view.
    pub fn in_focus(self) -> Option<Arc<Member>> {
        let shown = self.model.shown.read();
        shown.members.get(shown.lineup.index_at(self.destination().place)).cloned()
    }

    /// Keeps the view where it is through a change that would otherwise open it afresh.
    pub fn keep_view(self) {
        self.goal.set(Some(self.destination()));
    }

    /// Keeps the same lengths in view when the line-up has changed.
    fn catch_up(self) {
        let new = self.model.shown.read();
        let old = std::mem::replace(&mut *self.aimed_at.write_value(), new.clone());
        if !Arc::ptr_eq(&old, &new) {
            self.settle(self.destination().carried(&old.lineup, &new.lineup));
        }
    }

    fn settle(self, view: View) {
        self.goal.set(Some(view));
        self.view.set(view);
    }

    /// Moves at once, from the view on screen.
    pub fn jump(self, to: impl FnOnce(Stage, View) -> View) {
        self.catch_up();
        self.settle(with_stage(self.model, self.size.get(), |stage| to(stage, self.view.get())));
    }

    /// Moves smoothly, from where any glide under way would end.
    pub fn glide(self, to: impl FnOnce(Stage, View) -> View) {
        self.catch_up();
        let goal = with_stage(self.model, self.size.get(), |stage| to(stage, self.destination()));
        if page::matches_media("(prefers-reduced-motion: reduce)") {
            return self.settle(goal);
        }
        self.goal.set(Some(goal));
        self.next_frame(self.view.get(), goal, js_sys::Date::now());
    }

    fn next_frame(self, from: View, goal: View, started: f64) {
        request_animation_frame(move || {
            if self.aimed_at.is_disposed() || self.goal.get() != Some(goal) {
                return;
            }
            let left = 1.0 - (js_sys::Date::now() - started) / GLIDE_MS;
            if left > 0.0 {
                self.view.set(from.toward(goal, 1.0 - left * left));
                self.next_frame(from, goal, started);
            } else {
                self.view.set(goal);
            }
        });
    }

    /// A view of the picks. Two with a crowd between them are set apart, and drawn alone.
    fn of_picks(self) -> Option<View> {
        let framed = || {
            with_stage(self.model, self.size.get(), |stage| match stage.picked {
                [Some(a), Some(b)] => stage.framing(a.min(b), a.max(b)),
                [only, _] => only.map(View::of),
            })
        };
        let view = framed();
        if view.is_some() || self.model.picks.read()[1].is_none() {
            return view;
        }
        self.model.set_alone(true);
        framed()
    }

    /// Frames the picks, or else as much as fits.
    pub fn fit(self) {
        let picks = self.of_picks();
        let whole = |stage: Stage| stage.framing(0, stage.lineup.last());
        self.glide(|stage, _| {
            picks.or_else(|| whole(stage)).unwrap_or(View::of(stage.lineup.last()))
        });
    }

    /// Picks a member from a list, and goes to it.
    pub fn visit(self, member: Arc<Member>) {
        self.model.pick(member);
        self.fit();
    }

    /// Shows the link's view until the GM moves it, and then follows changes to the line-up.
    fn open_on_link(self, router: Router) {
        Effect::new(move || {
            let shown = self.model.shown.read();
            let is_measured = self.size.get().0 > 0.0;
            untrack(|| match self.goal.get() {
                Some(_) => self.catch_up(),
                // A link can name a set that this viewer has nothing in.
                None if shown.members.is_empty() => {
                    self.model.set_sources(self.model.sources.get().toggled(Source::Library));
                }
                None if is_measured => {
                    self.aimed_at.set_value(shown);
                    self.view.set(self.opening(router));
                }
                None => {}
            });
        });
    }

    /// Writes the view to the address once it is still.
    fn write_to_link(self, router: Router) {
        let timer = StoredValue::new_local(None);
        Effect::new(move || {
            let write = |goal: View| {
                let (height, along) = with_stage(self.model, self.size.get(), |stage| {
                    (stage.meters_high(goal), stage.lineup.distance_to(goal.place))
                });
                Timeout::new(STILL_MS, move || {
                    router.set_param(Param::Height, &format!("{}m", plain(height, 6)));
                    router.set_param(Param::At, &plain(along, 8));
                })
            };
            timer.set_value(self.goal.get().map(write));
        });
    }

    fn opening(self, router: Router) -> View {
        let height = router.param(Param::Height).parse::<Length>().ok();
        let along = read_number(&router.param(Param::At)).ok().map(approximate);
        let picks = if height.is_none() { self.of_picks() } else { None };
        with_stage(self.model, self.size.get(), |stage| match height {
            Some(height) => stage.linked(height.meters(), along),
            None => picks.unwrap_or_else(|| stage.opening()),
        })
    }
}
