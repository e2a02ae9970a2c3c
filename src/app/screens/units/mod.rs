//! The Units screen: the roster beside the unit that is open. Other screens pick and make units
//! with its search.

mod backup;
mod editor;
mod import;
mod model;
mod new_unit;
mod received;
mod roster;
mod roster_line;
mod search;
mod selection;

use leptos::prelude::*;
use leptos::task::spawn_local;

use self::backup::{BackupButton, BackupStatus};
use self::editor::Editor;
use self::import::ImportDialog;
use self::model::RosterModel;
pub use self::new_unit::{NewOrPaste, NewUnitDialog, NewUnitFlow};
use self::received::Received;
use self::roster::Roster;
pub use self::search::{Picked, UnitSearch};
use self::selection::SelectionBar;
use crate::app::platform::time_slicer::painted;
use crate::app::ui::{Button, icon};

#[component]
pub fn UnitsScreen() -> impl IntoView {
    let model = RosterModel::new();
    provide_context(model);
    // Side by side, the roster and the editor are each work enough for one frame.
    let is_roster_drawn = RwSignal::new(!model::is_wide());
    spawn_local(async move {
        painted().await;
        is_roster_drawn.try_set(true);
    });
    let open = move || if is_roster_drawn.get() { model.open.get() } else { None };
    let show_imported = move |only| {
        model.clear_filter();
        model.show(only);
    };
    let usual_bar = move || {
        view! {
            <BackupStatus />
            <div class="buttons">
                <Button label="Import" icon=icon::IMPORT class="large" on_press=move || model.is_importing.set(true) />
                <BackupButton />
            </div>
        }
    };
    view! {
        <div class="screen units one-page" data-editing=move || model.is_editing()>
            <Received />
            <Roster />
            <For each=open key=|id| *id let:id>
                <Editor id />
            </For>
            <div class="foot-bar units-bar">
                <Show when=move || model.is_selecting.get() fallback=usual_bar>
                    <SelectionBar />
                </Show>
            </div>
            <ImportDialog is_open=model.is_importing on_imported=show_imported />
        </div>
    }
}
