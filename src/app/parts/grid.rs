//! Who can hurt whom: the best attack of each of the party on each foe, and of each foe on them.

use std::ops::Range;
use std::sync::Arc;

use leptos::prelude::*;
use leptos::task::spawn_local;
use tall_order::action::Action;
use tall_order::attack::comparison::BestAttack;
use tall_order::attack::grid::Grid;
use tall_order::fight::FightState;
use tall_order::rules::Game;
use tall_order::text;

use crate::app::platform::lasting::LastingMemo;
use crate::app::platform::time_slicer::TimeSlicer;
use crate::app::stores::{CampaignStore, Router, SettingsStore};

/// A row longer than this takes longer to draw than to work out, so each gets a turn of its own.
const LONG_ROW: usize = 16;

type Cells = Arc<Vec<Option<BestAttack>>>;

#[component]
pub fn FightGrid(
    /// Without this, it is the fight under way.
    #[prop(optional)]
    fight: Option<LastingMemo<FightState>>,
    /// Cuts it into tables of this many targets, each with its own headings, to fit on paper.
    #[prop(default = usize::MAX)]
    columns: usize,
    /// Makes each cell a button, which offers its attack.
    #[prop(default = None)]
    on_pick: Option<Callback<Action>>,
) -> impl IntoView {
    let campaign = expect_context::<CampaignStore>();
    let router = expect_context::<Router>();
    let settings = expect_context::<SettingsStore>();
    let grid = LastingMemo::new(move || match fight {
        Some(fight) => Grid::new(&fight.read()),
        None => {
            let (rules, on_heroes_scale) = (router.rules.get(), settings.on_heroes_scale.get());
            Grid::new(
                &campaign.fight(|campaign| campaign.fight_state_as_shown(rules, on_heroes_scale)),
            )
        }
    });
    let key = move || match router.rules.get().game() {
        Game::D00Lite => {
            "With the best weapon: the chance to hit, the damage, and the attacks expected to drop the target."
        }
        Game::Covenant => {
            "With the best weapon: the cost of the bid, the damage, and the hits needed to drop the target."
        }
    };
    let tables = move || {
        let grid = grid.read();
        if grid.party().is_empty() || grid.foes().is_empty() {
            return view! { <p class="note">"This needs someone standing on each side."</p> }
                .into_any();
        }
        let rows = work_out(grid.clone());
        let mut tables = Vec::new();
        for (attackers, enemies) in [(grid.party(), grid.foes()), (grid.foes(), grid.party())] {
            for first in enemies.clone().step_by(columns) {
                let attackers = attackers.clone();
                let targets = first..enemies.end.min(first.saturating_add(columns));
                tables
                    .push(view! { <GridTable grid=grid.clone() rows attackers targets on_pick /> });
            }
        }
        tables.into_any()
    };
    view! {
        <div class="fight-grid">
            <p class="note">{key}" Wounds so far count. A marked cell needs three or fewer."</p>
            {tables}
        </div>
    }
}

/// Rows appear as they are worked out, and the work stops if the grid has gone.
fn work_out(grid: Arc<Grid>) -> RwSignal<Vec<Cells>> {
    let rows = RwSignal::new(Vec::new());
    spawn_local(async move {
        let count = grid.contenders.len();
        let mut time_slicer = TimeSlicer::new();
        for attacker in 0..count {
            let mut cells = Vec::new();
            let mut add_cell = || {
                cells.push(grid.cell(attacker, cells.len()));
                cells.len() < count && !rows.is_disposed()
            };
            time_slicer.repeat(&mut add_cell).await;
            if rows.try_update(|rows| rows.push(Arc::new(cells))).is_none() {
                return;
            }
            if grid.enemies_of(attacker).len() > LONG_ROW {
                time_slicer.rest().await;
            }
        }
    });
    rows
}

#[component]
fn GridTable(
    grid: Arc<Grid>,
    rows: RwSignal<Vec<Cells>>,
    attackers: Range<usize>,
    targets: Range<usize>,
    on_pick: Option<Callback<Action>>,
) -> impl IntoView {
    let heading =
        |target: usize| view! { <th scope="col">{grid.contenders[target].name.clone()}</th> };
    let headings = targets.clone().map(heading).collect_view();
    let (title, corner) = if attackers == grid.party() {
        ("The party’s attacks", "The party")
    } else {
        ("The foes’ attacks", "The foes")
    };
    let attackers = move || attackers.start..attackers.end.min(rows.read().len());
    let row = move |attacker: usize| {
        let cells = rows.read_untracked()[attacker].clone();
        let cell = |target: usize| {
            let best = cells[target].as_ref().map(|best| {
                let (actors, targets) = (
                    grid.contenders[attacker].standing.clone(),
                    vec![grid.contenders[target].standing[0]],
                );
                let action = Action { actors, targets, weapon: best.weapon, ..Action::default() };
                let class = if best.is_deadly() { "cell deadly" } else { "cell" };
                let text = format!(
                    "{} · {}\n{}\n{}",
                    best.to_hit,
                    text::damage_in_brief(&best.damage, best.scale),
                    best.weapon_name,
                    text::to_drop(best.expected)
                );
                match on_pick {
                    Some(pick) => view! {
                        <button
                            type="button"
                            class=class
                            on:click=move |_| pick.run(action.clone())
                        >
                            {text}
                        </button>
                    }
                    .into_any(),
                    None => view! { <span class=class>{text}</span> }.into_any(),
                }
            });
            view! { <td>{best}</td> }
        };
        view! {
            <tr>
                <th scope="row">{grid.contenders[attacker].name.clone()}</th>
                {targets.clone().map(cell).collect_view()}
            </tr>
        }
    };
    view! {
        <div class="table" role="group" aria-label=title tabindex="0">
            <table>
                <thead>
                    <tr>
                        <th scope="col">{corner}</th>
                        {headings}
                    </tr>
                </thead>
                <tbody>
                    <For each=attackers key=|attacker| *attacker children=row />
                </tbody>
            </table>
        </div>
    }
}
