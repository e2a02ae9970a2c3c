//! One unit of an import: its original figures, what they became, and the way to correct them.

use leptos::prelude::*;
use tall_order::campaign::UnitField;
use tall_order::formats::import::{Change, ImportStatus, Proposal};
use tall_order::rules::Game;
use tall_order::text::{self, Label, stat_block};

use super::super::editor::{EditedUnit, Stats};
use super::model::ImportModel;
use crate::app::platform::lasting::LastingMemo;
use crate::app::stores::{CampaignStore, SettingsStore, named_lengths};
use crate::app::ui::{
    Binding, Checkbox, DataTable, FigureButton, FigureIcon, Fold, LengthField, TextField,
};

#[component]
pub fn ProposalRow(model: ImportModel, place: usize, is_alone: bool) -> impl IntoView {
    let campaign = expect_context::<CampaignStore>();
    let settings = expect_context::<SettingsStore>();
    let game = untrack(|| settings.rules.get().game());
    // The list is replaced a moment before its rows are.
    let first = model.proposals.read_untracked()[place].clone();
    let entry = first.entry.clone();
    let proposal =
        LastingMemo::new(move || model.proposals.read().get(place).unwrap_or(&first).clone());
    let change = move |change: &dyn Fn(&mut Proposal)| {
        if let Some(proposal) = model.proposals.write().get_mut(place) {
            change(proposal);
        }
    };
    let has_namesake = move || proposal.read().saved.is_some();
    let edited = EditedUnit::new(
        move || proposal.read().unit.clone(),
        move |edit| {
            change(&|proposal| proposal.correct(edit.unit.clone(), model.written_for.get()))
        },
    );
    let is_wanted = Binding::flag(
        "wanted",
        move || !proposal.read().is_left_out,
        move |on| change(&|proposal| proposal.is_left_out = !on),
    );
    let replaces = Binding::flag(
        "replaces",
        move || proposal.read().replaced().is_some(),
        move |on| {
            change(&|proposal| proposal.set_replaces(on));
            model.answer_stat_scale(model.written_for.get());
        },
    );
    let overwrites = Binding::flag(
        "overwrites",
        move || proposal.read().overwrites(),
        move |on| {
            change(&|proposal| proposal.set_overwrites(on));
            model.answer_stat_scale(model.written_for.get());
        },
    );
    let own_changes = LastingMemo::new(move || own_changes(&proposal.read()));
    let stats =
        move || stat_block::stat_line(&edited.unit(), settings.rules.get(), settings.system.get());
    let remarks = move || {
        let proposal = proposal.read();
        let rules = settings.rules.get();
        let upsets = campaign.fight(|campaign| stat_block::upsets(&proposal, campaign, rules));
        let other_game = text::stats_for_another_game(&proposal.unit, game);
        let all = proposal.entry.remarks.iter().cloned().chain(upsets).chain(other_game);
        all.map(|remark| view! { <p class="remark">{remark}</p> }).collect_view()
    };
    // What is converted is d00Lite's stats.
    let has_originals = !entry.originals.is_empty() && game == Game::D00Lite;
    let title = if has_originals { "Compare and correct" } else { "Correct" };
    let comparison = move || {
        has_originals.then(|| {
            let rows = stat_block::conversion(&proposal.read());
            view! { <DataTable label="Original and converted figures" rows /> }
        })
    };

    view! {
        <div class="proposal" role="group" aria-label=entry.unit.title()>
            <div class="unit-row">
                {move || view! { <FigureIcon figure=edited.unit().figure() /> }}
                <span class="unit-row-text">
                    <bdi class="unit-row-name">{move || edited.unit().title()}</bdi>
                    <span class="detail">{stats}</span>
                    <strong class="detail">{move || stat_block::changes(&proposal.read(), settings.rules.get())}</strong>
                </span> <span class="status">{move || status(&proposal.read())}</span>
            </div>
            {remarks}
            <Show when=move || !own_changes.read().is_empty()>
                <p class="detail">{move || own_changes.get()}</p>
                <Checkbox label="Take the file’s instead" binding=overwrites />
            </Show>
            <Show when=move || proposal.read().needs_length()>
                <LengthField
                    names=named_lengths()
                    label="It has no size. How long, or how tall?"
                    binding=edited.bind(UnitField::Length)
                    system=settings.system
                />
            </Show>
            <Fold title open=is_alone && has_originals>
                {comparison}
                <div class="buttons">
                    <Checkbox label="Import this one" binding=is_wanted />
                    <Checkbox label="Hero" binding=edited.bind(UnitField::Hero) />
                    <Show when=has_namesake>
                        <Checkbox label="Update mine of this name" binding=replaces />
                    </Show>
                </div>
                <div class="row">
                    <TextField label="Name" binding=edited.bind(UnitField::Name) />
                    <FigureButton
                        binding=edited.bind(UnitField::Figure)
                        figure=move || edited.unit().figure()
                    />
                </div>
                <Stats edited />
            </Fold>
        </div>
    }
}

fn status(proposal: &Proposal) -> &'static str {
    if proposal.is_left_out {
        return "Left out";
    }
    match proposal.status() {
        ImportStatus::New if proposal.saved.is_some() => "New, beside yours",
        ImportStatus::New => "New",
        ImportStatus::Changed => "Changed",
        ImportStatus::Same => "The same",
    }
}

/// Empty where the unit has nothing that the file lacks.
fn own_changes(proposal: &Proposal) -> String {
    let label = |change: &Change| match change {
        Change::Field { field, .. } => field.label(),
        Change::Weapons => "Attacks",
    };
    let labels: Vec<&str> = proposal.own_changes().iter().map(label).collect();
    if labels.is_empty() {
        return String::new();
    }
    let verb = if proposal.overwrites() { "Drops" } else { "Keeps" };
    format!("{verb} your own changes to: {}.", labels.join(", "))
}
