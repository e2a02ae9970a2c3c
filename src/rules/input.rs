//! Inputs that may be unset or bad, and results that know what blocks them.
//!
//! A rule reads each input with `?`. A bad value therefore hides exactly the results that read it.

use std::fmt::Display;
use std::str::FromStr;

use super::{Field, RulesPart};
use crate::notation::{Flag, InputError, optional};

/// Why a result is not known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blocked {
    Missing(Field),
    Bad(Field),
    BadRules(RulesPart),
    /// The rule set has no such result.
    Inapplicable,
    /// The dice have too many different totals for odds.
    TooManyTotals,
    /// It is still being worked out.
    Pending,
}

pub type Known<T> = Result<T, Blocked>;

/// For a result that can do without `known` where it was never given, but not where it is bad.
pub fn unless_missing<T>(known: Known<T>) -> Known<Option<T>> {
    match known {
        Err(Blocked::Missing(_)) => Ok(None),
        other => other.map(Some),
    }
}

#[derive(Clone, Debug, PartialEq)]
enum InputState<T> {
    Unset,
    Set(T),
    Bad { text: String, error: InputError },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Input<T> {
    field: Field,
    state: InputState<T>,
}

impl<T: Clone> Input<T> {
    pub fn new(field: Field) -> Self {
        Self { field, state: InputState::Unset }
    }

    pub fn set(&mut self, value: impl Into<Option<T>>) {
        self.state = value.into().map_or(InputState::Unset, InputState::Set);
    }

    /// Leaves a default unset, which keeps it out of links.
    pub fn set_unless_default(&mut self, value: T)
    where
        T: Default + PartialEq,
    {
        self.state = if value == T::default() { InputState::Unset } else { InputState::Set(value) };
    }

    /// `None` where it is unset or bad.
    pub fn value(&self) -> Option<T> {
        self.required().ok()
    }

    pub fn optional(&self) -> Known<Option<T>> {
        match &self.state {
            InputState::Unset => Ok(None),
            InputState::Set(value) => Ok(Some(value.clone())),
            InputState::Bad { .. } => Err(Blocked::Bad(self.field)),
        }
    }

    pub fn required(&self) -> Known<T> {
        self.optional()?.ok_or(Blocked::Missing(self.field))
    }

    pub fn or_default(&self) -> Known<T>
    where
        T: Default,
    {
        self.optional().map(Option::unwrap_or_default)
    }

    /// Marks a value as bad if it fails `check`.
    pub fn verify<U>(&mut self, check: impl FnOnce(&T) -> Result<U, InputError>)
    where
        T: Display,
    {
        if let InputState::Set(value) = &self.state
            && let Err(error) = check(value)
        {
            self.state = InputState::Bad { text: value.to_string(), error };
        }
    }
}

impl Input<Flag> {
    pub fn is_on(&self) -> Known<bool> {
        Ok(self.or_default()?.0)
    }

    pub fn turn(&mut self, on: bool) {
        self.set_unless_default(Flag(on));
    }
}

/// An [`Input`] of any type, as a field or a link sees it.
pub trait Slot {
    fn field(&self) -> Field;

    /// Empty where it is unset.
    fn text(&self) -> String;

    fn error(&self) -> Option<&InputError>;

    fn type_in(&mut self, text: &str);
}

impl<T: FromStr<Err = InputError> + Display> Slot for Input<T> {
    fn field(&self) -> Field {
        self.field
    }

    fn text(&self) -> String {
        match &self.state {
            InputState::Unset => String::new(),
            InputState::Set(value) => value.to_string(),
            InputState::Bad { text, .. } => text.clone(),
        }
    }

    fn error(&self) -> Option<&InputError> {
        if let InputState::Bad { error, .. } = &self.state { Some(error) } else { None }
    }

    fn type_in(&mut self, text: &str) {
        self.state = match optional(text) {
            Ok(value) => value.map_or(InputState::Unset, InputState::Set),
            Err(error) => InputState::Bad { text: text.into(), error },
        };
    }
}

/// A group of inputs. One list of them drives the form, the link and the messages.
pub trait Inputs {
    fn slots(&self) -> Vec<&dyn Slot>;

    fn slots_mut(&mut self) -> Vec<&mut dyn Slot>;

    fn slot(&self, field: Field) -> Option<&dyn Slot> {
        self.slots().into_iter().find(|slot| slot.field() == field)
    }

    fn errors(&self) -> Vec<(Field, &InputError)> {
        self.slots().into_iter().filter_map(|slot| Some((slot.field(), slot.error()?))).collect()
    }
}

/// Declares a struct of [`Input`]s, each `name: Type = Field`. It may start with other groups of
/// inputs, and end with plain fields that are not typed in.
macro_rules! inputs {
    ($(#[$meta:meta])* pub struct $name:ident {
        $(groups { $($group:ident: $group_type:ty,)+ })?
        inputs { $($(#[$input_meta:meta])* $input:ident: $input_type:ty = $field:ident,)+ }
        $(plain { $($plain:ident: $plain_type:ty,)+ })?
    }) => {
        $(#[$meta])*
        #[derive(Clone, Debug, PartialEq)]
        pub struct $name {
            $($(pub $group: $group_type,)+)?
            $($(#[$input_meta])* pub $input: $crate::rules::Input<$input_type>,)+
            $($(pub $plain: $plain_type,)+)?
        }

        impl Default for $name {
            fn default() -> Self {
                Self {
                    $($($group: Default::default(),)+)?
                    $($input: $crate::rules::Input::new($crate::rules::Field::$field),)+
                    $($($plain: Default::default(),)+)?
                }
            }
        }

        impl $crate::rules::Inputs for $name {
            fn slots(&self) -> Vec<&dyn $crate::rules::Slot> {
                let own: Vec<&dyn $crate::rules::Slot> = vec![$(&self.$input),+];
                [$($(self.$group.slots(),)+)? own].into_iter().flatten().collect()
            }

            fn slots_mut(&mut self) -> Vec<&mut dyn $crate::rules::Slot> {
                let own: Vec<&mut dyn $crate::rules::Slot> = vec![$(&mut self.$input),+];
                [$($(self.$group.slots_mut(),)+)? own].into_iter().flatten().collect()
            }
        }
    };
}

pub(crate) use inputs;
