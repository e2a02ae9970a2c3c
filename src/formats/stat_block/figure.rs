//! A 5e creature's type, and the figure that suits it.

use crate::campaign::Figure;
use crate::notation::{SizeWord, is_among};

const TYPES: [(&str, Option<Figure>); 14] = [
    ("aberration", Some(Figure::Alien)),
    ("beast", Some(Figure::Dog)),
    ("celestial", None),
    ("construct", Some(Figure::Robot)),
    ("dragon", Some(Figure::Dragon)),
    ("elemental", None),
    ("fey", Some(Figure::Person)),
    ("fiend", Some(Figure::Brute)),
    ("giant", Some(Figure::Brute)),
    ("humanoid", Some(Figure::Person)),
    ("monstrosity", Some(Figure::Brute)),
    ("ooze", None),
    ("plant", Some(Figure::Tree)),
    ("undead", Some(Figure::Ghost)),
];
/// Animals that have no figure of their own name.
const LOOKALIKES: [(Figure, &str); 9] = [
    (Figure::Dog, "wolf worg hyena jackal mastiff hound"),
    (Figure::Cat, "lion tiger panther"),
    (Figure::Horse, "pony mule warhorse elk goat centaur"),
    (Figure::Bird, "eagle hawk owl raven vulture roc"),
    (Figure::Bug, "beetle insect centipede wasp"),
    (Figure::Fish, "quipper piranha"),
    (Figure::Dolphin, "whale"),
    (Figure::Frog, "toad"),
    (Figure::Snake, "worm serpent"),
];

fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(|c: char| !c.is_alphabetic())
}

/// `beast`, from `medium swarm of tiny beasts, unaligned`.
pub fn type_of(kind: &str) -> Option<&'static str> {
    let named = |word: &str| {
        let singular =
            if word == "monstrosities" { "monstrosity" } else { word.trim_end_matches('s') };
        TYPES.iter().map(|(name, _)| *name).find(|name| *name == singular)
    };
    words(kind).find_map(named)
}

pub fn figure_for(name: &str, kind: Option<&str>, size: Option<SizeWord>) -> Option<Figure> {
    let animal = |word: &str| {
        let word = word.trim_end_matches(['s', 'S']);
        let lookalike = || {
            LOOKALIKES.iter().find(|(_, names)| is_among(word, names)).map(|(figure, _)| *figure)
        };
        // `Giant` describes an animal here, and does not name a figure.
        word.parse().ok().filter(|_| !word.eq_ignore_ascii_case("giant")).or_else(lookalike)
    };
    let by_name = words(name)
        .rev()
        .find_map(animal)
        .filter(|_| matches!(kind, Some("beast" | "monstrosity")));
    match by_name.or_else(|| TYPES.iter().find(|(name, _)| Some(*name) == kind)?.1)? {
        Figure::Person if matches!(size, Some(SizeWord::Tiny | SizeWord::Small)) => {
            Some(Figure::Child)
        }
        figure => Some(figure),
    }
}
