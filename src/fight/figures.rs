//! What each fighter is drawn as.

use super::{FightState, Side};
use crate::rules::unit::{Figure, Unit};

impl FightState {
    /// A figure for each fighter, at the same index. The party's people are told apart.
    pub fn figures(&self) -> &[Figure] {
        self.setup.figures.get_or_init(|| {
            let mut party: Vec<&Unit> = Vec::new();
            for entrant in self.entrants().iter().filter(|entrant| entrant.side == Side::Party) {
                party.push(&entrant.unit);
            }
            let mut party_figures = Figure::for_party(&party).into_iter();
            let mut figures = Vec::new();
            for entrant in self.entrants() {
                match entrant.side {
                    Side::Party => figures.extend(party_figures.next()),
                    Side::Foes | Side::Others => figures.push(entrant.unit.figure()),
                }
            }
            figures
        })
    }
}
