//! Finds the best way for a test to name an actor or a control.

use anyhow::{Context, Result};
use callboard_api::{ActorList, ActorState, Error, Response, UiElement, UiElements};
use callboard_player::{filter_for, is_usable};
use callboard_runner::source::Source;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::history::{Control, contains};
use crate::link::Client;

/// What the page points at.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Target {
    Actor(u64),
    /// By its path.
    Element(String),
}

#[derive(Clone)]
pub(crate) enum Locator {
    /// A name or a path.
    Named(String),
    /// A `QueryState`, and a place among what that finds.
    Found(Value, usize),
    /// A filter, and what it finds now.
    Element(Value, Box<UiElement>),
}

fn ask<T: TryFrom<Response, Error = Error>>(
    client: &mut Client,
    command: &str,
    parameters: &Value,
) -> Result<T> {
    Ok(Response::Json(client.call(command, parameters)?).try_into()?)
}

pub(crate) fn visible_elements(client: &mut Client) -> Result<Vec<UiElement>> {
    ask::<UiElements>(client, "QueryUi", &json!({ "visible": true })).map(|found| found.elements)
}

/// The control that a click at a point of the window would get to. Where a slider is clicked matters, so it is none.
pub(crate) fn control_at(all: &[UiElement], point: &Value) -> Option<Control> {
    // What pops up is listed with its owner, but lies on top of all else.
    let is_popup =
        |it: &UiElement| ["listbox", "menu", "dialog"].contains(&&*it.role) && contains(&it.rect, point);
    let is_on_top = |element: &UiElement| {
        ["option", "menuitem"].contains(&&*element.role)
            || all.iter().any(|it| is_popup(it) && element.path.starts_with(&it.path))
    };
    let there = all.iter().filter(|it| is_usable(it) && contains(&it.rect, point));
    let element = there.max_by_key(|it| is_on_top(it)).filter(|it| it.role != "slider")?;
    Some(Control { filter: filter_for(element, all), rect: element.rect.clone() })
}

impl Locator {
    pub(crate) fn find(client: &mut Client, target: &Target) -> Result<Self> {
        match target {
            Target::Actor(id) => Self::of_actor(client, *id),
            Target::Element(path) => Self::of_element(client, path),
        }
    }

    pub(crate) fn of_actor(client: &mut Client, id: u64) -> Result<Self> {
        let actor: ActorState = ask(client, "GetActorState", &json!({ "actor": id }))?;
        let mut others =
            |query: &Value| ask::<ActorList>(client, "QueryState", query).map(|list| list.actors);
        // Engines make up such names from counters, which may stand elsewhere in another run.
        let is_made_up = |name: &str| name.contains('@') || name.ends_with(&format!("{}_{id}", actor.class));
        if !is_made_up(&actor.name)
            && actor.arena.is_none()
            && others(&json!({ "name": actor.name }))?.len() == 1
        {
            return Ok(Self::Named(actor.name));
        }
        if !is_made_up(&actor.path) && !is_made_up(&actor.name) && !actor.path.starts_with("/World/") {
            return Ok(Self::Named(actor.path));
        }
        for query in actor.tags.iter().map(|tag| json!({ "tag": tag })) {
            if others(&query)?.len() == 1 {
                return Ok(Self::Found(query, 0));
            }
        }
        let query = json!({ "class": actor.class });
        let index = others(&query)?.iter().position(|it| it.id == actor.id).context("the actor is gone")?;
        Ok(Self::Found(query, index))
    }

    fn of_element(client: &mut Client, path: &str) -> Result<Self> {
        let all = visible_elements(client)?;
        let element =
            all.iter().find(|it| it.path == path).context("that control is no longer on the screen")?;
        // A label's text is what a test asks about, so it should not also be what finds it.
        let by_name = json!({ "name": element.name });
        let has_good_name = !is_usable(element) && !element.name.is_empty() && !element.name.contains('@');
        let is_unique = has_good_name && ask::<UiElements>(client, "QueryUi", &by_name)?.elements.len() == 1;
        Ok(Self::Element(
            if is_unique { by_name } else { filter_for(element, &all) },
            Box::new(element.clone()),
        ))
    }

    pub(crate) fn source(&self, is_python: bool) -> String {
        let source = Source::new(is_python, Vec::new());
        match self {
            Self::Named(name) => format!("world.actor({})", source.literal(&json!(name))),
            Self::Found(query, index) if is_python => {
                format!("world.{}[{index}]", source.method("find", &[], query))
            }
            Self::Found(query, index) => {
                format!("(await world.{})[{index}]", source.method("find", &[], query))
            }
            Self::Element(filter, _) => source.locator(filter).unwrap_or_default(),
        }
    }
}
