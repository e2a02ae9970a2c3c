//! The two sides of an attack, as far as every rule set sees them alike.

use super::unit::{Combatant, Figure};
use super::{Input, Known, Sizes, inputs};
use crate::notation::{Length, Name};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Attacker,
    Defender,
}

impl Role {
    pub const BOTH: [Self; 2] = [Self::Attacker, Self::Defender];

    /// The attacker's of a pair, or the defender's.
    pub fn pick<T>(self, attacker: T, defender: T) -> T {
        match self {
            Self::Attacker => attacker,
            Self::Defender => defender,
        }
    }

    pub fn other(self) -> Self {
        self.pick(Self::Defender, Self::Attacker)
    }
}

/// The names that were given. `text` has words for those that were not.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Names {
    pub attacker: Option<String>,
    pub defender: Option<String>,
    pub weapon: Option<String>,
}

inputs! {
    pub struct Pair {
        inputs {
            attacker_name: Name = AName,
            attacker_figure: Figure = AFigure,
            attacker_length: Length = ALength,
            defender_name: Name = DName,
            defender_figure: Figure = DFigure,
            defender_length: Length = DLength,
            weapon: Name = Weapon,
        }
    }
}

impl Pair {
    pub fn names(&self) -> Names {
        let given = |name: &Input<Name>| name.required().ok().map(|name| name.to_string());
        Names {
            attacker: given(&self.attacker_name),
            defender: given(&self.defender_name),
            weapon: given(&self.weapon),
        }
    }

    pub fn figure(&self, role: Role) -> Option<Figure> {
        role.pick(&self.attacker_figure, &self.defender_figure).required().ok()
    }

    pub fn length_mut(&mut self, role: Role) -> &mut Input<Length> {
        role.pick(&mut self.attacker_length, &mut self.defender_length)
    }

    /// A side's sizes. `stated` is a size in the rule set's own notation, which wins over a length.
    pub fn sizes(&self, role: Role, stated: Option<Sizes>) -> Known<Sizes> {
        let length = role.pick(&self.attacker_length, &self.defender_length).required();
        match stated {
            Some(sizes) => Ok(Sizes { length: length.ok(), ..sizes }),
            None => length.map(Sizes::from),
        }
    }

    /// `has_size` says that the rule set has stated the side's size, so it needs no length.
    pub fn set_side(&mut self, role: Role, side: Combatant, has_size: bool) {
        let sizes = side.sizes();
        role.pick(&mut self.attacker_name, &mut self.defender_name).set(Name::cut(&side.name()));
        role.pick(&mut self.attacker_figure, &mut self.defender_figure).set(side.unit.figure());
        self.length_mut(role).set(if has_size { sizes.length } else { Some(sizes.length()) });
    }
}
