//! The names under the figures, and their wounds.

use leptos::prelude::*;
use tall_order::chart::lettering::shortened;
use tall_order::rules::Role;
use tall_order::stage::{Label, Rect};

use super::{Scene, Status};
use crate::app::platform::lasting::LastingMemo;
use crate::app::ui::svg::{Outline, Shape, moved_to};

/// A label's bar has a part for each of its figures, up to this many.
const MOST_PARTS: usize = 8;
/// Over the size of a label's text. The style sheet has the same number.
const DETAIL_SIZE: f64 = 0.85;

#[component]
pub fn Labels(
    scene: LastingMemo<Scene>,
    statuses: LastingMemo<Vec<Status>>,
    detail: Option<Callback<(Vec<usize>,), String>>,
) -> impl IntoView {
    move || {
        let scene = scene.read();
        let size = scene.layout.room.text_size;
        let (labels, detail) = if scene.layout.room.label_lines == 0 {
            let groups = Role::BOTH.map(|role| figures_in(role, &statuses.read()));
            (scene.layout.captions(&scene.figures, &groups), None)
        } else {
            (scene.layout.labels.clone(), detail)
        };
        let written = |label: &Label| {
            // Only this follows a tap, since text that is written again is laid out again.
            let figures = label.figures.clone();
            let class = move || class_of_name(&figures, &statuses.read());
            let Rect { top, width, .. } = label.bounds;
            let detail = detail.map(|detail| detail.run((label.figures.clone(),)));
            let detail = detail.map(|text| shortened(&text, DETAIL_SIZE * size, width));
            view! {
                <g
                    data-label=label.text.clone()
                    transform=moved_to(label.bounds.middle(), top + 1.3 * size)
                >
                    <text class=class>{label.text.clone()}</text>
                    <text class="name-detail" transform=moved_to(0.0, 1.15 * size)>
                        {detail}
                    </text>
                </g>
            }
        };
        labels.iter().map(written).collect_view()
    }
}

fn class_of_name(figures: &[usize], statuses: &[Status]) -> &'static str {
    match figures.iter().find_map(|figure| statuses.get(*figure)?.role) {
        Some(role) => role.pick("name attacker", "name defender"),
        None => "name",
    }
}

fn figures_in(role: Role, statuses: &[Status]) -> Vec<usize> {
    (0..statuses.len()).filter(|figure| statuses[*figure].role == Some(role)).collect()
}

/// Health, as a bar under each label. Anyone who is hurt and has no part in one gets a bar underfoot.
#[component]
pub fn Bars(
    scene: LastingMemo<Scene>,
    statuses: LastingMemo<Vec<Status>>,
    under_labels: bool,
) -> impl IntoView {
    let bars = LastingMemo::new(move || bars(&scene.read(), &statuses.read(), under_labels));
    let outline = move |width: fn(&(Rect, f64)) -> f64| {
        let mut outline = Outline::default();
        for bar in bars.read().iter() {
            outline.rect(bar.0.left, bar.0.top, width(bar), bar.0.height);
        }
        outline
    };
    view! {
        <Shape class="bar" outline=move || outline(|(bar, _)| bar.width) />
        <Shape class="bar-left" outline=move || outline(|(bar, share)| bar.width * share) />
    }
}

/// Each bar, and the share of it that is filled.
fn bars(scene: &Scene, statuses: &[Status], under_labels: bool) -> Vec<(Rect, f64)> {
    let mut bars = Vec::new();
    if statuses.len() != scene.figures.len() {
        return bars;
    }
    let size = scene.layout.room.text_size;
    let mut is_told = vec![false; statuses.len()];
    for Label { figures, bounds, .. } in &scene.layout.labels {
        let mut shares: Vec<f64> = figures.iter().map(|figure| statuses[*figure].health).collect();
        if shares.len() > MOST_PARTS {
            shares = vec![shares.iter().sum::<f64>() / shares.len() as f64];
        } else if under_labels || shares.len() == 1 {
            for figure in figures {
                is_told[*figure] = true;
            }
        }
        if !under_labels {
            continue;
        }
        let count = shares.len() as f64;
        let part = (size * (3.0 + 0.6 * count)).min(bounds.width) / count;
        for (position, share) in shares.into_iter().enumerate() {
            let middle = bounds.middle() + part * (position as f64 - (count - 1.0) / 2.0);
            let bottom = bounds.top + 2.25 * size;
            bars.push((Rect::standing_at(middle, bottom, (part - 1.5, 0.36 * size)), share));
        }
    }
    for place in &scene.layout.places {
        let share = statuses[place.figure].health;
        if !is_told[place.figure] && share > 0.0 && share < 1.0 {
            let width = (0.6 * place.bounds.width).clamp(size, 3.5 * size);
            let height = 0.25 * size;
            let bottom = place.bounds.bottom() + 2.0 + height;
            bars.push((Rect::standing_at(place.bounds.middle(), bottom, (width, height)), share));
        }
    }
    bars
}
