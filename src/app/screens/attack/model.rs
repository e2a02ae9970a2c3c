//! The attack on screen. One memo turns the form into a plain [`AttackView`], which the components
//! read. The odds can take long, so they follow it.

use std::sync::Arc;

use leptos::prelude::*;
use leptos::task::spawn_local;
use tall_order::attack::AttackForm;
use tall_order::formats::link::Results;
use tall_order::notation::Points;
use tall_order::rules::d00::Odds;
use tall_order::rules::{ActiveRules, Field, Known, Role};
use tall_order::text;

use super::view::AttackView;
use crate::app::platform::lasting::LastingMemo;
use crate::app::platform::time_slicer::{painted, sliced};
use crate::app::stores::{CampaignStore, Messages, Router, SettingsStore};
use crate::app::ui::Binding;

#[derive(Clone, Copy)]
pub struct AttackModel {
    router: Router,
    pub view: LastingMemo<AttackView>,
    pub results: LastingMemo<Results>,
    pub odds: LastingMemo<Known<Arc<Odds>>>,
    /// The results that rest on the odds.
    pub odds_results: LastingMemo<Results>,
    /// The attack in the other direction, in a line.
    pub striking_back: RwSignal<String>,
}

impl AttackModel {
    pub fn new() -> Self {
        let router = expect_context::<Router>();
        let campaign = expect_context::<CampaignStore>();
        let settings = expect_context::<SettingsStore>();
        let view = LastingMemo::new(move || {
            let form = router.forms.with(|forms| forms.attack.clone());
            let on_heroes_scale = settings.on_heroes_scale.get();
            let active_rules = ActiveRules { on_heroes_scale, ..router.active_rules.get() };
            campaign.units(|campaign| {
                AttackView::new(&form, campaign, &active_rules, settings.system.get())
            })
        });
        // Typing a roll changes the view but not this query, so it does not start the work over.
        let query = LastingMemo::new(move || {
            view.read().outcome.as_ref().map_err(|why| *why)?.odds_query()
        });
        let worked_out = sliced(move || Ok(query.get()?.work()));
        let odds = LastingMemo::new(move || worked_out.get()?);
        let in_three = sliced(move || odds.get()?.drop_in_three());
        let model = Self {
            router,
            view,
            results: LastingMemo::new(move || view.read().results.clone()),
            odds,
            odds_results: LastingMemo::new(move || Results::of_odds(&odds.read(), in_three.get())),
            striking_back: RwSignal::default(),
        };

        // After a reload, a picked unit may be in the part of the library that has not come yet.
        let form = &view.read().form;
        if campaign
            .untracked(|campaign| Role::BOTH.iter().any(|role| form.lacks_unit(*role, campaign)))
        {
            campaign.want_library();
        }
        model.follow_each_paint(campaign, expect_context::<Messages>());
        model
    }

    /// Works out what need not hold up the answer: striking back, and what a screen reader hears.
    fn follow_each_paint(self, campaign: CampaignStore, messages: Messages) {
        Effect::new(move || {
            self.view.track();
            self.odds.track();
            spawn_local(async move {
                painted().await;
                if let Some(view) = self.view.try_read() {
                    self.striking_back.set(self.reversed_summary(&view, campaign));
                    messages.announcement.set(self.spoken(&view));
                }
            });
        });
    }

    fn reversed_summary(self, view: &AttackView, campaign: CampaignStore) -> String {
        let active_rules = self.active_rules();
        let mut form = view.form.clone();
        form.swap();
        let attack = campaign.untracked(|campaign| form.attack(campaign, &active_rules));
        match attack.resolve(&active_rules) {
            Ok(outcome) => text::strikes_back(&outcome.summary()),
            Err(_) => String::new(),
        }
    }

    /// A mistake, what the dice did, or else the odds.
    fn spoken(self, view: &AttackView) -> String {
        match (view.errors.first(), view.roll()) {
            (Some((_, error)), _) => error.to_string(),
            (None, Some(roll)) if roll.attack.is_some() => text::roll_sentence(roll, view.scale()),
            (None, _) => self.sentence(),
        }
    }

    /// Empty until there is an answer.
    pub fn sentence(self) -> String {
        match &self.view.read().outcome {
            Ok(outcome) => text::sentence(outcome, self.odds.get().as_deref().map_err(|why| *why)),
            Err(_) => String::new(),
        }
    }

    pub fn active_rules(self) -> Arc<ActiveRules> {
        self.router.active_rules.read()
    }

    pub fn edit(self, change: impl FnOnce(&mut AttackForm)) {
        let mut form = self.view.read().form.clone();
        change(&mut form);
        self.router.forms.update(|forms| forms.attack = form);
    }

    /// For BP, armor or damage. The form, and so its link, keeps each on its own scale.
    pub fn bind_amount(self, field: Field) -> Binding {
        let view = self.view;
        let shown = move || {
            let (text, scale) = (view.read().text(field), view.read().scale());
            match text.parse() {
                Ok(own) if scale.is_restated() => scale.show(own).to_string(),
                _ => text,
            }
        };
        let type_in = move |text: &str| {
            let scale = view.read().scale();
            let is_converted = scale.is_restated() && text.parse::<Points>().is_ok();
            let own = if is_converted { scale.read(text)?.to_string() } else { text.into() };
            self.edit(|form| form.type_in(field, &own));
            Ok(())
        };
        Binding::checked(field.key(), shown, type_in).with_error(move || view.read().error(field))
    }

    pub fn bind(self, field: Field) -> Binding {
        let view = self.view;
        let type_in = move |text: &str| self.edit(|form| form.type_in(field, text));
        Binding::new(field.key(), move || view.read().text(field), type_in)
            .with_error(move || view.read().error(field))
    }
}
