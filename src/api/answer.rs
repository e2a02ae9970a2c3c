//! Answering a link.

use crate::InputError;
use crate::campaign::Campaign;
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

/// Answers a `#/size` or `#/attack` link, or a whole address that ends in one.
pub fn answer(link: &str) -> Answer {
    let link = Link::parse(link);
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
