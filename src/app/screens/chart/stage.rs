//! The picture: bands, figures and their labels. It is redrawn for every frame of a move.

use leptos::html::Div;
use leptos::prelude::*;
use tall_order::notation::words::grouped;
use tall_order::text::chart::measurement;

use super::gestures::{self, Touches};
use super::{Camera, ChartModel};
use crate::app::stores::{Messages, SettingsStore};
use crate::app::ui::drawing::{
    Backdrop, BandLabels, BandStripes, MeasureLines, Measures, Silhouette,
};
use crate::app::ui::svg::{Caption, Outline, Px, Shape};

/// The baselines of a label's two lines, in pixels under the ground.
const NAME_LINE: f64 = 31.0;
const DETAIL_LINE: f64 = 48.0;

#[component]
pub fn ChartStage(node_ref: NodeRef<Div>) -> impl IntoView {
    let (model, camera) = (expect_context::<ChartModel>(), expect_context::<Camera>());
    let system = expect_context::<SettingsStore>().system;
    let announcement = expect_context::<Messages>().announcement;
    let touches = StoredValue::new(Touches::default());
    let press_key = move |event| {
        gestures::key(model, camera, &event);
        let focus =
            camera.in_focus().map(|it| format!("{}, {}", it.name, measurement(&it, system.get())));
        announcement.set(focus.unwrap_or_default());
    };

    let backdrop = move || {
        let ((width, ground), frame) = (camera.size.get(), camera.frame.read());
        Backdrop {
            bands: model.bands.read(),
            width,
            ground,
            pixels_per_meter: frame.pixels_per_meter,
        }
    };
    let on_stage = move || Vec::from_iter(camera.frame.read().figures.iter().map(|it| it.index));
    let measures = move || {
        let (shown, ground, mut measures) =
            (model.shown.read(), camera.size.get().1, Measures::default());
        for placed in camera.frame.read().figures.iter().filter(|it| it.label.is_some()) {
            let pose = shown.members[placed.index].pose;
            measures.stand_on_end(placed, ground);
            // A standing figure's height is read straight off the bands.
            if pose.is_level() || model.role_of(placed.index).is_some() {
                measures.dimension(pose, placed, ground);
            }
        }
        view! { <MeasureLines measures /> }
    };
    let specks = move || {
        let ((count, x), ground) = (camera.frame.read().specks?, camera.size.get().1);
        let mut outline = Outline::default();
        outline.marker(x, ground - 1.0);
        Some(view! {
            <Shape class="neutral" outline />
            <Caption
                class="nameplate-detail middle"
                x
                y=ground + NAME_LINE
                text=format!("{} too small", grouped(&count))
            />
            <Caption
                class="nameplate-detail middle"
                x
                y=ground + DETAIL_LINE
                text="to see".into()
            />
        })
    };

    view! {
        <div
            class="stage plate"
            role="application"
            aria-label="The line-up"
            aria-description="Left and right move along it, up and down zoom, and Enter picks a figure."
            tabindex="0"
            node_ref=node_ref
            on:pointerdown=move |event| touches.write_value().press(&event)
            on:pointermove=move |event| touches.write_value().slide(camera, &event)
            on:pointerup=move |event| touches.write_value().lift(&event)
            on:pointercancel=move |event| touches.write_value().lift(&event)
            on:click=move |event| touches.read_value().tap(model, camera, &event)
            on:wheel=move |event| gestures::wheel(camera, &event)
            on:keydown=press_key
        >
            <svg class="canvas" aria-hidden="true">
                {move || view! { <BandStripes backdrop=backdrop() /> }}
                <For each=on_stage key=|index| *index let:index>
                    <Standing index />
                </For>
                {specks}
                {measures}
                {move || view! { <BandLabels backdrop=backdrop() system=system.get() /> }}
            </svg>
            <Show when=move || model.shown.read().members.is_empty()>
                <p class="stage-empty">
                    "There is nobody here yet. Turn on the library or the landmarks."
                </p>
            </Show>
        </div>
    }
}

/// The figure at one place in the line-up, and its label.
#[component]
fn Standing(index: usize) -> impl IntoView {
    let (model, camera) = (expect_context::<ChartModel>(), expect_context::<Camera>());
    move || {
        let (shown, placed) = (model.shown.read(), *camera.frame.read().figure(index)?);
        let (member, nameplate, ground) =
            (&shown.members[index], &shown.nameplates[index], camera.size.get().1);
        let class = model.role_of(index).map_or("neutral", |role| role.of("attacker", "defender"));
        let label = placed.label.map(|middle| {
            view! {
                <g
                    class="middle"
                    data-label=member.name.clone()
                    transform=format!("translate({} {})", Px(middle), Px(ground))
                >
                    <Caption class="nameplate" x=0.0 y=NAME_LINE text=nameplate.name.clone() />
                    <Caption
                        class="nameplate-detail"
                        x=0.0
                        y=DETAIL_LINE
                        text=nameplate.detail.clone()
                    />
                </g>
            }
        });
        Some(view! {
            <Silhouette name=member.name.clone() pose=member.pose placed ground class />
            {label}
        })
    }
}
