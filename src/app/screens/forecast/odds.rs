//! The answer: the party's chance and its verdict, who may fall, and why.

use leptos::prelude::*;
use tall_order::forecast::{Faller, Summary};
use tall_order::formats::link::{ResultName, Results, plain_value};
use tall_order::notation::Named;
use tall_order::notation::words::in_reading_order;
use tall_order::text::{Label, forecast as words};

use super::{NotPlayed, Replies};
use crate::app::ui::FigureIcon;

#[component]
pub fn Odds(
    replies: Replies,
    #[prop(default = "The party wins")] caption: &'static str,
) -> impl IntoView {
    let figures = move || {
        let summary = replies.summary()?;
        let results = replies.final_summary().map(|last| Results::of_forecast(&last.tally));
        Some(view! { <Figures summary results=results.unwrap_or_default() caption /> })
    };
    let spoken = move || {
        let summary = replies.final_summary()?;
        Some(format!(
            "{}. {caption} {} of the time.",
            summary.tally.verdict().label(),
            words::win(&summary)
        ))
    };
    view! {
        <NotPlayed replies />
        {figures}
        <p class="unseen" role="status">{spoken}</p>
    }
}

#[component]
fn Figures(summary: Summary, results: Results, caption: &'static str) -> impl IntoView {
    let tally = &summary.tally;
    let verdict = tally.verdict();
    let (before, percent) = words::chance_parts(tally.win(), words::is_win_certain(&summary));
    // A figure is marked for scripts only once all the fights are played.
    let marked = |name: ResultName, text: String| {
        let value = results.get(name).map(plain_value);
        let name = value.is_some().then(|| name.key());
        view! { <span data-result=name data-value=value>{text}</span> }
    };
    let win = marked(ResultName::Win, percent.to_string());
    let rounds = marked(ResultName::Rounds, words::rounds(tally));
    let fall = marked(ResultName::Fall, words::falls(&summary));
    let undecided = marked(ResultName::Undecided, words::undecided(tally));
    let is_safe = !summary.can_foes_harm;
    let faller = |faller: &Faller| view! { <FallRow faller=faller.clone() is_safe /> };
    let fallers: Vec<_> = summary.fallers.iter().map(faller).collect();
    let reason = |reason| view! { <p>{in_reading_order(&words::reason(reason))}</p> };
    let reasons: Vec<_> = summary.reasons.iter().map(reason).collect();
    view! {
        <div class="forecast-headline">
            <p class="caption">{caption}</p>
            <p class="forecast-chance">
                <span class="big">
                    <span class="forecast-bound">{before}</span>
                    {win}
                    <span class="result-unit">"%"</span>
                </span>
                " "
                <span class="forecast-verdict" data-verdict=verdict.key()>{verdict.label()}</span>
            </p>
            <p class="forecast-sentence">{rounds}" "{fall}" "{undecided}</p>
        </div>
        <div class="forecast-part">
            <p class="caption">"Chance to fall"</p>
            <ul class="fallers">{fallers}</ul>
        </div>
        <div class="forecast-part forecast-reasons">{reasons}</div>
    }
}

#[component]
fn FallRow(faller: Faller, is_safe: bool) -> impl IntoView {
    let width = format!("{:.0}%", faller.chance * 100.0);
    view! {
        <li>
            <FigureIcon figure=faller.figure />
            <bdi class="faller-name">{faller.name}</bdi>
            <span class="faller-bar">
                <span style:width=width></span>
            </span>
            <strong>{words::chance(faller.chance, is_safe && faller.chance == 0.0)}</strong>
        </li>
    }
}
