//! Reads JSON into the generated types, as leniently as the protocol promises.
//!
//! Invariant: nothing is dropped in silence. A value that cannot be used is a [`Fault`] that gives its path,
//! and a field that is not used is a warning.

use std::fmt;

use base64::Engine as _;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};
use serde_json::{Map, Value};

use crate::names::near_miss;
use crate::{
    ActorId, ActorRef, Bytes, Case, Field, SAFE_INTEGER_MAX, Shape, did_you_mean, excerpt, same_name,
};

/// Keeps a reply small when each of a million items has a stray field.
const WARNINGS_MAX: usize = 20;

/// What is wrong with a value, and where in the request it is.
#[derive(Debug)]
pub(crate) struct Fault {
    path: String,
    problem: String,
}

pub(crate) type Warnings = Vec<Fault>;

impl Fault {
    /// `problem` follows the value's name: "must be a number".
    pub(crate) fn new(problem: impl Into<String>) -> Self {
        Self { path: String::new(), problem: problem.into() }
    }

    fn expected(wanted: &str, found: &Value) -> Self {
        let found = match found {
            Value::String(text) => format!("the string {:?}", excerpt(text)),
            Value::Array(items) => format!("a list of {}", items.len()),
            Value::Object(_) => "an object".to_owned(),
            plain => plain.to_string(),
        };
        Self::new(format!("must be {wanted}, not {found}"))
    }

    #[cold]
    pub(crate) fn in_field(mut self, name: &str) -> Self {
        self.prefix(name);
        self
    }

    #[cold]
    pub(crate) fn in_item(self, index: usize) -> Self {
        self.in_field(&format!("[{index}]"))
    }

    fn prefix(&mut self, step: &str) {
        let dot = if self.path.is_empty() || self.path.starts_with('[') { "" } else { "." };
        self.path = format!("{step}{dot}{}", self.path);
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let path = if self.path.is_empty() { "parameters" } else { &self.path };
        write!(formatter, "`{path}` {}", self.problem)
    }
}

pub(crate) trait Decode: Sized {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault>;

    /// What a missing field becomes, if it may be missing.
    fn absent() -> Option<Self> {
        None
    }
}

/// Decodes a part, and puts its faults and warnings under the part's name.
fn decode_part<T: Decode>(
    value: Value,
    warnings: &mut Warnings,
    step: impl Fn() -> String,
) -> Result<T, Fault> {
    let earlier = warnings.len();
    let part = T::decode(value, warnings).map_err(|fault| fault.in_field(&step()))?;
    warnings[earlier..].iter_mut().for_each(|warning| warning.prefix(&step()));
    Ok(part)
}

/// A record's values, sorted into its `N` declared fields.
pub(crate) struct Fields<'a, const N: usize> {
    declared: &'static [Field],
    values: [Option<Value>; N],
    unknown: Vec<String>,
    warnings: &'a mut Warnings,
}

impl<'a, const N: usize> Fields<'a, N> {
    pub(crate) fn open(value: Value, shape: &Shape, warnings: &'a mut Warnings) -> Result<Self, Fault> {
        let Shape::Record { array, fields: declared } = *shape else {
            unreachable!("only records have fields")
        };
        let mut fields = Self { declared, values: [const { None }; N], unknown: Vec::new(), warnings };
        match value {
            Value::Array(items) if array && items.len() == N => {
                fields.values.iter_mut().zip(items).for_each(|(slot, item)| *slot = Some(item));
            }
            Value::Object(entries) => fields.sort(entries),
            other if array => {
                let names: Vec<_> = declared.iter().map(|field| field.json_name).collect();
                return Err(Fault::expected(&format!("[{}]", names.join(", ")), &other));
            }
            other => return Err(Fault::expected("an object", &other)),
        }
        Ok(fields)
    }

    fn sort(&mut self, entries: Map<String, Value>) {
        for (key, value) in entries {
            let named = |field: &Field| same_name(&key, field.json_name);
            let aliased = |field: &Field| field.aliases.iter().any(|alias| same_name(&key, alias));
            let Some(index) =
                self.declared.iter().position(named).or_else(|| self.declared.iter().position(aliased))
            else {
                self.ignore(key);
                continue;
            };
            match &self.values[index] {
                None | Some(Value::Null) => self.values[index] = Some(value),
                Some(earlier) if *earlier == value || value.is_null() => {}
                Some(_) => {
                    let name = self.declared[index].json_name;
                    self.warn(&key, format!("was ignored, because `{name}` was already given"));
                }
            }
        }
    }

    fn ignore(&mut self, key: String) {
        if !same_name(&key, "session_id") && self.warnings.len() < WARNINGS_MAX {
            let hint = did_you_mean(&key, self.declared.iter().map(|field| field.json_name));
            self.warn(&key, format!("is not a known field and was ignored{hint}"));
            self.unknown.push(key);
        }
    }

    fn warn(&mut self, key: &str, problem: String) {
        if self.warnings.len() < WARNINGS_MAX {
            self.warnings.push(Fault::new(problem).in_field(&excerpt(key)));
        }
    }

    pub(crate) fn take<T: Decode>(&mut self, index: usize) -> Result<T, Fault> {
        let name = self.declared[index].json_name;
        match self.values[index].take() {
            Some(value) => decode_part(value, self.warnings, || name.to_owned()),
            None => T::absent().ok_or_else(|| {
                let problem = match near_miss(name, self.unknown.iter().map(String::as_str)) {
                    Some(typed) => format!("is missing (is `{}` meant to be `{name}`?)", excerpt(typed)),
                    None => "is missing".to_owned(),
                };
                Fault::new(problem).in_field(name)
            }),
        }
    }
}

pub(crate) fn decode_case(value: &Value, cases: &[Case]) -> Result<usize, Fault> {
    let text = value.as_str().unwrap_or_default();
    cases.iter().position(|case| same_name(text, case.json_name)).ok_or_else(|| {
        let names: Vec<_> = cases.iter().map(|case| case.json_name).collect();
        let mut fault = Fault::expected(&format!("one of {}", names.join(", ")), value);
        fault.problem += &did_you_mean(text, names);
        fault
    })
}

impl Decode for bool {
    fn decode(value: Value, _: &mut Warnings) -> Result<Self, Fault> {
        value.as_bool().ok_or_else(|| Fault::expected("true or false", &value))
    }
}

impl Decode for f64 {
    fn decode(value: Value, _: &mut Warnings) -> Result<Self, Fault> {
        value.as_f64().ok_or_else(|| Fault::expected("a number", &value))
    }
}

macro_rules! decode_integers {
    ($($ty:ty: $max:expr,)*) => {$(
        impl Decode for $ty {
            /// Takes `5.0` for 5, since many languages write every number that way.
            fn decode(value: Value, _: &mut Warnings) -> Result<Self, Fault> {
                match value.as_f64() {
                    Some(number) if number.fract() == 0.0 && (Self::MIN as f64..=$max as f64).contains(&number) => {
                        Ok(number as Self)
                    }
                    _ => Err(Fault::expected(&format!("a whole number from {} to {}", Self::MIN, $max), &value)),
                }
            }
        }
    )*};
}

decode_integers! {
    u8: u8::MAX,
    u32: u32::MAX,
    i32: i32::MAX,
    u64: SAFE_INTEGER_MAX,
}

impl Decode for String {
    fn decode(value: Value, _: &mut Warnings) -> Result<Self, Fault> {
        match value {
            Value::String(text) => Ok(text),
            other => Err(Fault::expected("a string", &other)),
        }
    }
}

impl Decode for Value {
    fn decode(value: Value, _: &mut Warnings) -> Result<Self, Fault> {
        Ok(value)
    }
}

impl Decode for Bytes {
    /// Takes base64 with or without padding, and with the line breaks that the `base64` tool writes.
    fn decode(value: Value, _: &mut Warnings) -> Result<Self, Fault> {
        const LENIENT: GeneralPurpose = GeneralPurpose::new(
            &base64::alphabet::STANDARD,
            GeneralPurposeConfig::new().with_decode_padding_mode(DecodePaddingMode::Indifferent),
        );
        let Value::String(text) = value else { return Err(Fault::expected("a base64 string", &value)) };
        let mut text = text.into_bytes();
        text.retain(|byte| !byte.is_ascii_whitespace());
        LENIENT.decode(text).map(Self).map_err(|error| Fault::new(format!("is not base64: {error}")))
    }
}

impl Decode for ActorRef {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        match value {
            Value::String(name) => Ok(Self::Name(name)),
            Value::Number(_) => ActorId::decode(value, warnings).map(Self::Id),
            other => Err(Fault::expected("an actor's id, name or path", &other)),
        }
    }
}

impl<T: Decode> Decode for Option<T> {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        if value.is_null() { Ok(None) } else { T::decode(value, warnings).map(Some) }
    }

    fn absent() -> Option<Self> {
        Some(None)
    }
}

impl<T: Decode> Decode for Vec<T> {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let items = match value {
            Value::Array(items) => items,
            // One name where a list of names goes can mean only one thing.
            Value::String(_) => vec![value],
            other => return Err(Fault::expected("a list", &other)),
        };
        let items = items.into_iter().enumerate();
        items.map(|(index, item)| decode_part(item, warnings, || format!("[{index}]"))).collect()
    }
}
