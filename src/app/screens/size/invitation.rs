//! What Size shows before anything is typed.

use leptos::prelude::*;
use tall_order::campaign::Figure;
use tall_order::notation::{Named, System};
use tall_order::rules::Field;

use super::SizeModel;
use crate::app::stores::SettingsStore;
use crate::app::ui::{Button, FigureIcon};

struct Example {
    name: &'static str,
    figure: Figure,
    imperial: &'static str,
    metric: &'static str,
}

const EXAMPLES: [Example; 6] = [
    Example { name: "Pixie", figure: Figure::Fairy, imperial: "6 in", metric: "15 cm" },
    Example { name: "Ogre", figure: Figure::Brute, imperial: "10 ft", metric: "3 m" },
    Example { name: "Dragon", figure: Figure::Dragon, imperial: "40 ft", metric: "12 m" },
    Example { name: "Galleon", figure: Figure::Sailboat, imperial: "160 ft", metric: "50 m" },
    Example { name: "Starship", figure: Figure::Cruiser, imperial: "1 mi", metric: "1.6 km" },
    Example { name: "Moon", figure: Figure::Moon, imperial: "2,159 mi", metric: "3,475 km" },
];

#[component]
pub fn Invitation() -> impl IntoView {
    let model = expect_context::<SizeModel>();
    let system = expect_context::<SettingsStore>().system;
    let example = move |Example { name, figure, imperial, metric }| {
        let length = move || if system.get() == System::Metric { metric } else { imperial };
        let choose = move || {
            model.edit(|form| {
                form.type_in(Field::Length, length());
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
