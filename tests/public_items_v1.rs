//! A program written against the first release. It uses every public item, and is never edited.

use std::borrow::Cow;
use std::error::Error;
use std::fmt::{Debug, Display};
use std::str::FromStr;

use tall_order::{
    Answer, Dice, InputError, Length, LengthUnit, Multiplier, OffScale, Problem, Roster,
    RosterUnit, Scale, SheetError, Size, Skipped, answer, covenant_size, read_roster,
};

fn parse<T>(text: &str) -> T
where
    T: FromStr<Err = InputError> + Display + Clone + Debug + Eq + Send + Sync,
    T: serde::Serialize + serde::de::DeserializeOwned,
{
    let value: T = text.parse().unwrap();
    let json = serde_json::to_string(&value).unwrap();
    assert_eq!(json, format!("\"{value}\""));
    assert_eq!(serde_json::from_str::<T>(&json).unwrap(), value);
    value
}

fn is_copy_and_ordered<T: Copy + Ord>(small: T, large: T) -> bool {
    small < large
}

fn as_error<E: Error + Clone + Eq + Send + Sync + 'static>(error: E) -> String {
    Box::<dyn Error>::from(error).to_string()
}

#[test]
fn lengths_and_dice() {
    assert_eq!(parse::<Length>("40'").meters(), 12.192);
    let dice = parse::<Dice>("2d10 + 3");
    assert_eq!((dice.min(), dice.max(), dice.to_string()), (5i128, 23i128, "2D+3".into()));
    let symbol = |unit| match unit {
        LengthUnit::Inch => "in",
        LengthUnit::Foot => "ft",
        LengthUnit::Yard => "yd",
        LengthUnit::Mile => "mi",
        LengthUnit::Millimeter => "mm",
        LengthUnit::Centimeter => "cm",
        LengthUnit::Decimeter => "dm",
        LengthUnit::Meter => "m",
        LengthUnit::Kilometer => "km",
    };
    for text in ["in", "ft", "yd", "mi", "mm", "cm", "dm", "m", "km"] {
        assert_eq!(symbol(parse(text)), text);
    }
    assert_eq!(parse::<LengthUnit>("feet"), LengthUnit::Foot);
}

#[test]
fn sizes() {
    let length: Length = parse("40 ft");
    let (size, human): (Size, Size) = (Size::of(length).unwrap(), parse("2.4"));
    assert_eq!((size.scale(), size.subsize(), size.steps_above(human)), (Scale::Giant, 3u8, 8i32));
    assert_eq!((human.shifted(8), human.shifted(99)), (Some(size), None));
    assert_eq!(size.middle().to_string(), "43.75 ft");
    assert!(size.meters().0 < length.meters() && length.meters() < size.meters().1);
    assert_eq!((Multiplier::of(length).value(), covenant_size(length)), (7.3, 8u32));
    assert!(is_copy_and_ordered(human, size));
    assert!(is_copy_and_ordered(parse::<Multiplier>("1"), Multiplier::of(length)));
    let side = |length: &str| match Size::of(parse(length)).unwrap_err() {
        OffScale::Insect => "under",
        OffScale::OffChart => "over",
    };
    assert_eq!([side("1 mm"), side("1000000 km")], ["under", "over"]);
}

#[test]
fn scales() {
    let number = |scale| match scale {
        Scale::Miniature => 0,
        Scale::Tiny => 1,
        Scale::Medium => 2,
        Scale::Giant => 3,
        Scale::Massive => 4,
        Scale::Colossal => 5,
        Scale::Metropolitan => 6,
        Scale::Provincial => 7,
        Scale::Continental => 8,
        Scale::Lunar => 9,
        Scale::Planetary => 10,
    };
    (0..=10).for_each(|each| assert_eq!(number(parse(&each.to_string())), each));
    let name: &'static str = Scale::Giant.name();
    assert_eq!((name, parse::<Scale>("giant")), ("Giant", Scale::Giant));
    assert_eq!(Scale::Giant.sizes().last(), Some(parse("3.9")));
    assert!((Scale::Giant.meters().0 - 3.81).abs() < 1e-9);
    assert!(is_copy_and_ordered(Scale::Tiny, Scale::Giant));
}

#[test]
fn problems() {
    let problem = |text: &str| text.parse::<Length>().unwrap_err().problem().clone();
    assert_eq!(problem(""), Problem::Unfinished);
    assert_eq!(problem("4 m!"), Problem::Unexpected { found: '!', position: 4usize });
    assert_eq!(problem("4"), Problem::NoUnit);
    assert_eq!(problem("4 cubits"), Problem::UnknownUnit(String::from("cubits")));
    assert_eq!(problem("0 m"), Problem::NotPositive("A length"));
    assert_eq!(problem("1/0 m"), Problem::DividedByZero);
    assert_eq!(problem("9-2 m"), Problem::FallingRange);
    assert_eq!(problem(&"9".repeat(50)), Problem::TooManyDigits);
    assert_eq!(problem("2000000000 km"), Problem::Limit(Cow::from("a billion kilometers")));
    let error = "3.0".parse::<Size>().unwrap_err();
    assert_eq!(error.problem(), &Problem::NotAllowed(Cow::from("Subsizes run from 1 to 9")));
    assert_eq!(error.problem().to_string(), "Subsizes run from 1 to 9");
    assert_eq!(as_error(error), "Subsizes run from 1 to 9. Try 2.4 or 3.1.");
}

#[test]
fn answers() {
    let bite: Answer = answer("https://example.org/#/attack?a.len=40ft&d.size=2.4&score=90&dmg=!");
    assert_eq!(bite.clone().result("hit"), Some("0.61"));
    assert!(bite.results().any(|result: (&str, &str)| result == ("factor", "10")));
    let errors: Vec<(&str, &InputError)> = bite.errors().collect();
    assert_eq!((errors.len(), errors[0].0), (1, "dmg"));
    assert_eq!(Answer::default().results().count(), 0, "{bite:?}");
}

#[test]
fn rosters() {
    let roster: Roster = read_roster(b"Name,Length\nOgre,3\nGhost,\n", Some(parse("m"))).unwrap();
    let Roster { units, skipped, .. } = roster.clone();
    let ogre: &RosterUnit = &units[0].clone();
    assert_eq!((ogre.name(), ogre.length().meters()), ("Ogre", 3.0), "{roster:?}");
    assert_eq!((ogre.size(), ogre.multiplier()), (Ok(parse("2.7")), parse("1.8")));
    assert_eq!(ogre.covenant_size(), 6u32);
    let Skipped { line, name, reason, .. } = skipped[0].clone();
    assert_eq!((line, name, reason), (3usize, "Ghost".to_owned(), "It has no length.".to_owned()));
    assert_eq!(skipped, roster.skipped);

    assert_eq!(read_roster(b"Name,Length\nOgre,3\n", None).unwrap_err(), SheetError::NoUnit);
    for error in [
        SheetError::TooLarge,
        SheetError::TooManyCells,
        SheetError::TooManyUnits,
        SheetError::NotUtf8,
        SheetError::OpenQuote(2usize),
        SheetError::NoRows,
    ] {
        assert_eq!(as_error(error), error.to_string());
    }
}
