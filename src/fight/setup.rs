//! What does not change as a fight is played: who is in it, and what each weapon does to each target.

use std::cmp::Reverse;
use std::sync::{Arc, OnceLock};

use crate::notation::{Points, named};
use crate::rules::d00::{Ability, Matchup, initiative_dice};
use crate::rules::relation::Fall;
use crate::rules::unit::{Combatant, CopyNumber, Figure, State, Unit};
use crate::rules::{ActiveRules, Switch, WeaponSummary};

pub type FighterId = u64;
/// Copies that were added together share one, and with it a row and a turn.
pub type GroupId = u64;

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

/// A fighter with its unit, as it enters a [`FightState`](super::FightState).
#[derive(Clone, Debug, PartialEq)]
pub struct Entrant {
    pub id: FighterId,
    pub group: GroupId,
    pub side: Side,
    pub unit: Arc<Unit>,
    pub number: Option<CopyNumber>,
    pub state: State,
}

impl Entrant {
    /// Adds unhurt copies of a unit to a list of entrants, as one group.
    pub fn add_group(entrants: &mut Vec<Self>, side: Side, unit: &Arc<Unit>, count: usize) {
        let first = entrants.iter().map(|entrant| entrant.id.max(entrant.group)).max();
        let first = first.map_or(0, |last| last.wrapping_add(1));
        for copy in 0..count {
            entrants.push(Self {
                id: first.wrapping_add(copy as FighterId),
                group: first,
                side,
                unit: unit.clone(),
                number: (count > 1).then(|| CopyNumber::clamped(copy as i32 + 1)),
                state: State::default(),
            });
        }
    }

    pub fn combatant(&self) -> Combatant<'_> {
        Combatant { unit: &self.unit, state: &self.state, number: self.number }
    }

    /// Whether the two deal and take the same damage.
    fn fights_like(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.unit, &other.unit) && self.state.resized == other.state.resized
    }
}

#[derive(Debug)]
pub struct Group {
    pub id: GroupId,
    pub side: Side,
    /// Never empty.
    pub members: Vec<usize>,
    pub(super) initiative_dice: i32,
    /// The higher wins a tie: by DEX, then the party, then whoever joined first.
    pub(super) tie_break: (i32, bool, Reverse<usize>),
}

/// One for each of the attacker's weapons. `None` where the two cannot fight under these rules.
type Matchups = Vec<Option<Matchup>>;

/// Each is worked out when first asked for.
type AgainstEachProfile = OnceLock<Vec<OnceLock<Matchups>>>;

/// What all copies of a unit share while they are the same size.
#[derive(Debug)]
struct Profile {
    /// The first fighter that has it.
    fighter: usize,
    weapons: Vec<WeaponSummary>,
    /// What it brings to a vessel's weapons.
    attack_score: i32,
    matchups: AgainstEachProfile,
    matchups_as_climber: AgainstEachProfile,
    fall_from: OnceLock<Fall>,
}

#[derive(Debug)]
pub(super) struct Setup {
    pub active_rules: ActiveRules,
    pub sure_bands: bool,
    pub resisting_negates: bool,
    pub entrants: Vec<Entrant>,
    pub groups: Vec<Group>,
    /// Each fighter's BP or Discipline when unhurt.
    pub full: Vec<Points>,
    /// Each fighter's place in `profiles`.
    pub profile_of: Vec<usize>,
    profiles: Vec<Profile>,
    /// Worked out when the fight is first drawn.
    pub figures: OnceLock<Vec<Figure>>,
}

impl Setup {
    pub fn new(active_rules: ActiveRules, entrants: Vec<Entrant>) -> Self {
        let game = active_rules.rules.game();
        let mut groups: Vec<Group> = Vec::new();
        let mut profiles: Vec<Profile> = Vec::new();
        let mut profile_of = Vec::new();
        for (fighter, entrant) in entrants.iter().enumerate() {
            match groups.iter_mut().rfind(|group| group.id == entrant.group) {
                Some(group) => group.members.push(fighter),
                None => groups.push(Group::led_by(fighter, entrant)),
            }
            let is_same = |profile: &Profile| entrants[profile.fighter].fights_like(entrant);
            let known = profiles.iter().position(is_same);
            profile_of.push(known.unwrap_or(profiles.len()));
            if known.is_none() {
                profiles.push(Profile {
                    fighter,
                    weapons: game.weapons(&entrant.unit),
                    attack_score: entrant.unit.attack_score(),
                    matchups: OnceLock::new(),
                    matchups_as_climber: OnceLock::new(),
                    fall_from: OnceLock::new(),
                });
            }
        }
        Self {
            sure_bands: active_rules.house.is_switched(Switch::Sure),
            resisting_negates: active_rules.house.is_switched(Switch::Resist),
            full: entrants.iter().map(|entrant| game.full(&entrant.unit, &entrant.state)).collect(),
            active_rules,
            entrants,
            groups,
            profile_of,
            profiles,
            figures: OnceLock::new(),
        }
    }

    /// Never empty.
    pub fn weapons(&self, fighter: usize) -> &[WeaponSummary] {
        &self.profiles[self.profile_of[fighter]].weapons
    }

    pub fn attack_score(&self, fighter: usize) -> i32 {
        self.profiles[self.profile_of[fighter]].attack_score
    }

    pub fn fall_from(&self, host: usize) -> Fall {
        let known = &self.profiles[self.profile_of[host]].fall_from;
        *known.get_or_init(|| Fall::from_host(self.entrants[host].combatant()))
    }

    pub fn matchups(&self, attacker: usize, target: usize, is_climbing_it: bool) -> &Matchups {
        let profile = &self.profiles[self.profile_of[attacker]];
        let known = if is_climbing_it { &profile.matchups_as_climber } else { &profile.matchups };
        let row = known.get_or_init(|| vec![OnceLock::new(); self.profiles.len()]);
        row[self.profile_of[target]].get_or_init(|| self.work_out(attacker, target, is_climbing_it))
    }

    fn work_out(&self, attacker: usize, target: usize, is_climbing_it: bool) -> Matchups {
        let attacker = self.entrants[attacker].combatant();
        let target = self.entrants[target].combatant();
        let new = if is_climbing_it { Matchup::of_climber } else { Matchup::new };
        let matchup = |weapon| new(attacker, weapon, target, &self.active_rules).ok();
        attacker.unit.weapons().iter().map(matchup).collect()
    }
}

impl Group {
    fn led_by(fighter: usize, entrant: &Entrant) -> Self {
        let dex = Ability::Dex.of(&entrant.unit);
        Self {
            id: entrant.group,
            side: entrant.side,
            members: vec![fighter],
            initiative_dice: initiative_dice(&entrant.unit),
            tie_break: (dex, entrant.side == Side::Party, Reverse(fighter)),
        }
    }
}
