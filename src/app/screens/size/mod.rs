//! The size screen: how big is this thing?

mod picker;
mod ruler;
mod saving;
mod stats;

use tall_order::OffScale;
use tall_order::formats::link::SizeReading;
use tall_order::rules::d00::multiplier::Multiplier;

use crate::app::prelude::*;

/// The engine's answer to what is typed.
#[derive(Clone, Copy)]
struct Sizing {
    reading: Derived<SizeReading>,
    results: Derived<Results>,
}

impl Sizing {
    fn bind(self, param: Param) -> Binding {
        Binding::param(param).with_error(move || self.reading.read().errors.at(param).cloned())
    }

    fn field(self, param: Param) -> Field {
        Field::new(param.label(), self.bind(param))
    }

    fn meters(self) -> Option<f64> {
        self.reading.read().unit.sizes.known_length().map(|length| length.meters())
    }
}

/// Starts afresh from a length or a size, dropping whatever would overrule it.
fn start_from(param: Param, text: &str) {
    app().route.params.write().remove(&[
        Param::Length,
        Param::Size,
        Param::Multiplier,
        Param::Covenant,
    ]);
    app().route.set(param, text);
}

pub fn screen() -> Piece {
    let reading = Derived::new(|| {
        SizeReading::new(&app().with_rules(app().route.params.get(), Screen::Size))
    });
    let sizing =
        Sizing { reading, results: Derived::new(move || Results(reading.read().results())) };
    // The picture and the pickers follow a frame behind the answer.
    let details = Sizing { reading: reading.trailing(), ..sizing };
    effect(move || app().announcement.set(spoken(&details.reading.read())));
    let actors = move || {
        let unit = &details.reading.read().unit;
        let thing = details
            .meters()
            .map(|meters| Actor::new("This".into(), unit.figure(), meters, "neutral"));
        thing.into_iter().chain([Actor::human()]).collect()
    };
    let plate = group(
        "size-plate plate",
        vec![live(move || sizes(sizing)), portrait(Backdrop::Bands, actors)],
    );
    let by_hand = vec![
        caption("Or drag the rule, or tap a scale and a subsize"),
        ruler::ruler(sizing),
        picker::picker(details),
    ];
    let parts = vec![
        question(sizing),
        plate,
        stats::stats(sizing),
        group("by-hand", by_hand),
        stats::rare_inputs(sizing),
    ];
    group("sizing screen", vec![group("content", parts), saving::bar(sizing)])
}

fn spoken(reading: &SizeReading) -> String {
    let error = reading.errors.iter().next().map(|(_, error)| error.to_string());
    let size =
        reading.saveable().map(|unit| format!("Size {}", unit.sizes.label(app().rules.get())));
    error.or(size).unwrap_or_default()
}

fn question(sizing: Sizing) -> Piece {
    let echo = live(move || {
        let Some(length) = sizing.reading.read().unit.sizes.length else {
            return text("", "Try 40', 5'10\", 1m80 or 2.4 mi");
        };
        let (words, other) = length.echo();
        let in_meters = format!("{} m", rounded(length.meters(), 10));
        let also = (!other.ends_with(" m")).then(|| format!(" ({other})"));
        let parts = vec![
            icon(icon::CHECK),
            " Read as ".erase(),
            text("strong", words),
            ", or ".erase(),
            sizing.results.read().show("meters", in_meters),
            also.erase(),
        ];
        parts.erase()
    });
    let binding = Binding::new(
        Param::Length.key(),
        || app().route.text(Param::Length),
        |text| start_from(Param::Length, text),
    )
    .with_error(move || sizing.reading.read().errors.at(Param::Length).cloned());
    let field =
        Field::new("How long, or how tall?", binding).length().class("lead-field").hint_view(echo);
    group(
        "question",
        vec![
            field.view(),
            figure_button(sizing.bind(Param::Figure), move || sizing.reading.read().unit.figure()),
        ],
    )
}

/// The size in all three rule sets, with the chosen one first and largest.
fn sizes(sizing: Sizing) -> Piece {
    let (reading, results, chosen) =
        (sizing.reading.read(), sizing.results.read(), app().rules.get());
    let sizes = reading.unit.sizes;
    let entry = |rules: RuleSet| {
        let (name, rule, human) = match rules {
            RuleSet::Scale => ("size", Rule::Subsizes, "2.4"),
            RuleSet::Multiplier => ("multiplier", Multiplier::explained(sizes.length()).1, "×1"),
            RuleSet::Covenant => ("covenant", Rule::Fit, "5"),
        };
        let label = sizes.label(rules);
        let is_overruled = sizes.length.is_some() && sizes.is_set(rules);
        let mut detail =
            if is_overruled { "Set by hand".into() } else { format!("A human is {human}") };
        let mut scale_name = None;
        match (rules, &reading.scale) {
            (RuleSet::Scale, Some(Ok(scaled))) => {
                let ((start, end), system) = (scaled.size.meters(), app().system.get());
                if !is_overruled {
                    detail = format!("{} to just under {}", system.show(start), system.show(end));
                }
                let subsize = Some(&scaled.subsize_name)
                    .filter(|name| !name.is_empty())
                    .map(|name| format!(", {name}"));
                scale_name = Some(group(
                    "scale-name",
                    vec![
                        results.show("scale-name", scaled.size.scale().name().into()),
                        subsize.erase(),
                    ],
                ));
            }
            (RuleSet::Scale, Some(Err(OffScale::Insect))) => {
                detail = "Under size 0.1, where only swarm rules apply".into()
            }
            (RuleSet::Scale, Some(Err(OffScale::OffChart))) => {
                detail = "Longer than Planetary’s 236,552 mi".into()
            }
            _ => {}
        }
        let class = match (rules == chosen, label.chars().count()) {
            (false, ..=8) => "size-entry",
            (false, _) => "size-entry long",
            (true, ..=3) => "size-entry chosen",
            (true, 4..=6) => "size-entry chosen long",
            (true, _) => "size-entry chosen longer",
        };
        let tag = (rules == chosen && results.has(name)).then(|| origin_tag(rule));
        let value = group("value", vec![results.show(name, label)]);
        group(
            class,
            vec![
                caption(rules.label()),
                value,
                scale_name.erase(),
                group("detail", vec![text("", detail), tag.erase()]),
            ],
        )
    };
    let others = RuleSet::ALL.iter().copied().filter(|rules| *rules != chosen);
    group("sizes", [chosen].into_iter().chain(others).map(entry).collect())
}
