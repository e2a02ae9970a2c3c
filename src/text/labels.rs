//! What the screen calls each choice. Links, saves and spreadsheets have frozen names of their own.

use crate::campaign::{NextFight, Side, UnitField};
use crate::chart::Source;
use crate::formats::link::{Param, Screen};
use crate::formats::save::Theme;
use crate::notation::{LengthUnit, Named, System};
use crate::play::card::Sheet;
use crate::rules::covenant::{Build, Rate, Stance};
use crate::rules::d00::scale::Scale;
use crate::rules::d00::{Focus, Resisted};
use crate::rules::unit::{Figure, WrittenFor};
use crate::rules::{Origin, Reach, Rule, RuleSet, Switch};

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
as_spelled!(Source, Stance, Switch, System, Theme, UnitField, WrittenFor);
as_spelled!(NextFight, Param, RuleSet, Screen, Sheet);
