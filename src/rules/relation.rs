//! On, in and held: how one fighter can be with another, its host. Neither source covers this.

use crate::notation::named;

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
}
