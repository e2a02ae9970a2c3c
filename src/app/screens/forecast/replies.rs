//! Keeps a question before the worker, and holds its latest reply.

use std::sync::Arc;

use leptos::prelude::*;
use tall_order::forecast::{Question, Reply, Summary};
use tall_order::text::forecast::no_forecast;

use crate::app::platform::forecaster::{self, Asked};
use crate::app::platform::lasting::{Lasting, LastingMemo};
use crate::app::platform::worker::WorkerError;
use crate::app::ui::{Button, Notice};

#[derive(Clone)]
struct Received {
    /// What it is a reply to.
    question: Arc<Option<Question>>,
    reply: Result<Reply, WorkerError>,
}

#[derive(Clone, Copy)]
pub struct Replies {
    question: LastingMemo<Option<Question>>,
    received: RwSignal<Option<Received>>,
    retries: Lasting<()>,
}

impl Replies {
    /// Asks again whenever the question changes, and drops the one before. `None` asks nothing.
    pub fn to(question: impl Fn() -> Option<Question> + Send + Sync + 'static) -> Self {
        let question = LastingMemo::new(question);
        let received = RwSignal::new(None);
        let retries = Lasting::default();
        Effect::new(move |earlier: Option<Option<Asked>>| {
            drop(earlier);
            retries.track();
            let current = question.read();
            let asked = current.clone();
            let receive = move |reply| {
                received.try_set(Some(Received { question: asked.clone(), reply }));
            };
            let asked = forecaster::ask(Option::as_ref(&current)?, receive.clone());
            asked.map_err(|error| receive(Err(error))).ok()
        });
        Self { question, received, retries }
    }

    /// It may be to an earlier question, so that the screen does not blink between the two.
    pub fn latest(self) -> Option<Reply> {
        Option::as_ref(&self.question.read())?;
        self.received.get()?.reply.ok()
    }

    /// Only a reply to the question as it now stands.
    pub fn current(self) -> Option<Reply> {
        let Received { question, reply } = self.received.get()?;
        if Arc::ptr_eq(&question, &self.question.read()) { reply.ok() } else { None }
    }

    pub fn summary(self) -> Option<Summary> {
        if let Reply::Summary(summary) = self.latest()? { Some(summary) } else { None }
    }

    /// Once all the fights of the current question have been played.
    pub fn final_summary(self) -> Option<Summary> {
        match self.current()? {
            Reply::Summary(summary) if summary.is_final => Some(summary),
            _ => None,
        }
    }

    fn has_failed(self) -> bool {
        self.received.with(|received| received.as_ref().is_some_and(|last| last.reply.is_err()))
    }
}

/// Says why there is no forecast, if there is none.
#[component]
pub fn NotPlayed(replies: Replies) -> impl IntoView {
    let refusal = move || {
        let Reply::Refused(reason) = replies.latest()? else { return None };
        Some(view! { <p class="forecast-message">{no_forecast(&reason)}</p> })
    };
    view! {
        {refusal}
        <Show when=move || replies.has_failed()>
            <Notice message="The fights could not be played out. Check the connection.">
                <Button label="Try again" on_press=move || replies.retries.set(()) />
            </Notice>
        </Show>
    }
}
