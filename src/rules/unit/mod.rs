//! A saved creature, robot or vehicle. Whatever is not set has a default.

/// Declares a saved struct whose fields are public, and left out of the save at their defaults.
macro_rules! sparse_struct {
    (pub struct $name:ident { $($(#[$meta:meta])* $field:ident: $kind:ty,)+ }) => {
        #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
        #[serde(default, deny_unknown_fields)]
        pub struct $name {
            $($(#[$meta])* #[serde(skip_serializing_if = "is_default")] pub $field: $kind,)+
        }
    };
}

mod combatant;
mod figure;
mod last_import;
mod state;
mod weapon;

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

pub use combatant::{Appearance, Combatant, CopyNumber, Health, name_of_copies};
pub use figure::{Figure, Measured};
pub use last_import::{Fingerprints, LastImport};
pub use state::{Host, State, Withdrawal};
pub use weapon::{CovenantWeapon, MOST_WEAPONS, Uses, Weapon, WeaponKind};

use crate::notation::words::{amount, grouped};
use crate::notation::{Points, Whole, is_default, named};
use crate::rules::covenant::Cover;
use crate::rules::d00::scale::{Scale, Size, restate, str_roll};
use crate::rules::d00::{Focus, Level, Skill, body_points};
use crate::rules::{Modifier, Sizes, Stat};

named! {
    /// The scale that a stat block's numbers are written for.
    pub enum WrittenFor {
        Own = "own" "Its own scale",
        Character = "character" "The character scale",
    }
}

sparse_struct! {
    pub struct Unit {
        /// While this is empty, the unit is named after its size.
        name: String,
        figure: Option<Figure>,
        sizes: Sizes,
        written_for: Option<WrittenFor>,
        strength: Option<Stat>,
        dex: Option<Stat>,
        log: Option<Stat>,
        wil: Option<Stat>,
        /// Replaces the INIT that DEX and LOG give.
        init: Option<Whole<1, 99>>,
        bp: Option<Points>,
        score: Option<Modifier>,
        level: Option<Level>,
        focus: Focus,
        armor: Points,
        hero: bool,
        swarm: bool,
        mov: Option<Points>,
        drive: String,
        str_magnitude: Option<Scale>,
        bp_magnitude: Option<Scale>,
        weapons: Vec<Weapon>,
        discipline: Option<Stat>,
        covenant_armor: Stat,
        covenant_weapons: Vec<CovenantWeapon>,
        /// The cover that its shield gives in Covenant, while raised.
        shield: Cover,
        tags: Vec<String>,
        notes: String,
        /// It came from a file or a paste, so importing its name again updates it.
        imported: bool,
        last_import: LastImport,
        /// One of the samples that format 1 stored, never since edited.
        sample: bool,
    }
}

impl Unit {
    pub fn title(&self) -> String {
        match (self.name.trim(), self.sizes.scale()) {
            ("", Ok(size)) => format!("{} {size}", size.scale().name()),
            ("", Err(off)) => off.label().into(),
            (name, _) => name.into(),
        }
    }

    pub fn figure(&self) -> Figure {
        match self.figure {
            Some(chosen) => chosen,
            None if self.hero => Figure::for_hero(self),
            None => Figure::for_name_and_size(self),
        }
    }

    /// The size that defaults come from: a human's, for a unit that is off the chart.
    pub fn size(&self) -> Size {
        self.sizes.scale().unwrap_or(Size::HUMAN)
    }

    /// Whether there are stats whose scale the GM has yet to confirm.
    pub fn needs_stat_scale(&self) -> bool {
        let has_stats = self.strength.is_some() || self.bp.is_some() || self.is_armed();
        self.written_for.is_none() && has_stats && self.size().scale() != Scale::Medium
    }

    /// The GM's answer or, until there is one, a guess: numbers far outside what the size rolls
    /// have come from a book.
    pub fn stat_scale(&self) -> WrittenFor {
        let size = self.size();
        let (roll, bp) = (str_roll(size).0, self.typed_bp());
        let is_heavy = |weapon: &Weapon| {
            weapon.kind == WeaponKind::Damage
                && weapon.magnitude.is_none()
                && weapon.dice.max() >= 50
        };
        let from_a_book = match size.scale().above(Scale::Medium) {
            0 => return WrittenFor::Own,
            1.. => bp > Some(Points::whole(roll.max())) || self.weapons.iter().any(is_heavy),
            _ => bp.is_some_and(|bp| bp < Points::whole(roll.min() / 4)),
        };
        self.written_for.unwrap_or(if from_a_book {
            WrittenFor::Character
        } else {
            WrittenFor::Own
        })
    }

    fn typed_bp(&self) -> Option<Points> {
        self.bp.or(self.strength.map(|strength| Points::whole(body_points(strength.get().into()))))
    }

    /// As typed, or from STR, or from an average STR for the size.
    pub fn body_points(&self) -> Points {
        self.typed_bp().unwrap_or_else(|| {
            let (size, roll) = (self.size(), str_roll(self.size()).0);
            let own = body_points((roll.min() + roll.max()) / 2);
            let thousandths =
                restate((1000 * own).into(), size.scale(), self.home_scale(size.scale()));
            Points { thousandths: thousandths.to_integer() }
        })
    }

    /// The scale of any magnitude that is not set, while the unit is on `scale`.
    fn home_scale(&self, scale: Scale) -> Scale {
        if self.stat_scale() == WrittenFor::Character { Scale::Medium } else { scale }
    }

    /// The BP as it reads under each answer to the question of scale.
    pub fn bp_if(&self, written_for: WrittenFor) -> String {
        let unit = Self { written_for: Some(written_for), ..self.clone() };
        let (bp, own) = (unit.body_points(), self.size().scale());
        let from = Combatant::saved(&unit).bp_magnitude();
        let to = if from == Scale::Medium { own } else { Scale::Medium };
        let restated = amount(restate(bp.exact(), from, to));
        format!("{} {} BP, or {restated} {} BP", grouped(&bp), from.name(), to.name())
    }

    pub fn is_sized(&self, weapon: &Weapon) -> bool {
        weapon.sized.unwrap_or(self.stat_scale() == WrittenFor::Own)
    }

    pub fn skill(&self) -> Skill {
        let (dex, level) = (Stat::clamped(50), Level::clamped(1));
        Skill {
            dex: self.dex.unwrap_or(dex),
            level: self.level.unwrap_or(level),
            focus: self.focus,
        }
    }

    pub fn attack_score(&self) -> i32 {
        self.score.map_or(self.skill().score(), Modifier::get)
    }

    pub fn score_with(&self, weapon: &Weapon) -> i32 {
        weapon.score.map_or(self.attack_score(), Modifier::get)
    }

    /// Whether any of its own d00Lite actions deals damage.
    pub fn is_armed(&self) -> bool {
        self.weapons.iter().any(|weapon| weapon.kind == WeaponKind::Damage)
    }

    /// All of a swarm's attacks do.
    pub fn covers_area(&self, weapon: &Weapon) -> bool {
        match weapon.kind {
            WeaponKind::Damage | WeaponKind::Condition => weapon.area || self.swarm,
            WeaponKind::Healing => weapon.area,
            WeaponKind::Skill => false,
        }
    }

    /// The STR that gives a bonus with this weapon, unless its dice have the bonus already.
    pub fn strength_behind(&self, weapon: &Weapon) -> Option<Stat> {
        if weapon.str_included { None } else { self.strength }
    }

    pub fn discipline(&self) -> Stat {
        self.discipline.unwrap_or(Stat::clamped(60))
    }

    /// One of them always deals damage.
    pub fn weapons(&self) -> Cow<'_, [Weapon]> {
        or_with_strike(&self.weapons, self.is_armed())
    }

    /// One of them always deals damage.
    pub fn covenant_weapons(&self) -> Cow<'_, [CovenantWeapon]> {
        let is_armed = self.covenant_weapons.iter().any(|weapon| weapon.kind == WeaponKind::Damage);
        or_with_strike(&self.covenant_weapons, is_armed)
    }

    /// Gear that one person carries, such as a sword. It has stats only so that it can be broken.
    pub fn is_carried_gear(&self) -> bool {
        self.tags.iter().any(|tag| tag == "gear")
            && self.sizes.length().exact() < Sizes::human_length().exact()
    }

    /// Equal, but for where they came from.
    pub fn is_like(&self, other: &Self) -> bool {
        self.name == other.name && self.without_origin() == other.without_origin()
    }

    /// A copy that keeps no record of where the unit came from.
    pub fn without_origin(&self) -> Self {
        Self { sample: false, imported: false, last_import: LastImport::default(), ..self.clone() }
    }

    pub(crate) fn is_well_formed(&self) -> bool {
        self.sizes.known_length().is_some()
            && self.weapons.len().max(self.covenant_weapons.len()) <= MOST_WEAPONS
    }
}

fn or_with_strike<T: Clone + Default>(weapons: &[T], is_armed: bool) -> Cow<'_, [T]> {
    if is_armed { weapons.into() } else { [weapons, &[T::default()]].concat().into() }
}
