//! Bounds the work of a JSON Schema check, which the validator does not: a few `$ref`s can ask for 2^40 steps.
//!
//! Invariant: it counts at least every pair of a subschema and a value that the validator will visit.

use serde_json::Value;

/// A check may take this many steps, and so many more for each value in the parameters.
const STEPS_FREE: usize = 10_000;
const STEPS_PER_VALUE: usize = 64;
/// Subschemas within each other, through `$ref`s too. The validator recurses as deep.
const DEPTH_MAX: usize = 96;
/// Each is compiled, on the game thread.
const PATTERNS_MAX: usize = 32;

/// Refuses the references that [`check_call`] could not follow, and too many patterns.
pub(super) fn check_schema(root: &Value) -> Result<(), String> {
    let (mut left, mut patterns) = (vec![root], 0);
    while let Some(part) = left.pop() {
        for keyword in ["$ref", "$dynamicRef", "$recursiveRef", "$id"] {
            let is_followed = match (keyword, part[keyword].as_str()) {
                (_, None) => true,
                ("$ref", Some(target)) => resolve(root, target).is_some(),
                _ => keyword == "$id" && std::ptr::eq(part, root),
            };
            if !is_followed {
                return Err(format!(
                    "it has `{keyword}`, and may refer only to its own parts, as `#/$defs/name`"
                ));
            }
        }
        patterns += usize::from(part["pattern"].is_string()) + children(&part["patternProperties"]).count();
        left.extend(children(part));
    }
    if patterns > PATTERNS_MAX { Err(format!("it has more than {PATTERNS_MAX} patterns")) } else { Ok(()) }
}

pub(super) fn check_call(root: &Value, parameters: &Value) -> Result<(), String> {
    Walk { root, steps_left: STEPS_FREE + STEPS_PER_VALUE * size(parameters) }.visit(root, parameters, 0)
}

fn resolve<'a>(root: &'a Value, reference: &str) -> Option<&'a Value> {
    root.pointer(reference.strip_prefix('#').filter(|it| !it.contains('%'))?)
}

fn children(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten().chain(value.as_object().into_iter().flat_map(|it| it.values()))
}

fn size(value: &Value) -> usize {
    1 + children(value).map(size).sum::<usize>()
}

struct Walk<'a> {
    root: &'a Value,
    steps_left: usize,
}

impl Walk<'_> {
    fn spend(&mut self, steps: usize) -> Result<(), String> {
        let left = self.steps_left.checked_sub(steps);
        self.steps_left = left.ok_or("its schema takes too many steps to check these parameters")?;
        Ok(())
    }

    fn visit(&mut self, schema: &Value, value: &Value, depth: usize) -> Result<(), String> {
        if depth > DEPTH_MAX {
            return Err("its schema and these parameters nest too deep to be checked".into());
        }
        self.spend(1)?;
        for (keyword, part) in schema.as_object().into_iter().flatten() {
            let mut visit = |schema, value| self.visit(schema, value, depth + 1);
            match (keyword.as_str(), part) {
                ("$ref", Value::String(target)) => {
                    let target = resolve(self.root, target);
                    target.map_or(Ok(()), |target| self.visit(target, value, depth + 1))?;
                }
                ("not" | "if" | "then" | "else", _) => visit(part, value)?,
                ("allOf" | "anyOf" | "oneOf" | "dependentSchemas" | "dependencies", _) => {
                    children(part).try_for_each(|schema| visit(schema, value))?;
                }
                ("properties", _) => {
                    let mut fields = value.as_object().into_iter().flatten();
                    fields.try_for_each(|(name, field)| visit(&part[name], field))?;
                }
                ("prefixItems" | "items", Value::Array(schemas)) => {
                    schemas.iter().zip(children(value)).try_for_each(|(schema, item)| visit(schema, item))?;
                }
                ("patternProperties", _) => {
                    children(part)
                        .try_for_each(|schema| children(value).try_for_each(|it| visit(schema, it)))?;
                }
                (
                    "items"
                    | "additionalItems"
                    | "unevaluatedItems"
                    | "contains"
                    | "additionalProperties"
                    | "unevaluatedProperties"
                    | "propertyNames",
                    _,
                ) => children(value).try_for_each(|child| visit(part, child))?,
                ("uniqueItems", _) => self.spend(size(value))?,
                // Comparing costs far less than a visit.
                ("enum" | "required", Value::Array(items)) => self.spend(items.len() / 64)?,
                _ => {}
            }
        }
        Ok(())
    }
}
