//! The damage from one hit, against the defender's BP.

use tall_order::odds::Bar;

use super::Scene;
use crate::app::browser::page::measure;
use crate::app::prelude::*;
use crate::app::widgets::draw::{self, Outline};

#[derive(Clone, Default, PartialEq)]
struct Spread {
    bars: Vec<Bar>,
    /// The defender's BP, and the share of hits that deal as much.
    stake: Option<(Points, f64)>,
}

impl Spread {
    fn drops(&self, bar: &Bar) -> bool {
        self.stake.is_some_and(|(bp, _)| bar.low >= bp)
    }

    /// The same bars in words.
    fn describe(&self) -> String {
        let bar = |bar: &Bar| format!("{}: {}", span(&bar.low, &bar.high), percent(bar.chance));
        format!(
            "The chance of each amount of damage. {}",
            self.bars.iter().map(bar).collect::<Vec<_>>().join("; ")
        )
    }
}

pub fn histogram(scene: Scene) -> Piece {
    let spread = Derived::new(move || {
        let reading = scene.reading();
        let (answer, _) = reading.d00()?;
        let (harm, bp) = (&answer.odds.as_ref()?.harm, answer.strike.bp_left);
        Some(Spread { bars: harm.bars(bp), stake: bp.map(|bp| (bp, harm.at_least(bp))) })
    });
    let frame = NodeRef::new();
    let size = measure(frame);
    let plot = live(move || spread.read().as_ref().map(|spread| plot(spread, size.get())).erase());
    let describe =
        move || Some(spread.read().as_ref().map_or("No damage to show".into(), Spread::describe));
    let share = Derived::new(move || {
        let stake = spread.read().as_ref().and_then(|spread| spread.stake);
        stake.map(|(_, share)| percent(share)).unwrap_or_default()
    });
    let legend = when(
        move || !share.read().is_empty(),
        move || {
            let dropped = live_text(move || format!("Down: {} of hits", share.get()));
            group("legend", vec![text("key", "Still standing"), group("key down", vec![dropped])])
        },
    );
    view! {
        <div class="histogram">
            {caption("Damage from one hit")}
            <div class="plot" role="img" aria-label=describe node_ref=frame>{plot}</div>
            {legend}
        </div>
    }
    .erase()
}

fn plot(spread: &Spread, (width, height): (f64, f64)) -> Piece {
    let (Some(first), Some(last)) = (spread.bars.first(), spread.bars.last()) else {
        return ().erase();
    };
    let (top, base) = (30.0, height - 20.0);
    let pitch = ((width - 4.0) / (last.slot + 1) as f64).min(40.0);
    let likeliest = spread.bars.iter().map(|bar| bar.chance).fold(0.0, f64::max);
    let (mut standing, mut down) = (Outline::default(), Outline::default());
    for bar in &spread.bars {
        let tall = ((base - top) * bar.chance / likeliest).max(1.5);
        let outline = if spread.drops(bar) { &mut down } else { &mut standing };
        outline.rect(3.0 + bar.slot as f64 * pitch, base, pitch * 0.66, -tall);
    }
    let end = (last.slot + 1) as f64 * pitch;
    let mut shapes = vec![
        standing.view("bar"),
        down.view("bar down"),
        Outline::default().line(0.0, base, width, 0.0).view("axis"),
        draw::label("", 2.0, height - 5.0, grouped(&first.low)),
    ];
    if last.high != first.low {
        shapes.push(draw::label(
            "end",
            end.max(width.min(100.0)),
            height - 5.0,
            grouped(&last.high),
        ));
    }
    if let Some((bp, _)) = spread.stake {
        let x = spread
            .bars
            .iter()
            .find(|bar| spread.drops(bar))
            .map_or(width - 2.0, |bar| 1.0 + bar.slot as f64 * pitch);
        let flag = format!("{} BP left", grouped(&bp));
        let wide = flag.len() as f64 * 7.0 + 14.0;
        let left = x.min(width - wide).max(0.0);
        shapes.push(Outline::default().line(x, 20.0, 0.0, base - 20.0).view("stake"));
        shapes.push(Outline::default().rect(left, 0.0, wide, 22.0).view("flag"));
        shapes.push(draw::label("on-flag", left + 7.0, 15.5, flag));
    }
    draw::canvas(shapes)
}
