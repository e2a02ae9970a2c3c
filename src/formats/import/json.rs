//! Tells JSON from other text, and names the kinds of JSON that are not read.

use serde_json::Value;

use super::ReadError;

/// The text's data, or `None` where it is not meant as JSON.
pub fn parse(text: &str) -> Result<Option<Value>, ReadError> {
    // JSON copied from a page or a chat often comes in its fence.
    let text = text.trim().trim_start_matches("```json").trim_matches('`');
    if !opens_like_json(text) {
        return damaged_start(text).map_or(Ok(None), Err);
    }
    let data: Value = match serde_json::from_str(text) {
        Ok(data) => data,
        Err(error) if error.is_eof() => return Err(ReadError::JsonCutShort),
        Err(error) => return Err(ReadError::BadJson { line: error.line() }),
    };
    match unread_format(&data) {
        Some(error) => Err(error),
        None => Ok(Some(data)),
    }
}

/// Homebrewery's `{{` and markdown's links open with the same marks.
fn opens_like_json(text: &str) -> bool {
    let mut marks = text.chars().filter(|c| !c.is_whitespace());
    matches!(
        (marks.next(), marks.next()),
        (Some('{'), Some('"' | '}')) | (Some('['), Some('{' | ']'))
    )
}

/// JSON with a lost or a stray first line would otherwise pass for a spreadsheet.
fn damaged_start(text: &str) -> Option<ReadError> {
    // The YAML in one of Obsidian's fences may quote its keys too.
    if text.contains("statblock") || !text.lines().take(5).any(starts_with_key) {
        return None;
    }
    let below_first_line = text.split_once('\n').map_or("", |(_, below)| below);
    Some(if opens_like_json(below_first_line) {
        ReadError::BadJson { line: 1 }
    } else if text.contains("\"unit:") {
        ReadError::BackupWithoutStart
    } else {
        ReadError::JsonCutShort
    })
}

/// Whether it is a line from inside a JSON object, such as `"hp": 7,`.
fn starts_with_key(line: &str) -> bool {
    let quoted = line.trim_start().strip_prefix('"').and_then(|rest| rest.split_once('"'));
    let Some((key, rest)) = quoted else { return false };
    let Some(value) = rest.strip_prefix(':') else { return false };
    let opens_value = |c: char| c.is_ascii_digit() || "{[\"".contains(c);
    !key.is_empty() && value.trim_start().starts_with(opens_value)
}

/// These files hold the ingredients of a stat block, from which their own tools work it out.
fn unread_format(data: &Value) -> Option<ReadError> {
    let first = data.get(0).unwrap_or(data);
    // Foundry has kept an actor's stats under each of these names.
    let has_attributes = |key: &str| first[key]["attributes"].is_object();
    if data["app"] == "tall-order" {
        Some(ReadError::Backup)
    } else if first.get("strPoints").is_some() {
        Some(ReadError::TetraCube)
    } else if has_attributes("system") || (has_attributes("data") && first["items"].is_array()) {
        Some(ReadError::Foundry)
    } else {
        None
    }
}
