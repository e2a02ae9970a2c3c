//! Plays a reveal, in which the stage starts on the party and pulls back. A frame changes one transform.

use leptos::prelude::*;
use tall_order::stage::Camera;

use super::Scene;
use crate::app::platform::page::matches_media;

const MILLISECONDS: f64 = 3200.0;

#[derive(Clone, Copy, Default)]
pub struct Reveal {
    /// From 0 to 1, while it plays.
    progress: RwSignal<Option<f64>>,
    /// When it began.
    start: StoredValue<f64>,
}

impl Reveal {
    /// Does nothing for someone who has asked for less motion.
    pub fn play(self) {
        if matches_media("(prefers-reduced-motion: reduce)") {
            return;
        }
        let was_playing = self.progress.get_untracked().is_some();
        self.start.set_value(js_sys::Date::now());
        self.progress.set(Some(0.0));
        if !was_playing {
            request_animation_frame(move || self.next_frame());
        }
    }

    pub(super) fn stop(self) {
        self.progress.set(None);
    }

    pub(super) fn is_playing(self) -> bool {
        self.progress.read().is_some()
    }

    fn next_frame(self) {
        // It may have been stopped, or have left the page.
        let Some(Some(_)) = self.progress.try_get_untracked() else { return };
        let progress = (js_sys::Date::now() - self.start.get_value()) / MILLISECONDS;
        if progress < 1.0 {
            self.progress.set(Some(progress));
            request_animation_frame(move || self.next_frame());
        } else {
            self.stop();
        }
    }

    pub(super) fn transform(self, scene: &Scene) -> Option<String> {
        let Camera { zoom, across, down } =
            Camera::revealing(&scene.layout, &scene.figures, self.progress.get()?);
        Some(format!("translate({across} {down}) scale({zoom})"))
    }
}
