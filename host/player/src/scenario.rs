//! What a scenario tells the explorer. It does so by events, which every language can emit.

use std::collections::BTreeMap;

use callboard_api::Error;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::episode::Input;

/// Of goals, and of marks.
const NAMES_MAX: usize = 1000;

#[derive(Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub(crate) struct Options {
    pub(crate) player: Option<String>,
    pub(crate) inputs: Vec<Input>,
    pub(crate) actions: Vec<Action>,
    pub(crate) default_actions: bool,
    pub(crate) default_state: bool,
    pub(crate) cell_size: Option<f64>,
}

impl Default for Options {
    fn default() -> Self {
        let (player, inputs, actions, cell_size) = Default::default();
        Self { player, inputs, actions, default_actions: true, default_state: true, cell_size }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Action {
    pub(crate) name: Option<String>,
    pub(crate) command: String,
    #[serde(default)]
    pub(crate) parameters: Value,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Goal {
    name: String,
    #[serde(default)]
    reached: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Mark {
    name: String,
    #[serde(default)]
    value: Value,
}

#[derive(Default)]
pub(crate) struct Scenario {
    pub(crate) has_set_scene: bool,
    pub(crate) options: Options,
    /// Whether each has been reached.
    pub(crate) goals: BTreeMap<String, bool>,
    pub(crate) marks: BTreeMap<String, Value>,
}

fn read<T: DeserializeOwned>(event: &str, data: &Value) -> Result<T, Error> {
    T::deserialize(data).map_err(|error| Error::invalid_argument(format!("the event {event}: {error}")))
}

impl Scenario {
    /// Tells whether the event was one of its own.
    pub(crate) fn hear(&mut self, event: &str, data: &Value) -> Result<bool, Error> {
        match event {
            "ExploreStart" => self.has_set_scene = true,
            "ExploreOptions" => self.options = read(event, data)?,
            "ExploreGoal" => {
                read(event, data).map(|it: Goal| *self.goals.entry(it.name).or_default() |= it.reached)?
            }
            "ExploreState" => read(event, data).map(|it: Mark| _ = self.marks.insert(it.name, it.value))?,
            _ => return Ok(false),
        }
        if self.goals.len().max(self.marks.len()) > NAMES_MAX {
            return Err(Error::resource_exhausted(format!(
                "a scenario may have {NAMES_MAX} goals, and as many states"
            )));
        }
        if self.options.cell_size.is_some_and(|size| !(1.0..=1e6).contains(&size)) {
            return Err(Error::invalid_argument("`cellSize` must be from 1 to 1000000 cm"));
        }
        Ok(true)
    }
}
