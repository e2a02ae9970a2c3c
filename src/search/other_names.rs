//! What else people call things. It holds for the GM's own units as well as the library's.

use crate::notation::Named;
use crate::rules::unit::Figure::{self, *};

/// Words of a usual name, and the other names that find it. All are in lower case, unpunctuated.
pub const OTHER_NAMES: &[(&str, &[&str])] = &[
    ("airship", &["zeppelin", "blimp", "dirigible"]),
    ("armored car", &["apc", "personnel carrier"]),
    ("bandit", &["brigand", "robber", "thief", "thug"]),
    ("bison", &["buffalo"]),
    ("boar", &["pig", "hog"]),
    ("boeing 747", &["jumbo jet", "airliner", "airplane"]),
    ("brontosaurus", &["apatosaurus"]),
    ("burglar", &["thief"]),
    ("commoner", &["peasant", "villager", "civilian"]),
    ("crocodile", &["alligator"]),
    ("deinonychus", &["velociraptor"]),
    ("dune worm", &["sandworm"]),
    ("earth", &["the earth", "the world", "terra"]),
    ("family car", &["automobile", "sedan"]),
    ("flying saucer", &["ufo"]),
    ("galleon", &["pirate ship"]),
    ("ghost", &["specter", "spectre", "spirit", "phantom"]),
    ("gray", &["grey"]),
    ("gray ooze", &["grey ooze"]),
    ("gray wolf", &["grey wolf"]),
    ("griffin", &["griffon", "gryphon"]),
    ("helicopter", &["chopper", "gunship"]),
    ("honeybee", &["bumblebee"]),
    ("hornet", &["wasp"]),
    ("human", &["man", "woman"]),
    ("ladybug", &["ladybird"]),
    ("longship", &["viking ship", "longboat"]),
    ("mammoth", &["mastodon"]),
    ("mech", &["mecha"]),
    ("merfolk", &["mermaid", "merman"]),
    ("motorcycle", &["motorbike", "bike"]),
    ("mount everest", &["mt everest"]),
    ("orca", &["killer whale"]),
    ("pistol", &["gun", "handgun", "revolver"]),
    ("pixie", &["faerie", "sprite"]),
    ("police officer", &["cop", "policeman"]),
    ("priest", &["cleric"]),
    ("pteranodon", &["pterodactyl"]),
    ("raven", &["crow"]),
    ("redwood", &["sequoia"]),
    ("rhino", &["rhinoceros"]),
    ("rifle", &["gun"]),
    ("secret agent", &["spy"]),
    ("semi truck", &["lorry", "big rig"]),
    ("space station", &["iss", "international space station"]),
    ("the moon", &["luna"]),
    ("trebuchet", &["catapult"]),
    ("tyrannosaurus", &["t rex", "rex", "tyrannosaurus rex"]),
    ("uluru", &["ayers rock"]),
    ("wizard", &["sorcerer", "magician"]),
];

/// A figure's name in lower case, and the wider kinds that it belongs to.
pub fn words_for(figure: Figure) -> String {
    let kinds = match figure {
        Raptor | Tyrannosaur | Sauropod | Pterosaur => "dinosaur",
        Orbiter | Rocket | Starfighter | Shuttle | Cruiser | Saucer => "spaceship spacecraft",
        Plane | Jet | Helicopter | Airship => "aircraft",
        Longship | Sailboat | Ship | Submarine => "boat ship",
        Bug | Ant | Bee => "insect bug",
        Snake | Lizard | Crocodile | Turtle => "reptile",
        Eagle => "bird",
        Shark => "fish",
        Sword | Pistol | Rifle | Cannon | Trebuchet => "weapon",
        Tower | Skyscraper | House | Castle => "building",
        Conifer => "tree",
        Globe | GasGiant => "planet",
        Meteor => "asteroid",
        _ => "",
    };
    format!("{} {kinds}", figure.spelled().to_lowercase())
}
