//! What to do with a size: attack with it, see it on the chart, or save it.

use std::sync::Arc;

use leptos::prelude::*;
use tall_order::attack::AttackForm;
use tall_order::campaign::{Id, Unit, UnitField, UnitPart};
use tall_order::formats::link::{Param, Params, Screen, encode_typed};
use tall_order::rules::{Field, RawFields, Role};

use super::SizeModel;
use crate::app::platform::lasting::LastingMemo;
use crate::app::platform::page;
use crate::app::stores::{CampaignStore, Router, Saving};
use crate::app::ui::{Binding, Button, TextField, icon};

/// What the chart needs to draw the thing at the same size.
const LIKENESS: [Field; 6] = [
    Field::Length,
    Field::Size,
    Field::Multiplier,
    Field::CovenantSize,
    Field::Build,
    Field::Figure,
];

#[component]
pub fn SizeActions() -> impl IntoView {
    let (model, router) = (expect_context::<SizeModel>(), expect_context::<Router>());
    let campaign = expect_context::<CampaignStore>();
    let unit = LastingMemo::new(move || model.sized.read().unit.clone().ok());
    let has_no_unit = Signal::derive(move || unit.read().is_none());

    // The unit last saved from here, for as long as the screen shows a thing of its size.
    let last_saved = RwSignal::new(None::<Id>);
    let saved = LastingMemo::new(move || {
        let (id, shown) = (last_saved.get()?, unit.get()?);
        let stored = campaign.units(|campaign| campaign.unit(id).cloned())?;
        (stored.sizes == shown.sizes).then(|| (id, Unit { name: stored.name.clone(), ..shown }))
    });
    let up_to_date = LastingMemo::new(move || {
        let (id, shown) = saved.get()?;
        campaign.units(|campaign| (**campaign.unit(id)? == shown).then_some(id))
    });
    let save = move || match (saved.get(), unit.get()) {
        (Some((id, shown)), _) => drop(campaign.act(|it| it.edit_unit(id, UnitPart::Stats, shown))),
        (None, Some(new)) => last_saved.set(campaign.act(|it| it.add_units(&[Arc::new(new)]))),
        (None, None) => {}
    };
    // The button gives way to the name field. Focusing that would bring up a phone's keyboard.
    Effect::watch(
        move || up_to_date.get(),
        |_, _, _| page::recover_focus(".name-it button"),
        false,
    );

    let attack = move || {
        let (Some(unit), active_rules) = (unit.get(), router.active_rules.read()) else { return };
        router.go_with(Screen::Attack, |route| {
            route.attack = AttackForm {
                rules: active_rules.rules,
                ..AttackForm::between(up_to_date.get(), route.attack.defender)
            };
            if up_to_date.get().is_none() {
                route.attack.type_unit(Role::Attacker, &unit, &active_rules);
            }
        });
    };
    let see_on_chart = move || {
        let mut typed = RawFields::of(&*model.sizing.read());
        typed.retain(|field| LIKENESS.contains(&field));
        let picked = up_to_date.get().map(|id| Params::default().with(Param::Pick, &id));
        router.go(Screen::Chart, picked.unwrap_or_else(|| encode_typed(&typed)));
    };
    let save_button = move || {
        let label = move || {
            if saved.read().is_some() { "Save the change" } else { "Save as unit" }.to_owned()
        };
        view! {
            <Button
                label
                icon=icon::BOOKMARK
                class="large primary"
                disabled=has_no_unit
                on_press=save
            />
        }
    };

    view! {
        <div class="foot-bar onward">
            <div class="buttons">
                <Button
                    label="Attack with it"
                    icon=icon::SWORD
                    class="large"
                    disabled=has_no_unit
                    on_press=attack
                />
                <Button
                    label="See on chart"
                    icon=icon::HEIGHT
                    class="large"
                    disabled=has_no_unit
                    on_press=see_on_chart
                />
            </div>
            <Show when=move || up_to_date.read().is_some() fallback=save_button>
                {up_to_date.get().map(|id| view! { <NameIt id /> })}
            </Show>
        </div>
    }
}

#[component]
fn NameIt(id: Id) -> impl IntoView {
    let (campaign, router) = (expect_context::<CampaignStore>(), expect_context::<Router>());
    let status = expect_context::<Saving>().status;
    let unit = move || {
        campaign
            .units(|campaign| campaign.unit(id).map(|unit| Unit::clone(unit)))
            .unwrap_or_default()
    };
    let rename = move |text: &str| {
        let mut unit = unit();
        UnitField::Name.set(&mut unit, text)?;
        campaign.act(|change| change.typed().edit_unit(id, UnitPart::Field(UnitField::Name), unit));
        Ok(())
    };
    let label = move || {
        if status.with(|it| it.is_saving()) { "Saved. Name it" } else { "Not saved. Name it" }
            .to_owned()
    };
    let add_stats = move || router.go(Screen::Units, Params::default().with(Param::Unit, &id));
    view! {
        <div class="buttons name-it">
            <TextField
                label
                binding=Binding::checked("name", move || unit().name, rename)
                placeholder=move || unit().title()
            />
            <Button label="Add stats" class="large" on_press=add_stats />
        </div>
    }
}
