//! The question that keeps a book's dragon from coming out ten times too strong.

use std::sync::Arc;

use leptos::prelude::*;
use tall_order::campaign::{Unit, UnitField, UnitPart, WrittenFor};
use tall_order::notation::Named;
use tall_order::rules::Rule;
use tall_order::text::{Label, stat_block};

use super::EditedUnit;
use crate::app::parts::OriginTag;
use crate::app::platform::lasting::LastingMemo;
use crate::app::stores::Router;
use crate::app::ui::{Button, Fold};

/// Both answers, each with what it would make of one unit.
#[component]
pub fn StatScaleAnswers(
    #[prop(into)] question: Signal<String>,
    #[prop(into)] example: Signal<Arc<Unit>>,
    #[prop(into)] answer: Signal<Option<WrittenFor>>,
    #[prop(into)] on_answer: Callback<WrittenFor>,
) -> impl IntoView {
    let active_rules = expect_context::<Router>().active_rules;
    let choice = move |written_for: &'static WrittenFor| {
        let words = LastingMemo::new(move || {
            stat_block::stat_scale(&example.read(), *written_for, &active_rules.read())
        });
        let title = move || words.get().0;
        let outcome = move || words.get().1;
        view! {
            <Button
                pressed=move || answer.get() == Some(*written_for)
                on_press=move || on_answer.run(*written_for)
            >
                <span>{title}</span>
                <span class="example">{outcome}</span>
            </Button>
        }
    };
    view! {
        <div class="readings" role="group" aria-label="The scale of the stats">
            <p class="row">
                <strong>{question}</strong>
                <OriginTag rule=Rule::WrittenFor />
            </p>
            {WrittenFor::ALL.iter().map(choice).collect_view()}
        </div>
    }
}

/// It opens by itself for as long as there are stats and no answer.
#[component]
pub fn StatScale(edited: EditedUnit) -> impl IntoView {
    let summary = move || {
        let unit = edited.unit();
        let label = unit.stat_scale().label();
        if unit.written_for.is_some() { label.into() } else { format!("{label}, until you choose") }
    };
    let needs_answer = LastingMemo::new(move || edited.unit().needs_stat_scale());
    let choose = move |written_for| {
        edited.change(UnitPart::Field(UnitField::WrittenFor), &|unit| {
            unit.written_for = Some(written_for)
        });
    };
    view! {
        <Fold title="Stats are written for" summary open=needs_answer>
            <StatScaleAnswers
                question="Which scale are these stats written for?"
                example=move || edited.unit()
                answer=move || edited.unit().written_for
                on_answer=choose
            />
        </Fold>
    }
}
