//! The damage from one hit, against the defender's BP.

use leptos::prelude::*;
use tall_order::notation::Points;
use tall_order::notation::words::{grouped, percent, span};
use tall_order::odds::{Bar, DamageDistribution};

use super::svg::{Outline, Shape, moved_to};
use crate::app::platform::lasting::LastingMemo;
use crate::app::platform::page::measure;

const WIDEST_BAR: f64 = 40.0;

/// The bars and their labels, in pixels.
#[derive(Default, PartialEq)]
struct Plot {
    standing: Outline,
    down: Outline,
    axis: Outline,
    lowest: String,
    highest: String,
    /// Where the label of the highest bar ends.
    end: f64,
    label_y: f64,
}

impl Plot {
    fn new(bars: &[Bar], bp_left: Option<Points>, (width, height): (f64, f64)) -> Self {
        let mut plot = Self::default();
        let (Some(first), Some(last)) = (bars.first(), bars.last()) else { return plot };
        let base = height - 20.0;
        let slots = (last.slot + 1) as f64;
        let pitch = ((width - 4.0) / slots).min(WIDEST_BAR);
        let likeliest = bars.iter().map(|bar| bar.chance).fold(0.0, f64::max);
        for bar in bars {
            let tall = ((base - 4.0) * bar.chance / likeliest).max(1.5);
            let drops = bp_left.is_some_and(|bp| bar.low >= bp);
            let outline = if drops { &mut plot.down } else { &mut plot.standing };
            outline.rect(3.0 + bar.slot as f64 * pitch, base, pitch * 0.66, -tall);
        }
        plot.axis.line(0.0, base, width, 0.0);
        plot.lowest = grouped(&first.low);
        if last.high != first.low {
            plot.highest = grouped(&last.high);
        }
        Self { end: (slots * pitch).max(width.min(100.0)), label_y: height - 5.0, ..plot }
    }
}

#[component]
pub fn Histogram(
    damage: LastingMemo<Option<DamageDistribution>>,
    #[prop(into)] bp_left: Signal<Option<Points>>,
) -> impl IntoView {
    let frame = NodeRef::new();
    let size = measure(frame);
    let bars = move || match &*damage.read() {
        Some(damage) => damage.bars(bp_left.get()),
        None => Vec::new(),
    };
    let plot = LastingMemo::new(move || Plot::new(&bars(), bp_left.get(), size.get()));
    let described = move || {
        let in_words =
            |bar: &Bar| format!("{}: {}", span(&bar.low, &bar.high), percent(bar.chance));
        let each: Vec<String> = bars().iter().map(in_words).collect();
        format!("The chance of each amount of damage. {}", each.join("; "))
    };
    let enough = move || {
        let bp = bp_left.get()?;
        let chance = (*damage.read()).as_ref()?.at_least(bp);
        Some(format!("{} or more: {} of hits", grouped(&bp), percent(chance)))
    };

    view! {
        <div class="histogram">
            <h2 class="caption">"Damage from one hit"</h2>
            <div class="plot" role="img" aria-label=described node_ref=frame>
                <svg class="canvas" aria-hidden="true">
                    <Shape class="column" outline=plot.part(|plot| plot.standing.clone()) />
                    <Shape class="column down" outline=plot.part(|plot| plot.down.clone()) />
                    <Shape class="axis" outline=plot.part(|plot| plot.axis.clone()) />
                    <text transform=plot.part(|plot| moved_to(2.0, plot.label_y))>
                        {plot.part(|plot| plot.lowest.clone())}
                    </text>
                    <text class="end" transform=plot.part(|plot| moved_to(plot.end, plot.label_y))>
                        {plot.part(|plot| plot.highest.clone())}
                    </text>
                </svg>
            </div>
            <Show when=move || bp_left.get().is_some()>
                <p class="legend">
                    <span class="key">"Still standing"</span>
                    <span class="key down">{enough}</span>
                </p>
            </Show>
        </div>
    }
}
