//! Setting by hand whom some fighters are on, in or held by.

use leptos::prelude::*;
use tall_order::action::name_of;
use tall_order::campaign::Id;
use tall_order::notation::{Named, text_of};
use tall_order::rules::{Relation, Rule};
use tall_order::text::{self, Label};

use crate::app::parts::OriginTag;
use crate::app::platform::lasting::LastingMemo;
use crate::app::screens::fight::model::FightModel;
use crate::app::ui::{Binding, Choices, Fold, Segmented, Select, or_unset};

#[component]
pub fn HostFold(fighters: Vec<Id>) -> impl IntoView {
    let model = expect_context::<FightModel>();
    let ids = StoredValue::new(fighters);
    let summary = move || {
        let fight = model.fight.read();
        let chips = text::host_chips(&fight.indexes_of(&ids.read_value()), &fight);
        if chips.is_empty() { "No".into() } else { chips.join(", ") }
    };
    let title =
        if untrack(|| model.is_fighting.get()) { "On, in or held" } else { "Riding or aboard" };
    view! {
        <Fold title summary>
            <HostFields ids />
        </Fold>
    }
}

#[component]
fn HostFields(ids: StoredValue<Vec<Id>>) -> impl IntoView {
    let model = expect_context::<FightModel>();
    let first = move || model.fight.read().indexes_of(&ids.read_value()).first().copied();
    let current = LastingMemo::new(move || {
        let fight = model.fight.read();
        let (host, relation) = fight.host_of(first()?)?;
        Some((fight.entrants()[host].id, relation))
    });
    let chosen = RwSignal::new(Relation::Riding);
    let relation = move || current.get().map_or(chosen.get(), |(_, relation)| relation);
    let set_host = move |host: Option<Id>, relation: Relation| {
        chosen.set(relation);
        let host = host.map(|host| (host, relation));
        model.campaign.act(|change| change.set_host(&ids.get_value(), host));
    };
    let how = Binding::parsed("relation", relation, move |relation| match current.get() {
        Some((host, _)) => set_host(Some(host), relation),
        None => chosen.set(relation),
    });
    let host = Binding::new(
        "host",
        move || text_of(current.get().map(|(host, _)| host)),
        move |id| set_host(id.parse().ok(), relation()),
    );

    let mut relations = Choices::new();
    for relation in Relation::ALL {
        if relation.begins_freely() || untrack(|| model.is_fighting.get()) {
            relations.push((relation.key().into(), relation.label().into()));
        }
    }
    let hosts = move || {
        let fight = model.fight.read();
        let fighters = fight.indexes_of(&ids.read_value());
        let mut hosts = Choices::new();
        for (host, entrant) in fight.entrants().iter().enumerate() {
            if fighters.iter().all(|fighter| fight.can_be_host(host, *fighter)) {
                hosts.push((entrant.id.to_string(), entrant.combatant().name()));
            }
        }
        or_unset("No one", hosts)
    };
    let warning = move || {
        let (fight, fighter) = (model.fight.read(), first()?);
        let (host, relation) = fight.host_of(fighter)?;
        if fight.is_large_enough(host, fighter, relation) {
            return None;
        }
        Some(text::host_too_small(relation, &name_of(&[host], &fight)))
    };
    view! {
        <div class="row">
            <Segmented label="How" binding=how choices=relations />
            <OriginTag rule=Rule::Hosts />
        </div>
        <Select label="Host" binding=host choices=hosts />
        <p class="note" role="status">{warning}</p>
    }
}
