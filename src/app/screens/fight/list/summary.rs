//! What a row shows of its fighters.

use leptos::prelude::*;
use tall_order::campaign::{Campaign, Figure, GroupId, Id, Initiative, Side};
use tall_order::notation::words::grouped;
use tall_order::rules::ActiveRules;
use tall_order::rules::conditions::{ActiveCondition, PRONE};
use tall_order::rules::covenant::{Cover, Stance};
use tall_order::rules::unit::{Combatant, Health};
use tall_order::text::{self, Label};

#[derive(Clone, PartialEq)]
pub struct RowSummary {
    pub initiative: Option<Initiative>,
    pub side: Side,
    pub figure: Figure,
    /// The name, and then the number or count, which a long name must not push out of sight.
    pub title: (String, String),
    pub size: String,
    pub chips: Vec<String>,
    pub members: Vec<MemberSummary>,
}

#[derive(Clone, PartialEq)]
pub struct MemberSummary {
    pub id: Id,
    pub name: String,
    pub health: Health,
}

impl RowSummary {
    pub fn new(campaign: &Campaign, group: GroupId, active_rules: &ActiveRules) -> Option<Self> {
        let row = campaign.row(group)?;
        let fighters: Vec<Combatant> =
            row.members.iter().filter_map(|id| campaign.combatant(*id)).collect();
        let first = *fighters.first()?;
        let number =
            |fighter: Combatant| fighter.number.map(|it| it.to_string()).unwrap_or_default();
        let member = |(id, fighter): (&Id, &Combatant)| MemberSummary {
            id: *id,
            name: fighter.name(),
            health: fighter.health(active_rules.rules),
        };
        let count =
            if fighters.len() > 1 { format!("×{}", fighters.len()) } else { number(first) };
        Some(Self {
            initiative: row.place.initiative,
            side: row.side,
            figure: first.unit.figure(),
            title: (first.unit.title(), count),
            size: text::size_label(&first.sizes(), active_rules.rules),
            chips: chips(&fighters, active_rules),
            members: row.members.iter().zip(&fighters).map(member).collect(),
        })
    }

    pub fn name(&self) -> String {
        format!("{} {}", self.title.0, self.title.1).trim().into()
    }

    pub fn standing(&self) -> usize {
        self.members.iter().filter(|member| !member.health.is_down()).count()
    }

    /// A large figure, and a line under it.
    pub fn tally(&self, active_rules: &ActiveRules) -> (String, String) {
        let pool = |health: Health| {
            format!(
                "of {} {}",
                grouped(&health.full),
                text::pool_name(health, active_rules.rules.game())
            )
        };
        match &self.members[..] {
            [only] if only.health.is_down() => ("Down".into(), format!("0 {}", pool(only.health))),
            [only] => (grouped(&only.health.left), pool(only.health)),
            _ if self.standing() == 0 => ("Down".into(), "all of them".into()),
            _ => (self.standing().to_string(), "standing".into()),
        }
    }
}

/// Each condition that any of them bears, with how many do where it is not all.
fn chips(fighters: &[Combatant], active_rules: &ActiveRules) -> Vec<String> {
    let standing = fighters
        .iter()
        .filter(|it| fighters.len() == 1 || !it.health(active_rules.rules).is_down());
    let each: Vec<Vec<String>> = standing.map(|fighter| marks(*fighter, active_rules)).collect();
    let mut distinct: Vec<&String> = Vec::new();
    each.iter()
        .flatten()
        .for_each(|mark| distinct.extend((!distinct.contains(&mark)).then_some(mark)));
    let counted = |mark: &String| match each.iter().filter(|marks| marks.contains(mark)).count() {
        count if count < each.len() => format!("{count}× {mark}"),
        _ => mark.clone(),
    };
    distinct.into_iter().map(counted).collect()
}

fn marks(fighter: Combatant, active_rules: &ActiveRules) -> Vec<String> {
    let state = fighter.state;
    let condition = |borne: &ActiveCondition| {
        let name = &active_rules.house.condition(borne.condition)?.name;
        Some(borne.turns.map_or(name.clone(), |turns| format!("{name} {turns}")))
    };
    let posture = [
        (state.stance != Stance::Standing && state.active_condition(PRONE).is_none())
            .then(|| state.stance.label().into()),
        (state.cover != Cover::NONE).then(|| format!("{}% cover", state.cover)),
        state.shield_raised.then(|| "Shield up".into()),
    ];
    let posture = posture.into_iter().flatten().filter(|_| !active_rules.rules.game().has_dice());
    state.conditions.iter().filter_map(condition).chain(posture).collect()
}

#[component]
pub fn Chips(chips: Vec<String>) -> impl IntoView {
    chips.into_iter().map(|chip| view! { <bdi class="chip">{chip}</bdi> }).collect_view()
}
