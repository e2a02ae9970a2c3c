//! What the app has to tell the GM: lasting notices, passing toasts, and speech for screen readers.

use gloo_timers::callback::Timeout;
use tall_order::formats::link::{read_house, share, write_house};

use super::browser::page;
use super::dialogs::backup;
use super::prelude::*;

const TOAST_MS: u32 = 7000;
/// Long enough for a screen reader to hear one result, not one for each keystroke.
const SETTLE_MS: u32 = 700;

pub fn notices() -> Piece {
    view! { <div class="notices">{live(storage_notices)}{live(link_notices)}</div> }.erase()
}

fn storage_notices() -> Piece {
    let app = app();
    let export = || Button::new("Export backup", backup::export).view();
    let status = app.storage.get();
    let mut shown = Vec::new();
    if status.blocked {
        let text = "This browser is blocking storage, so changes are not saved and last only until this tab closes.";
        shown.push(alert(text, vec![export()]));
    }
    if status.newer {
        let text = "Your save is from a newer version of Tall Order. It is untouched, and changes made here are not saved.";
        let buttons =
            [("Update the app", page::update as fn()), ("Download the save", page::rescue)];
        shown.push(alert(text, buttons.map(|(label, run)| Button::new(label, run).view()).into()));
    } else if status.full {
        let text = "Not saved: this browser’s storage is full. Your earlier save is intact. Export a backup, then delete some units.";
        shown.push(alert(text, vec![export()]));
    }
    let damaged = status.damaged.len() as u32;
    if damaged > 0 && damaged != app.settings.get().damage_seen {
        let text = format!(
            "{} of your save could not be read. The rest is loaded, and the original text is kept.",
            counted(damaged, "part")
        );
        let dismiss = Button::new("Dismiss", move || {
            app.set_settings(|settings| settings.damage_seen = damaged)
        });
        shown.push(alert(&text, vec![backup::damaged_button(), dismiss.view()]));
    }
    shown.erase()
}

fn link_notices() -> Piece {
    let app = app();
    let mut shown = Vec::new();
    if app.route.cut_off.get() {
        shown.push(alert(
            share::CUT_OFF,
            vec![Button::new("Dismiss", || app.route.cut_off.set(false)).view()],
        ));
    }
    let Some(named) = app.route.visit.get() else { return shown.erase() };
    let (house, errors) = read_house(&named);
    let bad_rules =
        named.text(Param::Rules).parse::<RuleSet>().err().filter(|_| named.has(Param::Rules));
    let use_mine = || Button::new("Use my house rules", || app.leave_visit()).view();
    for (name, error) in
        errors.iter().chain(bad_rules.iter().map(|error| (Param::Rules.key(), error)))
    {
        let message = error_text(name, format!("The link’s “{name}”: {error}"));
        shown.push(view! { <div class="notice">{message}{use_mine()}</div> }.erase());
    }
    let (screen, rules) = (app.route.screen.get(), app.rules.get());
    let what_matters = |house| {
        let mut params = Params::default();
        write_house(&mut params, house, screen, rules);
        params
    };
    let own = app.table(|table| table.house().clone());
    if screen != Screen::Rules && what_matters(&house) != what_matters(&own) {
        shown.push(notice(
            "This link is shown under its own house rules, which differ from yours.",
            vec![use_mine()],
        ));
    }
    shown.erase()
}

fn alert(text: &str, buttons: Vec<Piece>) -> Piece {
    view! { <div role="alert">{notice(text, buttons)}</div> }.erase()
}

/// An open dialog covers the page, so it has a toast of its own.
pub fn toast(in_dialog: bool) -> Piece {
    let app = app();
    let timer = StoredValue::new_local(None);
    effect(move || {
        let hide = || Timeout::new(TOAST_MS, || app.toast.set(None));
        timer.set_value(app.toast.read().is_some().then(hide));
    });
    let body = live(move || {
        let toast = app.toast.get().filter(|_| app.dialog.read().is_some() == in_dialog);
        let undo = || Button::new("Undo", || app.undo()).view();
        toast.map(|toast| view! { <div class="toast">{toast.text}{toast.offers_undo.then(undo).erase()}</div> }).erase()
    });
    view! { <div role="status">{body}</div> }.erase()
}

pub fn announcer() -> Piece {
    let (spoken, timer) = (RwSignal::new(String::new()), StoredValue::new_local(None));
    effect(move || {
        let text = app().announcement.get();
        timer.set_value(Some(Timeout::new(SETTLE_MS, move || spoken.set(text))));
    });
    let spoken = Derived::new(move || spoken.get());
    view! { <div class="unseen" id="announcer" role="status">{live_text(move || spoken.get())}</div> }.erase()
}
