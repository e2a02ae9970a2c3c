//! Encounters to try the app with, made of the library's units. Each brings its own party.

use super::library::KNIGHT;
use super::{Encounter, Id, Member, Side};
use crate::rules::Relation;

const WIZARD: Id = 4;
const WOLF: Id = 5;
const GOBLIN: Id = 6;
const HILL_GIANT: Id = 8;
const GALLEON: Id = 10;
const YOUNG_DRAKE: Id = 11;
const PRIEST: Id = 1007;
const DUELIST: Id = 1008;
const ELF_RANGER: Id = 1011;
const DWARF_WARRIOR: Id = 1012;
const HALFLING_BURGLAR: Id = 1013;
const HUMAN: Id = 1018;
const GIANT_RAT: Id = 1062;
const KRAKEN: Id = 1086;
const SWARM_OF_RATS: Id = 1097;
const LONGSHIP: Id = 1117;
const STARFIGHTER: Id = 1123;
const FLYING_SAUCER: Id = 1125;
const CORVETTE: Id = 1127;

/// Its units are all built in, so it can start before the library file has come.
pub fn sample_encounter() -> Encounter {
    encounter(
        "Drake’s bridge",
        &[(KNIGHT, 1), (WIZARD, 1), (WOLF, 1)],
        &[(YOUNG_DRAKE, 1), (GOBLIN, 2)],
    )
}

/// The sample, and then the rest from small to large.
pub fn ready_encounters() -> Vec<Encounter> {
    vec![
        sample_encounter(),
        encounter(
            "Rats in the cellar",
            &[(HALFLING_BURGLAR, 1), (DUELIST, 1), (PRIEST, 1)],
            &[(SWARM_OF_RATS, 1), (GIANT_RAT, 3)],
        ),
        encounter(
            "The giant’s toll",
            &[(KNIGHT, 1), (WIZARD, 1), (ELF_RANGER, 1), (DWARF_WARRIOR, 1), (HALFLING_BURGLAR, 1)],
            &[(HILL_GIANT, 1), (WOLF, 1)],
        ),
        encounter("Kraken strait", &[(GALLEON, 1), (LONGSHIP, 2)], &[(KRAKEN, 1)]),
        saucer_blockade(),
    ]
}

fn saucer_blockade() -> Encounter {
    let party = [(CORVETTE, 1), (HUMAN, 3), (STARFIGHTER, 1)];
    let mut blockade = encounter("Saucer blockade", &party, &[(FLYING_SAUCER, 8)]);
    blockade.set_host(HUMAN, Side::Party, Some((CORVETTE, Relation::Aboard)));
    blockade
}

/// Each side is a list of units and their counts.
fn encounter(name: &str, party: &[(Id, usize)], foes: &[(Id, usize)]) -> Encounter {
    let mut members = Vec::new();
    for (side, units) in [(Side::Party, party), (Side::Foes, foes)] {
        for &(unit, count) in units {
            members.push(Member { unit, count, side });
        }
    }
    Encounter::new(name, members)
}
