//! The chart's geometry, swept from end to end.

use tall_order::campaign::landmarks::landmarks;
use tall_order::chart::{Lineup, SMALLEST, Slot, Stage, View};

const SCREENS: [(f64, f64); 4] = [(366.0, 400.0), (780.0, 700.0), (1140.0, 470.0), (700.0, 140.0)];

fn of_lengths(lengths: impl Iterator<Item = f64>) -> Lineup {
    let slot = |meters| Slot { meters, proportions: (0.5, 1.0), label_width: 90.0 };
    Lineup::new(lengths.map(slot).collect())
}

fn real_things() -> Lineup {
    let slot = |unit: tall_order::rules::unit::Unit| Slot {
        meters: unit.sizes.length().meters(),
        proportions: unit.figure().proportions(),
        label_width: 40.0 + 6.0 * unit.name.len() as f64,
    };
    Lineup::new(landmarks().into_iter().map(slot).collect())
}

/// Real things, a crowd with many twins, the widest gaps that lengths allow, and one alone.
fn lineups() -> [Lineup; 4] {
    [
        real_things(),
        of_lengths((0..300).map(|index| 1.3f64.powi(index / 20))),
        of_lengths([1e-6, 1.0, 1.1, 1e12].into_iter()),
        of_lengths([2.0].into_iter()),
    ]
}

fn each_stage(check: impl Fn(Stage)) {
    for lineup in &lineups() {
        for (width, height) in SCREENS {
            check(Stage { lineup, width, height, picked: [Some(0), None] });
        }
    }
}

fn assert_true_picture(stage: Stage, view: View) {
    let frame = stage.frame(view);
    let shows = |left: f64, width: f64| left < stage.width && left + width > 0.0;
    let seen = frame.figures.iter().filter(|placed| shows(placed.left, placed.width));
    let good_size = SMALLEST..4.0 * stage.height;
    assert!(seen.clone().any(|placed| good_size.contains(&placed.length)), "blank at {view:?}");
    let mut label_edge = f64::MIN;
    for placed in &frame.figures {
        let slot = stage.lineup.slots[placed.index];
        assert!(
            (placed.height / slot.proportions.1 / slot.meters / frame.pixels_per_meter - 1.0).abs()
                < 1e-9
        );
        assert!(placed.label.is_some() || placed.width < 24.0, "{placed:?}");
        if let Some(middle) = placed.label {
            assert!((placed.left - 0.01..placed.left + placed.width + 0.01).contains(&middle));
            assert!(middle - slot.label_width / 2.0 > label_edge - 0.01, "{placed:?}");
            label_edge = middle + slot.label_width / 2.0;
        }
    }
    let apart = frame.figures.windows(2).all(|pair| pair[0].left + pair[0].width < pair[1].left);
    assert!(apart, "figures touch at {view:?}");
}

#[test]
fn dragging_passes_every_figure_and_the_picture_stays_true() {
    each_stage(|stage| {
        for distance in [0.55, 1.0, 3.0] {
            let (mut view, mut labeled) = (View { place: 0.0, distance }, Vec::new());
            for _ in 0..5000 {
                assert_true_picture(stage, view);
                let figures = stage.frame(view).figures.into_iter();
                labeled.extend(figures.filter(|each| each.label.is_some()).map(|each| each.index));
                if view.place == stage.lineup.last() as f64 {
                    break;
                }
                view = stage.moved(view, 60.0);
            }
            assert_eq!(view.place, stage.lineup.last() as f64);
            assert!(
                distance > 1.0 || (0..=stage.lineup.last()).all(|each| labeled.contains(&each))
            );
        }
    });
}

#[test]
fn zooming_travels_to_either_end_and_the_picture_stays_true() {
    each_stage(|stage| {
        let mut view = View::of(0);
        for (factor, end) in [(1.2, stage.lineup.last()), (1.0 / 1.2, 0)] {
            for _ in 0..160 {
                view = stage.zoomed(view, factor);
                assert_true_picture(stage, view);
            }
            assert_eq!(view.place, end as f64);
        }
    });
}

#[test]
fn a_zoom_changes_the_scale_by_its_factor_and_a_drag_follows_the_finger() {
    let lineup = real_things();
    let stage = Stage { lineup: &lineup, width: 1140.0, height: 470.0, picked: [None; 2] };
    let mut view = View::of(12);
    for _ in 0..8 {
        let next = stage.zoomed(view, 2.0);
        assert!((stage.meters_high(next) / stage.meters_high(view) - 2.0).abs() < 1e-9);
        view = next;
    }
    let twins = of_lengths([1.0; 50].into_iter());
    let stage = Stage { lineup: &twins, ..stage };
    let left = |view| stage.frame(view).figure(25).unwrap().left;
    assert!((left(View::of(25)) - left(stage.moved(View::of(25), 100.0)) - 100.0).abs() < 1e-6);
}

#[test]
fn any_two_alone_are_framed_whole() {
    let all = real_things();
    for (width, height) in SCREENS {
        for (first, small) in all.slots.iter().enumerate().step_by(3) {
            for large in &all.slots[first..] {
                let lineup = Lineup::new(vec![*small, *large]);
                let stage = Stage { lineup: &lineup, width, height, picked: [Some(0), Some(1)] };
                let frame = stage.frame(stage.framing(0, 1).expect("two figures fit"));
                let [left, right] = frame.figures[..] else { panic!("{frame:?}") };
                assert!(left.left >= 0.0 && right.left + right.width <= width, "{frame:?}");
                assert!(right.length < height && left.label.and(right.label).is_some());
            }
        }
    }
}

#[test]
fn a_crowd_between_two_figures_cannot_be_framed() {
    let lineup = of_lengths([1.0; 100].into_iter());
    let stage = Stage { lineup: &lineup, width: 1140.0, height: 470.0, picked: [None; 2] };
    assert!(stage.framing(10, 14).is_some());
    assert_eq!(stage.framing(10, 90), None);
}

#[test]
fn a_link_gives_back_its_view_and_no_link_gives_a_blank_stage() {
    let lineup = real_things();
    let stage = Stage { lineup: &lineup, width: 1140.0, height: 470.0, picked: [None; 2] };
    let view = View { place: 24.3, distance: 1.7 };
    let back = stage.linked(stage.meters_high(view), Some(lineup.distance_to(view.place)));
    assert!((back.place - view.place).abs() < 1e-6 && (back.distance - 1.7).abs() < 1e-6);
    each_stage(|stage| {
        for power in -6..=12 {
            for along in [None, Some(-5.0), Some(40.0), Some(1e30)] {
                assert_true_picture(stage, stage.linked(10f64.powi(power), along));
            }
        }
    });
}

#[test]
fn an_empty_lineup_draws_nothing() {
    let lineup = Lineup::default();
    let stage = Stage { lineup: &lineup, width: 0.0, height: 0.0, picked: [None; 2] };
    let view = stage.zoomed(stage.moved(stage.linked(3.0, Some(1.0)), 50.0), 9.0);
    assert!(stage.frame(view).figures.is_empty() && stage.framing(0, 0).is_none());
}
