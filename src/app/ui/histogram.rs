//! The damage from one hit, against the defender's BP.

use leptos::prelude::*;
use tall_order::notation::Points;
use tall_order::notation::words::{grouped, percent, span};
use tall_order::odds::{Bar, DamageDistribution};

use super::svg::{Caption, Outline, Shape};
use crate::app::platform::page::measure;

const WIDEST_BAR: f64 = 40.0;

#[component]
pub fn Histogram(harm: DamageDistribution, bp_left: Option<Points>) -> impl IntoView {
    let bars = harm.bars(bp_left);
    let in_words = |bar: &Bar| format!("{}: {}", span(&bar.low, &bar.high), percent(bar.chance));
    let described = bars.iter().map(in_words).collect::<Vec<_>>().join("; ");
    let frame = NodeRef::new();
    let size = measure(frame);

    let plot = move || {
        let ((width, height), first, last) = (size.get(), bars.first()?, bars.last()?);
        let base = height - 20.0;
        let pitch = ((width - 4.0) / (last.slot + 1) as f64).min(WIDEST_BAR);
        let likeliest = bars.iter().map(|bar| bar.chance).fold(0.0, f64::max);
        let (mut standing, mut down, mut axis) = <(Outline, Outline, Outline)>::default();
        for bar in &bars {
            let tall = ((base - 4.0) * bar.chance / likeliest).max(1.5);
            let outline =
                if bp_left.is_some_and(|bp| bar.low >= bp) { &mut down } else { &mut standing };
            outline.rect(3.0 + bar.slot as f64 * pitch, base, pitch * 0.66, -tall);
        }
        axis.line(0.0, base, width, 0.0);
        let end = ((last.slot + 1) as f64 * pitch).max(width.min(100.0));
        let highest = if last.high == first.low { String::new() } else { grouped(&last.high) };
        Some(view! {
            <Shape class="column" outline=standing />
            <Shape class="column down" outline=down />
            <Shape class="axis" outline=axis />
            <Caption x=2.0 y=height - 5.0 text=grouped(&first.low) />
            <Caption class="end" x=end y=height - 5.0 text=highest />
        })
    };
    let legend = bp_left.map(|bp| {
        let down = format!("{} or more: {} of hits", grouped(&bp), percent(harm.at_least(bp)));
        view! {
            <p class="legend">
                <span class="key">"Still standing"</span>
                <span class="key down">{down}</span>
            </p>
        }
    });

    view! {
        <div class="histogram">
            <h2 class="caption">"Damage from one hit"</h2>
            <div
                class="plot"
                role="img"
                aria-label=format!("The chance of each amount of damage. {described}")
                node_ref=frame
            >
                <svg class="canvas" aria-hidden="true">
                    {plot}
                </svg>
            </div>
            {legend}
        </div>
    }
}
