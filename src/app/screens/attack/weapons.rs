//! What the attacker attacks with, and the stats that a typed side needs at once.

use tall_order::Scale;
use tall_order::rules::Reach;

use super::{Scene, options};
use crate::app::prelude::*;
use crate::app::screens::units::stat_scale;

pub fn weapons(scene: Scene) -> Piece {
    let sides = || format!("{:?}", Role::BOTH.map(|role| Scene::who(role).is_none()));
    fresh(sides, move || {
        let choices = Scene::who(Role::Attacker).map(|_| saved_weapons());
        let typed = Role::BOTH.map(|role| {
            Scene::who(role).is_none().then(|| {
                vec![options::controls(scene, options::essentials(role)), typed_scale(scene, role)]
                    .erase()
            })
        });
        let [attacker, defender] = typed.map(Erase::erase);
        vec![choices.erase(), attacker, defender, resists(scene), live(unconfirmed_scales)].erase()
    })
}

/// Each weapon's name, damage and icon.
fn listed(unit: &Unit) -> Vec<(String, String, &'static str)> {
    let by_reach = |reach| if reach == Reach::Ranged { icon::BOW } else { icon::SWORD };
    if app().rules.get() == RuleSet::Covenant {
        let weapons = unit.covenant_weapons();
        return weapons
            .iter()
            .map(|weapon| (weapon.name.clone(), weapon.damage.to_string(), by_reach(weapon.reach)))
            .collect();
    }
    let glyph = |weapon: &tall_order::campaign::Weapon| {
        if weapon.area { icon::FIRE } else { by_reach(weapon.reach) }
    };
    unit.weapons()
        .iter()
        .map(|weapon| (weapon.name.clone(), weapon.dice.to_string(), glyph(weapon)))
        .collect()
}

fn saved_weapons() -> Piece {
    let state = Derived::new(|| {
        let weapons = Scene::with_side(Role::Attacker, |side| (side.name(), listed(side.unit)))
            .unwrap_or_default();
        (weapons, app().route.draft.read().weapon())
    });
    live(move || {
        let ((name, weapons), chosen) = state.get();
        let chosen = if chosen < weapons.len() { chosen } else { 0 };
        let button = |(place, (name, damage, glyph)): (usize, (String, String, &'static str))| {
            let choose = move || {
                app().table(|table| {
                    Scene::edit(|draft| draft.choose_weapon(place, table, app().rules.get()))
                })
            };
            let face = group("who", vec![text("name", name), text("", damage)]);
            Button::showing(face, choose)
                .icon(if place == chosen { icon::CHECK } else { glyph })
                .pressed(place == chosen)
                .view()
        };
        let edit = || {
            let unit = |who| app().table(|table| table.unit_id(who));
            app().route.unit.set(Scene::who(Role::Attacker).and_then(unit));
            app().go(Screen::Units, Params::default());
        };
        let mut buttons: Vec<Piece> = weapons.into_iter().enumerate().map(button).collect();
        buttons.push(
            Button::new("Add or edit attacks", edit).only_icon(icon::PLUS).class("dashed").view(),
        );
        vec![caption(format!("{name} attacks with")), group("weapons", buttons)].erase()
    })
}

/// A tick for whether one target spends an action on resisting.
pub fn resist_tick(scene: Scene, target: usize, label: &'static str) -> Piece {
    let dex = scene.bind_target(target, Param::DDex).value;
    let set = move |resists: bool| {
        let own_dex =
            |who| app().table(|table| table.combatant(who).map(|side| side.unit.skill().dex));
        let dex = app().route.draft.read().target(target).and_then(own_dex).filter(|_| resists);
        Scene::edit(|draft| draft.set(target, Param::DDex, &tall_order::notation::text_of(dex)));
    };
    checkbox(label, Binding::flag(move || !dex.read().is_empty(), set))
}

fn resists(scene: Scene) -> Piece {
    let applies = || {
        Scene::has_one_target()
            && app().rules.get() != RuleSet::Covenant
            && Scene::who(Role::Defender).is_some()
    };
    when(applies, move || {
        group("resists", vec![resist_tick(scene, 0, "The defender tries to resist")])
    })
}

fn unconfirmed_scales() -> Piece {
    let question = |role| {
        let id = Scene::who(role).and_then(|who| app().table(|table| table.unit_id(who)))?;
        let asks = app().rules.get() != RuleSet::Covenant
            && Scene::with_side(role, |side| side.unit.needs_stat_scale())?;
        asks.then(|| stat_scale::question(id))
    };
    Role::BOTH.into_iter().filter_map(question).collect::<Vec<_>>().erase()
}

/// A side that is typed in from a book needs the same question as a saved unit.
fn typed_scale(scene: Scene, role: Role) -> Piece {
    let magnitudes: &[Param] =
        role.of(&[Param::AMagnitude, Param::Magnitude], &[Param::DMagnitude]);
    let applies = move || {
        let scale = scene.reading().sizes[role as usize].and_then(|sizes| sizes.scale().ok());
        app().rules.get() == RuleSet::Scale
            && scale.is_some_and(|size| size.scale() != Scale::Medium)
    };
    when(applies, move || {
        let is_set = move || scene.text(magnitudes[0]).parse() == Ok(Scale::Medium);
        let set = move |on: bool| {
            let scale = if on { Scale::Medium.key() } else { "" };
            Scene::edit(|draft| magnitudes.iter().for_each(|param| draft.set(0, *param, scale)));
        };
        let label = role.of(
            "Attacker’s stats are from a book (character scale)",
            "Defender’s BP is from a book (character scale)",
        );
        group("resists", vec![checkbox(label, Binding::flag(is_set, set))])
    })
}
