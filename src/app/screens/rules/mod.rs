//! The rules screen: the reference, with each house rule beside the rule that it changes.

mod about;
mod house_tables;

use tall_order::rules::{House, Origin, tables};

use crate::app::prelude::*;

pub fn screen() -> Piece {
    let wanted = app().route.params.read().value::<Rule>(Param::Rule);
    if let Some(rule) = wanted {
        if !rule.rule_sets().contains(&app().rules.get()) {
            app().choose_rules(rule.rule_sets()[0]);
        }
        request_animation_frame(move || {
            document()
                .get_element_by_id(&element_id(rule))
                .into_iter()
                .for_each(|card| card.scroll_into_view());
        });
    }
    let reference = fresh(
        || format!("{} {}", app().rules.get(), app().route.visit.read().is_some()),
        move || {
            let rules =
                Rule::ALL.iter().filter(|rule| rule.rule_sets().contains(&app().rules.get()));
            group("reference", rules.map(|rule| card(*rule, wanted == Some(*rule))).collect())
        },
    );
    let origin =
        |origin: &'static Origin| group("row", vec![origin_badge(*origin), note(origin.meaning())]);
    let restore = || {
        app().set_house("restoring the default house rules", false, &|house| {
            *house = House::default()
        });
        app().offer_undo("Restored the default house rules and tables.");
    };
    let is_default = Derived::new(|| **app().house.read() == House::default());
    let head = vec![
        view! { <h2>{live_text(|| app().rules.get().label().into())}</h2> }.erase(),
        live(move || {
            Button::new("Restore defaults", restore)
                .icon(icon::UNDO)
                .disabled(is_default.get())
                .view()
        }),
        Button::new("Print", || app().go(Screen::Print, Params::default()))
            .icon(icon::PRINT)
            .view(),
    ];
    let parts = vec![
        live(shared_rules),
        about::settings(),
        group("section-head", head),
        group("origins", Origin::ALL.iter().map(origin).collect()),
        reference,
        about::credits(),
    ];
    group("rules screen", parts)
}

fn element_id(rule: Rule) -> String {
    format!("rule-{rule}")
}

fn card(rule: Rule, is_wanted: bool) -> Piece {
    let table = house_tables::editor(rule).unwrap_or_else(|| {
        live(move || {
            tables::for_rule(rule, &app().house.read(), app().system.get())
                .map(|table| data_table(rule.label(), table))
                .erase()
        })
    });
    view! {
        <section class=if is_wanted { "rule plate wanted" } else { "rule plate" } id=element_id(rule)>
            <div class="section-head"><h3>{rule.label()}</h3>{origin_badge(rule.origin())}</div>
            <p>{rule.text()}</p>
            {(rule.origin() == Origin::HouseTable).then(|| note(Origin::HouseTable.meaning())).erase()}
            {rule.own_switch().map(house_switch).erase()}
            {table}
        </section>
    }
    .erase()
}

/// A link's house rules are shown, and become the GM's only by choice.
fn shared_rules() -> Piece {
    let (shown, own) = (app().house.get(), app().table(|table| table.house().clone()));
    if app().route.visit.read().is_none() {
        return ().erase();
    }
    let differences = shown.differences(&own);
    let message = match differences.is_empty() {
        true => "This link’s house rules are the same as yours.".into(),
        false => format!(
            "You are looking at a link’s house rules. They differ from yours in: {}.",
            differences.join("; ")
        ),
    };
    let adopt = move || {
        app().set_house("saving the shared house rules", false, &|house| *house = (*shown).clone());
        app().offer_undo("Saved the house rules.");
    };
    let buttons = vec![
        Button::new("Save these house rules", adopt)
            .class("primary")
            .disabled(differences.is_empty())
            .view(),
        Button::new("Keep mine", || app().leave_visit()).view(),
    ];
    notice(&message, buttons)
}
