//! The sizes that a sizing gives, and the stats that follow.

use super::Sizing;
use crate::notation::{Dice, Exact, Length, Points};
use crate::rules::d00::body_points;
use crate::rules::d00::multiplier::Multiplier;
use crate::rules::d00::scale::{self, Movement, OffScale, Scale, Size};
use crate::rules::house::row;
use crate::rules::unit::{Unit, WrittenFor};
use crate::rules::{ActiveRules, Blocked, Field, Known, Rule, Sizes, Stat, covenant};

#[derive(Clone, Debug, PartialEq)]
pub struct SizeOutcome {
    /// The length as it was read, where one was given.
    pub length: Known<Length>,
    pub scale: Known<Result<Size, OffScale>>,
    pub multiplier: Known<Multiplier>,
    pub covenant: Known<covenant::Size>,
    pub stats: Known<Stats>,
    /// The dice one scale up, if they have such a form.
    pub bumped: Known<Option<Dice>>,
    /// The thing's sizes and figure alone, for drawing it.
    pub likeness: Known<Unit>,
    /// The thing as it would be saved, once nothing typed would be lost.
    pub unit: Known<Unit>,
}

impl SizeOutcome {
    /// The length given or, where none is, the one that the size stands for.
    pub fn measured_length(&self) -> Known<Length> {
        match self.length {
            Err(Blocked::Missing(_)) => self.likeness.clone().map(|unit| unit.sizes.length()),
            given => given,
        }
    }
}

/// What follows from a size on the chart.
#[derive(Clone, Debug, PartialEq)]
pub struct Stats {
    pub size: Size,
    /// From the subsize table.
    pub subsize_name: String,
    pub str_roll: (Dice, Rule),
    pub strength: Known<Stat>,
    pub bp_range: (i128, i128),
    pub bp: Known<i128>,
    pub cost: (Exact, Rule),
    /// The listed price, and what it becomes.
    pub price: Known<(Points, Exact)>,
    pub movement: Known<Movement>,
    pub top_speed: Known<f64>,
}

impl Stats {
    pub fn on_medium(&self, bp: i128) -> Exact {
        scale::restate(bp.into(), self.size.scale(), Scale::Medium)
    }
}

impl Sizing {
    pub fn resolve(&self, active_rules: &ActiveRules) -> SizeOutcome {
        let on_chart = self.scale().and_then(|size| size.map_err(|_| Blocked::Inapplicable));
        let sizes = Sizes {
            length: self.length.required().ok(),
            scale: self.size.required().ok(),
            multiplier: self.multiplier.required().ok(),
            covenant: self.covenant.required().ok(),
            build: self.build.required().ok(),
        };
        let figure = self.figure.required().ok();
        SizeOutcome {
            length: self.length.required(),
            scale: self.scale(),
            multiplier: self.multiplier(),
            covenant: self.covenant(),
            stats: on_chart.map(|size| self.stats(size, active_rules)),
            bumped: self.dice.required().map(|dice| scale::bumped(&dice)),
            likeness: self.length().map(|_| Unit { sizes, figure, ..Unit::default() }),
            unit: self.unit(),
        }
    }

    fn sizes(&self) -> Known<Sizes> {
        Ok(Sizes {
            length: self.length.optional()?,
            scale: self.size.optional()?,
            multiplier: self.multiplier.optional()?,
            covenant: self.covenant.optional()?,
            build: None,
        })
    }

    /// The length given, or else the one that a size stands for.
    fn length(&self) -> Known<Length> {
        let stood_for = || self.sizes()?.known_length().ok_or(Blocked::Missing(Field::Length));
        self.length.required().or_else(|_| stood_for())
    }

    pub(super) fn scale(&self) -> Known<Result<Size, OffScale>> {
        self.size.optional()?.map_or_else(|| self.length().map(Size::of), |size| Ok(Ok(size)))
    }

    fn multiplier(&self) -> Known<Multiplier> {
        self.multiplier.optional()?.map_or_else(|| self.length().map(Multiplier::of), Ok)
    }

    fn covenant(&self) -> Known<covenant::Size> {
        match self.covenant.optional()? {
            Some(size) => Ok(size),
            None => Ok(covenant::size_of(self.length()?, self.build.optional()?)),
        }
    }

    fn stats(&self, size: Size, active_rules: &ActiveRules) -> Stats {
        let str_roll = scale::str_roll(size);
        let cost = scale::cost(size);
        let movement = self.mov.optional().and_then(|own| scale::movement(size, own, active_rules));
        let drive = self.drive.required().and_then(|name| {
            row(&active_rules.house.drives, &name.0).ok_or(Blocked::Bad(Field::Drive))
        });
        Stats {
            size,
            subsize_name: active_rules.house.subsizes[usize::from(size.subsize()) - 1].name.clone(),
            strength: self.strength.required(),
            bp_range: (body_points(str_roll.0.min()), body_points(str_roll.0.max())),
            bp: self.strength.required().map(|strength| body_points(strength.get().into())),
            price: self.price.required().map(|listed| (listed, listed.exact() * cost.0)),
            top_speed: movement.and_then(|movement| Ok(movement.driven(drive?.value))),
            str_roll,
            cost,
            movement,
        }
    }

    fn unit(&self) -> Known<Unit> {
        self.length()?;
        let strength = self.strength.optional()?;
        Ok(Unit {
            sizes: Sizes { build: self.build.optional()?, ..self.sizes()? },
            figure: self.figure.optional()?,
            strength,
            // STR is rolled and shown here on the unit's own scale.
            written_for: strength.map(|_| WrittenFor::Own),
            mov: self.mov.optional()?,
            drive: self.drive.optional()?.map(|name| name.0.trim().into()).unwrap_or_default(),
            ..Unit::default()
        })
    }
}

/// A saved unit with what a sizing says of it. Whatever was added to it since is kept.
pub fn updated(saved: &Unit, sized: &Unit) -> Unit {
    Unit {
        sizes: sized.sizes,
        figure: sized.figure.or(saved.figure),
        strength: sized.strength.or(saved.strength),
        written_for: saved.written_for.or(sized.written_for),
        mov: sized.mov.or(saved.mov),
        drive: if sized.drive.is_empty() { &saved.drive } else { &sized.drive }.clone(),
        ..saved.clone()
    }
}
