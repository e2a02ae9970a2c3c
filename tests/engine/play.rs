//! Setting up attacks, the grid and the line-up.

use std::sync::Arc;

use tall_order::campaign::{History, Who};
use tall_order::chart::{Lineup, uncrowded};
use tall_order::formats::link::{AttackReading, Param, Role};
use tall_order::play::Draft;
use tall_order::play::grid::Grid;
use tall_order::rules::RuleSet::Scale as RULES;

use crate::support::{GIANT, KNIGHT, enlist};

const BOOK_DRAGON: &str = r#"{"name":"Dragon","sizes":{"scale":"3.3"},"bp":"240","weapons":[{"name":"Bite","dice":"10D"},{"name":"Breath","dice":"2Dx10","reach":"ranged","area":true}]}"#;

fn duel(attacker: &str, defender: &str) -> (History, Draft) {
    let mut history = History::default();
    let [a, d] = [attacker, defender].map(|unit| Some(Who::Fighter(enlist(&mut history, unit, 1))));
    (history, Draft::between(a, d, 0))
}

fn readings(history: &History, draft: &Draft) -> Vec<Arc<AttackReading>> {
    let read = |target| AttackReading::new(&draft.params(&history.campaign, RULES, target)).into();
    (0..draft.target_count()).map(read).collect()
}

fn result(history: &History, draft: &Draft, name: &str) -> String {
    readings(history, draft)[0].results().into_iter().find(|each| each.0 == name).unwrap().1
}

#[test]
fn a_book_dragon_is_not_ten_times_too_strong() {
    let (history, mut draft) = duel(BOOK_DRAGON, KNIGHT);
    assert_eq!(result(&history, &draft, "max"), "100");
    draft.swap();
    assert_eq!(result(&history, &draft, "factor"), "1");
}

#[test]
fn nothing_leaks_onto_the_next_target() {
    let (mut history, mut draft) = duel(BOOK_DRAGON, KNIGHT);
    let next = Some(Who::Fighter(enlist(&mut history, GIANT, 1)));
    for param in [Param::DArmor, Param::Modifier, Param::Resisted, Param::Limit] {
        draft.set(0, param, "1");
    }
    draft.choose(Role::Defender, next);
    let fresh = Draft::between(draft.who(Role::Attacker), next, 0);
    assert_eq!(
        draft.params(&history.campaign, RULES, 0),
        fresh.params(&history.campaign, RULES, 0)
    );
}

#[test]
fn breath_is_rolled_once_and_scaled_for_each_target() {
    let (mut history, mut draft) = duel(BOOK_DRAGON, KNIGHT);
    let giant = Who::Fighter(enlist(&mut history, GIANT, 1));
    draft.choose_weapon(1, &history.campaign, RULES);
    draft.tap(giant, &history.campaign, RULES);
    draft.type_in(&tall_order::formats::link::Params::parse("d00=01&roll=2"));
    (0..2).for_each(|target| draft.set(target, Param::ResistRoll, "98"));
    let blows =
        draft.settle(&readings(&history, &draft), &history.campaign).unwrap().exchange.blows;
    assert_eq!(
        blows.iter().map(|blow| blow.loss.to_string()).collect::<Vec<_>>(),
        ["0", "20", "2"]
    );
}

#[test]
fn rolls_follow_the_odds_shown() {
    let (history, mut draft) = duel(GIANT, KNIGHT);
    draft.set(0, Param::Score, "90");
    draft.set(0, Param::DDex, "50");
    let shown: f64 = result(&history, &draft, "drop-1").parse().unwrap();
    let (before, mut random) = (readings(&history, &draft), fastrand::Rng::with_seed(1));
    let drops = (0..4000).filter(|_| {
        draft.roll(&before, &mut |sides| random.i64(1..=sides));
        draft.settle(&readings(&history, &draft), &history.campaign).unwrap().previews[0].after
            == "down"
    });
    assert!(shown > 0.2 && (drops.count() as f64 / 4000.0 - shown).abs() < 0.025);
}

#[test]
fn the_grid_picks_the_best_weapon() {
    let (history, _) = duel(KNIGHT, BOOK_DRAGON);
    let mut grid = Grid::new(&history.campaign, RULES, Arc::default());
    let mut row = || {
        Vec::from_iter(
            std::iter::from_fn(|| grid.next_in_row()).map(|cell| cell.map(|cell| cell.weapon_name)),
        )
    };
    assert_eq!([row(), row()], [[None, Some("Strike".into())], [Some("Breath".into()), None]]);
}

#[test]
fn a_framed_figure_is_in_view_at_every_scale() {
    let lineup = Lineup::new((-3..9).map(|power| (10f64.powi(power), 0.5)));
    for place in 0..12 {
        assert!(lineup.visible(lineup.frame(place, place, 1.5), 1.5).contains(&place));
    }
}

#[test]
fn labels_never_touch() {
    let kept = uncrowded([(0, 0.0, 50.0), (1, 40.0, 90.0), (2, 200.0, 250.0)].into_iter());
    assert_eq!(kept.iter().map(|label| label.0).collect::<Vec<_>>(), [0, 2]);
}
