//! What the page asks the worker, and the replies. The work pauses after each slice, so that a
//! question that is out of date can be dropped.

use serde::{Deserialize, Serialize};

use super::Varied;
use super::{Curve, Dial, Effort, NoForecast, Scenario, Setting, Simulation, Summary, Tally};
use crate::fight::Side;
use crate::notation::System;
use crate::odds::{Work, pause};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Topic {
    WhoWins,
    Curve(Dial),
    /// For an encounter of one against one: how many of the weaker would have an even chance.
    EvenOdds,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    pub scenario: Scenario,
    pub topic: Topic,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct EvenOdds {
    pub weaker: Side,
    /// `None` where as many as a fight can hold are not enough.
    pub count: Option<usize>,
}

/// A later reply to the same question replaces an earlier one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    Summary(Summary),
    Curve(Curve),
    EvenOdds(EvenOdds),
    Refused(NoForecast),
}

impl Question {
    pub fn work(self, mut send: impl FnMut(Reply) + 'static) -> Work<()> {
        Work::new(async move {
            if let Err(reason) = self.answer(&mut send).await {
                send(Reply::Refused(reason));
            }
        })
    }

    async fn answer(&self, send: &mut impl FnMut(Reply)) -> Result<(), NoForecast> {
        let Self { scenario, topic } = self;
        let fight = scenario.fight_state()?;
        let mut simulation = Simulation::new(&fight, scenario.aims, Effort::FULL)?;
        match topic {
            Topic::WhoWins => {
                simulation.advance();
                send(Reply::Summary(simulation.summary()));
                if !simulation.is_done() {
                    finish(&mut simulation).await;
                    send(Reply::Summary(simulation.summary()));
                }
            }
            Topic::Curve(dial) => {
                let curve = dial.curve(scenario).await;
                send(Reply::Curve(curve.clone()));
                let fair = dial.nearest_fair(scenario, &curve.points).await;
                send(Reply::Curve(Curve { fair, ..curve }));
            }
            Topic::EvenOdds => {
                finish(&mut simulation).await;
                send(Reply::EvenOdds(even_odds(scenario, simulation.tally()).await));
            }
        }
        Ok(())
    }
}

async fn finish(simulation: &mut Simulation<'_>) {
    while !simulation.is_done() {
        pause().await;
        simulation.advance();
    }
}

/// `None` where it cannot be played.
pub(super) async fn play_out(scenario: &Scenario, effort: Effort) -> Option<Tally> {
    let fight = scenario.fight_state().ok()?;
    let mut simulation = Simulation::new(&fight, scenario.aims, effort).ok()?;
    finish(&mut simulation).await;
    Some(simulation.tally().clone())
}

async fn even_odds(duel: &Scenario, alone: &Tally) -> EvenOdds {
    let weaker = if alone.win() < alone.loss() { Side::Party } else { Side::Foes };
    let member = duel.encounter.members.iter().position(|member| member.side == weaker);
    let dial =
        Dial { member: member.unwrap_or(0), varied: Varied::Count, system: System::default() };
    let is_enough = async |count: usize| {
        let tally = play_out(&dial.turned(duel, Setting::Count(count)), Effort::ROUGH).await;
        tally.is_some_and(|tally| {
            0.5 <= if weaker == Side::Party { tally.win() } else { tally.loss() }
        })
    };
    // More copies are never weaker, so long strides can come first.
    let most = dial.settings(duel).len();
    let mut too_few = 1;
    while too_few < most {
        let stride_end = (too_few + too_few.div_ceil(3)).min(most);
        if is_enough(stride_end).await {
            let mut count = too_few + 1;
            while count < stride_end && !is_enough(count).await {
                count += 1;
            }
            return EvenOdds { weaker, count: Some(count) };
        }
        too_few = stride_end;
    }
    EvenOdds { weaker, count: None }
}
