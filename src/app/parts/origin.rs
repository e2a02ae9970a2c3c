//! Where a rule comes from, and the house rule that changes it.

use leptos::prelude::*;
use tall_order::campaign::HouseChange;
use tall_order::navigation::Route;
use tall_order::notation::Named;
use tall_order::rules::{Origin, Rule, Switch};
use tall_order::text::{Label, tables};

use crate::app::stores::{CampaignStore, Messages, Router};
use crate::app::ui::Button;

#[component]
pub fn OriginBadge(origin: Origin) -> impl IntoView {
    view! {
        <span class="origin" data-origin=origin.key()>
            {origin.label()}
        </span>
    }
}

/// Tapping it explains the rule.
#[component]
pub fn OriginTag(rule: Rule) -> impl IntoView {
    let messages = expect_context::<Messages>();
    let spoken = format!("{}: {}", rule.origin().label(), rule.label());
    view! {
        <Button class="tag" spoken on_press=move || messages.explaining.set(Some(rule))>
            <OriginBadge origin=rule.origin() />
        </Button>
    }
}

/// Both readings of a house rule, each with an example that the engine works out.
#[component]
pub fn HouseSwitch(switch: Switch) -> impl IntoView {
    let campaign = expect_context::<CampaignStore>();
    let router = expect_context::<Router>();
    let reading = move |second: bool| {
        let choose = move || {
            campaign.edit_house(HouseChange::Switch(switch), |house| house.switch(switch, second));
            router.route.update(Route::use_own_house);
        };
        let (_, wording) = switch.readings()[usize::from(second)];
        let mut example = tables::example(switch, second);
        if !second {
            example += " · default";
        }
        view! {
            <Button
                pressed=move || router.active_rules.read().house.is_switched(switch) == second
                on_press=choose
            >
                <span>{wording}</span>
                <span class="example">{example}</span>
            </Button>
        }
    };
    view! {
        <div
            class="readings"
            role="group"
            aria-label=format!("House rule: {}", switch.label())
            data-switch=switch.key()
        >
            <span class="caption">"House rule"</span>
            {reading(false)}
            {reading(true)}
        </div>
    }
}
