use leptos::prelude::*;
use tall_order::notation::Named;
use tall_order::rules::RuleSet;
use tall_order::text;

use crate::app::ui::Button;

/// A button for each rule set, which names its games.
#[component]
pub fn RuleSetChoices(
    #[prop(into)] chosen: Signal<RuleSet>,
    on_choose: Callback<RuleSet>,
) -> impl IntoView {
    let choice = move |rules: RuleSet| {
        let words = text::rule_set(rules);
        view! {
            <Button pressed=move || chosen.get() == rules on_press=move || on_choose.run(rules)>
                <span>{words.in_menu}</span>
                <span class="example">{words.about}</span>
            </Button>
        }
    };
    view! {
        <div class="readings stacked" role="group" aria-label="Rule set">
            {RuleSet::ALL.iter().copied().map(choice).collect_view()}
        </div>
    }
}
