//! The stage's geometry, on random fights in rooms from a phone's to a TV's.

use fastrand::Rng;
use tall_order::campaign::{Figure, Side};
use tall_order::chart::lettering::text_width;
use tall_order::notation::{Named, System};
use tall_order::rules::Relation;
use tall_order::stage::{Camera, Layout, Rect, Room, StageFigure, lay_out};

const PHONE: Room = Room { width: 390.0, height: 136.0, text_size: 12.0, label_lines: 0 };
const TABLET: Room = Room { width: 736.0, height: 320.0, text_size: 12.0, label_lines: 2 };
const UPRIGHT: Room = Room { width: 440.0, height: 640.0, text_size: 12.0, label_lines: 2 };
const TV: Room = Room { width: 1280.0, height: 540.0, text_size: 21.0, label_lines: 2 };
const ROOMS: [Room; 4] = [PHONE, TABLET, UPRIGHT, TV];

fn copies(name: &str, side: Side, figure: Figure, meters: f64, count: usize) -> Vec<StageFigure> {
    let copy = |number| StageFigure {
        label: name.into(),
        ..StageFigure::new(format!("{name} {number}"), side, figure, meters)
    };
    (1..=count).map(copy).collect()
}

/// Lengths run from a rat's up by as many as `powers` of ten.
fn random_fight(rng: &mut Rng, powers: f64) -> Vec<StageFigure> {
    let count = [1, 2, 5, 12, 30, 100][rng.usize(..6)];
    let largest_group = [1, 4, 40][rng.usize(..3)];
    let mut figures = Vec::new();
    while figures.len() < count {
        let name = format!("{}{}", "Wyrm ".repeat(rng.usize(1..5)), figures.len());
        let side = Side::ALL[rng.usize(..3)];
        let figure = Figure::ALL[rng.usize(..Figure::ALL.len())];
        let meters = 0.2 * 10_f64.powf(powers * rng.f64());
        figures.extend(copies(&name, side, figure, meters, rng.usize(1..=largest_group)));
    }
    figures.truncate(count);
    for figure in &mut figures {
        figure.is_down = rng.u8(..8) == 0;
        figure.pose.is_prone = figure.is_down;
        if rng.u8(..8) == 0 {
            // This includes hosts that are missing, and loops.
            figure.host = Some((rng.usize(..=count), Relation::ALL[rng.usize(..4)]));
        }
    }
    figures
}

fn for_random_stages(check: impl Fn(&[StageFigure], &Layout)) {
    for seed in 0..120 {
        let mut rng = Rng::with_seed(seed);
        let figures = random_fight(&mut rng, [0.5, 1.5, 3.3, 9.0][seed as usize % 4]);
        for room in ROOMS {
            println!("seed {seed}, {room:?}");
            check(&figures, &lay_out(&figures, room));
        }
    }
}

fn is_within(inner: Rect, outer: Rect) -> bool {
    let corners = [(inner.left, inner.top), (inner.right(), inner.bottom())];
    corners.iter().all(|(x, y)| outer.distance_to(*x, *y) < 0.01)
}

fn whole(room: Room) -> Rect {
    Rect { left: 0.0, top: 0.0, width: room.width, height: room.height }
}

#[test]
fn everyone_is_in_view_once_at_the_true_scale_or_its_insets() {
    for_random_stages(|figures, layout| {
        assert_eq!(layout.places.len(), figures.len());
        for (index, figure) in figures.iter().enumerate() {
            let place = layout.place_of(index).unwrap();
            let inset = place.inset.map(|inset| layout.insets[inset]);
            let factor = inset.map_or(1.0, |inset| inset.factor);
            let length = figure.pose.meters * layout.pixels_per_meter;
            let (width, height) = figure.pose.proportions();
            for (bounds, length) in [(place.bounds, length * factor), (place.true_bounds, length)] {
                assert!((bounds.width / (width * length) - 1.0).abs() < 1e-6, "{place:?}");
                assert!((bounds.height / (height * length) - 1.0).abs() < 1e-6, "{place:?}");
            }
            let frame = inset.map_or(whole(layout.room), |inset| inset.frame);
            assert!(is_within(place.bounds, frame), "{place:?} in {frame:?}");
        }
    });
}

#[test]
fn no_label_inset_or_ruler_covers_anything() {
    for_random_stages(|_, layout| {
        for (index, label) in layout.labels.iter().enumerate() {
            assert!(is_within(label.bounds, whole(layout.room)), "{label:?}");
            assert!(text_width(&label.text, layout.room.text_size) <= label.bounds.width + 0.01);
            assert!(
                layout.labels[..index].iter().all(|other| !other.bounds.overlaps(label.bounds))
            );
        }
        for (index, inset) in layout.insets.iter().enumerate() {
            assert!(inset.factor >= 2.0 && is_within(inset.frame, whole(layout.room)), "{inset:?}");
            for place in layout.places.iter().filter(|place| place.inset != Some(index)) {
                assert!(!place.bounds.overlaps(inset.frame), "{place:?} under {inset:?}");
            }
        }
        if let Some((meters, ruler)) = layout.ruler(System::Imperial) {
            assert!((ruler.width - meters * layout.pixels_per_meter).abs() < 1e-6);
            assert!(layout.places.iter().all(|place| !place.bounds.overlaps(ruler)));
        }
    });
}

#[test]
fn the_sides_face_each_other_and_a_guest_is_on_its_host() {
    for relation in Relation::ALL {
        for host_meters in [2.4, 6.0, 300.0] {
            let mut figures = copies("Hero", Side::Party, Figure::Knight, 1.8, 4);
            figures.extend(copies("Host", Side::Foes, Figure::Horse, host_meters, 1));
            figures[0].host = Some((4, *relation));
            let layout = lay_out(&figures, TABLET);
            let [guest, hero, host] = [0, 1, 4].map(|index| layout.place_of(index).unwrap());
            assert!(guest.true_bounds.overlaps(host.bounds), "{relation:?} on {host_meters}");
            assert!(hero.true_bounds.right() < host.bounds.left);
            assert!(!hero.faces_left && host.faces_left);
        }
    }
}

#[test]
fn only_those_too_small_to_read_get_an_inset() {
    for room in ROOMS {
        let mut figures = copies("Marine", Side::Party, Figure::Trooper, 1.9, 5);
        figures.extend(copies("Troll", Side::Foes, Figure::Troll, 4.0, 1));
        assert!(lay_out(&figures, room).insets.is_empty());

        figures.extend(copies("Starship", Side::Foes, Figure::Cruiser, 333.0, 1));
        figures.extend(copies("Rat", Side::Foes, Figure::Rat, 0.23, 1));
        let layout = lay_out(&figures, room);
        assert_eq!(layout.place_of(6).unwrap().inset, None);
        for place in &layout.places {
            assert!(place.bounds.longer_side() >= 11.0, "{place:?} in {room:?}");
        }
    }
}

#[test]
fn a_hundred_stay_legible_by_crowding() {
    for room in ROOMS {
        let mut figures = copies("Hero", Side::Party, Figure::Knight, 1.8, 4);
        for number in 0..96 {
            figures.extend(copies(&format!("Orc {number}"), Side::Foes, Figure::Brute, 1.9, 1));
        }
        let layout = lay_out(&figures, room);
        assert!(1.8 * layout.pixels_per_meter >= 18.0, "{room:?}: {}", layout.pixels_per_meter);
    }
}

#[test]
fn a_tap_finds_the_figure_in_front_or_all_that_a_label_names() {
    let mut figures = copies("Halfling", Side::Party, Figure::Child, 0.9, 1);
    figures.extend(copies("Troll", Side::Foes, Figure::Troll, 4.5, 1));
    figures.extend(copies("Goblin", Side::Foes, Figure::Raider, 1.1, 3));
    figures[0].host = Some((1, Relation::Climbing));
    let layout = lay_out(&figures, TABLET);
    let tap = |bounds: Rect| layout.tapped(bounds.middle(), bounds.top + bounds.height / 2.0);
    for index in 0..figures.len() {
        assert_eq!(tap(layout.place_of(index).unwrap().bounds), [index]);
    }
    let goblins = layout.labels.iter().find(|label| label.text == "Goblin").unwrap();
    assert_eq!(tap(goblins.bounds), [2, 3, 4]);
    assert!(layout.tapped(1.0, 1.0).is_empty());
}

#[test]
fn a_reveal_keeps_the_party_in_view_and_ends_on_the_whole_stage() {
    let mut figures = copies("Marine", Side::Party, Figure::Trooper, 1.9, 5);
    figures.extend(copies("Starship", Side::Foes, Figure::Cruiser, 333.0, 1));
    let layout = lay_out(&figures, TV);
    let marine = layout.place_of(0).unwrap().true_bounds;
    let mut heights = Vec::new();
    for step in 0..=20 {
        let seen = Camera::revealing(&layout, &figures, f64::from(step) / 20.0).sees(marine);
        assert!(is_within(seen, whole(TV)), "{step}: {seen:?}");
        heights.push(seen.height);
    }
    assert!(heights[0] > TV.height / 4.0);
    assert!(heights.is_sorted_by(|earlier, later| earlier >= later));
    assert_eq!(Camera::revealing(&layout, &figures, 1.0), Camera::WHOLE_STAGE);
}

#[test]
fn a_phone_names_the_actor_and_the_target_however_close_they_stand() {
    for seed in 0..120 {
        let mut rng = Rng::with_seed(seed);
        let figures = random_fight(&mut rng, 3.3);
        let actor = rng.usize(..figures.len());
        let target = rng.usize(..figures.len());
        let captions = lay_out(&figures, PHONE).captions(&figures, &[vec![actor], vec![target]]);
        let [left, right] = &captions[..] else { panic!("seed {seed}: {captions:?}") };
        assert!(left.bounds.left >= 0.0 && right.bounds.right() <= PHONE.width, "seed {seed}");
        assert!(left.bounds.right() <= right.bounds.left, "seed {seed}");
    }
}

#[test]
fn a_caption_names_a_whole_group_or_counts_the_rest() {
    let mut figures = copies("Knight", Side::Party, Figure::Person, 1.8, 1);
    figures.extend(copies("Goblins", Side::Foes, Figure::Person, 1.0, 3));
    let layout = lay_out(&figures, PHONE);
    let texts = |groups: &[Vec<usize>]| -> Vec<String> {
        layout.captions(&figures, groups).into_iter().map(|label| label.text).collect()
    };
    assert_eq!(texts(&[vec![1, 2, 3], vec![0]]), ["Knight 1", "Goblins"]);
    assert_eq!(texts(&[vec![], vec![1, 2]]), ["Goblins 1 +1"]);
}
