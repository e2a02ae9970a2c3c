use leptos::prelude::*;
use tall_order::campaign::HouseChange;
use tall_order::navigation::Route;
use tall_order::rules::House;
use tall_order::text;

use crate::app::stores::{CampaignStore, Messages, Router};
use crate::app::ui::{Button, Notice};

/// A link's house rules are shown, and become the GM's only by choice.
#[component]
pub fn SharedRules() -> impl IntoView {
    let router = expect_context::<Router>();
    let campaign = expect_context::<CampaignStore>();
    let messages = expect_context::<Messages>();
    let adopt = move || {
        let shown = router.active_rules.get();
        campaign.edit_house(HouseChange::Adopted, |house| *house = House::clone(&shown.house));
        router.route.update(Route::use_own_house);
        router.choose_rules(shown.rules);
        messages.offer_undo("These are now your house rules.");
    };
    move || {
        let differences =
            text::house_differences(&router.active_rules.read().house, &campaign.house());
        let are_same = differences.is_empty();
        let message = if are_same {
            "This link’s house rules are the same as yours.".into()
        } else {
            let differences = differences.join("; ");
            format!(
                "You are looking at a link’s house rules. They differ from yours in: {differences}."
            )
        };
        view! {
            <Notice message>
                <Button
                    label="Save these house rules"
                    class="primary"
                    disabled=are_same
                    on_press=adopt
                />
                <Button
                    label="Keep mine"
                    on_press=move || router.route.update(Route::use_own_house)
                />
            </Notice>
        }
    }
}
