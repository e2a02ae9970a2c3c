//! The bar under the turn. Its main button rolls whatever is missing, and then applies.

use leptos::prelude::*;
use tall_order::fight::{Action, Incomplete};
use tall_order::text;

use super::dice::D00Field;
use crate::app::platform::lasting::LastingMemo;
use crate::app::platform::{chance, page};
use crate::app::screens::fight::model::FightModel;
use crate::app::stores::Messages;
use crate::app::ui::{Button, Icon, icon};

/// After a real d00 comes the next die that is needed, or else the main button.
const NEXT_STEP: &str =
    ".turn :is([name=d00], [name=roll]):placeholder-shown, .action-bar .primary";

#[component]
pub fn ActionBar() -> impl IntoView {
    let (model, messages) = (expect_context::<FightModel>(), expect_context::<Messages>());
    let result = move || model.resolution.read().result.clone();
    let needs_dice = move || matches!(result(), Err(Incomplete::D00 | Incomplete::Dice));
    let has_dice = LastingMemo::new(move || model.action().has_dice());
    let is_under_way = LastingMemo::new(move || model.action().is_under_way());
    let is_rolled = move || model.action().is_rolled(model.game());

    let label = move || match result() {
        Ok(result) => text::apply_label(&result),
        Err(Incomplete::D00) if has_dice.get() => "Roll the rest".into(),
        Err(Incomplete::Dice) if has_dice.get() => "Roll damage".into(),
        Err(_) if needs_dice() || is_rolled() => "Roll".into(),
        Err(_) => "Apply".into(),
    };
    let press = move || match result() {
        Ok(result) => model.actions.apply(result),
        Err(_) => model.edit(|action, campaign| {
            action.roll(campaign, &model.active_rules(), &mut chance::die)
        }),
    };
    Effect::new(move || {
        if let Ok(result) = result()
            && has_dice.get()
        {
            messages.announcement.set(text::report(&result, model.game()));
        }
    });
    let step = move || (has_dice.get(), is_under_way.get());
    Effect::watch(step, |_, _, _| page::recover_focus(NEXT_STEP), false);
    let roller = move || model.resolution.read().actors.first().copied().unwrap_or_default();

    view! {
        <div class="action-bar" class:under-way=move || is_under_way.get()>
            <Show when=move || is_under_way.get()>
                <Button
                    label="Cancel"
                    class="large"
                    on_press=move || model.actions.edit(Action::cancel)
                />
            </Show>
            <Button
                class="large primary"
                disabled=move || result().is_err() && !needs_dice()
                on_press=press
            >
                <Show when=move || result().is_err() && is_rolled()>
                    <Icon path=icon::DICE />
                </Show>
                {label}
            </Button>
            <Show when=move || !has_dice.get() && result() == Err(Incomplete::D00)>
                <span class="or when-wide">"or I rolled"</span>
                <D00Field label="My d00" actor=roller />
            </Show>
        </div>
    }
}
