//! Makes up 5e creatures, and writes them as text and as data.

use fastrand::Rng;
use serde_json::{Map, Value, json};

use super::{Case, dice_text, pick, respaced};

/// Each ability, and the heading of its field if it has one.
const ABILITIES: [(&str, &str); 6] =
    [("Str", "STR"), ("Dex", "DEX"), ("Con", ""), ("Int", "LOG"), ("Wis", "WIL"), ("Cha", "")];
const AWKWARD_NUMBERS: [&str; 8] =
    ["45/45", "10-20", "4d8+4", "12.5", "1 200", "11 + PB", "10 per level", "2k"];
const AWKWARD_SCORES: [&str; 6] = ["18/00", "12-14", "10.5", "?", "3d6", "1O"];
const AWKWARD_DAMAGE: [&str; 7] =
    ["2-12", "7 (2d6 + PB)", "11 (Zd6 + 4)", "2 to 12", "1d8 + level", "1.5", "2 x 1d6"];

struct Creature {
    name: &'static str,
    size: &'static str,
    armor_class: String,
    hit_points: String,
    /// Each score as it is written, and its modifier.
    abilities: Vec<(String, i32)>,
    /// Each name and text.
    actions: Vec<(&'static str, String)>,
}

fn make_up(random: &mut Rng) -> (Creature, Case) {
    let awkward = match random.u8(..6) {
        0 => Some((pick(random, &["BP", "Armor"]), pick(random, &AWKWARD_NUMBERS))),
        1 => Some((pick(random, &["STR", "DEX", "LOG", "WIL"]), pick(random, &AWKWARD_SCORES))),
        2 => Some(("Bite", pick(random, &AWKWARD_DAMAGE))),
        _ => None,
    };
    let value_of = |name: &str, plain: String| match awkward {
        Some((awkward, value)) if awkward == name => value.to_string(),
        _ => plain,
    };
    let name = pick(random, &["Ogre", "Storm King", "Giant rat", "Gear Hound"]);
    let (size, length) = pick(random, &[("Small", "3 ft"), ("Large", "10 ft"), ("Huge", "20 ft")]);
    let scores = [(); 6].map(|()| random.i32(1..=30));
    let class = random.i32(5..=25);
    let hit_points = random.u32(1..900);
    let armor = (class - 10 - (scores[1] / 2 - 5)).max(0) / 2;
    let mut fields = vec![
        ("Name", name.to_string()),
        ("Length", length.into()),
        ("BP", hit_points.to_string()),
        ("Armor", if armor == 0 { String::new() } else { armor.to_string() }),
    ];
    let mut abilities = Vec::new();
    for ((_, heading), score) in ABILITIES.into_iter().zip(scores) {
        abilities.push((value_of(heading, score.to_string()), score / 2 - 5));
        if !heading.is_empty() {
            fields.push((heading, (5 * score).to_string()));
        }
    }
    let mut actions = Vec::new();
    let mut weapons = Vec::new();
    for (name, reach) in [("Bite", "Melee"), ("Hurl Rock", "Ranged")] {
        let bonus = random.i32(-1..15);
        let (count, sides, added) = (random.u32(1..9), pick(random, &[4, 6, 10]), random.u32(1..9));
        let damage = value_of(
            name,
            format!("{} ({count}d{sides} + {added})", count * (sides + 1) / 2 + added),
        );
        let header = match random.u8(..3) {
            0 => format!("{reach} Weapon Attack: {bonus:+} to hit, reach 5 ft., one target. Hit:"),
            1 => format!("{reach} Attack Roll: {bonus:+}, reach 10 ft. Hit:"),
            _ => format!("{reach} Attack Roll: {bonus:+}, reach 10 ft."),
        };
        let rider = pick(
            random,
            &["", " plus 2 (1d4) fire damage if it charged", ", and the target falls"],
        );
        actions.push((name, format!("{header} {damage} piercing damage{rider}.")));
        weapons.push(format!(
            "{name} {} {reach} {}",
            dice_text(count, sides, added),
            40 + 5 * bonus
        ));
    }
    random.shuffle(&mut actions);
    let may_be_unset = match awkward {
        Some(("STR" | "DEX" | "LOG" | "WIL", _)) => vec!["STR", "DEX", "LOG", "WIL", "Armor"],
        _ => vec![],
    };
    let armor_class = value_of("Armor", class.to_string());
    let hit_points = value_of("BP", hit_points.to_string());
    let creature = Creature { name, size, armor_class, hit_points, abilities, actions };
    (creature, Case { file: String::new(), fields, weapons, awkward, may_be_unset })
}

fn ability_table(random: &mut Rng, creature: &Creature) -> String {
    let layout = random.u8(..4);
    let mut cells = Vec::new();
    for ((name, _), (score, modifier)) in ABILITIES.iter().zip(&creature.abilities) {
        cells.push(match layout {
            0 => format!("{score} ({modifier:+})"),
            1 => format!("{}\n{score} ({modifier:+})", name.to_uppercase()),
            2 => format!("{}{score} ({modifier:+})", name.to_uppercase()),
            _ => format!("{name} {score} {modifier:+} {modifier:+}"),
        });
    }
    let heading = ["STR DEX CON INT WIS CHA\n", "", "", "MOD SAVE MOD SAVE\n"][usize::from(layout)];
    format!("{heading}{}", cells.join(pick(random, &[" ", "\n", " | "])))
}

pub fn text_case(random: &mut Rng) -> Case {
    let (creature, case) = make_up(random);
    let bold = pick(random, &["", "", "**"]);
    let line = |label: &str, value: &str| format!("{bold}{label}{bold} {value}");
    let mut stats = vec![
        line(
            pick(random, &["Armor Class", "AC", "ARMOR CLASS", "Armor class:"]),
            &format!("{} (hide)", creature.armor_class),
        ),
        line(
            pick(random, &["Hit Points", "HP", "Hit points"]),
            &format!("{} (8d10 + 24)", creature.hit_points),
        ),
        line("Speed", "30 ft., swim 20 ft."),
        line("Saving Throws", "Str +12, Con +10"),
        line("Senses", "passive Perception 14"),
        line(pick(random, &["Challenge", "CR"]), "3 (700 XP)"),
        ability_table(random, &creature),
    ];
    if random.bool() {
        random.shuffle(&mut stats);
    }
    let mut lines = vec![creature.name.into(), format!("{} giant, evil", creature.size)];
    lines.extend(stats);
    lines.push("Actions".into());
    for (name, text) in &creature.actions {
        lines.push(line(&format!("{name}."), text));
    }
    let mut file = String::new();
    let breaks: &[&str] = pick(random, &[&["\n"][..], &["\n\n"], &[" "], &["\n", " ", ""]]);
    for line in lines {
        // With no space, two runs of capitals or of stars could not be told apart.
        let needs_space =
            !bold.is_empty() || file.ends_with(char::is_uppercase) || case.awkward.is_some();
        let joint = pick(random, breaks);
        file.extend([if joint.is_empty() && needs_space { " " } else { joint }, &line]);
    }
    if breaks == ["\n"] {
        file = pick(random, &[str::to_string, str::to_uppercase, str::to_lowercase])(&file);
    }
    let file = file.replace('-', pick(random, &["-", "−"]));
    Case { file: respaced(random, file.trim_start()), ..case }
}

pub fn data_case(random: &mut Rng) -> Case {
    let (creature, case) = make_up(random);
    let Creature { name, size, .. } = creature;
    let is_quoted = random.bool();
    let number = |text: &str| match text.parse::<f64>() {
        Ok(_) if !is_quoted => serde_json::from_str(text).unwrap(),
        _ => Value::from(text),
    };
    let (class, points) = (number(&creature.armor_class), number(&creature.hit_points));
    let scores: Vec<Value> = creature.abilities.iter().map(|(score, _)| number(score)).collect();
    let keys = ABILITIES.iter().map(|(name, _)| name.to_lowercase());
    let named_scores: Map<String, Value> = keys.zip(scores.clone()).collect();
    let actions = |write: fn(&str, &str) -> Value| {
        Vec::from_iter(creature.actions.iter().map(|(name, text)| write(name, text)))
    };
    let usual = actions(|name, text| json!({"name": name, "desc": text}));
    let layout = random.u8(..5);
    let mut record = match layout {
        0 => {
            json!({"name": name, "size": size, "armor_class": [{"value": class}], "hit_points": points, "actions": usual})
        }
        1 => {
            json!({"name": name, "size": {"name": size}, "armor_class": class, "hit_points": points, "actions": usual})
        }
        2 => {
            json!({"Name": name, "Type": format!("{size} giant"), "AC": {"Value": class}, "HP": {"Value": points},
            "Actions": actions(|name, text| json!({"Name": name, "Content": text}))})
        }
        3 => {
            json!({"name": name, "size": [size[..1]], "ac": [{"ac": class}], "hp": {"average": points},
            "action": actions(|name, text| json!({"name": name, "entries": [text.replace("Hit: ", "{@h}")]}))})
        }
        _ => json!({"name": name, "size": size, "ac": class, "hp": points, "actions": usual}),
    };
    match layout {
        1 | 2 => record["abilities"] = named_scores.into(),
        4 => record["stats"] = scores.into(),
        _ => record.as_object_mut().unwrap().extend(named_scores),
    }
    let file = if layout == 4 {
        let fields = record.as_object().unwrap().iter();
        let mut lines = Vec::from_iter(fields.map(|(key, value)| format!("{key}: {value}\n")));
        random.shuffle(&mut lines);
        format!("```statblock\n{}```", lines.concat())
    } else {
        pick(random, &["%", "[%]", "{\"results\": [%]}"]).replace('%', &format!("{record:#}"))
    };
    let may_be_unset =
        if matches!(case.awkward, Some(("DEX", _))) { vec!["Armor"] } else { vec![] };
    Case { file, may_be_unset, ..case }
}
