//! A size by two taps: a scale, then a subsize.

use leptos::prelude::*;
use tall_order::campaign::Figure;
use tall_order::notation::Named;
use tall_order::rules::Field;
use tall_order::{Scale, Size};

use super::SizeModel;
use crate::app::platform::lasting::LastingMemo;
use crate::app::stores::SettingsStore;
use crate::app::ui::{Button, FigureIcon};

/// A human's, for a scale that is tapped before there is any size.
const USUAL_SUBSIZE: u8 = 4;

#[component]
pub fn SizePicker() -> impl IntoView {
    let (model, settings) = (expect_context::<SizeModel>(), expect_context::<SettingsStore>());
    let size = LastingMemo::new(move || model.sized.read().scale.ok().and_then(Result::ok));
    let scale = LastingMemo::new(move || size.get().map(Size::scale));
    let choose = move |scale: Scale, subsize: u8| {
        model.edit(|form| form.start_from(Field::Size, &format!("{scale}.{subsize}")));
    };

    let scale_button = move |each: &'static Scale| {
        let same_subsize = move || choose(*each, size.get().map_or(USUAL_SUBSIZE, Size::subsize));
        view! {
            <Button pressed=move || scale.get() == Some(*each) on_press=same_subsize>
                <span class="picker-number">
                    <FigureIcon figure=Figure::for_scale(*each) />
                    {each.key()}
                </span>
                <span class="detail">{each.name()}</span>
            </Button>
        }
    };
    let subsize_button = move |each: Size| {
        view! {
            <Button
                pressed=move || size.get() == Some(each)
                on_press=move || choose(each.scale(), each.subsize())
            >
                <span class="picker-number">{each.to_string()}</span>
                <span class="detail">{move || settings.system.get().show(each.meters().0)}</span>
            </Button>
        }
    };
    view! {
        <div class="segmented picker" role="group" aria-label="Scale">
            {Scale::ALL.iter().map(scale_button).collect_view()}
        </div>
        <div class="segmented picker subsizes" role="group" aria-label="Subsize">
            <For
                each=move || scale.get().unwrap_or(Scale::Medium).sizes()
                key=Size::to_string
                children=subsize_button
            />
        </div>
    }
}
