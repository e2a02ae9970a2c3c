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

    fn new(results: &Results, inputs: &dyn Inputs, mut errors: Errors) -> Self {
        let at_fields = inputs.errors().into_iter();
        errors.extend(at_fields.map(|(field, error)| (link::key_of(field).into(), error.clone())));
        let results = results.iter().map(|(name, value)| (name.key(), link::plain_value(value)));
        Self { results: results.collect(), errors }
    }
}

/// Answers a `#/size` or `#/attack` link, or a whole address that ends in one.
pub fn answer(link: &str) -> Answer {
    let link = Link::parse(link);
    let (form, active_rules, errors) = link.decode_attack();
    match link.screen {
        Screen::Size => {
            let sizing = SizeForm { typed: form.typed, rolled_for: None }.sizing(&active_rules);
            Answer::new(&Results::of_size(&sizing.resolve(&active_rules)), &sizing, errors)
        }
        Screen::Attack => {
            let attack = form.attack(&Campaign::default(), &active_rules);
            let results = attack.resolve(&active_rules).map(|outcome| {
                let odds = outcome.odds_query().and_then(|query| query.work().finish());
                let in_three = odds.clone().and_then(|odds| Ok(odds.drop_in_three()?.finish()));
                Results::of_attack(&outcome, &odds, in_three)
            });
            Answer::new(&results.unwrap_or_default(), attack.as_inputs(), errors)
        }
        _ => Answer { results: Vec::new(), errors },
    }
}
