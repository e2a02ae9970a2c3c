//! The rule set's sizes from end to end. Those on the stage are lit, and a tap goes to any other.

use leptos::html::Div;
use leptos::prelude::*;
use tall_order::chart::{BandGroup, View, band_groups};
use tall_order::text::chart::band_group_name;

use super::{Camera, ChartModel};
use crate::app::platform::lasting::LastingMemo;
use crate::app::stores::SettingsStore;
use crate::app::ui::Button;

#[component]
pub fn Overview() -> impl IntoView {
    let model = expect_context::<ChartModel>();
    let camera = expect_context::<Camera>();
    let system = expect_context::<SettingsStore>().system;
    let all = LastingMemo::new(move || band_groups(&model.bands.read()));
    let lit = LastingMemo::new(move || {
        let shown = model.shown.read();
        let mut lengths = Vec::new();
        for placed in &camera.frame.read().figures {
            if placed.label.is_some() {
                lengths.push(shown.members[placed.index].pose.meters);
            }
        }
        let is_lit = |group: &BandGroup| lengths.iter().any(|meters| group.meters.contains(meters));
        all.read().iter().map(is_lit).collect::<Vec<_>>()
    });
    // On a narrow screen the row scrolls, to keep the largest lit one in sight.
    let row = NodeRef::<Div>::new();
    Effect::new(move || {
        let count = lit.read().len();
        let last = lit.read().iter().rposition(|is_lit| *is_lit);
        let Some((row, last)) = row.get().zip(last) else { return };
        request_animation_frame(move || {
            let middle = row.scroll_width() * (2 * last as i32 + 1) / (2 * count as i32);
            row.set_scroll_left(middle - row.client_width() / 2);
        });
    });

    let button = move |(place, group): (usize, BandGroup)| {
        let (title, detail) = band_group_name(&group, system.get());
        let middle = LastingMemo::new(move || model.shown.read().lineup.middle_of(&group.meters));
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
