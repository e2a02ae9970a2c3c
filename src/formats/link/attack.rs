//! Reads an `#/attack` link and resolves it. A bad value leaves out only what depends on it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Param::*;
use super::reader::Reader;
use super::results::{
    DEFENSE_BID_INPUTS, FACTOR_INPUTS, spoils_attack_bid, spoils_damage_modifier,
    spoils_size_modifier,
};
use super::{Errors, Params, read_house};
use crate::campaign;
use crate::notation::Flag;
use crate::odds::Work;
use crate::rules::covenant::{self, Bidder, Clash};
use crate::rules::d00::{self, Landed, Odds, Prospect, Rolls, Skill, Strike};
use crate::rules::d00::{multiplier, scale};
use crate::rules::{House, Names, RuleSet, Sizes, Switch};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Role {
    #[default]
    Attacker,
    Defender,
}

impl Role {
    pub const BOTH: [Self; 2] = [Self::Attacker, Self::Defender];

    /// The attacker's of a pair, or the defender's.
    pub fn of<T>(self, attacker: T, defender: T) -> T {
        if self == Self::Attacker { attacker } else { defender }
    }

    pub fn label(self) -> &'static str {
        self.of("Attacker", "Defender")
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    D00(Box<d00::Answer>, Landed),
    Covenant(Box<covenant::Answer>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct AttackReading {
    pub rules: RuleSet,
    pub names: Names,
    /// The attacker's, then the defender's.
    pub sizes: [Option<Sizes>; 2],
    pub figures: [Option<campaign::Figure>; 2],
    /// Absent until both sides have a size.
    pub outcome: Option<Outcome>,
    pub errors: Errors,
    pub(super) cover_changes_damage: bool,
}

impl AttackReading {
    /// Reads a link under the house rules that it names.
    pub fn new(params: &Params) -> Self {
        let reading = Self::without_odds(params);
        let odds = reading.prospect().and_then(|prospect| prospect.odds().finish());
        reading.with_odds(odds)
    }

    /// Quick for any dice, as it leaves out the odds of damage and what follows from them.
    pub fn without_odds(params: &Params) -> Self {
        let (house, errors) = read_house(params);
        Self::under(params, &house, errors)
    }

    pub(crate) fn under(params: &Params, house: &House, errors: Errors) -> Self {
        let mut reader = Reader { params, errors };
        let rules = reader.or_default(Rules);
        let names = Names {
            attacker: reader.name(AName).unwrap_or_else(|| "Attacker".into()),
            defender: reader.name(DName).unwrap_or_else(|| "Defender".into()),
            weapon: reader.name(Weapon),
        };
        let sizes = Role::BOTH.map(|role| read_sizes(&mut reader, role, rules));
        let figures = [reader.read(AFigure), reader.read(DFigure)];
        let both = sizes[0].zip(sizes[1]).filter(|_| !reader.errors.any(&[Rules]));
        let outcome = match rules {
            RuleSet::Covenant => read_covenant(&mut reader, names.clone(), both, house),
            _ => read_d00(&mut reader, rules, names.clone(), both, house),
        };
        let cover_changes_damage = house.is_switched(Switch::Cover);
        Self { rules, names, sizes, figures, outcome, errors: reader.errors, cover_changes_damage }
    }

    pub fn d00(&self) -> Option<(&d00::Answer, &Landed)> {
        match &self.outcome {
            Some(Outcome::D00(answer, landed)) => Some((answer, landed)),
            _ => None,
        }
    }

    pub fn covenant(&self) -> Option<&covenant::Answer> {
        match &self.outcome {
            Some(Outcome::Covenant(answer)) => Some(answer),
            _ => None,
        }
    }

    pub fn prospect(&self) -> Option<Prospect> {
        self.d00()?.0.prospect()
    }

    pub fn with_odds(mut self, odds: Option<Arc<Odds>>) -> Self {
        if let Some(Outcome::D00(answer, _)) = &mut self.outcome {
            answer.odds = odds;
        }
        self
    }

    /// The work that gives `drop-3`.
    pub fn three_attacks(&self) -> Option<Work<f64>> {
        self.d00()?.0.stakes().map(|(hit, harm, bp)| harm.drop_within_three(hit, bp))
    }
}

fn read_sizes(reader: &mut Reader, role: Role, rules: RuleSet) -> Option<Sizes> {
    let (length, size) = role.of((ALength, ASize), (DLength, DSize));
    let mut sizes = Sizes { length: reader.read(length), ..Sizes::default() };
    if reader.params.has(size) {
        reader.check(size, sizes.state(rules, reader.params.text(size)))?;
    }
    sizes.known_length()?;
    if rules == RuleSet::Scale {
        reader.check(length, sizes.scale().map_err(scale::OffScale::error))?;
    }
    Some(sizes)
}

fn read_strike(reader: &mut Reader, names: Names) -> Strike {
    let (level, focus) = (reader.or_default(ALevel), reader.or_default(AFocus));
    Strike {
        names,
        reach: reader.or_default(Kind),
        dice: reader.read(Damage),
        area: reader.flag(Area),
        score: reader.read(Score),
        skill: reader.read(ADex).map(|dex| Skill { dex, level, focus }),
        modifier: reader.or_default(Modifier),
        action: reader.or_default(AAction),
        strength: reader.read(AStrength),
        hero: reader.flag(AHero),
        defender_dex: reader.read(DDex),
        defender_action: reader.or_default(DAction),
        armor: reader.or_default(DArmor),
        bp_left: reader.read(DBp),
    }
}

fn read_d00(
    reader: &mut Reader,
    rules: RuleSet,
    names: Names,
    sizes: Option<(Sizes, Sizes)>,
    house: &House,
) -> Option<Outcome> {
    let mut strike = read_strike(reader, names);
    let mut rolls = Rolls {
        attack: reader.read(AttackRoll),
        critical: reader.flag(Critical),
        resistance: reader.read(ResistRoll),
        resisted: reader.or_default(Resisted),
        sums: None,
        limit: reader.read(Limit),
    };
    let effect = if rules == RuleSet::Scale {
        let [str_magnitude, attack_magnitude, bp_magnitude] =
            [AMagnitude, Magnitude, DMagnitude].map(|param| reader.read(param));
        let (attacker, defender) = (sizes?.0.scale().ok()?, sizes?.1.scale().ok()?);
        scale::Matchup { attacker, defender, str_magnitude, attack_magnitude, bp_magnitude }
            .effect(&strike, house)
    } else {
        let (sized, shared_roll) =
            (reader.read(Sized) != Some(Flag(false)), reader.flag(SharedRoll));
        let (attacker, defender) = (sizes?.0.multiplier(), sizes?.1.multiplier());
        multiplier::Matchup { attacker, defender, sized, shared_roll }.effect(&strike)
    };
    if let Some(pool) = effect.pool.as_ref().filter(|_| reader.params.has(Roll)) {
        rolls.sums = reader.check(Roll, pool.read_sums(reader.params.text(Roll)));
    }

    let errors = &reader.errors;
    let bad_check = errors.under("sure");
    let bad_hit = bad_check
        || errors.any(&[Score, Modifier, AAction])
        || (strike.score.is_none() && errors.any(&[ALevel, AFocus]))
        || spoils_size_modifier(errors, rules);
    let bad_resistance = bad_check || errors.any(&[DDex, DAction]) || errors.under("resist");
    if bad_hit {
        (strike.score, strike.skill) = (None, None);
    }
    if bad_resistance {
        (strike.defender_dex, strike.bp_left) = (None, None);
    }
    if errors.any(FACTOR_INPUTS) || errors.any(&[AStrength, AHero, DArmor]) || errors.under("bonus")
    {
        strike.dice = None;
    }
    let bad_landing = errors.any(&[AttackRoll, ResistRoll, Roll, Critical, Resisted, Limit])
        || (bad_hit && rolls.attack.is_some())
        || (bad_resistance && rolls.resistance.is_some())
        || errors.under("resist");
    let answer = d00::resolve(strike, effect, house);
    let mut landed = answer.land(&rolls);
    landed.damage = landed.damage.filter(|_| !bad_landing);
    Some(Outcome::D00(Box::new(answer), landed))
}

fn read_covenant(
    reader: &mut Reader,
    names: Names,
    sizes: Option<(Sizes, Sizes)>,
    house: &House,
) -> Option<Outcome> {
    let [attacker, defender] = Role::BOTH.map(|role| Bidder {
        size: sizes.map(|both| role.of(both.0, both.1).covenant()).unwrap_or_default(),
        stance: reader.or_default(role.of(AStance, DStance)),
        extra: reader.or_default(role.of(AExtra, DExtra)),
        bid: reader.read(role.of(ABid, DBid)),
    });
    let cover = covenant::read_cover(reader.params.text(DCover));
    let mut clash = Clash {
        names,
        attacker,
        defender,
        reach: reader.or_default(Kind),
        weapon: reader.read(Damage),
        armor: reader.or_default(DArmor),
        unsuited: reader.flag(Unsuited),
        cover: reader.check(DCover, cover).unwrap_or_default(),
        part: reader.row(Part, &house.parts),
        discipline_left: reader.read(DBp),
    };
    if spoils_attack_bid(&reader.errors) {
        clash.attacker.bid = None;
    }
    if reader.errors.any(DEFENSE_BID_INPUTS) {
        clash.defender.bid = None;
    }
    if reader.errors.any(&[DArmor, Unsuited])
        || spoils_damage_modifier(&reader.errors, house.is_switched(Switch::Cover))
    {
        clash.weapon = None;
    }
    sizes.map(|_| Outcome::Covenant(Box::new(covenant::resolve(clash, house))))
}
