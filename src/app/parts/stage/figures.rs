//! The figures on the stage, and the marks on whoever acts and its targets.

use leptos::prelude::*;
use tall_order::chart::SMALLEST;
use tall_order::notation::Named;
use tall_order::rules::{Relation, Role};
use tall_order::stage::{Place, Rect, StageFigure};

use super::{Scene, Status};
use crate::app::platform::lasting::LastingMemo;
use crate::app::ui::svg::{Outline, Px, Shape};
use crate::app::ui::{icon, sprite};

/// Where more than this many have one role, their color says enough and one of them has the icon.
const MOST_ICONS: usize = 6;

/// The figures in the insets, or else everyone at their true size.
#[component]
pub fn Figures(
    scene: LastingMemo<Scene>,
    statuses: LastingMemo<Vec<Status>>,
    in_insets: bool,
) -> impl IntoView {
    let hidden =
        LastingMemo::new(move || Vec::from_iter(statuses.read().iter().map(|each| each.is_hidden)));
    move || {
        let scene = scene.read();
        let hidden = hidden.read();
        let mut drawn = Vec::new();
        for place in &scene.layout.places {
            let figure = &scene.figures[place.figure];
            let class = class_of(figure, place, hidden.get(place.figure) == Some(&true));
            match place.inset {
                None if in_insets => {}
                None => drawn.push(silhouette(figure, place, class, Some(1.0))),
                Some(inset) if in_insets => {
                    let factor = scene.layout.insets[inset].factor;
                    drawn.push(silhouette(figure, place, class, Some(factor)));
                }
                Some(_) => {
                    let speck = Place { bounds: place.true_bounds, ..*place };
                    drawn.push(silhouette(figure, &speck, class, None));
                }
            }
        }
        drawn
    }
}

/// Draws whoever has a role again, in its color and in front of any crowd, with those who are on it.
#[component]
pub fn Marked(scene: LastingMemo<Scene>, statuses: LastingMemo<Vec<Status>>) -> impl IntoView {
    move || {
        let scene = scene.read();
        let marked = {
            let scene = scene.clone();
            move || marked_places(&scene, &statuses.read())
        };
        view! {
            <For each=marked key=|(place, class)| (place.figure, class.clone()) let((place, class))>
                {silhouette(&scene.figures[place.figure], &place, class, None)}
            </For>
        }
    }
}

/// Each place that is drawn again, with its class.
fn marked_places(scene: &Scene, statuses: &[Status]) -> Vec<(Place, String)> {
    let mut marked: Vec<(Place, String)> = Vec::new();
    for place in &scene.layout.places {
        let figure = &scene.figures[place.figure];
        let Status { role, is_hidden, .. } =
            statuses.get(place.figure).copied().unwrap_or_default();
        let is_marked = |host| marked.iter().any(|(place, _)| place.figure == host);
        if role.is_some() || figure.host.is_some_and(|(host, _)| is_marked(host)) {
            let mut class = class_of(figure, place, is_hidden);
            class += role.map_or("", |role| role.pick(" attacker", " defender"));
            marked.push((*place, class));
        }
    }
    marked
}

/// A sword or a shield over each figure that has this role.
#[component]
fn RoleIcons(
    scene: LastingMemo<Scene>,
    statuses: LastingMemo<Vec<Status>>,
    role: Role,
) -> impl IntoView {
    let transforms = LastingMemo::new(move || {
        let scene = scene.read();
        let statuses = statuses.read();
        let has_role =
            |place: &&Place| statuses.get(place.figure).is_some_and(|each| each.role == Some(role));
        let mut places: Vec<&Place> = scene.layout.places.iter().filter(has_role).collect();
        if places.len() > MOST_ICONS {
            places.truncate(1);
        }
        let size = 1.5 * scene.layout.room.text_size;
        let over = |place: &Place| {
            let left = Px(place.bounds.middle() - size / 2.0);
            let top = Px(place.bounds.top - size - 1.0);
            format!("translate({left} {top}) scale({})", (size / 240.0) as f32)
        };
        Vec::from_iter(places.into_iter().map(over))
    });
    let class = role.pick("mark attacker", "mark defender");
    let mark =
        move |transform| view! { <path class=class d=icon::of_role(role) transform=transform /> };
    move || transforms.get().into_iter().map(mark).collect_view()
}

/// The icons of the roles, a pin over a speck, and walls for cover.
#[component]
pub fn Markers(scene: LastingMemo<Scene>, statuses: LastingMemo<Vec<Status>>) -> impl IntoView {
    let pins = move || {
        let mut pins = Outline::default();
        for Place { bounds, .. } in &scene.read().layout.places {
            if bounds.longer_side() < SMALLEST {
                pins.marker(bounds.middle(), bounds.top - 1.0);
            }
        }
        pins
    };
    let walls = move || {
        let statuses = statuses.read();
        let mut walls = Outline::default();
        for Place { figure, bounds, faces_left, .. } in &scene.read().layout.places {
            let cover = statuses.get(*figure).map_or(0.0, |status| status.cover);
            if cover > 0.0 {
                let left = bounds.left + if *faces_left { 0.0 } else { 0.2 * bounds.width };
                walls.rect(left, bounds.bottom(), 0.8 * bounds.width, -cover * bounds.height);
            }
        }
        walls
    };
    view! {
        <Shape class="wall" outline=walls />
        <Shape class="neutral" outline=pins />
        <RoleIcons scene statuses role=Role::Attacker />
        <RoleIcons scene statuses role=Role::Defender />
    }
}

fn class_of(figure: &StageFigure, place: &Place, is_hidden: bool) -> String {
    let is_inside = place.on.is_some() && matches!(figure.host, Some((_, Relation::Aboard)));
    let mut class = format!("figure {}", figure.side.key());
    for (name, applies) in [
        (" overlaps", place.overlaps),
        (" behind", place.rank == 1),
        (" far-behind", place.rank > 1),
        (" guest", place.on.is_some()),
        (" aboard", is_inside),
        (" fallen", figure.is_down),
        (" surrendered", figure.has_surrendered),
        (" hidden", is_hidden),
    ] {
        if applies {
            class += name;
        }
    }
    class
}

/// Each figure is named once: where it is drawn with the factor of its scale.
fn silhouette(
    figure: &StageFigure,
    place: &Place,
    class: String,
    factor: Option<f64>,
) -> impl IntoView + use<> {
    // The transform goes on a group, since changing a `use` restyles all that it shows.
    view! {
        <g transform=transform(figure, place)>
            <use
                class=class
                data-figure=factor.map(|_| figure.name.clone())
                data-factor=factor.map(|factor| factor.to_string())
                href=sprite(figure.pose.figure)
                width="1000"
                height="1000"
            />
        </g>
    }
}

/// Stretches and turns a square of 1000 into its place. A long figure falls onto its back.
fn transform(figure: &StageFigure, place: &Place) -> String {
    let Rect { left, top, width, height } = place.bounds;
    let lies_down = figure.pose.lies_down();
    let (x, across) =
        if place.faces_left { (left + width, -width / 1000.0) } else { (left, width / 1000.0) };
    let down = height / 1000.0;
    let matrix = if lies_down {
        [0.0, -down, across, 0.0, x, top + height]
    } else if figure.is_down {
        [across, 0.0, 0.0, -down, x, top + height]
    } else {
        [across, 0.0, 0.0, down, x, top]
    };
    format!("matrix({})", matrix.map(|number| (number as f32).to_string()).join(" "))
}
