//! Actors' names and paths, and finding the actor that a request means.
//!
//! Invariant: a game may give any number of actors one name and change it at any time, so names are looked up anew. A
//! path has the id in it wherever the name alone would not be unique.

use std::borrow::Cow;

use callboard_api::{ActorId, ActorRef, Error, did_you_mean, excerpt};

use crate::game::Game;
use crate::registry::Registry;
use crate::values::Handle;

const PATH_PREFIX: &str = "/World/";
/// Paths that the error for an ambiguous name lists.
const PATHS_SHOWN_MAX: usize = 8;
/// Names that a hint is picked from, so that an error stays quick in a large world.
const HINTS_MAX: usize = 2000;

pub(crate) fn made_name(class: &str, id: ActorId) -> String {
    format!("{class}_{id}")
}

pub(crate) fn name(game: &dyn Game, actor: Handle, id: ActorId) -> Cow<'_, str> {
    game.name(actor).unwrap_or_else(|| made_name(&game.identity(actor).class, id).into())
}

pub(crate) fn path(
    game: &dyn Game,
    (id, actor): (ActorId, Handle),
    is_shared: impl FnOnce(&str) -> bool,
) -> String {
    game.path(actor).unwrap_or_else(|| match name(game, actor, id) {
        name if name.contains('#') || is_shared(&name) => format!("{PATH_PREFIX}{name}#{id}"),
        name => format!("{PATH_PREFIX}{name}"),
    })
}

/// The actors of a name, oldest first.
pub(crate) fn named(game: &dyn Game, registry: &Registry, wanted: &str) -> Vec<(ActorId, Handle)> {
    if let Some(actors) = game.named(wanted) {
        return actors;
    }
    let made_from = wanted.rsplit_once('_').and_then(|(_, id)| id.parse().ok()).map(ActorId);
    let mut actors = registry.actors();
    actors.retain(|&(id, actor)| match game.name(actor) {
        Some(name) => name == wanted,
        None => made_from == Some(id) && name(game, actor, id) == wanted,
    });
    actors
}

/// The actor with an id, a name or a path. The error says what else was near.
pub fn find_actor(game: &dyn Game, registry: &Registry, actor: &ActorRef) -> Result<Handle, Error> {
    match actor {
        ActorRef::Id(id) => registry.handle(*id),
        ActorRef::Name(path) if path.starts_with('/') => by_path(game, registry, path),
        ActorRef::Name(name) => by_name(game, registry, name),
    }
}

fn by_path(game: &dyn Game, registry: &Registry, path: &str) -> Result<Handle, Error> {
    if let Some(actor) = game.at_path(path) {
        return Ok(actor);
    }
    let missing =
        || Error::not_found(format!("there is no actor at `{}`; QueryState lists the paths", excerpt(path)));
    let rest = path.strip_prefix(PATH_PREFIX).ok_or_else(missing)?;
    let Some((wanted, id)) = rest.rsplit_once('#') else { return by_name(game, registry, rest) };
    let id = ActorId(id.parse().map_err(|_| missing())?);
    registry.find(id).filter(|actor| name(game, *actor, id) == wanted).ok_or_else(missing)
}

fn by_name(game: &dyn Game, registry: &Registry, wanted: &str) -> Result<Handle, Error> {
    match &named(game, registry, wanted)[..] {
        [(_, actor)] => Ok(*actor),
        [] => {
            let names = registry.actors().into_iter().filter_map(|(_, actor)| game.name(actor));
            let names: Vec<_> = names.take(HINTS_MAX).collect();
            let hint = did_you_mean(wanted, names.iter().map(|name| &**name));
            Err(Error::not_found(format!("there is no actor named `{}`{hint}", excerpt(wanted))))
        }
        several => {
            let shown = several.iter().take(PATHS_SHOWN_MAX);
            let paths: Vec<_> = shown.map(|actor| excerpt(&path(game, *actor, |_| true))).collect();
            let more = if several.len() > PATHS_SHOWN_MAX { " and more" } else { "" };
            Err(Error::invalid_argument(format!(
                "the name `{}` fits {} actors: {}{more}; give a path or an id",
                excerpt(wanted),
                several.len(),
                paths.join(", ")
            )))
        }
    }
}

/// The error for a class, a level or an action that is not among those `known`.
pub fn unknown<'a>(noun: &str, wanted: &str, known: impl IntoIterator<Item = &'a str>) -> Error {
    let names: Vec<_> = known.into_iter().take(HINTS_MAX).collect();
    let hint = did_you_mean(wanted, names.iter().copied());
    let list = if names.is_empty() { "none".to_owned() } else { excerpt(&names.join(", ")) };
    Error::not_found(format!("there is no {noun} `{}`{hint}; the game has {list}", excerpt(wanted)))
}
