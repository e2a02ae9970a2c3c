//! What the other modules share.

use std::sync::Arc;

use proptest::test_runner::{Config, RngSeed};
use tall_order::action::{Action, Incomplete, name_of};
use tall_order::campaign::{
    Campaign, History, Id, Member, Refusal, Side, Transaction, TransactionContext, Unit,
};
use tall_order::fight::FightState;
use tall_order::formats::import;
use tall_order::formats::link::Link;
use tall_order::formats::sheet::{Choices, Export};
use tall_order::rules::conditions::ActiveCondition;
use tall_order::rules::d00::Odds;
use tall_order::rules::{ActiveRules, AttackInputs, AttackOutcome, Known, RuleSet};
use tall_order::text;

pub const STUNNED: u32 = 5;
pub const KNIGHT: &str = r#"{"name":"Knight","sizes":{"length":"6 ft"},"bp":"30","hero":true}"#;
pub const GIANT: &str = r#"{"name":"Giant","sizes":{"scale":"3.3"},"written_for":"own","bp":"24"}"#;
pub const BOOK_DRAGON: &str = r#"{"name":"Dragon","sizes":{"scale":"3.3"},"bp":"240","weapons":[{"name":"Bite","dice":"10D"},{"name":"Breath","dice":"2Dx10","reach":"ranged","area":true,"uses":1}]}"#;

pub fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub fn unit(json: &str) -> Arc<Unit> {
    Arc::new(serde_json::from_str(json).unwrap())
}

/// An attack link, decoded and resolved.
pub struct Asked {
    pub attack: AttackInputs,
    pub active_rules: ActiveRules,
    pub outcome: Known<AttackOutcome>,
    pub odds: Known<Arc<Odds>>,
}

pub fn ask(link: &str) -> Asked {
    let (form, active_rules, _) = Link::parse(link).decode_attack();
    let attack = form.attack(&Campaign::default(), &active_rules);
    let outcome = attack.resolve(&active_rules);
    let odds = outcome.clone().and_then(|outcome| outcome.odds_query()?.work().finish());
    Asked { attack, active_rules, outcome, odds }
}

impl Asked {
    pub fn odds(&self) -> Known<&Odds> {
        self.odds.as_deref().map_err(|why| *why)
    }

    pub fn sentence(&self) -> String {
        self.outcome
            .as_ref()
            .map(|outcome| text::sentence(outcome, self.odds()))
            .unwrap_or_default()
    }
}

/// A campaign with a GM at it.
#[derive(Default)]
pub struct Table {
    pub history: History,
    pub rules: RuleSet,
    pub on_heroes_scale: bool,
    /// The faces that the next dice show. After them, every die shows 1.
    pub dice: Vec<i64>,
}

impl Table {
    pub fn campaign(&self) -> &Campaign {
        &self.history.campaign
    }

    pub fn active_rules(&self) -> ActiveRules {
        ActiveRules::new(self.rules, self.campaign().house().clone())
    }

    pub fn try_to<T>(
        &mut self,
        mut action: impl FnMut(&mut Transaction) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        let (dice, mut output) = (&mut self.dice, None);
        let mut die = |_| if dice.is_empty() { 1 } else { dice.remove(0) };
        let context = TransactionContext {
            clock: 0,
            rules: self.rules,
            on_heroes_scale: self.on_heroes_scale,
            die: &mut die,
            narrate: text::log_line,
        };
        self.history.act(context, &mut |change| action(change).map(|made| output = Some(made)))?;
        Ok(output.unwrap())
    }

    pub fn act<T>(&mut self, action: impl FnMut(&mut Transaction) -> Result<T, Refusal>) -> T {
        self.try_to(action).unwrap()
    }

    /// Saves a unit, and adds copies of it to the fight.
    pub fn enlist(&mut self, json: &str, count: usize) -> Vec<Id> {
        self.act(|change| {
            let (side, unit) = (Side::usual_for(&unit(json)), change.add_units(&[unit(json)])?);
            change.add_fighters(Member { unit, count, side })
        })
    }

    /// Such as `25.5 Giant BP`.
    pub fn health(&self, fighter: Id) -> String {
        text::health(
            self.campaign().combatant(fighter).unwrap().health(self.rules),
            self.rules.game(),
        )
    }

    pub fn fight(&self) -> FightState {
        self.campaign().fight_state_as_shown(self.rules, self.on_heroes_scale)
    }

    pub fn order(&self) -> Vec<String> {
        let fight = self.fight();
        fight
            .order()
            .iter()
            .map(|slot| name_of(&fight.groups()[slot.group].members, &fight))
            .collect()
    }

    pub fn whose_turn(&self) -> String {
        let fight = self.fight();
        fight
            .turn()
            .map(|group| name_of(&fight.groups()[group].members, &fight))
            .unwrap_or_default()
    }

    pub fn next(&mut self) -> String {
        self.act(|change| change.next_turn());
        self.whose_turn()
    }

    pub fn aim(&self, actors: &[Id], weapon: usize, targets: &[Id]) -> Action {
        let fight = self.fight();
        let mut action = Action::new(actors.into(), &fight);
        action.choose_weapon(weapon, &fight);
        for target in targets {
            action.aim_at(&[*target], &fight);
        }
        action
    }

    /// Has the app roll these faces. A d00 of `n` is a face of `n + 1`.
    pub fn roll(&self, action: &mut Action, faces: &[i64]) {
        let mut faces = faces.iter().copied();
        action.roll(&self.fight(), &mut |_| faces.next().unwrap());
        assert_eq!(faces.next(), None);
    }

    pub fn waits_for(&self, action: &Action) -> Option<Incomplete> {
        action.preview(&self.fight()).result.err()
    }

    pub fn apply(&mut self, action: &Action) {
        self.act(|change| change.apply_action(action));
    }

    pub fn add_condition(&mut self, id: Id, condition: u32, turns: &str) {
        let active = ActiveCondition { condition, turns: turns.parse().ok() };
        self.act(|change| change.add_condition(&[id], active));
    }

    pub fn last_logged(&self) -> &str {
        self.campaign().log().next_back().unwrap().1
    }
}

pub fn export(units: &[Arc<Unit>]) -> Vec<u8> {
    let mut export = Export::new(units);
    units.iter().for_each(|unit| export.add(None, unit));
    export.finish()
}

pub fn import(file: &[u8]) -> Vec<Arc<Unit>> {
    let review = import::read(file, &Choices::default(), &mut |_, _| {});
    review.into_iter().flat_map(|it| it.entries).map(|entry| Arc::new(entry.unit)).collect()
}
