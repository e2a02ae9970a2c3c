//! Links with their right results.

use serde_json::Value;

fn check(cases: &str) {
    let mut failures = Vec::new();
    for line in cases.lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let link = case["link"].as_str().unwrap();
        let answer = tall_order::answer(link);
        let errors: Vec<&str> = answer.errors().map(|(name, _)| name).collect();
        if errors != Vec::from_iter(case["error"].as_str()) {
            failures.push(format!("{link}: errors at {errors:?}"));
        }
        for (name, expected) in case["expect"].as_object().into_iter().flatten() {
            let found = answer.result(name);
            let agrees = match (expected.as_f64(), found.and_then(|text| text.parse::<f64>().ok()))
            {
                (Some(expected), Some(found)) => {
                    (found - expected).abs() <= 1e-9 * expected.abs().max(1.0)
                }
                _ => found == expected.as_str() && found.is_some(),
            };
            if !agrees {
                failures.push(format!("{link}: {name} is {found:?}, not {expected}"));
            }
        }
    }
    assert!(cases.lines().count() > 0 && failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn published() {
    check(include_str!("../cases/published.jsonl"));
}

#[test]
fn typed() {
    check(include_str!("../cases/typed.jsonl"));
}

#[test]
fn words() {
    check(include_str!("../cases/words.jsonl"));
}

#[test]
fn generated() {
    check(include_str!("../cases/generated.jsonl"));
}

#[test]
fn swarms() {
    check(include_str!("../cases/swarms.jsonl"));
}

#[test]
fn other_games() {
    check(include_str!("../cases/other-games.jsonl"));
}
