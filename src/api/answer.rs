//! Answering a link.

use super::Units;
use crate::InputError;
use crate::campaign::Campaign;
use crate::forecast::{Effort, Simulation};
use crate::formats::link::{self, Errors, Link, Results, Screen};
use crate::notation::Named;
use crate::rules::Inputs;
use crate::sizing::SizeForm;

/// The results that a link shows, and the errors in it.
#[derive(Clone, Debug, Default)]
pub struct Answer {
    results: Vec<(&'static str, String)>,
    errors: Errors,
}

impl Answer {
    /// One result by its name in `docs/links.md`, as the page's `data-value` has it.
    pub fn result(&self, name: &str) -> Option<&str> {
        self.results().find(|(each, _)| *each == name).map(|(_, value)| value)
    }

    /// Every result, as a name and a value.
    pub fn results(&self) -> impl Iterator<Item = (&str, &str)> {
        self.results.iter().map(|(name, value)| (*name, value.as_str()))
    }

    /// Each parameter at fault, with its error.
    pub fn errors(&self) -> impl Iterator<Item = (&str, &InputError)> {
        self.errors.iter().map(|(name, error)| (name.as_str(), error))
    }

    fn add_results(&mut self, results: &Results) {
        for (name, value) in results.iter() {
            self.results.push((name.key(), link::plain_value(value)));
        }
    }

    fn add_errors(&mut self, inputs: &dyn Inputs) {
        for (field, error) in inputs.errors() {
            self.errors.push((field.key().into(), error.clone()));
        }
    }
}

impl Units {
    /// As [`answer`], but a `#/forecast` link may name any of these units.
    pub fn answer(&self, link: &str) -> Answer {
        let parsed = Link::parse(link);
        if parsed.screen != Screen::Forecast {
            return answer(link);
        }
        let (active_rules, mut errors) = link::read_rules(&parsed.params);
        let (scenario, in_sides) = link::forecast::read(&parsed.params, &self.0, &active_rules);
        errors.extend(in_sides);
        let mut answer = Answer { results: Vec::new(), errors };
        if answer.errors.is_empty()
            && let Ok(fight) = scenario.fight_state()
            && let Ok(simulation) = Simulation::new(&fight, scenario.aims, Effort::FULL)
        {
            answer.add_results(&Results::of_forecast(&simulation.finish()));
        }
        answer
    }
}

/// Answers a `#/size`, `#/attack` or `#/forecast` link, or a whole address that ends in one.
pub fn answer(link: &str) -> Answer {
    let address = link;
    let link = Link::parse(address);
    if link.screen == Screen::Forecast {
        return Units::library().answer(address);
    }
    let (form, active_rules, errors) = link.decode_attack();
    let mut answer = Answer { results: Vec::new(), errors };
    if link.screen == Screen::Size {
        let sizing = SizeForm::from(form.typed).sizing(&active_rules);
        answer.add_errors(&sizing);
        answer.add_results(&Results::of_size(&sizing.resolve(&active_rules)));
    } else if link.screen == Screen::Attack {
        let attack = form.attack(&Campaign::default(), &active_rules);
        answer.add_errors(attack.as_inputs());
        if let Ok(outcome) = attack.resolve(&active_rules) {
            let odds = outcome.odds_query().and_then(|query| query.work().finish());
            let in_three = odds.clone().and_then(|odds| Ok(odds.drop_in_three()?.finish()));
            answer.add_results(&Results::of_attack(&outcome));
            answer.add_results(&Results::of_odds(&odds, in_three));
        }
    }
    answer
}
