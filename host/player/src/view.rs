//! Looks at the game, and boils what it shows down to small numbers.

use std::collections::BTreeMap;

use callboard_api::{
    ActorList, CommandList, Error, LevelInfo, PlayActor, PlayInfo, QueryStateRequest, QueryUiRequest,
    Request, UiElement, UiElements, make,
};
use serde_json::Value;

use crate::controls::is_usable;
use crate::episode::{Input, Point};
use crate::hash::hash;
use crate::inputs::Inputs;
use crate::link::{Link, request};
use crate::scenario::Scenario;

/// Later ones are not looked at.
const VARIABLES_MAX: usize = 4000;
const DEPTH_MAX: usize = 3;
/// For an engine that does not say which it reads.
const USUAL_KEYS: [&str; 7] = ["W", "A", "S", "D", "Space", "E", "Enter"];

/// What the engine can do.
#[derive(Default)]
pub(crate) struct Abilities {
    commands: Vec<String>,
}

impl Abilities {
    pub(crate) async fn ask(link: &Link) -> Result<Self, Error> {
        let list: CommandList = link.call(Request::ListCommands).await?;
        Ok(Self { commands: list.commands.into_iter().map(|it| it.name).collect() })
    }

    pub(crate) fn has(&self, command: &str) -> bool {
        self.commands.iter().any(|it| it == command)
    }
}

#[derive(Default)]
pub(crate) struct View {
    pub(crate) play: PlayInfo,
    pub(crate) player: Option<PlayActor>,
    pub(crate) inputs: Inputs,
    /// The visible ones.
    pub(crate) elements: Vec<UiElement>,
    pub(crate) variables: BTreeMap<String, i64>,
}

/// For an engine without `DescribePlay`.
async fn from_state(link: &Link, abilities: &Abilities) -> Result<PlayInfo, Error> {
    let all: ActorList = link.call(make!(QueryStateRequest { properties: vec!["user".into()] })).await?;
    let is_player = |words: &[&String]| words.iter().any(|it| it.eq_ignore_ascii_case("player"));
    let player =
        all.actors.iter().find(|it| is_player(&Vec::from_iter(it.tags.iter().chain([&it.name, &it.class]))));
    let mut play = make!(PlayInfo { player: player.map(|it| it.id) });
    play.keys = USUAL_KEYS.iter().filter(|_| abilities.has("SendInput")).map(|it| (*it).to_owned()).collect();
    if abilities.has("GetLevelInfo") {
        play.level = link.call::<LevelInfo>(request("GetLevelInfo", Value::Null)?).await?.level_path;
    }
    play.actors.extend(all.actors.into_iter().map(|it| {
        let variables = it.properties.unwrap_or_default();
        make!(PlayActor {
            id: it.id,
            name: Some(it.name),
            class: it.class,
            location: Some(it.location),
            variables
        })
    }));
    Ok(play)
}

fn inputs_of(play: &PlayInfo, scenario: &Scenario) -> Vec<Input> {
    let action = |name: &String, value| Input { action: Some(name.clone()), value, ..Input::default() };
    let mut all = scenario.options.inputs.clone();
    if scenario.options.default_actions {
        all.extend(play.actions.iter().map(|it| action(it, None)));
        all.extend(play.axes.iter().map(|it| action(it, Some(-1))));
        all.extend(play.keys.iter().map(|it| Input { key: Some(it.clone()), ..Input::default() }));
        let turns = [[1, 0], [-1, 0]].into_iter().filter(|_| play.mouse.is_some() && !play.planar);
        all.extend(turns.map(|it| Input { pointer: Some(it), ..Input::default() }));
    }
    all
}

impl View {
    pub(crate) async fn take(link: &Link, abilities: &Abilities, scenario: &Scenario) -> Result<Self, Error> {
        let play = match abilities.has("DescribePlay") {
            true => link.call(Request::DescribePlay).await?,
            false => from_state(link, abilities).await?,
        };
        let is_player = |it: &&PlayActor| match (&scenario.options.player, &it.name) {
            (Some(wanted), name) => {
                name.as_ref().is_some_and(|it| it == wanted || it.rsplit('/').next() == Some(wanted))
            }
            (None, _) => Some(it.id) == play.player,
        };
        let player = play.actors.iter().find(is_player).cloned();
        let mut view =
            Self { player, inputs: Inputs::new(inputs_of(&play, scenario)), play, ..Self::default() };
        if abilities.has("QueryUi") {
            view.elements =
                link.call::<UiElements>(make!(QueryUiRequest { visible: Some(true) })).await?.elements;
        }
        let variables = &mut BTreeMap::new();
        for (name, value) in &scenario.marks {
            variables.insert(
                format!("state {name}"),
                value.as_i64().unwrap_or_else(|| number(&value.to_string())),
            );
        }
        variables
            .extend(scenario.goals.iter().filter(|it| *it.1).map(|(name, _)| (format!("goal {name}"), 1)));
        variables.insert("level".into(), number(&view.play.level));
        if scenario.options.default_state {
            view.add_state(variables);
        }
        variables.retain(|_, value| *value != 0);
        Ok(Self { variables: std::mem::take(variables), ..view })
    }

    fn add_state(&self, variables: &mut BTreeMap<String, i64>) {
        let usable = self.elements.iter().filter(|it| is_usable(it));
        variables.insert("screen".into(), (usable.fold(0, |all, it| hash(all, &it.path)) >> 12) as i64);
        for element in self.elements.iter().filter(|it| !it.path.contains('@')) {
            match &*element.role {
                "paragraph" => {
                    flatten(format!("text {}", element.path), &element.text.as_str().into(), 0, variables)
                }
                _ if element.value.is_boolean() => {
                    flatten(format!("value {}", element.path), &element.value, 0, variables)
                }
                _ => {}
            }
        }
        // An element that the engine has named has no path that lasts.
        let unnamed = self.elements.iter().filter(|it| it.path.contains('@') && it.role == "paragraph");
        variables.insert("text".into(), number(&unnamed.map(|it| &*it.text).collect::<String>()));
        for actor in &self.play.actors {
            *variables.entry(format!("count {}", actor.class)).or_default() += 1;
            let is_player = self.player.as_ref().is_some_and(|it| it.id == actor.id);
            if let Some(name) = if is_player { Some("player") } else { actor.name.as_deref() } {
                flatten(name.to_owned(), &actor.variables, 0, variables);
            }
        }
    }

    pub(crate) fn place(&self) -> Option<Point> {
        self.player.as_ref()?.location.map(Point::from)
    }

    pub(crate) fn height(&self, place: Point) -> f64 {
        if self.play.planar { -place[1] } else { place[2] }
    }
}

/// One that JSON holds exactly.
fn number(text: &str) -> i64 {
    if text.is_empty() { 0 } else { (hash(0, text) >> 12) as i64 }
}

/// Fractions are left out: they are places and timers, which never repeat.
fn flatten(name: String, value: &Value, depth: usize, variables: &mut BTreeMap<String, i64>) {
    let number = match value {
        _ if variables.len() >= VARIABLES_MAX => return,
        Value::Object(fields) if depth < DEPTH_MAX => {
            return fields
                .iter()
                .for_each(|(key, it)| flatten(format!("{name}.{key}"), it, depth + 1, variables));
        }
        Value::Array(items) if items.iter().all(Value::is_string) && !items.is_empty() => {
            number(&value.to_string())
        }
        Value::Array(items) => items.len() as i64,
        Value::String(text) => number(text),
        _ => value.as_i64().or(value.as_bool().map(i64::from)).unwrap_or_default(),
    };
    variables.extend((number != 0).then_some((name, number)));
}
