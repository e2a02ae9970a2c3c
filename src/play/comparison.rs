//! One unit against another, in a few words.

use crate::campaign::Combatant;
use crate::formats::link::{
    AttackReading, Errors, Outcome, Param, Params, fill_attacker, fill_defender,
};
use crate::notation::words::{amount, counted, percent, rounded, signed, span, times};
use crate::notation::{Named, Points};
use crate::odds::Expected;
use crate::rules::{House, Rule, RuleSet, Sizes};

/// The attack with the weapon that drops the target soonest.
#[derive(Clone, Debug, PartialEq)]
pub struct Cell {
    pub weapon: usize,
    pub weapon_name: String,
    /// The chance to hit or, in Covenant, the cost of the bid.
    pub to_hit: String,
    pub damage: String,
    /// Attacks to drop the target or, in Covenant, hits. `None` is never.
    pub expected: Option<Expected>,
    /// What size alone does.
    pub by_size: Vec<SizeLine>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SizeLine {
    pub label: &'static str,
    pub rule: Rule,
    pub value: String,
}

impl Cell {
    /// `2.4 to drop`
    pub fn attacks(&self) -> String {
        match self.expected {
            None => "no harm".into(),
            Some(Expected { attacks: 0.0, .. }) => "already down".into(),
            Some(Expected { attacks, exact }) => {
                format!("{}{} to drop", if exact { "" } else { "≈" }, rounded(attacks, 2))
            }
        }
    }

    fn cost(&self) -> f64 {
        self.expected.map_or(f64::INFINITY, |expected| expected.attacks)
    }
}

/// How far apart two sizes are, in the rule set's own terms.
pub fn gap(a: &Sizes, b: &Sizes, rules: RuleSet) -> String {
    match (rules, a.scale().ok().zip(b.scale().ok())) {
        (RuleSet::Scale, Some((a, b))) => {
            format!("{} apart", counted(a.steps_above(b).abs(), "step"))
        }
        (RuleSet::Scale, None) => "Off the scales".into(),
        (RuleSet::Multiplier, _) => {
            let (a, b) = (a.multiplier().exact(), b.multiplier().exact());
            format!("A ratio of {}", amount(a.max(b) / a.min(b)))
        }
        (RuleSet::Covenant, _) => {
            format!("{} apart", counted((a.covenant().get() - b.covenant().get()).abs(), "size"))
        }
    }
}

/// `None` where one of them cannot fight under these rules.
pub fn best_attack(
    attacker: Combatant,
    defender: Combatant,
    rules: RuleSet,
    house: &House,
) -> Option<Cell> {
    let mut against = Params::default().with(Param::Rules, &rules);
    fill_defender(&mut against, defender, rules);
    let count = match rules {
        RuleSet::Covenant => attacker.unit.covenant_weapons.len(),
        _ => attacker.unit.weapons.len(),
    };
    let cells = (0..count.max(1)).filter_map(|weapon| {
        let mut params = against.clone();
        fill_attacker(&mut params, attacker, weapon, rules);
        cell(weapon, AttackReading::under(&params, house, Errors::default()))
    });
    cells.reduce(|best, next| if next.cost() < best.cost() { next } else { best })
}

fn cell(weapon: usize, reading: AttackReading) -> Option<Cell> {
    let line = |label, rule, value| SizeLine { label, rule, value };
    let (to_hit, damage, expected, by_size) = match reading.outcome? {
        Outcome::D00(mut answer, _) => {
            // A grid has thousands of cells, so each weapon gets one slice of work.
            answer.odds = answer.prospect()?.odds().advance().flatten();
            let (hit, damage, size) =
                (answer.hit.as_ref()?.check.chance(), answer.damage.as_ref()?, &answer.size);
            let expected = match (answer.stakes(), damage.max) {
                (Some((_, harm, bp)), _) => harm.attacks_to_drop(hit, bp),
                (None, Points::ZERO) => None,
                // Too many dice for exact odds: judge by the middle of their range.
                (None, _) => {
                    let middle = (damage.min + damage.max).approximate() / 2.0;
                    let hits = (answer.strike.bp_left?.approximate() / middle).ceil();
                    Some(Expected { attacks: hits / hit, exact: false })
                }
            };
            let factor_rule =
                if reading.rules == RuleSet::Scale { Rule::Factor } else { Rule::Ratio };
            let by_size = vec![
                line("To hit", size.attack_step.rule?, signed(size.attack_modifier)),
                line("Damage", factor_rule, times(size.factor)),
                match size.stealth_modifier {
                    Some(stealth) => line("Stealth", Rule::Stealth, signed(stealth)),
                    None => line("Defense", Rule::RatioModifier, signed(-size.defense_modifier)),
                },
            ];
            (percent(hit), span(&damage.min, &damage.max), expected, by_size)
        }
        Outcome::Covenant(answer) => {
            let (damage, left) = (answer.damage?, answer.clash.discipline_left?.approximate());
            let hits = (damage > 0)
                .then(|| Expected { attacks: (left / damage as f64).ceil(), exact: true });
            let by_size = vec![
                line("Attack bid", Rule::SizeBids, signed(answer.stealth_modifier)),
                line("Damage", Rule::SizeBids, signed(answer.damage_modifier)),
                line("Stealth", Rule::SizeBids, signed(answer.stealth_modifier)),
            ];
            (format!("{} cost", answer.attack.rate.spelled()), damage.to_string(), hits, by_size)
        }
    };
    Some(Cell {
        weapon,
        weapon_name: reading.names.weapon.unwrap_or_default(),
        to_hit,
        damage,
        expected,
        by_size,
    })
}

/// An attack link's gist, for showing the attack in the other direction.
pub fn in_a_line(params: &Params) -> Option<String> {
    let reading = AttackReading::without_odds(params);
    let names = &reading.names;
    let with = names.weapon.as_ref().map(|weapon| format!(" with {weapon}")).unwrap_or_default();
    let gist = match reading.outcome? {
        Outcome::D00(answer, _) => {
            let hit = answer.hit.map(|hit| format!("{} to hit, ", percent(hit.check.chance())));
            let dealt =
                answer.damage.map(|damage| format!(", {}{with}", span(&damage.min, &damage.max)));
            let (hit, dealt) = (hit.unwrap_or_default(), dealt.unwrap_or_default());
            format!(
                "{}: {hit}damage {}{dealt}",
                signed(answer.attack_modifier),
                times(answer.size.factor)
            )
        }
        Outcome::Covenant(answer) => {
            let dealt = answer.damage.map(|damage| format!(", {damage}{with}")).unwrap_or_default();
            format!("{} cost: damage {}{dealt}", answer.attack.rate, signed(answer.damage_modifier))
        }
    };
    Some(format!("{} strikes back at {gist}", names.attacker))
}
