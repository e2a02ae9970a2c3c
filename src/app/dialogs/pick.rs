//! Choosing saved units: for one side of an attack, or to join the fight.

use tall_order::campaign::{MOST_FIGHTERS, Side, split_count};

use crate::app::prelude::*;

pub fn side(role: Role) {
    let choose = move |who: Option<Who>| {
        app().route.draft.write().choose(role, who);
        app().close();
    };
    app().open(role.of("Choose the attacker", "Choose the defender"), move || {
        let search = RwSignal::new(String::new());
        let current = move || {
            app()
                .route
                .draft
                .read()
                .who(role)
                .and_then(|who| app().table(|table| table.unit_id(who)))
        };
        let rows = unit_rows(
            Derived::new(move || search.get()),
            Arc::new(move |id| current() == Some(id)),
            Arc::new(move |id| choose(Some(app().table(|table| table.as_it_stands(id))))),
        );
        vec![
            group(
                "row",
                vec![search_field(search), Button::new("Type one in", move || choose(None)).view()],
            ),
            rows,
        ]
        .erase()
    });
}

pub fn add_fighters() {
    app().open("Add to the fight", || {
        let (search, side, count) = (
            RwSignal::new(String::new()),
            RwSignal::new(String::new()),
            RwSignal::new("1".to_string()),
        );
        let name = Derived::new(move || split_count(&search.read()).0.to_owned());
        let typed_count = move || split_count(&search.read()).1;
        let add = move |id: Id| {
            let copies = typed_count().or(count.read().parse().ok()).unwrap_or(1).max(1);
            if app()
                .act(|change| change.add_fighters(id, copies, side.read().parse().ok()))
                .is_some()
            {
                let title = app()
                    .table(|table| table.unit(id).map(|unit| unit.title()))
                    .unwrap_or_default();
                app().offer_undo(format!(
                    "Added {title}{}.",
                    if copies > 1 { format!(" ×{copies}") } else { String::new() }
                ));
                search.set(String::new());
                count.set("1".into());
            }
        };
        let add_best_match = move |event: leptos::ev::SubmitEvent| {
            event.prevent_default();
            let best = app().table(|table| {
                let found: Vec<_> = table.search(&name.read()).collect();
                found
                    .iter()
                    .find(|(_, unit)| unit.title().eq_ignore_ascii_case(&name.read()))
                    .or(found.first())
                    .map(|(id, _)| *id)
            });
            best.filter(|_| !name.read().is_empty()).into_iter().for_each(add);
        };
        let counts = || {
            (1..=12)
                .chain([20, 40, MOST_FIGHTERS])
                .map(|count| (count.to_string(), format!("×{count}")))
                .collect()
        };
        let shown_count = Binding::new(
            "count",
            move || typed_count().map_or(count.get(), |typed| typed.to_string()),
            move |key| {
                search.set(name.get());
                count.set(key.into());
            },
        );
        let options = vec![
            select("How many", shown_count, counts),
            select("Side", Binding::signal("side", side), || {
                or_unset("Automatic", named_options::<Side>())
            }),
            Button::new("Done", || app().close()).class("primary").view(),
        ];
        view! {
            <form on:submit=add_best_match>{search_field(search)}</form>
            {note("Tap a unit to add it, or type “Goblin x6”.")}
            {group("row", options)}
            {unit_rows(name, Arc::new(|_| false), Arc::new(add))}
        }
        .erase()
    });
}
