//! A rule of all eleven scales, with the part in view and where the figures sit.

use tall_order::Scale;
use tall_order::chart::{meters_at, place_of};

use super::{Chart, Source, gestures};
use crate::app::browser::page::measure;
use crate::app::prelude::*;
use crate::app::widgets::draw::{self, Outline, SMALLEST};

const SCALES: f64 = 11.0;
const RULE_TOP: f64 = 14.0;
const RULE_HEIGHT: f64 = 50.0;

pub fn overview(chart: Chart) -> Piece {
    let frame = NodeRef::new();
    let size = measure(frame);
    let x_of = move |meters: f64| place_of(meters).clamp(0.0, SCALES) / SCALES * size.get().0;
    let rule = live(move || {
        let (width, system) = (size.get().0, app().system.get());
        let (mut ticks, mut edges, mut dots, mut labels) =
            (Outline::default(), Outline::default(), Outline::default(), Vec::new());
        for scale in Scale::ALL {
            let left = x_of(scale.meters().0);
            edges.rect(left, RULE_TOP, width / SCALES, RULE_HEIGHT);
            for size in scale.sizes().skip(1) {
                ticks.line(x_of(size.meters().0), RULE_TOP, 0.0, 7.0);
            }
            if width > 1000.0 {
                labels.push(draw::label("scale", left + 5.0, RULE_TOP + 28.0, scale.name().into()));
                labels.push(draw::label(
                    "",
                    left + 5.0,
                    RULE_TOP + 44.0,
                    format!("{scale} · {}", system.show(scale.meters().0)),
                ));
            } else {
                labels.push(draw::label("scale", left + 5.0, RULE_TOP + 28.0, scale.key().into()));
                labels.extend((width > 740.0).then(|| {
                    draw::label(
                        "",
                        left + 4.0,
                        RULE_TOP + 44.0,
                        scale.name().chars().take(8).collect(),
                    )
                }));
            }
        }
        let mut last = f64::MIN;
        for x in chart.cast.read().members.iter().map(|member| x_of(member.meters)) {
            if x - last > 5.0 {
                dots.line(x, 6.0, 0.1, 0.0);
                last = x;
            }
        }
        vec![edges.view("hairline"), ticks.view("hairline"), dots.view("dots"), labels.erase()]
            .erase()
    });
    let height = move || chart.camera.view.get().height;
    let window = live(move || {
        let (left, right) =
            (x_of(height() * SMALLEST / chart.size.get().1.max(100.0)), x_of(height()));
        Outline::default()
            .rect(left.min(size.get().0 - 8.0), RULE_TOP, (right - left).max(8.0), RULE_HEIGHT)
            .view("window")
    });
    let in_view =
        Derived::new(move || format!("In view: up to {}", app().system.get().show(height())));
    let drag = move |x: f64, _| {
        chart.camera.glide(chart.view_of(meters_at(x / size.get().0 * SCALES + 0.4)))
    };
    let controls = Slider {
        value: in_view,
        place: Arc::new(move || place_of(height())),
        drag: Arc::new(drag),
        step: Arc::new(move |steps| {
            gestures::zoom(chart, gestures::ZOOM_STEP.powf(steps.clamp(-3.3, 3.3)))
        }),
    };
    let advice = live_text(move || match chart.cast.read().source {
        Source::Landmarks => "Lengths are approximate. Tap two figures to compare them.".into(),
        _ => "Tap two figures to compare them.".into(),
    });
    let head = vec![
        group("in-view", vec![live_text(move || in_view.get())]),
        group("detail", vec![advice]),
    ];
    group(
        "overview",
        vec![
            group("row", head),
            slider(
                "all-scales",
                "All eleven scales",
                frame,
                controls,
                vec![draw::canvas(vec![window, rule])],
            ),
        ],
    )
}
