//! What Size shows before anything is typed.

use leptos::prelude::*;
use tall_order::campaign::Figure;
use tall_order::notation::{Named, System};
use tall_order::rules::Field;

use super::SizeModel;
use crate::app::stores::SettingsStore;
use crate::app::ui::{Button, FigureIcon};

/// A name, a figure, and a length in each system.
const EXAMPLES: [(&str, Figure, &str, &str); 6] = [
    ("Pixie", Figure::Fairy, "6 in", "15 cm"),
    ("Ogre", Figure::Brute, "10 ft", "3 m"),
    ("Dragon", Figure::Dragon, "40 ft", "12 m"),
    ("Galleon", Figure::Sailboat, "160 ft", "50 m"),
    ("Starship", Figure::Cruiser, "1 mi", "1.6 km"),
    ("Moon", Figure::Moon, "2,159 mi", "3,475 km"),
];

#[component]
pub fn Invitation() -> impl IntoView {
    let (model, system) = (expect_context::<SizeModel>(), expect_context::<SettingsStore>().system);
    let example = move |(name, figure, imperial, metric): (
        &'static str,
        Figure,
        &'static str,
        &'static str,
    )| {
        let length = move || if system.get() == System::Metric { metric } else { imperial };
        let choose = move || {
            model.edit(|form| {
                form.start_from(Field::Length, length());
                form.type_in(Field::Figure, figure.key());
            });
        };
        view! {
            <Button on_press=choose>
                <FigureIcon figure />
                <span>{name}" "<span class="detail">{length}</span></span>
            </Button>
        }
    };
    view! {
        <div class="invitation">
            <h2>"Type any length to size it in every game, or try one of these."</h2>
            <div class="invitation-examples">{EXAMPLES.map(example)}</div>
        </div>
    }
}
