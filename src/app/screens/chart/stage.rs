//! The figures, the bands behind them and the labels under them.

use leptos::html::Div;
use tall_order::chart::{self, uncrowded};

use super::gestures::{self, Touches};
use super::{Chart, Source};
use crate::app::prelude::*;
use crate::app::widgets::draw::{self, Outline, SMALLEST};

const LABEL_WIDTHS: (f64, f64) = (92.0, 170.0);
/// From here up, a size and a length take more digits.
const LONG_LABEL_METERS: f64 = 1000.0;
/// Past this many times the stage's height, a figure is only a wall, and is slow to draw.
const TOO_LARGE: f64 = 60.0;

/// The figures in view, in pixels.
struct Shot {
    /// Each figure's place in the cast, its left edge and its longest side.
    figures: Vec<(usize, f64, f64)>,
    /// The figures too small to see: how many, and the place and position of the largest.
    specks: Option<(usize, usize, f64)>,
}

fn shoot(chart: Chart) -> Shot {
    let ((width, height), view, lineup) =
        (chart.size.get(), chart.camera.view.get(), &chart.cast.read().lineup);
    let per_meter = height / view.height;
    let x = |meters: f64| width / 2.0 + (meters - view.center) * per_meter;
    let visible = lineup.visible(view, chart.aspect());
    // In a crowd, only figures of some size are worth their cost.
    let smallest = if visible.len() > 80 { 2.5 * SMALLEST } else { SMALLEST };
    let specks =
        lineup.slots[visible.clone()].partition_point(|slot| slot.length * per_meter < smallest);
    let first = visible.start + specks;
    let figure =
        |place: usize| (place, x(lineup.slots[place].left), lineup.slots[place].length * per_meter);
    Shot {
        figures: (first..visible.end).map(figure).collect(),
        specks: (specks > 0).then(|| (specks, first - 1, x(lineup.slots[first - 1].middle()))),
    }
}

pub fn stage(chart: Chart, frame: NodeRef<Div>) -> Piece {
    let shot = Derived::uncompared(move || shoot(chart));
    let all_bands = Derived::new(|| chart::bands(app().rules.get()));
    let picture = live(move || {
        let size = chart.size.get();
        let per_meter = size.1 / chart.camera.view.get().height;
        let [stripes, sizes] = draw::bands(&all_bands.read(), size, per_meter, 10.0, None);
        vec![stripes, figures(chart, &shot.read()), sizes].erase()
    });
    let touches = StoredValue::new(Touches::default());
    let pointer = move |event| gestures::pointer(chart, &mut touches.write_value(), &event);
    let is_empty = move || chart.cast.read().members.is_empty();
    let empty = move || {
        note(if chart.cast.read().source == Source::Fight {
            "No one is in the fight."
        } else {
            "No units are saved."
        })
    };
    view! {
        <div
            class="stage"
            role="application"
            tabindex="0"
            aria-label="The line-up. Left and right arrows move along it, up and down zoom, and F fits it. The Table button lists the same figures."
            node_ref=frame
            on:pointerdown=pointer
            on:pointermove=pointer
            on:pointerup=pointer
            on:pointercancel=pointer
            on:wheel=move |event| gestures::wheel(chart, &event)
            on:keydown=move |event| gestures::key(chart, &event)
        >
            {draw::canvas(vec![picture])}
            {when(is_empty, empty)}
        </div>
        {group("labels", vec![live(move || labels(chart, &shot.read()))])}
    }
    .erase()
}

fn figures(chart: Chart, shot: &Shot) -> Piece {
    let (cast, (width, ground)) = (chart.cast.read(), chart.size.get());
    let mut walls = Outline::default();
    let (mut shapes, mut poles) = (Vec::new(), Vec::new());
    for &(place, left, side) in &shot.figures {
        let (member, class) = (
            &cast.members[place],
            chart.role_of(place).map_or("neutral", |role| role.of("attacker", "defender")),
        );
        if side > TOO_LARGE * ground {
            walls.rect(left.max(0.0), 0.0, width, ground);
        } else {
            shapes.push(draw::figure(class, &member.key, member.figure, left, ground, side));
            // A chosen figure's length is stood on end, to read against the bands.
            if chart.role_of(place).is_some() {
                let beside = left + side * (glyph(member.figure).width + 0.06);
                poles.push(draw::pole(beside, ground, side, side / 8.0));
            }
        }
    }
    if let Some((_, _, x)) = shot.specks {
        walls.marker(x, ground);
    }
    vec![walls.view("neutral"), shapes.erase(), poles.erase()].erase()
}

/// The chosen figures are labeled first, then the largest, for as long as there is room.
fn labels(chart: Chart, shot: &Shot) -> Piece {
    let (cast, width) = (chart.cast.read(), chart.size.get().0);
    let span = |place: usize, middle: f64| {
        let letters = cast.members[place].unit.name.len() as f64;
        let digits = if cast.members[place].meters > LONG_LABEL_METERS { 30.0 } else { 0.0 };
        let wide = (letters * 8.5 + 34.0).clamp(LABEL_WIDTHS.0 + digits, LABEL_WIDTHS.1);
        let left = (middle - wide / 2.0).min(width - wide).max(0.0);
        (place, left, left + wide)
    };
    let spans = shot.figures.iter().rev().map(|&(place, left, side)| {
        let right = left + side * glyph(cast.members[place].figure).width;
        span(place, (left.max(0.0) + right.min(width)) / 2.0)
    });
    let chosen = spans.clone().filter(|(place, ..)| chart.role_of(*place).is_some());
    let speck = shot.specks.map(|(_, place, x)| span(place, x));
    let label = |(place, left, right): (usize, f64, f64)| {
        let (combatant, role) = (cast.members[place].combatant(), chart.role_of(place));
        let others =
            shot.specks.filter(|speck| speck.1 == place && speck.0 > 1).map(|speck| speck.0 - 1);
        let detail = match others {
            Some(others) => format!("+ {} smaller", grouped(&others)),
            None => format!(
                "{} · {}",
                combatant.sizes().label(app().rules.get()),
                app().system.get().show(cast.members[place].meters)
            ),
        };
        let tap = move |_| match others {
            Some(_) => chart.camera.glide(chart.view_of(chart.cast.read().members[place].meters)),
            None => chart.pick(place),
        };
        view! {
            <button
                type="button"
                class=role.map_or("", |role| role.of("attacker", "defender"))
                style:left=format!("{}px", left as i32)
                style:width=format!("{}px", (right - left) as i32 - 2)
                on:click=tap
            >
                {group("title", vec![role.map(role_icon).erase(), text("name", combatant.name())])}
                {text("detail", detail)}
            </button>
        }
        .erase()
    };
    let by_priority = chosen.chain(spans.clone().take(1)).chain(speck).chain(spans.skip(1));
    uncrowded(by_priority).into_iter().map(label).collect::<Vec<_>>().erase()
}
