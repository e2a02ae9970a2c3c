//! Reference tables and examples. The engine works out every cell, so they follow the house rules.

use std::sync::Arc;

use super::Label;
use crate::notation::words::{amount, percent, signed, span, times};
use crate::notation::{Dice, Exact, Length, LengthUnit, Named, Points, System, approximate};
use crate::rules::covenant::{self, Cover, Stance};
use crate::rules::d00::multiplier::{self, Multiplier};
use crate::rules::d00::scale::{self, Scale, Size};
use crate::rules::d00::{self, Check, Resisted};
use crate::rules::{ActiveRules, Game, House, Known, Reach, Role, Rule, RuleSet, Stat, Switch};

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
pub fn for_rule(rule: Rule, active_rules: &ActiveRules, system: System) -> Option<Table> {
    let house = &active_rules.house;
    let between = |(start, end)| format!("{} to {}", system.show(start), system.show(end));
    let to_hit = |from, to| {
        or_dash(scale::attack_modifier(from, to, active_rules).map(|modifier| signed(modifier.by)))
    };
    Some(match rule {
        Rule::Scales => {
            table(&["Scale", "Length", "Damage and BP", "Cost", "MOV"], Scale::ALL, |scale| {
                let size = near_human(9 * scale.above(Scale::Medium));
                vec![
                    format!("{scale} {}", scale.name()),
                    between(scale.meters()),
                    times(scale::restate(Exact::ONE, *scale, Scale::Medium)),
                    times(scale::cost(size).0),
                    or_dash(
                        scale::movement(size, None, active_rules)
                            .map(|movement| times(movement.factor)),
                    ),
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
                let check = |ratio| signed(multiplier::attack_modifier(ratio).by);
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
                let bonus =
                    |is_hero, down| signed(d00::str_bonus(Stat::clamped(strength), is_hero, down));
                let heroes = active_rules.is_switched(Switch::Bonus).map(|down| bonus(true, down));
                vec![strength.to_string(), or_dash(heroes), bonus(false, false)]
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
                bid_row(signed(larger.into()), &duel(5 + larger), active_rules)
            }))
        }
        Rule::Cover => {
            sideways(table(&["Covered", "Advantages", "Damage"], [25, 50, 75, 90], |cover| {
                bid_row(format!("{cover}%"), &covered(cover), active_rules)
            }))
        }
        Rule::Stance => {
            table(&["Stance", "Shooting", "Shot at", "Struck"], Stance::ALL, |stance| {
                let mut attack = duel(5);
                attack.attacker_stance.set(*stance);
                attack.defender_stance.set(*stance);
                let mut of = |reach, role| {
                    attack.reach.set(reach);
                    advantages(&attack, role, active_rules)
                };
                vec![
                    stance.label().into(),
                    of(Reach::Ranged, Role::Attacker),
                    of(Reach::Ranged, Role::Defender),
                    of(Reach::Melee, Role::Defender),
                ]
            })
        }
        Rule::Conditions => {
            let head = ["Condition", "Its own checks", "Attacks on it", "Resists", "Takes turns"];
            let mut rows = table(&head, &house.conditions, |row| {
                let modifiers = [row.own_checks, row.attacks_on].map(|by| signed(by.get().into()));
                let flags =
                    [row.resists, row.takes_turns].map(|on| if on { "yes" } else { "no" }.into());
                [row.name.clone()].into_iter().chain(modifiers).chain(flags).collect()
            });
            // No one resists in Covenant.
            if active_rules.rules.game() == Game::Covenant {
                for row in &mut rows {
                    row.remove(3);
                }
            }
            rows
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

fn or_dash(cell: Known<String>) -> String {
    cell.unwrap_or_else(|_| "–".into())
}

/// A human with a one-handed weapon attacks something of this size.
fn duel(size: i32) -> covenant::CovenantInputs {
    let mut attack = covenant::CovenantInputs::default();
    attack.attacker_size.set(covenant::Size::clamped(5));
    attack.defender_size.set(covenant::Size::clamped(size));
    attack.weapon.set(Stat::clamped(covenant::ONE_HANDED));
    attack
}

fn covered(percent: u8) -> covenant::CovenantInputs {
    let mut attack = duel(5);
    attack.cover.set(Cover::percent(percent));
    attack
}

fn advantages(attack: &covenant::CovenantInputs, role: Role, active_rules: &ActiveRules) -> String {
    or_dash(
        attack.resolve(active_rules).and_then(|outcome| Ok(signed(outcome.bid(role)?.advantages))),
    )
}

fn bid_row(
    heading: String,
    attack: &covenant::CovenantInputs,
    active_rules: &ActiveRules,
) -> Vec<String> {
    let damage = attack.resolve(active_rules).and_then(|outcome| outcome.damage_modifier);
    vec![heading, advantages(attack, Role::Attacker, active_rules), or_dash(damage.map(signed))]
}

/// What one reading of a house rule comes to in a typical case.
pub fn example(switch: Switch, second_reading: bool) -> String {
    let mut house = House::default();
    house.switch(switch, second_reading);
    let active_rules = ActiveRules::new(RuleSet::default(), Arc::new(house));
    let on_human = |steps| {
        let by = scale::attack_modifier(near_human(steps), Size::HUMAN, &active_rules)?.by;
        Ok(format!("A {} attacks a {} at {}", near_human(steps), Size::HUMAN, signed(by)))
    };
    or_dash(match switch {
        Switch::Sure => {
            Ok(format!("A score of −20 hits {}", percent(Check::new(-20, second_reading).chance())))
        }
        Switch::Resist => {
            resisted_twelve(&active_rules).map(|dealt| format!("A resisted 12 deals {dealt}"))
        }
        Switch::Bonus => Ok(format!(
            "A STR 64 hero adds {}",
            d00::str_bonus(Stat::clamped(64), true, second_reading)
        )),
        Switch::Near => on_human(3),
        Switch::Far => on_human(8),
        Switch::Move => scale::movement(near_human(18), None, &active_rules).map(|movement| {
            format!("A Massive unit with MOV {} moves {}", movement.rating, amount(movement.speed))
        }),
        Switch::Cover => {
            covered(75).resolve(&active_rules).and_then(|outcome| outcome.dealt()).map(|dealt| {
                format!("A {} weapon deals {dealt} through 75% cover", covenant::ONE_HANDED)
            })
        }
        Switch::Init if second_reading => Ok("Round 2 keeps the order of round 1".into()),
        Switch::Init => Ok("Round 2 has a new order".into()),
    })
}

fn resisted_twelve(active_rules: &ActiveRules) -> Known<Points> {
    let mut attack = scale::ScaleInputs::default();
    attack.attacker_size.set(Size::HUMAN);
    attack.defender_size.set(Size::HUMAN);
    attack.d00.dice.set(Dice { terms: Vec::new(), flat: 12 });
    attack.d00.resisted.set(Resisted::Yes);
    attack.resolve(active_rules)?.landed?.damage()
}
