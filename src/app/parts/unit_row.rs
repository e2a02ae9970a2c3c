use leptos::prelude::*;
use tall_order::campaign::Figure;

use crate::app::ui::FigureIcon;

/// What a `unit-row` holds.
#[component]
pub fn RowContents(figure: Figure, name: String, detail: String, size: String) -> impl IntoView {
    view! {
        <FigureIcon figure />
        <span class="unit-row-text">
            <bdi class="unit-row-name">{name}</bdi>
            <span class="detail">{detail}</span>
        </span>
        <span class="unit-row-size">{size}</span>
    }
}
