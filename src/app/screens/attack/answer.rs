//! The answer: the game's own panel, and what every game has around it.

use leptos::prelude::*;
use tall_order::attack::AttackForm;
use tall_order::formats::link::ResultName;
use tall_order::rules::Game;

use super::AttackModel;
use super::actions::Actions;
use super::covenant::CovenantAnswer;
use super::d00::D00Answer;
use super::view::AttackView;
use super::who_wins::fetch_who_wins;
use super::why::fetch_why;
use crate::app::platform::lasting::LastingMemo;
use crate::app::stores::{Router, SettingsStore};
use crate::app::ui::{Button, Fetched, Fold, Icon, ResultValue, icon};

#[component]
pub fn Answer() -> impl IntoView {
    let model = expect_context::<AttackModel>();
    let router = expect_context::<Router>();
    let settings = expect_context::<SettingsStore>();
    let panel = move || match router.rules.get().game() {
        Game::D00Lite => view! { <D00Answer /> }.into_any(),
        Game::Covenant => view! { <CovenantAnswer /> }.into_any(),
    };
    let who_wins = move || match router.rules.get().game() {
        Game::D00Lite => Some(view! {
            <Fold title="Who wins?" summary="If they fight to the finish">
                <Fetched fetch=fetch_who_wins />
            </Fold>
        }),
        Game::Covenant => None,
    };
    let warnings = LastingMemo::new(move || model.view.read().warnings.clone());
    let warning = |text: String| {
        view! {
            <p class="warning">
                <Icon path=icon::ALERT />
                {text}
            </p>
        }
    };

    view! {
        <div class="attack-answer">
            <div class="answer-body">
                {panel}
                {move || warnings.get().into_iter().map(warning).collect_view()}
                <Fold
                    title="Why?"
                    summary="Each step, and where its rule comes from"
                    open=untrack(|| settings.get().shows_why)
                    on_toggle=move |is_open| settings.update(|settings| settings.shows_why = is_open)
                    always=MinorResults
                >
                    <Fetched fetch=fetch_why />
                </Fold>
                <Button class="striking-back" on_press=move || model.edit(AttackForm::swap)>
                    <span class="fold-title">"Striking back"</span>
                    <span class="fold-gist">{Signal::<String>::from(model.striking_back)}</span>
                    <Icon path=icon::RIGHT />
                </Button>
                {who_wins}
            </div>
            <Actions />
        </div>
    }
}

/// The results that the panel leaves out, and what to call them.
fn minor_results(view: &AttackView) -> Vec<(ResultName, &'static str)> {
    let mut minor = vec![
        (ResultName::Dice, "Dice to roll"),
        (ResultName::Best, "Most on a critical"),
        (ResultName::Worst, "Least if resisted"),
        (ResultName::DamageModifier, "Size on damage"),
        (ResultName::StealthModifier, "Size on stealth"),
        (ResultName::PerceptionModifier, "Size on perception"),
    ];
    // Covenant's panel has each side's modifier on its bid.
    if view.d00().is_some() {
        minor.push((ResultName::DefenseModifier, "Size on defense"));
        if !view.size_changes_score() {
            minor.push((ResultName::AttackModifier, "Size on the score"));
        }
        if !view.size_changes_damage() {
            minor.push((ResultName::Factor, "Size on damage"));
        }
    }
    minor.retain(|(name, _)| view.has(*name));
    minor
}

#[component]
fn MinorResults() -> impl IntoView {
    let AttackModel { view, results, .. } = expect_context();
    let shown = LastingMemo::new(move || minor_results(&view.read()));
    view! {
        <dl class="minor-results">
            <For each=move || shown.get() key=|(name, _)| *name as u8 let((name, label))>
                <div>
                    <dt>{label}</dt>
                    <dd>
                        <ResultValue results name />
                    </dd>
                </div>
            </For>
        </dl>
    }
}
