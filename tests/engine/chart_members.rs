//! Who stands on the chart, what links call them, and what is said of them.

use std::sync::Arc;

use tall_order::campaign::{Campaign, Fighter, Record, Unit, library};
use tall_order::chart::lettering::{shortened, text_width};
use tall_order::chart::portrait::{Pose, Room, arrange};
use tall_order::chart::{
    AttackBySize, Comparison, Everyone, Member, Source, Sources, band_groups, stripes,
};
use tall_order::notation::{Named, System};
use tall_order::rules::unit::Figure;
use tall_order::rules::{ActiveRules, RuleSet};
use tall_order::text::chart::{band_group_name, band_name, comparison, introduction, weight};
use tall_order::text::span_of;
use tall_order::{Length, Size};

/// The library, a short Earth of the GM's own with id 101, and the knight in the fight with id 7.
fn everyone() -> Everyone {
    let mut campaign = Campaign::with_starters();
    campaign.add_to_library(library::read(include_str!("../../static/library.jsonl")).unwrap());
    let sizes = "3 ft".parse::<Length>().unwrap().into();
    campaign.put(Record::Unit(
        101,
        Some(Arc::new(Unit { name: "Earth".into(), sizes, ..Unit::default() })),
    ));
    let fighter = Fighter { unit: library::KNIGHT, ..Fighter::default() };
    campaign.put(Record::Fighter(7, Some(Arc::new(fighter))));
    Everyone::of(&campaign, None)
}

fn showing(sets: &str) -> Sources {
    sets.parse().unwrap()
}

fn member(name: &str) -> Arc<Member> {
    everyone().named(name, &showing("library,landmarks")).unwrap()
}

#[test]
fn a_link_names_anyone_whichever_set_is_on_show() {
    let everyone = everyone();
    let source = |key, sets| everyone.named(key, &showing(sets)).map(|it| it.source.unwrap());
    assert_eq!(source("titanic", "units"), Some(Source::Landmarks));
    assert_eq!(source("Ogre", "landmarks"), Some(Source::Library));
    assert_eq!(source("Earth", "landmarks"), Some(Source::Landmarks));
    assert_eq!(source("Earth", "units"), Some(Source::Units));
    assert_eq!(source("101", "landmarks"), Some(Source::Units));
    // Format 1 counted fighters and units apart, so 7 is the knight or the rat.
    assert_eq!(source("7", "fight"), Some(Source::Fight));
    assert_eq!(source("7", "units"), Some(Source::Library));
    assert_eq!((source("", "units"), source("Nobody", "units")), (None, None));
}

#[test]
fn the_key_written_for_a_member_finds_it_again() {
    let (everyone, shown) = (everyone(), Sources::default());
    let all = everyone.lined_up(&Sources(Source::ALL.to_vec()), &[None, None]);
    assert!(all.len() > 150);
    for member in all {
        let key = everyone.key_of(&member, &shown);
        assert!(everyone.named(&key, &shown).unwrap().is(&member), "{key}");
    }
}

#[test]
fn sets_mix_without_doubles_and_picks_join_from_any_set() {
    let names = |sets, picks| {
        Vec::from_iter(everyone().lined_up(&showing(sets), &picks).iter().map(|it| it.name.clone()))
    };
    assert_eq!(
        names("units", [Some(member("Titanic")), Some(member("Pixie"))]),
        ["Pixie", "Earth", "Titanic"]
    );
    let all = names("fight,units,library,landmarks", [None, None]);
    let count = |name: &str| all.iter().filter(|it| *it == name).count();
    assert_eq!([count("Knight"), count("Blue whale"), count("Earth")], [1, 1, 2]);
    assert_eq!(showing("units").toggled(Source::Units), showing("units"));
}

#[test]
fn search_puts_the_closest_name_first_and_knows_tags() {
    let found = |text| Vec::from_iter(everyone().find(text).iter().map(|it| it.name.clone()));
    assert_eq!(found(" RAT")[0], "Rat");
    assert_eq!(found("blue wh"), ["Blue whale"]);
    assert!(found("undead").contains(&"Lich".into()));
}

#[test]
fn comparisons_read_well() {
    let said = |first: &str, second: &str| {
        let (first, second) = (member(first), member(second));
        let compared = Comparison::of(&first, &second);
        let (longer, other) = compared.longer.pick((&first, &second), (&second, &first));
        let (between, after) = comparison(compared, longer, other);
        format!("{}{between}{}{after}", longer.name, other.name)
    };
    let sentences = [
        (
            "Knight",
            "Fire drake",
            "Fire drake is 6.9 times as long as Knight is tall, and an estimated 63 times as heavy.",
        ),
        (
            "Uranus",
            "Neptune",
            "Uranus is 1.03 times as wide as Neptune, and an estimated 1.1 times as heavy.",
        ),
        (
            "Python",
            "African elephant",
            "Python is as long as African elephant, but an estimated 120 times lighter.",
        ),
        (
            "Earth",
            "Garden ant",
            "Earth is 3.2 billion times as wide as Garden ant is long, and an estimated 3 × 10³⁰ times as heavy.",
        ),
    ];
    for (first, second, sentence) in sentences {
        assert_eq!(said(first, second), sentence);
    }
    assert_eq!(
        introduction(&member("Human"), System::Imperial),
        " is 5′10″ tall, and weighs an estimated 170 lb."
    );
    assert_eq!(weight(2e-6, System::Metric), "an estimated 2 mg");
}

#[test]
fn what_size_does_is_shown_with_a_weapon_that_is_aimed() {
    let effect =
        AttackBySize::of(&member("Fire drake"), &member("Knight"), &ActiveRules::default())
            .unwrap();
    let values = Vec::from_iter(effect.lines.iter().map(|line| line.value.to_string()));
    assert_eq!(values, ["−30", "×10", "−40"]);
}

#[test]
fn each_rule_set_has_its_own_bands_and_names() {
    let named = [
        (RuleSet::Scale, "3.3 Giant", "Miniature"),
        (RuleSet::Multiplier, "×5", "×0.001"),
        (RuleSet::Covenant, "Size 8", "Size 1"),
    ];
    for (rules, drakes_band, first_stretch) in named {
        // A 40 ft drake, at 10 pixels to the foot.
        let (bands, ground) = (rules.bands(), 500.0);
        let all = stripes(&bands, ground, 10.0 / 0.3048);
        let reached =
            all.iter().find(|it| (it.top..it.bottom).contains(&(ground - 400.0))).unwrap();
        assert_eq!(
            (band_name(&bands[reached.band]).as_str(), reached.has_label),
            (drakes_band, true)
        );
        let band_groups = band_groups(&bands);
        let (title, detail) = band_group_name(&band_groups[0], System::Metric);
        assert!(
            (11..=12).contains(&band_groups.len())
                && [title, detail].contains(&first_stretch.into())
        );
    }
}

#[test]
fn a_length_lies_inside_the_span_shown_for_its_size() {
    let size = Size::of("1.14 m".parse().unwrap()).unwrap();
    assert_eq!(span_of(size.meters(), System::Metric), "76.2 cm to just under 1.143 m");
    assert_eq!(span_of(size.meters(), System::Imperial), "2′6″ to just under 3′9″");
}

#[test]
fn a_long_name_is_shortened_but_keeps_its_number() {
    let short = shortened("Skeleton of the Ninth Legion 12", 15.0, 120.0);
    assert!(
        short.starts_with("Skeleton")
            && short.ends_with("…12")
            && text_width(&short, 15.0) <= 120.0
    );
    assert_eq!(shortened("Rat", 15.0, 120.0), "Rat");
}

#[test]
fn a_portrait_holds_both_figures_whole_and_a_prone_one_lies_down() {
    let room = Room { width: 400.0, height: 200.0, gap: 8.0, beside: 50.0, stands_lengths: false };
    let car = Pose { figure: Figure::Car, meters: 4.5, is_prone: true };
    for is_prone in [false, true] {
        let (scale, placed) =
            arrange(&[car, Pose { figure: Figure::Person, meters: 1.8, is_prone }], room);
        let [car, person] = placed[..] else { panic!("{placed:?}") };
        let measured = if is_prone { person.width } else { person.height };
        assert!((car.width / measured - 2.5).abs() < 1e-9 && (measured / scale - 1.8).abs() < 1e-9);
        assert!(
            car.left > 0.0
                && car.left + car.width < person.left
                && person.left + person.width < 400.0
        );
    }
}

#[test]
fn a_magnitude_that_shows_in_what_size_does_is_named() {
    let words = |attacker| {
        let attack =
            AttackBySize::of(&member(attacker), &member("Knight"), &ActiveRules::default());
        tall_order::text::chart::size_effects(&attack.unwrap())
    };
    assert!(words("Galleon").starts_with(", with the magnitude of its Broadside: "));
    assert!(words("Fire drake").starts_with(": to hit −30"));
}
