//! A 5e creature's type, and the figure that suits it.

use crate::campaign::Figure;
use crate::notation::SizeWord;

const TYPES: [(&str, Figure); 14] = [
    ("aberration", Figure::Alien),
    ("beast", Figure::Wolf),
    ("celestial", Figure::Person),
    ("construct", Figure::Golem),
    ("dragon", Figure::Dragon),
    ("elemental", Figure::Elemental),
    ("fey", Figure::Person),
    ("fiend", Figure::Gargoyle),
    ("giant", Figure::Brute),
    ("humanoid", Figure::Person),
    ("monstrosity", Figure::Troll),
    ("ooze", Figure::Slime),
    ("plant", Figure::Tree),
    ("undead", Figure::Zombie),
];

/// `beast` and its figure, from `medium swarm of tiny beasts, unaligned`.
pub fn type_of(kind: &str) -> Option<(&'static str, Figure)> {
    kind.split(|c: char| !c.is_alphabetic()).find_map(|word| {
        let singular =
            if word == "monstrosities" { "monstrosity" } else { word.trim_end_matches('s') };
        TYPES.into_iter().find(|(name, _)| *name == singular)
    })
}

/// A name says more than a type.
pub fn figure_for(name: &str, kind: &str) -> Option<Figure> {
    let is_small = matches!(SizeWord::opening(kind), Some(SizeWord::Tiny | SizeWord::Small));
    Figure::guess(name).or_else(|| match type_of(kind)?.1 {
        Figure::Person if is_small => Some(Figure::Child),
        figure => Some(figure),
    })
}
