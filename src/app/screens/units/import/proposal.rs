//! One unit of an import: its original figures, what they became, and the way to correct them.

use leptos::prelude::*;
use tall_order::campaign::UnitField;
use tall_order::formats::import::{Proposal, Status};
use tall_order::text::stat_block;

use super::super::editor::{EditedUnit, Stats};
use super::model::ImportModel;
use crate::app::platform::lasting::LastingMemo;
use crate::app::stores::{CampaignStore, SettingsStore, named_lengths};
use crate::app::ui::{
    Binding, Checkbox, DataTable, FigureButton, FigureIcon, Fold, LengthField, TextField,
};

#[component]
pub fn ProposalRow(model: ImportModel, place: usize, is_alone: bool) -> impl IntoView {
    let (campaign, settings) =
        (expect_context::<CampaignStore>(), expect_context::<SettingsStore>());
    // The list is replaced a moment before its rows are.
    let first = model.proposals.read_untracked()[place].clone();
    let (entry, has_namesake) = (first.entry.clone(), first.saved.is_some());
    let proposal =
        LastingMemo::new(move || model.proposals.read().get(place).unwrap_or(&first).clone());
    let change = move |change: &dyn Fn(&mut Proposal)| {
        model.proposals.write().get_mut(place).into_iter().for_each(change)
    };
    let edited = EditedUnit::new(
        move || proposal.read().unit.clone(),
        move |edit| change(&|it| it.correct(edit.unit.clone(), model.written_for.get())),
    );
    let is_wanted = Binding::flag(
        "wanted",
        move || !proposal.read().is_left_out,
        move |on| change(&|it| it.is_left_out = !on),
    );
    let replaces = Binding::flag(
        "replaces",
        move || proposal.read().replaced().is_some(),
        move |on| {
            change(&|proposal| proposal.set_replaces(on));
            model.answer_stat_scale(model.written_for.get());
        },
    );
    let status = move || match (proposal.read().is_left_out, proposal.read().status()) {
        (true, _) => "Left out",
        (_, Status::New) if has_namesake => "New, beside yours",
        (_, Status::New) => "New",
        (_, Status::Changed) => "Changed",
        (_, Status::Same) => "The same",
    };
    let remarks = move || {
        let (proposal, rules) = (proposal.read(), settings.rules.get());
        let upsets = campaign.fight(|campaign| stat_block::upsets(&proposal, campaign, rules));
        let all = proposal.entry.remarks.iter().cloned().chain(upsets);
        all.map(|remark| view! { <p class="remark">{remark}</p> }).collect_view()
    };
    let has_originals = !entry.originals.is_empty();
    let title = if has_originals { "Compare and correct" } else { "Correct" };

    view! {
        <div class="proposal" role="group" aria-label=entry.unit.title()>
            <div class="unit-row">
                {move || view! { <FigureIcon figure=edited.unit().figure() /> }}
                <span class="unit-row-text">
                    <bdi class="unit-row-name">{move || edited.unit().title()}</bdi>
                    <span class="detail">
                        {move || stat_block::stat_line(
                            &edited.unit(),
                            settings.rules.get(),
                            settings.system.get(),
                        )}
                    </span>
                    <strong class="detail">{move || stat_block::changes(&proposal.read())}</strong>
                </span> <span class="status">{status}</span>
            </div>
            {remarks}
            <Show when=move || proposal.read().needs_length()>
                <LengthField
                    names=named_lengths()
                    label="It has no size. How long, or how tall?"
                    binding=edited.bind(UnitField::Length)
                    system=settings.system
                />
            </Show>
            <Fold title open=is_alone && has_originals>
                {move || {
                    has_originals
                        .then(|| {
                            view! {
                                <DataTable
                                    label="Original and converted figures"
                                    rows=stat_block::conversion(&proposal.read())
                                />
                            }
                        })
                }}
                <div class="buttons">
                    <Checkbox label="Import this one" binding=is_wanted />
                    <Show when=move || has_namesake>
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
