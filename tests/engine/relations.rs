//! Riding, crewing, climbing and holding, with values worked by hand from the rules.

use tall_order::action::{Action, Incomplete, Maneuver, PreviewDetails};
use tall_order::campaign::{Encounter, Id, Member, Side};
use tall_order::fight::{FightState, OutOfReach};
use tall_order::forecast::{Aims, Effort, Simulation};
use tall_order::formats::link::Param;
use tall_order::formats::link::share::SharePayload;
use tall_order::rules::covenant::Rate;
use tall_order::rules::{Blocked, Relation, Resolved, Rule, RuleSet};
use tall_order::text;

use crate::support::{Table, unit};

/// Size 2.2, multiplier 0.5, Covenant size 4.
const HALFLING: &str = r#"{"name":"Halfling","sizes":{"length":"3 ft"},"hero":true,"strength":32,"dex":74,"score":77,"bp":"16","armor":"3",
    "weapons":[{"name":"Knife","dice":"1D"},{"name":"Sling","dice":"1D","reach":"ranged"}],"covenant_weapons":[{"name":"Knife","damage":30}]}"#;
/// Size 3.2, multiplier 4.5, Covenant size 7.
const GIANT: &str = r#"{"name":"Giant","figure":"person","sizes":{"length":"25 ft"},"written_for":"own","strength":30,"score":60,"bp":"24","armor":"1",
    "weapons":[{"name":"Fist","dice":"1D"},{"name":"Stomp","dice":"1D","area":true}],"covenant_armor":10,"discipline":100}"#;
const KNIGHT: &str =
    r#"{"name":"Knight","sizes":{"length":"6 ft"},"hero":true,"score":65,"bp":"30"}"#;
const HORSE: &str =
    r#"{"name":"Horse","sizes":{"length":"8 ft"},"hero":true,"bp":"40","mov":"16"}"#;
/// Size 3.4.
const SHIP: &str = r#"{"name":"Ship","sizes":{"length":"50 ft"},"hero":true,"written_for":"own","score":20,"bp":"10",
    "weapons":[{"name":"Cannon","dice":"1D","reach":"ranged","uses":2}]}"#;

fn table_with<const N: usize>(rules: RuleSet, units: [&str; N]) -> (Table, [Id; N]) {
    let mut table = Table { rules, ..Table::default() };
    let ids = units.map(|json| table.enlist(json, 1)[0]);
    (table, ids)
}

impl Table {
    fn maneuver(&self, actor: Id, maneuver: Maneuver, targets: &[Id]) -> Action {
        let mut action = self.aim(&[actor], 0, targets);
        action.choose_maneuver(maneuver);
        action
    }

    fn put(&mut self, ids: &[Id], relation: Relation, host: Id) {
        self.act(|change| change.set_host(ids, Some((host, relation))));
    }

    fn host(&self, id: Id) -> Option<(Id, Relation)> {
        let host = self.campaign().fighter(id).unwrap().state.host?;
        Some((host.fighter, host.relation))
    }

    fn needs(&self, action: &Action) -> i32 {
        match action.preview(&self.fight()).details {
            PreviewDetails::Attacks(attacks) => {
                let explained = action.explain_attack(attacks[0].attacker, &self.fight()).unwrap();
                assert_eq!(explained.hit().unwrap().check, attacks[0].to_hit);
                attacks[0].to_hit.highest
            }
            PreviewDetails::Checks(checks) => checks[0].check.highest,
            other => panic!("{other:?}"),
        }
    }

    fn offered(&self, actor: Id, targets: &[Id]) -> Vec<String> {
        let offers = self.aim(&[actor], 0, targets).offers(&self.fight());
        offers
            .iter()
            .map(|offer| format!("{} {}", offer.maneuver, text::offer_odds(offer)))
            .collect()
    }

    fn play(&mut self, mut action: Action, faces: &[i64]) {
        self.roll(&mut action, faces);
        self.apply(&action);
    }

    fn outbid(&mut self, mut action: Action, bids: [&str; 2]) {
        action.bids.attack = bids[0].parse().ok();
        action.bids.defense = bids[1].parse().ok();
        self.apply(&action);
    }

    fn rules_named(&self, action: &Action) -> Vec<Rule> {
        let explained = action.explain_attack(action.actors[0], &self.fight()).unwrap();
        explained.steps(Err(Blocked::Pending)).iter().filter_map(|step| step.rule).collect()
    }
}

#[test]
fn only_what_the_sizes_allow_is_offered() {
    let (table, [halfling, knight, horse, giant]) =
        table_with(RuleSet::Scale, [HALFLING, KNIGHT, HORSE, GIANT]);
    assert_eq!(table.offered(halfling, &[]), [""; 0]);
    assert_eq!(table.offered(halfling, &[giant]), ["climb 75%"]);
    assert_eq!(table.offered(halfling, &[knight]), ["ride no roll", "board no roll"]);
    assert_eq!(table.offered(knight, &[horse]), ["ride no roll"]);
    assert_eq!(table.offered(giant, &[halfling]), [""; 0]);
    assert!(table.aim(&[giant], 0, &[halfling]).offers_grab(&table.fight()));
    assert!(!table.aim(&[halfling], 0, &[giant]).offers_grab(&table.fight()));
}

#[test]
fn a_halfling_climbs_a_giant_stabs_it_and_is_shaken_off() {
    let (mut table, [halfling, giant]) = table_with(RuleSet::Scale, [HALFLING, GIANT]);
    table.play(table.maneuver(halfling, Maneuver::Climb, &[giant]), &[32]);
    assert_eq!(
        table.last_logged(),
        "Halfling passes a DEX check to climb (31 against 74). Halfling climbs onto Giant."
    );

    // 77, +20 for size, -20 for a second action. A 7 is 0.7, doubled, with no armor, rounded up.
    let stab = table.aim(&[halfling], 0, &[giant]);
    assert_eq!(table.needs(&stab), 77);
    assert!(table.rules_named(&stab).contains(&Rule::Climbing));
    table.play(stab, &[13, 7]);
    assert_eq!(table.health(giant), "22 Giant BP");
    // A sling finds no weak spot, so armor stops it.
    table.play(table.aim(&[halfling], 1, &[giant]), &[13, 7]);
    assert_eq!(table.health(giant), "22 Giant BP");

    table.next();
    table.next();
    // 60, -20 for size, -20 for a climber.
    assert_eq!(table.needs(&table.aim(&[giant], 0, &[halfling])), 20);
    let stomp = table.aim(&[giant], 1, &[halfling]);
    assert_eq!(table.waits_for(&stomp), Some(Incomplete::OutOfReach(OutOfReach::AreaOnClimber)));
    assert_eq!(table.offered(giant, &[]), ["shake 67%"]);
    table.play(table.maneuver(giant, Maneuver::Shake, &[]), &[34]);
    assert_eq!(table.host(halfling), None);
    assert!(table.last_logged().ends_with("(33 against 32). Halfling falls from Giant."));

    // Two full tens of feet, and no armor.
    table.play(Action::fall(halfling), &[4, 5]);
    assert_eq!(table.health(halfling), "7 BP");
    assert_eq!(table.fight().fall_of(0), None);
}

#[test]
fn a_climber_falls_however_its_host_goes() {
    for way in 0..3 {
        let (mut table, [halfling, giant, _]) = table_with(RuleSet::Scale, [HALFLING, GIANT, SHIP]);
        table.put(&[halfling], Relation::Climbing, giant);
        table.act(|change| match way {
            0 => change.hurt(giant, "24".parse().unwrap()),
            1 => change.set_health(giant, Default::default()),
            _ => change.remove_fighters(&[giant]),
        });
        assert_eq!(table.host(halfling), None);
        assert_eq!(table.fight().fall_of(0).unwrap().dice().unwrap().to_string(), "2D");
        table.act(|change| change.waive_fall(halfling));
        assert_eq!(table.fight().fall_of(0), None);
    }
}

#[test]
fn a_hold_takes_the_place_of_damage_and_is_harder_to_escape_from_the_large() {
    // STR 32, -20 for Grabbed and +60 from the GM, less 5 for each of 9 steps or 2 for each of 9 times.
    for (rules, needed) in [(RuleSet::Scale, 27), (RuleSet::Multiplier, 54)] {
        let (mut table, [halfling, giant]) = table_with(rules, [HALFLING, GIANT]);
        let mut grab = Action { grabs: true, ..table.aim(&[giant], 0, &[halfling]) };
        table.roll(&mut grab, &[2]);
        let mut resisted = grab.clone();
        resisted.roll_resistance(giant, halfling, &mut |_| 2);
        assert!(resisted.preview(&table.fight()).result.unwrap().host_changes.is_empty());
        table.apply(&grab);
        assert_eq!(table.host(halfling), Some((giant, Relation::Held)));
        assert_eq!(table.health(halfling), "16 BP");

        let leave = table.maneuver(halfling, Maneuver::Leave, &[]);
        assert_eq!(table.waits_for(&leave), Some(Incomplete::NoSuchHost));
        let mut escape = table.maneuver(halfling, Maneuver::Escape, &[]);
        escape.modifier = "60".parse().unwrap();
        assert_eq!(table.needs(&escape), needed);
        table.play(escape, &[needed as i64 + 1]);
        assert_eq!(table.host(halfling), None);
    }
}

#[test]
fn a_rider_has_its_mounts_mov_and_stays_mounted_between_fights() {
    let (mut table, [knight, horse, giant]) = table_with(RuleSet::Scale, [KNIGHT, HORSE, GIANT]);
    table.apply(&table.maneuver(knight, Maneuver::Ride, &[horse]));
    assert_eq!(table.last_logged(), "Knight mounts Horse.");
    let line = text::stats_in_turn(0, &table.fight());
    assert!(line.starts_with("Action 1") && line.ends_with("MOV 16"), "{line}");
    assert_eq!(table.waits_for(&table.aim(&[giant], 0, &[knight])), Some(Incomplete::NoD00));

    table.put(&[horse], Relation::Riding, knight);
    assert_eq!(table.host(horse), None);
    table.act(|change| change.end_fight());
    assert_eq!(table.host(knight), Some((horse, Relation::Riding)));
}

#[test]
fn a_crew_of_three_fights_with_its_ship_until_that_is_destroyed() {
    let (mut table, [ship]) = table_with(RuleSet::Scale, [SHIP]);
    let crew = table.enlist(KNIGHT, 3);
    let giant = table.enlist(GIANT, 1)[0];
    table.put(&crew, Relation::Aboard, ship);
    let turns: Vec<String> = (0..4).map(|_| table.next()).collect();
    assert!(!turns.contains(&"Ship".into()), "{turns:?}");

    let out_of_reach = |reason| Some(Incomplete::OutOfReach(reason));
    assert_eq!(
        table.waits_for(&table.aim(&[giant], 0, &[crew[0]])),
        out_of_reach(OutOfReach::TargetIsAboard)
    );
    assert_eq!(
        table.waits_for(&table.aim(&crew, 0, &[giant])),
        out_of_reach(OutOfReach::NeedsVesselWeapon)
    );
    assert_eq!(Action::new(crew.clone(), &table.fight()).weapon, 1);

    // Their own 65, and nothing for 3.4 on 3.2. The cannon has shots for two, each less 1 armor.
    let volley = table.aim(&crew, 1, &[giant]);
    assert_eq!(table.needs(&volley), 65);
    assert!(table.rules_named(&volley).contains(&Rule::Aboard));
    table.play(volley, &[61, 62, 5, 6]);
    assert_eq!(table.health(giant), "15 Giant BP");
    assert_eq!(table.waits_for(&table.aim(&crew, 1, &[giant])), Some(Incomplete::NoUsesLeft));

    table.play(table.aim(&[giant], 0, &[ship]), &[2, 10]);
    assert_eq!(table.health(ship), "down");
    assert!(crew.iter().all(|id| table.host(*id).is_none() && table.health(*id) == "30 BP"));
}

#[test]
fn in_covenant_each_check_is_an_opposed_bid() {
    let (mut table, [halfling, giant]) = table_with(RuleSet::Covenant, [HALFLING, GIANT]);
    table.outbid(table.maneuver(halfling, Maneuver::Climb, &[giant]), ["2", "1"]);
    assert_eq!(table.host(halfling), Some((giant, Relation::Climbing)));
    // 30, less 15 for three sizes, and no armor.
    table.outbid(table.aim(&[halfling], 0, &[giant]), ["2", "0"]);
    assert_eq!(table.health(giant), "84 Discipline");
    let PreviewDetails::Bids(swat) =
        table.aim(&[giant], 0, &[halfling]).preview(&table.fight()).details
    else {
        panic!()
    };
    assert_eq!(swat.attack.unwrap().advantages, -4);

    table.outbid(table.maneuver(giant, Maneuver::Shake, &[]), ["1", "0"]);
    // 60, less 2 and 1 in bids, and 10 for each of two sizes above 5.
    table.apply(&Action::fall(halfling));
    assert_eq!(table.health(halfling), "37 Discipline");

    table.outbid(Action { grabs: true, ..table.aim(&[giant], 0, &[halfling]) }, ["1", "0"]);
    assert_eq!(table.health(halfling), "37 Discipline");
    let escape = table.maneuver(halfling, Maneuver::Escape, &[]);
    let PreviewDetails::Bids(bids) = escape.preview(&table.fight()).details else { panic!() };
    let (own, holders) = (bids.attack.unwrap(), bids.defense.unwrap());
    assert_eq!((own.advantages, own.rate, holders.advantages), (-8, Rate::Double, -4));
    table.outbid(escape, ["1", "0"]);
    assert_eq!(table.host(halfling), None);
}

#[test]
fn an_encounters_mounts_survive_a_link_and_are_dealt_out() {
    let mut sender = Table::default();
    let [rider, mount] =
        [KNIGHT, HORSE].map(|json| sender.act(|change| change.add_units(&[unit(json)])));
    let member = |unit, count| Member { unit, count, side: Side::Foes };
    let mut patrol = Encounter::new("Patrol", vec![member(rider, 3), member(mount, 2)]);
    patrol.set_host(rider, Side::Foes, Some((mount, Relation::Riding)));
    patrol.set_host(mount, Side::Foes, Some((rider, Relation::Riding)));
    assert_eq!(patrol.hosts.len(), 1);

    let link = SharePayload::of_encounter(&patrol, sender.campaign()).link();
    let payload = SharePayload::read(link.params.text(Param::Add)).unwrap();
    let (mut table, _) = table_with(RuleSet::Scale, [HALFLING]);
    table.act(|change| payload.save_encounters(change));
    let received = table.campaign().encounters().next().unwrap().1.clone();
    table.act(|change| change.start_fight(&received));
    let hosts: Vec<_> = (1..4).map(|fighter| table.fight().host_of(fighter).unwrap().0).collect();
    assert_eq!(hosts, [4, 5, 4]);

    patrol.set_count(mount, Side::Foes, 0);
    assert_eq!(patrol.hosts, []);
}

#[test]
fn a_volley_is_dealt_out_among_the_tapped_targets() {
    let mut table = Table::default();
    let heroes: Vec<Id> = (0..4).map(|_| table.enlist(KNIGHT, 1)[0]).collect();
    let goblins = table.enlist(r#"{"name":"Goblin","sizes":{"length":"6 ft"},"score":50}"#, 5);
    let mut volley = table.aim(&goblins, 0, &heroes);
    volley.aim_at(&[heroes[1]], &table.fight());
    assert_eq!(volley.targets, [heroes[0], heroes[2], heroes[3]]);
    volley.aim_at(&[heroes[1]], &table.fight());

    table.play(volley, &[2, 2, 2, 2, 2, 1, 2, 3, 4, 5]);
    let left: Vec<String> = heroes.iter().map(|hero| table.health(*hero)).collect();
    assert_eq!(left, ["24 BP", "26 BP", "28 BP", "27 BP"]);
    assert_eq!(table.aim(&goblins[..2], 0, &heroes).targets, [heroes[0], heroes[3]]);
}

#[test]
fn on_the_heroes_scale_every_amount_is_restated_and_otherwise_named() {
    for (on_heroes_scale, weapon, apply, log, healed) in [
        (
            false,
            "60 · 1D Giant",
            "Apply 0.5 Giant damage",
            "for 0.5 Giant BP: 7 × 0.1 × 2 critical − 1 armor, rounded to 0.5. Giant: 23.5 Giant BP.",
            "24 Giant BP",
        ),
        (
            true,
            "60 · 1D ×10",
            "Apply 5 damage",
            "for 5: 7 × 2 critical − 10 armor, rounded to 5. Giant: 235 BP.",
            "23.8 Giant BP",
        ),
    ] {
        let (mut table, [halfling, giant]) = table_with(RuleSet::Scale, [HALFLING, GIANT]);
        table.on_heroes_scale = on_heroes_scale;
        assert_eq!(text::actions::in_turn(1, 0, &table.fight()), weapon);
        let mut stab = table.aim(&[halfling], 0, &[giant]);
        table.roll(&mut stab, &[12, 7]);
        assert_eq!(text::apply_label(&stab.preview(&table.fight()).result.unwrap()), apply);
        table.apply(&stab);
        assert!(table.last_logged().ends_with(log), "{}", table.last_logged());

        let kind = tall_order::action::ActionKind::Heal;
        let healing = "3".parse().ok();
        table.apply(&Action { kind, healing, ..table.aim(&[halfling], 0, &[giant]) });
        assert_eq!(table.health(giant), healed);

        let scale = table.fight().health(1).scale;
        assert_eq!(
            scale.read("25").unwrap().to_string(),
            if on_heroes_scale { "2.5" } else { "25" }
        );
        assert_eq!(scale.read("0.001").is_err(), on_heroes_scale);
    }
}

#[test]
fn a_forecast_counts_a_crew() {
    // The ship's own score hits 1 time in 100. Its crew's hits 98 or 99, and one shot is enough.
    let ship =
        SHIP.replace(r#""score":20"#, r#""score":0"#).replace(r#""dice":"1D""#, r#""dice":"100""#);
    let gunner = KNIGHT.replace(r#""score":65"#, r#""score":200,"init":99,"dex":99"#);
    let (mut table, [gunner, ship, _]) = table_with(RuleSet::Scale, [&gunner, &ship, GIANT]);
    let play = |table: &Table| {
        let fight = FightState::new(table.active_rules(), table.campaign().entrants());
        let tally = Simulation::new(&fight, Aims::default(), Effort::ROUGH).unwrap().finish();
        tally.share(tally.wins)
    };
    assert!(play(&table) < 0.1);
    table.put(&[gunner], Relation::Aboard, ship);
    assert!(play(&table) > 0.97);
}

#[test]
fn a_group_that_is_partly_aboard_acts_in_two_parts_and_the_crew_first() {
    let mut table = Table::default();
    let knights = table.enlist(KNIGHT, 2);
    let (ship, giant) = (table.enlist(SHIP, 1)[0], table.enlist(GIANT, 1));
    table.act(|change| change.set_host(&knights[1..], Some((ship, Relation::Aboard))));
    while !table.whose_turn().starts_with("Knight") {
        table.next();
    }
    let mut broadside = Action::for_turn(&table.fight());
    assert_eq!(broadside.actors, knights[1..]);
    assert_eq!(broadside.own(&table.fight()).unwrap().name, "Cannon");
    broadside.aim_at(&giant, &table.fight());
    table.roll(&mut broadside, &[99]);
    table.apply(&broadside);
    assert_eq!(Action::for_turn(&table.fight()).actors, knights[..1]);
}
