//! Two figures side by side, true to scale.

use tall_order::chart;

use super::draw::{self, Outline, SMALLEST};
use crate::app::browser::page::measure;
use crate::app::prelude::*;

#[derive(Clone, PartialEq)]
pub struct Actor {
    pub name: String,
    pub figure: Figure,
    pub meters: f64,
    pub class: &'static str,
    /// The share of it that stands behind a wall.
    pub cover: f64,
}

impl Actor {
    pub fn new(name: String, figure: Figure, meters: f64, class: &'static str) -> Self {
        Self { name, figure, meters, class, cover: 0.0 }
    }

    pub fn human() -> Self {
        Self::new(
            "Human".into(),
            Figure::Person,
            tall_order::rules::Sizes::human_length().meters(),
            "inked",
        )
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Backdrop {
    Heights,
    /// The rule set's sizes, with the first figure's marked.
    Bands,
}

pub fn portrait(
    backdrop: Backdrop,
    actors: impl Fn() -> Vec<Actor> + Send + Sync + 'static,
) -> Piece {
    fn erased(backdrop: Backdrop, actors: Arc<dyn Fn() -> Vec<Actor> + Send + Sync>) -> Piece {
        let frame = NodeRef::new();
        let (size, actors) = (measure(frame), Derived::new(move || actors()));
        let bands = Derived::new(move || {
            (backdrop == Backdrop::Bands).then(|| chart::bands(app().rules.get()))
        });
        let describe = move || {
            let measure = |actor: &Actor| {
                format!("{}, {}", actor.name, app().system.get().show(actor.meters))
            };
            Some(format!(
                "To scale: {}",
                actors.read().iter().map(measure).collect::<Vec<_>>().join(" beside ")
            ))
        };
        let picture = live(move || picture(&actors.read(), size.get(), bands.read().as_deref()));
        view! { <div class="portrait" role="img" aria-label=describe node_ref=frame>{picture}</div> }.erase()
    }
    erased(backdrop, Arc::new(actors))
}

fn picture(actors: &[Actor], (width, height): (f64, f64), bands: Option<&[chart::Band]>) -> Piece {
    if actors.is_empty() || width < 60.0 || height < 40.0 {
        return ().erase();
    }
    let system = app().system.get();
    let is_roomy = width > 250.0 && height > 130.0;
    let ground = height - if is_roomy { 34.0 } else { 7.0 };
    let margin = if !is_roomy {
        0.0
    } else if bands.is_some() {
        104.0
    } else {
        62.0
    };
    let (gap, longest) = (
        if is_roomy { 24.0 } else { 10.0 },
        actors.iter().map(|actor| actor.meters).fold(0.0, f64::max),
    );
    let drawn = |actor: &Actor| {
        if bands.is_some() { actor.meters } else { actor.meters * glyph(actor.figure).height }
    };
    let tallest = actors.iter().map(drawn).fold(0.0, f64::max);
    let widths: f64 = actors.iter().map(|actor| actor.meters * glyph(actor.figure).width).sum();
    let room = width - margin - gap * (actors.len() + 1) as f64;
    let per_meter = ((ground - 8.0) * 0.88 / tallest).min(room / widths);

    let mut shapes = Vec::new();
    let step = system.round_step((ground / per_meter).min(2.0 * longest) / 2.5);
    if let Some(bands) = bands {
        shapes.extend(draw::bands(
            bands,
            (width, ground),
            per_meter,
            width - 8.0,
            Some(actors[0].meters),
        ));
        shapes.push(draw::pole(
            width - margin - 12.0,
            ground,
            actors[0].meters * per_meter,
            step * per_meter / 2.0,
        ));
    } else if is_roomy {
        let mut lines = Outline::default();
        for meters in (1..12)
            .map(|count| f64::from(count) * step)
            .take_while(|meters| meters * per_meter < ground - 12.0)
        {
            lines.line(0.0, ground - meters * per_meter, width, 0.0);
            shapes.push(draw::label(
                "end",
                width - 24.0,
                ground - meters * per_meter - 3.0,
                system.show(meters),
            ));
        }
        shapes.push(lines.view("dotted"));
        shapes.push(draw::pole(width - 18.0, ground, ground - 12.0, step * per_meter / 2.0));
    }
    let (mut left, mut label_edge) = (gap + (room - widths * per_meter) / 2.0, 0.0f64);
    for actor in actors {
        let (side, shape) = (actor.meters * per_meter, glyph(actor.figure));
        let middle = left + side * shape.width / 2.0;
        let is_speck = side < SMALLEST;
        shapes.push(match is_speck {
            true => Outline::default().marker(middle, ground).view(actor.class),
            false => draw::figure(actor.class, &actor.name, actor.figure, left, ground, side),
        });
        let wall = side * shape.height * actor.cover;
        shapes.push(
            Outline::default()
                .rect(left - 4.0, ground, side * shape.width * 0.8, -wall)
                .view(if wall > 0.0 { "wall" } else { "unseen" }),
        );
        if is_roomy {
            let name: String = actor.name.chars().take(14).collect();
            let length = system.show(actor.meters);
            let content = if is_speck || actor.class == "inked" {
                format!("{name}, {length}")
            } else {
                length
            };
            let half = content.chars().count() as f64 * 3.6;
            let at = middle.max(label_edge + half + 6.0);
            shapes.push(draw::label("measure", at, ground + 24.0, content));
            label_edge = at + half;
        }
        left += side * shape.width + gap;
    }
    shapes.push(draw::ground(ground, width));
    draw::canvas(shapes)
}
