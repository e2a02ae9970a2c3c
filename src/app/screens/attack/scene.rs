//! The attack on screen: the draft as links, and the engine's answers to them.

use tall_order::formats::link::AttackReading;
use tall_order::notation::optional;
use tall_order::play::{Draft, Settlement};
use tall_order::rules::d00::{Answer, Hit, Prospect};

use super::paced::paced;
use crate::app::prelude::*;

#[derive(Clone, Copy)]
pub struct Scene {
    /// One link, and one reading, for each target. Only the first reading has odds.
    links: Derived<Vec<Params>>,
    pub readings: Derived<Vec<Arc<AttackReading>>>,
    pub awaits_odds: Derived<bool>,
    pub results: Derived<Results>,
    pub settlement: Derived<Option<Settlement>>,
}

impl Scene {
    pub fn new() -> Self {
        let draft = app().route.draft;
        let links = Derived::new(move || {
            let draft = draft.read();
            (0..draft.target_count())
                .map(|target| app().attack_params(&draft, target))
                .collect::<Vec<_>>()
        });
        let without_odds = Derived::uncompared(move || {
            let read = |link| Arc::new(AttackReading::without_odds(link));
            links.read().iter().map(read).collect::<Vec<_>>()
        });
        let prospect = Derived::new(move || without_odds.read()[0].prospect());
        let odds = paced(move || prospect.get().map(Prospect::odds));
        let readings = Derived::uncompared(move || {
            let mut readings = without_odds.get();
            readings[0] = AttackReading::clone(&readings[0]).with_odds(odds.get().flatten()).into();
            readings
        });
        Self {
            links,
            readings,
            awaits_odds: Derived::new(move || prospect.read().is_some() && odds.read().is_none()),
            results: Derived::new(move || Results(readings.read()[0].results())),
            settlement: Derived::new(move || {
                app().table(|table| draft.read().settle(&readings.read(), table))
            }),
        }
    }

    /// The same scene a frame later, for the pictures and the reasons.
    pub fn trailing(self) -> Self {
        Self { readings: self.readings.trailing(), results: self.results.trailing(), ..self }
    }

    /// The reading for the first target.
    pub fn reading(self) -> Arc<AttackReading> {
        self.readings.read()[0].clone()
    }

    pub fn text(self, param: Param) -> String {
        self.links.read()[0].text(param).into()
    }

    pub fn who(role: Role) -> Option<Who> {
        app().route.draft.read().who(role)
    }

    pub fn has_one_target() -> bool {
        app().route.draft.read().target_count() == 1
    }

    /// Reads the unit on one side, unless that side is typed.
    pub fn with_side<T>(role: Role, read: impl FnOnce(Combatant) -> T) -> Option<T> {
        let who = Self::who(role)?;
        app().table(|table| table.combatant(who).map(read))
    }

    pub fn edit(change: impl FnOnce(&mut Draft)) {
        change(&mut app().route.draft.write());
    }

    pub fn bind(self, param: Param) -> Binding {
        self.bind_target(0, param)
    }

    pub fn bind_target(self, target: usize, param: Param) -> Binding {
        let get = move || self.links.read().get(target).map_or("", |link| link.text(param)).into();
        let error = move || self.readings.read().get(target)?.errors.at(param).cloned();
        Binding::new(param.key(), get, move |text| Self::set(target, param, text)).with_error(error)
    }

    pub fn field(self, param: Param) -> Field {
        Field::new(param.label(), self.bind(param))
    }

    /// For a d00. It shows the highest roll that passes the check which `pick` chooses.
    pub fn d00_field(
        self,
        target: usize,
        param: Param,
        pick: fn(&Answer) -> Option<&Hit>,
    ) -> Field {
        let needed = move || {
            let readings = self.readings.read();
            Some(format!("≤ {:02}", pick(readings.get(target)?.d00()?.0)?.check.highest))
        };
        Field::new(param.label(), self.bind_target(target, param))
            .unsigned()
            .placeholder(move || needed().unwrap_or_default())
    }

    fn set(target: usize, param: Param, text: &str) {
        if Self::set_on_fighter(param, text).is_some() {
            Self::edit(|draft| draft.forget(&[param]));
        } else {
            Self::edit(|draft| draft.set(target, param, text));
        }
    }

    /// Stance and cover stay on a fighter from one attack to the next.
    fn set_on_fighter(param: Param, text: &str) -> Option<()> {
        let role = if param.is_about_target() { Role::Defender } else { Role::Attacker };
        let id = Self::who(role)?.fighter()?;
        match param {
            Param::AStance | Param::DStance => {
                let stance = optional(text).ok()?.unwrap_or_default();
                app().act(|change| {
                    change.edit_fighter(id, "stance", &|fighter| fighter.stance = stance)
                })
            }
            Param::DCover => {
                let cover = tall_order::rules::covenant::read_cover(text).ok()?;
                app().act(|change| {
                    change.typed().edit_fighter(id, "cover", &|fighter| fighter.cover = cover)
                })
            }
            _ => None,
        }
    }

    pub fn has_error(self, params: &[Param]) -> bool {
        self.reading().errors.any(params)
    }

    pub fn sentence(self) -> Option<String> {
        let reading = self.reading();
        let sentence = reading
            .d00()
            .map(|(answer, _)| answer.sentence())
            .or(reading.covenant().map(|answer| answer.sentence()));
        sentence.filter(|_| self.results.read().has("attack-mod"))
    }

    /// What a screen reader hears: what the dice did, or else the odds.
    pub fn spoken(self) -> String {
        let reading = self.reading();
        let report = reading
            .d00()
            .filter(|(_, landed)| landed.damage.is_some())
            .map(|(answer, landed)| answer.report(landed));
        let error = reading.errors.iter().next().map(|(_, error)| error.to_string());
        error.or(report).or_else(|| self.sentence()).unwrap_or_default()
    }
}
