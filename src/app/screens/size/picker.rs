//! A size by two taps: a scale, then a subsize.

use tall_order::{Scale, Size};

use super::{Sizing, start_from};
use crate::app::prelude::*;

pub fn picker(sizing: Sizing) -> Piece {
    let size = Derived::new(move || sizing.reading.read().scaled().map(|scaled| scaled.size));
    let scale = Derived::new(move || size.get().map(Size::scale));
    let choose = |size: Size| start_from(Param::Size, &size.to_string());
    let scales = live(move || {
        let button = |each: &'static Scale| {
            let face = vec![
                group(
                    "title",
                    vec![figure_icon(Figure::for_scale(*each)), text("name", each.key())],
                ),
                text("detail", each.name()),
            ];
            let same_subsize = move || {
                each.sizes().nth(size.get().map_or(3, |size| usize::from(size.subsize()) - 1))
            };
            Button::showing(face.erase(), move || same_subsize().into_iter().for_each(choose))
                .pressed(scale.get() == Some(*each))
                .view()
        };
        Scale::ALL.iter().map(button).collect::<Vec<_>>().erase()
    });
    let subsizes = live(move || {
        let button = |each: Size| {
            let face = vec![
                text("name", each.to_string()),
                text("detail", app().system.get().show(each.meters().0)),
            ];
            Button::showing(face.erase(), move || choose(each))
                .pressed(size.get() == Some(each))
                .view()
        };
        scale.get().unwrap_or(Scale::Medium).sizes().map(button).collect::<Vec<_>>().erase()
    });
    view! {
        <div class="segmented picker scales" role="group" aria-label="Scale">{scales}</div>
        <div class="segmented picker subsizes" role="group" aria-label="Subsize">{subsizes}</div>
    }
    .erase()
}
