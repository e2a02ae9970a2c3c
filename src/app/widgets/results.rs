//! Answers on screen, marked so that scripts can read them.

use tall_order::rules::Step;

use crate::app::prelude::*;

/// A reading's results by name.
#[derive(Clone, Default, PartialEq)]
pub struct Results(pub Vec<(&'static str, String)>);

impl Results {
    fn value(&self, name: &str) -> Option<&String> {
        self.0.iter().find(|(each, _)| *each == name).map(|(_, value)| value)
    }

    pub fn has(&self, name: &str) -> bool {
        self.value(name).is_some()
    }

    /// The result as `shown`, or a dash where the reading has no such result.
    pub fn show_view(&self, name: &'static str, shown: Piece) -> Piece {
        match self.value(name) {
            Some(value) => {
                view! { <span data-result=name data-value=value.clone()>{shown}</span> }.erase()
            }
            None => text("absent", "–"),
        }
    }

    pub fn show(&self, name: &'static str, shown: String) -> Piece {
        self.show_view(name, shown.erase())
    }

    /// The result's own value, with its thousands grouped.
    pub fn number(&self, name: &'static str) -> Piece {
        self.show(name, self.value(name).map(|value| grouped(value)).unwrap_or_default())
    }

    /// The result's own value, as it would be typed.
    pub fn verbatim(&self, name: &'static str) -> Piece {
        self.show(name, self.value(name).cloned().unwrap_or_default())
    }

    pub fn modifier(&self, name: &'static str) -> Piece {
        self.show(
            name,
            self.value(name).and_then(|value| value.parse().ok()).map(signed).unwrap_or_default(),
        )
    }

    /// Two results as `4–94`.
    pub fn range(&self, low: &'static str, high: &'static str) -> Piece {
        match (self.value(low), self.value(high)) {
            (least, most) if least == most => self.show_view(low, self.number(high)),
            _ => group("range", vec![self.number(low), "–".erase(), self.number(high)]),
        }
    }
}

/// Steps, each with its origin and its value. Only the rows that change are redrawn.
pub fn working(steps: Derived<Vec<Step>>) -> Piece {
    let count = Derived::new(move || steps.read().len());
    let row = move |place: usize| {
        let part = |read: fn(&Step) -> String| {
            Derived::new(move || steps.read().get(place).map(read).unwrap_or_default())
        };
        let (label, value) = (part(|step| step.label.clone()), part(|step| step.value.to_string()));
        let rule = part(|step| tall_order::notation::text_of(step.rule));
        let tag = live(move || rule.read().parse().ok().map(origin_tag).erase());
        view! {
            <li class=move || if rule.read().is_empty() { "step total" } else { "step" }>
                <span class="label">{live_text(move || label.get())}</span>
                {tag}
                <span class="value">{live_text(move || value.get())}</span>
            </li>
        }
        .erase()
    };
    view! { <ol class="working">{rows(count, Arc::new(row))}</ol> }.erase()
}
