//! Campaigns in the header's menu: switching, making, naming, backing up and deleting them.

use leptos::prelude::*;
use leptos::task::spawn_local;
use tall_order::campaign::{Campaign, CampaignId};
use tall_order::formats::backup;
use tall_order::formats::backup_campaigns::open_campaign_alone;
use tall_order::notation::read_name;
use tall_order::text::campaign_summary;

use super::rule_set_choices::RuleSetChoices;
use crate::app::platform::page;
use crate::app::stores::{CampaignStore, Messages, Router, SettingsStore};
use crate::app::ui::{Binding, Button, ErrorText, TextField, icon};

#[component]
pub fn CampaignList(on_done: Callback<()>) -> impl IntoView {
    let campaign = expect_context::<CampaignStore>();
    let router = expect_context::<Router>();
    let choice = move |id: CampaignId| {
        let title = move || campaign.all_campaigns(|campaign| campaign.details_of(id).title());
        let summary = move || campaign.all_campaigns(|campaign| campaign_summary(campaign, id));
        let switch = move || {
            on_done.run(());
            campaign.switch_to(id);
        };
        view! {
            <Button pressed=move || campaign.open_id.get() == id on_press=switch>
                <bdi>{title}</bdi>
                <Show when=move || !router.is_players_view()>
                    <span class="example">{summary}</span>
                </Show>
            </Button>
        }
    };
    view! {
        <div class="readings stacked campaigns" role="group" aria-label="Campaigns">
            <For each=move || campaign.all_campaigns(Campaign::campaign_ids) key=|id| *id children=choice />
        </div>
    }
}

#[component]
pub fn NewCampaignButton(on_press: Callback<()>) -> impl IntoView {
    view! { <Button label="New campaign" icon=icon::PLUS on_press /> }
}

#[component]
pub fn NewCampaign(on_done: Callback<()>) -> impl IntoView {
    let campaign = expect_context::<CampaignStore>();
    let open = campaign.untracked(Campaign::details);
    let is_open_one_unnamed = open.name.is_empty();
    let name_for_open_one = RwSignal::new(String::new());
    let name = RwSignal::new(String::new());
    let rules = RwSignal::new(open.rules);
    let refusal = RwSignal::new(None::<String>);

    let add = move || -> Result<(), String> {
        let name = read_name(&name.get()).map_err(|error| error.to_string())?;
        let old_name = read_name(&name_for_open_one.get()).map_err(|error| error.to_string())?;
        if name.is_empty() {
            return Err("Give the new campaign a name.".into());
        }
        let is_taken = campaign.untracked(|campaign| campaign.campaign_named(&name).is_some());
        if is_taken || name.to_lowercase() == old_name.to_lowercase() {
            return Err("Another campaign has that name.".into());
        }
        let message = format!("Started {name}.");
        let added = campaign.act_and_say(message, |change| {
            if !old_name.is_empty() {
                change.rename_campaign(&old_name)?;
            }
            change.add_campaign(&name, rules.get())
        });
        if added.is_some() {
            on_done.run(());
        }
        Ok(())
    };
    let submit = move || _ = refusal.try_set(add().err());

    view! {
        <p class="note">
            "A campaign has its own game, house rules, party, encounters, fight and log. Your units are in all of them."
        </p>
        <form on:submit=move |event| {
            event.prevent_default();
            submit();
        }>
            <TextField label="Name" binding=Binding::signal("campaign-name", name) />
        </form>
        <RuleSetChoices chosen=rules on_choose=Callback::new(move |chosen| rules.set(chosen)) />
        <Show when=move || is_open_one_unnamed>
            <TextField
                label="Name for the campaign you have now"
                binding=Binding::signal("old-campaign-name", name_for_open_one)
                placeholder=open.title()
            />
        </Show>
        <div role="alert">
            <ErrorText name="campaign" message=refusal />
        </div>
        <Button
            label="Start the campaign"
            class="primary"
            on_press=submit
        />
    }
}

#[component]
pub fn CampaignName() -> impl IntoView {
    let campaign = expect_context::<CampaignStore>();
    let settings = expect_context::<SettingsStore>();
    let rename = move |text: &str| {
        let name = read_name(text)?;
        campaign.act(|change| change.typed().rename_campaign(&name));
        Ok(())
    };
    let binding = Binding::checked("campaign-name", move || settings.details.get().name, rename);
    view! {
        <TextField label="Name of the campaign" binding placeholder=move || settings.details.get().title() />
    }
}

#[component]
pub fn CampaignActions(on_done: Callback<()>) -> impl IntoView {
    let campaign = expect_context::<CampaignStore>();
    let messages = expect_context::<Messages>();
    let back_up = move || {
        let (file_name, text) = campaign.untracked(backup_file);
        spawn_local(async move {
            if !page::save_file(&file_name, text.as_bytes()).await {
                messages.say("The backup was not saved.");
            }
        });
    };
    let delete = move || {
        let name = campaign.untracked(Campaign::details).title();
        on_done.run(());
        let message = format!("Deleted the campaign {name}. Your units are still here.");
        campaign.act_and_say(message, |change| change.delete_campaign());
    };
    view! {
        <div class="buttons">
            <Button label="Export this campaign" icon=icon::EXPORT on_press=back_up />
            <Button label="Delete this campaign" icon=icon::TRASH on_press=delete />
        </div>
        <p class="note">"The file has the units that it uses. To restore it, choose Units, then Import."</p>
    }
}

/// The name and the text of a backup of the open campaign.
fn backup_file(campaign: &Campaign) -> (String, String) {
    let entries = Vec::from_iter(open_campaign_alone(campaign).iter().filter_map(backup::entry));
    let title = campaign.details().title().to_lowercase();
    let words =
        title.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    let name = Vec::from_iter(words.take(6)).join("-");
    let text = backup::write_one_campaign(campaign.open_id(), &entries);
    (format!("tall-order-{name}-{}.json", page::today()), text)
}
