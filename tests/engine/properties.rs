//! What holds for every input.

use std::fmt::{Debug, Display};
use std::str::FromStr;
use std::sync::Arc;

use proptest::prelude::*;
use tall_order::campaign::{Record, Unit};
use tall_order::formats::link::{Link, Param, Params, Screen, read_rules, write_whole_house};
use tall_order::formats::save;
use tall_order::notation::{Named, Points};
use tall_order::rules::{House, Sizes, Switch};
use tall_order::{Dice, Length, Multiplier, OffScale, Size, covenant_size};

use crate::formats::wyrm;
use crate::support::{export, import, seeded};

const LENGTH: &str =
    "[1-9][0-9]{0,5}(\\.[0-9]{1,3})? (mm|cm|m|km|in|ft|yd|mi)|[1-9]'[1-9]( 1/[2-9])?\"";
const DICE: &str = "[1-9]D(6|20)?(/[2-5])?(x10)?([+-][1-9]D4?)?([+-][1-9][0-9]?)?";

fn reads_back<T: FromStr<Err: Debug> + Display + PartialEq + Debug>(text: &str) {
    let value: T = text.parse().unwrap();
    assert_eq!(value.to_string().parse::<T>().unwrap(), value);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn values_read_back(length in LENGTH, dice in DICE, size in "([0-9]|10)\\.[1-9]", number in "[1-9][0-9]{0,6}\\.[0-9]{1,3}") {
        reads_back::<Length>(&length);
        reads_back::<Dice>(&dice);
        reads_back::<Size>(&size);
        reads_back::<Multiplier>(&number);
        reads_back::<Points>(&number);
    }

    #[test]
    fn links_read_back(name in "[a-zé&=#%+?<][ -~]{0,20}[a-z]") {
        let link = Link { screen: Screen::Attack, params: Params::default().with(Param::Pick, &name) };
        prop_assert_eq!(Link::parse(&link.to_string()), link);
    }

    #[test]
    fn house_rules_read_back(readings: [bool; 8], name in "[a-z&=]{0,9}", rows in 0..6usize) {
        let mut house = House::default();
        Switch::ALL.iter().zip(readings).for_each(|(switch, second)| house.switch(*switch, second));
        house.conditions[0].name = format!("{name}, too");
        house.conditions.truncate(rows + 2);
        house.subsizes[0].name = name;
        house.parts.truncate(rows);
        let query = write_whole_house(&house).to_string();
        prop_assert_eq!(read_rules(&Params::parse(&query)).0.house, Arc::new(house));
    }

    #[test]
    fn units_survive_a_save_and_a_spreadsheet(name in "[=+@'\"A-Z][a-z,;\"]{0,9} ?[a-z]", length in LENGTH, dice in DICE) {
        let mut unit = Unit { name, sizes: length.parse::<Length>().unwrap().into(), ..(*wyrm()).clone() };
        unit.weapons[0].dice = dice.parse().unwrap();
        let units = [Arc::new(unit)];
        let record = Record::Unit(1, Some(units[0].clone()));
        prop_assert_eq!(save::read(record.key(), &save::text_of(&record).unwrap()), Some(record));
        prop_assert_eq!(import(&export(&units)), units);
    }

    #[test]
    fn size_never_falls_as_length_grows(millimeters in "[1-9][0-9]{0,11}", percent in 0..30u64) {
        let short: u64 = millimeters.parse().unwrap();
        let [short, long] = [short, short + short * percent / 100].map(|millimeters| {
            let length: Length = format!("{millimeters} mm").parse().unwrap();
            let scale = match Size::of(length) {
                Ok(size) => size.meters().0,
                Err(OffScale::Insect) => 0.0,
                Err(OffScale::OffChart) => f64::MAX,
            };
            let multiplier = Sizes::from(length).multiplier().to_string().parse().unwrap();
            [scale, multiplier, covenant_size(length).into()]
        });
        prop_assert!(short.iter().zip(long).all(|(short, long)| *short <= long));
    }
}
