//! Fleeing, surrendering and sitting out, and when that leaves a fight decided.

use super::{FightState, Progress, Side, TurnNews};
use crate::notation::named;
use crate::rules::Relation;
use crate::rules::unit::Withdrawal;

named! {
    /// How a fight stands, or how it ended, for the party.
    pub enum Outcome {
        Undecided = "undecided" "Undecided",
        Won = "won" "Won",
        Retreated = "retreated" "Retreated",
        Surrendered = "surrendered" "Surrendered",
        Defeated = "defeated" "Defeated",
    }
}

impl FightState {
    pub fn withdrawal(&self, fighter: usize) -> Option<Withdrawal> {
        self.fighters[fighter].withdrawal
    }

    /// Whether it has left the scene. One that has surrendered is still there.
    pub fn is_away(&self, fighter: usize) -> bool {
        self.withdrawal(fighter).is_some_and(Withdrawal::is_away)
    }

    pub fn sits_out(&self, group: usize) -> bool {
        let sits_out = |member: &usize| self.withdrawal(*member) == Some(Withdrawal::SittingOut);
        self.groups()[group].members.iter().all(sits_out)
    }

    /// The positions in the order of turns, as they are listed: those who sit out come last. They
    /// keep their places, to have one if they come back.
    pub fn listed_positions(&self) -> Vec<usize> {
        let mut positions = Vec::from_iter(0..self.order.len());
        positions.sort_by_key(|position| self.sits_out(self.order[*position].group));
        positions
    }

    /// Everyone who is not away.
    pub fn present(&self) -> Vec<usize> {
        (0..self.fighters.len()).filter(|fighter| !self.is_away(*fighter)).collect()
    }

    /// A fighter's host, by its place among those who are [present](Self::present).
    pub fn host_among(&self, present: &[usize], fighter: usize) -> Option<(usize, Relation)> {
        let (host, relation) = self.host_of(fighter)?;
        Some((present.binary_search(&host).ok()?, relation))
    }

    /// Those of a side who stand, in the order that they joined.
    pub fn standing_on(&self, side: Side) -> Vec<usize> {
        self.taking_part(side).filter(|fighter| self.is_standing(*fighter)).collect()
    }

    /// Everyone of a side who is not sitting the fight out.
    pub fn taking_part(&self, side: Side) -> impl Iterator<Item = usize> {
        (0..self.fighters.len()).filter(move |fighter| {
            self.entrants()[*fighter].side == side
                && self.withdrawal(*fighter) != Some(Withdrawal::SittingOut)
        })
    }

    /// Whether the side has taken part, and none of it stands.
    pub fn is_beaten(&self, side: Side) -> bool {
        self.taking_part(side).next().is_some() && self.standing_on(side).is_empty()
    }

    pub fn has_any_withdrawn(&self, side: Side, how: Withdrawal) -> bool {
        self.taking_part(side)
            .any(|fighter| self.withdrawal(fighter) == Some(how) && !self.is_down(fighter))
    }

    pub fn outcome(&self) -> Outcome {
        if !self.is_beaten(Side::Party) {
            if self.is_beaten(Side::Foes) { Outcome::Won } else { Outcome::Undecided }
        } else if self.has_any_withdrawn(Side::Party, Withdrawal::Fled) {
            Outcome::Retreated
        } else if self.has_any_withdrawn(Side::Party, Withdrawal::Surrendered) {
            Outcome::Surrendered
        } else {
            Outcome::Defeated
        }
    }

    /// Takes fighters out of the fight, and gives everyone who went. Only those who stand can flee
    /// or surrender. They take their own side's mounts, riders and crews with them.
    pub fn withdraw(&mut self, fighters: &[usize], how: Withdrawal) -> Vec<usize> {
        let mut going = fighters.to_vec();
        if how != Withdrawal::SittingOut {
            going.retain(|fighter| self.is_standing(*fighter));
            going = self.with_companions(going);
        }
        for &fighter in &going {
            self.fighters[fighter].withdrawal = Some(how);
        }
        for fighter in 0..self.fighters.len() {
            let Some((host, relation)) = self.host_of(fighter) else { continue };
            let goes = going.contains(&fighter);
            if !ends_relation(relation, how, goes, going.contains(&host)) {
                continue;
            }
            if goes {
                self.leave_host(fighter);
            } else {
                self.throw_off(fighter);
            }
        }
        going
    }

    /// Brings fighters back with whoever went with them, and gives everyone who came.
    pub fn bring_back(&mut self, fighters: &[usize]) -> Vec<usize> {
        let mut coming = fighters.to_vec();
        coming.retain(|fighter| self.withdrawal(*fighter).is_some());
        coming = self.with_companions(coming);
        for &fighter in &coming {
            self.fighters[fighter].withdrawal = None;
        }
        coming
    }

    /// Adds the mounts of these fighters, and their riders and crews. A vessel does not follow its
    /// crew out of the fight, though it comes back with them.
    fn with_companions(&self, mut fighters: Vec<usize>) -> Vec<usize> {
        let mut next = 0;
        while let Some(&fighter) = fighters.get(next) {
            let mut companions = Vec::from_iter(self.carried_by(fighter, Relation::Riding));
            companions.extend(self.carried_by(fighter, Relation::Aboard));
            match self.host_of(fighter) {
                Some((mount, Relation::Riding)) => companions.push(mount),
                Some((vessel, Relation::Aboard)) if self.withdrawal(vessel).is_some() => {
                    companions.push(vessel);
                }
                _ => {}
            }
            for other in companions {
                let is_ally = self.entrants()[other].side == self.entrants()[fighter].side;
                let is_alike = self.withdrawal(other) == self.withdrawal(fighter);
                if is_ally && is_alike && !fighters.contains(&other) {
                    fighters.push(other);
                }
            }
            next += 1;
        }
        fighters.sort_unstable();
        fighters
    }

    /// If all who had the turn have withdrawn, it goes to the next in this round.
    pub fn pass_on_abandoned_turn(&mut self) {
        let Some(group) = self.turn else { return };
        let Some(position) = self.position_of(group) else { return };
        let members = &self.groups()[group].members;
        let has_withdrawn = members.iter().any(|member| self.withdrawal(*member).is_some());
        if !has_withdrawn || members.iter().any(|member| self.is_standing(*member)) {
            return;
        }
        let has_acted = members.iter().any(|member| self.actions_taken(*member) > 0);
        let progress = if has_acted { Progress::Done } else { Progress::PassedOver };
        let mut news = TurnNews::default();
        self.end_turn(position, progress, &mut news);
        self.begin_turn(&mut news);
    }
}

/// Whether a withdrawal parts a fighter from its host.
fn ends_relation(relation: Relation, how: Withdrawal, fighter_goes: bool, host_goes: bool) -> bool {
    if fighter_goes && host_goes {
        return !relation.begins_freely();
    }
    if host_goes {
        return relation == Relation::Held || how.is_away();
    }
    if !fighter_goes {
        return false;
    }
    // One who surrenders while held stays held, and a hero who sits out keeps its mount or berth.
    let is_caught = relation == Relation::Held && how == Withdrawal::Surrendered;
    let keeps_place = relation.begins_freely() && how != Withdrawal::Fled;
    !is_caught && !keeps_place
}
