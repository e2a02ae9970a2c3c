//! Lasting notices: about saving, the library, and the link that is open.

mod saving;

use leptos::prelude::*;
use tall_order::campaign::Campaign;
use tall_order::formats::link::share::ShareError;
use tall_order::formats::link::{Params, Screen, write_rules};
use tall_order::navigation::Route;
use tall_order::rules::ActiveRules;

pub use self::saving::NotSaving;
use self::saving::{DamageNotice, LostChangeNotice, SavingFailure};
use crate::app::stores::{CampaignStore, Router};
use crate::app::ui::{Button, ErrorText, Notice};

#[component]
pub fn Notices() -> impl IntoView {
    view! {
        <div class="notices pinned">
            <SavingFailure />
        </div>
        <div class="notices">
            <LostChangeNotice />
            <DamageNotice />
            <LibraryNotice />
            <LinkNotices />
        </div>
    }
}

/// Fight says so itself, in place of the turn.
#[component]
fn LibraryNotice() -> impl IntoView {
    let router = expect_context::<Router>();
    let campaign = expect_context::<CampaignStore>();
    let is_shown = move || {
        campaign.has_library_failed()
            && router.opened.get().0 != Screen::Fight
            && campaign.fight(Campaign::lacks_units)
    };
    view! {
        <Show when=is_shown>
            <Notice message="The library could not be fetched. Its units keep their places in your fight and encounters, and will show once it arrives.">
                <Button label="Try again" on_press=move || campaign.want_library() />
            </Notice>
        </Show>
    }
}

#[component]
fn LinkNotices() -> impl IntoView {
    let router = expect_context::<Router>();
    let campaign = expect_context::<CampaignStore>();
    let use_mine = move || router.route.update(Route::use_own_house);
    let errors = move || {
        let notice = |(name, error): (String, tall_order::InputError)| {
            let message = Some(format!("The link’s “{name}”: {error}"));
            view! {
                <div class="notice">
                    <ErrorText name message />
                    <Button label="Use my house rules" on_press=use_mine />
                </div>
            }
        };
        router.link_rule_errors.get().into_iter().map(notice).collect_view()
    };
    // Rules has a fuller notice of its own.
    let house_differs = move || {
        let screen = router.opened.get().0;
        let shown = router.active_rules.read();
        let what_matters = |active_rules: &ActiveRules| {
            let mut params = Params::default();
            write_rules(&mut params, active_rules, screen);
            params
        };
        screen != Screen::Rules
            && what_matters(&shown)
                != what_matters(&ActiveRules::new(shown.rules, campaign.house()))
    };
    view! {
        <Show when=move || router.route.with(|route| route.cut_off)>
            <Notice urgent=true message=ShareError::CutOff.to_string()>
                <Button
                    label="Dismiss"
                    on_press=move || router.route.update(|route| route.cut_off = false)
                />
            </Notice>
        </Show>
        {errors}
        <Show when=house_differs>
            <Notice message="This link is shown under its own house rules, which differ from yours.">
                <Button label="Use my house rules" on_press=use_mine />
            </Notice>
        </Show>
    }
}
