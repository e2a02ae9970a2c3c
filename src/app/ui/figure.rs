//! Figures at the size of an icon, and the choice of one.

use leptos::prelude::*;
use tall_order::campaign::Figure;
use tall_order::notation::Named;
use tall_order::text::Label;

use super::{Binding, Button, Dialog, ErrorText, Icon, icon};

/// `static/boot.js` puts the symbols of `figures.svg` in the page.
pub fn sprite(figure: Figure) -> String {
    format!("#{figure}")
}

#[component]
pub fn FigureIcon(figure: Figure) -> impl IntoView {
    let (width, height) = figure.proportions();
    // A bridge or a city in true proportion would be a hairline at this size.
    let side = |share: f64| (share.max(0.3) * 100.0) as i32;
    let view_box = format!("0 0 {} {}", side(width), side(height));
    view! {
        <svg class="figure-icon" viewBox=view_box aria-hidden="true">
            <use href=sprite(figure) />
        </svg>
    }
}

/// Shows the figure in use, and opens the choice of them all.
#[component]
pub fn FigureButton(binding: Binding, #[prop(into)] figure: Signal<Figure>) -> impl IntoView {
    let is_open = RwSignal::new(false);
    let choice = move |each: &'static Figure| {
        let choose = move || {
            is_open.set(false);
            binding.choose(each.key());
        };
        view! {
            <Button pressed=move || figure.get() == *each on_press=choose>
                <FigureIcon figure=*each />
                {each.label()}
            </Button>
        }
    };
    view! {
        <div class="shape">
            <Button on_press=move || {
                is_open.set(true)
            }>
                {move || view! { <FigureIcon figure=figure.get() /> }} <span>"Shape"</span>
                <Icon path=icon::DOWN />
            </Button>
            <ErrorText name=binding.name message=move || binding.error() />
            <Dialog title="Choose a shape" open=is_open on_close=move || is_open.set(false)>
                <div class="figure-choices">{Figure::ALL.iter().map(choice).collect_view()}</div>
            </Dialog>
        </div>
    }
}
