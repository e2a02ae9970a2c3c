//! Every input of an attack or a sizing. `formats` has each one's key, and `text` its label.

use super::Role;

macro_rules! fields {
    ($($field:ident),+ $(,)?) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Field { $($field),+ }

        impl Field {
            pub const ALL: &[Self] = &[$(Self::$field),+];
        }
    };
}

// `A` marks the attacker's, and `D` the defender's.
fields! {
    Length, Size, Multiplier, CovenantSize, Build, Figure, Strength, Mov, Drive, Price,

    AName, AFigure, ALength, ASize, AStrength, AHero, ADex, ALevel, AFocus, AAction, AMagnitude,
    AStance, AExtra, ABid, Score, Modifier,

    Weapon, Reach, Damage, Area, Magnitude, Sized, SharedRoll,

    DName, DFigure, DLength, DSize, DArmor, DDex, DAction, DModifier, DSwarm, DBp, DMagnitude,
    DCover, DStance, DExtra, DBid, Part, Unsuited,

    AttackRoll, ResistRoll, Roll, Critical, Resisted, Limit,
}

impl Field {
    /// The side of an attack that it belongs to.
    pub fn role(self) -> Role {
        let defenders = Self::DName..=Self::Unsuited;
        if defenders.contains(&self) { Role::Defender } else { Role::Attacker }
    }
}
