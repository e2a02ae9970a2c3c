//! A backup's preview, and the choice to merge it or to replace everything with it.

use std::sync::Arc;

use leptos::prelude::*;
use tall_order::formats::backup::Backup;
use tall_order::formats::merge::{MergeOptions, MergePreview};
use tall_order::notation::words::counted;
use tall_order::text::Label;

use super::names;
use super::restore_model::RestoreModel;
use crate::app::ui::{Binding, Button, Checkbox, ErrorText, Notice};

#[component]
pub fn Restore(backup: Arc<Backup>, on_done: Callback<()>) -> impl IntoView {
    let damaged = (!backup.damaged.is_empty()).then(|| {
        let count = counted(backup.damaged.len(), "record");
        let names = names::listed(&backup.damaged);
        let message = format!("{count} could not be read, and will be left out: {names}.");
        view! { <Notice message /> }
    });
    let model = RestoreModel::new(backup, on_done);
    let preview = model.preview;

    view! {
        <p>
            <strong>{move || what_it_holds(&preview.read())}</strong>
        </p>
        {damaged}
        <MergeChoices model />
        <p>{move || what_replace_does(&preview.read())}</p>
        <div role="alert">
            <ErrorText name="import" message=model.refusal />
        </div>
        <div class="buttons">
            <Button label="Merge" class="primary" disabled=model.can_save on_press=move || model.merge() />
            <Button
                label="Replace everything"
                disabled=model.can_save
                on_press=move || model.replace_everything()
            />
        </div>
    }
}

#[component]
fn MergeChoices(model: RestoreModel) -> impl IntoView {
    let RestoreModel { preview, options, takes_settings, .. } = model;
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
    let settings = model.other_settings.map(|(rules, system)| {
        let binding = Binding::flag(
            "settings",
            move || takes_settings.get(),
            move |on| takes_settings.set(on),
        );
        let about =
            format!("It uses {} and {} measures.", rules.label(), system.label().to_lowercase());
        view! {
            <Checkbox label="Take its rule set and measures" binding />
            <p class="note">{about}</p>
        }
    });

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
            <Show when=move || preview.read().fighters != 0>
                <Checkbox label="Take its fight and party in place of mine" binding=fight />
            </Show>
            <Show when=move || preview.read().has_house_rules>
                <Checkbox label="Take its house rules in place of mine" binding=house />
            </Show>
            {settings}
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

fn what_merge_does(preview: &MergePreview, options: MergeOptions) -> String {
    let added = counted(preview.new, "unit");
    if options.differing && !preview.differing.is_empty() {
        format!("Merge adds {added}, and overwrites {} of yours.", preview.differing.len())
    } else {
        format!("Merge adds {added}, and keeps the rest of yours.")
    }
}

fn what_replace_does(preview: &MergePreview) -> String {
    let mut removed = format!("{} of yours", counted(preview.missing, "unit"));
    let encounters = &preview.missing_encounters;
    if !encounters.is_empty() {
        removed += &format!(
            " and {}: {}",
            counted(encounters.len(), "encounter"),
            names::listed(encounters)
        );
    }
    format!("Replace takes all of it, and removes {removed}. Either can be undone.")
}
