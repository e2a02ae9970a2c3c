//! The rule set's sizes from end to end. Those on the stage are lit, and a tap goes to any other.

use leptos::html::Div;
use leptos::prelude::*;
use tall_order::chart::{Stretch, View, stretches};
use tall_order::text::chart::stretch_name;

use super::{Camera, ChartModel};
use crate::app::platform::lasting::LastingMemo;
use crate::app::stores::SettingsStore;
use crate::app::ui::Button;

#[component]
pub fn Overview() -> impl IntoView {
    let (model, camera) = (expect_context::<ChartModel>(), expect_context::<Camera>());
    let system = expect_context::<SettingsStore>().system;
    let all = LastingMemo::new(move || stretches(&model.bands.read()));
    let lit = LastingMemo::new(move || {
        let (shown, frame) = (model.shown.read(), camera.frame.read());
        let labeled = frame.figures.iter().filter(|it| it.label.is_some());
        let lengths = labeled.map(|it| shown.members[it.index].pose.meters);
        Vec::from_iter(
            all.read().iter().map(|it| lengths.clone().any(|meters| it.meters.contains(&meters))),
        )
    });
    // On a narrow screen the row scrolls, to keep the largest lit one in sight.
    let row = NodeRef::<Div>::new();
    Effect::new(move || {
        let (count, last) = (lit.read().len(), lit.read().iter().rposition(|is_lit| *is_lit));
        let Some((row, last)) = row.get().zip(last) else { return };
        request_animation_frame(move || {
            let middle = row.scroll_width() * (2 * last as i32 + 1) / (2 * count as i32);
            row.set_scroll_left(middle - row.client_width() / 2);
        });
    });

    let button = move |(place, stretch): (usize, Stretch)| {
        let (title, detail) = stretch_name(&stretch, system.get());
        let middle = LastingMemo::new(move || model.shown.read().lineup.middle_of(&stretch.meters));
        let go = move || {
            model.set_alone(false);
            camera.glide(|_, view| middle.get().map_or(view, View::of));
        };
        let is_empty = move || middle.read().is_none() && !model.is_alone.get();
        view! {
            <Button
                pressed=move || lit.read().get(place) == Some(&true)
                disabled=is_empty
                on_press=go
            >
                <span class="overview-title">{title}</span>
                " "
                <span class="detail">{detail}</span>
            </Button>
        }
    };
    view! {
        <div class="overview" role="group" aria-label="Go to a size" node_ref=row>
            {move || all.get().into_iter().enumerate().map(button).collect_view()}
        </div>
    }
}
