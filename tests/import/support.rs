//! What the other modules share.

use std::sync::Arc;

use tall_order::campaign::{Campaign, Id, Record, Unit, UnitField};
use tall_order::formats::import::{self, Proposal, ReadError};
use tall_order::formats::review::Review;
use tall_order::formats::sheet::{Choices, Export};

pub const TROLL: &str = include_str!("files/troll-2014.txt");
pub const TROLL_ELSEWHERE: [&str; 6] = [
    include_str!("files/troll-gm-binder.md"),
    include_str!("files/troll-obsidian.md"),
    include_str!("files/troll-5e-bits.json"),
    include_str!("files/troll-open5e-v1.json"),
    include_str!("files/troll-open5e-v2.json"),
    include_str!("files/troll-improved-initiative.json"),
];
pub const MOTHS: [&str; 2] =
    [include_str!("files/moths-2024.txt"), include_str!("files/moths-homebrewery.md")];
pub const D00LITE: &str = include_str!("files/d00lite.txt");
pub const MONSTERS: &str = include_str!("files/monsters.csv");

pub fn try_read(file: impl AsRef<[u8]>) -> Result<Review, ReadError> {
    import::read(file.as_ref(), &Choices::default(), &mut |_, _| {})
}

pub fn read(file: impl AsRef<[u8]>) -> Review {
    try_read(file).unwrap()
}

pub fn read_with(file: impl AsRef<[u8]>, choices: Choices) -> Review {
    import::read(file.as_ref(), &choices, &mut |_, _| {}).unwrap()
}

pub fn units(file: impl AsRef<[u8]>) -> Vec<Unit> {
    read(file).entries.into_iter().map(|entry| entry.unit).collect()
}

pub fn unit(json: &str) -> Unit {
    serde_json::from_str(json).unwrap()
}

/// The fields that `headings` names between commas, between bars.
pub fn fields(unit: &Unit, headings: &str) -> String {
    let field = |heading: &str| heading.parse::<UnitField>().unwrap().get(unit);
    headings.split(',').map(field).collect::<Vec<_>>().join("|")
}

/// Each as `Bite 2D6+4 melee 70`.
pub fn weapons(unit: &Unit) -> Vec<String> {
    let described = unit.weapons.iter().map(|weapon| {
        let area = if weapon.area { " area" } else { "" };
        let score = weapon.score.map(|score| format!(" {score}")).unwrap_or_default();
        format!("{} {} {}{area}{score}", weapon.name, weapon.dice, weapon.reach)
    });
    described.collect()
}

pub fn export(saved: &[(Id, Arc<Unit>)]) -> String {
    let mut export = Export::new(&saved.iter().map(|(_, unit)| unit.clone()).collect::<Vec<_>>());
    saved.iter().for_each(|(id, unit)| export.add(Some(*id), unit));
    String::from_utf8(export.finish()).unwrap()
}

pub fn campaign_of(saved: &[(Id, Arc<Unit>)]) -> Campaign {
    let mut campaign = Campaign::default();
    for (id, unit) in saved {
        campaign.put(Record::Unit(*id, Some(unit.clone())));
    }
    campaign
}

pub fn propose(file: &str, saved: &[(Id, Arc<Unit>)]) -> Vec<Proposal> {
    import::propose(read(file).entries, &campaign_of(saved), &[]).collect()
}
