//! Sending a link, with a QR code where it fits, and opening one that was pasted.

use qrcodegen::{QrCode, QrCodeEcc};
use tall_order::formats::link::share::{self, MOST_SHARED};
use tall_order::formats::link::write_whole_house;

use crate::app::browser::{address, page};
use crate::app::prelude::*;
use crate::app::widgets::draw::Outline;

/// A longer address makes a code too fine for a phone to read off a tablet.
const LONGEST_QR: usize = 1700;

pub fn open() {
    app().open("Share", || {
        let screen = app().route.screen.get();
        let subject = RwSignal::new(
            match screen {
                Screen::Units => "units",
                Screen::Rules | Screen::Print => "house",
                _ => "screen",
            }
            .to_string(),
        );
        let chosen = RwSignal::new(Vec::from_iter(app().route.unit.get()));
        let subjects = move || {
            let this = matches!(screen, Screen::Attack | Screen::Size | Screen::Chart)
                .then(|| ("screen".into(), format!("This {}", screen.key())));
            this.into_iter()
                .chain([("units".into(), "Units".into()), ("house".into(), "House rules".into())])
                .collect()
        };
        let link = Derived::new(move || {
            let link = match subject.read().as_str() {
                "screen" => app().link(),
                "house" => Link {
                    screen: Screen::Rules,
                    params: write_whole_house(&app().house.read())
                        .with(Param::Rules, &app().rules.get()),
                },
                _ => match app().table(|table| {
                    chosen
                        .read()
                        .iter()
                        .filter_map(|id| table.unit(*id).cloned())
                        .collect::<Vec<_>>()
                }) {
                    units if units.is_empty() => return String::new(),
                    units => share::units_link(&units),
                },
            };
            format!("{}{}", address::base(), share::sealed(link))
        });
        let parts = vec![
            segmented("What to share", Binding::signal("subject", subject), subjects),
            live(move || {
                if link.read().is_empty() {
                    note("Choose the units to share.")
                } else {
                    sendable(link.get())
                }
            }),
            when(
                move || subject.get() == "units",
                move || group("chooser", vec![unit_chooser(chosen)]),
            ),
            pasted_link(),
        ];
        parts.erase()
    });
}

fn sendable(address: String) -> Piece {
    let code = (address.len() <= LONGEST_QR)
        .then(|| QrCode::encode_binary(address.as_bytes(), QrCodeEcc::Low).ok())
        .flatten();
    let code = code.map_or_else(
        || note("This link is too long for a QR code. Send it as text, or choose fewer units."),
        |code| qr(&code),
    );
    let shown = text_to_copy("The link", address.clone());
    let copy = Button::new("Copy the link", move || page::copy(address.clone()))
        .icon(icon::COPY)
        .class("primary");
    group("sendable", vec![code, group("stack", vec![shown, copy.view()])])
}

fn qr(code: &QrCode) -> Piece {
    let mut modules = Outline::default();
    for y in 0..code.size() {
        let mut run = 0.0;
        for x in 0..=code.size() {
            if code.get_module(x, y) {
                run += 1.0;
            } else if run > 0.0 {
                modules.rect(f64::from(x), f64::from(y), -std::mem::take(&mut run), 1.0);
            }
        }
    }
    let view_box = format!("-4 -4 {0} {0}", code.size() + 8);
    view! { <svg class="qr" role="img" aria-label="QR code of the link" viewBox=view_box>{modules.view("")}</svg> }.erase()
}

fn unit_chooser(chosen: RwSignal<Vec<Id>>) -> Piece {
    let search = RwSignal::new(String::new());
    let choose = move |ids: Vec<Id>| {
        if ids.len() > MOST_SHARED {
            return app().say(format!(
                "The limit is {MOST_SHARED} units in a link. A backup holds them all."
            ));
        }
        chosen.set(ids);
    };
    let toggle = move |id| {
        let mut ids = chosen.get();
        if ids.contains(&id) {
            ids.retain(|each| *each != id)
        } else {
            ids.push(id)
        }
        choose(ids);
    };
    let found = move || {
        choose(app().table(|table| table.search(&search.read()).map(|(id, _)| id).collect()))
    };
    let fighting = move || {
        choose(app().table(|table| {
            table
                .units()
                .map(|(id, _)| id)
                .filter(|id| table.copies(*id).next().is_some())
                .collect()
        }))
    };
    let tools = vec![
        search_field(search),
        Button::new("All listed", found).view(),
        Button::new("The fight’s", fighting).view(),
    ];
    vec![
        group("row", tools),
        unit_rows(
            Derived::new(move || search.get()),
            Arc::new(move |id| chosen.read().contains(&id)),
            Arc::new(toggle),
        ),
    ]
    .erase()
}

/// An installed app has no address bar to paste into.
fn pasted_link() -> Piece {
    let pasted = RwSignal::new(String::new());
    let open = move || match pasted.read().contains("#/") {
        true => app().visit(&Link::parse(&pasted.get())),
        false => app().say("That is not a Tall Order link. One has “#/” in it."),
    };
    group(
        "row divided",
        vec![
            Field::new("Or paste a link to open it", Binding::signal("link", pasted)).view(),
            Button::new("Open", open).view(),
        ],
    )
}
