//! A campaign shows the fields of its own rules, and a unit keeps the rest.

use tall_order::campaign::UnitField;
use tall_order::notation::Named;
use tall_order::rules::{ActiveRules, Game, RuleSet};
use tall_order::text::{self, stat_block};

use crate::support::{GIANT, KNIGHT, unit};

#[test]
fn the_games_share_only_who_a_unit_is() {
    let mut shared = Vec::new();
    for field in UnitField::ALL {
        assert!(RuleSet::ALL.iter().any(|rules| field.is_used_under(*rules)), "{field}");
        if field.is_used_under(RuleSet::Scale) && field.is_used_under(RuleSet::Covenant) {
            shared.push(field.key());
        }
    }
    assert_eq!(shared, ["name", "length", "figure", "hero", "notes", "tags"]);
}

#[test]
fn multipliers_speak_of_no_scale() {
    let giant = unit(GIANT);
    let hints = |rules| {
        let active_rules = ActiveRules { rules, ..ActiveRules::default() };
        [UnitField::Bp, UnitField::Armor]
            .map(|field| stat_block::hint(field, &giant, &active_rules))
    };
    assert_eq!(hints(RuleSet::Scale), ["240 on Medium", "Giant scale"]);
    assert_eq!(hints(RuleSet::Multiplier), ["Body points", ""]);
    assert!(!UnitField::BpMagnitude.is_used_under(RuleSet::Multiplier));
}

#[test]
fn stats_that_are_out_of_sight_are_said_to_be_kept() {
    let note = |json, game| text::stats_for_another_game(&unit(json), game);
    assert_eq!(
        note(KNIGHT, Game::Covenant).unwrap(),
        "Its stats are for d00Lite, and are kept for that game. In Covenant it has the defaults."
    );
    assert_eq!(note(KNIGHT, Game::D00Lite), None);
    assert_eq!(note(r#"{"sizes":{"length":"6 ft"}}"#, Game::Covenant), None);
}
