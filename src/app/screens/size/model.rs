//! What is typed on the Size screen. One memo turns the form into a plain [`SizeView`], which the
//! components read.

use tall_order::formats::link::Results;
use tall_order::rules::d00::scale::Size;
use tall_order::rules::unit::Unit;
use tall_order::rules::{ActiveRules, Blocked, Field, Inputs, RuleSet};
use tall_order::sizing::{SizeForm, SizeOutcome, Sizing, Stats};
use tall_order::text;

use crate::app::platform::lasting::LastingMemo;
use crate::app::stores::Router;
use crate::app::ui::Binding;

#[derive(PartialEq)]
pub struct SizeView {
    pub sizing: Sizing,
    pub outcome: SizeOutcome,
    pub results: Results,
}

impl SizeView {
    fn new(form: &SizeForm, active_rules: &ActiveRules) -> Self {
        let sizing = form.sizing(active_rules);
        let outcome = sizing.resolve(active_rules);
        Self { results: Results::of_size(&outcome), sizing, outcome }
    }

    /// Whether there is no length and no size yet, not even a bad one.
    pub fn is_blank(&self) -> bool {
        matches!(self.outcome.measured_length(), Err(Blocked::Missing(_)))
    }

    /// The thing's sizes and figure alone.
    pub fn likeness(&self) -> Option<&Unit> {
        self.outcome.likeness.as_ref().ok()
    }

    /// Its size, if that is on the size scales' chart.
    pub fn size(&self) -> Option<Size> {
        self.outcome.scale.ok()?.ok()
    }

    pub fn stats(&self) -> Option<&Stats> {
        self.outcome.stats.as_ref().ok()
    }

    /// What a screen reader hears.
    pub fn spoken(&self, rules: RuleSet) -> String {
        match (self.sizing.errors().first(), self.likeness()) {
            (Some((_, error)), _) => error.to_string(),
            (None, Some(unit)) => format!("Size {}", text::size_label(&unit.sizes, rules)),
            (None, None) => String::new(),
        }
    }
}

#[derive(Clone, Copy)]
pub struct SizeModel {
    router: Router,
    pub view: LastingMemo<SizeView>,
    pub results: LastingMemo<Results>,
}

impl SizeModel {
    pub fn new(router: Router) -> Self {
        let view = LastingMemo::new(move || {
            router.forms.with(|forms| SizeView::new(&forms.size, &router.active_rules.read()))
        });
        Self { router, view, results: LastingMemo::new(move || view.read().results.clone()) }
    }

    pub fn edit(self, change: impl FnOnce(&mut SizeForm)) {
        self.router.forms.update(|forms| change(&mut forms.size));
    }

    pub fn bind(self, field: Field) -> Binding {
        let view = self.view;
        let text =
            move || view.read().sizing.slot(field).map(|slot| slot.text()).unwrap_or_default();
        let type_in = move |text: &str| self.edit(|form| form.type_in(field, text));
        Binding::new(field.key(), text, type_in)
            .with_error(move || view.read().sizing.slot(field)?.error().cloned())
    }
}
