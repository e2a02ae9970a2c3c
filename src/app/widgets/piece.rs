//! A piece of the page, one pointer wide.
//!
//! Leptos's `AnyView` is a dozen words wide, and the code that moves thousands of them about is a
//! large part of the download.

use leptos::prelude::{AnyView, IntoAny, IntoRender, View};

pub struct Piece(Box<AnyView>);

impl Piece {
    #[inline(never)]
    pub fn of(view: impl IntoAny) -> Self {
        Self(Box::new(view.into_any()))
    }
}

impl IntoRender for Piece {
    type Output = AnyView;

    #[inline(never)]
    fn into_render(self) -> AnyView {
        *self.0
    }
}

pub trait Erase {
    fn erase(self) -> Piece;
}

impl Erase for Piece {
    fn erase(self) -> Piece {
        self
    }
}

impl Erase for () {
    fn erase(self) -> Piece {
        Piece::of(())
    }
}

impl Erase for String {
    fn erase(self) -> Piece {
        Piece::of(self)
    }
}

impl Erase for &str {
    fn erase(self) -> Piece {
        self.to_owned().erase()
    }
}

impl<T: Erase> Erase for Option<T> {
    fn erase(self) -> Piece {
        self.map_or_else(|| ().erase(), T::erase)
    }
}

impl Erase for Vec<Piece> {
    fn erase(self) -> Piece {
        Piece::of(self.into_iter().map(Piece::into_render).collect::<Vec<_>>())
    }
}

/// What `view!` makes.
impl<T: IntoAny> Erase for View<T> {
    fn erase(self) -> Piece {
        Piece::of(self.into_inner())
    }
}
