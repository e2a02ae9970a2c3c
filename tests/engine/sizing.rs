//! The Size screen's form, and its words.

use tall_order::Size;
use tall_order::notation::{Named, System};
use tall_order::rules::Field;
use tall_order::sizing::{self, SizeForm};
use tall_order::{Scale, text};

use crate::support::{KNIGHT, unit};

fn shape(form: &SizeForm) -> [&str; 2] {
    [form.typed.text(Field::Figure), form.typed.text(Field::Build)]
}

#[test]
fn a_shape_and_a_build_do_not_carry_over_to_the_next_length() {
    let mut form = SizeForm::default();
    form.type_in(Field::Length, "40 ft");
    form.type_in(Field::Figure, "dragon");
    form.type_in(Field::Build, "thin");
    assert_eq!(shape(&form), ["dragon", "thin"]);

    let mut tapped = form.clone();
    tapped.pick_size("2.4".parse().unwrap());
    form.type_in(Field::Length, "6 in");
    assert_eq!([shape(&form), shape(&tapped)], [["", ""]; 2]);
}

#[test]
fn a_shape_that_is_chosen_first_lasts_while_its_length_is_typed() {
    let mut form = SizeForm::default();
    form.type_in(Field::Figure, "dragon");
    form.type_in(Field::Length, "4 ft");
    form.type_in(Field::Length, "40 ft");
    form.finish_length();
    assert_eq!(shape(&form), ["dragon", ""]);
    form.type_in(Field::Length, "6 in");
    assert_eq!(shape(&form), ["", ""]);
}

#[test]
fn saving_a_change_keeps_what_was_added_to_the_unit() {
    let knight = unit(KNIGHT);
    let mut sized = sizing::Sizing::default();
    sized.length.set(knight.sizes.length());
    sized.mov.set("12".parse().ok());
    let rules = crate::support::Table::default().active_rules();
    let updated = sizing::updated(&knight, &sized.resolve(&rules).unit.unwrap());
    assert_eq!(updated.mov, "12".parse().ok());
    assert_eq!((&updated.name, &updated.weapons), (&knight.name, &knight.weapons));
}

#[test]
fn the_length_on_a_sizes_button_gives_that_size() {
    for size in Scale::ALL.iter().flat_map(|scale| scale.sizes()) {
        for system in System::ALL {
            let label = text::lower_bound(size.meters().0, *system);
            assert_eq!(Size::of(label.parse().unwrap()), Ok(size), "{label}");
        }
    }
    assert_eq!(text::lower_bound(1.524, System::Metric), "1.53 m");
    assert_eq!(text::lower_bound(1.524, System::Imperial), "5 ft");
}

#[test]
fn meters_are_not_read_back_twice() {
    let read_as = |length: &str| text::read_as(length.parse().unwrap());
    assert_eq!(read_as("9 m"), ("Read as ".into(), " (29.5 ft)".into()));
    assert_eq!(read_as("40 ft"), ("Read as 40 feet, or ".into(), String::new()));
}
