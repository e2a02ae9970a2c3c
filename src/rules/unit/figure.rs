//! The silhouettes that a unit can wear.

use crate::notation::named;
use crate::rules::d00::scale::{OffScale, Scale, Size};

named! {
    pub enum Figure {
        Person = "person" "Person",
        Child = "child" "Small person",
        Walker = "walker" "Giant",
        Wanderer = "wanderer" "Wanderer",
        Soldier = "soldier" "Soldier",
        Fencer = "fencer" "Fencer",
        Brute = "brute" "Brute",
        Ghost = "ghost" "Ghost",
        Robot = "robot" "Robot",
        Alien = "alien" "Alien",
        Dragon = "dragon" "Dragon",
        Horse = "horse" "Horse",
        Dog = "dog" "Dog",
        Cat = "cat" "Cat",
        Rat = "rat" "Rat",
        Rabbit = "rabbit" "Rabbit",
        Elephant = "elephant" "Elephant",
        Hippo = "hippo" "Hippo",
        Bird = "bird" "Bird",
        Bat = "bat" "Bat",
        Snake = "snake" "Snake",
        Turtle = "turtle" "Turtle",
        Frog = "frog" "Frog",
        Fish = "fish" "Fish",
        Shark = "shark" "Shark",
        Dolphin = "dolphin" "Dolphin",
        Jellyfish = "jellyfish" "Jellyfish",
        Spider = "spider" "Spider",
        Bug = "bug" "Bug",
        Bee = "bee" "Bee",
        Snail = "snail" "Snail",
        Tree = "tree" "Tree",
        Car = "car" "Car",
        Truck = "truck" "Truck",
        Tank = "tank" "Tank",
        Sailboat = "sailboat" "Sailing ship",
        Ship = "ship" "Ship",
        Submarine = "submarine" "Submarine",
        Plane = "plane" "Plane",
        Helicopter = "helicopter" "Helicopter",
        Rocket = "rocket" "Rocket",
        Shuttle = "shuttle" "Starship",
        Saucer = "saucer" "Saucer",
        Station = "station" "Space station",
        House = "house" "House",
        Castle = "castle" "Castle",
        Tower = "tower" "Tower",
        Skyscraper = "skyscraper" "Skyscraper",
        Bridge = "bridge" "Bridge",
        City = "city" "City",
        Mountain = "mountain" "Mountain",
        Volcano = "volcano" "Volcano",
        Island = "island" "Island",
        Land = "land" "Land",
        Meteor = "meteor" "Meteor",
        Moon = "moon" "Moon",
        Globe = "globe" "Globe",
        Planet = "planet" "Planet",
    }
}

impl Figure {
    pub fn for_scale(scale: Scale) -> Self {
        match scale {
            Scale::Miniature => Self::Bug,
            Scale::Tiny => Self::Rat,
            Scale::Medium => Self::Person,
            Scale::Giant => Self::Dragon,
            Scale::Massive => Self::Sailboat,
            Scale::Colossal => Self::Mountain,
            Scale::Metropolitan => Self::City,
            Scale::Provincial => Self::Island,
            Scale::Continental => Self::Land,
            Scale::Lunar => Self::Moon,
            Scale::Planetary => Self::Planet,
        }
    }

    /// The figure for something that has not been given one.
    pub fn for_size(size: Result<Size, OffScale>) -> Self {
        match size {
            Ok(size) => Self::for_scale(size.scale()),
            Err(OffScale::Insect) => Self::Bug,
            Err(OffScale::OffChart) => Self::Globe,
        }
    }
}
