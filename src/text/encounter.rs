//! An encounter in a line.

use crate::campaign::{Id, Member};

/// `Fire drake, Goblin ×6`
pub fn roll_call(members: &[Member], name_of: impl Fn(Id) -> Option<String>) -> String {
    let mut names = Vec::new();
    for member in members {
        if let Some(name) = name_of(member.unit) {
            names.push(if member.count > 1 {
                format!("{name}\u{a0}×{}", member.count)
            } else {
                name
            });
        }
    }
    if names.is_empty() { "No one yet".into() } else { names.join(", ") }
}
