//! Some PDF readers and chats give a whole 5e stat block as one line. This puts its breaks back.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::lines::Line;

/// Each pattern, and what it becomes.
const BREAKS: [(&str, &str); 4] = [
    (r"^([^.]*?) ((?:Tiny|Small|Medium|Large|Huge|Gargantuan) )", "$1\n$2"),
    (
        r" (Armor Class \d|AC \d|MOD SAVE|STR |Str \d|Saving Throws|Skills|Senses|Languages|Challenge \d|CR \d|Damage [IRV]|Condition Imm|Hit Points \d|HP \d)",
        "\n$1",
    ),
    (r"([.)\d]) ((?:Legendary |Bonus )?(?:Actions|ACTIONS|Traits|Reactions)) ", "$1\n$2\n"),
    (r"(\.|XP\)) ([A-Z][^.:\n]{0,40}\. )", "$1\n$2"),
];

pub fn unjoin(line: Line) -> Vec<Line> {
    static PATTERNS: LazyLock<[Regex; 4]> = LazyLock::new(|| {
        BREAKS.map(|(pattern, _)| Regex::new(pattern).expect("the pattern is valid"))
    });
    let has = |labels: &[&str; 2]| labels.iter().any(|label| line.text.contains(label));
    let marks = [[" Armor Class ", " AC "], [" Hit Points ", " HP "], [" CHA ", " Cha "]];
    if line.text.len() < 80 || !marks.iter().all(has) {
        return vec![line];
    }
    let mut text = line.text;
    for (pattern, (_, broken)) in PATTERNS.iter().zip(BREAKS) {
        text = pattern.replace_all(&text, broken).into();
    }
    let piece = |text: &str| Line { number: line.number, text: text.into(), ..Line::default() };
    text.lines().map(piece).collect()
}
