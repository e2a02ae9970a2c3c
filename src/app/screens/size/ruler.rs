//! A logarithmic rule to drag. It shows three scales, and recenters when it is let go.

use leptos::prelude::*;
use tall_order::chart::{meters_at, place_of};
use tall_order::notation::Named;
use tall_order::rules::Field;
use tall_order::sizing::SizeForm;
use tall_order::text;
use tall_order::{Scale, Size};

use super::SizeModel;
use crate::app::platform::lasting::LastingMemo;
use crate::app::platform::page::measure;
use crate::app::stores::{Router, SettingsStore};
use crate::app::ui::svg::{Outline, Shape, moved_to};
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

    fn sizes(self) -> impl Iterator<Item = Size> {
        Scale::ALL[self.first_scale..][..SCALES_SHOWN].iter().flat_map(|scale| scale.sizes())
    }

    fn start_of(self, size: Size) -> f64 {
        self.x_of(place_of(size.meters().0))
    }

    fn place_at(self, x: f64) -> f64 {
        self.first_scale as f64 + (x - INSET) / self.per_scale()
    }
}

#[component]
pub fn Ruler() -> impl IntoView {
    let model = expect_context::<SizeModel>();
    let system = expect_context::<SettingsStore>().system;
    let frame = NodeRef::new();
    let size = measure(frame);
    let meters = move || match model.view.read().likeness() {
        Some(unit) => unit.sizes.length().meters(),
        None => Actor::human().meters,
    };
    let place = move || place_of(meters()).clamp(0.0, 11.0);
    let value = move || system.get().show(meters());
    // On a phone the answer is off screen while the rule is dragged, so the thumb repeats it.
    let rules = expect_context::<Router>().rules;
    let readout = move || match model.view.read().likeness() {
        Some(unit) => format!("{} · {}", value(), text::size_label(&unit.sizes, rules.get())),
        None => value(),
    };
    // The scales stay put for as long as a finger is on the rule.
    let held = RwSignal::new(None);
    let centered =
        move || (place() as usize).saturating_sub(1).min(Scale::ALL.len() - SCALES_SHOWN);
    let span = LastingMemo::new(move || Span {
        first_scale: held.get().unwrap_or_else(centered),
        width: size.get().0,
    });

    let thumb_x = move || span.get().x_of(place());
    // Toward either end it slides off center, to stay on the page.
    let readout_shift = move || format!("{}%", (-100.0 * thumb_x() / span.get().width) as i32);

    let set_place = move |place: f64| {
        if let Some(length) = system.get().tidy(meters_at(place.clamp(0.002, 10.998))) {
            model.edit(|form| form.type_in(Field::Length, &length.to_string()));
        }
    };
    let drag = move |x: f64| {
        held.set(Some(span.get().first_scale));
        set_place(span.get().place_at(x));
    };
    let release = move || {
        held.set(None);
        model.edit(SizeForm::finish_length);
    };
    let step = move |by: f64| {
        set_place(place() + by / 20.0);
        release();
    };

    view! {
        <Slider
            class="ruler"
            label="Length"
            frame
            place
            value
            on_drag=drag
            on_release=release
            on_step=step
        >
            <svg class="canvas" aria-hidden="true">
                <Marks span />
            </svg>
            <div class="thumb" style:left=move || format!("{}px", thumb_x() as i32)>
                <div class="readout" style:translate=readout_shift>{readout}</div>
                <div class="knob">
                    <Icon path=icon::DRAG />
                </div>
            </div>
        </Slider>
    }
}

/// The ticks and labels. Their elements stay as the rule moves on to other scales.
#[component]
fn Marks(span: LastingMemo<Span>) -> impl IntoView {
    let ticks = span.part(|span| {
        let mut ticks = Outline::default();
        for size in span.sizes().filter(|size| size.subsize() > 1) {
            ticks.line(span.start_of(size), 26.0, 0.0, 14.0);
        }
        ticks
    });
    let edges = span.part(|span| {
        let mut edges = Outline::default();
        for size in span.sizes().filter(|size| size.subsize() == 1) {
            edges.line(span.start_of(size), 26.0, 0.0, 52.0);
        }
        edges.line(0.0, 26.0, span.width, 0.0).line(span.width - INSET, 26.0, 0.0, 52.0);
        edges
    });
    let label = move |(place, example): (usize, Size)| {
        let size = move || span.get().sizes().nth(place).unwrap_or(example);
        let x = move || span.get().start_of(size());
        let is_roomy = move || span.get().per_scale() > 180.0;
        match example.subsize() {
            1 => view! {
                <text class="scale" transform=move || moved_to(x() + 6.0, 73.0)>
                    {move || size().scale().name()}
                </text>
            }
            .into_any(),
            2 | 4 | 6 => view! {
                <text class="middle" transform=move || moved_to(x(), 54.0)>
                    {move || if is_roomy() { size().to_string() } else { String::new() }}
                </text>
            }
            .into_any(),
            _ => ().into_any(),
        }
    };
    view! {
        <Shape class="hairline" outline=ticks />
        <Shape class="axis" outline=edges />
        {span.get().sizes().enumerate().map(label).collect_view()}
    }
}
