//! The answer: the rule set's own panel, and what every rule set has around it.

use leptos::prelude::*;
use tall_order::attack::AttackForm;
use tall_order::campaign::Campaign;
use tall_order::formats::link::{Params, ResultName, Screen};
use tall_order::rules::{AttackInputs, Role};
use tall_order::text;

use super::AttackModel;
use super::covenant::CovenantAnswer;
use super::d00::D00Answer;
use crate::app::parts::Working;
use crate::app::platform::chance;
use crate::app::stores::{CampaignStore, Messages, Router, SettingsStore};
use crate::app::ui::{Button, Fold, Histogram, Icon, ResultValue, icon};

/// The results that no panel leads with, and what to call them.
const MINOR_RESULTS: [(ResultName, &str); 6] = [
    (ResultName::Dice, "Dice to roll"),
    (ResultName::Best, "Most on a critical"),
    (ResultName::Worst, "Least if resisted"),
    (ResultName::DamageModifier, "Size on damage"),
    (ResultName::StealthModifier, "Size on stealth"),
    (ResultName::PerceptionModifier, "Size on perception"),
];

#[component]
pub fn Answer() -> impl IntoView {
    let (model, router) = (expect_context::<AttackModel>(), expect_context::<Router>());
    // A blank attack of the rule set, so that the panel is not rebuilt for every edit.
    let panel = move || match AttackInputs::new(router.rules.get()) {
        AttackInputs::Scale(_) | AttackInputs::Multiplier(_) => view! { <D00Answer /> }.into_any(),
        AttackInputs::Covenant(_) => view! { <CovenantAnswer /> }.into_any(),
    };
    let warnings = move || {
        let warnings = match &*model.outcome.read() {
            Ok(outcome) => outcome.warnings().iter().map(text::warning).collect(),
            Err(_)
                if model.attack.read().errors().is_empty()
                    && model.active_rules().bad.is_empty() =>
            {
                vec!["Give each side a length, or pick a unit for it.".into()]
            }
            Err(_) => vec!["Correct what is marked to see the answer.".into()],
        };
        let warning = |text: String| {
            view! {
                <p class="warning">
                    <Icon path=icon::ALERT />
                    {text}
                </p>
            }
        };
        warnings.into_iter().map(warning).collect_view()
    };

    view! {
        <div class="attack-answer">
            <div class="answer-body">{panel} {warnings} <Why /> <StrikingBack /></div>
            <Actions />
        </div>
    }
}

#[component]
fn Why() -> impl IntoView {
    let (model, settings) = (expect_context::<AttackModel>(), expect_context::<SettingsStore>());
    let working = move || {
        let (outcome, odds) = (model.outcome.get().ok()?, model.odds.get());
        let steps = outcome.steps(odds.as_deref().map_err(|why| *why));
        let harm = odds.ok().and_then(|odds| odds.harm().ok().cloned());
        let bp_left = outcome.d00().and_then(|outcome| outcome.bp_left.ok());
        Some(view! {
            <Working steps names=outcome.names().clone() />
            {harm.map(|harm| view! { <Histogram harm bp_left /> })}
        })
    };
    view! {
        <Fold
            title="Why?"
            summary="Each step, and where its rule comes from"
            open=untrack(|| settings.get().shows_why)
            on_toggle=move |is_open| settings.update(|it| it.shows_why = is_open)
            always=MinorResults
        >
            {working}
        </Fold>
    }
}

#[component]
fn MinorResults() -> impl IntoView {
    let model = expect_context::<AttackModel>();
    let shown = move || {
        // Without dice, the defender's modifier is on its bid, where the panel shows it.
        let defense = model
            .active_rules()
            .rules
            .game()
            .has_dice()
            .then_some((ResultName::DefenseModifier, "Size on defense"));
        let all = MINOR_RESULTS.into_iter().chain(defense);
        all.filter(|(name, _)| model.results.read().get(*name).is_some()).collect::<Vec<_>>()
    };
    view! {
        <dl class="minor-results">
            <For each=shown key=|(name, _)| *name as u8 let((name, label))>
                <div>
                    <dt>{label}</dt>
                    <dd>
                        <ResultValue results=model.results name />
                    </dd>
                </div>
            </For>
        </dl>
    }
}

/// The attack in the other direction, in a line. Tapping it swaps the sides.
#[component]
fn StrikingBack() -> impl IntoView {
    let (model, campaign) = (expect_context::<AttackModel>(), expect_context::<CampaignStore>());
    let summary = move || {
        let (mut form, active_rules) = (model.form.get(), model.active_rules());
        form.swap();
        let outcome =
            campaign.units(|campaign| form.attack(campaign, &active_rules)).resolve(&active_rules);
        outcome.map(|outcome| text::strikes_back(&outcome.summary())).unwrap_or_default()
    };
    view! {
        <Button class="striking-back" on_press=move || model.edit(AttackForm::swap)>
            <span class="fold-title">"Striking back"</span>
            <span class="fold-gist">{summary}</span>
            <Icon path=icon::RIGHT />
        </Button>
    }
}

#[component]
fn Actions() -> impl IntoView {
    let (model, router) = (expect_context::<AttackModel>(), expect_context::<Router>());
    let (campaign, messages) = (expect_context::<CampaignStore>(), expect_context::<Messages>());
    let is_blocked = Signal::derive(move || model.outcome.read().is_err());
    let roll = move || {
        if let Ok(outcome) = model.outcome.get() {
            model.edit(|form| form.roll(&outcome, &mut chance::die));
        }
    };
    let fight = move || {
        let (form, active_rules) = (model.form.get(), model.active_rules());
        if campaign.act(|change| form.take_to_fight(&active_rules, change)).is_some() {
            router.go(Screen::Fight, Params::default());
        }
    };
    let fight_label = move || match campaign.fight(Campaign::has_own_fight) {
        true => "Add these to the fight".to_owned(),
        false => "Start a fight with these".to_owned(),
    };
    let is_unfit = move || {
        Role::BOTH.iter().any(|role| model.attack.read().sizes(*role).is_err())
            || !model.attack.read().errors().is_empty()
    };

    view! {
        <div class="attack-actions">
            <Show when=move || router.rules.get().game().has_dice()>
                <Button label="Try a roll" icon=icon::DICE disabled=is_blocked on_press=roll />
            </Show>
            <Button
                label="Copy"
                icon=icon::COPY
                disabled=is_blocked
                on_press=move || messages.copy(model.sentence().unwrap_or_default())
            />
            <Button label=fight_label class="primary" disabled=is_unfit on_press=fight />
        </div>
    }
}
