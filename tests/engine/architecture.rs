//! What `docs/architecture.md` says of how the modules depend on each other. It parses the source,
//! so the way that an import or a `match` is written makes no difference.

use std::collections::{BTreeMap, BTreeSet};

use crate::source::{SourceFile, source_files};

type Imports = BTreeMap<String, BTreeSet<String>>;

/// For each folder in the module `parent`, the other folders there that it names.
fn imports(parent: &[&str]) -> Imports {
    let child_of = |path: &[String]| -> Option<String> {
        let is_inside = path.len() > parent.len() && path[..parent.len()] == *parent;
        is_inside.then(|| path[parent.len()].clone())
    };
    let mut imports = Imports::new();
    for file in source_files() {
        let Some(folder) = child_of(&file.folder) else { continue };
        let named = file.paths().into_iter().filter_map(|path| child_of(&path));
        imports.entry(folder.clone()).or_default().extend(named.filter(|other| *other != folder));
    }
    imports
}

fn assert_no_cycle(mut left: Imports) {
    assert!(left.values().filter(|named| !named.is_empty()).count() > 3);
    let is_leaf =
        |left: &Imports, name: &String| left[name].iter().all(|other| !left.contains_key(other));
    while let Some(leaf) = left.keys().find(|name| is_leaf(&left, name)).cloned() {
        left.remove(&leaf);
    }
    assert!(left.is_empty(), "a cycle runs through these: {left:#?}");
}

#[test]
fn no_modules_import_each_other() {
    assert_no_cycle(imports(&[]));
    assert_no_cycle(imports(&["app"]));
}

#[test]
fn the_rules_and_the_attack_code_know_no_format_and_no_wording() {
    let engine = imports(&[]);
    for module in ["rules", "attack", "fight", "sizing", "campaign", "search"] {
        assert!(!engine[module].contains("formats"), "{module} names formats");
        assert!(!engine[module].contains("text"), "{module} names text");
    }
}

#[test]
fn shared_components_touch_no_store() {
    let app = imports(&["app"]);
    assert_eq!(app["ui"], BTreeSet::from(["platform".into()]));
    assert!(app["platform"].is_empty());
}

/// So that adding a rule set or a game makes the compiler name each place that must know of it.
#[test]
fn no_match_on_a_rule_set_or_a_game_has_a_wildcard() {
    for file in source_files() {
        assert!(!file.has_wildcard_match_on("RuleSet"), "{:?}", file.path);
        assert!(!file.has_wildcard_match_on("Game"), "{:?}", file.path);
    }
}

#[test]
fn a_rule_set_is_named_only_in_a_match_arm_of_its_own() {
    let names = ["RuleSet::Scale", "RuleSet::Multiplier", "RuleSet::Covenant"];
    for file in source_files() {
        for line in file.code.lines().filter(|line| !line.trim_start().starts_with("//")) {
            if names.iter().any(|name| line.contains(name)) {
                assert!(line.contains(" => ") && !line.contains('|'), "{:?}: {line}", file.path);
            }
        }
    }
}

#[test]
fn an_import_is_seen_however_it_is_written() {
    for code in [
        "use crate::text;",
        "use crate::text as words;",
        "use crate::text::*;",
        "use crate::{odds::Work, text::{Label, tables}};",
        "use super::super::super::text::Label;",
        "use super::super::super::{odds, text};",
        "mod inner { use super::super::super::super::text; }",
        "fn f() { crate::text::gap(1); }",
        "fn f() { format!(\"{}\", crate::text::gap(1)); }",
    ] {
        let paths = SourceFile::new("src/rules/d00/check.rs".into(), code.into()).paths();
        assert!(paths.iter().any(|path| path[0] == "text"), "{code}: {paths:?}");
    }
    let harmless = "/// See `crate::text`.\nuse super::text; const A: &str = \"crate::text\";";
    let paths = SourceFile::new("src/notation/length.rs".into(), harmless.into()).paths();
    assert_eq!(paths, [["notation", "text"]]);
}

#[test]
fn a_wildcard_is_seen_however_it_is_written() {
    let has_wildcard = |body: &str| {
        let code = format!("impl Game {{ fn f(self) {{ {body} }} }}");
        SourceFile::new("src/rules/game.rs".into(), code).has_wildcard_match_on("Game")
    };
    assert!(has_wildcard("match self { Game::Covenant => 1, _ => 2 }"));
    assert!(has_wildcard("match self { Self::Covenant => 1, other => 2 }"));
    assert!(has_wildcard("match (self, 1) { (Game::Covenant, _) => 1, (_, _) => 2 }"));
    assert!(!has_wildcard("match self { Game::Covenant => 1, Game::D00Lite => 2 }"));
    assert!(!has_wildcard("match key { \"c\" => Game::Covenant, _ => Game::D00Lite }"));
}
