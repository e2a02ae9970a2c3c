//! One unit as a stat block. Each change is saved as it is made.

mod edited_unit;
mod head;
mod kind;
mod resize;
mod stat_scale;
mod stats;
mod weapon_row;
mod weapons;

use leptos::prelude::*;
use tall_order::campaign::Id;

pub use self::edited_unit::EditedUnit;
use self::head::Head;
pub use self::stat_scale::StatScaleAnswers;
pub use self::stats::Stats;
use super::model::RosterModel;
use crate::app::ui::{Button, icon};

#[component]
pub fn Editor(id: Id) -> impl IntoView {
    let model = expect_context::<RosterModel>();
    let edited = EditedUnit::saved(id);
    view! {
        <section class="editor plate" aria-label="Stat block">
            <Button
                label="All units"
                icon=icon::BACK
                class="plain editor-back"
                on_press=move || model.show(None)
            />
            <Head id edited />
            <Stats edited />
        </section>
    }
}
