//! Who stands in the line-up.

use tall_order::campaign::Fighter;
use tall_order::campaign::landmarks::landmarks;
use tall_order::chart::Lineup;
pub use tall_order::chart::Source;

use crate::app::prelude::*;

/// The key of a length that was sent from the size screen.
pub const TYPED: &str = "typed";

#[derive(Clone)]
pub struct Member {
    /// What a link calls it: an id, or a landmark's name.
    pub key: String,
    pub who: Option<Who>,
    pub unit: Arc<Unit>,
    fighter: Option<Fighter>,
    pub meters: f64,
    pub figure: Figure,
}

impl Member {
    fn new(key: String, who: Option<Who>, unit: Arc<Unit>, fighter: Option<Fighter>) -> Self {
        let meters = Combatant { unit: &unit, fighter: fighter.as_ref() }.sizes().length().meters();
        Self { key, who, figure: unit.figure(), unit, fighter, meters }
    }

    pub fn combatant(&self) -> Combatant<'_> {
        Combatant { unit: &self.unit, fighter: self.fighter.as_ref() }
    }
}

pub struct Cast {
    pub source: Source,
    /// Shortest first, in step with the line-up's slots.
    pub members: Vec<Member>,
    pub lineup: Lineup,
}

impl Cast {
    pub fn follow() -> Derived<Self> {
        let wanted = Derived::new(|| {
            let mut params = app().route.params.get();
            params.retain(&|name| {
                [Param::Show, Param::Length, Param::Figure].iter().any(|param| param.key() == name)
            });
            params.to_string()
        });
        Derived::uncompared(move || Self::gather(&Params::parse(&wanted.read())))
    }

    fn gather(params: &Params) -> Self {
        let history = app().history.read();
        let table = &history.campaign;
        let usual = if table.units().len() == 0 { Source::Landmarks } else { Source::Units };
        let source = params.value(Param::Show).unwrap_or(usual);
        let saved = |id: Id, who| {
            let unit = table.unit(table.unit_id(who)?)?.clone();
            Some(Member::new(
                id.to_string(),
                Some(who),
                unit,
                who.fighter().and_then(|id| table.fighter(id).cloned()),
            ))
        };
        let mut members: Vec<Member> = match source {
            Source::Units => table.units().filter_map(|(id, _)| saved(id, Who::Unit(id))).collect(),
            Source::Fight => table
                .fighters()
                .into_iter()
                .filter_map(|(id, _)| saved(id, Who::Fighter(id)))
                .collect(),
            Source::Landmarks => landmarks()
                .into_iter()
                .map(|unit| Member::new(unit.name.clone(), None, Arc::new(unit), None))
                .collect(),
        };
        if let Some(length) = params.value::<tall_order::Length>(Param::Length) {
            let unit = Unit {
                sizes: length.into(),
                figure: params.value(Param::Figure),
                ..Unit::default()
            };
            members.push(Member::new(TYPED.into(), None, Arc::new(unit), None));
        }
        members.sort_by(|a, b| a.meters.total_cmp(&b.meters));
        let lineup =
            Lineup::new(members.iter().map(|member| (member.meters, glyph(member.figure).width)));
        Self { source, members, lineup }
    }
}
