//! The fields of an object in a data file, whatever way its format spells their names.

use serde_json::{Map, Value};

/// `hit_points` and `HitPoints` both give `hitpoints`.
pub fn key_of(name: &str) -> String {
    name.chars().filter(char::is_ascii_alphabetic).map(|c| c.to_ascii_lowercase()).collect()
}

pub struct Field<'a> {
    pub key: String,
    /// As the file spells it.
    pub name: &'a str,
    pub value: &'a Value,
}

/// They are taken out as they are used, so that the rest can go to the notes.
pub struct Fields<'a> {
    pub unused: Vec<Field<'a>>,
}

impl<'a> Fields<'a> {
    pub fn new(object: &'a Map<String, Value>) -> Self {
        let field =
            |(name, value): (&'a String, &'a Value)| Field { key: key_of(name), name, value };
        Self { unused: object.iter().map(field).collect() }
    }

    /// Takes all the fields with these keys, and gives the first that is not null.
    pub fn take(&mut self, keys: &str) -> &'a Value {
        let mut found = &Value::Null;
        for key in keys.split(' ') {
            if let Some(place) = self.unused.iter().position(|field| field.key == key) {
                let field = self.unused.remove(place);
                if found.is_null() {
                    found = field.value;
                }
            }
        }
        found
    }

    /// Puts the fields of an inner object among these.
    pub fn unfold(&mut self, key: &str) {
        let is_inner = |field: &Field| field.key == key && field.value.is_object();
        if self.unused.iter().any(is_inner)
            && let Value::Object(inner) = self.take(key)
        {
            self.unused.extend(Self::new(inner).unused);
        }
    }
}
