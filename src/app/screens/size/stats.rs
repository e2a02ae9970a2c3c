//! What follows from a size: STR, BP, prices and movement.

use tall_order::Scale;
use tall_order::formats::link::Scaled;
use tall_order::rules::covenant::Build;

use super::Sizing;
use crate::app::browser::chance;
use crate::app::prelude::*;

/// `letters` is the length of the value, which shrinks so as not to break inside a number.
fn stat(title: &str, letters: usize, value: Piece, detail: Vec<Piece>, rule: Rule) -> Piece {
    group(
        "stat",
        vec![
            caption(title),
            group(if letters > 8 { "value long" } else { "value" }, vec![value]),
            group("detail", detail),
            origin_tag(rule),
        ],
    )
}

pub fn stats(sizing: Sizing) -> Piece {
    let scaled = Derived::new(move || sizing.reading.read().scaled().cloned());
    let stats = live(move || {
        let (scaled, results) = (scaled.read(), sizing.results.read());
        let Some(scaled) = scaled.as_ref() else {
            return note("STR, BP, prices and movement follow from a size on the chart.");
        };
        vec![
            strength(scaled, &results),
            body_points(scaled, &results),
            cost(scaled, &results),
            movement(scaled, &results),
        ]
        .erase()
    });
    group("stats", vec![stats])
}

fn strength(scaled: &Scaled, results: &Results) -> Piece {
    let (dice, rule) = scaled.str_roll.clone();
    let roll =
        move || app().route.set(Param::Strength, &dice.roll_total(&mut chance::die).to_string());
    let value = vec![
        results.number("str-roll"),
        Button::new("Roll STR", roll).only_icon(icon::DICE).view(),
    ];
    let own =
        scaled.bp.map(|_| text("strong", format!(" · STR {}", app().route.text(Param::Strength))));
    let detail =
        vec![results.number("str-min"), " to ".erase(), results.number("str-max"), own.erase()];
    stat("STR roll", 0, value.erase(), detail, rule)
}

fn body_points(scaled: &Scaled, results: &Results) -> Piece {
    let (range, scale) = (results.range("bp-min", "bp-max"), scaled.size.scale());
    let (value, detail) = match scaled.bp {
        Some(bp) => {
            let on_medium = results.show("bp-medium", amount(scaled.on_medium(bp)));
            (results.number("bp"), vec![on_medium, " on Medium · rolls ".erase(), range])
        }
        None if scale == Scale::Medium => (range, vec!["Half of STR".erase()]),
        None => {
            let [least, most] =
                [scaled.bp_range.0, scaled.bp_range.1].map(|bp| amount(scaled.on_medium(bp)));
            (range, vec![format!("{least}–{most} on Medium").erase()])
        }
    };
    stat("Body points", 0, value, detail, Rule::BodyPoints)
}

fn cost(scaled: &Scaled, results: &Results) -> Piece {
    let detail = match scaled.price {
        Some(price) => vec![
            format!("{} becomes ", app().route.text(Param::Price)).erase(),
            results.show("price", amount(price)),
        ],
        None => vec!["of the listed price".erase()],
    };
    let factor = times(scaled.cost.0);
    stat(
        "Equipment cost",
        factor.chars().count(),
        results.show("cost", factor),
        detail,
        scaled.cost.1,
    )
}

fn movement(scaled: &Scaled, results: &Results) -> Piece {
    let Some(movement) = scaled.movement else {
        return stat("MOV", 0, results.number("move"), Vec::new(), Rule::Move);
    };
    let mut detail = vec![format!("Rating {} {}", movement.rating, times(movement.factor)).erase()];
    if let Some(speed) = scaled.top_speed {
        detail.extend([" · top speed ".erase(), results.show("top-speed", rounded(speed, 4))]);
    }
    let speed = amount(movement.speed);
    stat("MOV", speed.len(), results.show("move", speed), detail, movement.rule)
}

pub fn rare_inputs(sizing: Sizing) -> Piece {
    let must_open = Derived::new(move || {
        let reading = sizing.reading.read();
        reading.bumped.is_some()
            || reading.errors.iter().any(|(name, _)| name != Param::Length.key())
    });
    let gist = "Price, drive, own STR and MOV, set a size, bump dice".erase();
    more_options(gist, must_open, Arc::new(move || fields(sizing)))
}

fn fields(sizing: Sizing) -> Piece {
    let suggested = move |rules| {
        let length = sizing.reading.read().unit.sizes.known_length();
        length
            .map(|length| tall_order::rules::Sizes::from(length).label(rules) + " auto")
            .unwrap_or_default()
    };
    let overrule =
        |param, rules| sizing.field(param).unsigned().placeholder(move || suggested(rules)).view();
    let bumped = live(move || match &sizing.reading.read().bumped {
        Some(Some(dice)) => vec![
            "A scale up: ".erase(),
            sizing.results.read().show("bumped", dice.to_string()),
            origin_tag(Rule::Bump),
        ]
        .erase(),
        Some(None) => vec![
            sizing.results.read().show("bumped", "None".into()),
            ": roll, then divide by 10".erase(),
            origin_tag(Rule::Bump),
        ]
        .erase(),
        None => "Such as 10D or 2Dx10".erase(),
    });
    let drives = || {
        row_options(&app().house.read().drives, |drive| format!("{} ×{}", drive.name, drive.value))
    };
    let fields = vec![
        sizing.field(Param::Strength).unsigned().view(),
        sizing.field(Param::Price).unsigned().view(),
        sizing.field(Param::Mov).unsigned().view(),
        select("Drive", sizing.bind(Param::Drive), drives),
        overrule(Param::Size, RuleSet::Scale),
        overrule(Param::Multiplier, RuleSet::Multiplier),
        overrule(Param::Covenant, RuleSet::Covenant),
        select("Covenant build", sizing.bind(Param::Build), || {
            or_unset("Ordinary", named_options::<Build>())
        }),
        Field::new("Dice to bump a scale", sizing.bind(Param::Damage))
            .class("wide")
            .hint_view(bumped)
            .view(),
    ];
    let add_drives = group(
        "row",
        vec![note("Add drives to the house table in Rules."), origin_tag(Rule::Drives)],
    );
    vec![group("fields", fields), add_drives].erase()
}
