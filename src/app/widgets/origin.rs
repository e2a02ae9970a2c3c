//! Where a rule comes from, and the house rule that changes it.

use tall_order::rules::{Origin, Switch, tables};

use crate::app::prelude::*;

pub fn origin_badge(origin: Origin) -> Piece {
    view! { <span class="origin" data-origin=origin.key()>{origin.label()}</span> }.erase()
}

/// Tapping it explains the rule.
pub fn origin_tag(rule: Rule) -> Piece {
    let face = vec![origin_badge(rule.origin()), text("unseen", format!(": {}", rule.label()))];
    Button::showing(face.erase(), move || app().open(rule.label(), move || explanation(rule)))
        .class("tag")
        .view()
}

fn explanation(rule: Rule) -> Piece {
    let read_on = move || app().go(Screen::Rules, Params::default().with(Param::Rule, &rule));
    view! {
        <p>{rule.text()}</p>
        {group("row", vec![origin_badge(rule.origin()), note(rule.origin().meaning())])}
        {rule.switch().map(house_switch).erase()}
        {Button::new("See it in Rules", read_on).icon(icon::BOOK).view()}
    }
    .erase()
}

/// Both readings of a house rule, each with an example that the engine works out.
pub fn house_switch(switch: Switch) -> Piece {
    let readings = live(move || {
        let reading = |second: bool| {
            let meaning = switch.readings()[usize::from(second)].1;
            let example = format!(
                "{}{}",
                tables::example(switch, second),
                if second { "" } else { " · default" }
            );
            let name = format!("the house rule on {}", switch.label().to_lowercase());
            let choose =
                move || app().set_house(&name, false, &|house| house.switch(switch, second));
            Button::showing(
                vec![text("meaning", meaning), text("example", example)].erase(),
                choose,
            )
            .pressed(app().house.read().is_switched(switch) == second)
            .view()
        };
        vec![reading(false), reading(true)].erase()
    });
    view! {
        <div class="readings" role="group" aria-label=format!("House rule: {}", switch.label()) data-switch=switch.key()>
            {text("caption", "House rule")}
            {readings}
        </div>
    }
    .erase()
}
