//! A control for every input that an attack link has.

use tall_order::Scale;
use tall_order::formats::link::Param::*;
use tall_order::rules::Reach;
use tall_order::rules::d00::Focus;

use super::{Scene, duel};
use crate::app::prelude::*;

/// What a typed side shows at once. For a saved unit these fold away with the rest.
pub fn essentials(role: Role) -> &'static [Param] {
    match app().rules.get() {
        RuleSet::Covenant => role.of(&[Damage, Kind], &[DBp, DArmor]),
        _ => role.of(&[Damage, Score, Kind], &[DBp, DArmor, DDex]),
    }
}

fn rare(role: Role) -> Vec<Param> {
    let rules = app().rules.get();
    let mut params = Vec::new();
    if Scene::who(role).is_some() {
        params.extend(essentials(role));
        params.extend(role.of([ALength, ASize], [DLength, DSize]));
    }
    params.extend::<&[Param]>(match rules {
        RuleSet::Covenant => role.of(&[AExtra], &[DExtra, DCover]),
        _ => {
            role.of(&[Modifier, AAction, AStrength, ADex, ALevel, AFocus, AHero, Area], &[DAction])
        }
    });
    params.extend::<&[Param]>(match rules {
        RuleSet::Scale => role.of(&[AMagnitude, Magnitude], &[DMagnitude]),
        RuleSet::Multiplier => role.of(&[Sized, SharedRoll], &[]),
        RuleSet::Covenant => &[],
    });
    params.extend::<&[Param]>(role.of(&[AName, Weapon, AFigure], &[DName, DFigure]));
    params
}

pub fn controls(scene: Scene, params: &[Param]) -> Piece {
    group("fields", params.iter().map(|param| control(scene, *param)).collect())
}

fn control(scene: Scene, param: Param) -> Piece {
    let (binding, label) = (scene.bind(param), param.label());
    let field = |label| Field::new(label, binding.clone());
    let fixed = |text: &'static str| move || text.to_string();
    let is_covenant = app().rules.get() == RuleSet::Covenant;
    match param {
        Kind => select(label, binding, named_options::<Reach>),
        AFocus => select(label, binding, named_options::<Focus>),
        AMagnitude | Magnitude | DMagnitude => {
            select(label, binding, || or_unset("Follows size", named_options::<Scale>()))
        }
        Sized => {
            select(label, binding, || vec![("1".into(), "Yes".into()), ("0".into(), "No".into())])
        }
        AHero | Area | SharedRoll => checkbox(label, binding),
        AFigure => figure_button(binding, move || duel::figure_of(scene, Role::Attacker)),
        DFigure => figure_button(binding, move || duel::figure_of(scene, Role::Defender)),
        ALength | DLength => field(label).length().class("wide").view(),
        AName | DName | Weapon => field(label).view(),
        Damage => field(label)
            .placeholder(fixed(if is_covenant { "30, 40 or 50" } else { "2D+3" }))
            .view(),
        Modifier | AExtra | DExtra => field(label).placeholder(fixed("0")).view(),
        AAction | DAction => field(label).unsigned().placeholder(fixed("1")).view(),
        DArmor | DCover => field(label).unsigned().placeholder(fixed("0")).view(),
        DDex => field("DEX, to resist").unsigned().view(),
        DBp if is_covenant => field("Discipline").unsigned().view(),
        _ => field(label).unsigned().view(),
    }
}

pub fn rare_inputs(scene: Scene) -> Piece {
    let has_error =
        Derived::new(move || Role::BOTH.into_iter().any(|role| scene.has_error(&rare(role))));
    let gist = Derived::new(move || {
        let notable = [
            (Modifier, "Modifier "),
            (AAction, "Attacker’s action "),
            (DAction, "Defender’s action "),
            (AMagnitude, "STR magnitude "),
            (Magnitude, "Attack magnitude "),
            (DMagnitude, "BP magnitude "),
            (AExtra, "Attacker’s advantages "),
            (DExtra, "Defender’s advantages "),
        ];
        let set = notable.into_iter().filter(|(param, _)| !scene.text(*param).is_empty());
        match set.map(|(param, label)| format!("{label}{}", scene.text(param))).collect::<Vec<_>>()
        {
            set if set.is_empty() => "Modifiers, stats, names".into(),
            set => set.join(" · "),
        }
    });
    let sides = || format!("{:?}", Role::BOTH.map(|role| Scene::who(role).is_some()));
    let body = move || {
        fresh(sides, move || {
            let side =
                |role: Role| vec![caption(role.label()), controls(scene, &rare(role))].erase();
            let lasting = Role::BOTH.iter().any(|role| Scene::who(*role).is_some());
            let caveat = lasting.then(|| note("Changes here are for this attack only."));
            vec![caveat.erase(), side(Role::Attacker), side(Role::Defender)].erase()
        })
    };
    more_options(live_text(move || gist.get()), has_error, Arc::new(body))
}
