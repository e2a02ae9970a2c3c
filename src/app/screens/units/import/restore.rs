//! A backup's preview, and the choice to merge it or to replace everything with it.

use std::sync::Arc;

use leptos::prelude::*;
use tall_order::campaign::{Campaign, CampaignId};
use tall_order::formats::backup::Backup;
use tall_order::formats::merge::MergeOptions;
use tall_order::formats::merge_preview::MergePreview;
use tall_order::notation::words::counted;
use tall_order::text::Label;

use super::names;
use super::restore_model::RestoreModel;
use crate::app::stores::CampaignStore;
use crate::app::ui::{Binding, Button, Checkbox, ErrorText, Notice, Select, or_unset};

#[component]
pub fn Restore(backup: Arc<Backup>, on_done: Callback<()>) -> impl IntoView {
    let damaged = (!backup.damaged.is_empty()).then(|| {
        let count = counted(backup.damaged.len(), "record");
        let names = names::listed(&backup.damaged);
        let message = format!("{count} could not be read, and will be left out: {names}.");
        view! { <Notice message /> }
    });
    let ids = backup.campaign_ids();
    let only = RwSignal::new(String::new());
    let which = (ids.len() > 1).then(|| {
        let alone = |id: &CampaignId| (id.to_string(), format!("Only {}", backup.title_of(*id)));
        let choices = or_unset("Every campaign", ids.iter().map(alone).collect());
        view! { <Select label="Restore" binding=Binding::signal("restore", only) choices /> }
    });
    let chosen = move || {
        let backup = match only.get().parse() {
            Ok(id) => Arc::new(backup.narrowed_to(id)),
            Err(_) => backup.clone(),
        };
        view! { <RestoreChoices backup on_done /> }
    };
    view! {
        {which}
        {damaged}
        {chosen}
    }
}

#[component]
fn RestoreChoices(backup: Arc<Backup>, on_done: Callback<()>) -> impl IntoView {
    let model = RestoreModel::new(backup, on_done);
    let RestoreModel { preview, is_one_campaign, .. } = model;
    let has_several = expect_context::<CampaignStore>().untracked(Campaign::has_several);
    let adds_a_campaign = move || is_one_campaign && !preview.read().new_campaigns.is_empty();
    let can_replace = move || !adds_a_campaign();

    view! {
        <p>
            <strong>{move || what_it_holds(&preview.read())}</strong>
        </p>
        {move || where_it_goes(&preview.read(), has_several).map(|text| view! { <p>{text}</p> })}
        <MergeChoices model />
        <Show when=can_replace>
            <p>{move || what_replace_does(&preview.read(), is_one_campaign)}</p>
        </Show>
        <div role="alert">
            <ErrorText name="import" message=model.refusal />
        </div>
        <div class="buttons">
            <Button
                label=move || if adds_a_campaign() { "Add the campaign" } else { "Merge" }.to_owned() class="primary" disabled=model.is_saving on_press=move || model.merge() />
            <Show when=can_replace>
                <Button
                    label=if is_one_campaign { "Replace this campaign" } else { "Replace everything" }
                    disabled=model.is_saving
                    on_press=move || model.replace()
                />
            </Show>
        </div>
    }
}

#[component]
fn MergeChoices(model: RestoreModel) -> impl IntoView {
    let RestoreModel { preview, options, .. } = model;
    let bind = move |name, option: fn(&mut MergeOptions) -> &mut bool| {
        Binding::flag(
            name,
            move || *option(&mut options.get()),
            move |on| *option(&mut options.write()) = on,
        )
    };
    let differing = bind("differing", |options| &mut options.differing);
    let fight = bind("fight", |options| &mut options.fight);
    let house = bind("house", |options| &mut options.house);
    let game = bind("settings", |options| &mut options.game);

    view! {
        <div>
            <p>{move || what_merge_does(&preview.read(), options.get())}</p>
            <Show when=move || !preview.read().namesakes.is_empty()>
                <p class="note">
                    "You will have two versions of: "{move || names::listed(&preview.read().namesakes)}"."
                </p>
            </Show>
            <Show when=move || !preview.read().differing.is_empty()>
                <Checkbox label="Overwrite mine where they differ" binding=differing />
                <p class="note">"These differ: "{move || names::listed(&preview.read().differing)}"."</p>
            </Show>
            <Show when=move || preview.read().offers_fight>
                <Checkbox label="Take its fight and party in place of mine" binding=fight />
            </Show>
            <Show when=move || preview.read().offers_house>
                <Checkbox label="Take its house rules in place of mine" binding=house />
            </Show>
            <Show when=move || !preview.read().other_games.is_empty()>
                <Checkbox label="Take its rule set and measures" binding=game />
                <p class="note">{move || what_games_it_uses(&preview.read())}</p>
            </Show>
        </div>
    }
}

fn what_it_holds(preview: &MergePreview) -> String {
    format!(
        "This backup has {}, {}, {} in the fight or party, and {} house rules.",
        counted(preview.units, "unit"),
        counted(preview.encounters, "encounter"),
        preview.fighters,
        if preview.has_house_rules { "its own" } else { "the default" },
    )
}

/// A GM with one campaign, restoring its backup, is told nothing of campaigns.
fn where_it_goes(preview: &MergePreview, has_several: bool) -> Option<String> {
    let mut sentences = Vec::new();
    if !preview.new_campaigns.is_empty() {
        let count = counted(preview.new_campaigns.len(), "campaign");
        sentences.push(format!("It adds {count}: {}.", names::listed(&preview.new_campaigns)));
    }
    if !preview.matched_campaigns.is_empty() && (has_several || !sentences.is_empty()) {
        sentences.push(format!("It goes into {}.", names::listed(&preview.matched_campaigns)));
    }
    if sentences.is_empty() { None } else { Some(sentences.join(" ")) }
}

fn what_games_it_uses(preview: &MergePreview) -> String {
    let mut sentences = Vec::new();
    for details in &preview.other_games {
        let subject = if details.name.is_empty() { "It" } else { &details.name };
        let measures = details.system.label().to_lowercase();
        sentences
            .push(format!("{subject} uses {} and {measures} measures.", details.rules.label()));
    }
    sentences.join(" ")
}

fn what_merge_does(preview: &MergePreview, options: MergeOptions) -> String {
    let added = counted(preview.new, "unit");
    if preview.new == 0 && preview.differing.is_empty() {
        "You have all of its units already.".into()
    } else if options.differing && !preview.differing.is_empty() {
        format!("Merge adds {added}, and overwrites {} of yours.", preview.differing.len())
    } else {
        format!("Merge adds {added}, and keeps the rest of yours.")
    }
}

fn what_replace_does(preview: &MergePreview, is_one_campaign: bool) -> String {
    let mut removed = Vec::new();
    if !is_one_campaign {
        removed.push(format!("{} of yours", counted(preview.missing, "unit")));
    }
    let mut add = |names: &[String], noun: &str| {
        if !names.is_empty() {
            removed.push(format!("{}: {}", counted(names.len(), noun), names::listed(names)));
        }
    };
    add(&preview.missing_encounters, "encounter");
    if !is_one_campaign {
        add(&preview.missing_campaigns, "campaign");
    }
    let takes = if is_one_campaign {
        "Replace puts the campaign back as it was backed up"
    } else {
        "Replace takes all of it"
    };
    if removed.is_empty() {
        format!("{takes}. Either can be undone.")
    } else {
        format!("{takes}, and removes {}. Either can be undone.", removed.join(" and "))
    }
}
