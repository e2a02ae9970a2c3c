//! One module for each screen.

mod attack;
mod chart;
mod print;
mod rules;
mod size;
mod units;

use super::prelude::*;

pub fn current() -> Piece {
    window().scroll_to_with_x_and_y(0.0, 0.0);
    match app().route.screen.get() {
        Screen::Attack => attack::screen(),
        Screen::Size => size::screen(),
        Screen::Chart => chart::screen(),
        Screen::Units => units::screen(),
        Screen::Rules => rules::screen(),
        Screen::Print => print::screen(),
    }
}
