//! The party's chance along a dial, drawn over a rule that a finger or the arrow keys can move.

use leptos::html::Div;
use leptos::prelude::*;
use tall_order::forecast::{Curve, Fair, Setting, Varied};
use tall_order::notation::words::plain;
use tall_order::text::forecast as words;

use super::model::ForecastModel;
use crate::app::platform::lasting::LastingMemo;
use crate::app::stores::SettingsStore;
use crate::app::ui::{Icon, Slider, icon};

/// What a [`Slider`] runs to.
const SLIDER_END: f64 = 11.0;

/// The dial's settings, from left to right.
#[derive(PartialEq)]
struct Axis(Vec<Setting>);

impl Axis {
    fn ends(&self) -> (f64, f64) {
        let place = |setting: Option<&Setting>| setting.map_or(0.0, |setting| setting.place());
        (place(self.0.first()), place(self.0.last()))
    }

    /// From 0 at the left to 1 at the right.
    fn share(&self, setting: Setting) -> f64 {
        let (low, high) = self.ends();
        if high > low { ((setting.place() - low) / (high - low)).clamp(0.0, 1.0) } else { 0.0 }
    }

    fn left(&self, setting: Setting) -> String {
        percent(self.share(setting))
    }

    fn at(&self, share: f64) -> Option<Setting> {
        let (low, high) = self.ends();
        Setting::nearest(&self.0, low + share * (high - low))
    }

    /// One for each doubling.
    fn ticks(&self) -> Vec<Setting> {
        let (low, high) = self.ends();
        let doublings = 0..=(high - low + 0.1) as u32;
        doublings.filter_map(|step| Setting::nearest(&self.0, low + f64::from(step))).collect()
    }
}

fn percent(share: f64) -> String {
    plain(100.0 * share, 4) + "%"
}

#[component]
pub fn CurveSlider(
    varied: Varied,
    curve: LastingMemo<Option<Curve>>,
    fair: LastingMemo<Fair>,
    shown: LastingMemo<Option<Setting>>,
    /// The finger has lifted, or a key has been pressed.
    #[prop(into)]
    on_settle: Callback<()>,
) -> impl IntoView {
    let model = expect_context::<ForecastModel>();
    let system = expect_context::<SettingsStore>().system;
    let axis = LastingMemo::new(move || {
        Axis(model.dial.get().map(|dial| dial.settings(&model.kept.read())).unwrap_or_default())
    });
    let frame = NodeRef::<Div>::new();
    let drag = move |x: f64| {
        let width = frame.get().map_or(1.0, |frame| frame.get_bounding_client_rect().width());
        if let Some(setting) = axis.read().at(x / width) {
            model.try_setting(setting);
        }
    };
    let step = move |steps: f64| {
        let Axis(settings) = &*axis.read();
        let Some(now) = settings.iter().position(|setting| Some(*setting) == shown.get()) else {
            return;
        };
        let next = now.saturating_add_signed(steps as isize).min(settings.len() - 1);
        model.try_setting(settings[next]);
        on_settle.run(());
    };

    let line = LastingMemo::new(move || {
        let axis = axis.read();
        let mut line = String::new();
        for point in Option::as_ref(&curve.read()).map_or(&[][..], |curve| &curve.points) {
            let x = plain(100.0 * axis.share(point.setting), 4);
            line += &format!("{x},{} ", plain(100.0 * (1.0 - point.win), 4));
        }
        line
    });
    let area = move || {
        if line.read().is_empty() { String::new() } else { format!("0,100 {}100,100", line.read()) }
    };
    let ticks = move || {
        let axis = axis.read();
        let tick = |setting| {
            let label = words::setting(setting, system.get());
            view! { <span class="dial-tick" style:left=axis.left(setting)>{label}</span> }
        };
        axis.ticks().into_iter().map(tick).collect_view()
    };
    let fair_mark = move || {
        let Fair::At(setting) = fair.get() else { return None };
        let label = format!("Fair at {}", words::setting(setting, system.get()));
        let is_on_the_right = axis.read().share(setting) > 0.6;
        Some(view! {
            <span class="dial-fair" class:flipped=is_on_the_right style:left=axis.read().left(setting)>
                <span>{label}</span>
            </span>
        })
    };
    let share = move || shown.get().map_or(0.0, |setting| axis.read().share(setting));
    let value = move || {
        shown.get().map(|setting| words::setting(setting, system.get())).unwrap_or_default()
    };
    let label = match varied {
        Varied::Length => "The foe’s length",
        Varied::Count => "The number of foes",
    };

    view! {
        <Slider
            class="dial-curve"
            label
            frame
            place=move || SLIDER_END * share()
            value
            on_drag=drag
            on_release=on_settle
            on_step=step
        >
            <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
                <polygon points=area />
                <polyline points=move || line.get() />
            </svg>
            {ticks}
            {fair_mark}
            <span class="dial-handle" style:left=move || percent(share())>
                <Icon path=icon::SWAP />
                <span class="dial-value">{value}</span>
            </span>
        </Slider>
    }
}
