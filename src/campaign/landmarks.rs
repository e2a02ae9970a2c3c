//! Real things to measure by. Their lengths are approximate: a typical adult, or a round figure.

use crate::notation::{Exact, Length, System};
use crate::rules::unit::Figure::{self, *};
use crate::rules::unit::Unit;

// Lengths are whole millimeters, so that no row can fail to be read.
const MM: i64 = 1;
const CM: i64 = 10 * MM;
const M: i64 = 100 * CM;
const KM: i64 = 1000 * M;

const LANDMARKS: &[(&str, i64, Figure)] = &[
    ("Garden ant", 4 * MM, Ant),
    ("Ladybug", 7 * MM, Bug),
    ("Honeybee", 13 * MM, Bee),
    ("Garden snail", 3 * CM, Snail),
    ("Tree frog", 45 * MM, Frog),
    ("House mouse", 9 * CM, Rat),
    ("Sparrow", 16 * CM, Bird),
    ("Goliath tarantula", 28 * CM, Spider),
    ("Rabbit", 40 * CM, Rabbit),
    ("House cat", 46 * CM, Cat),
    ("Toddler", 90 * CM, Child),
    ("Gray wolf", 140 * CM, Wolf),
    ("Human", 1_778 * MM, Person),
    ("Horse", 240 * CM, Horse),
    ("Family car", 450 * CM, Car),
    ("Great white shark", 5 * M, Shark),
    ("African elephant", 5 * M, Elephant),
    ("Battle tank", 980 * CM, Tank),
    ("Semi truck", 21 * M, Semi),
    ("Blue whale", 30 * M, Whale),
    ("Space Shuttle", 37 * M, Orbiter),
    ("Boeing 747", 71 * M, Plane),
    ("Space Station", 109 * M, Satellite),
    ("Coast redwood", 115 * M, Conifer),
    ("Titanic", 269 * M, Ship),
    ("Eiffel Tower", 330 * M, Tower),
    ("Empire State Building", 443 * M, Skyscraper),
    ("Burj Khalifa", 828 * M, Skyscraper),
    ("Golden Gate Bridge", 2_700 * M, Bridge),
    ("Uluru", 3_600 * M, Land),
    ("Central Park", 4 * KM, Isle),
    ("Mount Everest", 8_800 * M, Mountain),
    ("Halley’s Comet", 15 * KM, Meteor),
    ("Manhattan", 21_600 * M, Isle),
    ("Phobos", 27 * KM, Meteor),
    ("Singapore", 50 * KM, Island),
    ("Hawaiʻi Island", 150 * KM, Island),
    ("Jamaica", 235 * KM, Isle),
    ("Iceland", 500 * KM, Island),
    ("Vesta", 570 * KM, Meteor),
    ("Olympus Mons", 600 * KM, Land),
    ("Ceres", 940 * KM, Moon),
    ("Madagascar", 1_580 * KM, Isle),
    ("Pluto", 2_377 * KM, Globe),
    ("The Moon", 3_475 * KM, Moon),
    ("Australia", 4_000 * KM, Continent),
    ("Mercury", 4_879 * KM, Moon),
    ("Ganymede", 5_268 * KM, Moon),
    ("Mars", 6_779 * KM, Globe),
    ("Venus", 12_104 * KM, Globe),
    ("Earth", 12_742 * KM, Planet),
    ("Neptune", 49_244 * KM, GasGiant),
    ("Uranus", 50_724 * KM, GasGiant),
    ("Saturn", 116_460 * KM, Ringed),
    ("Jupiter", 139_820 * KM, GasGiant),
    ("Proxima Centauri", 215_000 * KM, Star),
];

/// Shortest first.
pub fn landmarks() -> Vec<Unit> {
    let unit = |&(name, millimeters, figure): &(&str, i64, Figure)| {
        let meters = Exact::new(millimeters.into(), M.into());
        let shown_in = System::Metric.unit_for(millimeters as f64 / M as f64);
        let sizes = Length::nearest(meters, shown_in).into();
        Unit { name: name.into(), figure: Some(figure), sizes, ..Unit::default() }
    };
    LANDMARKS.iter().map(unit).collect()
}
