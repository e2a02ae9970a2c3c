//! What surrounds every screen: the header, the navigation and the keys.

use leptos::ev;
use wasm_bindgen::JsCast;

use super::browser::page;
use super::prelude::*;
use super::{dialogs, notices, screens};

const TABS: [(Screen, &str); 5] = [
    (Screen::Attack, icon::SWORDS),
    (Screen::Size, icon::RULER),
    (Screen::Chart, icon::HEIGHT),
    (Screen::Units, icon::BOOKMARKS),
    (Screen::Rules, icon::BOOK),
];

pub fn shell() -> Piece {
    let app = app();
    app.write_address();
    page::started();
    window_event_listener(ev::keydown, undo_keys);
    let look = Derived::new(|| (app.settings.get().theme, app.settings.get().stay_awake));
    effect(move || page::apply_settings(look.get().0.key(), look.get().1));
    effect(|| {
        let screen = app.route.screen.get();
        document().set_title(&format!("{} · Tall Order", screen.label()));
        let is_one_page = matches!(screen, Screen::Attack | Screen::Units | Screen::Chart);
        document()
            .body()
            .into_iter()
            .for_each(|body| body.set_class_name(if is_one_page { "one-page" } else { "" }));
    });

    let rules = || {
        Binding::new(
            "rules-switch",
            || app.rules.get().key().into(),
            |key| {
                key.parse().into_iter().for_each(|rules| app.choose_rules(rules));
            },
        )
    };
    view! {
        <header class="top">
            <div class="brand">
                <img src="icon.svg" alt="" width="32" height="32" />
                <h1>"Tall Order"</h1>
            </div>
            <nav aria-label="Screens">{Vec::from(TABS.map(tab)).erase()}</nav>
            <div class="rule-sets">{segmented("Rule set", rules(), named_options::<RuleSet>)}</div>
            <div class="rule-set-menu">{select("Rules", rules(), named_options::<RuleSet>)}</div>
            {history_button("Undo", icon::UNDO, |history| history.undo_name(), || super::state::app().undo())}
            {history_button("Redo", icon::REDO, |history| history.redo_name(), || super::state::app().redo())}
            {Button::new("Share", dialogs::share::open).only_icon(icon::SHARE).class("plain").view()}
        </header>
        <main>
            {notices::notices()}
            {fresh(|| app.route.serial.get().to_string(), screens::current)}
        </main>
        {dialogs::host()}
        {notices::toast(false)}
        {notices::announcer()}
    }
    .erase()
}

fn tab((screen, glyph): (Screen, &'static str)) -> Piece {
    let current = move || (app().route.screen.get() == screen).then_some("page");
    let nudge = when(
        move || screen == Screen::Units && dialogs::backup::is_due(),
        || view! { <span class="nudge" role="img" aria-label="Backup due"></span> }.erase(),
    );
    view! {
        <a href=format!("#/{screen}") aria-current=current>{icon(glyph)}{screen.label()}{nudge}</a>
    }
    .erase()
}

fn history_button(
    verb: &'static str,
    glyph: &'static str,
    name: fn(&tall_order::campaign::History) -> Option<&str>,
    run: fn(),
) -> Piece {
    let label = Derived::new(move || {
        name(&app().history.read()).map_or(verb.into(), |name| format!("{verb} {name}"))
    });
    live(move || {
        Button::new(label.get(), run)
            .only_icon(glyph)
            .class("plain")
            .disabled(label.get() == verb)
            .view()
    })
}

/// A field with typing in it keeps the browser's own undo.
fn undo_keys(event: ev::KeyboardEvent) {
    let field = event.target().and_then(|target| target.dyn_into::<web_sys::Element>().ok());
    let is_typing = field.is_some_and(|field| field.has_attribute("data-typing"));
    if is_typing || event.alt_key() || !(event.ctrl_key() || event.meta_key()) {
        return;
    }
    match (event.key().to_ascii_lowercase().as_str(), event.shift_key()) {
        ("z", false) => app().undo(),
        ("z", true) | ("y", _) => app().redo(),
        _ => return,
    }
    event.prevent_default();
}
