//! Real things to measure by. Their lengths are approximate: a typical adult, or a round figure.

use super::Figure::{self, *};
use super::Unit;

const LANDMARKS: [(&str, &str, Figure); 56] = [
    ("Garden ant", "4 mm", Bug),
    ("Ladybug", "7 mm", Bug),
    ("Honeybee", "13 mm", Bee),
    ("Garden snail", "3 cm", Snail),
    ("Tree frog", "4.5 cm", Frog),
    ("House mouse", "9 cm", Rat),
    ("Sparrow", "16 cm", Bird),
    ("Goliath tarantula", "28 cm", Spider),
    ("Rabbit", "40 cm", Rabbit),
    ("House cat", "46 cm", Cat),
    ("Toddler", "90 cm", Child),
    ("Gray wolf", "1.4 m", Dog),
    ("Human", "5'10\"", Person),
    ("Horse", "2.4 m", Horse),
    ("Family car", "4.5 m", Car),
    ("Great white shark", "5 m", Shark),
    ("African elephant", "7 m", Elephant),
    ("Battle tank", "9.8 m", Tank),
    ("Semi truck", "21 m", Truck),
    ("Blue whale", "30 m", Dolphin),
    ("Space Shuttle", "37 m", Shuttle),
    ("Boeing 747", "71 m", Plane),
    ("Space Station", "109 m", Station),
    ("Coast redwood", "115 m", Tree),
    ("Titanic", "269 m", Ship),
    ("Eiffel Tower", "330 m", Tower),
    ("Empire State Building", "443 m", Skyscraper),
    ("Burj Khalifa", "828 m", Skyscraper),
    ("Golden Gate Bridge", "2.7 km", Bridge),
    ("Uluru", "3.6 km", Land),
    ("Central Park", "4 km", Land),
    ("Mount Everest", "8.8 km", Mountain),
    ("Halley’s Comet", "15 km", Meteor),
    ("Manhattan", "21.6 km", City),
    ("Phobos", "27 km", Globe),
    ("Singapore", "50 km", City),
    ("Hawaiʻi Island", "150 km", Volcano),
    ("Jamaica", "235 km", Island),
    ("Iceland", "500 km", Island),
    ("Vesta", "570 km", Globe),
    ("Olympus Mons", "600 km", Volcano),
    ("Ceres", "940 km", Globe),
    ("Madagascar", "1,580 km", Island),
    ("Pluto", "2,377 km", Globe),
    ("The Moon", "3,475 km", Moon),
    ("Australia", "4,000 km", Land),
    ("Mercury", "4,879 km", Globe),
    ("Ganymede", "5,268 km", Moon),
    ("Mars", "6,779 km", Globe),
    ("Venus", "12,104 km", Globe),
    ("Earth", "12,742 km", Planet),
    ("Neptune", "49,244 km", Globe),
    ("Uranus", "50,724 km", Globe),
    ("Saturn", "116,460 km", Globe),
    ("Jupiter", "139,820 km", Globe),
    ("Proxima Centauri", "215,000 km", Globe),
];

pub fn landmarks() -> Vec<Unit> {
    let unit = |(name, length, figure): (&str, &str, Figure)| {
        let sizes = length.parse::<crate::Length>().ok()?.into();
        Some(Unit { name: name.into(), figure: Some(figure), sizes, ..Unit::default() })
    };
    LANDMARKS.into_iter().filter_map(unit).collect()
}
