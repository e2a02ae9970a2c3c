//! Who can hurt whom: every fighter's best attack on every other.

use tall_order::play::Draft;
use tall_order::play::comparison::Cell;
use tall_order::play::grid::Grid;

use crate::app::browser::pace::Pace;
use crate::app::prelude::*;

/// A row longer than this takes longer to draw than to work out, so each gets its own turn.
const LONG_ROW: usize = 16;

pub fn open() {
    app().open_wide("Who can hurt whom", grid);
}

pub fn grid() -> Piece {
    let table = live(|| {
        let mut grid = app().table(|table| Grid::new(table, app().rules.get(), app().house.get()));
        if grid.names.len() < 2 {
            return note("Add at least two units to the fight.");
        }
        let (ids, names) = (Arc::new(grid.ids.clone()), Arc::new(grid.names.clone()));
        let cells: Vec<RwSignal<Vec<Option<Cell>>>> =
            names.iter().map(|_| RwSignal::default()).collect();
        let row = |(place, cells): (usize, &RwSignal<Vec<Option<Cell>>>)| {
            let (cells, ids, names) = (*cells, ids.clone(), names.clone());
            live(move || {
                let cell = |(target, cell): (usize, &Option<Cell>)| {
                    cell.as_ref().map(|cell| draw(ids[place], ids[target], cell)).erase()
                };
                table_row(
                    names[place].clone().erase(),
                    cells.read().iter().enumerate().map(cell).collect(),
                )
            })
        };
        let rows = cells.iter().enumerate().map(row).collect();
        // Rows appear as they are worked out, and the work stops if the grid has gone.
        leptos::task::spawn_local(async move {
            let mut pace = Pace::new();
            for row in cells {
                let mut found = Vec::new();
                pace.repeat(&mut || {
                    !row.is_disposed() && grid.next_in_row().map(|cell| found.push(cell)).is_some()
                })
                .await;
                row.try_set(found);
                if grid.names.len() > LONG_ROW {
                    pace.rest().await;
                }
            }
        });
        table_of(
            "Who can hurt whom",
            ["Attacker".to_string()].into_iter().chain(names.iter().cloned()).collect(),
            rows,
        )
    });
    let key = live(|| match app().rules.get() {
        RuleSet::Covenant => note(
            "With the best weapon: the cost of the bid, the damage, and the hits needed to drop the target.",
        ),
        _ => note(
            "With the best weapon: the chance to hit, the damage, and the attacks expected to drop the target.",
        ),
    });
    group("fight-grid", vec![key, table])
}

fn draw(attacker: Id, target: Id, cell: &Cell) -> Piece {
    let weapon = cell.weapon;
    let open = move || {
        app().go_attack(Draft::between(
            Some(Who::Fighter(attacker)),
            Some(Who::Fighter(target)),
            weapon,
        ))
    };
    let label =
        format!("{} · {}\n{}\n{}", cell.to_hit, cell.damage, cell.weapon_name, cell.attacks());
    Button::new(label, open)
        .class(if cell.expected.is_some_and(|expected| expected.attacks <= 3.0) {
            "cell deadly"
        } else {
            "cell"
        })
        .view()
}
