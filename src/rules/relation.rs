//! On, in and held: how one fighter can be with another, its host. Neither source covers this.

use serde::{Deserialize, Serialize};

use super::Sizes;
use super::unit::{Combatant, Measured};
use crate::notation::{Dice, Exact, LengthUnit, Whole, named};

/// What a host adds to its d00Lite attack on someone who climbs it.
pub const ATTACK_ON_CLIMBER: i32 = -20;
/// In Covenant, a fall from a host up to this size does no harm.
const SAFE_SIZE: i32 = 5;

named! {
    pub enum Relation {
        Riding = "riding" "Riding",
        Aboard = "aboard" "Aboard",
        Climbing = "climbing" "Climbing",
        Held = "held" "Held",
    }
}

impl Relation {
    /// Whether it begins without a roll, and so can be set before a fight and outlast one.
    pub fn begins_freely(self) -> bool {
        matches!(self, Self::Riding | Self::Aboard)
    }

    /// How many times as long as the fighter its host should be.
    pub fn least_ratio(self) -> Exact {
        match self {
            Self::Riding => Exact::new(6, 5),
            Self::Aboard => 2.into(),
            Self::Climbing => 3.into(),
            Self::Held => 1.into(),
        }
    }

    pub fn fits(self, fighter: &Sizes, host: &Sizes) -> bool {
        host.length().exact() >= fighter.length().exact() * self.least_ratio()
    }
}

/// What relations do to one attack.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct RelationEffects {
    /// Someone aboard makes it with the host's weapon.
    pub is_crewed: bool,
    /// A climber makes it in melee on its host.
    pub finds_weak_spot: bool,
    /// A host makes it on someone who climbs it.
    pub is_on_climber: bool,
    /// It does no damage, and its target is on the same side.
    pub is_on_friend: bool,
}

/// A fall from a host, in each game.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fall {
    /// On the character scale.
    dice: Whole<0, 20>,
    discipline: Whole<0, 1_000_000>,
}

impl Fall {
    pub fn from_host(host: Combatant) -> Self {
        let tens_of_feet = height(host) / (LengthUnit::Foot.meters() * 10);
        Self {
            dice: Whole::clamped(tens_of_feet.to_integer().try_into().unwrap_or(i32::MAX)),
            discipline: Whole::clamped(10 * (host.sizes().covenant().get() - SAFE_SIZE)),
        }
    }

    /// What it deals in d00Lite. `None` where it is too short to hurt.
    pub fn dice(self) -> Option<Dice> {
        if self.dice.get() > 0 { Some(Dice::tens(self.dice.get().into(), 0)) } else { None }
    }

    /// What it deals in Covenant.
    pub fn discipline(self) -> i32 {
        self.discipline.get()
    }
}

/// In meters. Where a unit's length runs from nose to tail, its figure gives the height.
fn height(host: Combatant) -> Exact {
    let figure = host.unit.figure();
    let length = host.sizes().length().exact();
    match figure.measured() {
        Measured::Height => length,
        Measured::Length => {
            let (_, share) = figure.proportions();
            length * Exact::new((100.0 * share).round() as i128, 100)
        }
    }
}
