//! SVG shapes, in pixels.

use std::fmt::{self, Write};

use crate::app::prelude::*;

/// Figures smaller than this get a marker instead.
pub const SMALLEST: f64 = 7.0;

/// To a tenth of a pixel, as writing a whole number is much quicker than writing a float.
struct Px(f64);

impl fmt::Display for Px {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let tenths = (self.0.abs() * 10.0).round() as u32;
        write!(f, "{}{}.{}", if self.0 < 0.0 { "-" } else { "" }, tenths / 10, tenths % 10)
    }
}

/// Many lines and boxes as one element, which is cheap to redraw.
#[derive(Default)]
pub struct Outline(String);

impl Outline {
    pub fn line(&mut self, x: f64, y: f64, across: f64, down: f64) -> &mut Self {
        let _ = write!(self.0, "M{} {}l{} {}", Px(x), Px(y), Px(across), Px(down));
        self
    }

    pub fn rect(&mut self, x: f64, y: f64, width: f64, height: f64) -> &mut Self {
        let _ = write!(self.0, "M{} {}h{}v{}h{}z", Px(x), Px(y), Px(width), Px(height), Px(-width));
        self
    }

    /// A pin that points down at a spot.
    pub fn marker(&mut self, x: f64, y: f64) -> &mut Self {
        let _ = write!(self.0, "M{} {}l-5-11h10z", Px(x), Px(y));
        self
    }

    pub fn view(&mut self, class: &'static str) -> Piece {
        view! { <path class=class d=std::mem::take(&mut self.0) /> }.erase()
    }
}

pub fn label(class: &'static str, x: f64, y: f64, content: String) -> Piece {
    view! { <text class=class x=Px(x).to_string() y=Px(y).to_string()>{content}</text> }.erase()
}

/// Stands a figure on `ground`, with its longest side `side` pixels.
pub fn figure(
    class: &'static str,
    name: &str,
    figure: Figure,
    left: f64,
    ground: f64,
    side: f64,
) -> Piece {
    let Glyph { width, height } = glyph(figure);
    view! {
        <use
            class=class
            data-figure=name.to_owned()
            href=format!("figures.svg#{figure}")
            x=Px(left).to_string()
            y=Px(ground - side * height).to_string()
            width=Px(side * width).to_string()
            height=Px(side * height).to_string()
        />
    }
    .erase()
}

/// A surveyor's pole, `height` pixels tall, striped every `stripe` pixels.
pub fn pole(x: f64, ground: f64, height: f64, stripe: f64) -> Piece {
    let mut dark = Outline::default();
    for from in (0..40).map(|step| f64::from(step) * 2.0 * stripe).take_while(|from| *from < height)
    {
        dark.rect(x, ground - from, 6.0, -stripe.min(height - from));
    }
    vec![Outline::default().rect(x, ground, 6.0, -height).view("pole"), dark.view("inked")].erase()
}

pub fn ground(y: f64, width: f64) -> Piece {
    let mut hatch = Outline::default();
    for step in 0..=(width / 7.0) as i32 {
        hatch.line(f64::from(step * 7), y + 6.0, 5.0, -5.0);
    }
    vec![hatch.view("hatch"), Outline::default().line(0.0, y, width, 0.0).view("ground")].erase()
}

pub fn canvas(shapes: Vec<Piece>) -> Piece {
    view! { <svg class="canvas" aria-hidden="true">{shapes.erase()}</svg> }.erase()
}

/// The rule set's sizes as stripes, and their labels at `x`. `per_meter` is in pixels.
pub fn bands(
    all: &[tall_order::chart::Band],
    (width, ground): (f64, f64),
    per_meter: f64,
    x: f64,
    current: Option<f64>,
) -> [Piece; 2] {
    let (mut stripes, mut edges, mut marked) =
        (Outline::default(), Outline::default(), Outline::default());
    let (mut labels, mut last_label) = (Vec::new(), f64::MIN);
    let class = if x > width / 2.0 { "band-label end" } else { "band-label" };
    for (place, band) in all.iter().enumerate().rev() {
        let (bottom, top) =
            (ground - band.start * per_meter, (ground - band.end * per_meter).max(0.0));
        if bottom < 0.0 || ground - top < 2.0 {
            continue;
        }
        if current.is_some_and(|length| (band.start..band.end).contains(&(length * 1.000_000_001)))
        {
            marked.rect(0.0, top, width, bottom - top);
        } else if place % 2 == 0 {
            stripes.rect(0.0, top, width, bottom - top);
        }
        if band.scale.is_some() {
            edges.line(0.0, bottom, width, 0.0);
        }
        if bottom > 18.0
            && bottom - last_label >= 18.0
            && (ground - bottom > 8.0 || band.start == 0.0)
        {
            let start =
                if band.start > 0.0 { app().system.get().show(band.start) } else { String::new() };
            let scale = band.scale.filter(|_| x < width / 2.0).unwrap_or_default();
            labels.push(label(class, x, bottom - 4.0, format!("{} · {start} {scale}", band.label)));
            last_label = bottom;
        }
    }
    [
        vec![stripes.view("stripes"), marked.view("marked"), edges.view("hairline")].erase(),
        labels.erase(),
    ]
}
