//! The log is stored as plain lines. Those that begin and end a fight start with the same words in
//! every format, which is how it is divided into fights.

use crate::campaign::{Campaign, Id};

/// Each is followed by a full stop, or by `: NAME.`
pub const FIGHT_BEGINS: &str = "A fight begins";
pub const FIGHT_IS_OVER: &str = "The fight is over";

#[derive(Clone, Debug, PartialEq)]
pub struct LoggedFight {
    /// Empty where the log does not give one.
    pub name: String,
    /// The oldest first. Never empty.
    pub lines: Vec<(Id, String)>,
}

/// The oldest fight first. The one that is under way has the name that it has now.
pub fn fights(campaign: &Campaign) -> Vec<LoggedFight> {
    let mut fights: Vec<LoggedFight> = Vec::new();
    let mut is_over = true;
    for (id, line) in campaign.log() {
        let begins = name_after(FIGHT_BEGINS, line);
        let ends = name_after(FIGHT_IS_OVER, line);
        if is_over || begins.is_some() {
            fights.push(LoggedFight { name: String::new(), lines: Vec::new() });
        }
        is_over = ends.is_some();
        let Some(fight) = fights.last_mut() else { continue };
        fight.lines.push((id, line.into()));
        if let Some(name) = begins.or(ends)
            && !name.is_empty()
        {
            fight.name = name.into();
        }
    }
    if let Some(fight) = fights.last_mut()
        && !is_over
        && campaign.is_fighting()
    {
        fight.name = campaign.fight_name();
    }
    fights
}

/// `None` unless the line starts with these words.
fn name_after<'a>(words: &str, line: &'a str) -> Option<&'a str> {
    let rest = line.lines().next()?.strip_prefix(words)?.strip_suffix('.')?;
    if rest.is_empty() { Some(rest) } else { rest.strip_prefix(": ") }
}
