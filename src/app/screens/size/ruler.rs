//! A logarithmic rule to drag. It shows three scales, and recenters when it is let go.

use leptos::prelude::*;
use tall_order::Scale;
use tall_order::chart::{meters_at, place_of};
use tall_order::notation::Named;
use tall_order::rules::Field;

use super::SizeModel;
use crate::app::platform::lasting::LastingMemo;
use crate::app::platform::page::measure;
use crate::app::stores::SettingsStore;
use crate::app::ui::svg::{Caption, Outline, Shape};
use crate::app::ui::{Actor, Icon, Slider, icon};

const SCALES_SHOWN: usize = 3;
/// In pixels, so that the thumb fits at either end.
const INSET: f64 = 22.0;

/// The part of the rule that is drawn.
#[derive(Clone, Copy, PartialEq)]
struct Span {
    first_scale: usize,
    width: f64,
}

impl Span {
    fn per_scale(self) -> f64 {
        (self.width - 2.0 * INSET) / SCALES_SHOWN as f64
    }

    fn x_of(self, place: f64) -> f64 {
        INSET + (place - self.first_scale as f64).clamp(0.0, SCALES_SHOWN as f64) * self.per_scale()
    }

    fn place_at(self, x: f64) -> f64 {
        self.first_scale as f64 + (x - INSET) / self.per_scale()
    }
}

#[component]
pub fn Ruler() -> impl IntoView {
    let (model, system) = (expect_context::<SizeModel>(), expect_context::<SettingsStore>().system);
    let frame = NodeRef::new();
    let size = measure(frame);
    let meters = move || {
        model
            .sized
            .read()
            .likeness
            .as_ref()
            .map_or(Actor::human().meters, |it| it.sizes.length().meters())
    };
    let place = move || place_of(meters()).clamp(0.0, 11.0);
    let value = move || system.get().show(meters());
    // The scales stay put for as long as a finger is on the rule.
    let held = RwSignal::new(None);
    let centered =
        move || (place() as usize).saturating_sub(1).min(Scale::ALL.len() - SCALES_SHOWN);
    let span = LastingMemo::new(move || Span {
        first_scale: held.get().unwrap_or_else(centered),
        width: size.get().0,
    });

    let set_place = move |place: f64| {
        if let Some(length) = system.get().tidy(meters_at(place.clamp(0.002, 10.998))) {
            model.edit(|form| form.start_from(Field::Length, &length.to_string()));
        }
    };
    let drag = move |x: f64| {
        held.set(Some(span.get().first_scale));
        set_place(span.get().place_at(x));
    };
    let step = move |by: f64| set_place(place() + by / 20.0);

    view! {
        <Slider
            class="ruler"
            label="Length"
            frame
            place
            value
            on_drag=drag
            on_release=move || held.set(None)
            on_step=step
        >
            <svg class="canvas" aria-hidden="true">
                {move || view! { <Marks span=span.get() /> }}
            </svg>
            <div class="thumb" style:left=move || format!("{}px", span.get().x_of(place()) as i32)>
                <div class="readout">{value}</div>
                <div class="knob">
                    <Icon path=icon::DRAG />
                </div>
            </div>
        </Slider>
    }
}

#[component]
fn Marks(span: Span) -> impl IntoView {
    let (mut ticks, mut edges, mut labels) = (Outline::default(), Outline::default(), Vec::new());
    for size in
        Scale::ALL[span.first_scale..][..SCALES_SHOWN].iter().flat_map(|scale| scale.sizes())
    {
        let x = span.x_of(place_of(size.meters().0));
        if size.subsize() == 1 {
            edges.line(x, 26.0, 0.0, 52.0);
            labels.push(("scale", x + 6.0, 73.0, size.scale().name().to_owned()));
        } else {
            ticks.line(x, 26.0, 0.0, 14.0);
        }
        if [2, 4, 6].contains(&size.subsize()) && span.per_scale() > 180.0 {
            labels.push(("middle", x, 54.0, size.to_string()));
        }
    }
    edges.line(0.0, 26.0, span.width, 0.0).line(span.width - INSET, 26.0, 0.0, 52.0);
    view! {
        <Shape class="hairline" outline=ticks />
        <Shape class="axis" outline=edges />
        {labels
            .into_iter()
            .map(|(class, x, y, text)| view! { <Caption class x y text /> })
            .collect_view()}
    }
}
