//! Reference tables and examples. The engine works out every cell, so they follow the house rules.

use super::covenant::{self, Bidder, Clash, Stance};
use super::d00::multiplier::{self, Multiplier};
use super::d00::scale::{self, Scale, Size};
use super::d00::{self, Check, Resisted, Rolls, Strike};
use super::{House, Reach, Rule, Stat, Switch};
use crate::notation::words::{amount, percent, signed, span, times};
use crate::notation::{Dice, Exact, Length, LengthUnit, Named, Points, System, approximate};

/// Rows of text. The first row and the first column are headings.
pub type Table = Vec<Vec<String>>;

fn table<T>(
    head: &[&str],
    items: impl IntoIterator<Item = T>,
    row: impl Fn(T) -> Vec<String>,
) -> Table {
    let mut rows = vec![head.iter().map(ToString::to_string).collect()];
    rows.extend(items.into_iter().map(row));
    rows
}

/// Turns a long, narrow table on its side.
fn sideways(table: Table) -> Table {
    (0..table[0].len())
        .map(|column| table.iter().map(|row| row[column].clone()).collect())
        .collect()
}

fn near_human(steps: i32) -> Size {
    Size::HUMAN.shifted(steps).unwrap_or(Size::HUMAN)
}

/// The table that goes with a rule, if it has one.
pub fn for_rule(rule: Rule, house: &House, system: System) -> Option<Table> {
    let between = |(start, end)| format!("{} to {}", system.show(start), system.show(end));
    let to_hit = |from, to| signed(scale::attack_modifier(from, to, house).0);
    Some(match rule {
        Rule::Scales => {
            table(&["Scale", "Length", "Damage and BP", "Cost", "MOV"], Scale::ALL, |scale| {
                let size = near_human(9 * scale.above(Scale::Medium));
                vec![
                    format!("{scale} {}", scale.name()),
                    between(scale.meters()),
                    times(scale::restate(Exact::ONE, *scale, Scale::Medium)),
                    times(scale::cost(size).0),
                    times(scale::movement(size, None, house).factor),
                ]
            })
        }
        Rule::Subsizes => table(
            &["Subsize", "On Medium", "STR", "BP", "Cost", "MOV"],
            Scale::Medium.sizes(),
            |size| {
                let (roll, row) =
                    (scale::str_roll(size).0, &house.subsizes[usize::from(size.subsize()) - 1]);
                vec![
                    format!("{size} {}", row.name),
                    between(size.meters()),
                    roll.to_string(),
                    span(&d00::body_points(roll.min()), &d00::body_points(roll.max())),
                    times(scale::cost(size).0),
                    row.mov.to_string(),
                ]
            },
        ),
        Rule::Near => sideways(table(&["Steps larger", "To hit"], 0..9, |steps| {
            vec![steps.to_string(), to_hit(near_human(-3), near_human(steps - 3))]
        })),
        Rule::Far => {
            let sizes = [-9, -4, 0, 6, 8, 14, 16].map(near_human);
            let mut rows = table(&["Attacker ↓ target →"], sizes, |from| {
                [from.to_string()].into_iter().chain(sizes.map(|to| to_hit(from, to))).collect()
            });
            rows[0].extend(sizes.map(|size| size.to_string()));
            rows
        }
        Rule::Bump => sideways(table(&["Dice", "A scale up"], [5, 6, 8, 10, 15, 19], |count| {
            let dice = Dice::tens(count, 0);
            vec![
                dice.to_string(),
                scale::bumped(&dice).map(|up| up.to_string()).unwrap_or_default(),
            ]
        })),
        Rule::Suggested => {
            sideways(table(&["Length", "Multiplier"], [1, 3, 5, 8, 10, 20, 40, 100], |feet| {
                let length = Length::nearest(LengthUnit::Foot.meters() * feet, LengthUnit::Foot);
                vec![system.show(length.meters()), times(Multiplier::of(length).exact())]
            }))
        }
        Rule::RatioModifier => {
            let head = [
                "Ratio",
                "Larger’s checks",
                "Larger’s damage",
                "Smaller’s checks",
                "Smaller’s damage",
            ];
            table(&head, [2, 3, 4, 6, 8, 10, 16, 20, 40], |halves| {
                let ratio = Exact::new(halves, 2);
                let check = |ratio| signed(multiplier::attack_modifier(ratio).0);
                vec![
                    amount(ratio),
                    check(ratio),
                    times(ratio),
                    check(ratio.recip()),
                    times(ratio.recip()),
                ]
            })
        }
        Rule::Bonus => {
            sideways(table(&["STR", "Hero", "Others"], [55, 58, 60, 64, 70, 80, 100], |strength| {
                let bonus = |hero| signed(d00::str_bonus(Stat::clamped(strength), hero, house));
                vec![strength.to_string(), bonus(true), bonus(false)]
            }))
        }
        Rule::Doubling => table(&["Size", "Listed length", "Up to"], 1..=14, |size| {
            let size = covenant::Size::clamped(size);
            let lengths =
                [covenant::listed_length(size).meters(), approximate(covenant::longest(size))];
            vec![size.to_string(), system.show(lengths[0]), system.show(lengths[1])]
        }),
        Rule::SizeBids => {
            sideways(table(&["Target’s size", "Advantages", "Damage"], -3..=3, |larger| {
                let answer = covenant::resolve(duel(5 + larger), house);
                vec![
                    signed(larger.into()),
                    signed(answer.attack.advantages),
                    signed(answer.damage_modifier),
                ]
            }))
        }
        Rule::Cover => {
            sideways(table(&["Covered", "Advantages", "Damage"], [25, 50, 75, 90], |cover| {
                let answer =
                    covenant::resolve(Clash { cover: Points::whole(cover), ..duel(5) }, house);
                vec![
                    format!("{cover}%"),
                    signed(answer.attack.advantages),
                    signed(answer.damage_modifier),
                ]
            }))
        }
        Rule::Stance => {
            table(&["Stance", "Shooting", "Shot at", "Struck"], Stance::ALL, |stance| {
                let side = Bidder { stance: *stance, ..Bidder::default() };
                let both =
                    |reach| Clash { attacker: side, defender: side, reach, ..Clash::default() };
                let [shot, struck] = [Reach::Ranged, Reach::Melee]
                    .map(|reach| covenant::resolve(both(reach), house));
                let advantages =
                    [shot.attack, shot.defense, struck.defense].map(|bid| signed(bid.advantages));
                [stance.spelled().to_string()].into_iter().chain(advantages).collect()
            })
        }
        Rule::CalledShots => table(&["Part", "Advantages"], &house.parts, |part| {
            vec![part.name.clone(), signed((-part.value.get()).into())]
        }),
        Rule::Drives => table(&["Drive", "Top speed"], &house.drives, |drive| {
            vec![drive.name.clone(), times(drive.value.exact())]
        }),
        _ => return None,
    })
}

/// A human attacks something of this size.
fn duel(size: i32) -> Clash {
    let side = |size| Bidder { size: covenant::Size::clamped(size), ..Bidder::default() };
    Clash { attacker: side(5), defender: side(size), ..Clash::default() }
}

/// What one reading of a house rule comes to in a typical case.
pub fn example(switch: Switch, second_reading: bool) -> String {
    let mut house = House::default();
    house.switch(switch, second_reading);
    let on_human = |steps| {
        let modifier = scale::attack_modifier(near_human(steps), Size::HUMAN, &house).0;
        format!("A {} attacks a {} at {}", near_human(steps), Size::HUMAN, signed(modifier))
    };
    match switch {
        Switch::Sure => {
            format!("A score of −20 hits {}", percent(Check::new(-20, &house).chance()))
        }
        Switch::Resist => {
            let strike =
                Strike { dice: Some(Dice { terms: Vec::new(), flat: 12 }), ..Strike::default() };
            let one = Multiplier::of(super::Sizes::human_length());
            let equals = multiplier::Matchup {
                attacker: one,
                defender: one,
                sized: true,
                shared_roll: false,
            };
            let answer = d00::resolve(strike.clone(), equals.effect(&strike), &house);
            let landed = answer.land(&Rolls { resisted: Resisted::Yes, ..Rolls::default() });
            format!("A resisted 12 deals {}", landed.damage.unwrap_or_default())
        }
        Switch::Bonus => {
            format!("A STR 64 hero adds {}", d00::str_bonus(Stat::clamped(64), true, &house))
        }
        Switch::Near => on_human(3),
        Switch::Far => on_human(8),
        Switch::Move => {
            let movement = scale::movement(near_human(18), None, &house);
            format!("A Massive unit with MOV {} moves {}", movement.rating, amount(movement.speed))
        }
        Switch::Cover => {
            let weapon = Some(Stat::clamped(covenant::ONE_HANDED));
            let answer =
                covenant::resolve(Clash { cover: Points::whole(75), weapon, ..duel(5) }, &house);
            format!(
                "A {} weapon deals {} through 75% cover",
                covenant::ONE_HANDED,
                answer.damage.unwrap_or(0)
            )
        }
    }
}
