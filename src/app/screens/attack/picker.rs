//! The list that one side is picked from. It is fetched apart from the screen.

use leptos::prelude::*;
use tall_order::campaign::Unit;
use tall_order::rules::Role;
use wasm_split_helpers::wasm_split;

use super::AttackModel;
use crate::app::screens::units::{Picked, UnitSearch};
use crate::app::ui::{Button, FetchedView, icon};

#[wasm_split(dialogs, fallible)]
pub fn fetch_picker(role: Role, is_open: RwSignal<bool>) -> FetchedView {
    Ok(ViewFn::from(move || view! { <Picker role is_open /> }))
}

#[component]
fn Picker(role: Role, is_open: RwSignal<bool>) -> impl IntoView {
    let model = expect_context::<AttackModel>();
    let pick = move |unit| {
        is_open.set(false);
        model.edit(|form| form.pick(role, unit));
    };
    let pick_landmark = move |landmark: Unit| {
        is_open.set(false);
        model.edit(|form| form.type_unit(role, &landmark, &model.active_rules()));
    };
    view! {
        <UnitSearch
            on_pick=move |picked: Picked| pick(Some(picked.unit))
            on_pick_landmark=pick_landmark
        >
            <Button label="Type a length instead" icon=icon::RULER on_press=move || pick(None) />
        </UnitSearch>
    }
}
