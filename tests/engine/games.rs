//! One length in other games, above all on the boundaries of their tables.

use tall_order::answer;
use tall_order::games::{OtherGame as Game, Rank};

fn check(game: Game, expected: &[(&str, &str)]) {
    for (length, size) in expected {
        let sized = answer(&format!("#/size?len={length}"));
        assert_eq!(sized.result(&format!("game.{game}")), Some(*size), "{length} in {game}");
    }
}

#[test]
fn a_boundary_takes_the_larger_size_unless_the_table_says_to() {
    check(Game::D20, &[("6 in", "Fine"), ("6.01 in", "Diminutive"), ("8 ft", "Large")]);
    check(Game::D20, &[("2.4384 m", "Large"), ("63.9 ft", "Gargantuan"), ("64 ft", "Colossal")]);
    for game in [Game::Fifth, Game::Pathfinder2] {
        check(game, &[("1 mm", "Tiny"), ("2 ft", "Small"), ("32 ft", "Gargantuan")]);
    }
    check(Game::Starship, &[("20 ft", "Tiny"), ("15000 ft", "Gargantuan"), ("3 mi", "Colossal")]);
    check(Game::Hero, &[("2 m", "Human"), ("2.01 m", "Large"), ("128 m", "Colossal")]);
    check(Game::Masterminds, &[("3 ft", "-3"), ("8 ft", "-2"), ("250 ft", "3")]);
}

#[test]
fn a_length_can_be_outside_a_table() {
    check(Game::Starship, &[("19.9 ft", "none")]);
    check(Game::Hero, &[("1 m", "none"), ("128.1 m", "none")]);
    check(Game::Masterminds, &[("1 ft", "none"), ("251 ft", "none")]);
}

#[test]
fn the_open_ended_scales_reach_both_limits_of_length() {
    check(Game::Gurps, &[("0.001 mm", "-15"), ("1/3 in", "-14"), ("2 yd", "0"), ("100 yd", "10")]);
    check(Game::Gurps, &[("101 yd", "11"), ("1000 yd", "16"), ("1000000000 km", "71")]);
    check(Game::Fudge, &[("5'9\"", "0"), ("11'6\"", "5"), ("0.001 mm", "-106")]);
}

#[test]
fn a_size_comes_with_its_modifiers() {
    let size = Game::D20.size_of("20 ft".parse().unwrap()).unwrap();
    assert_eq!(size.rank, Rank::Named("Huge"));
    let modifiers = [("Attack and AC", "−2"), ("Hide or Stealth", "−8"), ("Space", "15 ft")];
    assert_eq!(size.modifiers, modifiers);
}

#[test]
fn a_size_stands_in_for_a_missing_length_but_not_for_a_bad_one() {
    assert_eq!(answer("#/size?size=3.3").result("game.d20"), Some("Gargantuan"));
    assert_eq!(answer("#/size?size=3.3&len=6ft").result("game.d20"), Some("Medium"));
    assert_eq!(answer("#/size?size=3.3&len=x").result("game.d20"), None);
}
