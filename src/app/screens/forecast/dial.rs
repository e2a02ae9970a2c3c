//! The dial on one foe: the curve to drag along, Make it fair, and keeping a new length.

use leptos::prelude::*;
use tall_order::campaign::Id;
use tall_order::forecast::{Curve, Fair, Reply, Setting, Topic, Varied};
use tall_order::text::forecast as words;

use super::Replies;
use super::curve::CurveSlider;
use super::model::ForecastModel;
use crate::app::platform::lasting::LastingMemo;
use crate::app::stores::SettingsStore;
use crate::app::ui::{Binding, Button, Segmented, choices_of};

#[component]
pub fn DialPanel(unit: Id, varied: Varied) -> impl IntoView {
    let model = expect_context::<ForecastModel>();
    let system = expect_context::<SettingsStore>().system;
    let replies = Replies::to(move || model.question(Topic::Curve(model.dial.get()?), model.kept));
    let curve = LastingMemo::new(move || curve_in(replies.latest()));
    let fair = LastingMemo::new(move || {
        curve_in(replies.current()).map_or(Fair::Searching, |curve| curve.fair)
    });
    let kept = LastingMemo::new(move || model.dial.get()?.setting(&model.kept.read()));
    let shown = LastingMemo::new(move || model.dial.get()?.setting(&model.shown.read()));

    // A count makes no new unit, so there is nothing to ask before keeping it.
    let settle = move || {
        if varied == Varied::Count {
            model.keep_setting();
        }
    };
    let make_fair = move || {
        if let Fair::At(setting) = fair.get() {
            model.try_setting(setting);
            settle();
        }
    };
    let can_make_fair =
        move || matches!(fair.get(), Fair::At(setting) if shown.get() != Some(setting));
    let fair_label = move || match fair.get() {
        Fair::At(setting) if shown.get() == Some(setting) => "This is fair".to_owned(),
        Fair::At(setting) => format!("Make it fair: {}", words::setting(setting, system.get())),
        Fair::Searching | Fair::Nowhere => "Make it fair".to_owned(),
    };
    let is_copy = LastingMemo::new(move || varied == Varied::Length && shown.get() != kept.get());
    let note = move || {
        if is_copy.get() {
            let place = |setting: Option<Setting>| setting.map(Setting::place);
            let name = model.kept.read().unit(unit).map(|unit| unit.title()).unwrap_or_default();
            return words::copy(&name, place(shown.get()) > place(kept.get()));
        }
        if fair.get() == Fair::Nowhere {
            words::nowhere_fair(varied).to_owned()
        } else {
            String::new()
        }
    };
    let peak = move || {
        let peak = Option::as_ref(&curve.read())?.peak?;
        Some(view! { <p class="note">{words::peak(peak, system.get())}</p> })
    };
    let jump = move || {
        let jump = Option::as_ref(&curve.read())?.jump()?;
        Some(view! { <p class="note">{words::jump(jump, system.get())}</p> })
    };
    let choice =
        Binding::parsed("dial", move || varied, move |varied| model.put_dial_on(unit, varied));

    view! {
        <div class="dial">
            <div class="dial-head">
                <p class="caption">"Chance to win, by"</p>
                <Segmented label="The dial" binding=choice choices={choices_of::<Varied>()} />
            </div>
            <CurveSlider varied curve fair shown on_settle=settle />
            <div class="dial-foot">
                <Button label=fair_label class="strong" disabled=move || !can_make_fair() on_press=make_fair />
                <Show when=move || is_copy.get()>
                    <Button label="Keep this size" class="strong" on_press=move || model.keep_setting() />
                </Show>
                <p class="note">{note}</p>
            </div>
            {peak}
            {jump}
        </div>
    }
}

fn curve_in(reply: Option<Reply>) -> Option<Curve> {
    if let Reply::Curve(curve) = reply? { Some(curve) } else { None }
}
