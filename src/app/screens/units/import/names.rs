//! Users' names in a sentence.

const MOST_SHOWN: usize = 40;

/// `Ogre, Troll and 12 more`. Each name is isolated, so that its script cannot reorder the others.
pub fn listed(names: &[String]) -> String {
    let shown = names.iter().take(MOST_SHOWN).map(|name| format!("\u{2068}{name}\u{2069}"));
    let shown = shown.collect::<Vec<_>>().join(", ");
    if names.len() > MOST_SHOWN {
        format!("{shown} and {} more", names.len() - MOST_SHOWN)
    } else {
        shown
    }
}
