//! What the first release answered. The snapshots are never edited: a correction is listed here.

use std::collections::BTreeMap;

use serde::Deserialize;
use tall_order::answer;

#[derive(Debug, Deserialize, PartialEq)]
struct Snapshot {
    link: String,
    results: BTreeMap<String, String>,
    errors: BTreeMap<String, String>,
}

fn answered_now(link: &str) -> Snapshot {
    let now = answer(link);
    // Results added since are no break.
    let released = now.results().filter(|(name, _)| !name.starts_with("game."));
    Snapshot {
        link: link.into(),
        results: released.map(|(name, value)| (name.into(), value.into())).collect(),
        errors: now.errors().map(|(name, error)| (name.into(), error.to_string())).collect(),
    }
}

/// The release judged a d00 as a hit when the DEX behind the score was bad, and showed its damage.
fn correct(snapshot: &mut Snapshot) {
    let has = |part| snapshot.link.contains(part);
    if has("&a.dex=!") && has("&d00=") && !has("&score=") {
        snapshot.results.remove("damage");
    }
}

fn check(snapshots: &str, count: usize) {
    assert_eq!(snapshots.lines().count(), count);
    let changes = snapshots.lines().filter_map(|line| {
        let mut then: Snapshot = serde_json::from_str(line).unwrap();
        correct(&mut then);
        let now = answered_now(&then.link);
        (now != then).then(|| format!("then {then:?}\n now {now:?}"))
    });
    let changes: Vec<String> = changes.collect();
    assert!(changes.is_empty(), "{}", changes.join("\n"));
}

#[test]
fn every_case_is_answered_as_it_was() {
    check(include_str!("../formats/v1/answers.jsonl"), 371);
}

#[test]
fn each_bad_value_hides_what_it_hid() {
    check(include_str!("../formats/v1/bad-values.jsonl"), 560);
}

#[test]
fn a_choice_can_still_be_spelled_out() {
    for line in include_str!("../formats/v1/spelled-out.jsonl").lines() {
        let links: BTreeMap<String, String> = serde_json::from_str(line).unwrap();
        let [spelled, keyed] = ["by-label", "by-key"].map(|way| answered_now(&links[way]));
        assert!(spelled.errors.is_empty() && !spelled.results.is_empty(), "{spelled:?}");
        assert_eq!(spelled.results, keyed.results);
    }
}
