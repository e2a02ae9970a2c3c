//! Who is in the fight, in what order, and whose turn it is.

use serde::{Deserialize, Serialize};

use super::library::FIRST_OWN_ID;
use super::{Campaign, Id};
use crate::notation::{Whole, is_default, named};
use crate::rules::Game;
use crate::rules::unit::{CopyNumber, State, Unit};

/// Copies that were added together share one, and with it a row and a turn.
pub type GroupId = Id;
pub type Initiative = Whole<-999, 999>;

named! {
    #[derive(Default, PartialOrd, Ord)]
    pub enum Side {
        Party = "party" "Party",
        #[default]
        Foes = "foes" "Foes",
        Others = "others" "Others",
    }
}

impl Side {
    /// Where a unit goes unless the GM says otherwise.
    pub fn usual_for(unit: &Unit) -> Self {
        if unit.hero { Self::Party } else { Self::Foes }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fighter {
    pub unit: Id,
    pub side: Side,
    pub group: GroupId,
    #[serde(default, skip_serializing_if = "is_default")]
    pub number: Option<CopyNumber>,
    /// It came with the sample fight, and leaves with it even from the party's side.
    #[serde(default, skip_serializing_if = "is_default")]
    pub guest: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub state: State,
}

/// A group's place in the order of turns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Place {
    pub group: GroupId,
    pub initiative: Option<Initiative>,
    /// Its turn in this round is over, so moving it cannot give it another.
    pub done: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Fight {
    /// Tells it from a later fight of the same name.
    pub id: Id,
    pub name: String,
    pub round: Whole<1, 1_000_000>,
    pub order: Vec<Place>,
    pub turn: Option<GroupId>,
}

/// A group as the list shows it.
#[derive(Clone, Debug, PartialEq)]
pub struct Group {
    pub place: Place,
    pub side: Side,
    /// Never empty.
    pub members: Vec<Id>,
}

impl Campaign {
    /// The groups in order of turns. Any that have no place yet come last, as they joined.
    pub fn rows(&self) -> Vec<Group> {
        let mut unplaced: Vec<Group> = Vec::new();
        for (id, fighter) in self.fighters().filter(|(id, _)| self.combatant(*id).is_some()) {
            match unplaced.iter_mut().find(|row| row.place.group == fighter.group) {
                Some(row) => row.members.push(id),
                None => {
                    let place = Place { group: fighter.group, ..Place::default() };
                    unplaced.push(Group { place, side: fighter.side, members: vec![id] });
                }
            }
        }
        let mut rows = Vec::new();
        for place in &self.fight().order {
            if let Some(at) = unplaced.iter().position(|row| row.place.group == place.group) {
                rows.push(Group { place: *place, ..unplaced.remove(at) });
            }
        }
        rows.append(&mut unplaced);
        rows
    }

    pub fn row(&self, group: GroupId) -> Option<Group> {
        self.rows().into_iter().find(|row| row.place.group == group)
    }

    /// Between fights, only the party is here.
    pub fn is_fighting(&self) -> bool {
        **self.fight() != Fight::default()
            || self.fighters().any(|(_, fighter)| fighter.side != Side::Party)
    }

    /// Whether a fight is under way that is not a sample. Format 1 began with one, under low ids.
    pub fn has_own_fight(&self) -> bool {
        let is_old_sample =
            |id: Id| id < FIRST_OWN_ID && self.log().len() == 0 && self.is_sample(id);
        self.is_fighting() && self.fighters().any(|(id, it)| !it.guest && !is_old_sample(id))
    }

    fn is_sample(&self, fighter: Id) -> bool {
        self.combatant(fighter).is_some_and(|fighter| fighter.unit.sample)
    }

    pub fn is_standing(&self, fighter: Id, game: Game) -> bool {
        self.combatant(fighter).is_some_and(|fighter| fighter.left(game).thousandths > 0)
    }

    /// Whether there are foes, and none of them stands.
    pub fn are_foes_down(&self, game: Game) -> bool {
        let mut foes = self.fighters().filter(|(_, it)| it.side == Side::Foes).peekable();
        foes.peek().is_some() && foes.all(|(id, _)| !self.is_standing(id, game))
    }

    /// Standing, with no condition that costs it its turns.
    pub fn takes_turns(&self, fighter: Id, game: Game) -> bool {
        let conditions = self.combatant(fighter).map(|fighter| fighter.conditions(self.house()));
        self.is_standing(fighter, game) && conditions.iter().flatten().all(|row| row.takes_turns)
    }

    pub fn can_act(&self, row: &Group, game: Game) -> bool {
        row.members.iter().any(|member| self.takes_turns(*member, game))
    }

    /// The row whose turn it is. If that one has left, the turn falls to the next.
    pub fn turn(&self, game: Game) -> Option<Group> {
        let rows = self.rows();
        let recorded = rows.iter().find(|row| Some(row.place.group) == self.fight().turn);
        let waiting = || rows.iter().find(|row| !row.place.done && self.can_act(row, game));
        recorded.or_else(waiting).cloned()
    }

    /// The row that goes after this turn. `None` where a new round comes first.
    pub fn up_next(&self, game: Game) -> Option<Group> {
        let now = self.turn(game).map(|row| row.place.group);
        let is_waiting = |row: &Group| !row.place.done && Some(row.place.group) != now;
        self.rows().into_iter().find(|row| is_waiting(row) && self.can_act(row, game))
    }

    /// A group's name: its one fighter's, or its unit's.
    pub fn name_of(&self, members: &[Id]) -> String {
        match (members.first().and_then(|first| self.combatant(*first)), members.len()) {
            (Some(only), 1) => only.name(),
            (Some(first), count) => format!("{} ×{count}", first.unit.title()),
            (None, _) => String::new(),
        }
    }
}
