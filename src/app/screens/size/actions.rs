//! What to do with a size: attack with it, see it on the chart, or save it.

use std::sync::Arc;

use leptos::prelude::*;
use tall_order::attack::AttackForm;
use tall_order::campaign::{Campaign, Id, Unit, UnitField, UnitPart};
use tall_order::formats::link::{Param, Params, Screen, encode_typed};
use tall_order::rules::{RawFields, Role, Topic};
use tall_order::sizing;

use super::SizeModel;
use crate::app::platform::lasting::LastingMemo;
use crate::app::platform::page;
use crate::app::stores::{CampaignStore, Router, Saving};
use crate::app::ui::{Binding, Button, TextField, icon};

/// Whether the thing on screen has been saved as a unit.
#[derive(Clone, Copy, PartialEq)]
enum SaveState {
    Unsaved,
    Changed(Id),
    Saved(Id),
}

impl SaveState {
    /// The unit last saved from here counts for as long as the screen shows a thing of its size.
    fn of(shown: Option<&Unit>, last_saved: Option<Id>, campaign: &Campaign) -> Self {
        let (Some(shown), Some(id)) = (shown, last_saved) else { return Self::Unsaved };
        match campaign.unit(id) {
            Some(saved) if saved.sizes != shown.sizes => Self::Unsaved,
            Some(saved) if sizing::updated(saved, shown) == **saved => Self::Saved(id),
            Some(_) => Self::Changed(id),
            None => Self::Unsaved,
        }
    }

    fn saved_id(self) -> Option<Id> {
        if let Self::Saved(id) = self { Some(id) } else { None }
    }
}

#[component]
pub fn SizeActions() -> impl IntoView {
    let view = expect_context::<SizeModel>().view;
    let router = expect_context::<Router>();
    let campaign = expect_context::<CampaignStore>();
    let has_no_unit = view.part(|view| view.outcome.unit.is_err());
    let state = LastingMemo::new(move || {
        let last_saved = router.forms.with(|forms| forms.saved_from_size);
        campaign.units(|campaign| {
            SaveState::of(view.read().outcome.unit.as_ref().ok(), last_saved, campaign)
        })
    });

    let save = move || {
        let Ok(shown) = view.read().outcome.unit.clone() else { return };
        if let SaveState::Changed(id) = state.get() {
            campaign.act(|change| {
                let saved = change.campaign().unit(id).cloned().unwrap_or_default();
                change.edit_unit(id, UnitPart::Stats, sizing::updated(&saved, &shown))
            });
        } else {
            let id = campaign.act(|change| change.add_units(&[Arc::new(shown)]));
            router.forms.update(|forms| forms.saved_from_size = id);
        }
        // The button gives way to the name field. Focusing that would bring up a phone's keyboard.
        page::recover_focus(".name-it button");
    };
    let save_label = state.part(|state| match state {
        SaveState::Changed(_) => "Save the change".to_owned(),
        SaveState::Unsaved | SaveState::Saved(_) => "Save as unit".to_owned(),
    });
    let save_button = move || {
        view! {
            <Button
                label=save_label
                icon=icon::BOOKMARK
                class="large primary"
                disabled=has_no_unit
                on_press=save
            />
        }
    };

    let attack = move || {
        let Ok(unit) = &view.read().outcome.unit else { return };
        let active_rules = router.active_rules.read();
        let saved = state.get().saved_id();
        router.go_with(Screen::Attack, |forms| {
            forms.attack =
                AttackForm::between(saved, forms.attack.defender).under(active_rules.rules);
            if saved.is_none() {
                forms.attack.type_unit(Role::Attacker, unit, &active_rules);
            }
        });
    };
    let see_on_chart = move || {
        let params = match state.get().saved_id() {
            Some(id) => Params::default().with(Param::Pick, &id),
            None => {
                use Topic::{Build, Figure, Length, Size};
                let mut typed = RawFields::of(&view.read().sizing);
                typed.retain(|field| matches!(field.topic(), Length | Size | Build | Figure));
                encode_typed(&typed)
            }
        };
        router.go(Screen::Chart, params);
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
            <Show when=move || state.get().saved_id().is_some() fallback=save_button>
                {state.get().saved_id().map(|id| view! { <NameIt id /> })}
            </Show>
        </div>
    }
}

#[component]
fn NameIt(id: Id) -> impl IntoView {
    let campaign = expect_context::<CampaignStore>();
    let router = expect_context::<Router>();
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
        let is_saved = status.with(|status| status.can_save());
        String::from(if is_saved { "Saved. Name it" } else { "Not saved. Name it" })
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
