//! Text as it was typed into some fields, before it is read.

use super::{Field, Inputs};

/// An empty text is kept, since it clears whatever the field would otherwise hold.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct RawFields(Vec<(Field, String)>);

impl RawFields {
    /// The text of every input that is set or bad.
    pub fn of(inputs: &dyn Inputs) -> Self {
        let texts = inputs.slots().into_iter().map(|slot| (slot.field(), slot.text()));
        Self(texts.filter(|(_, text)| !text.is_empty()).collect())
    }

    pub fn fill(&self, inputs: &mut dyn Inputs) {
        for slot in inputs.slots_mut() {
            if let Some(text) = self.get(slot.field()) {
                slot.type_in(text);
            }
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = (Field, &str)> {
        self.0.iter().map(|(field, text)| (*field, text.as_str()))
    }

    pub fn get(&self, field: Field) -> Option<&str> {
        self.iter().find(|(each, _)| *each == field).map(|(_, text)| text)
    }

    pub fn text(&self, field: Field) -> &str {
        self.get(field).unwrap_or_default()
    }

    pub fn set(&mut self, field: Field, text: &str) {
        match self.0.iter_mut().find(|(each, _)| *each == field) {
            Some(entry) => entry.1 = text.into(),
            None => self.0.push((field, text.into())),
        }
    }

    pub fn remove(&mut self, fields: &[Field]) {
        self.retain(|field| !fields.contains(&field));
    }

    pub fn retain(&mut self, keep: impl Fn(Field) -> bool) {
        self.0.retain(|(field, _)| keep(*field));
    }
}
