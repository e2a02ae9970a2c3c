//! Addresses, history entries, and whose rules a screen is shown under.

use std::sync::Arc;

use tall_order::answer;
use tall_order::attack::AttackForm;
use tall_order::campaign::{Campaign, library};
use tall_order::formats::link::{Params, Screen};
use tall_order::navigation::Location;
use tall_order::notation::Named;
use tall_order::rules::{ActiveRules, Field, House, Inputs, Role, RuleSet, Switch};

/// The viewer plays Covenant, with a house rule of their own.
fn active_rules(location: &Location) -> ActiveRules {
    let mut house = House::default();
    house.switch(Switch::Far, true);
    location.route.active_rules(RuleSet::Covenant, &Arc::new(house)).0
}

fn shown_under(location: &Location) -> (RuleSet, bool) {
    (active_rules(location).rules, active_rules(location).house.is_switched(Switch::Far))
}

fn address(location: &Location) -> String {
    location.address(&Campaign::with_starters(), &active_rules(location)).to_string()
}

fn visit(address: &str) -> Location {
    Location::default().open(address, None, Screen::Attack)
}

#[test]
fn a_bare_address_leads_home() {
    let screen = |address| Location::default().open(address, None, Screen::Fight).route.screen;
    assert_eq!(
        ["", "#/", "#/attack", "#/?dmg=1D"].map(screen),
        [Screen::Fight, Screen::Fight, Screen::Attack, Screen::Attack]
    );
}

#[test]
fn a_link_lends_its_rules_only_while_it_is_open() {
    let link = visit("#/attack?a.size=3.3&d.size=2.4");
    assert_eq!(shown_under(&link), (RuleSet::Scale, false));
    let tab = link.open("#/attack", None, Screen::Attack);
    assert_eq!(shown_under(&tab), (RuleSet::Covenant, true));
    assert_eq!(shown_under(&visit("#/fight?rules=scale&far=mirror")), (RuleSet::Covenant, true));
}

#[test]
fn rules_and_print_show_another_rule_set_with_the_viewers_own_house() {
    for address in ["#/rules?rule=str-roll", "#/print?rules=scale"] {
        assert_eq!(shown_under(&visit(address)), (RuleSet::Scale, true), "{address}");
    }
    let mut shared = visit("#/rules?rules=multiplier&far=mirror");
    assert_eq!(shown_under(&shared), (RuleSet::Multiplier, false));
    shared.route.use_own_house();
    assert_eq!(shown_under(&shared), (RuleSet::Covenant, true));
}

#[test]
fn a_button_carries_a_links_rules_on_but_not_into_the_fight() {
    let size = visit("#/size?len=40ft&rules=multiplier");
    assert_eq!(shown_under(&size.onward(Screen::Chart, Params::default())).0, RuleSet::Multiplier);
    assert_eq!(shown_under(&size.onward(Screen::Fight, Params::default())).0, RuleSet::Covenant);
}

#[test]
fn each_history_entry_returns_to_its_own_attack() {
    let mut first = Location::default();
    first.forms.attack.type_in(Field::ALength, "40 ft");
    let mut second = first.to(Screen::Size).to(Screen::Attack);
    assert_eq!(second.forms.attack, first.forms.attack);
    second.forms.attack.type_in(Field::ALength, "2 ft");
    let back = second.open(&address(&first), Some(&first.entry()), Screen::Attack);
    assert_eq!(back.forms.attack.attacker, first.forms.attack.attacker);
    assert_eq!((address(&back), shown_under(&back)), (address(&first), shown_under(&first)));
}

#[test]
fn an_entry_left_by_the_first_release_opens_as_its_link() {
    let old = r#"{"draft":null,"params":[],"unit":null}"#;
    let location =
        Location::default().open("#/attack?a.size=3.3&d.size=2.4", Some(old), Screen::Attack);
    assert_eq!(address(&location), "#/attack?a.size=3.3&d.size=2.4");
}

#[test]
fn a_cut_off_link_shows_nothing_of_itself() {
    let location = visit("#/attack?shared=1&a.size=3.3&d.si");
    assert!(location.route.cut_off);
    assert_eq!(location.forms.attack, Location::default().forms.attack);
}

#[test]
fn a_rolled_str_counts_only_for_the_size_it_was_rolled_for() {
    let mut location = visit("#/size?size=2.9");
    location.forms.size.roll_strength("2.9".parse().unwrap(), |_| 5);
    let strength = |location: &Location| {
        location.forms.size.sizing(&active_rules(location)).slot(Field::Strength).unwrap().text()
    };
    assert_eq!(strength(&location), "135");
    let mut reloaded =
        Location::default().open(&address(&location), Some(&location.entry()), Screen::Attack);
    reloaded.forms.size.pick_size("2.1".parse().unwrap());
    assert_eq!(strength(&reloaded), "");
}

#[test]
fn a_parameter_counts_however_many_come_before_it() {
    let rows: String = (0..500).map(|row| format!("drive.d{row}=1&junk{row}=1&")).collect();
    let answer = answer(&format!("#/size?{rows}len=40ft"));
    assert_eq!(answer.result("size"), Some("3.3"));
}

#[test]
fn a_reload_keeps_every_library_units_answer_before_the_library_has_come() {
    let units = library::read(include_str!("../../static/library.jsonl")).unwrap();
    let ids: Vec<_> = units.iter().map(|(id, _)| *id).collect();
    assert!(ids.len() > 100);
    let starters = Campaign::with_starters();
    let mut whole = Campaign::with_starters();
    whole.add_to_library(units);

    for rules in RuleSet::ALL {
        let rules = ActiveRules::new(*rules, Arc::default());
        for pair in ids.windows(2) {
            let mut before = Location::default();
            before.forms.attack = AttackForm::between(Some(pair[0]), Some(pair[1]));
            let link = before.address(&whole, &rules);
            let after =
                Location::default().open(&link.to_string(), Some(&before.entry()), Screen::Attack);
            assert_eq!(after.address(&starters, &rules), link);
            assert_eq!(after.address(&whole, &rules), link);
            assert!(after.forms.attack.lacks_unit(Role::Attacker, &starters));
            assert!(!after.forms.attack.lacks_unit(Role::Attacker, &whole));
        }
    }
}

#[test]
fn a_tab_returns_to_the_link_that_was_open_on_it() {
    let scales = ActiveRules::new(RuleSet::Scale, Arc::default());
    for link in ["#/attack?dmg=2D&a.size=3.3&d.size=2.4", "#/size?size=3.3", "#/chart?pick=Horse"] {
        let opened = visit(link);
        let returned = opened.to(Screen::Units).to(opened.route.screen);
        assert_eq!(returned.address(&Campaign::default(), &scales).to_string(), link);
    }
}

#[test]
fn back_to_a_size_remembers_that_it_was_saved() {
    let mut saved = visit("#/size?len=40ft");
    saved.forms.saved_from_size = Some(7);
    let later = saved.open("#/size?len=2ft", None, Screen::Attack);
    assert_eq!(later.forms.saved_from_size, None);
    let back = later.open(&address(&saved), Some(&saved.entry()), Screen::Attack);
    assert_eq!(back.forms.saved_from_size, Some(7));
}
