//! The fight as a strip of chips: tap the attacker, then the target.

use tall_order::play::Draft;

use crate::app::dialogs;
use crate::app::prelude::*;

/// With more than this, the chips shrink to fit two rows.
const ROOMY: usize = 5;

pub fn strip() -> Piece {
    let ids = Derived::new(|| {
        app().table(|table| table.fighters().iter().map(|(id, _)| *id).collect::<Vec<_>>())
    });
    let chips = live(move || match ids.read().is_empty() {
        true => note("No one is in the fight. Add units to track their wounds and turns."),
        false => group("chips", ids.get().into_iter().map(chip).collect()),
    });
    let prompt =
        live_text(move || match (ids.read().is_empty(), app().route.draft.read().picking()) {
            (true, _) => String::new(),
            (_, Role::Attacker) => "Tap the attacker".into(),
            _ if app()
                .table(|table| app().route.draft.read().is_area(table, app().rules.get())) =>
            {
                "Tap each target".into()
            }
            _ => "Tap the target".into(),
        });
    let new_round = || {
        app().act(|change| change.new_round());
        app().route.draft.write().next_attack();
    };
    let round = live_text(|| format!("Round {}", app().table(|table| table.round())));
    let tools = vec![
        group("round", vec![group("number", vec![round]), group("prompt", vec![prompt])]),
        Button::new("New round", new_round).view(),
        Button::new("Add to the fight", dialogs::pick::add_fighters)
            .only_icon(icon::PLUS)
            .class("dashed")
            .view(),
        Button::new("Who can hurt whom", dialogs::grid::open).only_icon(icon::GRID).view(),
        Button::new("Manage the fight", dialogs::fight::open).only_icon(icon::MORE).view(),
    ];
    let class = move || if ids.read().len() > ROOMY { "strip crowded" } else { "strip roomy" };
    view! { <section class=class aria-label="The fight">{chips}{group("tools", tools)}</section> }
        .erase()
}

fn tap(id: Id) {
    let (app, draft) = (app(), app().route.draft);
    if app.route.visit.read().is_some() {
        draft.set(app.table(Draft::opening));
        app.leave_visit();
    }
    app.table(|table| draft.write().tap(Who::Fighter(id), table, app.rules.get()));
}

fn chip(id: Id) -> Piece {
    let who = Who::Fighter(id);
    let state = Derived::new(move || {
        let role = app().route.draft.read().role_of(who);
        app().table(|table| {
            let fighter = table.fighter(id)?;
            Some((table.unit(fighter.unit)?.clone(), fighter.clone(), role))
        })
    });
    live(move || {
        let Some((unit, fighter, role)) = state.get() else { return ().erase() };
        let (combatant, rules) =
            (Combatant { unit: &unit, fighter: Some(&fighter) }, app().rules.get());
        let badge =
            role.map(|role| group("badge", vec![role_icon(role), text("unseen", role.label())]));
        let title =
            vec![text("name", combatant.name()), text("size", combatant.sizes().label(rules))];
        let details =
            group("who", vec![group("title", title), dialogs::fighter::health(combatant, rules)]);
        view! {
            <button
                type="button"
                class=format!("chip {}", role.map_or("", |role| role.of("attacker", "defender")))
                data-fighter=combatant.name()
                data-left=combatant.left(rules).to_string()
                data-side=fighter.side.key()
                on:click=move |_| tap(id)
            >
                {figure_icon(unit.figure())}{details}{text("unseen", fighter.side.label())}{badge.erase()}
            </button>
        }
        .erase()
    })
}
