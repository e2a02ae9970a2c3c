//! This device's settings, and the credits.

use tall_order::formats::save::Theme;
use tall_order::notation::System;

use crate::app::browser::page;
use crate::app::dialogs::fight::stay_awake;
use crate::app::prelude::*;

pub fn settings() -> Piece {
    let system = Binding::new(
        "system",
        || app().system.get().key().into(),
        |key| {
            app().set_settings(|settings| settings.system = key.parse().unwrap_or_default());
        },
    );
    let theme = Binding::new(
        "theme",
        || app().settings.get().theme.key().into(),
        |key| {
            app().set_settings(|settings| settings.theme = key.parse().unwrap_or_default());
        },
    );
    group(
        "settings",
        vec![
            segmented("Lengths", system, named_options::<System>),
            segmented("Colors", theme, named_options::<Theme>),
            stay_awake(),
        ],
    )
}

pub fn credits() -> Piece {
    let link = |label: &'static str, address: &'static str| {
        view! { <a href=address target="_blank" rel="noreferrer">{label}</a> }.erase()
    };
    let credit = |before: &'static str, link: Piece, after: &'static str| {
        view! { <p>{before}{link}{after}</p> }.erase()
    };
    let parts = vec![
        caption("Credits"),
        note(
            "Tall Order is an unofficial fan tool. It is not made or endorsed by the games’ publishers.",
        ),
        credit(
            "d00Lite, BareBones Fantasy and Covert Ops are by DwD Studios. The size scales and multipliers come from their ",
            link("consolidated size rules", "https://dwdstudios.com/book/export/html/957"),
            ".",
        ),
        credit(
            "Covenant’s rules come from Radio Free Covenant’s post ",
            link(
                "Covenant Game Design: Size",
                "https://radiofreecovenant.com/2019/07/25/covenant-game-design-size/",
            ),
            ".",
        ),
        credit(
            "Figures are from ",
            link("Font Awesome Free", "https://fontawesome.com/license/free"),
            " (CC BY 4.0), cropped and scaled.",
        ),
        credit(
            "Other figures and the icons are from Pictogrammers’ ",
            link("Material Design Icons", "https://pictogrammers.com/library/mdi/"),
            " (Apache 2.0).",
        ),
        note(format!("Version {} ({}). MIT licensed.", env!("CARGO_PKG_VERSION"), page::build())),
    ];
    group("credits", parts)
}
