//! The gate between a link's text and checked values. It collects an error for each bad one.

use std::str::FromStr;

use super::{Param, Params};
use crate::notation::{Flag, InputError, Named, Problem};
use crate::notation::{optional, read_name};
use crate::rules::house::{Row, row};

/// The parameters at fault, by name.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Errors(Vec<(String, InputError)>);

impl Errors {
    pub fn iter(&self) -> impl Iterator<Item = (&str, &InputError)> {
        self.0.iter().map(|(name, error)| (name.as_str(), error))
    }

    pub fn at(&self, param: Param) -> Option<&InputError> {
        self.iter().find(|(name, _)| *name == param.key()).map(|(_, error)| error)
    }

    pub fn any(&self, params: &[Param]) -> bool {
        params.iter().any(|param| self.at(*param).is_some())
    }

    /// Whether any name at fault starts with `prefix`.
    pub(super) fn under(&self, prefix: &str) -> bool {
        self.iter()
            .any(|(name, _)| name == prefix || (prefix.ends_with('.') && name.starts_with(prefix)))
    }

    pub(super) fn add(&mut self, name: &str, error: InputError) {
        self.0.push((name.into(), error));
    }
}

pub(super) struct Reader<'a> {
    pub params: &'a Params,
    pub errors: Errors,
}

impl Reader<'_> {
    pub fn check<T>(&mut self, param: Param, result: Result<T, InputError>) -> Option<T> {
        result.map_err(|error| self.errors.add(param.key(), error)).ok()
    }

    /// `None` where the value is absent or bad.
    pub fn read<T: FromStr<Err = InputError>>(&mut self, param: Param) -> Option<T> {
        self.check(param, optional(self.params.text(param)))?
    }

    pub fn or_default<T: FromStr<Err = InputError> + Default>(&mut self, param: Param) -> T {
        self.read(param).unwrap_or_default()
    }

    pub fn flag(&mut self, param: Param) -> bool {
        self.read(param) == Some(Flag(true))
    }

    pub fn name(&mut self, param: Param) -> Option<String> {
        self.check(param, read_name(self.params.text(param))).filter(|name| !name.is_empty())
    }

    /// The row of a house table that the parameter names.
    pub fn row<T: Clone>(&mut self, param: Param, rows: &[Row<T>]) -> Option<Row<T>> {
        let name = Some(self.params.text(param)).filter(|_| self.params.has(param))?;
        let found = row(rows, name).cloned().ok_or_else(|| {
            let names: Vec<&str> = rows.iter().take(6).map(|row| row.name.as_str()).collect();
            let remedy =
                if names.is_empty() { "leaving it empty".into() } else { names.join(" or ") };
            Problem::not_allowed("That is not in the house table").suggest(remedy)
        });
        self.check(param, found)
    }
}
