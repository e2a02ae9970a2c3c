//! What a row shows of its group.

use leptos::prelude::*;
use tall_order::action::name_of;
use tall_order::campaign::{Figure, Id, Side};
use tall_order::fight::FightState;
use tall_order::rules::Game;
use tall_order::rules::unit::{Health, Withdrawal};
use tall_order::text::{self, Headline};

#[derive(Clone, PartialEq)]
pub struct GroupSummary {
    pub side: Side,
    pub figure: Figure,
    /// `Goblin ×3`
    pub name: String,
    /// `Goblin`. The rest of the name is kept apart, so that a long one cannot push it out of sight.
    pub unit_name: String,
    pub size: String,
    pub chips: Vec<String>,
    pub members: Vec<MemberSummary>,
}

#[derive(Clone, PartialEq)]
pub struct MemberSummary {
    pub id: Id,
    pub name: String,
    pub number: i32,
    pub health: Health,
    pub withdrawal: Option<Withdrawal>,
}

impl MemberSummary {
    pub fn is_away(&self) -> bool {
        self.withdrawal.is_some_and(Withdrawal::is_away)
    }
}

impl GroupSummary {
    pub fn new(fight: &FightState, group: usize) -> Self {
        let group = &fight.groups()[group];
        let mut members = Vec::new();
        for &member in &group.members {
            let entrant = &fight.entrants()[member];
            members.push(MemberSummary {
                id: entrant.id,
                name: entrant.combatant().name(),
                number: entrant.number.unwrap_or_default().get(),
                health: fight.health(member),
                withdrawal: fight.withdrawal(member),
            });
        }
        let first = fight.entrants()[group.members[0]].combatant();
        Self {
            side: group.side,
            figure: fight.figures()[group.members[0]],
            name: name_of(&group.members, fight),
            unit_name: first.unit.title(),
            size: text::size_beside_count(&first.sizes(), fight.active_rules().rules),
            chips: chips_of(&group.members, fight),
            members,
        }
    }

    /// `×3`, or a copy's number.
    pub fn count(&self) -> String {
        self.name.strip_prefix(&self.unit_name).unwrap_or_default().trim().into()
    }

    pub fn tally(&self, game: Game) -> Headline {
        let members = self.members.iter().map(|member| (member.health, member.withdrawal));
        text::tally(&Vec::from_iter(members), game)
    }

    pub fn healths(&self) -> Vec<Health> {
        self.members.iter().map(|member| member.health).collect()
    }
}

/// Whether these fighters are hidden, whom they are with, and their conditions.
fn chips_of(members: &[usize], fight: &FightState) -> Vec<String> {
    let fighters = Vec::from_iter(members.iter().map(|index| fight.entrants()[*index].combatant()));
    let mut chips = Vec::new();
    match fighters.iter().filter(|fighter| fighter.state.hidden).count() {
        0 => {}
        count if count == fighters.len() => chips.push("Hidden".into()),
        count => chips.push(format!("{count}× Hidden")),
    }
    chips.extend(text::host_chips(members, fight));
    chips.extend(text::chips(&fighters, fight.active_rules()));
    chips
}

#[component]
pub fn Chips(chips: Vec<String>) -> impl IntoView {
    chips.into_iter().map(|chip| view! { <bdi class="chip">{chip}</bdi> }).collect_view()
}
