//! Reads a `#/size` link and works out what follows from the size.

use super::reader::Reader;
use super::results::Results;
use super::{Errors, Param, Params, read_house};
use crate::campaign::{Figure, Unit, WrittenFor};
use crate::notation::words::plain;
use crate::notation::{Dice, Exact, Points};
use crate::rules::d00::body_points;
use crate::rules::d00::multiplier::Multiplier;
use crate::rules::d00::scale::{self, Movement, OffScale, Scale, Size};
use crate::rules::house::Row;
use crate::rules::{House, Rule, Sizes, Stat, covenant};

/// What follows from a size on the chart.
#[derive(Clone, Debug, PartialEq)]
pub struct Scaled {
    pub size: Size,
    /// From the subsize table.
    pub subsize_name: String,
    pub str_roll: (Dice, Rule),
    pub bp_range: (i128, i128),
    /// From the STR given.
    pub bp: Option<i128>,
    pub cost: (Exact, Rule),
    /// What the price given becomes.
    pub price: Option<Exact>,
    pub movement: Option<Movement>,
    pub top_speed: Option<f64>,
}

impl Scaled {
    pub fn on_medium(&self, bp: i128) -> Exact {
        scale::restate(bp.into(), self.size.scale(), Scale::Medium)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct SizeReading {
    /// What was given, as a unit that could be saved.
    pub unit: Unit,
    pub scale: Option<Result<Scaled, OffScale>>,
    pub multiplier: Option<Multiplier>,
    pub covenant: Option<covenant::Size>,
    /// With dice given: their form one scale up, if they have one.
    pub bumped: Option<Option<Dice>>,
    pub errors: Errors,
}

impl SizeReading {
    pub fn new(params: &Params) -> Self {
        let (house, errors) = read_house(params);
        let mut reader = Reader { params, errors };
        reader.read::<crate::rules::RuleSet>(Param::Rules);
        let sizes = Sizes {
            length: reader.read(Param::Length),
            scale: reader.read(Param::Size),
            multiplier: reader.read(Param::Multiplier),
            covenant: reader.read(Param::Covenant),
            build: reader.read(Param::Build),
        };
        let strength: Option<Stat> = reader.read(Param::Strength);
        let (price, drive) = (reader.read(Param::Price), reader.row(Param::Drive, &house.drives));
        let unit = Unit {
            sizes,
            strength,
            figure: reader.read::<Figure>(Param::Figure),
            // This screen rolls and shows STR on the unit's own scale.
            written_for: strength.map(|_| WrittenFor::Own),
            mov: reader.read(Param::Mov),
            drive: drive.as_ref().map(|drive| drive.name.clone()).unwrap_or_default(),
            ..Unit::default()
        };
        let bumped = reader.read(Param::Damage).map(|dice| scale::bumped(&dice));

        let errors = reader.errors;
        let stand_ins = [Param::Length, Param::Size, Param::Multiplier, Param::Covenant];
        let has_length =
            sizes.length.is_some() || (sizes.known_length().is_some() && !errors.any(&stand_ins));
        let suggests = |inputs: &[Param]| has_length && !errors.any(inputs);
        let size = (sizes.scale.is_some() || suggests(&[Param::Size])).then(|| sizes.scale());
        let moves = !errors.any(&[Param::Mov]) && !errors.under("move") && !errors.under("mov.");
        let scaled = |size| scaled(size, &unit, price, drive.as_ref(), moves, &house);
        Self {
            scale: size.map(|size| size.map(scaled)),
            multiplier: sizes
                .multiplier
                .or(suggests(&[Param::Multiplier]).then(|| sizes.multiplier())),
            covenant: (sizes.covenant)
                .or(suggests(&[Param::Covenant, Param::Build]).then(|| sizes.covenant())),
            bumped,
            unit,
            errors,
        }
    }

    pub fn scaled(&self) -> Option<&Scaled> {
        self.scale.as_ref()?.as_ref().ok()
    }

    /// The unit, once it has a size and nothing typed would be lost.
    pub fn saveable(&self) -> Option<&Unit> {
        use Param::*;
        let is_sound = !self.errors.any(&[Length, Size, Multiplier, Covenant, Strength, Mov]);
        (is_sound && self.unit.sizes.known_length().is_some()).then_some(&self.unit)
    }

    pub fn results(&self) -> Vec<(&'static str, String)> {
        let mut results = Results::default();
        if let Some(length) = self.unit.sizes.length {
            results.add_exact("meters", length.exact());
        }
        match &self.scale {
            Some(Ok(scaled)) => scaled_results(scaled, &mut results),
            Some(Err(OffScale::Insect)) => results.add("size", &"insect"),
            Some(Err(OffScale::OffChart)) => results.add("size", &"off-chart"),
            None => {}
        }
        if let Some(multiplier) = self.multiplier {
            results.add_exact("multiplier", multiplier.exact());
        }
        results.add_some("covenant", self.covenant);
        let written = |dice: &Option<Dice>| dice.as_ref().map_or("none".into(), Dice::to_string);
        results.add_some("bumped", self.bumped.as_ref().map(written));
        results.0
    }
}

fn scaled(
    size: Size,
    unit: &Unit,
    price: Option<Points>,
    drive: Option<&Row<Points>>,
    moves: bool,
    house: &House,
) -> Scaled {
    let (str_roll, cost) = (scale::str_roll(size), scale::cost(size));
    let movement = moves.then(|| scale::movement(size, unit.mov, house));
    Scaled {
        size,
        subsize_name: house.subsizes[usize::from(size.subsize()) - 1].name.clone(),
        bp_range: (body_points(str_roll.0.min()), body_points(str_roll.0.max())),
        bp: unit.strength.map(|strength| body_points(strength.get().into())),
        price: price.map(|price| price.exact() * cost.0),
        top_speed: movement.zip(drive).map(|(movement, drive)| movement.driven(drive.value)),
        str_roll,
        cost,
        movement,
    }
}

fn scaled_results(scaled: &Scaled, results: &mut Results) {
    let roll = &scaled.str_roll.0;
    results.add("size", &scaled.size);
    results.add("scale-name", &scaled.size.scale().name());
    results.add("str-roll", roll);
    results.add("str-min", &roll.min());
    results.add("str-max", &roll.max());
    results.add("bp-min", &scaled.bp_range.0);
    results.add("bp-max", &scaled.bp_range.1);
    results.add_some("bp", scaled.bp);
    results.add_some("top-speed", scaled.top_speed.map(|speed| plain(speed, 13)));
    let fractions = [
        ("bp-medium", scaled.bp.map(|bp| scaled.on_medium(bp))),
        ("cost", Some(scaled.cost.0)),
        ("price", scaled.price),
        ("move", scaled.movement.map(|movement| movement.speed)),
    ];
    for (name, value) in fractions {
        if let Some(value) = value {
            results.add_exact(name, value);
        }
    }
}
