//! The fight as a value, with no campaign around it.

use fastrand::Rng;
use tall_order::action::{Action, PreviewDetails};
use tall_order::attack::comparison::attack_between;
use tall_order::campaign::{Combatant, library};
use tall_order::fight::{Entrant, FightState, Side};
use tall_order::rules::{ActiveRules, House, RuleSet, Switch};

use crate::support::{GIANT, KNIGHT, unit};

#[test]
fn a_whole_fight_is_played_on_a_value() {
    let mut entrants = Vec::new();
    Entrant::add_group(&mut entrants, Side::Party, &unit(KNIGHT), 3);
    Entrant::add_group(&mut entrants, Side::Foes, &unit(GIANT), 1);
    let start = FightState::new(ActiveRules::default(), entrants);
    let mut random = Rng::with_seed(1);
    let mut die = |sides| random.i64(1..=sides);

    let mut fight = start.clone();
    fight.roll_in_new_groups(&mut die);
    while !fight.is_beaten(Side::Party) && !fight.is_beaten(Side::Foes) {
        let enemies = &fight.groups()[1 - fight.turn().unwrap()].members;
        let mut action = Action::for_turn(&fight);
        action.aim_at(&fight.ids_of(enemies), &fight);
        action.roll(&fight, &mut die);
        action.play_on(&mut fight).result.unwrap();
        fight.next_turn(&mut die);
    }
    assert!(fight.is_beaten(Side::Party) && fight.left(3) < start.left(3));
    assert!(fight.round() > 3 && start.round() == 1 && start.is_standing(0));
}

#[test]
fn a_matchup_has_the_numbers_that_attack_shows() {
    let units = library::read(include_str!("../../static/library.jsonl")).unwrap();
    let mut random = Rng::with_seed(2);
    let mut compared = 0;
    for _ in 0..600 {
        let mut house = House::default();
        for switch in [Switch::Sure, Switch::Resist, Switch::Bonus, Switch::Near, Switch::Far] {
            house.switch(switch, random.bool());
        }
        let rules = if random.bool() { RuleSet::Scale } else { RuleSet::Multiplier };
        let active_rules = ActiveRules::new(rules, house.into());
        let [attacker, target] = [(); 2].map(|()| random.choice(&units).unwrap().1.clone());
        let weapon = random.usize(..attacker.weapons().len());
        let inputs = attack_between(
            Combatant::saved(&attacker),
            weapon,
            Combatant::saved(&target),
            &active_rules,
        );
        let outcome = inputs.resolve(&active_rules);

        let mut entrants = Vec::new();
        Entrant::add_group(&mut entrants, Side::Party, &attacker, 1);
        Entrant::add_group(&mut entrants, Side::Foes, &target, 1);
        let fight = FightState::new(active_rules, entrants);
        assert_eq!(fight.matchup(0, weapon, 1).is_some(), outcome.is_ok());
        let (Some(matchup), Ok(outcome)) = (fight.matchup(0, weapon, 1), outcome) else { continue };
        let outcome = outcome.d00().unwrap();
        assert_eq!(matchup.damage, *outcome.damage().unwrap());
        assert_eq!(fight.to_hit(matchup, 0, 1, 0), outcome.hit().unwrap().check);
        assert_eq!(
            fight.to_resist(matchup, 1),
            outcome.resistance().unwrap().map(|resist| resist.check)
        );
        compared += 1;
    }
    assert!(compared > 500);
}

#[test]
fn a_unit_with_no_dex_resists_at_fifty_in_the_fight_and_in_its_working() {
    let mut entrants = Vec::new();
    Entrant::add_group(&mut entrants, Side::Foes, &unit(GIANT), 1);
    Entrant::add_group(&mut entrants, Side::Party, &unit(KNIGHT), 1);
    let fight = FightState::new(ActiveRules::default(), entrants);
    let action =
        Action { actors: fight.ids_of(&[0]), targets: fight.ids_of(&[1]), ..Action::default() };
    let PreviewDetails::Attacks(attacks) = action.preview(&fight).details else { panic!() };
    assert_eq!(attacks[0].to_resist.unwrap().highest, 50);
    let working = action.explain_attack(action.actors[0], &fight).unwrap();
    assert_eq!(working.resistance().unwrap().unwrap().check.highest, 50);
}
