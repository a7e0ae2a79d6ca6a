//! Holds a request to the ranges and sizes that `wit/` declares, whether it came as JSON or typed.

use serde_json::Value;

use crate::decode::Fault;
use crate::{ActorRef, Bytes, SAFE_INTEGER_MAX, excerpt};

pub(crate) trait Check {
    /// What holds for every value of this type.
    fn check(&self) -> Result<(), Fault> {
        Ok(())
    }

    /// What `@range` asks. Types that are no number have none.
    fn check_range(&self, _min: f64, _max: f64) -> Result<(), Fault> {
        self.check()
    }

    /// What `@max-items` and `@max-length` measure, with its unit.
    fn size(&self) -> (usize, &'static str) {
        (0, "")
    }
}

#[inline]
pub(crate) fn field(name: &str, value: &impl Check) -> Result<(), Fault> {
    value.check().map_err(|fault| fault.in_field(name))
}

#[inline]
pub(crate) fn range(name: &str, value: &impl Check, min: f64, max: f64) -> Result<(), Fault> {
    value.check_range(min, max).map_err(|fault| fault.in_field(name))
}

pub(crate) fn size(name: &str, value: &impl Check, max: usize) -> Result<(), Fault> {
    match value.size() {
        (size, unit) if size > max => {
            Err(Fault::new(format!("has {size} {unit}, but the limit is {max}")).in_field(name))
        }
        _ => Ok(()),
    }
}

/// Inlined, with its refusal apart, since a batch of rays checks six numbers for each.
#[inline]
fn within(number: f64, min: f64, max: f64) -> Result<(), Fault> {
    if (min..=max).contains(&number) { Ok(()) } else { Err(outside(number, min, max)) }
}

#[cold]
fn outside(number: f64, min: f64, max: f64) -> Fault {
    let shown = if number.abs() < 1e16 { number.to_string() } else { format!("{number:e}") };
    Fault::new(format!("must be from {min} to {max}, not {shown}"))
}

impl Check for f64 {
    fn check(&self) -> Result<(), Fault> {
        if self.is_finite() {
            Ok(())
        } else {
            Err(Fault::new(format!("must be a finite number, not {self}")))
        }
    }

    #[inline]
    fn check_range(&self, min: f64, max: f64) -> Result<(), Fault> {
        within(*self, min, max)
    }
}

macro_rules! check_integers {
    ($($ty:ty),*) => {$(
        impl Check for $ty {
            fn check(&self) -> Result<(), Fault> {
                within(*self as f64, Self::MIN as f64, SAFE_INTEGER_MAX as f64)
            }

            fn check_range(&self, min: f64, max: f64) -> Result<(), Fault> {
                within(*self as f64, min, max)
            }
        }
    )*};
}

check_integers!(u8, u32, u64, i32);

impl Check for bool {}
impl Check for ActorRef {}

impl Check for Value {
    /// JavaScript and Godot would round a larger integer without a word.
    fn check(&self) -> Result<(), Fault> {
        match self {
            Self::Number(number) if number.as_i128().is_some_and(|it| it.abs() > SAFE_INTEGER_MAX.into()) => {
                Err(Fault::new(format!(
                    "is {number}, but integers go up to {SAFE_INTEGER_MAX}; send a larger one as a string"
                )))
            }
            Self::Array(items) => items.check(),
            Self::Object(fields) => fields
                .iter()
                .try_for_each(|(name, value)| value.check().map_err(|fault| fault.in_field(&excerpt(name)))),
            _ => Ok(()),
        }
    }
}

impl Check for String {
    fn size(&self) -> (usize, &'static str) {
        (self.len(), "bytes")
    }
}

impl Check for Bytes {
    fn size(&self) -> (usize, &'static str) {
        (self.0.len(), "bytes")
    }
}

impl<T: Check> Check for Option<T> {
    fn check(&self) -> Result<(), Fault> {
        self.as_ref().map_or(Ok(()), T::check)
    }

    fn check_range(&self, min: f64, max: f64) -> Result<(), Fault> {
        self.as_ref().map_or(Ok(()), |value| value.check_range(min, max))
    }

    fn size(&self) -> (usize, &'static str) {
        self.as_ref().map_or((0, ""), T::size)
    }
}

impl<T: Check> Check for Vec<T> {
    fn check(&self) -> Result<(), Fault> {
        self.iter()
            .enumerate()
            .try_for_each(|(index, item)| item.check().map_err(|fault| fault.in_item(index)))
    }

    fn check_range(&self, min: f64, max: f64) -> Result<(), Fault> {
        let mut items = self.iter().enumerate();
        items.try_for_each(|(index, item)| item.check_range(min, max).map_err(|fault| fault.in_item(index)))
    }

    fn size(&self) -> (usize, &'static str) {
        (self.len(), "items")
    }
}
