//! Who is in the encounter, and how many of each. One foe at a time has the dial.

use leptos::prelude::*;
use tall_order::campaign::{Id, Side};
use tall_order::notation::{Whole, text_of};
use tall_order::text::Label;

use super::dial::DialPanel;
use super::folds::has_odds;
use super::model::ForecastModel;
use crate::app::platform::lasting::LastingMemo;
use crate::app::stores::SettingsStore;
use crate::app::ui::{Binding, Button, FigureIcon, IconButton, Stepper, icon};

#[component]
pub fn Members() -> impl IntoView {
    let model = expect_context::<ForecastModel>();
    let members = move || {
        let mut members = model.kept.read().encounter.members.clone();
        members.sort_by_key(|member| member.side != Side::Foes);
        members
    };
    view! {
        <ul class="plate forecast-members">
            <For each=members key=|member| (member.unit, member.side) let:member>
                <MemberRow unit=member.unit side=member.side />
            </For>
        </ul>
    }
}

#[component]
fn MemberRow(unit: Id, side: Side) -> impl IntoView {
    let model = expect_context::<ForecastModel>();
    let system = expect_context::<SettingsStore>().system;
    let stats = LastingMemo::new(move || model.kept.read().unit(unit).cloned());
    let name = move || Option::as_ref(&stats.read()).map(|unit| unit.title()).unwrap_or_default();
    let count = move || {
        let encounter = &model.kept.read().encounter;
        let member =
            encounter.members.iter().find(|member| (member.unit, member.side) == (unit, side));
        text_of(member.map(|member| encounter.arriving_count(member)))
    };
    let set_count =
        move |count| model.edit(false, |encounter| encounter.set_count(unit, side, count));
    let type_count = move |text: &str| {
        text.parse::<Whole<1, 100>>().map(|count| set_count(count.get() as usize))
    };
    let count = Binding::checked("count", count, type_count);

    // Survivors' wounds would mean nothing at another length or count.
    let can_have_dial = LastingMemo::new(move || {
        let kept = model.kept.read();
        side == Side::Foes && has_odds(&kept) && !kept.encounter.has_casualties()
    });
    let has_dial =
        LastingMemo::new(move || can_have_dial.get() && model.dialed_unit() == Some(unit));
    let label = move || {
        let stats = stats.get()?;
        let length = system.get().show(stats.sizes.length().meters());
        let side_name = (side != Side::Foes).then(|| side.label());
        Some(view! {
            <FigureIcon figure=stats.figure() />
            <bdi class="forecast-member-name">{stats.title()}</bdi>
            <span class="detail forecast-member-length">{length}</span>
            <span class="detail">{side_name}</span>
        })
    };
    let plain_label = move || view! { <div class="forecast-member-label">{label}</div> };
    let dial = move || if has_dial.get() { Some(model.varied.get()) } else { None };
    view! {
        <li>
            <div class="forecast-member">
                <Show when=move || can_have_dial.get() && !has_dial.get() fallback=plain_label>
                    <Button
                        class="plain forecast-member-label"
                        spoken=move || format!("Show the dial for {}", name())
                        on_press=move || model.put_dial_on(unit, model.varied.get())
                    >
                        {label}
                        <span class="detail forecast-member-hint">"Dial"</span>
                    </Button>
                </Show>
                {move || view! { <Stepper label=format!("How many {}", name()) binding=count least=1 /> }}
                <IconButton
                    label=move || format!("Remove {}", name())
                    icon=icon::CLOSE
                    plain=true
                    on_press=move || set_count(0)
                />
            </div>
            <For each=dial key=|varied| *varied let:varied>
                <DialPanel unit varied />
            </For>
        </li>
    }
}
