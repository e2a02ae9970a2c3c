//! The controls for one fighter: its actions and uses, its size and its stance.

use leptos::prelude::*;
use tall_order::campaign::{FighterPart, Id};
use tall_order::notation::{Whole, optional, text_of};
use tall_order::rules::covenant::{Cover, Stance};
use tall_order::rules::unit::State;
use tall_order::rules::{Game, Rule, Sizes, WeaponSummary};
use tall_order::text;

use crate::app::parts::OriginTag;
use crate::app::screens::fight::model::FightModel;
use crate::app::ui::{Binding, Button, Checkbox, Fold, Select, Stepper, TextField, choices_of};

fn state(model: FightModel, id: Id) -> State {
    model.fighter(id, |fighter| fighter.state.clone()).unwrap_or_default()
}

fn edit(model: FightModel, id: Id, part: FighterPart, edit: &dyn Fn(&mut State)) {
    model.campaign.act(|change| change.edit_fighter(id, part, edit));
}

fn size_label(model: FightModel, id: Id) -> String {
    model
        .fighter(id, |fighter| text::size_label(&fighter.sizes(), model.rules()))
        .unwrap_or_default()
}

#[component]
pub fn OneFighter(id: Id) -> impl IntoView {
    let model = expect_context::<FightModel>();
    let count = move |count: Whole<0, 98>| {
        edit(model, id, FighterPart::Actions, &|state| state.actions = count)
    };
    let actions = Binding::parsed("actions", move || state(model, id).actions, count);
    let limited =
        model.fighter(id, |fighter| model.game().weapons(fighter.unit)).unwrap_or_default();
    let limited = limited.into_iter().filter(|weapon| weapon.uses.is_some());
    let by_game = move || match model.game() {
        Game::D00Lite => view! {
            <Show when=move || model.is_fighting.get()>
                <div class="row">
                    <span class="grow">"Actions taken this round"</span>
                    <Stepper label="Actions taken" binding=actions />
                </div>
            </Show>
        }
        .into_any(),
        Game::Covenant => view! { <Posture id /> }.into_any(),
    };
    view! {
        {by_game}
        {limited.map(|weapon| view! { <UsesLeft id weapon /> }).collect_view()}
        <Fold title="Grow or shrink" summary=move || format!("Size {}", size_label(model, id))>
            <Resize id />
        </Fold>
    }
}

#[component]
fn UsesLeft(id: Id, weapon: WeaponSummary) -> impl IntoView {
    let model = expect_context::<FightModel>();
    let (label, weapon) = (format!("Uses left of {}", weapon.name), StoredValue::new(weapon));
    let left = move || {
        text_of(model.fighter(id, |fighter| fighter.uses_left(&weapon.read_value())).flatten())
    };
    let set = move |text: &str| {
        let (left, weapon) = (text.parse::<Whole<0, 999>>()?.get(), weapon.get_value());
        let spent = (weapon.uses.unwrap_or_default().get() - left).max(0).unsigned_abs();
        edit(model, id, FighterPart::Uses, &|state| state.set_spent(&weapon.name, spent));
        Ok(())
    };
    view! {
        <div class="row">
            <bdi class="grow">{label.clone()}</bdi>
            <Stepper label binding=Binding::checked("uses", left, set) />
        </div>
    }
}

#[component]
fn Resize(id: Id) -> impl IntoView {
    let model = expect_context::<FightModel>();
    let resize =
        move |sizes: Option<Sizes>| _ = model.campaign.act(|change| change.resize(id, sizes));
    let stepped = move |up| {
        model.fighter(id, |fighter| model.rules().stepped(&fighter.sizes(), up)).flatten()
    };
    let set = move |text: &str| match text.trim() {
        "" => Ok(()),
        text => Sizes::read(model.rules(), text).map(|sizes| resize(Some(sizes))),
    };
    let now = move || size_label(model, id);
    view! {
        <div class="buttons">
            <Button
                label="Shrink"
                disabled=move || stepped(false).is_none()
                on_press=move || resize(stepped(false))
            />
            <Button
                label="Grow"
                disabled=move || stepped(true).is_none()
                on_press=move || resize(stepped(true))
            />
            <Button
                label="Saved size"
                disabled=move || state(model, id).resized.is_none()
                on_press=move || resize(None)
            />
            <Show when=move || model.rules().has_magnitudes()>
                <OriginTag rule=Rule::Growth />
            </Show>
        </div>
        <TextField
            label="Size or length, for this fight"
            binding=Binding::checked("new-size", now, set)
            is_complete=|_| false
        />
    }
}

/// Stance, cover and shield, which stay on a fighter from one bid to the next.
#[component]
pub fn Posture(id: Id) -> impl IntoView {
    let model = expect_context::<FightModel>();
    let stand = move |stance: Stance| {
        edit(model, id, FighterPart::Stance, &|state| state.take_stance(stance))
    };
    let stance = Binding::parsed("stance", move || state(model, id).stance_in_play(), stand);
    let take_cover = move |text: &str| {
        let cover = optional(text)?.unwrap_or_default();
        edit(model, id, FighterPart::Cover, &|state| state.take_cover(cover));
        Ok(())
    };
    let cover =
        Binding::checked("cover", move || state(model, id).cover_in_play().to_string(), take_cover);
    let raise = move |up| edit(model, id, FighterPart::Shield, &|state| state.shield_raised = up);
    let has_shield = model.fighter(id, |fighter| fighter.unit.shield != Cover::NONE) == Some(true);
    let shield = Binding::flag("shield", move || state(model, id).shield_raised, raise);
    view! {
        <div class="fields">
            <Select label="Stance" binding=stance choices={choices_of::<Stance>()} />
            <TextField label="Cover, %" binding=cover unsigned=true is_complete=|_| false />
            <Show when=move || has_shield>
                <Checkbox label="Shield raised" binding=shield />
            </Show>
        </div>
    }
}
