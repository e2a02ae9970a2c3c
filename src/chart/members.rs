//! Who can stand in the line-up, and what a link calls each of them.

use std::borrow::Cow;
use std::sync::Arc;

use super::portrait::Pose;
use super::{Source, Sources};
use crate::campaign::landmarks::landmarks;
use crate::campaign::{Campaign, Combatant, Fighter, Figure, Id, Unit};
use crate::search::{self, Searchable};

#[derive(Debug, PartialEq)]
pub struct Member {
    /// Nothing, for a length that came with the link.
    pub source: Option<Source>,
    /// Its fighter's, or else its unit's.
    pub id: Option<Id>,
    pub name: String,
    pub pose: Pose,
    pub unit: Arc<Unit>,
    pub fighter: Option<Fighter>,
}

/// The first figure picked, and the one that it is compared with.
pub type Picks = [Option<Arc<Member>>; 2];

impl Member {
    fn new(
        source: Option<Source>,
        id: Option<Id>,
        unit: Arc<Unit>,
        fighter: Option<Fighter>,
    ) -> Arc<Self> {
        let combatant = combatant(&unit, fighter.as_ref());
        let meters = combatant.sizes().length().meters();
        let pose = Pose { figure: unit.figure(), meters, is_prone: false };
        Arc::new(Self { source, id, name: combatant.name(), pose, unit, fighter })
    }

    /// Whether the two stand for one thing, even if it has been edited between them.
    pub fn is(&self, other: &Self) -> bool {
        (self.source, self.id) == (other.source, other.id)
            && (self.id.is_some() || self.name == other.name)
    }

    pub fn combatant(&self) -> Combatant<'_> {
        combatant(&self.unit, self.fighter.as_ref())
    }

    /// The saved or library unit that it is, unless a fight has changed its size.
    pub fn unit_id(&self) -> Option<Id> {
        match &self.fighter {
            Some(fighter) if fighter.state.resized.is_some() => None,
            Some(fighter) => Some(fighter.unit),
            None => self.id,
        }
    }

    /// An estimate.
    pub fn kilograms(&self) -> f64 {
        self.pose.figure.kilograms(self.pose.meters)
    }

    /// What a link calls it where its name will not do.
    fn exact_key(&self) -> String {
        match (self.source, self.id) {
            (Some(source), Some(id)) => format!("{source}:{id}"),
            (Some(source), None) => format!("{source}:{}", self.name),
            (None, _) => Everyone::TYPED.into(),
        }
    }
}

fn combatant<'a>(unit: &'a Unit, fighter: Option<&'a Fighter>) -> Combatant<'a> {
    match fighter {
        Some(fighter) => Combatant { unit, state: &fighter.state, number: fighter.number },
        None => Combatant::saved(unit),
    }
}

/// Every set's members together, shortest first.
#[derive(Debug, PartialEq)]
pub struct Everyone(Vec<Arc<Member>>);

impl Everyone {
    /// What a link calls the length that it brings.
    pub const TYPED: &str = "typed";

    pub fn of(campaign: &Campaign, typed: Option<Unit>) -> Self {
        let mut all = Vec::from_iter(typed.map(|unit| Member::new(None, None, unit.into(), None)));
        let mut add =
            |source, id, unit, fighter| all.push(Member::new(Some(source), id, unit, fighter));
        for (id, fighter) in campaign.fighters() {
            if let Some(unit) = campaign.unit(fighter.unit) {
                add(Source::Fight, Some(id), unit.clone(), Some(fighter.clone()));
            }
        }
        for (id, unit) in campaign.units() {
            add(Source::Units, Some(id), unit.clone(), None);
        }
        for (id, unit) in campaign.library() {
            add(Source::Library, Some(id), unit.clone(), None);
        }
        for unit in landmarks() {
            add(Source::Landmarks, None, unit.into(), None);
        }
        all.sort_by(|a, b| a.pose.meters.total_cmp(&b.pose.meters).then(a.name.cmp(&b.name)));
        Self(all)
    }

    /// The member that a link names, by id or by name, from any set. The sets on show come first.
    pub fn named(&self, key: &str, shown: &Sources) -> Option<Arc<Member>> {
        let key = key.trim();
        if key.is_empty() {
            return None;
        }
        let id = key.parse::<Id>().ok();
        let may_be_exact = key == Self::TYPED || key.contains(':');
        let is_exactly = |member: &Member| {
            (id.is_some() && member.id == id) || (may_be_exact && member.exact_key() == key)
        };
        let matches = self
            .0
            .iter()
            .filter(|member| is_exactly(member) || member.name.eq_ignore_ascii_case(key));
        let rank = |member: &&Arc<Member>| {
            let is_hidden_fighter = member.fighter.is_some() && !shown.include(member);
            (
                !is_exactly(member),
                !shown.include(member),
                is_hidden_fighter,
                member.source.map(|source| source as u8),
            )
        };
        matches.min_by_key(rank).cloned()
    }

    /// What a link should call a member: its name, which means something to anyone, if that finds it.
    pub fn key_of(&self, member: &Member, shown: &Sources) -> String {
        let is_found = self.named(&member.name, shown).is_some_and(|found| found.is(member));
        if is_found && member.source.is_some() { member.name.clone() } else { member.exact_key() }
    }

    /// The sets on show, and the picks from whatever set.
    pub fn lined_up(&self, shown: &Sources, picks: &Picks) -> Vec<Arc<Member>> {
        let is_picked = |member: &Arc<Member>| picks.iter().flatten().any(|pick| pick.is(member));
        let is_picks_twin =
            |member: &Member| picks.iter().flatten().any(|pick| are_twins(pick, member));
        let is_drawn = |member: &&Arc<Member>| {
            is_picked(member) || (shown.include(member) && !is_picks_twin(member))
        };
        let mut members: Vec<_> = self.0.iter().filter(is_drawn).cloned().collect();
        members.dedup_by(|later, earlier| are_twins(later, earlier) && !is_picked(later));
        members
    }

    /// Those that match `text`, best first.
    pub fn find(&self, text: &str) -> Vec<Arc<Member>> {
        let mut found = search::find(text, self.0.iter().cloned(), |member| member.as_ref());
        found.dedup_by(|later, earlier| are_twins(later, earlier));
        found
    }
}

/// A member is found as its unit is, but a fighter by its own name, which may have a number.
impl Searchable for Member {
    fn name(&self) -> Cow<'_, str> {
        self.name.as_str().into()
    }

    fn tags(&self) -> &[String] {
        self.unit.tags()
    }

    fn figure(&self) -> Option<Figure> {
        Searchable::figure(self.unit.as_ref())
    }

    fn notes(&self) -> &str {
        self.unit.notes()
    }
}

/// The same thing, from two sets.
fn are_twins(a: &Member, b: &Member) -> bool {
    a.source != b.source && a.pose == b.pose && a.name == b.name
}
