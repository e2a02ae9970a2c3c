//! SVG shapes, in pixels.

use std::fmt::{self, Write};

use leptos::prelude::*;

/// To a tenth of a pixel, as writing a whole number is much quicker than writing a float.
pub struct Px(pub f64);

impl fmt::Display for Px {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let tenths = (self.0.abs() * 10.0).round() as u32;
        write!(f, "{}{}.{}", if self.0 < 0.0 { "-" } else { "" }, tenths / 10, tenths % 10)
    }
}

/// Many lines and boxes as one path, which is cheap to redraw.
#[derive(Clone, Default, PartialEq)]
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

    pub fn polygon(&mut self, corners: &[(f64, f64)]) -> &mut Self {
        self.0.push('M');
        for (x, y) in corners {
            let _ = write!(self.0, "{} {} ", Px(*x), Px(*y));
        }
        self.0.push('z');
        self
    }

    pub fn diamond(&mut self, x: f64, y: f64) -> &mut Self {
        let _ = write!(self.0, "M{} {}m0-6l6 6-6 6-6-6z", Px(x), Px(y));
        self
    }

    /// A pin that points down at a spot.
    pub fn marker(&mut self, x: f64, y: f64) -> &mut Self {
        let _ = write!(self.0, "M{} {}l-5-11h10z", Px(x), Px(y));
        self
    }
}

#[component]
pub fn Shape(class: &'static str, #[prop(into)] outline: Signal<Outline>) -> impl IntoView {
    view! { <path class=class d=move || outline.get().0 /> }
}

/// A transform that moves something to a spot. The browser then need not set its text again.
pub fn moved_to(x: f64, y: f64) -> String {
    format!("translate({} {})", Px(x), Px(y))
}
