//! What `docs/architecture.md` says of how the modules depend on each other.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

fn sources(folder: &Path) -> Vec<(PathBuf, String)> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let read = |path: PathBuf| match path.extension() {
        None => sources(&path),
        Some(extension) if extension == "rs" => {
            vec![(path.clone(), fs::read_to_string(path).unwrap())]
        }
        Some(_) => Vec::new(),
    };
    paths.flat_map(read).collect()
}

/// For each folder in `parent`, the other folders there that it names after `prefix`.
fn imports(parent: &str, prefix: &str) -> BTreeMap<String, BTreeSet<String>> {
    let folders =
        fs::read_dir(parent).unwrap().map(|entry| entry.unwrap().path()).filter(|it| it.is_dir());
    let names: Vec<String> =
        folders.map(|it| it.file_name().unwrap().to_str().unwrap().into()).collect();
    let imported_by = |name: &String| {
        let code: String =
            sources(&Path::new(parent).join(name)).into_iter().map(|it| it.1).collect();
        let used = names
            .iter()
            .filter(|other| *other != name && code.contains(&format!("{prefix}{other}::")));
        (name.clone(), used.cloned().collect())
    };
    names.iter().map(imported_by).collect()
}

fn assert_no_cycle(mut left: BTreeMap<String, BTreeSet<String>>) {
    assert!(left.len() > 3);
    while let Some(leaf) =
        left.keys().find(|name| left[*name].iter().all(|it| !left.contains_key(it))).cloned()
    {
        left.remove(&leaf);
    }
    assert!(left.is_empty(), "a cycle runs through these: {left:#?}");
}

#[test]
fn no_modules_import_each_other() {
    assert_no_cycle(imports("src", "crate::"));
    assert_no_cycle(imports("src/app", "app::"));
}

#[test]
fn the_rules_and_the_attack_code_know_no_format_and_no_wording() {
    let engine = imports("src", "crate::");
    for module in ["rules", "attack", "fight", "sizing", "campaign"] {
        assert!(
            !engine[module].contains("formats") && !engine[module].contains("text"),
            "{module}"
        );
    }
}

#[test]
fn shared_components_touch_no_store() {
    let app = imports("src/app", "app::");
    assert_eq!(app["ui"], BTreeSet::from(["platform".into()]));
    assert!(app["platform"].is_empty());
}

#[test]
fn a_rule_set_is_named_only_where_the_compiler_checks_that_all_are() {
    let names_one = |code: &str| {
        ["Scale", "Multiplier", "Covenant"]
            .iter()
            .any(|it| code.contains(&format!("RuleSet::{it}")))
    };
    for (path, code) in
        sources(Path::new("src")).into_iter().filter(|(path, _)| !path.ends_with("lib.rs"))
    {
        let lines = code.lines().filter(|line| names_one(line));
        lines.for_each(|line| {
            assert!(line.contains(" => ") && !line.contains('|'), "{path:?}: {line}")
        });
    }
}
