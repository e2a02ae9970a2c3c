//! The view of the line-up: its glides, and its place in the link.

use gloo_timers::callback::Timeout;
use tall_order::chart::View;
use tall_order::notation::{approximate, read_number};

use super::{Chart, Source};
use crate::app::browser::page;
use crate::app::prelude::*;

const GLIDE_MS: f64 = 320.0;
/// How long the view must be still before the address follows it.
const STILL_MS: u32 = 200;
/// What the landmarks open on: people, animals and cars.
const EVERYDAY_METERS: f64 = 4.5;

#[derive(Clone, Copy)]
pub struct Camera {
    pub view: RwSignal<View>,
    /// Where the view is going, if the GM has moved it. A glide stops once this changes.
    goal: RwSignal<Option<View>>,
}

impl Camera {
    pub fn new() -> Self {
        Self { view: RwSignal::new(View { center: 0.0, height: 3.0 }), goal: RwSignal::new(None) }
    }

    pub fn destination(self) -> View {
        self.goal.get_untracked().unwrap_or(self.view.get_untracked())
    }

    pub fn jump(self, view: View) {
        self.goal.set(Some(view));
        self.view.set(view);
    }

    pub fn glide(self, goal: View) {
        if page::matches_media("(prefers-reduced-motion: reduce)") {
            return self.jump(goal);
        }
        self.goal.set(Some(goal));
        self.next_frame(self.view.get_untracked(), goal, js_sys::Date::now());
    }

    fn next_frame(self, from: View, goal: View, started: f64) {
        request_animation_frame(move || {
            if self.goal.try_get_untracked() != Some(Some(goal)) {
                return;
            }
            let left = 1.0 - (js_sys::Date::now() - started) / GLIDE_MS;
            self.view.set(if left > 0.0 { from.toward(goal, 1.0 - left * left) } else { goal });
            if left > 0.0 {
                self.next_frame(from, goal, started);
            }
        });
    }
}

/// Opens on the link's view, and writes the view back once it is still.
pub fn follow_link(chart: Chart) {
    let Camera { view, goal } = chart.camera;
    let source = Derived::new(move || chart.cast.read().source);
    let mut last_source = None;
    effect(move || {
        chart.size.read();
        if last_source.replace(source.get()) != Some(source.get()) {
            goal.set(None);
        }
        if goal.read_untracked().is_none() {
            view.set(untrack(|| opening_view(chart)));
        }
    });
    let timer = StoredValue::new_local(None);
    effect(move || {
        let write = |goal: View| {
            Timeout::new(STILL_MS, move || {
                app().route.set(Param::Show, source.get().key());
                app().route.set(Param::Height, &format!("{}m", plain(goal.height, 5)));
                app().route.set(Param::At, &plain(goal.center, 8));
            })
        };
        timer.set_value(goal.get().map(write));
    });
}

fn opening_view(chart: Chart) -> View {
    let (params, cast) = (app().route.params.read(), chart.cast.read());
    let height = params.value::<tall_order::Length>(Param::Height).map(|height| height.meters());
    match (height, read_number(params.text(Param::At)).ok().map(approximate)) {
        (Some(height), Some(center)) => cast.lineup.held(View { center, height }, chart.aspect()),
        (Some(height), None) => cast.lineup.at_height(height, chart.aspect()),
        _ => match chart.picked.get() {
            [Some(only), None] => chart.view_of(cast.members[only].meters),
            [None, _] if cast.source == Source::Landmarks => chart.view_of(EVERYDAY_METERS),
            // Most units are then big enough to see, whatever giant stands at the end.
            [None, _] if cast.members.len() > 5 => {
                let (share, shown) = if chart.aspect() > 1.4 { (8, 12) } else { (6, 5) };
                let last = cast.members.len() * share / 10;
                cast.lineup.frame(last.saturating_sub(shown), last, chart.aspect())
            }
            _ => chart.fitted(),
        },
    }
}
