//! The fight under way as an encounter that another table could play.

use super::{Campaign, Encounter, Member, Side};

impl Campaign {
    /// Everyone but the party, unhurt. Mounts and crews keep their places.
    pub fn fight_as_encounter(&self) -> Encounter {
        let mut encounter = Encounter::new(self.fight_name(), Vec::new());
        for (_, fighter) in self.fighters() {
            if fighter.side == Side::Party {
                continue;
            }
            encounter.add(Member { unit: fighter.unit, count: 1, side: fighter.side });
            if let Some(link) = fighter.state.host
                && let Some(host) = self.fighter(link.fighter)
                && link.relation.begins_freely()
                && host.side == fighter.side
            {
                encounter.set_host(fighter.unit, fighter.side, Some((host.unit, link.relation)));
            }
        }
        encounter
    }
}
