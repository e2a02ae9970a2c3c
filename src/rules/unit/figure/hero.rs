//! Figures for heroes, whose names seldom say what they are.

use super::Figure::{
    self, Archer, Child, Cleric, Dwarf, Fencer, Knight, Mage, Person, Raider, Rogue, Soldier,
    Trooper, Wanderer, Warrior,
};
use crate::rules::unit::Unit;

/// What a hero can be drawn as, in the order that they are handed out when nothing suggests one.
const ADVENTURERS: [Figure; 11] =
    [Person, Rogue, Knight, Archer, Cleric, Raider, Mage, Fencer, Warrior, Soldier, Wanderer];
/// These need a word that says so.
const BY_WORD_ONLY: [Figure; 3] = [Dwarf, Child, Trooper];

/// How a word of a weapon's name ends, so that `bow` covers a longbow.
const WEAPONS: [(Figure, &str); 9] = [
    (Knight, "sword lance"),
    (Archer, "bow"),
    (Rogue, "dagger daggers knife knives"),
    (Fencer, "rapier cutlass saber sabre scimitar"),
    (Mage, "staff wand bolt spell fireball"),
    (Cleric, "mace smite"),
    (Raider, "axe club maul"),
    (Soldier, "spear pike halberd glaive"),
    (Trooper, "rifle blaster carbine"),
];
/// What a hero is comes early in its notes. The rest is its story.
const WORDS_OF_NOTES: usize = 20;

impl Figure {
    /// One for each member of a party. No two people look the same, unless their figures were
    /// chosen, they are copies of one unit, or the figures run out.
    pub fn for_party(party: &[&Unit]) -> Vec<Self> {
        let mut taken: Vec<Self> = party.iter().filter_map(|unit| unit.figure).collect();
        let mut figures: Vec<Option<Self>> = party.iter().map(|unit| unit.figure).collect();
        // Whoever has a figure suggested gets it before any is handed out at large.
        for hands_out in [false, true] {
            for (place, unit) in party.iter().enumerate() {
                if figures[place].is_some() {
                    continue;
                }
                figures[place] = match party[..place].iter().position(|other| other == unit) {
                    Some(first_copy) => figures[first_copy],
                    None => free_figure(unit, &taken, hands_out),
                };
                taken.extend(figures[place]);
            }
        }
        let or_usual = |(figure, unit): (Option<Self>, &&Unit)| match figure {
            Some(figure) => figure,
            None => Self::for_hero(unit),
        };
        figures.into_iter().zip(party).map(or_usual).collect()
    }

    /// The figure for a hero that has not been given one.
    pub(in crate::rules::unit) fn for_hero(unit: &Unit) -> Self {
        suggestions(unit).first().copied().unwrap_or(Person)
    }
}

fn free_figure(unit: &Unit, taken: &[Figure], hands_out: bool) -> Option<Figure> {
    let mut choices = suggestions(unit);
    // A second wolf is still a wolf, and a second dwarf a dwarf.
    if let Some(first) = choices.first()
        && !ADVENTURERS.contains(first)
    {
        return Some(*first);
    }
    if hands_out {
        choices.extend(ADVENTURERS);
    }
    choices.into_iter().find(|figure| !taken.contains(figure))
}

/// Best first: from its name or size, its notes, and then its weapons. A plain person is left out.
fn suggestions(unit: &Unit) -> Vec<Figure> {
    let mut figures = vec![Figure::for_name_and_size(unit)];
    for word in words(&unit.notes).take(WORDS_OF_NOTES) {
        if let Some(figure) = Figure::named_by(&word)
            && (ADVENTURERS.contains(&figure) || BY_WORD_ONLY.contains(&figure))
        {
            figures.push(figure);
        }
    }
    let d00_weapons = unit.weapons.iter().map(|weapon| &weapon.name);
    let covenant_weapons = unit.covenant_weapons.iter().map(|weapon| &weapon.name);
    for word in d00_weapons.chain(covenant_weapons).flat_map(|name| words(name)) {
        for (figure, endings) in WEAPONS {
            if endings.split(' ').any(|ending| word.ends_with(ending)) {
                figures.push(figure);
            }
        }
    }
    figures.retain(|figure| *figure != Person);
    figures
}

fn words(text: &str) -> impl Iterator<Item = String> {
    let words = text.split(|letter: char| !letter.is_alphabetic());
    words.filter(|word| !word.is_empty()).map(str::to_ascii_lowercase)
}
