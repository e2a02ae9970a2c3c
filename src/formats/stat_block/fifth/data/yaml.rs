//! From the YAML of a `statblock` fence to the values that JSON has.

use std::collections::BTreeMap;

use granit_parser::{Event, Parser, ScalarStyle, StrInput};
use serde_json::{Map, Value};

use super::wording::without_links;
use crate::formats::stat_block::lines::quoted;

const DEEPEST_NESTING: usize = 20;
/// An alias copies an earlier value, so a few lines of them can stand for millions. This is
/// roughly how many bytes all the aliases of one file may copy.
const ROOM_FOR_COPIES: usize = 1_000_000;
const BYTES_FOR_EACH_VALUE: usize = 32;

const BROKEN: &str = "Its YAML is broken.";
const TOO_DEEP: &str = "Its YAML is nested more deeply than any stat block.";
const TOO_MANY_COPIES: &str = "This file’s YAML aliases repeat more than the limit of 1 MB.";

/// Reads the fences of one file.
pub struct YamlReader {
    room_for_copies: usize,
}

impl YamlReader {
    pub fn new() -> Self {
        Self { room_for_copies: ROOM_FOR_COPIES }
    }

    /// The fence's value, or why it has none.
    pub fn read(&mut self, yaml: &str) -> Result<Value, String> {
        // Obsidian takes `[[Common]], [[Orc]]` as links, where YAML would see broken lists.
        let yaml = without_links(&yaml.replace('\u{a0}', " "));
        let mut builder = Builder {
            parser: Parser::new_from_str(&yaml),
            anchored: BTreeMap::new(),
            room_for_copies: &mut self.room_for_copies,
        };
        let value = builder.next_value(0)?;
        if builder.next_value(0)?.is_some() {
            return Err("Its YAML holds two documents. Give each a fence of its own.".into());
        }
        Ok(value.unwrap_or_default())
    }
}

struct Builder<'a> {
    parser: Parser<'a, StrInput<'a>>,
    /// By the parser's number for each anchor.
    anchored: BTreeMap<usize, Value>,
    room_for_copies: &'a mut usize,
}

impl Builder<'_> {
    /// `None` at the end of a list, a mapping or the text.
    fn next_value(&mut self, depth: usize) -> Result<Option<Value>, String> {
        if depth > DEEPEST_NESTING {
            return Err(TOO_DEEP.into());
        }
        let (value, anchor) = loop {
            let Some(next) = self.parser.next() else { return Ok(None) };
            let (event, _) = next.map_err(|error| {
                format!("Its YAML is broken on its line {}.", error.marker().line())
            })?;
            match event {
                Event::Scalar(text, style, anchor, _) => break (scalar(&text, style), anchor),
                Event::SequenceStart(_, anchor, _) => break (self.list(depth + 1)?, anchor),
                Event::MappingStart(_, anchor, _) => break (self.mapping(depth + 1)?, anchor),
                Event::Alias(anchor) => return self.copy(anchor, depth).map(Some),
                Event::SequenceEnd | Event::MappingEnd | Event::StreamEnd => return Ok(None),
                _ => {}
            }
        };
        if anchor != 0 {
            self.anchored.insert(anchor, value.clone());
        }
        Ok(Some(value))
    }

    fn list(&mut self, depth: usize) -> Result<Value, String> {
        let mut items = Vec::new();
        while let Some(item) = self.next_value(depth)? {
            items.push(item);
        }
        Ok(Value::Array(items))
    }

    fn mapping(&mut self, depth: usize) -> Result<Value, String> {
        let mut own = Map::new();
        while let Some(key) = self.next_value(depth)? {
            let key = key.as_str().map_or_else(|| key.to_string(), String::from);
            if own.contains_key(&key) {
                return Err(format!("Its YAML gives {} twice.", quoted(&key)));
            }
            own.insert(key, self.next_value(depth)?.ok_or(BROKEN)?);
        }
        // `<<: *goblin` brings in another mapping's fields.
        if own.get("<<").is_some_and(Value::is_object)
            && let Some(Value::Object(mut merged)) = own.remove("<<")
        {
            merged.extend(own);
            own = merged;
        }
        Ok(Value::Object(own))
    }

    fn copy(&mut self, anchor: usize, depth: usize) -> Result<Value, String> {
        let value = self.anchored.get(&anchor).ok_or(BROKEN)?;
        take_room(value, depth, self.room_for_copies)?;
        Ok(value.clone())
    }
}

/// Counts a copy of the value against the limits.
fn take_room(value: &Value, depth: usize, room: &mut usize) -> Result<(), &'static str> {
    if depth > DEEPEST_NESTING {
        return Err(TOO_DEEP);
    }
    let text_length = match value {
        Value::String(text) => text.len(),
        Value::Object(fields) => fields.keys().map(String::len).sum(),
        _ => 0,
    };
    *room = room.checked_sub(BYTES_FOR_EACH_VALUE + text_length).ok_or(TOO_MANY_COPIES)?;
    match value {
        Value::Array(items) => items.iter().try_for_each(|item| take_room(item, depth + 1, room)),
        Value::Object(fields) => {
            fields.values().try_for_each(|item| take_room(item, depth + 1, room))
        }
        _ => Ok(()),
    }
}

/// Anything but a whole number stays as it is written, for its own field to judge.
fn scalar(text: &str, style: ScalarStyle) -> Value {
    if style != ScalarStyle::Plain {
        return text.into();
    }
    match text {
        "" | "~" | "null" => Value::Null,
        "true" | "false" => Value::Bool(text == "true"),
        _ => text.parse::<i64>().map_or_else(|_| text.into(), Value::from),
    }
}
