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

/// After a real d00 comes the next die that is needed, or else the main button. A hit that rolls
/// no damage stops at the resistance, so that an Enter after the d00 cannot skip that.
const NEXT_STEP: &str = ".turn :is([name=d00], [name=roll]):placeholder-shown, \
    .turn:not(:has([name=roll])) [name='d.d00']:placeholder-shown, .action-bar .primary";
/// `100` is accepted for 00, so after `10` the focus stays in a d00 field for a third digit.
const SAME_D00: &str = ".turn [name=d00]:not(:placeholder-shown)";

#[component]
pub fn ActionBar() -> impl IntoView {
    let (model, messages) = (expect_context::<FightModel>(), expect_context::<Messages>());
    let result = move || model.preview.read().result.clone();
    let needs_dice = move || matches!(result(), Err(Incomplete::NoD00 | Incomplete::NoDice));
    let has_d00 = LastingMemo::new(move || model.action().has_d00());
    let is_under_way = LastingMemo::new(move || model.action().is_under_way());
    let starts_with_d00 = move || model.action().starts_with_d00(&model.fight.read());
    let heals = move || model.action().heals(&model.fight.read());

    let label = move || match result() {
        Ok(result) => text::apply_label(&result),
        Err(Incomplete::NoD00) if has_d00.get() => "Roll the rest".into(),
        Err(Incomplete::NoDice) if has_d00.get() && heals() => "Roll healing".into(),
        Err(Incomplete::NoDice) if has_d00.get() => "Roll damage".into(),
        Err(_) if needs_dice() || starts_with_d00() => "Roll".into(),
        Err(_) => "Apply".into(),
    };
    let press = move || {
        if result().is_ok() {
            model.action_store.apply();
        } else {
            model.edit_action(|action, fight| action.roll(fight, &mut chance::die));
        }
    };
    Effect::new(move || {
        if let Ok(result) = result()
            && has_d00.get()
        {
            messages.announcement.set(text::report(&result, model.game()));
        }
    });
    let stage_of_action = move || (has_d00.get(), is_under_way.get());
    let move_focus = move || {
        let is_ten = |rolls: &ActorRolls| rolls.d00.is_some_and(|roll| roll.get() == 10);
        let may_be_hundred = matches!(&model.action().rolls[..], [only] if is_ten(only));
        page::recover_focus(if may_be_hundred { SAME_D00 } else { NEXT_STEP });
    };
    Effect::watch(stage_of_action, move |_, _, _| move_focus(), false);
    let roller = move || model.preview.read().rollers.first().copied().unwrap_or_default();

    view! {
        <div class="action-bar" class:under-way=move || is_under_way.get()>
            <Show when=move || is_under_way.get()>
                <Button
                    label="Cancel"
                    class="large"
                    on_press=move || model.action_store.edit(Action::cancel)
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
            <Show when=move || !has_d00.get() && result() == Err(Incomplete::NoD00)>
                <span class="or when-wide">"or I rolled"</span>
                <D00Field label="My d00" actor=roller />
            </Show>
        </div>
    }
}
