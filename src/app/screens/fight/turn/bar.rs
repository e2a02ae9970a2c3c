//! The bar under the turn. Its main button rolls whatever is missing, and then applies.

use leptos::prelude::*;
use tall_order::action::{Action, ActorRolls, Incomplete};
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
/// A 10 may be the start of 100, whose last digit must not land in the damage.
const SAME_D00: &str = ".turn [name=d00]:not(:placeholder-shown)";

#[component]
pub fn ActionBar() -> impl IntoView {
    let (model, messages) = (expect_context::<FightModel>(), expect_context::<Messages>());
    let result = move || model.resolution.read().result.clone();
    let needs_dice = move || matches!(result(), Err(Incomplete::D00 | Incomplete::Dice));
    let has_d00 = LastingMemo::new(move || model.action().has_d00());
    let is_under_way = LastingMemo::new(move || model.action().is_under_way());
    let starts_with_d00 = move || model.action().starts_with_d00(model.game());

    let label = move || match result() {
        Ok(result) => text::apply_label(&result),
        Err(Incomplete::D00) if has_d00.get() => "Roll the rest".into(),
        Err(Incomplete::Dice) if has_d00.get() => "Roll damage".into(),
        Err(_) if needs_dice() || starts_with_d00() => "Roll".into(),
        Err(_) => "Apply".into(),
    };
    let press = move || {
        if result().is_ok() {
            model.actions.apply();
        } else {
            model.edit(|action, fight| action.roll(fight, &mut chance::die));
        }
    };
    Effect::new(move || {
        if let Ok(result) = result()
            && has_d00.get()
        {
            messages.announcement.set(text::report(&result, model.game()));
        }
    });
    let step = move || (has_d00.get(), is_under_way.get());
    let move_focus = move || {
        let is_ten = |rolls: &ActorRolls| rolls.d00.is_some_and(|roll| roll.get() == 10);
        let may_be_hundred = matches!(&model.action().rolls[..], [only] if is_ten(only));
        page::recover_focus(if may_be_hundred { SAME_D00 } else { NEXT_STEP });
    };
    Effect::watch(step, move |_, _, _| move_focus(), false);
    let roller = move || model.resolution.read().rollers.first().copied().unwrap_or_default();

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
                <Show when=move || result().is_err() && starts_with_d00()>
                    <Icon path=icon::DICE />
                </Show>
                {label}
            </Button>
            <Show when=move || !has_d00.get() && result() == Err(Incomplete::D00)>
                <span class="or when-wide">"or I rolled"</span>
                <D00Field label="My d00" actor=roller />
            </Show>
        </div>
    }
}
