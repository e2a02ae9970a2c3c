//! Icons and figures. `build.rs` writes their outlines.

use crate::app::prelude::*;

/// A figure cropped to its bounding box. Its longest side is [`SIDE`] path units.
#[derive(Clone, Copy)]
pub struct Glyph {
    pub path: &'static str,
    /// Shares of the longest side.
    pub width: f64,
    pub height: f64,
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
    let Glyph { path, width, height } = glyph(figure);
    picture(
        "figure-icon",
        format!("0 0 {} {}", (width * SIDE) as i32, (height * SIDE) as i32),
        path,
    )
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
