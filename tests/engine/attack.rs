//! The attack form, links as a codec for it, and what a bad value hides.

use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use tall_order::attack::AttackForm;
use tall_order::attack::grid::Grid;
use tall_order::campaign::Campaign;
use tall_order::formats::link::{Link, Screen};
use tall_order::notation::Named;
use tall_order::notation::words::percent;
use tall_order::rules::{ActiveRules, Field, Role, RuleSet, Switch, Topic};
use tall_order::{answer, text};

use crate::support::{BOOK_DRAGON, GIANT, KNIGHT, Table, ask, seeded, unit};

const D00: &str = "(rules=multiplier&)?a\\.len=[1-9][0-9]?ft&(d\\.len=[1-9]m|d\\.size=[1-4]\\.[1-9])&dmg=[1-3]D(6)?(/2)?(\\+[1-9])?&(score=[1-9]0|a\\.dex=[3-7]5(&a\\.level=[1-3])?)(&d\\.bp=[1-5]0)?(&d\\.dex=[3-7]0)?(&a\\.str=[5-9]4)?(&a\\.hero=1)?(&kind=ranged)?(&area=1)?(&d\\.swarm=1)?(&d\\.armor=[1-6])?(&mod=-?10)?(&d\\.mod=-?20)?(&[ad]\\.action=2)?(&(a\\.|d\\.)?mag=[1-4])?(&sized=0)?(&d00=[0-9]{2})?(&d\\.d00=[0-9]{2})?(&roll=[3-6])?(&limit=5)?(&sure=bands)?(&resist=negates)?(&far=beyond)?(&near=each)?(&bonus=down)?(&a\\.name=Ann%20%26%20Bo)?";
const COVENANT: &str = "rules=covenant&a\\.size=[1-9]&d\\.len=[1-9]m&dmg=[3-5]0(&d\\.armor=1[05])?(&kind=ranged)?(&d\\.cover=(50|75|90))?(&cover=damage)?(&[ad]\\.stance=(prone|kneeling))?(&part=(head|arm))?(&aim\\.head=5)?(&unsuited=1)?(&[ad]\\.extra=-?[1-3])?(&a\\.bid=[1-9]&d\\.bid=[1-9])?";

fn links() -> impl Strategy<Value = String> {
    prop_oneof![3 => D00, 1 => COVENANT].prop_map(|query| format!("#/attack?{query}"))
}

/// Two good values for a parameter that lead to different answers.
fn good_values(key: &str) -> Vec<&'static str> {
    match key {
        "rules" => vec!["scale", "multiplier"],
        "a.len" | "d.len" => vec!["2ft", "90ft"],
        "a.size" | "d.size" => vec!["2.1", "4.9", "3", "8"],
        "kind" => vec!["melee", "ranged"],
        "a.skill" => vec!["primary", "none"],
        "a.stance" | "d.stance" => vec!["standing", "prone"],
        "a.mag" | "mag" | "d.mag" | "a.action" | "d.action" => vec!["1", "4"],
        "area" | "a.hero" | "sized" | "several" | "d.swarm" | "crit" | "resisted" | "unsuited" => {
            vec!["0", "1"]
        }
        "no-roll" | "no-armor" => vec!["0", "1"],
        "against" => vec!["dex", "wil", "none"],
        "a.figure" | "d.figure" => vec!["person", "dragon"],
        "part" => vec!["head", "arm"],
        "roll" => vec!["3", "6"],
        _ => match Switch::ALL.iter().find(|switch| switch.key() == key) {
            Some(switch) => switch.readings().map(|(reading, _)| reading).into(),
            None => vec!["1", "11", "97"],
        },
    }
}

/// Everything that the page would say: its results, sentence, warnings and working.
fn said(link: &str) -> (BTreeMap<String, String>, Vec<String>) {
    let results = answer(link).results().map(|(name, value)| (name.into(), value.into())).collect();
    let (asked, mut words) = (ask(link), Vec::new());
    if let Ok(outcome) = &asked.outcome {
        let steps = outcome.steps(asked.odds()).into_iter();
        words.extend(
            steps.map(|step| {
                format!("{} {}", text::reason(&step.reason, outcome.names()), step.value)
            }),
        );
        words.extend(outcome.warnings().iter().map(text::warning));
        words.extend([asked.sentence(), text::strikes_back(&outcome.summary())]);
    }
    (results, words)
}

/// The numbers in some text, with their signs.
fn numbers(text: &str) -> Vec<&str> {
    let is_numeric = |c: char| c.is_ascii_digit() || "+−×.,".contains(c);
    let runs = text.split(move |c| !is_numeric(c)).map(|run| run.trim_matches(['.', ',']));
    runs.filter(|run| run.contains(|c: char| c.is_ascii_digit())).collect()
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn an_attack_survives_its_link(link in links(), spoiled in proptest::option::of(0..Field::ALL.len())) {
        let bad = spoiled.map(|field| format!("&{}=%21", Field::ALL[field].key())).unwrap_or_default();
        let before = ask(&(link + &bad));
        let after = ask(&Link::encode(Screen::Attack, before.attack.as_inputs(), &before.active_rules).to_string());
        prop_assert_eq!(after.outcome, before.outcome);
    }

    #[test]
    fn units_survive_their_link(rules in 0..3usize, a in 1..=10u64, d in 1..=10u64, weapon in 0..3usize) {
        let active_rules = ActiveRules::new(RuleSet::ALL[rules], Default::default());
        let form = AttackForm { weapon, rules: active_rules.rules, ..AttackForm::between(Some(a), Some(d)) };
        let attack = form.attack(&Campaign::with_starters(), &active_rules);
        let after = ask(&Link::encode(Screen::Attack, attack.as_inputs(), &active_rules).to_string());
        prop_assert!(after.outcome.is_ok());
        prop_assert_eq!(after.outcome, attack.resolve(&active_rules));
    }
}

/// Whatever is still shown beside a bad value must hold for any good value in its place.
#[test]
fn a_bad_value_leaves_nothing_that_depends_on_it() {
    // Any text is a name, so these cannot be spoiled.
    let is_free_text = |field: &Field| field.topic() == Topic::Name || *field == Field::Weapon;
    let is_of_attack = |field: &Field| field.role().is_some() || field.topic() == Topic::Roll;
    let fields = Field::ALL.iter().filter(|field| is_of_attack(field) && !is_free_text(field));
    let mut keys = Vec::from_iter(fields.map(|field| field.key()));
    keys.extend(Switch::ALL.iter().map(|switch| switch.key()));
    keys.push("rules");

    let mut runner = TestRunner::new(seeded());
    let mut compared: BTreeMap<&str, usize> = keys.iter().map(|key| (*key, 0)).collect();
    for _ in 0..40 {
        let link = links().new_tree(&mut runner).unwrap().current();
        for key in &keys {
            *compared.get_mut(key).unwrap() += compare_with_good_values(&link, key);
        }
    }
    compared.retain(|_, count| *count < 5);
    assert!(compared.is_empty(), "these were seldom or never compared: {compared:?}");
}

/// Gives how many good values were compared. There are none where the rule set has no such key.
fn compare_with_good_values(link: &str, key: &str) -> usize {
    let spoiled = format!("{link}&{key}=%21");
    if answer(&spoiled).errors().all(|(name, _)| name != key) {
        return 0;
    }
    let (results, words) = said(&spoiled);
    let mut mended_links =
        Vec::from_iter(good_values(key).iter().map(|value| format!("{link}&{key}={value}")));
    mended_links.retain(|mended| answer(mended).errors().count() <= answer(link).errors().count());
    for mended in &mended_links {
        let (good_results, good_words) = said(mended);
        for (name, value) in &results {
            assert_eq!(good_results.get(name), Some(value), "{name} in {mended}");
        }
        let mut known =
            Vec::from_iter(numbers(&good_words.join(" ")).into_iter().map(String::from));
        known.extend(good_results.values().map(|value| value.replace('-', "−")));
        for number in numbers(&words.join(" ")) {
            let bare = number.trim_start_matches(['+', '×']).replace(',', "");
            let is_known = known.iter().any(|known| known == number || *known == bare);
            assert!(is_known, "{number} in {words:?} at {mended}");
        }
    }
    mended_links.len()
}

#[test]
fn a_sentence_drops_the_clause_that_a_bad_value_blocks() {
    let sentence =
        |bad| ask(&format!("#/attack?a.size=3.3&d.size=2.4&dmg=1D&score=90&{bad}")).sentence();
    assert_eq!(sentence("mag=x"), "Attacker hits Defender on 60 or under (61%).");
    assert_eq!(sentence("far=x"), "Attacker attacks Defender for 10–100 damage.");
}

#[test]
fn a_harmless_attack_says_what_would_do_harm() {
    let warning = |link: &str| text::warning(&ask(link).outcome.unwrap().warnings()[0]);
    // 2D on Massive BP is at most 0.2, and must clear armor 3 by a tenth: 310, or 20 at ×1.
    assert_eq!(
        warning("#/attack?a.size=2.4&d.size=4.2&dmg=2D&d.armor=3"),
        "This weapon can do no harm: its best critical comes to 0.4, and armor stops 3. It would take the same dice at Massive magnitude, or a weapon that rolls 310 or more."
    );
    assert!(
        warning("#/attack?rules=covenant&a.size=3&d.size=8&dmg=30&d.armor=10")
            .ends_with("deals 36 or more.")
    );
}

fn duel(attacker: &str, defender: &str) -> (Table, AttackForm) {
    let mut table = Table::default();
    let [a, d] = [attacker, defender].map(|json| Some(table.act(|it| it.add_units(&[unit(json)]))));
    (table, AttackForm::between(a, d))
}

fn result(table: &Table, form: &AttackForm, name: &str) -> String {
    let link = Link::encode(
        Screen::Attack,
        form.attack(table.campaign(), &table.active_rules()).as_inputs(),
        &table.active_rules(),
    );
    answer(&link.to_string()).result(name).unwrap().into()
}

#[test]
fn a_book_dragon_is_not_ten_times_too_strong() {
    let (table, mut form) = duel(BOOK_DRAGON, KNIGHT);
    assert_eq!(result(&table, &form, "max"), "100");
    form.swap();
    assert_eq!(result(&table, &form, "factor"), "1");
}

#[test]
fn nothing_typed_for_one_target_stays_for_the_next() {
    let (_, mut form) = duel(BOOK_DRAGON, KNIGHT);
    let fresh = form.clone();
    for field in [Field::DArmor, Field::Resisted, Field::Limit] {
        form.type_in(field, "1");
    }
    form.pick(Role::Defender, fresh.defender);
    assert_eq!(form, fresh);
}

#[test]
fn swapping_twice_changes_nothing() {
    let (_, mut form) = duel(BOOK_DRAGON, KNIGHT);
    form.pick_weapon(1);
    form.type_in(Field::Modifier, "10");
    let before = form.clone();
    form.swap();
    assert_eq!((form.weapon, form.typed.get(Field::Modifier)), (0, None));
    form.swap();
    assert_eq!(form, before);
}

#[test]
fn a_tried_roll_goes_when_its_dice_change() {
    let (mut table, mut form) = duel(KNIGHT, KNIGHT);
    table.rules = RuleSet::Multiplier;
    let rules = table.active_rules();
    form = form.under(rules.rules);
    form.type_in(Field::ALength, "60 ft");
    let outcome = form.attack(table.campaign(), &rules).resolve(&rules).unwrap();
    form.roll(&outcome, &mut |sides| sides);
    let roll = |form: &AttackForm| {
        let attack = form.attack(table.campaign(), &rules);
        assert_eq!(attack.errors(), []);
        attack.slot(Field::Roll).unwrap().text()
    };
    let tried = roll(&form);
    assert_ne!(tried, "");
    form.type_in(Field::DArmor, "1");
    assert_eq!(roll(&form), tried);
    form.type_in(Field::ALength, "6 ft");
    assert_eq!(roll(&form), "");
}

#[test]
fn an_attack_that_cannot_drop_its_target_says_so() {
    let sentence = |in_one, in_three, resists| {
        let words = text::DropSentence::new("Knight", in_one, Some(in_three), resists);
        format!(
            "{}{}{}{}{}",
            words.opening,
            percent(in_one),
            words.middle,
            percent(in_three),
            words.ending
        )
    };
    assert_eq!(
        sentence(0.0, 0.0, true),
        "One attack can’t drop Knight (0%), and neither can three (0%)."
    );
    assert_eq!(
        sentence(0.0, 0.1, false),
        "One attack can’t drop Knight (0%), but three have a chance of 10%."
    );
    assert_eq!(
        sentence(0.4, 0.8, true),
        "One attack drops Knight 40% of the time. With three, the chance is 80%. That allows for resisting."
    );
    assert_eq!(text::chance_to_drop("it", 0.0), "One attack can’t drop it");
}

#[test]
fn a_roll_is_explained_only_where_something_was_done_to_it() {
    let sentence = |more: &str| {
        let outcome = ask(&format!("#/attack?d.size=2.4&dmg=1D&roll=3&{more}")).outcome.unwrap();
        let outcome = outcome.d00().unwrap();
        text::roll_sentence(outcome.landed.as_ref().unwrap(), outcome.scale)
    };
    assert_eq!(sentence("a.size=2.4"), "Hit for 3");
    assert_eq!(sentence("a.size=2.4&limit=2"), "Hit for 2: 3, held to 2");
    assert_eq!(sentence("a.size=3.3&d.armor=6"), "Hit for 24: 3 × 10 − 6 armor = 24");
}

#[test]
fn each_field_has_a_key_of_its_own_and_a_side_has_one_opposite() {
    for field in Field::ALL {
        assert_eq!(Field::with_key(field.key()), Some(*field));
        if let Some(opposite) = field.opposite() {
            assert_eq!(opposite.opposite(), Some(*field));
        }
    }
}

#[test]
fn a_typed_score_outlasts_a_change_of_skill() {
    let (table, mut form) = duel(r#"{"sizes":{"scale":"2.4"},"score":70}"#, KNIGHT);
    for (field, text) in [(Field::ALevel, "3"), (Field::AttackRoll, "99"), (Field::Roll, "5")] {
        form.type_in(field, text);
    }
    assert_eq!([result(&table, &form, "hit"), result(&table, &form, "damage")], ["0.71", "0"]);
}

#[test]
fn a_typed_size_becomes_a_length_under_other_rules() {
    let (mut table, mut form) = duel(KNIGHT, KNIGHT);
    form.type_in(Field::ASize, "3.3");
    table.rules = RuleSet::Multiplier;
    // The middle of 3.3 is 43.75 ft, or ×8, and 6 ft is ×1.1.
    assert_eq!(result(&table, &form, "attack-mod"), "-14");
}

#[test]
fn tried_rolls_follow_the_odds_shown() {
    let (table, mut form) = duel(GIANT, KNIGHT);
    form.type_in(Field::Score, "90");
    form.type_in(Field::DDex, "50");
    let shown: f64 = result(&table, &form, "drop-1").parse().unwrap();
    let resolve = |form: &AttackForm| {
        form.attack(table.campaign(), &table.active_rules()).resolve(&table.active_rules()).unwrap()
    };
    let (before, mut random) = (resolve(&form), fastrand::Rng::with_seed(1));
    let drops = (0..4000).filter(|_| {
        form.roll(&before, &mut |sides| random.i64(1..=sides));
        resolve(&form).d00().unwrap().landed.clone().unwrap().damage().unwrap()
            >= "30".parse().unwrap()
    });
    assert!(shown > 0.2 && (drops.count() as f64 / 4000.0 - shown).abs() < 0.025);
}

#[test]
fn a_typed_side_goes_into_a_fight_with_the_same_numbers() {
    let (mut table, mut form) = duel(GIANT, KNIGHT);
    form.pick(Role::Attacker, None);
    for (field, text) in
        [(Field::ALength, "40 ft"), (Field::Damage, "2D"), (Field::Score, "80"), (Field::DBp, "12")]
    {
        form.type_in(field, text);
    }
    let active_rules = table.active_rules();
    table.act(|change| form.take_to_fight(&active_rules, change));
    assert_eq!(table.order(), ["Knight", "Giant 3.3"]);
    let cell = Grid::new(&table.fight()).cell(1, 0).unwrap();
    assert_eq!([cell.to_hit.to_string(), cell.damage.to_string()], ["51%", "20–200"]);
    assert_eq!(
        table.health(
            table.fight().entrants()
                [table.fight().groups()[table.fight().order()[0].group].members[0]]
                .id
        ),
        "12 BP"
    );
}

#[test]
fn the_grid_picks_the_best_weapon_and_looks_past_this_round() {
    let mut table = Table::default();
    let (_, dragon, fallen) =
        (table.enlist(KNIGHT, 1), table.enlist(BOOK_DRAGON, 1)[0], table.enlist(GIANT, 1)[0]);
    table.act(|change| change.hurt(fallen, "24".parse().unwrap()));
    let part = tall_order::campaign::FighterPart::Actions;
    table.act(|change| {
        change.edit_fighter(dragon, part, &|state| state.actions = "2".parse().unwrap())
    });
    let grid = Grid::new(&table.fight());
    let breath = grid.cell(1, 0).unwrap();
    assert_eq!((grid.contenders.len(), grid.cell(0, 0)), (2, None));
    assert_eq!([breath.weapon_name, breath.to_hit.to_string()], ["Breath", "56%"]);
}

#[test]
fn real_dice_are_read_face_by_face() {
    let dealt = |roll| {
        answer(&format!("#/attack?a.size=2.4&d.size=2.4&dmg=2D&roll={roll}"))
            .result("damage")
            .map(String::from)
    };
    assert_eq!(["0+7", "3%205", "15"].map(dealt), ["17", "8", "15"].map(|sum| Some(sum.into())));
    assert_eq!(["3+5+7", "15+3", "21"].map(dealt), [None, None, None]);
    let term = |dice: &str| dice.parse::<tall_order::Dice>().unwrap().terms()[0];
    assert_eq!([term("3D").read_sum("3.5,0"), term("1D").read_sum("0")], [Ok(18), Ok(10)]);
}
