//! The rule set's rules and tables: one page for size, and one for running a fight.

use leptos::prelude::*;
use tall_order::notation::words::plain;
use tall_order::notation::{Named, System};
use tall_order::rules::{ActiveRules, Origin, Rule};
use tall_order::text::tables::Table;
use tall_order::text::{Label, tables};

use crate::app::stores::{Router, SettingsStore};
use crate::app::ui::DataTable;

/// On the paper that A4 and Letter have in common, a column is this high and wide, in points.
const COLUMN_HEIGHT: f64 = 670.0;
const COLUMN_WIDTH: f64 = 258.0;
/// As shares of the type's size, for the font that `style/print.css` names.
const LETTER_WIDTH: f64 = 0.48;
const LINE_HEIGHT: f64 = 1.17;
/// In tenths of a point.
const TYPE_SIZES: std::ops::RangeInclusive<u8> = 66..=110;

fn mark(origin: Origin) -> &'static str {
    match origin {
        Origin::Printed => "[P]",
        Origin::BaseGame => "[B]",
        Origin::Ruling => "[R]",
        Origin::HouseTable => "[H]",
    }
}

struct PrintedRule {
    rule: Rule,
    /// Which reading of its house rule is in play, if it has one.
    in_play: String,
    table: Option<Table>,
}

impl PrintedRule {
    fn new(rule: Rule, active_rules: &ActiveRules, system: System) -> Self {
        let mut in_play = String::new();
        if let Some(switch) = rule.own_switch() {
            let (_, reading) = active_rules.house.reading(switch);
            in_play = format!(" In play: {reading}.");
        }
        Self { rule, in_play, table: tables::for_rule(rule, active_rules, system) }
    }

    /// An estimate, in points.
    fn height(&self, type_size: f64) -> f64 {
        let letters_to_a_line = COLUMN_WIDTH / (LETTER_WIDTH * type_size);
        let lines_for = |letters: usize| (letters as f64 / letters_to_a_line).ceil();
        let mut lines =
            lines_for(self.rule.label().len() + self.rule.text().len() + self.in_play.len() + 5);
        for row in self.table.iter().flatten() {
            lines += 1.1 * lines_for(row.iter().map(|cell| cell.chars().count() + 2).sum());
        }
        (lines + 0.4) * LINE_HEIGHT * type_size
    }
}

/// Where the second column should start, and how high the higher one then is.
fn best_break(rules: &[PrintedRule], type_size: f64) -> (usize, f64) {
    let total: f64 = rules.iter().map(|rule| rule.height(type_size)).sum();
    let mut best = (0, total);
    let mut first_column = 0.0;
    for (place, rule) in rules.iter().enumerate() {
        first_column += rule.height(type_size);
        let higher = f64::max(first_column, total - first_column);
        if higher < best.1 {
            best = (place + 1, higher);
        }
    }
    best
}

/// The largest that fits on one page, or else the smallest.
fn type_size(rules: &[PrintedRule]) -> f64 {
    let points = |tenths: u8| f64::from(tenths) / 10.0;
    let fits = |tenths: &u8| best_break(rules, points(*tenths)).1 <= COLUMN_HEIGHT;
    points(TYPE_SIZES.rev().find(fits).unwrap_or(*TYPE_SIZES.start()))
}

#[component]
pub fn GmScreen(#[prop(optional)] about_turns: bool) -> impl IntoView {
    let router = expect_context::<Router>();
    let system = expect_context::<SettingsStore>().system;
    // WebKit prints CSS columns as one, so the rules are dealt into two here.
    let columns = move || {
        let active_rules = router.active_rules.read();
        let chapters = active_rules.rules.chapters();
        let mut first = Vec::new();
        for &rule in Rule::ALL {
            if chapters.contains(&rule.chapter()) && rule.chapter().is_about_turns() == about_turns
            {
                first.push(PrintedRule::new(rule, &active_rules, system.get()));
            }
        }
        let size = type_size(&first);
        let (second_start, _) = best_break(&first, size);
        let second = first.split_off(second_start);
        view! {
            <div class="gm-screen" style=("--printed-size", format!("{}pt", plain(size, 3)))>
                <Column rules=first />
                <Column rules=second />
            </div>
        }
    };
    let title = if about_turns { "Running a fight: " } else { "GM screen: " };
    let explain = |origin: &Origin| format!("{} {}", mark(*origin), origin.label());
    let key = Origin::ALL.iter().map(explain).collect::<Vec<_>>().join(" · ");

    view! {
        <h2>{title} {move || router.rules.get().label()}</h2>
        {columns}
        <p class="note">
            {key}
            ". Rulings and house tables are not the publisher’s. From Tall Order, an unofficial fan tool."
        </p>
    }
}

#[component]
fn Column(rules: Vec<PrintedRule>) -> impl IntoView {
    let section = |PrintedRule { rule, in_play, table }| {
        view! {
            <section>
                <p>
                    <strong>{rule.label()}</strong>
                    {format!(" {} {}", mark(rule.origin()), rule.text())}
                    <strong>{in_play}</strong>
                </p>
                {table.map(|rows| view! { <DataTable label=rule.label() rows /> })}
            </section>
        }
    };
    view! { <div>{rules.into_iter().map(section).collect_view()}</div> }
}
