//! What the screen calls each choice. Links, saves and spreadsheets have frozen names of their own.

use crate::action::{ActionKind, Purpose};
use crate::campaign::{Fate, Side, UnitField, WeaponField};
use crate::forecast::{Varied, Verdict};
use crate::formats::link::{Screen, Sheet};
use crate::formats::review::Format;
use crate::formats::save::Theme;
use crate::formats::sheet::{self, DecimalMark, Special};
use crate::games::OtherGame;
use crate::notation::{LengthUnit, Named, System};
use crate::rules::covenant::{Build, Rate, Stance};
use crate::rules::d00::scale::Scale;
use crate::rules::d00::{Ability, Focus, Resisted, ResistedWith};
use crate::rules::unit::{Appearance, Figure, WeaponKind, Withdrawal, WrittenFor};
use crate::rules::{Aspect, Chapter, Origin, Reach, Relation, Role, Rule, Switch};

pub trait Label: Copy {
    fn label(self) -> &'static str;
}

/// For choices that the screen calls what a link does. To reword one, give it a `match` instead.
macro_rules! as_spelled {
    ($($choice:ty),+ $(,)?) => {
        $(impl Label for $choice {
            fn label(self) -> &'static str {
                self.spelled()
            }
        })+
    };
}

as_spelled!(Build, Figure, Focus, LengthUnit, Origin, Rate, Reach, Resisted, Rule, Scale, Side);
as_spelled!(OtherGame, Stance, Switch, System, Theme, UnitField, WrittenFor);
as_spelled!(Fate, Withdrawal);
as_spelled!(DecimalMark, Format, Relation, ResistedWith, Special, WeaponField, WeaponKind);

impl Label for sheet::ColumnRole {
    fn label(self) -> &'static str {
        match self {
            Self::Field(field) => field.label(),
            Self::Special(special) => special.label(),
        }
    }
}

as_spelled!(Ability, ActionKind, Purpose, Screen, Sheet, Varied, Verdict);

impl Label for Role {
    fn label(self) -> &'static str {
        self.pick("Attacker", "Defender")
    }
}

impl Label for Aspect {
    fn label(self) -> &'static str {
        match self {
            Self::ToHit => "To hit",
            Self::AttackBid => "Attack bid",
            Self::Damage => "Damage",
            Self::Defense => "Defense",
            Self::Stealth => "Stealth",
        }
    }
}

impl Label for Appearance {
    fn label(self) -> &'static str {
        match self {
            Self::Unhurt => "Unhurt",
            Self::Hurt => "Hurt",
            Self::BadlyHurt => "Badly hurt",
            Self::Down => "Down",
        }
    }
}

impl Label for Chapter {
    fn label(self) -> &'static str {
        match self {
            Self::Scales => "Size scales",
            Self::Multipliers => "Multipliers",
            Self::D00Basics => "Attacks and damage",
            Self::Covenant => "Sizes and bids",
            Self::D00Fights | Self::CovenantFights => "Running a fight",
            Self::AnyFight => "Conditions and the fallen",
        }
    }
}
