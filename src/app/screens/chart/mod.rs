//! The chart screen: one line-up from ant to planet, true to scale.

mod camera;
mod cast;
mod compare;
mod gestures;
mod listing;
mod overview;
mod stage;

use camera::Camera;
use cast::{Cast, Source};

use crate::app::browser::page::measure;
use crate::app::prelude::*;

#[derive(Clone, Copy)]
struct Chart {
    cast: Derived<Cast>,
    /// The places in the cast of the first figure chosen, and of the second.
    picked: Derived<[Option<usize>; 2]>,
    /// Of the stage, in pixels.
    size: Derived<(f64, f64)>,
    camera: Camera,
}

impl Chart {
    /// The stage's width over its height.
    fn aspect(self) -> f64 {
        let (width, height) = self.size.get();
        if height > 0.0 { width / height } else { 1.5 }
    }

    fn role_of(self, place: usize) -> Option<Role> {
        Role::BOTH.into_iter().find(|role| self.picked.get()[*role as usize] == Some(place))
    }

    /// Chooses a figure, or lets go of one that is chosen. A third starts a new pair.
    fn pick(self, place: usize) {
        let keys = match self.picked.get() {
            [first, second] if first == Some(place) => [second, None],
            [first, second] if second == Some(place) => [first, None],
            [Some(first), None] => [Some(first), Some(place)],
            _ => [Some(place), None],
        }
        .map(|place| {
            place
                .and_then(|place| Some(self.cast.read().members.get(place)?.key.clone()))
                .unwrap_or_default()
        });
        app().route.set(Param::Pick, &keys[0]);
        app().route.set(Param::Versus, &keys[1]);
    }

    /// Frames the chosen figures, or else all of them.
    fn fitted(self) -> tall_order::chart::View {
        let cast = self.cast.read();
        let chosen = || self.picked.get().into_iter().flatten();
        let last = chosen().max().unwrap_or(cast.members.len().saturating_sub(1));
        cast.lineup.frame(chosen().min().unwrap_or(0), last, self.aspect())
    }

    /// Brings a length into view, with the figures that are a little smaller.
    fn view_of(self, meters: f64) -> tall_order::chart::View {
        self.cast.read().lineup.showing(meters, self.aspect())
    }
}

pub fn screen() -> Piece {
    let frame = NodeRef::new();
    let cast = Cast::follow();
    let picked = Derived::new(move || {
        let (cast, params) = (cast.read(), app().route.params.read());
        let place = |key: &str| {
            cast.members.iter().position(|member| member.key == key).filter(|_| !key.is_empty())
        };
        let typed = params.has(Param::Length).then(|| place(cast::TYPED)).flatten();
        [place(params.text(Param::Pick)).or(typed), place(params.text(Param::Versus))]
    });
    let chart = Chart { cast, picked, size: measure(frame), camera: Camera::new() };
    camera::follow_link(chart);

    let is_table = Derived::new(|| app().route.text(Param::View) == "table");
    let choose_source = |key: &str| {
        app().route.params.write().remove(&[
            Param::Pick,
            Param::Versus,
            Param::Length,
            Param::Figure,
            Param::Height,
            Param::At,
        ]);
        app().route.set(Param::Show, key);
    };
    let source =
        Binding::new(Param::Show.key(), move || cast.read().source.key().into(), choose_source);
    let toggle_table =
        move || app().route.set(Param::View, if is_table.get() { "" } else { "table" });
    let zoom = |label, glyph, factor: f64| {
        Button::new(label, move || gestures::zoom(chart, factor)).only_icon(glyph).view()
    };
    let moves = vec![
        zoom("Zoom out", icon::MINUS, gestures::ZOOM_STEP),
        zoom("Zoom in", icon::PLUS, 1.0 / gestures::ZOOM_STEP),
        Button::new("Fit", move || chart.camera.glide(chart.fitted())).icon(icon::FIT).view(),
    ];
    let tools = vec![
        segmented("Show", source, named_options::<Source>),
        group("buttons moves", moves),
        live(move || {
            Button::new("Table", toggle_table).icon(icon::GRID).pressed(is_table.get()).view()
        }),
    ];
    view! {
        <div class="chart screen" data-view=move || Some(if is_table.get() { "table" } else { "figures" }.to_owned())>
            {group("tools", tools)}
            {live(link_errors)}
            {stage::stage(chart, frame)}
            {compare::card(chart)}
            {overview::overview(chart)}
            {when(move || is_table.get(), move || listing::listing(chart))}
        </div>
    }
    .erase()
}

/// The chart has no fields, so a link's bad values are reported together.
fn link_errors() -> Piece {
    use tall_order::notation::optional;
    let params = app().route.params.read();
    let length = |param| (param, optional::<tall_order::Length>(params.text(param)).err());
    let errors = [
        length(Param::Height),
        length(Param::Length),
        (Param::Show, optional::<Source>(params.text(Param::Show)).err()),
    ];
    let message = |(param, error): (Param, Option<tall_order::InputError>)| {
        Some(error_text(param.key(), format!("The link’s “{param}”: {}", error?)))
    };
    errors.into_iter().filter_map(message).collect::<Vec<_>>().erase()
}
