//! A size by two taps: a scale, then a subsize.

use leptos::prelude::*;
use tall_order::campaign::Figure;
use tall_order::notation::Named;
use tall_order::{Scale, Size, text};

use super::SizeModel;
use crate::app::platform::lasting::LastingMemo;
use crate::app::stores::SettingsStore;
use crate::app::ui::{Button, FigureIcon};

/// A human's, for a scale that is tapped before there is any size.
const USUAL_SUBSIZE: u8 = 4;

fn size_at(scale: Scale, subsize: u8) -> Size {
    scale.sizes().find(|size| size.subsize() == subsize).expect("subsizes run from 1 to 9")
}

#[component]
pub fn SizePicker() -> impl IntoView {
    let model = expect_context::<SizeModel>();
    let system = expect_context::<SettingsStore>().system;
    let size = LastingMemo::new(move || model.view.read().size());
    let scale = LastingMemo::new(move || size.get().map(Size::scale));
    let choose = move |size: Size| model.edit(|form| form.pick_size(size));

    let scale_button = move |each: Scale| {
        let keep_subsize =
            move || choose(size_at(each, size.get().map_or(USUAL_SUBSIZE, Size::subsize)));
        view! {
            <Button pressed=move || scale.get() == Some(each) on_press=keep_subsize>
                <span class="picker-number">
                    <FigureIcon figure=Figure::for_scale(each) />
                    {each.key()}
                </span>
                <span class="detail">{each.name()}</span>
            </Button>
        }
    };
    let subsize_button = move |subsize: u8| {
        let each = move || size_at(scale.get().unwrap_or(Scale::Medium), subsize);
        let start = move || text::lower_bound(each().meters().0, system.get());
        view! {
            <Button pressed=move || size.get() == Some(each()) on_press=move || choose(each())>
                <span class="picker-number">{move || each().to_string()}</span>
                <span class="detail">{start}</span>
            </Button>
        }
    };
    view! {
        <div class="segmented picker" role="group" aria-label="Scale">
            {Scale::ALL.iter().copied().map(scale_button).collect_view()}
        </div>
        <div class="segmented picker subsizes" role="group" aria-label="Subsize">
            {(1..=9).map(subsize_button).collect_view()}
        </div>
    }
}
