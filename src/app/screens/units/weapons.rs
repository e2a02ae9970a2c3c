//! A unit's attacks, for d00Lite and for Covenant.

use tall_order::campaign::{CovenantWeapon, MOST_WEAPONS, Weapon};
use tall_order::notation::{optional, read_name, text_of};
use tall_order::rules::Reach;
use tall_order::{InputError, Scale};

use super::{edit, unit};
use crate::app::prelude::*;

type Edited = Result<(), InputError>;

/// One of a unit's two lists of weapons.
#[derive(Clone, Copy)]
struct List {
    id: Id,
    title: &'static str,
    count: fn(&Unit) -> usize,
    add: fn(&mut Unit),
    remove: fn(&mut Unit, usize),
    /// What the unit attacks with while the list is empty.
    default: fn() -> String,
}

impl List {
    /// Ties a control to part of the weapon at `place`, for as long as there is one.
    fn bind(
        self,
        place: usize,
        name: &'static str,
        get: fn(&Unit, usize) -> String,
        set: fn(&mut Unit, usize, &str) -> Edited,
    ) -> Binding {
        let get = move || {
            unit(self.id)
                .filter(|unit| place < (self.count)(unit))
                .map(|unit| get(&unit, place))
                .unwrap_or_default()
        };
        let set = move |text: &str| {
            edit(self.id, "attacks", &|unit| {
                if place < (self.count)(unit) { set(unit, place, text) } else { Ok(()) }
            })
        };
        Binding::checked(name, get, set)
    }

    fn change(self, what: &str, change: &dyn Fn(&mut Unit)) {
        if let Some(mut unit) = unit(self.id).map(Arc::unwrap_or_clone) {
            change(&mut unit);
            app().act(|action| action.edit_unit(self.id, what, unit));
        }
    }

    fn view(self, row: fn(Self, usize) -> Vec<Piece>) -> Piece {
        let count = move || unit(self.id).map_or(0, |unit| (self.count)(&unit));
        fresh(
            move || count().to_string(),
            move || {
                let add = Button::new("Add attack", move || self.change("attacks", &self.add))
                    .icon(icon::PLUS)
                    .class("dashed");
                let weapon = |place| {
                    let remove = move || {
                        self.change("attacks", &|unit| (self.remove)(unit, place));
                        app().offer_undo("Removed the attack.");
                    };
                    let mut cells = row(self, place);
                    cells.insert(
                        3,
                        Button::new("Remove attack", remove)
                            .only_icon(icon::TRASH)
                            .class("plain")
                            .view(),
                    );
                    group("weapon", cells)
                };
                view! {
                <div class="section-head"><h2>{self.title}</h2>{add.disabled(count() >= MOST_WEAPONS).view()}</div>
                {(count() == 0).then(|| note(format!("Until it has one, it attacks with {}.", (self.default)()))).erase()}
                {(0..count()).map(weapon).collect::<Vec<_>>().erase()}
            }
            .erase()
            },
        )
    }
}

pub fn d00(id: Id) -> Piece {
    let list = List {
        id,
        title: "Attacks",
        count: |unit| unit.weapons.len(),
        add: |unit| unit.weapons.push(Weapon::default()),
        remove: |unit, place| drop(unit.weapons.remove(place)),
        default: || format!("a {} strike", Weapon::default().dice),
    };
    list.view(d00_row)
}

fn d00_row(list: List, place: usize) -> Vec<Piece> {
    let name = list.bind(
        place,
        "weapon-name",
        |unit, at| unit.weapons[at].name.clone(),
        |unit, at, text| read_name(text).map(|name| unit.weapons[at].name = name),
    );
    let dice = list.bind(
        place,
        "weapon-dice",
        |unit, at| unit.weapons[at].dice.to_string(),
        |unit, at, text| text.parse().map(|dice| unit.weapons[at].dice = dice),
    );
    let reach = list.bind(
        place,
        "weapon-reach",
        |unit, at| unit.weapons[at].reach.to_string(),
        |unit, at, text| text.parse().map(|reach| unit.weapons[at].reach = reach),
    );
    let magnitude = list.bind(
        place,
        "weapon-magnitude",
        |unit, at| text_of(unit.weapons[at].magnitude),
        |unit, at, text| optional(text).map(|scale| unit.weapons[at].magnitude = scale),
    );
    let area = list.bind(
        place,
        "weapon-area",
        |unit, at| tick_text(unit.weapons[at].area).into(),
        |unit, at, text| ticked(text).map(|on| unit.weapons[at].area = on),
    );
    let sized = list.bind(
        place,
        "weapon-sized",
        |unit, at| tick_text(unit.is_sized(&unit.weapons[at])).into(),
        |unit, at, text| ticked(text).map(|on| unit.weapons[at].sized = Some(on)),
    );
    let included = list.bind(
        place,
        "weapon-str",
        |unit, at| tick_text(unit.weapons[at].str_included).into(),
        |unit, at, text| ticked(text).map(|on| unit.weapons[at].str_included = on),
    );
    let gist = Derived::new(move || {
        let gist = |unit: Arc<Unit>| {
            let weapon = unit.weapons.get(place)?;
            let own = Some(unit.size().scale()).filter(|scale| *scale != Scale::Medium);
            let on =
                |scale: Scale| format!("{} on {}", unit.damage_on(weapon, scale), scale.name());
            let traits = [
                Some(on(Scale::Medium)),
                own.map(on),
                weapon.area.then(|| "area".into()),
                weapon.str_included.then(|| "STR included".into()),
            ];
            Some(traits.into_iter().flatten().collect::<Vec<_>>().join(" · "))
        };
        unit(list.id).and_then(gist).unwrap_or_default()
    });
    let traits = vec![
        select("Magnitude", magnitude, || or_unset("As written", named_options::<Scale>())),
        checkbox("Covers an area", area),
        checkbox("Sized to its wielder", sized),
        checkbox("STR already included", included),
    ];
    vec![
        Field::new("Attack name", name).class("unlabeled").view(),
        Field::new("Dice", dice).class("unlabeled").view(),
        select("Melee or ranged", reach, named_options::<Reach>),
        fold("More", live_text(move || gist.get()), group("fields", traits)),
    ]
}

fn ticked(text: &str) -> Result<bool, InputError> {
    optional(text).map(|flag| flag == Some(tall_order::notation::Flag(true)))
}

pub fn covenant(id: Id) -> Piece {
    let list = List {
        id,
        title: "Covenant attacks",
        count: |unit| unit.covenant_weapons.len(),
        add: |unit| unit.covenant_weapons.push(CovenantWeapon::default()),
        remove: |unit, place| drop(unit.covenant_weapons.remove(place)),
        default: || format!("a one-handed weapon, for {}", CovenantWeapon::default().damage),
    };
    list.view(covenant_row)
}

fn covenant_row(list: List, place: usize) -> Vec<Piece> {
    let name = list.bind(
        place,
        "covenant-name",
        |unit, at| unit.covenant_weapons[at].name.clone(),
        |unit, at, text| read_name(text).map(|name| unit.covenant_weapons[at].name = name),
    );
    let damage = list.bind(
        place,
        "covenant-damage",
        |unit, at| unit.covenant_weapons[at].damage.to_string(),
        |unit, at, text| text.parse().map(|damage| unit.covenant_weapons[at].damage = damage),
    );
    let reach = list.bind(
        place,
        "covenant-reach",
        |unit, at| unit.covenant_weapons[at].reach.to_string(),
        |unit, at, text| text.parse().map(|reach| unit.covenant_weapons[at].reach = reach),
    );
    vec![
        Field::new("Covenant attack name", name).class("unlabeled").view(),
        Field::new("Covenant damage", damage).unsigned().class("unlabeled").view(),
        select("Close or ranged", reach, named_options::<Reach>),
    ]
}
