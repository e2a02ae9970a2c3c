//! Something that can stand in the line-up: a fighter, a unit, a landmark or a typed length.

use std::borrow::Cow;
use std::sync::Arc;

use super::Source;
use super::portrait::Pose;
use crate::campaign::{Combatant, Fighter, Figure, Id, Unit};
use crate::search::Searchable;

#[derive(Debug, PartialEq)]
pub struct Member {
    /// Nothing, for a length that came with the link.
    pub source: Option<Source>,
    /// Its fighter's, or else its unit's.
    pub id: Option<Id>,
    pub name: String,
    pub pose: Pose,
    pub unit: Arc<Unit>,
    pub fighter: Option<Fighter>,
}

/// The first figure picked, and the one that it is compared with.
pub type Picks = [Option<Arc<Member>>; 2];

impl Member {
    pub(super) fn new(
        source: Option<Source>,
        id: Option<Id>,
        unit: Arc<Unit>,
        fighter: Option<Fighter>,
    ) -> Arc<Self> {
        let combatant = combatant(&unit, fighter.as_ref());
        let meters = combatant.sizes().length().meters();
        let pose = Pose { figure: unit.figure(), meters, is_prone: false };
        Arc::new(Self { source, id, name: combatant.name(), pose, unit, fighter })
    }

    /// Whether the two stand for one thing, even if it has been edited between them.
    pub fn is(&self, other: &Self) -> bool {
        (self.source, self.id) == (other.source, other.id)
            && (self.id.is_some() || self.name == other.name)
    }

    pub fn combatant(&self) -> Combatant<'_> {
        combatant(&self.unit, self.fighter.as_ref())
    }

    /// The saved or library unit that it is, unless a fight has changed its size.
    pub fn unit_id(&self) -> Option<Id> {
        match &self.fighter {
            Some(fighter) if fighter.state.resized.is_some() => None,
            Some(fighter) => Some(fighter.unit),
            None => self.id,
        }
    }

    /// An estimate.
    pub fn kilograms(&self) -> f64 {
        self.pose.figure.kilograms(self.pose.meters)
    }
}

fn combatant<'a>(unit: &'a Unit, fighter: Option<&'a Fighter>) -> Combatant<'a> {
    match fighter {
        Some(fighter) => Combatant { unit, state: &fighter.state, number: fighter.number },
        None => Combatant::saved(unit),
    }
}

/// A member is found as its unit is, but a fighter by its own name, which may have a number.
impl Searchable for Member {
    fn name(&self) -> Cow<'_, str> {
        self.name.as_str().into()
    }

    fn tags(&self) -> &[String] {
        self.unit.tags()
    }

    fn figure(&self) -> Option<Figure> {
        Searchable::figure(self.unit.as_ref())
    }

    fn notes(&self) -> &str {
        self.unit.notes()
    }
}
