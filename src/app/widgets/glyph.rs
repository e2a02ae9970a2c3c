//! Icons, whose outlines `build.rs` writes, and figures from the sprite.

use crate::app::prelude::*;

/// A figure's sides, as shares of the measured one.
#[derive(Clone, Copy)]
pub struct Glyph {
    pub width: f64,
    pub height: f64,
}

pub fn glyph(figure: Figure) -> Glyph {
    let (width, height) = figure.proportions();
    Glyph { width, height }
}

include!(concat!(env!("OUT_DIR"), "/glyphs.rs"));

fn picture(class: &'static str, view_box: String, path: &'static str) -> Piece {
    view! { <svg class=class viewBox=view_box aria-hidden="true"><path d=path /></svg> }.erase()
}

pub fn icon(path: &'static str) -> Piece {
    picture("icon", "0 0 240 240".into(), path)
}

pub fn role_icon(role: Role) -> Piece {
    icon(role.of(icon::SWORD, icon::SHIELD))
}

pub fn figure_icon(figure: Figure) -> Piece {
    let (width, height) = figure.proportions();
    view! {
        <svg class="figure-icon" viewBox=format!("0 0 {width:.2} {height:.2}") aria-hidden="true">
            <use href=format!("figures.svg#{figure}") />
        </svg>
    }
    .erase()
}

/// Shows the figure in use, and opens the choice of them all.
pub fn figure_button(
    binding: Binding,
    figure: impl Fn() -> Figure + Send + Sync + 'static,
) -> Piece {
    let (error, figure) = (binding.error_view(), Derived::new(move || figure().key().to_owned()));
    let current = move || figure.try_get().and_then(|key| key.parse().ok());
    let choices = move || {
        let choice = |each: &'static Figure| {
            let (binding, face) =
                (binding.clone(), vec![figure_icon(*each), text("", each.label())]);
            let choose = move || {
                binding.choose(each.key());
                app().close();
            };
            Button::showing(face.erase(), choose).pressed(current() == Some(*each)).view()
        };
        group("figure-choices", Figure::ALL.iter().map(choice).collect())
    };
    let face =
        vec![live(move || current().map(figure_icon).erase()), text("", "Shape"), icon(icon::DOWN)];
    let button =
        Button::showing(face.erase(), move || app().open("Choose a shape", choices.clone()));
    group("shape", [button.view()].into_iter().chain(error).collect())
}
