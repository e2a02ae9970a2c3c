//! The attack on screen: the form, and each thing that the engine makes of it.

use std::sync::Arc;

use tall_order::attack::AttackForm;
use tall_order::formats::link::{Results, key_of};
use tall_order::rules::d00::Odds;
use tall_order::rules::{ActiveRules, AttackInputs, AttackOutcome, Field, Known, Role};
use tall_order::text;

use crate::app::platform::lasting::LastingMemo;
use crate::app::platform::time_slicer::sliced;
use crate::app::stores::{CampaignStore, Router};
use crate::app::ui::Binding;

#[derive(Clone, Copy)]
pub struct AttackModel {
    router: Router,
    pub form: LastingMemo<AttackForm>,
    pub attack: LastingMemo<AttackInputs>,
    pub outcome: LastingMemo<Known<AttackOutcome>>,
    pub odds: LastingMemo<Known<Arc<Odds>>>,
    pub results: LastingMemo<Results>,
}

impl AttackModel {
    pub fn new(router: Router, campaign: CampaignStore) -> Self {
        let form = LastingMemo::new(move || {
            router.forms.with(|it| it.attack.clone()).under(router.rules.get())
        });
        let attack = LastingMemo::new(move || {
            campaign.units(|it| form.read().attack(it, &router.active_rules.read()))
        });
        let outcome = LastingMemo::new(move || attack.read().resolve(&router.active_rules.read()));
        // Typing a roll changes the outcome but not this query, so it does not start the work over.
        let query = LastingMemo::new(move || outcome.get()?.odds_query());
        let worked_out = sliced(move || Ok(query.get()?.work()));
        let odds = LastingMemo::new(move || worked_out.get()?);
        let in_three = sliced(move || odds.get()?.drop_in_three());
        let results = LastingMemo::new(move || match &*outcome.read() {
            Ok(outcome) => Results::of_attack(outcome, &odds.read(), in_three.get()),
            Err(_) => Results::default(),
        });
        Self { router, form, attack, outcome, odds, results }
    }

    pub fn active_rules(self) -> Arc<ActiveRules> {
        self.router.active_rules.read()
    }

    pub fn edit(self, change: impl FnOnce(&mut AttackForm)) {
        let mut form = self.form.get();
        change(&mut form);
        self.router.forms.update(|forms| forms.attack = form);
    }

    /// Whether the rule set has such an input.
    pub fn has(self, field: Field) -> bool {
        self.attack.read().slot(field).is_some()
    }

    /// What was typed or, where nothing was, what the picked unit gives.
    pub fn text(self, field: Field) -> String {
        let typed = self.form.read().typed.get(field).map(String::from);
        let given =
            || self.attack.read().slot(field).map(|slot| slot.text()).filter(|it| !it.is_empty());
        let worked_out = || self.d00(|outcome| Some(outcome.hit().ok()?.base.to_string()));
        let score = || (field == Field::Score).then(worked_out).flatten();
        typed.or_else(given).or_else(score).unwrap_or_default()
    }

    pub fn bind(self, field: Field) -> Binding {
        let type_in = move |text: &str| self.edit(|form| form.type_in(field, text));
        Binding::new(key_of(field), move || self.text(field), type_in)
            .with_error(move || self.attack.read().slot(field)?.error().cloned())
    }

    pub fn d00<T>(
        self,
        read: impl FnOnce(&tall_order::rules::d00::D00Outcome) -> Option<T>,
    ) -> Option<T> {
        read((*self.outcome.read()).as_ref().ok()?.d00()?)
    }

    pub fn name(self, role: Role) -> String {
        text::side_name(&self.attack.read().pair().names(), role).into()
    }

    pub fn sentence(self) -> Option<String> {
        let odds = self.odds.get();
        Some(text::sentence(&self.outcome.get().ok()?, odds.as_deref().map_err(|why| *why)))
    }

    /// What a screen reader hears: a mistake, what the dice did, or else the odds.
    pub fn spoken(self) -> String {
        let error = self.attack.read().errors().first().map(|(_, error)| error.to_string());
        let rolled = self.d00(|outcome| {
            let landed = outcome.landed.as_ref().ok().filter(|landed| landed.attack.is_some())?;
            Some(format!("{}. {}", text::verdict(landed), text::arithmetic(landed)))
        });
        error.or(rolled).or_else(|| self.sentence()).unwrap_or_default()
    }
}
