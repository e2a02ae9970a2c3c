//! All that the screen shows of an attack, but its odds, as plain values.

use tall_order::attack::AttackForm;
use tall_order::campaign::{Campaign, Figure, Unit};
use tall_order::formats::link::{ResultName, Results};
use tall_order::notation::{Exact, System};
use tall_order::rules::covenant::{Cover, Stance};
use tall_order::rules::d00::scale::ShownScale;
use tall_order::rules::d00::{D00Outcome, RollResult};
use tall_order::rules::{ActiveRules, AttackInputs, AttackOutcome, Field, Known, Role, Topic};
use tall_order::{InputError, text};

use super::inputs::is_on_card;
use crate::app::ui::Actor;

#[derive(PartialEq)]
pub struct AttackView {
    pub form: AttackForm,
    pub inputs: AttackInputs,
    pub outcome: Known<AttackOutcome>,
    pub results: Results,
    pub errors: Vec<(Field, InputError)>,
    pub attacker: SideView,
    pub defender: SideView,
    /// The names of a picked attacker's weapons.
    pub weapons: Vec<WeaponChoice>,
    pub warnings: Vec<String>,
}

#[derive(PartialEq)]
pub struct SideView {
    pub name: String,
    pub figure: Figure,
    /// A unit is picked, and nothing on its card needs correcting.
    pub is_picked: bool,
    /// These four are empty until the side has a size.
    pub length: String,
    pub size: String,
    pub size_meaning: String,
    pub actor: Option<Actor>,
}

#[derive(Clone, PartialEq)]
pub struct WeaponChoice {
    pub place: usize,
    pub name: String,
}

/// Healing, skills and the like are for a fight, and are left out.
fn weapon_choices(unit: &Unit, rules: &ActiveRules) -> Vec<WeaponChoice> {
    let mut choices = Vec::new();
    for (place, weapon) in rules.rules.game().weapons(unit).into_iter().enumerate() {
        if weapon.deals_damage() {
            choices.push(WeaponChoice { place, name: weapon.name });
        }
    }
    choices
}

impl AttackView {
    /// The place of the weapon that the answer is for.
    pub fn chosen_weapon(&self) -> Option<usize> {
        let chosen = self.weapons.iter().find(|weapon| weapon.place == self.form.weapon);
        chosen.or(self.weapons.first()).map(|weapon| weapon.place)
    }

    pub fn new(
        form: &AttackForm,
        campaign: &Campaign,
        rules: &ActiveRules,
        system: System,
    ) -> Self {
        let form = form.up_to_date(campaign, rules);
        let inputs = form.inputs(campaign, rules);
        let outcome = inputs.resolve(rules);
        let errors: Vec<_> =
            inputs.errors().into_iter().map(|(field, error)| (field, error.clone())).collect();
        let [attacker, defender] = Role::BOTH.map(|role| {
            let has_error = errors.iter().any(|(field, _)| is_on_card(*field, role));
            let is_picked = form.unit(role).is_some() && !has_error;
            SideView::new(&inputs, role, is_picked, rules, system)
        });
        let unit = form.attacker.and_then(|id| campaign.unit(id));
        let weapons = unit.map(|unit| weapon_choices(unit, rules)).unwrap_or_default();
        let warnings = match &outcome {
            Ok(outcome) => {
                let scale = outcome.d00().map(|outcome| outcome.scale).unwrap_or_default();
                let warnings = outcome.warnings();
                warnings.iter().map(|warning| text::warning_on_scale(warning, scale)).collect()
            }
            Err(_) if errors.is_empty() && rules.bad.is_empty() => {
                vec!["Give each side a length, or pick a unit for it.".into()]
            }
            Err(_) => vec!["Correct what is marked to see the answer.".into()],
        };
        Self {
            results: outcome.as_ref().map(Results::of_attack).unwrap_or_default(),
            weapons,
            form,
            inputs,
            outcome,
            errors,
            attacker,
            defender,
            warnings,
        }
    }

    pub fn side(&self, role: Role) -> &SideView {
        role.pick(&self.attacker, &self.defender)
    }

    pub fn d00(&self) -> Option<&D00Outcome> {
        self.outcome.as_ref().ok()?.d00()
    }

    /// How damage, armor and BP are shown.
    pub fn scale(&self) -> ShownScale {
        self.d00().map(|outcome| outcome.scale).unwrap_or_default()
    }

    /// The scale of the named results, which is never restated.
    pub fn own_scale(&self) -> ShownScale {
        ShownScale::new(self.scale().magnitude(), false)
    }

    pub fn has(&self, result: ResultName) -> bool {
        self.results.get(result).is_some()
    }

    /// What was typed or, where nothing was, what the picked unit gives.
    pub fn text(&self, field: Field) -> String {
        if let Some(typed) = self.form.typed.get(field) {
            return typed.into();
        }
        let given = self.inputs.slot(field).map(|slot| slot.text()).unwrap_or_default();
        if field == Field::Score
            && given.is_empty()
            && let Some(Ok(hit)) = self.d00().map(D00Outcome::hit)
        {
            return hit.base.to_string();
        }
        given
    }

    pub fn error(&self, field: Field) -> Option<InputError> {
        let (_, error) = self.errors.iter().find(|(each, _)| *each == field)?;
        Some(error.clone())
    }

    /// What the dice did. A hit with fixed damage needs no roll, so it always has a result.
    pub fn roll(&self) -> Option<&RollResult> {
        let roll = self.d00()?.landed.as_ref().ok()?;
        if roll.attack.is_some() || roll.damage().is_ok() { Some(roll) } else { None }
    }

    pub fn size_changes_score(&self) -> bool {
        self.d00().is_some_and(|outcome| outcome.size_to_hit().is_ok_and(|by| by != 0))
    }

    pub fn size_changes_damage(&self) -> bool {
        self.d00().is_some_and(|outcome| outcome.factor.is_ok_and(|by| by != Exact::ONE))
    }

    /// No roll goes with the two sides into a fight, so a bad one does not matter.
    pub fn can_fight(&self) -> bool {
        self.attacker.actor.is_some()
            && self.defender.actor.is_some()
            && self.errors.iter().all(|(field, _)| field.topic() == Topic::Roll)
    }
}

impl SideView {
    fn new(
        inputs: &AttackInputs,
        role: Role,
        is_picked: bool,
        rules: &ActiveRules,
        system: System,
    ) -> Self {
        let names = inputs.pair().names();
        let sizes = inputs.sizes(role).ok();
        let by_name = || Figure::guess(role.pick(&names.attacker, &names.defender).as_deref()?);
        let by_size = || sizes.map_or(Figure::Person, |sizes| Figure::for_size(sizes.scale()));
        let mut side = Self {
            name: text::side_name(&names, role).into(),
            figure: inputs.pair().figure(role).or_else(by_name).unwrap_or_else(by_size),
            is_picked,
            length: String::new(),
            size: String::new(),
            size_meaning: String::new(),
            actor: None,
        };
        let Some(sizes) = sizes else { return side };
        side.length = system.show(sizes.length().meters());
        side.size = text::size_label(&sizes, rules.rules);
        side.size_meaning = text::size_meaning(&sizes, rules.rules);

        let class = role.pick("attacker", "defender");
        let mut actor = Actor::new(side.name.clone(), side.figure, &sizes, class);
        if let AttackInputs::Covenant(inputs) = inputs {
            let stance = role.pick(&inputs.attacker_stance, &inputs.defender_stance);
            actor.is_prone = stance.value() == Some(Stance::Prone);
            actor.cover = role.pick(0.0, inputs.cover.value().map_or(0.0, Cover::share));
        }
        Self { actor: Some(actor), ..side }
    }
}
