//! Sending the fight under way to another table.

use tall_order::campaign::Side;
use tall_order::formats::link::Param;
use tall_order::formats::link::share::SharePayload;
use tall_order::rules::Relation;
use tall_order::text::roll_call;

use crate::support::{GIANT, KNIGHT, Table};

const GOBLIN: &str = r#"{"name":"Goblin","sizes":{"length":"3 ft"},"bp":"7"}"#;

#[test]
fn a_fights_link_has_its_foes_on_their_mounts_and_not_the_party() {
    let mut table = Table::default();
    table.enlist(KNIGHT, 1);
    let giant = table.enlist(GIANT, 1)[0];
    let goblins = table.enlist(GOBLIN, 3);
    table.act(|change| change.set_host(&goblins, Some((giant, Relation::Riding))));
    table.act(|change| change.rename_fight("The ford"));
    let link =
        SharePayload::of_encounter(&table.campaign().fight_as_encounter(), table.campaign()).link();

    let mut other = Table::default();
    let received = SharePayload::read(link.params.text(Param::Add)).unwrap();
    other.act(|change| received.save_encounters(change));
    let campaign = other.campaign();
    let (_, encounter) = campaign.encounters().next().unwrap();
    let cast = roll_call(&encounter.members, |id| Some(campaign.unit(id)?.title()));
    assert_eq!(encounter.name, "The ford");
    assert_eq!(cast.replace(['\u{2068}', '\u{2069}'], ""), "Giant, Goblin\u{a0}×3");
    let (giant, goblin) = (encounter.members[0].unit, encounter.members[1].unit);
    assert_eq!(encounter.host_of(goblin, Side::Foes), Some((giant, Relation::Riding)));
}
